/* Showing, repairing and waiving findings. A finding is named by its place in the analysis. */
#include "app/editor/editor-private.h"
#include "app/forms/form.h"
#include "checks/repair.h"
#include "draw/arrange.h"

/* NULL, with a word to the user, while the list is behind the world. */
static const WgFinding *get_finding(WgEditor *self, guint index)
{
    const WgAnalysis *analysis = wg_analyzer_get_analysis(self->analyzer);
    if (analysis != NULL && index < analysis->findings->len)
        return analysis->findings->pdata[index];
    wg_editor_toast(self, _("The world is still being checked. Try again in a moment."), FALSE);
    return NULL;
}

static void show_finding(WgEditor *self, GVariant *parameter)
{
    const WgFinding *shown = get_finding(self, g_variant_get_uint32(parameter));
    if (shown == NULL)
        return;
    /* Choosing the rule's profile starts another analysis. */
    g_autoptr(WgFinding) finding = wg_finding_ref(shown);
    g_autoptr(WgSelection) selection = wg_finding_select(finding);
    if (finding->from == NULL || finding->to == NULL) {
        wg_editor_point_at(self, selection);
        return;
    }
    wg_editor_look_inside(self, NULL);
    wg_document_select_record(self->document, wg_world_map(wg_editor_world(self), finding->from));
    if (finding->rule->profile != NULL)
        wg_routing_set_profile(self->routing, finding->rule->profile);
    wg_routing_set_ends(self->routing, &(WgRouteEnds){finding->from, finding->to});
    wg_canvas_frame_route(self->canvas, FALSE);
    if (finding->rule->model != WG_UNSET &&
        finding->rule->model != (int)wg_editor_world(self)->model)
        wg_editor_toast(
            self, _("The rule has a model of its own, under which the route may differ."), FALSE);
}

static void repair(WgEditor *self, GVariant *parameter)
{
    guint index = 0;
    guint kind = 0;
    g_variant_get(parameter, "(uu)", &index, &kind);
    const WgFinding *finding = get_finding(self, index);
    if (finding == NULL)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    g_autoptr(WgSelection) changed = wg_selection_new();
    g_autofree char *label = wg_repair_dup_label(kind, finding, draft);
    if (!wg_repair_apply(kind, finding, draft, changed, &error)) {
        wg_editor_toast(self, error->message, FALSE);
        return;
    }
    wg_arrange_beside_neighbours(draft);
    /* Translators: a kind of problem, such as “trap”, and the button that repaired it. */
    g_autofree char *description =
        g_strdup_printf(_("Repaired “%s” by %s"), _(wg_codes[finding->code].label), label);
    wg_document_commit(self->document, draft, description);
    wg_document_select(self->document, changed);
    wg_canvas_reveal_selection(self->canvas);
}

static void retarget(WgEditor *self, GVariant *parameter)
{
    const WgFinding *finding = get_finding(self, g_variant_get_uint32(parameter));
    if (finding == NULL)
        return;
    const WgPortal *portal =
        wg_world_portal(wg_editor_world(self), g_array_index(finding->portals, gint64, 0));
    wg_document_select_record(self->document, portal);
    wg_inspector_focus_field(
        self->inspector, wg_world_map(wg_editor_world(self), portal->from) != NULL ? "to" : "from");
}

static gboolean waiver_accepted_cb(gpointer owner, WgForm *form, gconstpointer original,
                                   gpointer waiver, GError **error)
{
    if (((const WgWaiver *)waiver)->reason == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("Give a reason, for whoever reads this later."));
    return wg_editor_put_setting(owner, NULL, waiver, error);
}

static void waive(WgEditor *self, GVariant *parameter)
{
    const WgFinding *finding = get_finding(self, g_variant_get_uint32(parameter));
    if (finding == NULL)
        return;
    g_autoptr(WgWaiver) waiver = wg_waiver_new(finding, NULL);
    WgForm *form = wg_form_new(self->document, waiver);
    wg_form_add_row(form, _("Problem"), wg_paragraph_new(finding->message, NULL));
    wg_form_add_field(form, "reason", _("Why it is meant to be so"));
    wg_form_ask(form, self, _("Waive the Problem"), _("Waive"), waiver_accepted_cb);
}

const WgEditorAction wg_editor_finding_actions[] = {
    {"show-finding", show_finding, NULL, "u"},
    {"repair", repair, NULL, "(uu)"},
    {"retarget", retarget, NULL, "u"},
    {"waive", waive, NULL, "u"},
    {NULL},
};
