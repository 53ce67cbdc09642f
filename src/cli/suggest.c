#include "routes/suggest.h"
#include "base/program.h"
#include "cli/command.h"
#include "world/field-text.h"
#include "world/record-json.h"
#include "world/weight-text.h"

#define MOST_SUGGESTIONS 1000000

static void print_json(const WgWorld *world, const GArray *suggestions)
{
    g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
    WgJson *list = wg_json_add(json, "suggestions", wg_json_new(WG_JSON_ARRAY, NULL));
    for (guint i = 0; i < suggestions->len; i++) {
        const WgSuggestion *suggestion = &g_array_index(suggestions, WgSuggestion, i);
        WgJson *item = wg_json_add(list, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
        wg_json_add(item, "from", wg_map_id_to_json(suggestion->from->id));
        wg_json_add(item, "at", wg_point_to_json(suggestion->at));
        wg_json_add(item, "to", wg_map_id_to_json(suggestion->to->id));
        wg_json_add(item, "land", wg_point_to_json(suggestion->land));
        wg_json_add(item, "saving", wg_json_new_weight(suggestion->saving));
        wg_json_add(item, "pairs", wg_json_new_integer((gint64)suggestion->n_pairs));
    }
    wg_print_json(json);
}

static void print_text(const WgWorld *world, const GArray *suggestions)
{
    if (suggestions->len == 0)
        wg_print("%s\n", _("No new teleport would shorten a route."));
    for (guint i = 0; i < suggestions->len; i++) {
        const WgSuggestion *suggestion = &g_array_index(suggestions, WgSuggestion, i);
        g_autofree char *text = wg_suggestion_describe(suggestion, world, wg_weight_spell);
        wg_print("%3u. %s\n", i + 1, text);
    }
}

static gboolean read_cost(const char *argument, WgWeight *cost, GError **error)
{
    g_autoptr(WgPortal) portal = wg_portal_new("", "");
    g_autofree char *text = argument != NULL ? wg_program_decode_argument(argument) : NULL;
    if (text != NULL &&
        !wg_field_set_text(wg_record_type_find(&wg_portal_type, "cost"), portal, text, error)) {
        g_prefix_error(error, "--cost %s: ", text);
        return FALSE;
    }
    *cost = portal->cost;
    return TRUE;
}

static WgExit run_suggest(WgRun *run, GError **error)
{
    const WgQuestionOptions *asked = &run->question;
    WgSuggestOptions options = {.most = 10};
    if (!read_cost(asked->cost, &options.cost, error) ||
        !wg_read_count("--top", asked->top, MOST_SUGGESTIONS, &options.most, error))
        return WG_EXIT_BAD;
    if (asked->origin != NULL) {
        const WgMap *origin = wg_run_find_map(run, asked->origin, error);
        if (origin == NULL)
            return WG_EXIT_BAD;
        options.origin = origin->id;
    }
    g_autoptr(GArray) suggestions = wg_suggest(&run->context, &options, error);
    if (suggestions == NULL)
        return WG_EXIT_BAD;
    (run->json ? print_json : print_text)(run->world, suggestions);
    return WG_EXIT_DONE;
}

const WgCommand wg_command_suggest = {
    .name = "suggest",
    .operands = "FILE",
    .summary = N_("Rank new two-way teleports by how much they would shorten routes"),
    .examples = "  waygate-cli suggest world.waygate\n"
                "  waygate-cli suggest world.waygate --for Harbour --cost 20 --top 3",
    .options = WG_ROUTING_OPTIONS "for cost top ",
    .run = run_suggest,
};
