#include "base/program.h"
#include "cli/command.h"
#include "routes/spread.h"
#include "world/lookup.h"
#include "world/record-json.h"
#include "world/weight-text.h"

static WgSelection *select_candidates(const WgRun *run, GError **error)
{
    if ((run->tag == NULL) == (run->among == NULL) || g_strcmp0(run->among, "") == 0) {
        wg_fail(error, WG_ERROR_INVALID, _("Give either --tag TAG or --among A,B,C"));
        return NULL;
    }
    g_autofree char *text = wg_program_decode_argument(run->tag != NULL ? run->tag : run->among);
    if (run->tag != NULL)
        return wg_select_map_set(run->world, &(WgMapSet){.tag = text});
    g_autoptr(WgSelection) among = wg_selection_new();
    /* One map's id or name may hold a comma. */
    g_auto(GStrv) names = wg_world_look_up(run->world, text, NULL) != NULL
                              ? g_strsplit(text, "\n", 1)
                              : g_regex_split_simple("\\s*[,，]\\s*", text, 0, 0);
    for (guint i = 0; names[i] != NULL; i++) {
        const WgMap *map = wg_run_find_map(run, names[i], error);
        if (map == NULL)
            return NULL;
        wg_selection_set_record(among, map, TRUE);
    }
    return g_steal_pointer(&among);
}

/* `unreachable` may be NULL. */
static void print_json(const WgWorld *world, const char *from, const GArray *ranking,
                       const GPtrArray *unreachable)
{
    g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(json, "from", wg_map_id_to_json(from));
    WgJson *results = wg_json_add(json, "results", wg_json_new(WG_JSON_ARRAY, NULL));
    for (guint i = 0; i < ranking->len; i++) {
        const WgRanked *ranked = &g_array_index(ranking, WgRanked, i);
        WgJson *item = wg_json_add(results, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
        wg_json_add(item, "map", wg_map_id_to_json(ranked->map->id));
        wg_add_weight(item, world, ranked->key.weight);
        wg_json_add(item, "hops", wg_json_new_integer(ranked->key.hops));
    }
    if (unreachable != NULL)
        wg_json_add(json, "unreachable", wg_ids_to_json(unreachable));
    wg_print_json(json);
}

static void print_ranking(const WgWorld *world, const GArray *ranking)
{
    for (guint i = 0; i < ranking->len; i++) {
        const WgRanked *ranked = &g_array_index(ranking, WgRanked, i);
        guint hops = ranked->key.hops;
        g_autofree char *name = wg_world_describe_map(world, ranked->map->id);
        wg_print(wg_world_is_timed(world)
                     ? ngettext("%3u. %s: %s, %u portal\n", "%3u. %s: %s, %u portals\n", hops)
                     : ngettext("%3u. %s: weight %s, %u portal\n",
                                "%3u. %s: weight %s, %u portals\n", hops),
                 i + 1, name, wg_weight_spell(world, ranked->key.weight).text, hops);
    }
}

static gboolean read_origin(const WgRun *run, WgRouteEnds *ends, GError **error)
{
    if (run->inbound && run->at != NULL)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("--at is where routes begin, so it does not go with --inbound"));
    const WgMap *from = wg_run_find_map(run, run->operands[1], error);
    if (from == NULL)
        return FALSE;
    ends->from = from->id;
    return wg_run_read_position(run, "--at", run->at, &ends->at, error);
}

static WgExit run_nearest(WgRun *run, GError **error)
{
    WgRouteEnds ends = {0};
    g_autoptr(WgSelection) among =
        read_origin(run, &ends, error) ? select_candidates(run, error) : NULL;
    if (among == NULL)
        return WG_EXIT_BAD;
    g_autoptr(GArray) ranking = wg_rank_nearest(&run->context, &ends, among, run->inbound, error);
    if (ranking == NULL)
        return WG_EXIT_BAD;
    if (run->json)
        print_json(run->world, ends.from, ranking, NULL);
    else if (ranking->len > 0)
        print_ranking(run->world, ranking);
    else
        wg_print("%s\n", wg_selection_n_maps(among) == 0 ? _("No map has that tag.")
                                                         : _("None of those maps has a route."));
    return ranking->len > 0 ? WG_EXIT_DONE : WG_EXIT_NO;
}

static WgExit run_farthest(WgRun *run, GError **error)
{
    WgRouteEnds ends = {0};
    if (!read_origin(run, &ends, error))
        return WG_EXIT_BAD;
    g_autoptr(GPtrArray) unreachable = g_ptr_array_new();
    g_autoptr(GArray) ranking =
        wg_rank_farthest(&run->context, &ends, run->inbound, unreachable, error);
    if (ranking == NULL)
        return WG_EXIT_BAD;
    if (run->json) {
        print_json(run->world, ends.from, ranking, unreachable);
        return WG_EXIT_DONE;
    }
    print_ranking(run->world, ranking);
    g_autofree char *names = wg_list_maps(unreachable, G_MAXUINT);
    if (unreachable->len > 0)
        wg_print(_("No route: %s\n"), names);
    return WG_EXIT_DONE;
}

const WgCommand wg_command_nearest = {
    "nearest",
    "FILE FROM",
    N_("Rank a set of maps by the route to each"),
    "  waygate-cli nearest world.waygate \"Old Mine\" --tag bank\n"
    "  waygate-cli nearest world.waygate Harbour --among 2002,3003,5001 --inbound",
    WG_ROUTING_OPTIONS "at tag among inbound ",
    run_nearest,
};

const WgCommand wg_command_farthest = {
    .name = "farthest",
    .operands = "FILE FROM",
    .summary = N_("Rank all maps by the route to each, the worst served first"),
    .examples = "  waygate-cli farthest world.waygate Harbour\n"
                "  waygate-cli farthest world.waygate Harbour --inbound --on-foot",
    .options = WG_ROUTING_OPTIONS "at inbound ",
    .run = run_farthest,
};
