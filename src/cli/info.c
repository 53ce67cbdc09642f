#include "cli/command.h"
#include "routes/table.h"
#include "world/weight-text.h"

static void print_json(const WgWorld *world, const WgTableSummary *summary)
{
    g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(json, "maps", wg_json_new_integer(world->maps->length));
    wg_json_add(json, "portals", wg_json_new_integer(world->portals->length));
    wg_json_add(json, "reachable_pairs", wg_json_new_integer((gint64)summary->n_pairs));
    wg_json_add(json, "longest_weight", wg_json_new_weight(summary->longest));
    wg_json_add(json, "mean_weight", wg_json_new_weight(summary->mean));
    wg_print_json(json);
}

static void print_text(const WgWorld *world, const WgTableSummary *summary)
{
    const WgMap *home = wg_world_find_home(world);
    gint64 n_maps = world->maps->length;
    wg_print(_("Maps: %u\nPortals: %u\n"), world->maps->length, world->portals->length);
    if (home != NULL) {
        g_autofree char *name = wg_world_describe_map(world, home->id);
        wg_print(_("Home: %s\n"), name);
    }
    wg_print(_("Model: %s\nReachable pairs: %s of %s\nLongest weight: %s\nMean weight: %s\n"),
             wg_model_name(world->model), wg_integer_format((gint64)summary->n_pairs).text,
             wg_integer_format(n_maps * (n_maps - 1)).text,
             wg_weight_spell(world, summary->longest).text,
             wg_weight_spell(world, summary->mean).text);
}

static WgExit run_info(WgRun *run, GError **error)
{
    WgTableSummary summary;
    if (!wg_table_summarize(&run->context, &summary, error))
        return WG_EXIT_BAD;
    (run->json ? print_json : print_text)(run->world, &summary);
    return WG_EXIT_DONE;
}

const WgCommand wg_command_info = {
    "info",
    "FILE",
    N_("Count maps, portals and the pairs that have a route"),
    "  waygate-cli info MapConfig.json\n"
    "  waygate-cli info world.waygate --model walk --json",
    WG_ROUTING_OPTIONS,
    run_info,
};
