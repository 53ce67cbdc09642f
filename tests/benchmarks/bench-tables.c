/* Whole tables, single routes and files. */
#include "benchmarks/generate.h"
#include "benchmarks/measure.h"
#include "benchmarks/rivals.h"
#include "formats/format.h"
#include "routes/route.h"
#include "routes/table.h"
#include "support/scratch.h"

#ifdef __linux__
#include <sched.h>
#endif

#define SEED 1

typedef struct {
    WgTravel travel;
    WgGraph *graph;
    guint n_threads;
    WgWeight *weights;
    guint32 *first_hops;
} Filling;

static Filling filling_new(const WgWorld *world, WgModel model)
{
    gsize n_pairs = (gsize)world->maps->length * world->maps->length;
    Filling self = {{world, model}, NULL, 1, g_new(WgWeight, n_pairs), g_new(guint32, n_pairs)};
    self.graph = wg_model_build_graph(&self.travel, NULL, NULL);
    return self;
}

static void filling_clear(Filling *self)
{
    wg_graph_free(self->graph);
    g_free(self->weights);
    g_free(self->first_hops);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Filling, filling_clear)

static void fill_table(gpointer data)
{
    Filling *self = data;
    g_assert_true(
        wg_table_fill(self->graph, self->n_threads, self->weights, self->first_hops, NULL));
}

static void fill_by_dijkstra(gpointer data)
{
    Filling *self = data;
    g_autoptr(WgTable) table = wg_table_new(self->graph, WG_ALGORITHM_DIJKSTRA, NULL);
    for (guint32 to = 0; to < self->graph->n_maps; to++)
        wg_table_read_weights(table, to, self->weights + (gsize)to * self->graph->n_maps);
}

static void fill_after_edit(gpointer data)
{
    Filling *self = data;
    g_autoptr(WgGraph) graph = wg_model_build_graph(&self->travel, NULL, NULL);
    g_assert_true(wg_table_fill_weights(graph, self->weights, NULL));
}

/* Returns igraph's time. */
static double compare_with_igraph(const char *what, const WgWorld *world, WgModel model)
{
    gboolean weighted = model != WG_MODEL_HOPS;
    g_auto(Filling) filling = filling_new(world, model);
    double ours = measure(fill_table, &filling);
    double theirs = measure_igraph(filling.graph, weighted, filling.weights);
    report_speedup(what, ours, weighted ? "igraph Dijkstra" : "igraph BFS", theirs,
                   weighted ? 15 : 3);
    return theirs;
}

static void bench_ragnarok(void)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    g_autoptr(WgWorld) world = load_world(path);
    compare_with_igraph("table, ragnarok, hops", world, WG_MODEL_HOPS);
    compare_with_igraph("table, ragnarok, its own costs", world, WG_MODEL_COST);
    g_autoptr(WgWorld) varied = wg_record_copy(world);
    randomize_costs(varied, SEED);
    compare_with_igraph("table, ragnarok, random costs", varied, WG_MODEL_COST);

    g_auto(Filling) filling = filling_new(world, WG_MODEL_COST);
    report_budget("weights after an edit, ragnarok, cost", measure(fill_after_edit, &filling), 8);
}

static void keep_to_one_core(gpointer data)
{
#ifdef __linux__
    cpu_set_t cores;
    CPU_ZERO(&cores);
    CPU_SET(sched_getcpu(), &cores);
    sched_setaffinity(0, sizeof cores, &cores);
#endif
}

static void run_process(gpointer argv)
{
    int status = 0;
    g_assert_true(g_spawn_sync(NULL, argv, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, keep_to_one_core, NULL,
                               NULL, NULL, &status, NULL));
    g_assert_true(g_spawn_check_wait_status(status, NULL));
}

static void save(gpointer world)
{
    g_assert_true(
        wg_world_save(world, scratch_path("world.waygate"), &wg_format_waygate, NULL, NULL));
}

static void load(gpointer data)
{
    wg_record_unref(load_world(scratch_path("world.waygate")));
}

static double measure_info(WgModel model)
{
    const char *argv[] = {built_path("waygate-cli"),     "info",
                          scratch_path("world.waygate"), "--model",
                          wg_model_name(model),          NULL};
    return measure(run_process, argv);
}

static void bench_generated(void)
{
    g_autoptr(WgWorld) world = generate_world(3000, SEED);
    g_test_message("3,000 maps have %u portals", world->portals->length);
    double by_hops = compare_with_igraph("table, 3,000 maps, hops", world, WG_MODEL_HOPS);
    double by_cost = compare_with_igraph("table, 3,000 maps, cost", world, WG_MODEL_COST);
    save(world);
    report_speedup("waygate-cli info, 3,000 maps, hops", measure_info(WG_MODEL_HOPS), "igraph BFS",
                   by_hops, 2);
    report_speedup("waygate-cli info, 3,000 maps, cost", measure_info(WG_MODEL_COST),
                   "igraph Dijkstra", by_cost, 10);
}

static void bench_threads(void)
{
    g_autoptr(WgWorld) world = generate_world(3000, SEED);
    g_auto(Filling) filling = filling_new(world, WG_MODEL_COST);
    double alone = measure(fill_table, &filling);
    filling.n_threads = 2;
    report_speedup("table, 3,000 maps, two threads", measure(fill_table, &filling), "one thread",
                   alone, 1.6);
}

static void compare_with_dijkstra(const char *what, const WgWorld *world, WgModel model)
{
    g_auto(Filling) filling = filling_new(world, model);
    g_clear_pointer(&filling.first_hops, g_free);
    report_speedup(what, measure(fill_table, &filling), "plain Dijkstra",
                   measure(fill_by_dijkstra, &filling), 1);
}

static void bench_dense(void)
{
    g_autoptr(WgWorld) dense = generate_dense_world(600, 300, SEED);
    compare_with_dijkstra("weights, 600 maps of 300 random exits, hops", dense, WG_MODEL_HOPS);
    compare_with_dijkstra("weights, 600 maps of 300 random exits, cost", dense, WG_MODEL_COST);
    g_autoptr(WgWorld) tangled = generate_dense_world(1500, 10, SEED);
    compare_with_dijkstra("weights, 1,500 maps of 10 random exits, cost", tangled, WG_MODEL_COST);
}

static void find_route(gpointer data)
{
    WgTravel travel = {data, WG_MODEL_COST};
    g_autoptr(WgRoute) route = wg_route_find(&travel, &(WgJourney){"1", "5000"}, NULL);
    g_assert_true(route->reachable);
}

static void bench_route(void)
{
    g_autoptr(WgWorld) world = generate_world(5000, SEED);
    report_budget("one route, corner to corner of 5,000 maps", measure(find_route, world), 2);
}

static void bench_files(void)
{
    g_autoptr(WgWorld) small = generate_world(1000, SEED);
    g_autoptr(WgWorld) large = generate_world(10000, SEED);
    double saving = measure(save, small);
    double loading = measure(load, NULL);
    report_growth("saving 1,000 and 10,000 maps", saving, measure(save, large));
    report_growth("loading 1,000 and 10,000 maps", loading, measure(load, NULL));
}

int main(int argc, char **argv)
{
    benchmark_init(&argc, &argv);
    add_test("/tables/ragnarok", bench_ragnarok);
    add_test("/tables/generated", bench_generated);
    add_test("/tables/threads", bench_threads);
    add_test("/tables/dense", bench_dense);
    add_test("/tables/route", bench_route);
    add_test("/tables/files", bench_files);
    return g_test_run();
}
