#include "app/notes/notes.h"

static void add_findings(WgNoteList *list, const WgDifference *changes, gboolean are_new)
{
    const GPtrArray *findings = are_new ? changes->new_findings : changes->fixed_findings;
    WgNoteGroup group = {"fixed", _("Problems that are gone"), "emblem-ok-symbolic", "success",
                         .shows_count = TRUE};
    if (are_new && findings->len > 0) {
        group = (WgNoteGroup){"new", _("New problems"), .shows_count = TRUE};
        wg_note_group_mark(&group, wg_finding_severity(findings->pdata[0]));
    }
    wg_note_list_begin_group(list, &group);
    for (guint i = 0; i < findings->len - wg_findings_count(findings, WG_SEVERITY_INFO); i++) {
        guint index = 0;
        gboolean stands =
            g_ptr_array_find(changes->after->findings, findings->pdata[i], &index) && are_new;
        wg_note_list_add(list, ((const WgFinding *)findings->pdata[i])->message, NULL,
                         stands ? wg_note_list_action(list, "editor.show-finding", "u", index)
                                : NULL);
    }
}

static void add_routes(WgNoteList *list, const WgDifference *changes, WgRouteFate fate)
{
    g_autofree char *title = wg_difference_describe_fate(changes, fate);
    wg_note_list_begin_group(list, &(WgNoteGroup){wg_integer_format(fate).text, title});
    for (guint i = 0; i < changes->worst[fate]->len; i++) {
        const WgRouteChange *change = &g_array_index(changes->worst[fate], WgRouteChange, i);
        g_autofree char *text = wg_difference_describe_route(changes, change);
        wg_note_list_add(
            list, text, NULL,
            wg_note_list_action(list, "editor.show-change", "(ss)", change->from, change->to));
    }
}

static void add_records(WgNoteList *list, const WgDifference *changes)
{
    wg_note_list_begin_group(list,
                             &(WgNoteGroup){"records", _("What was edited"), .shows_count = TRUE});
    for (guint i = 0; i < changes->records->len; i++) {
        const WgRecordChange *change = &g_array_index(changes->records, WgRecordChange, i);
        g_autofree char *text = wg_difference_describe_record(changes, change);
        wg_note_list_add(list, text, NULL, wg_note_list_action(list, "editor.show-record", "u", i));
    }
}

static gboolean fill(WgNoteList *list, gpointer colouring)
{
    const char *heading = NULL;
    const WgDifference *changes = wg_colouring_get_changes(colouring, &heading);
    if (!wg_colouring_is_current(colouring))
        return FALSE;
    if (changes == NULL) {
        wg_note_list_add_hint(
            list, _("After each edit, this lists the routes and problems that it changed."));
        wg_note_list_add_button(list, _("Compare With…"), "editor.compare");
        return TRUE;
    }
    g_autofree char *summary = wg_difference_summarize(changes);
    g_autofree char *text =
        g_strdup_printf(_("%s: %s"), heading != NULL ? heading : "",
                        summary != NULL       ? summary
                        : changes->has_routes ? _("no route has changed its weight")
                                              : _("no problem came or went"));
    wg_note_list_add_hint(list, text);
    if (!changes->has_routes)
        wg_note_list_add_button(list, _("Compare All Routes"), "editor.compare-routes");
    add_findings(list, changes, TRUE);
    add_findings(list, changes, FALSE);
    for (WgRouteFate fate = 0; fate < WG_N_ROUTE_FATES; fate++)
        add_routes(list, changes, fate);
    add_records(list, changes);
    return TRUE;
}

WgNoteList *wg_change_notes_new(WgColouring *colouring)
{
    return wg_note_list_new(_("Changes"), fill, colouring);
}
