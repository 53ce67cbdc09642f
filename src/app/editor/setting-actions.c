/* Rules, profiles, waivers, exports and views. One is named by its list and its place there. */
#include "app/editor/editor-private.h"
#include "app/forms/form.h"
#include "app/notes/notes.h"
#include "world/field-text.h"
#include "world/settings.h"

static char *describe_setting(const WgRecord *record)
{
    const WgRecordType *type = record->type;
    g_autofree char *key = wg_field_to_text(type->fields, record);
    if (type == &wg_rule_type)
        return *key != '\0' ? g_strdup_printf(_("the rule “%s”"), key) : g_strdup(_("a rule"));
    return g_strdup_printf(type == &wg_profile_type  ? _("the profile “%s”")
                           : type == &wg_waiver_type ? _("a waiver of “%s”")
                           : type == &wg_view_type   ? _("the view “%s”")
                                                     : _("the export to %s"),
                           key);
}

gboolean wg_editor_put_setting(WgEditor *self, gconstpointer original, gconstpointer record,
                               GError **error)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    g_autofree char *what = describe_setting(record);
    g_autofree char *description =
        g_strdup_printf(original != NULL ? _("Changed %s") : _("Added %s"), what);
    gboolean is_chosen = original != NULL && original == wg_routing_get_profile(self->routing);
    if (!wg_edit_put_setting(draft, original, record, error))
        return FALSE;
    wg_document_commit(self->document, draft, description);
    if (is_chosen)
        wg_routing_set_profile(self->routing, ((const WgProfile *)record)->name);
    return TRUE;
}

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
    return check_goal(record, error) && wg_editor_put_setting(owner, original, record, error);
}

static gboolean added_cb(gpointer owner, WgForm *form, gconstpointer blank, gpointer record,
                         GError **error)
{
    if (!changed_cb(owner, form, NULL, record, error))
        return FALSE;
    wg_editor_open_drawer(owner, "rules");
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
    WgForm *form = wg_form_new(self->document, record);
    for (const WgField *field = record->type->fields;
         field < record->type->fields + record->type->n_fields; field++)
        if (field->label != NULL)
            wg_form_add_field(form, field->name, find_hint(record, field));
    wg_form_ask(form, self, title, is_new ? _("Add") : _("Apply"), is_new ? added_cb : changed_cb);
}

/* It begins with the chosen route, if there is one. */
static void add_rule(WgEditor *self, GVariant *parameter)
{
    const WgRoute *route = wg_routing_get_result(self->routing)->route;
    g_autoptr(WgRule) rule = wg_record_new(&wg_rule_type);
    rule->to = wg_record_new(&wg_map_set_type);
    if (route != NULL) {
        rule->from = wg_record_new(&wg_map_set_type);
        wg_text_set(&rule->from->map, route->from->id);
        wg_text_set(&rule->to->map, route->to->id);
    }
    ask(self, &rule->record, _("Add a Rule"), TRUE);
}

static void add_profile(WgEditor *self, GVariant *parameter)
{
    g_autoptr(WgRecord) profile = wg_record_new(&wg_profile_type);
    ask(self, profile, _("Add a Profile"), TRUE);
}

/* NULL if the list that asked is behind the world. */
static const WgRecord *get_setting(WgEditor *self, GVariant *parameter)
{
    const char *name = NULL;
    guint index = 0;
    g_variant_get(parameter, "(&su)", &name, &index);
    const WgList *list = wg_world_get_settings(wg_editor_world(self), name);
    const WgAnalysis *listed = wg_analyzer_get_latest(self->analyzer);
    gboolean is_listed_live = list->type == &wg_view_type || list->type == &wg_export_type;
    if (index >= list->length ||
        (!is_listed_live &&
         (listed == NULL || wg_world_get_settings(listed->context.world, name) != list)))
        return NULL;
    return list->records[index];
}

static void edit_setting(WgEditor *self, GVariant *parameter)
{
    const WgRecord *record = get_setting(self, parameter);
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

static void remove_setting(WgEditor *self, GVariant *parameter)
{
    const WgRecord *record = get_setting(self, parameter);
    if (record == NULL)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    g_autofree char *what = describe_setting(record);
    g_autofree char *description = g_strdup_printf(_("Removed %s"), what);
    gboolean is_removed = wg_edit_remove_setting(draft, record, &error) &&
                          wg_document_commit(self->document, draft, description);
    wg_editor_toast(self, error != NULL ? error->message : description, is_removed);
}

void wg_editor_close_outputs(WgEditor *self)
{
    GtkWindow *outputs = self->outputs;
    g_clear_weak_pointer(&self->outputs);
    if (outputs != NULL)
        gtk_window_destroy(outputs);
}

static void show_outputs(WgEditor *self, GVariant *parameter)
{
    GtkWindow *window = wg_dialog_window_new(_("Exports and Views"),
                                             GTK_WIDGET(wg_output_notes_new(self->document)));
    wg_editor_close_outputs(self);
    g_set_weak_pointer(&self->outputs, window);
    gtk_widget_insert_action_group(GTK_WIDGET(window), "editor", wg_editor_get_actions(self));
    gtk_window_set_transient_for(window, GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
    gtk_window_set_default_size(window, 680, 420);
    gtk_window_present(window);
}

const WgEditorAction wg_editor_setting_actions[] = {
    {"add-rule", add_rule, wg_editor_has_maps},
    {"add-profile", add_profile},
    {"edit-setting", edit_setting, NULL, "(su)"},
    {"remove-setting", remove_setting, NULL, "(su)"},
    {"outputs", show_outputs},
    {NULL},
};
