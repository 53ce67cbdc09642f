/* The Questions page: the farthest maps, suggested teleports, and the game's progression. */
#include "app/editor/actions.h"
#include "app/forms/form.h"
#include "routes/suggest.h"
#include "world/edit.h"
#include "world/field-text.h"

static WgColouring *get_colouring(WgPanel *panel)
{
    return wg_session_get_colouring(wg_panel_session(panel));
}

static WgView *question_new(WgColourBy colouring)
{
    WgView *question = wg_record_new(&wg_view_type);
    question->colouring = colouring;
    return question;
}

static void put_question(WgPanel *panel, const WgView *question)
{
    wg_viewpoint_look_inside(wg_panel_viewpoint(panel), NULL);
    wg_colouring_ask(get_colouring(panel), question);
    wg_viewpoint_open_drawer(wg_panel_viewpoint(panel), "questions");
}

/* The selected map, or else where the route begins, or else home. */
static const WgMap *find_origin(WgPanel *panel)
{
    const WgMap *map = wg_document_get_selected_map(wg_panel_document(panel));
    if (map == NULL)
        map =
            wg_world_map(wg_panel_world(panel), wg_routing_get_ends(wg_panel_routing(panel))->from);
    const WgAnalysis *analysis =
        wg_analyzer_get_latest(wg_session_get_analyzer(wg_panel_session(panel)));
    return map == NULL && analysis != NULL ? analysis->home : map;
}

static void ask(WgPanel *panel, GVariant *parameter)
{
    const WgField *field = wg_record_type_find(&wg_view_type, "colouring");
    g_autoptr(WgView) question = question_new(WG_COLOUR_BY_REGION);
    wg_field_set_text(field, question, g_variant_get_string(parameter, NULL), NULL);
    if (question->colouring == WG_COLOUR_BY_DISTANCE) {
        const WgMap *origin = find_origin(panel);
        if (origin == NULL) {
            wg_document_tell(wg_panel_document(panel), _("First select the map to measure from."));
            return;
        }
        wg_text_set(&question->colouring_map, origin->id);
    }
    put_question(panel, question);
    wg_session_reveal(wg_panel_session(panel), WG_REVEAL_ALL);
}

static void turn_question(WgPanel *panel, GVariant *parameter)
{
    g_autoptr(WgView) question = wg_record_copy(wg_colouring_get_question(get_colouring(panel)));
    question->inbound = !question->inbound;
    put_question(panel, question);
}

static void show_route(WgPanel *panel, GVariant *parameter)
{
    WgRouteEnds ends = {0};
    g_variant_get(parameter, "(&s&s)", &ends.from, &ends.to);
    wg_routing_set_ends(wg_panel_routing(panel), &ends);
    wg_session_activate(wg_panel_session(panel), "reveal-route", NULL);
}

static void suggest_for_here(WgPanel *panel, GVariant *parameter)
{
    g_autoptr(WgView) question = question_new(WG_COLOUR_BY_SUGGESTIONS);
    question->teleport_cost = wg_colouring_get_question(get_colouring(panel))->teleport_cost;
    wg_text_set(&question->colouring_map,
                wg_document_get_selected_map(wg_panel_document(panel))->id);
    put_question(panel, question);
}

static gboolean tuned_cb(gpointer panel, WgForm *form, gconstpointer original, gpointer question,
                         GError **error)
{
    put_question(panel, question);
    return TRUE;
}

static void tune_suggestions(WgPanel *panel, GVariant *parameter)
{
    g_autoptr(WgView) question = wg_record_copy(wg_colouring_get_question(get_colouring(panel)));
    WgForm *form = wg_form_new(wg_panel_document(panel), question);
    wg_form_add_field(form, "teleport_cost", NULL);
    wg_form_add_field(form, "colouring_map", _("Every map"));
    wg_form_ask(form, panel, _("Suggest Teleports"), _("Suggest"), tuned_cb);
}

/* NULL while the suggestions are for an earlier world. */
static const WgSuggestion *find_suggestion(WgColouring *colouring, const char *from, const char *to)
{
    const WgMarks *marks = wg_colouring_get_marks(colouring);
    if (!wg_colouring_is_current(colouring) || marks == NULL || marks->suggestions == NULL)
        return NULL;
    for (guint i = 0; i < marks->suggestions->len; i++) {
        const WgSuggestion *suggestion = &g_array_index(marks->suggestions, WgSuggestion, i);
        if (g_str_equal(suggestion->from->id, from) && g_str_equal(suggestion->to->id, to))
            return suggestion;
    }
    return NULL;
}

static void add_suggestion(WgPanel *panel, GVariant *parameter)
{
    WgDocument *document = wg_panel_document(panel);
    const char *from = NULL;
    const char *to = NULL;
    g_variant_get(parameter, "(&s&s)", &from, &to);
    const WgSuggestion *suggestion = find_suggestion(get_colouring(panel), from, to);
    if (suggestion == NULL) {
        wg_document_tell(document, _("The world is still being checked. Try again in a moment."));
        return;
    }
    WgWeight cost = wg_colouring_get_question(get_colouring(panel))->teleport_cost;
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) draft = wg_document_draft(document);
    g_autoptr(WgSelection) added = wg_selection_new();
    for (int is_return = FALSE; is_return <= TRUE; is_return++) {
        gint64 id = wg_edit_add_portal(draft, wg_suggestion_new_portal(suggestion, cost, is_return),
                                       &error);
        if (id == 0) {
            wg_document_tell(document, "%s", error->message);
            return;
        }
        wg_selection_set_portal(added, id, TRUE);
    }
    g_autofree char *description =
        g_strdup_printf(_("Added a teleport between %s and %s"), wg_map_title(suggestion->from),
                        wg_map_title(suggestion->to));
    wg_document_commit(document, draft, description);
    wg_document_select(document, added);
}

static void put_stage(WgPanel *panel, gint64 stage)
{
    g_autoptr(WgView) question = question_new(WG_COLOUR_BY_STAGES);
    question->stage = stage;
    put_question(panel, question);
}

static void show_stage(WgPanel *panel, GVariant *parameter)
{
    put_stage(panel, g_variant_get_uint32(parameter));
}

/* It goes round, by way of the picture of all the stages. */
static void step_stage(WgPanel *panel, GVariant *parameter)
{
    const WgMarks *marks = wg_colouring_get_marks(get_colouring(panel));
    if (marks == NULL || marks->progression == NULL)
        return;
    gint64 n_stages = MAX(marks->progression->stages->len, 1);
    gint64 stage = MIN(wg_colouring_get_question(get_colouring(panel))->stage, n_stages);
    put_stage(panel, (stage + n_stages + g_variant_get_int32(parameter)) % n_stages);
}

static void show_soft_lock(WgPanel *panel, GVariant *parameter)
{
    g_autoptr(WgView) question = question_new(WG_COLOUR_BY_STAGES);
    question->soft_lock = g_variant_get_int64(parameter);
    /* The chosen route would be drawn over the walk. */
    wg_routing_set_ends(wg_panel_routing(panel), &(WgRouteEnds){0});
    put_question(panel, question);
    wg_document_select_record(wg_panel_document(panel),
                              wg_world_portal(wg_panel_world(panel), question->soft_lock));
    wg_session_reveal(wg_panel_session(panel), WG_REVEAL_SELECTION);
}

static void make_goal(WgPanel *panel, GVariant *parameter)
{
    WgDocument *document = wg_panel_document(panel);
    const WgMap *map = wg_document_get_selected_map(document);
    g_autoptr(WgWorld) draft = wg_document_draft(document);
    g_autofree char *description = g_strdup_printf(_("Made %s the goal"), wg_map_title(map));
    wg_text_set(&draft->goal, map->id);
    wg_document_commit(document, draft, description);
}

const WgAction wg_question_actions[] = {
    {"ask", ask, "s", .enabled_by = "document.has-maps"},
    {"turn-question", turn_question},
    {"show-route", show_route, "(ss)"},
    {"suggest-for-here", suggest_for_here, .enabled_by = "document.selects-one-map"},
    {"tune-suggestions", tune_suggestions},
    {"add-suggestion", add_suggestion, "(ss)"},
    {"show-stage", show_stage, "u"},
    {"step-stage", step_stage, "i"},
    {"show-soft-lock", show_soft_lock, "x"},
    {"make-goal", make_goal, .enabled_by = "document.selects-one-map"},
    {NULL},
};
