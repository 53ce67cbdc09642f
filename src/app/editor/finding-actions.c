/* Showing, repairing and waiving findings. A finding is named by wg_finding_dup_id(). */
#include "app/editor/actions.h"
#include "app/forms/form.h"
#include "checks/repair.h"
#include "draw/arrange.h"
#include "session/door-edits.h"
#include "session/edits.h"
#include "session/notes/ids.h"
#include "session/own-fields.h"

/* NULL if it has gone; and, with a word to the user, while the analysis is behind the world. */
static const WgFinding *get_finding(WgPanel *panel, const char *id)
{
    const WgAnalysis *analysis =
        wg_analyzer_get_analysis(wg_session_get_analyzer(wg_panel_session(panel)));
    if (analysis != NULL)
        return wg_analysis_find_finding(analysis, id);
    wg_document_tell(wg_panel_document(panel),
                     _("The world is still being checked. Try again in a moment."));
    return NULL;
}

static void show_finding(WgPanel *panel, GVariant *parameter)
{
    const WgFinding *shown = get_finding(panel, g_variant_get_string(parameter, NULL));
    if (shown == NULL)
        return;
    /* Choosing the rule's profile starts another analysis. */
    g_autoptr(WgFinding) finding = wg_finding_ref(shown);
    g_autoptr(WgSelection) selection = wg_finding_select(finding);
    if (finding->code == WG_CODE_SOFT_LOCK) {
        wg_session_activate(wg_panel_session(panel), "show-soft-lock",
                            g_variant_new_int64(g_array_index(finding->portals, gint64, 0)));
        return;
    }
    if (finding->from == NULL || finding->to == NULL) {
        wg_session_point_at(wg_panel_session(panel), selection);
        return;
    }
    wg_viewpoint_look_inside(wg_panel_viewpoint(panel), NULL);
    wg_document_select_record(wg_panel_document(panel),
                              wg_world_map(wg_panel_world(panel), finding->from));
    if (finding->rule->profile != NULL)
        wg_routing_set_profile(wg_panel_routing(panel), finding->rule->profile);
    if (finding->rule->on_foot)
        wg_routing_set_on_foot(wg_panel_routing(panel), TRUE);
    wg_routing_set_ends(
        wg_panel_routing(panel),
        &(WgRouteEnds){.from = finding->from, .to = finding->to, .via = finding->rule->via});
    wg_session_reveal(wg_panel_session(panel), WG_REVEAL_ROUTE);
    if (finding->rule->model != WG_UNSET &&
        finding->rule->model != (int)wg_panel_world(panel)->model)
        wg_document_tell(wg_panel_document(panel),
                         _("The rule has a model of its own, under which the route may differ."));
}

/* It does nothing unless the button's label still says what it would do. */
static void repair(WgPanel *panel, GVariant *parameter)
{
    const char *id = NULL;
    const char *promise = NULL;
    guint kind = 0;
    g_variant_get(parameter, "(&su&s)", &id, &kind, &promise);
    const WgFinding *finding = get_finding(panel, id);
    if (finding == NULL)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) draft = wg_document_draft(wg_panel_document(panel));
    g_autoptr(WgSelection) changed = wg_selection_new();
    g_autofree char *label = wg_repair_dup_label(kind, finding, draft);
    if (g_strcmp0(label, promise) != 0)
        return;
    WgDoorMaker maker = wg_document_get_door_maker(wg_panel_document(panel));
    if (!wg_repair_apply(kind, finding, maker, draft, changed, &error)) {
        wg_document_tell(wg_panel_document(panel), "%s", error->message);
        return;
    }
    if (kind == WG_REPAIR_ADD_RETURN)
        wg_edit_complete_new_records(draft, wg_panel_world(panel));
    wg_arrange_beside_neighbours(draft);
    /* Translators: a kind of problem, such as “trap”, and the button that repaired it. */
    g_autofree char *description =
        g_strdup_printf(_("Repaired “%s” by %s"), _(wg_codes[finding->code].label), label);
    wg_document_commit(wg_panel_document(panel), draft, description);
    wg_document_select(wg_panel_document(panel), changed);
    wg_session_reveal(wg_panel_session(panel), WG_REVEAL_SELECTION);
}

static void retarget(WgPanel *panel, GVariant *parameter)
{
    const WgFinding *finding = get_finding(panel, g_variant_get_string(parameter, NULL));
    if (finding == NULL)
        return;
    const WgPortal *portal =
        wg_world_portal(wg_panel_world(panel), g_array_index(finding->portals, gint64, 0));
    wg_document_select_record(wg_panel_document(panel), portal);
    wg_session_activate(
        wg_panel_session(panel), "focus-field",
        g_variant_new_string(wg_world_map(wg_panel_world(panel), portal->from) != NULL ? "to"
                                                                                       : "from"));
}

static gboolean waiver_accepted_cb(gpointer owner, WgForm *form, gconstpointer original,
                                   gpointer waiver, GError **error)
{
    if (((const WgWaiver *)waiver)->reason == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("Give a reason, for whoever reads this later."));
    return wg_document_put_setting(wg_panel_document(owner), NULL, waiver, error);
}

static void waive(WgPanel *panel, GVariant *parameter)
{
    const WgFinding *finding = get_finding(panel, g_variant_get_string(parameter, NULL));
    if (finding == NULL)
        return;
    g_autoptr(WgWaiver) waiver = wg_waiver_new(finding, NULL);
    WgForm *form = wg_form_new(wg_panel_document(panel), waiver);
    wg_form_add_row(form, _("Problem"),
                    g_object_new(GTK_TYPE_LABEL, "label", finding->message, "xalign", 0.0, "wrap",
                                 TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 28,
                                 NULL));
    wg_form_add_field(form, "reason", _("Why it is meant to be so"));
    wg_form_ask(form, panel, _("Waive the Problem"), _("Waive"), waiver_accepted_cb);
}

const WgAction wg_finding_actions[] = {
    {"show-finding", show_finding, "s"},
    {"repair", repair, "(sus)"},
    {"retarget", retarget, "s"},
    {"waive", waive, "s"},
    {NULL},
};
