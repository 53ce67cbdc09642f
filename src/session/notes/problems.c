#include "checks/repair.h"
#include "session/notes/ids.h"
#include "session/notes/lists.h"

/* With more, the list begins as an overview of their kinds. */
#define MOST_OPEN_WARNINGS 10

static void add_remedies(WgNote *note, const WgFinding *finding, const char *id,
                         const WgWorld *world)
{
    for (WgRepair repair = 0; repair < WG_N_REPAIRS; repair++) {
        g_autofree char *label = wg_repair_dup_label(repair, finding, world);
        if (label != NULL)
            wg_note_add_button(note, label, "editor.repair", "(sus)", id, repair, label);
    }
    if (finding->code == WG_CODE_DANGLING)
        wg_note_add_button(note, _("Choose Map…"), "editor.retarget", "s", id);
    wg_note_add_button(note, _("Waive…"), "editor.waive", "s", id);
}

static void add_removal(WgNote *note, const char *label, const WgWaiver *waiver)
{
    g_autofree char *id = wg_setting_dup_id(waiver);
    wg_note_add_button(note, label, "editor.remove-setting", "s", id);
}

static void add_finding(WgNotes *notes, const WgFinding *finding, const WgWorld *world)
{
    const WgWaiver *waiver = finding->waiver;
    WgNote *note = wg_notes_add(notes, finding->message, waiver != NULL ? waiver->reason : NULL);
    if (note == NULL)
        return;
    g_autofree char *id = wg_finding_dup_id(finding);
    wg_note_set_action(note, "editor.show-finding", "s", id);
    if (waiver != NULL)
        add_removal(note, _("Stop Waiving"), waiver);
    else
        add_remedies(note, finding, id, world);
}

static void add_standing(WgNotes *notes, const WgAnalysis *analysis)
{
    WgSeverity folded_from =
        wg_findings_count(analysis->findings, WG_SEVERITY_WARNING) > MOST_OPEN_WARNINGS
            ? WG_SEVERITY_WARNING
            : WG_SEVERITY_INFO;
    const WgCodeInfo *code = NULL;
    for (guint i = 0; i < analysis->findings->len; i++) {
        const WgFinding *finding = analysis->findings->pdata[i];
        if (code != &wg_codes[finding->code]) {
            code = &wg_codes[finding->code];
            wg_notes_begin_group(
                notes, &(WgNoteGroup){code->name, _(code->title), (WgNoteMark)code->severity,
                                      .starts_folded = code->severity >= folded_from});
        }
        if (finding->waiver == NULL)
            add_finding(notes, finding, analysis->context.world);
    }
}

/* A waiver whose finding has gone is listed too, so that it can be removed. */
static void add_waiver(WgNotes *notes, const WgAnalysis *analysis, const WgWaiver *waiver)
{
    gboolean is_used = FALSE;
    for (guint i = 0; i < analysis->findings->len; i++) {
        const WgFinding *finding = analysis->findings->pdata[i];
        if (finding->waiver == waiver) {
            is_used = TRUE;
            add_finding(notes, finding, analysis->context.world);
        }
    }
    if (is_used)
        return;
    g_autofree char *text = g_strdup_printf(_("A waiver of “%s” that silences nothing at present"),
                                            waiver->code != NULL ? waiver->code : "");
    WgNote *note = wg_notes_add(notes, text, waiver->reason);
    if (note != NULL)
        add_removal(note, _("Remove"), waiver);
}

static gboolean fill(WgNotes *notes, gpointer analyzer)
{
    const WgAnalysis *analysis = wg_analyzer_get_analysis(analyzer);
    const char *error = wg_analyzer_get_error(analyzer);
    if (error != NULL || wg_analyzer_get_latest(analyzer) == NULL)
        wg_notes_add_hint(notes, error != NULL ? error : _("Checking the world…"));
    if (analysis == NULL)
        return error != NULL;
    if (wg_findings_count(analysis->findings, WG_SEVERITY_ERROR) == 0 &&
        wg_findings_count(analysis->findings, WG_SEVERITY_WARNING) == 0)
        wg_notes_add_hint(notes, _("No errors and no warnings."));
    add_standing(notes, analysis);

    const WgList *waivers = analysis->context.world->waivers;
    wg_notes_begin_group(
        notes, &(WgNoteGroup){"waived", _("Waived"), WG_NOTE_MARK_WAIVED, .starts_folded = TRUE});
    for (guint i = 0; i < waivers->length; i++)
        add_waiver(notes, analysis, waivers->records[i]);
    return TRUE;
}

WgNotes *wg_problem_notes_new(WgAnalyzer *analyzer)
{
    return wg_notes_new(fill, analyzer);
}
