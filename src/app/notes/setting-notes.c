#include "app/notes/notes.h"

static void add_setting(WgNoteList *list, const char *kind, guint index, const char *text,
                        const char *detail, const char *action)
{
    const char *edit = wg_note_list_action(list, "editor.edit-setting", "(su)", kind, index);
    if (!wg_note_list_add(list, text != NULL ? text : _("Unnamed"), detail,
                          action != NULL ? action : edit))
        return;
    wg_note_list_add_button(list, _("Edit…"), edit);
    wg_note_list_add_button(
        list, _("Remove"), wg_note_list_action(list, "editor.remove-setting", "(su)", kind, index));
}

/* -1 if the rule holds. */
static int find_breach(const WgAnalysis *analysis, const WgRule *rule)
{
    for (guint i = 0; i < analysis->findings->len; i++)
        if (((const WgFinding *)analysis->findings->pdata[i])->rule == rule)
            return (int)i;
    return -1;
}

typedef enum {
    BROKEN,
    DOUBTFUL,
    KEPT,
    N_VERDICTS,
} Verdict;

static void add_rule(WgNoteList *list, const WgAnalysis *analysis, guint index, Verdict wanted)
{
    const WgWorld *world = analysis->context.world;
    const WgRule *rule = world->rules->records[index];
    int breach = find_breach(analysis, rule);
    g_autofree char *doubt = wg_rule_describe_doubt(rule, world);
    if (wanted != (breach >= 0 ? BROKEN : doubt != NULL ? DOUBTFUL : KEPT))
        return;
    g_autofree char *terms = wg_rule_describe(rule, world);
    if (breach >= 0)
        add_setting(list, "rules", index,
                    ((const WgFinding *)analysis->findings->pdata[breach])->message, terms,
                    wg_note_list_action(list, "editor.show-finding", "u", breach));
    else
        add_setting(list, "rules", index, rule->name != NULL ? rule->name : terms,
                    doubt != NULL || rule->name == NULL ? doubt : terms, NULL);
}

static void add_rules(WgNoteList *list, const WgAnalysis *analysis)
{
    WgNoteGroup groups[] = {
        [BROKEN] = {"broken", _("Broken rules")},
        [DOUBTFUL] = {"doubtful", _("Rules that may test nothing")},
        [KEPT] = {"kept", _("Rules that hold"), "emblem-ok-symbolic", "success"}};
    wg_note_group_mark(&groups[BROKEN], WG_SEVERITY_ERROR);
    wg_note_group_mark(&groups[DOUBTFUL], WG_SEVERITY_WARNING);
    for (Verdict verdict = 0; verdict < N_VERDICTS; verdict++) {
        groups[verdict].shows_count = TRUE;
        wg_note_list_begin_group(list, &groups[verdict]);
        for (guint i = 0; i < analysis->context.world->rules->length; i++)
            add_rule(list, analysis, i, verdict);
    }
}

static void add_profiles(WgNoteList *list, const WgList *profiles)
{
    wg_note_list_begin_group(list,
                             &(WgNoteGroup){"profiles", _("Profiles"), "avatar-default-symbolic",
                                            "dim-label", .shows_count = TRUE});
    for (guint i = 0; i < profiles->length; i++) {
        const WgProfile *profile = profiles->records[i];
        g_autofree char *means =
            wg_portal_describe_gate(&(WgPortal){.level = profile->level, .needs = profile->has});
        add_setting(list, "profiles", i, profile->name,
                    *means != '\0' ? means : _("Passes no gate"), NULL);
    }
}

static gboolean fill_rules(WgNoteList *list, gpointer analyzer)
{
    const WgAnalysis *analysis = wg_analyzer_get_analysis(analyzer);
    const char *error = wg_analyzer_get_error(analyzer);
    if (error != NULL)
        wg_note_list_add_hint(list, error);
    if (analysis == NULL)
        return error != NULL;
    wg_note_list_add_hint(list, _("A rule is a test that every edit must pass. A profile is a kind "
                                  "of player, whom gates may stop."));
    wg_note_list_add_button(list, _("Add Rule…"), "editor.add-rule");
    wg_note_list_add_button(list, _("Add Profile…"), "editor.add-profile");
    add_rules(list, analysis);
    add_profiles(list, analysis->context.world->profiles);
    return TRUE;
}

WgNoteList *wg_rule_notes_new(WgAnalyzer *analyzer)
{
    return wg_note_list_new(_("Rules"), fill_rules, analyzer);
}

static gboolean fill_outputs(WgNoteList *list, gpointer document)
{
    const WgWorld *world = wg_document_get_world(document);
    const WgField *models = wg_record_type_find(&wg_world_type, "model");
    wg_note_list_add_hint(list, _("Route tables are written again by Ctrl+E."));
    wg_note_list_add_button(list, _("Add Route Table…"), "editor.export");
    wg_note_list_begin_group(list,
                             &(WgNoteGroup){"exports", _("Route tables"), .shows_count = TRUE});
    for (guint i = 0; i < world->exports->length; i++) {
        const WgExport *export = world->exports->records[i];
        g_autofree char *detail = g_strdup_printf(
            "%s · %s",
            _(models->choice_labels[export->model != WG_UNSET ? export->model : (int)world->model]),
            export->profile != NULL ? export->profile : _("All gates open"));
        add_setting(list, "exports", i, export->path, detail, NULL);
    }
    wg_note_list_add_hint(
        list, _("A picture that is saved with a name becomes a view, which can be drawn again."));
    wg_note_list_add_button(list, _("Draw All Views"), "editor.draw-views");
    wg_note_list_begin_group(list, &(WgNoteGroup){"views", _("Views"), .shows_count = TRUE});
    for (guint i = 0; i < world->views->length; i++) {
        const WgView *view = world->views->records[i];
        add_setting(list, "views", i, view->name, view->path, NULL);
    }
    return TRUE;
}

WgNoteList *wg_output_notes_new(WgDocument *document)
{
    return wg_note_list_new(_("Exports and Views"), fill_outputs, document);
}
