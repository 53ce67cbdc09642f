/* The question that the canvas is coloured by, answered as a list. */
#include "routes/spread.h"
#include "routes/suggest.h"
#include "session/notes/lists.h"
#include "world/weight-text.h"

#define MOST_NAMED 6

static void add_questions(WgNotes *notes)
{
    WgNote *hint = wg_notes_add_hint(notes, _("Ask about the whole world:"));
    wg_note_add_button(hint, _("Farthest Maps"), "editor.ask", "s", "distance");
    wg_note_add_button(hint, _("Suggest Teleports"), "editor.ask", "s", "suggestions");
    wg_note_add_button(hint, _("Progression"), "editor.ask", "s", "stages");
}

static void add_route_note(WgNotes *notes, const WgView *question, const WgMap *map,
                           const char *text)
{
    WgNote *note = wg_notes_add(notes, text, NULL);
    const char *origin = question->colouring_map;
    if (note != NULL)
        wg_note_set_action(note, "editor.show-route", "(ss)", question->inbound ? map->id : origin,
                           question->inbound ? origin : map->id);
}

static void add_farthest(WgNotes *notes, const WgMarks *marks, const WgView *question)
{
    wg_note_add_button(wg_notes_add_hint(notes, marks->caption),
                       question->inbound ? _("Routes from It") : _("Routes to It"),
                       "editor.turn-question", NULL);
    wg_notes_begin_group(notes, &(WgNoteGroup){"farthest", _("Farthest first"), WG_NOTE_MARK_NONE});
    for (guint i = 0; i < marks->ranking->len; i++) {
        const WgRanked *ranked = &g_array_index(marks->ranking, WgRanked, i);
        g_autofree char *name = wg_map_describe(ranked->map);
        g_autofree char *weight =
            wg_weight_describe(marks->world, marks->model, ranked->key.weight);
        g_autofree char *text = g_strdup_printf(
            ngettext("%3u. %s: %s, %u portal", "%3u. %s: %s, %u portals", ranked->key.hops), i + 1,
            name, weight, ranked->key.hops);
        add_route_note(notes, question, ranked->map, g_strchug(text));
    }
    wg_notes_begin_group(notes, &(WgNoteGroup){"unreachable", _("No route"), WG_NOTE_MARK_WARNING,
                                               .starts_folded = TRUE});
    for (guint i = 0; i < marks->unreachable->len; i++) {
        g_autofree char *name = wg_map_describe(marks->unreachable->pdata[i]);
        add_route_note(notes, question, marks->unreachable->pdata[i], name);
    }
}

static void add_suggestions(WgNotes *notes, const WgMarks *marks, const WgView *question)
{
    g_autofree char *text = g_strdup_printf(_("%s, each at a cost of %s"), marks->caption,
                                            wg_weight_format(question->teleport_cost).text);
    WgNote *hint = wg_notes_add_hint(notes, text);
    wg_note_add_button(hint, _("Change…"), "editor.tune-suggestions", NULL);
    if (marks->suggestions->len == 0)
        wg_notes_add_hint(notes, _("No new teleport would shorten a route."));
    wg_notes_begin_group(notes, &(WgNoteGroup){"suggestions", _("Suggestions"), WG_NOTE_MARK_NONE});
    for (guint i = 0; i < marks->suggestions->len; i++) {
        const WgSuggestion *suggestion = &g_array_index(marks->suggestions, WgSuggestion, i);
        g_autofree char *saving = wg_suggestion_describe(suggestion, marks->world, wg_weight_show);
        g_autofree char *line = g_strdup_printf("%u. %s", i + 1, saving);
        WgNote *note = wg_notes_add(notes, line, NULL);
        if (note == NULL)
            continue;
        const char *ends[] = {suggestion->from->id, suggestion->to->id, NULL};
        wg_note_set_action(note, "editor.show-record", "(^asmx)", ends, FALSE, (gint64)0);
        wg_note_add_button(note, _("Add"), "editor.add-suggestion", "(ss)", ends[0], ends[1]);
    }
}

static void add_stage(WgNotes *notes, const WgStage *stage, guint number)
{
    g_autofree char *maps = wg_list_maps(stage->maps, MOST_NAMED);
    g_autofree char *gains = wg_strings_join(stage->gains, C_("between names", ", "), G_MAXUINT);
    g_autofree char *text = g_strdup_printf(_("Stage %u: %s"), number, maps);
    g_autofree char *detail = stage->gains->len > 0 ? g_strdup_printf(_("Gives: %s"), gains) : NULL;
    WgNote *note = wg_notes_add(notes, text, detail);
    if (note != NULL)
        wg_note_set_action(note, "editor.show-stage", "u", number);
}

static void add_left_out(WgNotes *notes, const WgProgression *progression)
{
    wg_notes_begin_group(notes, &(WgNoteGroup){"left-out", _("In no stage"), WG_NOTE_MARK_WARNING,
                                               .hides_count = TRUE});
    for (guint i = 0; i < progression->shut->len; i++) {
        const WgPortal *portal = progression->shut->pdata[i];
        g_autofree char *text = wg_progression_describe_shut(progression, portal);
        WgNote *note = wg_notes_add(notes, text, NULL);
        if (note != NULL)
            wg_note_set_action(note, "editor.show-record", "(^asmx)", (const char *[]){NULL}, TRUE,
                               portal->id);
    }
    for (guint i = 0; i < progression->left_out->len; i++) {
        const WgMap *map = progression->left_out->pdata[i];
        g_autofree char *name = wg_map_describe(map);
        g_autofree char *gifts = wg_world_describe_gifts(progression->world, map);
        WgNote *note = wg_notes_add(notes, name, gifts);
        if (note != NULL)
            wg_note_set_action(note, "editor.show-record", "(^asmx)",
                               (const char *[]){map->id, NULL}, FALSE, (gint64)0);
    }
}

static void add_soft_locks(WgNotes *notes, const WgProgression *progression, gint64 shown)
{
    wg_notes_begin_group(notes, &(WgNoteGroup){"soft-locks", _(wg_codes[WG_CODE_SOFT_LOCK].title),
                                               WG_NOTE_MARK_WARNING});
    for (guint i = 0; i < progression->soft_locks->len; i++) {
        const WgSoftLock *lock = progression->soft_locks->pdata[i];
        gint64 id = ((const WgPortal *)lock->portals->pdata[0])->id;
        g_autofree char *text = wg_soft_lock_describe(lock, progression->world);
        g_autofree char *walk =
            id == shown ? wg_soft_lock_describe_walk(lock, progression->world) : NULL;
        WgNote *note = wg_notes_add(notes, text, walk);
        if (note != NULL)
            wg_note_set_action(note, "editor.show-soft-lock", "x", id);
    }
}

static void add_progression(WgNotes *notes, const WgProgression *progression,
                            const WgView *question)
{
    g_autofree char *ending = wg_progression_describe_ending(progression);
    g_autofree char *limit = wg_progression_describe_limit(progression);
    WgNote *hint = wg_notes_add_hint(notes, ending);
    if (progression->stages->len > 1) {
        wg_note_add_button(hint, _("Previous Stage"), "editor.step-stage", "i", -1);
        wg_note_add_button(hint, _("Next Stage"), "editor.step-stage", "i", 1);
    }
    if (limit != NULL)
        wg_notes_add_hint(notes, limit);
    if (!wg_world_gives_things(progression->world) || progression->world->goal == NULL)
        wg_notes_add_hint(notes, _("Say in the inspector what each map gives and each portal "
                                   "needs, and make one map the goal from its menu."));
    wg_notes_begin_group(notes, &(WgNoteGroup){"stages", _("Stages"), WG_NOTE_MARK_NONE});
    for (guint i = 0; i < progression->stages->len; i++)
        add_stage(notes, progression->stages->pdata[i], i + 1);
    add_soft_locks(notes, progression, question->soft_lock);
    add_left_out(notes, progression);
}

static gboolean fill(WgNotes *notes, gpointer colouring)
{
    const WgView *question = wg_colouring_get_question(colouring);
    const WgMarks *marks = wg_colouring_get_marks(colouring);
    if (marks != NULL && !wg_colouring_is_current(colouring))
        return FALSE;
    add_questions(notes);
    if (marks == NULL && question->colouring != WG_COLOUR_BY_REGION)
        wg_notes_add_hint(notes, _("Working out the answer…"));
    else if (marks != NULL && marks->ranking != NULL)
        add_farthest(notes, marks, question);
    else if (marks != NULL && marks->suggestions != NULL)
        add_suggestions(notes, marks, question);
    else if (marks != NULL && marks->progression != NULL)
        add_progression(notes, marks->progression, question);
    return TRUE;
}

WgNotes *wg_answer_notes_new(WgColouring *colouring)
{
    return wg_notes_new(fill, colouring);
}
