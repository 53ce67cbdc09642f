/* Walking distances on a real game's grids. */
#include "benchmarks/heap-flood.h"
#include "benchmarks/measure.h"
#include "formats/grids/grid-file.h"
#include "routes/model.h"
#include "support/scratch.h"

/* Both sides start with the grids in memory. */
static WgWorld *load_with_grids(const char *path)
{
    WgWorld *world = load_world(path);
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    for (guint i = 0; i < world->maps->length; i++) {
        WgMap *map = wg_record_copy(world->maps->records[i]);
        map->painted = wg_walker_dup_grid(walker, world, map, NULL);
        wg_list_replace(&world->maps, i, map);
    }
    return world;
}

/* Map by map, as wg_graph_weigh_all() does, but on this thread alone. */
static void weigh_afresh(gpointer world)
{
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    g_autoptr(WgGraph) graph =
        wg_model_build_graph(&(WgRouteContext){world, WG_MODEL_WALK, NULL, walker}, NULL, NULL);
    for (guint32 map = 0; map < graph->n_maps; map++) {
        guint32 first = graph->first_place[map];
        g_assert_true(graph->weigh(graph, first, graph->first_place[map + 1] - first, NULL));
    }
}

typedef struct {
    const WgWorld *world;
    const WgGraph *weighed;
} Landings;

static void flood_from(const Landings *self, HeapFlood *flood, const WgGrid *grid, guint32 place)
{
    const WgGraph *graph = self->weighed;
    WgPoint from = wg_walk_snap(grid, wg_model_standing_point(graph, place));
    if (!from.known || graph->first_arc[place] == graph->first_arc[place + 1])
        return;
    heap_flood_run(flood, from);
    for (guint32 i = graph->first_arc[place]; i < graph->first_arc[place + 1]; i++) {
        const WgPortal *portal = self->world->portals->records[graph->arcs[i].portal];
        WgPoint door = wg_walk_snap(grid, portal->at);
        WgWeight walk = door.known ? heap_flood_distance(flood, door) : WG_BLOCKED;
        if (portal->at.known)
            g_assert_cmpint(graph->arcs[i].weight, ==,
                            walk == WG_BLOCKED ? walk : walk + portal->cost);
    }
}

static void flood_every_landing(gpointer data)
{
    const Landings *self = data;
    const WgGraph *graph = self->weighed;
    for (guint32 map = 0; map < graph->n_maps; map++) {
        const WgGrid *grid = ((const WgMap *)self->world->maps->records[map])->painted;
        if (grid == NULL)
            continue;
        g_autoptr(HeapFlood) flood = heap_flood_new(grid);
        for (guint32 place = graph->first_place[map]; place < graph->first_place[map + 1]; place++)
            flood_from(self, flood, grid, place);
    }
}

static void bench_uncached(void)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    g_autoptr(WgWorld) world = load_with_grids(path);
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    g_autoptr(WgGraph) graph =
        wg_model_build_graph(&(WgRouteContext){world, WG_MODEL_WALK, NULL, walker}, NULL, NULL);
    g_assert_true(wg_graph_weigh_all(graph, NULL));
    Runner runners[] = {{weigh_afresh, world}, {flood_every_landing, &(Landings){world, graph}}};
    measure_in_turns(runners, G_N_ELEMENTS(runners));
    report_speedup("walking distances, ragnarok, no cache, one thread", runners[0].best,
                   "heap floods", runners[1].best, 4);
}

int main(int argc, char **argv)
{
    benchmark_init(&argc, &argv);
    add_test("/walks/uncached", bench_uncached);
    return g_test_run();
}
