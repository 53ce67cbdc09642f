#include "session/notes/ids.h"
#include "session/notes/lists.h"

/* NULL if it is not shown. */
static WgNote *add_setting(WgNotes *notes, const WgRecord *record, const char *text,
                           const char *detail)
{
    WgNote *note = wg_notes_add(notes, text != NULL ? text : _("Unnamed"), detail);
    if (note == NULL)
        return NULL;
    const char *edit = record->type == &wg_view_type ? "editor.edit-view" : "editor.edit-setting";
    g_autofree char *id = wg_setting_dup_id(record);
    wg_note_set_action(note, edit, "s", id);
    wg_note_add_button(note, _("Edit…"), edit, "s", id);
    wg_note_add_button(note, _("Remove"), "editor.remove-setting", "s", id);
    return note;
}

/* NULL if the rule holds. */
static const WgFinding *find_breach(const WgAnalysis *analysis, const WgRule *rule)
{
    for (guint i = 0; i < analysis->findings->len; i++)
        if (((const WgFinding *)analysis->findings->pdata[i])->rule == rule)
            return analysis->findings->pdata[i];
    return NULL;
}

static void add_broken_rules(WgNotes *notes, const WgAnalysis *analysis)
{
    const WgWorld *world = analysis->context.world;
    wg_notes_begin_group(notes, &(WgNoteGroup){"broken", _("Broken rules"), WG_NOTE_MARK_ERROR});
    for (guint i = 0; i < world->rules->length; i++) {
        const WgRule *rule = world->rules->records[i];
        const WgFinding *breach = find_breach(analysis, rule);
        if (breach == NULL)
            continue;
        g_autofree char *terms = wg_rule_describe(rule, world);
        g_autofree char *id = wg_finding_dup_id(breach);
        WgNote *note = add_setting(notes, &rule->record, breach->message, terms);
        if (note != NULL)
            wg_note_set_action(note, "editor.show-finding", "s", id);
    }
}

static void add_unbroken_rules(WgNotes *notes, const WgAnalysis *analysis, gboolean doubtful)
{
    const WgWorld *world = analysis->context.world;
    for (guint i = 0; i < world->rules->length; i++) {
        const WgRule *rule = world->rules->records[i];
        g_autofree char *doubt = wg_rule_describe_doubt(rule, world);
        if ((doubt != NULL) != doubtful || find_breach(analysis, rule) != NULL)
            continue;
        g_autofree char *terms = wg_rule_describe(rule, world);
        if (rule->name != NULL)
            add_setting(notes, &rule->record, rule->name, doubtful ? doubt : terms);
        else
            add_setting(notes, &rule->record, terms, doubt);
    }
}

static void add_profiles(WgNotes *notes, const WgList *profiles)
{
    wg_notes_begin_group(notes, &(WgNoteGroup){"profiles", _("Profiles"), WG_NOTE_MARK_PLAYER});
    for (guint i = 0; i < profiles->length; i++) {
        const WgProfile *profile = profiles->records[i];
        g_autofree char *means =
            wg_portal_describe_gate(&(WgPortal){.level = profile->level, .needs = profile->has});
        add_setting(notes, &profile->record, profile->name,
                    *means != '\0' ? means : _("Passes no gate"));
    }
}

static gboolean fill_rules(WgNotes *notes, gpointer analyzer)
{
    const WgAnalysis *analysis = wg_analyzer_get_analysis(analyzer);
    const char *error = wg_analyzer_get_error(analyzer);
    if (error != NULL)
        wg_notes_add_hint(notes, error);
    if (analysis == NULL)
        return error != NULL;
    WgNote *hint =
        wg_notes_add_hint(notes, _("A rule is a test that every edit must pass. A profile is a "
                                   "kind of player, whom gates may stop."));
    wg_note_add_button(hint, _("Add Rule…"), "editor.add-rule", NULL);
    wg_note_add_button(hint, _("Add Profile…"), "editor.add-profile", NULL);
    add_broken_rules(notes, analysis);
    wg_notes_begin_group(
        notes, &(WgNoteGroup){"doubtful", _("Rules that may test nothing"), WG_NOTE_MARK_WARNING});
    add_unbroken_rules(notes, analysis, TRUE);
    wg_notes_begin_group(notes, &(WgNoteGroup){"kept", _("Rules that hold"), WG_NOTE_MARK_GOOD});
    add_unbroken_rules(notes, analysis, FALSE);
    add_profiles(notes, analysis->context.world->profiles);
    return TRUE;
}

WgNotes *wg_rule_notes_new(WgAnalyzer *analyzer)
{
    return wg_notes_new(fill_rules, analyzer);
}

static gboolean fill_outputs(WgNotes *notes, gpointer document)
{
    const WgWorld *world = wg_document_get_world(document);
    const WgField *models = wg_record_type_find(&wg_world_type, "model");
    WgNote *hint = wg_notes_add_hint(notes, _("Route tables are written again by Ctrl+E."));
    wg_note_add_button(hint, _("Add Route Table…"), "editor.export", NULL);
    wg_notes_begin_group(notes, &(WgNoteGroup){"exports", _("Route tables"), WG_NOTE_MARK_NONE});
    for (guint i = 0; i < world->exports->length; i++) {
        const WgExport *export = world->exports->records[i];
        g_autofree char *detail = g_strdup_printf(
            "%s · %s",
            _(models->choice_labels[export->model != WG_UNSET ? export->model : (int)world->model]),
            export->profile != NULL ? export->profile : _("All gates open"));
        add_setting(notes, &export->record, export->path, detail);
    }
    hint = wg_notes_add_hint(
        notes, _("A picture that is saved with a name becomes a view, which can be drawn again."));
    wg_note_add_button(hint, _("Draw All Views"), "editor.draw-views", NULL);
    wg_notes_begin_group(notes, &(WgNoteGroup){"views", _("Views"), WG_NOTE_MARK_NONE});
    for (guint i = 0; i < world->views->length; i++) {
        const WgView *view = world->views->records[i];
        add_setting(notes, &view->record, view->name, view->path);
    }
    return TRUE;
}

WgNotes *wg_output_notes_new(WgDocument *document)
{
    return wg_notes_new(fill_outputs, document);
}
