/* Whole tables. */
#include "benchmarks/generate.h"
#include "benchmarks/igraph-rival.h"
#include "benchmarks/measure.h"
#include "formats/table.h"
#include "routes/table.h"
#include "support/scratch.h"

#ifdef __linux__
#include <sched.h>
#endif

#define SEED 1

typedef struct {
    WgRouteContext context;
    WgGraph *graph;
    guint n_threads;
    WgWeight *weights;
    guint32 *first_hops;
} Filling;

static Filling filling_new(const WgWorld *world, WgModel model)
{
    gsize n_pairs = (gsize)world->maps->length * world->maps->length;
    Filling self = {{world, model}, NULL, 1, g_new(WgWeight, n_pairs), g_new(guint32, n_pairs)};
    self.graph = wg_model_build_graph(&self.context, NULL, NULL);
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

/* With the `path` that the world is saved at, `waygate-cli info` runs too. */
static void compare_with_igraph(const char *what, const WgWorld *world, WgModel model,
                                const char *path)
{
    gboolean weighted = model != WG_MODEL_HOPS;
    g_auto(Filling) filling = filling_new(world, model);
    g_autoptr(IgraphRival) igraph = igraph_rival_new(filling.graph, weighted);
    const char *info[] = {built_path("waygate-cli"), "info", path, "--model",
                          wg_model_name(model),      NULL};
    Runner runners[] = {{igraph_rival_run, igraph}, {fill_table, &filling}, {run_process, info}};
    measure_in_turns(runners, path != NULL ? 3 : 2);
    igraph_rival_assert_equal(igraph, filling.weights);

    const char *rival = weighted ? "igraph Dijkstra" : "igraph BFS";
    g_autofree char *table = g_strconcat("table, ", what, NULL);
    g_autofree char *process = g_strconcat("waygate-cli info, ", what, NULL);
    report_speedup(table, runners[1].best, rival, runners[0].best, weighted ? 15 : 3);
    if (path != NULL)
        report_speedup(process, runners[2].best, rival, runners[0].best, weighted ? 10 : 2);
}

static void bench_ragnarok(void)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    g_autoptr(WgWorld) world = load_world(path);
    g_autoptr(WgWorld) varied = wg_record_copy(world);
    randomize_costs(varied, SEED);
    compare_with_igraph("ragnarok, its own costs", world, WG_MODEL_COST, NULL);
    compare_with_igraph("ragnarok, random costs", varied, WG_MODEL_COST, NULL);
    compare_with_igraph("ragnarok, hops", world, WG_MODEL_HOPS, NULL);
}

static void bench_generated(void)
{
    g_autoptr(WgWorld) world = generate_world(3000, SEED);
    const char *path = scratch_path("world.waygate");
    g_test_message("3,000 maps have %u portals", world->portals->length);
    g_assert_true(wg_world_save(world, path, &wg_format_waygate, NULL, NULL));
    compare_with_igraph("3,000 maps, cost", world, WG_MODEL_COST, path);
    compare_with_igraph("3,000 maps, hops", world, WG_MODEL_HOPS, path);
}

static void bench_threads(void)
{
    if (!clock_is_wall()) {
        g_test_skip("threads save only wall time");
        return;
    }
    g_autoptr(WgWorld) world = generate_world(3000, SEED);
    g_auto(Filling) alone = filling_new(world, WG_MODEL_COST);
    Filling shared = alone;
    shared.n_threads = 2;
    Runner runners[] = {{fill_table, &shared}, {fill_table, &alone}};
    measure_in_turns(runners, G_N_ELEMENTS(runners));
    report_speedup("table, 3,000 maps, two threads", runners[0].best, "one thread", runners[1].best,
                   1.6);
}

static void compare_with_dijkstra(const char *what, const WgWorld *world, WgModel model)
{
    g_auto(Filling) filling = filling_new(world, model);
    g_clear_pointer(&filling.first_hops, g_free);
    Runner runners[] = {{fill_table, &filling}, {fill_by_dijkstra, &filling}};
    measure_in_turns(runners, G_N_ELEMENTS(runners));
    report_speedup(what, runners[0].best, "plain Dijkstra", runners[1].best, 1);
}

static void bench_dense(void)
{
    g_autoptr(WgWorld) dense = generate_dense_world(600, 300, SEED);
    compare_with_dijkstra("weights, 600 maps of 300 random exits, hops", dense, WG_MODEL_HOPS);
    compare_with_dijkstra("weights, 600 maps of 300 random exits, cost", dense, WG_MODEL_COST);
    g_autoptr(WgWorld) tangled = generate_dense_world(1500, 10, SEED);
    compare_with_dijkstra("weights, 1,500 maps of 10 random exits, cost", tangled, WG_MODEL_COST);
}

int main(int argc, char **argv)
{
    benchmark_init(&argc, &argv);
    add_test("/tables/ragnarok", bench_ragnarok);
    add_test("/tables/generated", bench_generated);
    add_test("/tables/threads", bench_threads);
    add_test("/tables/dense", bench_dense);
    return g_test_run();
}
