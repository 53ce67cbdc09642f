#include "routes/table.h"
#include "cli/command.h"
#include "formats/core/cells.h"
#include "world/record-json.h"

#include <stdio.h>

static char *spell_for_json(const char *id)
{
    g_autoptr(WgJson) json = wg_map_id_to_json(id);
    return wg_json_to_text(json);
}
#include "world/weight-text.h"

typedef struct {
    const WgWorld *world;
    const WgGraph *graph;
    GPtrArray *ids; /* spelled for the output */
    gboolean json;
    guint64 n_rows;
} Printer;

static void print_json_weight(const WgWorld *world, WgWeight weight)
{
    printf("\"weight\": %s", wg_weight_format(weight).text);
    if (wg_world_is_timed(world))
        printf(", \"seconds\": %s", wg_weight_format(wg_weight_to_seconds(world, weight)).text);
}

static void print_column(Printer *self, WgTable *table, guint32 to)
{
    const WgGraph *graph = self->graph;
    g_autofree guint32 *first_hops = g_new(guint32, graph->n_maps);
    wg_table_read_first_hops(table, to, first_hops);
    const WgKey *column = wg_table_column(table, to);
    char **ids = (char **)self->ids->pdata;
    for (guint32 from = 0; from < graph->n_maps; from++) {
        if (first_hops[from] == WG_NO_INDEX)
            continue;
        guint32 entry = wg_graph_entry(graph, from);
        const WgArc *hop = &graph->arcs[first_hops[from]];
        const WgPortal *portal = self->world->portals->records[hop->portal];
        const char *next = ids[graph->map_of[hop->to]];
        WgKey key = column[entry];
        if (!self->json) {
            printf("%s,%s,%s,%u,%" G_GINT64_FORMAT ",%s\n", ids[from], ids[to],
                   wg_weight_format(key.weight).text, key.hops, portal->id, next);
            continue;
        }
        printf("%s\n{\"from\": %s, \"to\": %s, ", self->n_rows++ > 0 ? "," : "", ids[from],
               ids[to]);
        print_json_weight(self->world, key.weight);
        printf(", \"hops\": %u, \"portal\": %" G_GINT64_FORMAT ", \"next_map\": %s}", key.hops,
               portal->id, next);
    }
}

static gboolean read_algorithm(const char *name, WgAlgorithm *algorithm, GError **error)
{
    static const char *const names[] = {[WG_ALGORITHM_AUTO] = "auto",
                                        [WG_ALGORITHM_DIJKSTRA] = "dijkstra",
                                        [WG_ALGORITHM_FLOYD_WARSHALL] = "floyd-warshall"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        if (name == NULL || g_ascii_strcasecmp(name, names[i]) == 0) {
            *algorithm = (WgAlgorithm)i;
            return TRUE;
        }
    }
    return wg_fail(error, WG_ERROR_INVALID,
                   _("--algorithm must be auto, dijkstra or floyd-warshall"));
}

static WgExit run_table(WgRun *run, GError **error)
{
    WgAlgorithm algorithm = WG_ALGORITHM_AUTO;
    if (!read_algorithm(run->algorithm, &algorithm, error))
        return WG_EXIT_BAD;
    g_autoptr(WgGraph) graph = wg_model_build_graph(&run->context, NULL, error);
    g_autoptr(WgTable) table = graph != NULL ? wg_table_new(graph, algorithm, error) : NULL;
    if (table == NULL)
        return WG_EXIT_BAD;

    g_autoptr(GPtrArray) ids = wg_strings_new();
    for (guint i = 0; i < graph->n_maps; i++) {
        const WgMap *map = run->world->maps->records[i];
        g_ptr_array_add(ids,
                        run->json ? spell_for_json(map->id) : wg_cell_spell_for_file(map->id, ','));
    }
    Printer printer = {run->world, graph, ids, run->json, 0};
    fputs(run->json ? "{\"routes\": [" : "from,to,weight,hops,portal,next_map\n", stdout);
    for (guint32 to = 0; to < graph->n_maps && !ferror(stdout); to++)
        print_column(&printer, table, to);
    fputs(run->json ? "\n]}\n" : "", stdout);
    return WG_EXIT_DONE;
}

const WgCommand wg_command_table = {
    "table",
    "FILE",
    N_("Print the next portal for every pair of maps, as CSV"),
    "  waygate-cli table world.waygate > routes.csv\n"
    "  waygate-cli table MapConfig.json --model hops --algorithm floyd-warshall",
    WG_ROUTING_OPTIONS "algorithm ",
    run_table,
};
