#include "session/notes/ids.h"
#include "session/notes/lists.h"

static void add_findings(WgNotes *notes, const GPtrArray *findings, gboolean are_new)
{
    WgNoteGroup group = {"fixed", _("Problems that are gone"), WG_NOTE_MARK_GOOD};
    if (are_new && findings->len > 0)
        group = (WgNoteGroup){"new", _("New problems"),
                              (WgNoteMark)wg_finding_severity(findings->pdata[0])};
    wg_notes_begin_group(notes, &group);
    for (guint i = 0; i < findings->len; i++) {
        const WgFinding *finding = findings->pdata[i];
        if (wg_finding_severity(finding) == WG_SEVERITY_INFO)
            continue;
        WgNote *note = wg_notes_add(notes, finding->message, NULL);
        if (note == NULL || !are_new)
            continue;
        g_autofree char *id = wg_finding_dup_id(finding);
        wg_note_set_action(note, "editor.show-finding", "s", id);
    }
}

static void add_routes(WgNotes *notes, const WgDifference *changes, WgRouteFate fate)
{
    g_autofree char *title = wg_difference_describe_fate(changes, fate);
    wg_notes_begin_group(notes, &(WgNoteGroup){wg_integer_format(fate).text, title,
                                               WG_NOTE_MARK_NONE, .hides_count = TRUE});
    for (guint i = 0; i < changes->worst[fate]->len; i++) {
        const WgRouteChange *change = &g_array_index(changes->worst[fate], WgRouteChange, i);
        g_autofree char *text = wg_difference_describe_route(changes, change);
        WgNote *note = wg_notes_add(notes, text, NULL);
        if (note != NULL)
            wg_note_set_action(note, "editor.show-change", "(ss)", change->from, change->to);
    }
}

/* For a portal that is gone, it points at the maps that it joined. */
static void point_at_record(WgNote *note, const WgRecordChange *change)
{
    const WgRecord *record = change->after != NULL ? change->after : change->before;
    const WgPortal *portal = record->type == &wg_portal_type ? (const WgPortal *)record : NULL;
    const char *maps[3] = {record->type == &wg_map_type ? wg_record_get_key(record) : NULL};
    gboolean is_standing_portal = portal != NULL && change->after != NULL;
    if (portal != NULL && change->after == NULL) {
        maps[0] = portal->from;
        maps[1] = portal->to;
    }
    wg_note_set_action(note, "editor.show-record", "(^asmx)", maps, is_standing_portal,
                       is_standing_portal ? portal->id : 0);
}

static void add_records(WgNotes *notes, const WgDifference *changes)
{
    wg_notes_begin_group(notes, &(WgNoteGroup){"records", _("What was edited"), WG_NOTE_MARK_NONE});
    for (guint i = 0; i < changes->records->len; i++) {
        const WgRecordChange *change = &g_array_index(changes->records, WgRecordChange, i);
        g_autofree char *text = wg_difference_describe_record(changes, change);
        WgNote *note = wg_notes_add(notes, text, NULL);
        if (note != NULL)
            point_at_record(note, change);
    }
}

static void add_summary(WgNotes *notes, const WgDifference *changes, const char *heading)
{
    g_autofree char *summary = wg_difference_summarize(changes);
    const char *nothing =
        changes->has_routes ? _("no route has changed its weight") : _("no problem came or went");
    g_autofree char *text = g_strdup_printf(_("%s: %s"), heading != NULL ? heading : "",
                                            summary != NULL ? summary : nothing);
    WgNote *hint = wg_notes_add_hint(notes, text);
    if (!changes->has_routes)
        wg_note_add_button(hint, _("Compare All Routes"), "editor.compare-routes", NULL);
}

static gboolean fill(WgNotes *notes, gpointer colouring)
{
    const char *heading = NULL;
    const WgDifference *changes = wg_colouring_get_changes(colouring, &heading);
    if (!wg_colouring_is_current(colouring))
        return FALSE;
    if (changes == NULL) {
        WgNote *hint = wg_notes_add_hint(
            notes, _("After each edit, this lists the routes and problems that it changed."));
        wg_note_add_button(hint, _("Compare With…"), "editor.compare", NULL);
        return TRUE;
    }
    add_summary(notes, changes, heading);
    add_findings(notes, changes->new_findings, TRUE);
    add_findings(notes, changes->fixed_findings, FALSE);
    for (WgRouteFate fate = 0; fate < WG_N_ROUTE_FATES; fate++)
        add_routes(notes, changes, fate);
    add_records(notes, changes);
    return TRUE;
}

WgNotes *wg_change_notes_new(WgColouring *colouring)
{
    return wg_notes_new(fill, colouring);
}
