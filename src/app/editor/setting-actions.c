/* Rules, profiles, waivers, exports and views. One is named by wg_setting_dup_id(), and nothing
 * happens to one that has changed or gone since. */
#include "app/editor/actions.h"
#include "app/forms/form.h"
#include "app/notes/outputs-dialog.h"
#include "session/edits.h"
#include "session/notes/ids.h"

static gboolean check_goal(gconstpointer record, GError **error)
{
    if (((const WgRecord *)record)->type != &wg_rule_type || ((const WgRule *)record)->to != NULL)
        return TRUE;
    return wg_fail(error, WG_ERROR_INVALID,
                   _("Say where the route leads: to a map, a tag or a region."));
}

static gboolean changed_cb(gpointer owner, WgForm *form, gconstpointer original, gpointer record,
                           GError **error)
{
    if (!check_goal(record, error))
        return FALSE;
    return wg_document_put_setting(wg_panel_document(owner), original, record, error);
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
    if (record->type == &wg_rule_type && g_str_equal(field->name, "via"))
        return _("Maps on the way, if any");
    if (field->type == WG_FIELD_WORDS)
        return _("Such as: rope, lantern");
    return field->type == WG_FIELD_WEIGHT ? _("Any weight") : NULL;
}

static void ask(WgPanel *panel, const WgRecord *record, const char *title, gboolean is_new)
{
    WgForm *form = wg_form_new(wg_panel_document(panel), record);
    for (const WgField *field = record->type->fields;
         field < record->type->fields + record->type->n_fields; field++)
        if (field->label != NULL)
            wg_form_add_field(form, field->name, find_hint(record, field));
    wg_form_ask(form, panel, title, is_new ? _("Add") : _("Apply"), is_new ? added_cb : changed_cb);
}

/* It begins with the chosen route, if there is one. */
static void add_rule(WgPanel *panel, GVariant *parameter)
{
    const WgRoute *route = wg_routing_get_result(wg_panel_routing(panel))->route;
    g_autoptr(WgRule) rule = wg_record_new(&wg_rule_type);
    rule->to = wg_record_new(&wg_map_set_type);
    if (route != NULL) {
        rule->from = wg_record_new(&wg_map_set_type);
        wg_text_set(&rule->from->map, route->from->id);
        wg_text_set(&rule->to->map, route->to->id);
    }
    ask(panel, &rule->record, _("Add a Rule"), TRUE);
}

static void add_profile(WgPanel *panel, GVariant *parameter)
{
    g_autoptr(WgRecord) profile = wg_record_new(&wg_profile_type);
    ask(panel, profile, _("Add a Profile"), TRUE);
}

static const WgRecord *get_setting(WgPanel *panel, GVariant *parameter)
{
    return wg_world_find_setting(wg_panel_world(panel), g_variant_get_string(parameter, NULL));
}

static const char *get_title(const WgRecord *record)
{
    if (record->type == &wg_rule_type)
        return _("Rule");
    return record->type == &wg_profile_type ? _("Profile") : _("Route Table");
}

static void edit_setting(WgPanel *panel, GVariant *parameter)
{
    const WgRecord *record = get_setting(panel, parameter);
    if (record != NULL)
        ask(panel, record, get_title(record), FALSE);
}

static void remove_setting(WgPanel *panel, GVariant *parameter)
{
    const WgRecord *record = get_setting(panel, parameter);
    if (record != NULL)
        wg_document_remove_setting(wg_panel_document(panel), record);
}

static void show_outputs(WgPanel *panel, GVariant *parameter)
{
    wg_outputs_dialog_show(panel);
}

const WgAction wg_setting_actions[] = {
    {"add-rule", add_rule, .enabled_by = "document.has-maps"},
    {"add-profile", add_profile},
    {"edit-setting", edit_setting, "s"},
    {"remove-setting", remove_setting, "s"},
    {"outputs", show_outputs},
    {NULL},
};
