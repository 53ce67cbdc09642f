#include "app/notes/notes.h"

#include "checks/repair.h"

/* With more, the list begins as an overview of their kinds. */
#define MOST_OPEN_WARNINGS 10

void wg_note_group_mark(WgNoteGroup *group, WgSeverity severity)
{
    static const char *const marks[][2] = {
        [WG_SEVERITY_ERROR] = {"dialog-error-symbolic", "error"},
        [WG_SEVERITY_WARNING] = {"dialog-warning-symbolic", "warning"},
        [WG_SEVERITY_INFO] = {"dialog-information-symbolic", "dim-label"},
    };
    group->icon = marks[severity][0];
    group->style = marks[severity][1];
}

static gboolean add_finding(WgNoteList *list, const WgAnalysis *analysis, guint index)
{
    const WgFinding *finding = analysis->findings->pdata[index];
    return wg_note_list_add(list, finding->message,
                            finding->waiver != NULL ? finding->waiver->reason : NULL,
                            wg_note_list_action(list, "editor.show-finding", "u", index));
}

static void add_remedies(WgNoteList *list, const WgAnalysis *analysis, guint index)
{
    for (WgRepair repair = 0; repair < WG_N_REPAIRS; repair++) {
        g_autofree char *label =
            wg_repair_dup_label(repair, analysis->findings->pdata[index], analysis->context.world);
        if (label != NULL)
            wg_note_list_add_button(
                list, label, wg_note_list_action(list, "editor.repair", "(uu)", index, repair));
    }
    if (((const WgFinding *)analysis->findings->pdata[index])->code == WG_CODE_DANGLING)
        wg_note_list_add_button(list, _("Choose Map…"),
                                wg_note_list_action(list, "editor.retarget", "u", index));
    wg_note_list_add_button(list, _("Waive…"),
                            wg_note_list_action(list, "editor.waive", "u", index));
}

static void add_standing(WgNoteList *list, const WgAnalysis *analysis)
{
    WgSeverity folded_from =
        wg_findings_count(analysis->findings, WG_SEVERITY_WARNING) > MOST_OPEN_WARNINGS
            ? WG_SEVERITY_WARNING
            : WG_SEVERITY_INFO;
    WgCode code = WG_N_CODES;
    for (guint i = 0; i < analysis->findings->len; i++) {
        const WgFinding *finding = analysis->findings->pdata[i];
        if (finding->code != code) {
            code = finding->code;
            WgNoteGroup group = {wg_codes[code].name, _(wg_codes[code].title),
                                 .starts_folded = wg_codes[code].severity >= folded_from,
                                 .shows_count = TRUE};
            wg_note_group_mark(&group, wg_codes[code].severity);
            wg_note_list_begin_group(list, &group);
        }
        if (finding->waiver == NULL && add_finding(list, analysis, i))
            add_remedies(list, analysis, i);
    }
}

static gboolean add_unused(WgNoteList *list, const WgWaiver *waiver)
{
    g_autofree char *text = g_strdup_printf(_("A waiver of “%s” that silences nothing at present"),
                                            waiver->code != NULL ? waiver->code : "");
    return wg_note_list_add(list, text, waiver->reason, NULL);
}

/* A waiver whose finding has gone is listed too, so that it can be removed. */
static void add_waived(WgNoteList *list, const WgAnalysis *analysis)
{
    const WgList *waivers = analysis->context.world->waivers;
    wg_note_list_begin_group(
        list, &(WgNoteGroup){"waived", _("Waived"), "emblem-ok-symbolic", "dim-label", TRUE, TRUE});
    for (guint i = 0; i < waivers->length; i++) {
        const WgWaiver *waiver = waivers->records[i];
        const char *remove =
            wg_note_list_action(list, "editor.remove-setting", "(su)", "waivers", i);
        gboolean is_used = FALSE;
        for (guint j = 0; j < analysis->findings->len; j++) {
            const WgWaiver *own = ((const WgFinding *)analysis->findings->pdata[j])->waiver;
            if (own == NULL || own != waiver)
                continue;
            is_used = TRUE;
            if (add_finding(list, analysis, j))
                wg_note_list_add_button(list, _("Stop Waiving"), remove);
        }

        if (!is_used && add_unused(list, waiver))
            wg_note_list_add_button(list, _("Remove"), remove);
    }
}

static gboolean fill(WgNoteList *list, gpointer analyzer)
{
    const WgAnalysis *analysis = wg_analyzer_get_analysis(analyzer);
    const char *error = wg_analyzer_get_error(analyzer);
    if (error != NULL || wg_analyzer_get_latest(analyzer) == NULL)
        wg_note_list_add_hint(list, error != NULL ? error : _("Checking the world…"));
    if (analysis == NULL)
        return error != NULL;
    if (wg_findings_count(analysis->findings, WG_SEVERITY_ERROR) +
            wg_findings_count(analysis->findings, WG_SEVERITY_WARNING) ==
        0)
        wg_note_list_add_hint(list, _("No errors and no warnings."));
    add_standing(list, analysis);
    add_waived(list, analysis);
    return TRUE;
}

WgNoteList *wg_problem_notes_new(WgAnalyzer *analyzer)
{
    return wg_note_list_new(_("Problems"), fill, analyzer);
}
