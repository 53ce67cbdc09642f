/* Rules, profiles, waivers, exports and views. One is named by its list and its place there. */
#include "app/editor/editor-private.h"
#include "app/forms/form.h"
#include "app/notes/notes.h"
#include "session/edits.h"
#include "world/settings.h"

static gboolean check_goal(gconstpointer record, GError **error)
{
    return ((const WgRecord *)record)->type != &wg_rule_type ||
           ((const WgRule *)record)->to != NULL ||
           wg_fail(error, WG_ERROR_INVALID,
                   _("Say where the route leads: to a map, a tag or a region."));
}

static gboolean changed_cb(gpointer owner, WgForm *form, gconstpointer original, gpointer record,
                           GError **error)
{
    return check_goal(record, error) &&
           wg_document_put_setting(wg_panel_document(owner), original, record, error);
}

static gboolean added_cb(gpointer owner, WgForm *form, gconstpointer blank, gpointer record,
                         GError **error)
{
    if (!changed_cb(owner, form, NULL, record, error))
        return FALSE;
    wg_viewpoint_open_drawer(wg_panel_viewpoint(owner), "rules");
    return TRUE;
}

static const char *find_hint(const WgRecord *record, const WgField *field)
{
    if (record->type == &wg_rule_type && g_str_equal(field->name, "profile"))
        return _("As in the route panel");
    if (field->type == WG_FIELD_WORDS)
        return _("Such as: rope, lantern");
    return field->type == WG_FIELD_WEIGHT ? _("Any weight") : NULL;
}

static void ask(WgEditor *self, const WgRecord *record, const char *title, gboolean is_new)
{
    WgForm *form = wg_form_new(wg_panel_document(self), record);
    for (const WgField *field = record->type->fields;
         field < record->type->fields + record->type->n_fields; field++)
        if (field->label != NULL)
            wg_form_add_field(form, field->name, find_hint(record, field));
    wg_form_ask(form, self, title, is_new ? _("Add") : _("Apply"), is_new ? added_cb : changed_cb);
}

/* It begins with the chosen route, if there is one. */
static void add_rule(WgPanel *panel, GVariant *parameter)
{
    WgEditor *self = WG_EDITOR(panel);
    const WgRoute *route = wg_routing_get_result(wg_panel_routing(self))->route;
    g_autoptr(WgRule) rule = wg_record_new(&wg_rule_type);
    rule->to = wg_record_new(&wg_map_set_type);
    if (route != NULL) {
        rule->from = wg_record_new(&wg_map_set_type);
        wg_text_set(&rule->from->map, route->from->id);
        wg_text_set(&rule->to->map, route->to->id);
    }
    ask(self, &rule->record, _("Add a Rule"), TRUE);
}

static void add_profile(WgPanel *panel, GVariant *parameter)
{
    WgEditor *self = WG_EDITOR(panel);
    g_autoptr(WgRecord) profile = wg_record_new(&wg_profile_type);
    ask(self, profile, _("Add a Profile"), TRUE);
}

/* NULL if the list that asked is behind the world. */
static const WgRecord *get_setting(WgPanel *panel, GVariant *parameter)
{
    const char *name = NULL;
    guint index = 0;
    g_variant_get(parameter, "(&su)", &name, &index);
    const WgList *list = wg_world_get_settings(wg_panel_world(panel), name);
    const WgAnalysis *listed =
        wg_analyzer_get_latest(wg_session_get_analyzer(wg_panel_session(panel)));
    gboolean is_listed_live = list->type == &wg_view_type || list->type == &wg_export_type;
    if (index >= list->length ||
        (!is_listed_live &&
         (listed == NULL || wg_world_get_settings(listed->context.world, name) != list)))
        return NULL;
    return list->records[index];
}

static void edit_setting(WgPanel *panel, GVariant *parameter)
{
    WgEditor *self = WG_EDITOR(panel);
    const WgRecord *record = get_setting(panel, parameter);
    if (record == NULL)
        return;
    wg_editor_close_outputs(self);
    if (record->type == &wg_view_type)
        wg_editor_edit_view(self, (const WgView *)record);
    else
        ask(self, record,
            record->type == &wg_rule_type      ? _("Rule")
            : record->type == &wg_profile_type ? _("Profile")
                                               : _("Route Table"),
            FALSE);
}

static void remove_setting(WgPanel *panel, GVariant *parameter)
{
    WgEditor *self = WG_EDITOR(panel);
    const WgRecord *record = get_setting(panel, parameter);
    if (record != NULL)
        wg_document_remove_setting(wg_panel_document(self), record);
}

void wg_editor_close_outputs(WgEditor *self)
{
    GtkWindow *outputs = self->outputs;
    g_clear_weak_pointer(&self->outputs);
    if (outputs != NULL)
        gtk_window_destroy(outputs);
}

static void show_outputs(WgPanel *panel, GVariant *parameter)
{
    WgEditor *self = WG_EDITOR(panel);
    GtkWindow *window = wg_dialog_window_new(
        _("Exports and Views"), GTK_WIDGET(wg_output_notes_new(wg_panel_document(self))));
    wg_editor_close_outputs(self);
    g_set_weak_pointer(&self->outputs, window);
    gtk_widget_insert_action_group(GTK_WIDGET(window), "editor",
                                   G_ACTION_GROUP(wg_session_get_actions(wg_panel_session(self))));
    gtk_window_set_transient_for(window, GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
    gtk_window_set_default_size(window, 680, 420);
    gtk_window_present(window);
}

const WgAction wg_setting_actions[] = {
    {"add-rule", add_rule, .enabled_by = "document.has-maps"},
    {"add-profile", add_profile},
    {"edit-setting", edit_setting, "(su)"},
    {"remove-setting", remove_setting, "(su)"},
    {"outputs", show_outputs},
    {NULL},
};
