/* `auto` must equal Dijkstra and Floyd-Warshall on worlds large enough to take each of its paths.
 */
#include "base/limits.h"
#include "routes/block.h"
#include "routes/table.h"
#include "support/random-world.h"
#include "support/scratch.h"

#define N_SEEDS 4

static WgWorld *world_with_maps(int n_maps)
{
    WgWorld *world = wg_world_new();
    for (int i = 0; i < n_maps; i++)
        wg_list_append(&world->maps, wg_map_new(wg_integer_format(i).text, NULL));
    return world;
}

static WgPortal *add_portal(WgWorld *world, int from, int to, WgWeight cost)
{
    WgPortal *portal = wg_portal_new(wg_integer_format(from).text, wg_integer_format(to).text);
    /* Distinct, and in no order. */
    portal->id = (gint64)world->portals->length * 7919 % 1000003 + 1;
    portal->cost = cost;
    wg_list_append(&world->portals, portal);
    return portal;
}

/* Portals lead at most `reach` maps away. Costs are often 0 or tied, and walls block some arcs. */
static WgWorld *tangled_world(guint32 seed, int n_maps, int n_portals, int reach)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    WgWorld *world = world_with_maps(n_maps);
    for (int i = 0; i < n_maps; i++) {
        WgMap *map = world->maps->records[i];
        map->start = random_point(rand);
        map->enabled = g_rand_int_range(rand, 0, 25) > 0;
        map->painted = i % 4 == 0 ? random_grid(rand, 6, 6, 25) : NULL;
    }
    for (int i = 0; i < n_portals; i++) {
        int from = g_rand_int_range(rand, 0, n_maps);
        int to = (from + n_maps + g_rand_int_range(rand, -reach, reach + 1)) % n_maps;
        WgPortal *portal =
            add_portal(world, from, to, g_rand_int_range(rand, 0, 4) * WG_WEIGHT_ONE);
        portal->at = random_point(rand);
        portal->land =
            g_rand_int_range(rand, 0, n_portals) < n_maps ? random_point(rand) : WG_NOWHERE;
    }
    return world;
}

/* The tables that all others are held to. */
typedef struct {
    WgKey *keys; /* [to * n_places + place] */
    WgWeight *weights;
    guint32 *first_hops;
} Expected;

static Expected expect_from_dijkstra(WgGraph *graph)
{
    gsize n_maps = graph->n_maps;
    Expected self = {g_new0(WgKey, n_maps * graph->n_places), g_new0(WgWeight, n_maps * n_maps),
                     g_new0(guint32, n_maps * n_maps)};
    g_autoptr(WgTable) table = wg_table_new(graph, WG_ALGORITHM_DIJKSTRA, NULL);
    for (guint32 to = 0; to < n_maps; to++) {
        const WgKey *column = wg_table_column(table, to);
        memcpy(self.keys + (gsize)to * graph->n_places, column, graph->n_places * sizeof *column);
        for (guint32 from = 0; from < n_maps; from++) {
            guint32 entry = wg_graph_entry(graph, from);
            const WgArc *hop =
                entry != WG_NO_INDEX ? wg_spread_next_hop(graph, column, entry) : NULL;
            self.weights[to * n_maps + from] =
                entry != WG_NO_INDEX ? column[entry].weight : WG_BLOCKED;
            self.first_hops[to * n_maps + from] =
                hop != NULL ? (guint32)(hop - graph->arcs) : WG_NO_INDEX;
        }
    }
    return self;
}

static void expected_clear(Expected *self)
{
    g_free(self->keys);
    g_free(self->weights);
    g_free(self->first_hops);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Expected, expected_clear)

static void assert_column(const WgGraph *graph, const Expected *expected, gsize to,
                          const WgKey *column)
{
    for (guint32 place = 0; place < graph->n_places; place++)
        g_assert_true(wg_key_equal(column[place], expected->keys[to * graph->n_places + place]));
}

static void assert_totals(const WgGraph *graph, const Expected *expected, gsize to, WgTotals totals)
{
    WgTotals wanted = {0, 0, 0, 0};
    for (guint32 from = 0; from < graph->n_maps; from++) {
        WgWeight weight = expected->weights[to * graph->n_maps + from];
        if (weight != WG_BLOCKED)
            wg_totals_add(&wanted, 1, weight, weight);
    }
    g_assert_cmpuint(totals.n_routes, ==, wanted.n_routes);
    g_assert_cmpint(totals.longest, ==, wanted.longest);
    g_assert_cmpuint((totals.high << WG_TOTALS_LOW_BITS) + totals.low, ==,
                     (wanted.high << WG_TOTALS_LOW_BITS) + wanted.low);
}

/* Asks out of order, so that blocks are left and returned to. */
static void check_columns(WgGraph *graph, const Expected *expected, WgAlgorithm algorithm)
{
    g_autoptr(WgTable) table = wg_table_new(graph, algorithm, NULL);
    for (guint32 i = 0; i < graph->n_maps; i++) {
        guint32 to = i / 8 % 2 == 0 ? i : graph->n_maps - 1 - i;
        assert_column(graph, expected, to, wg_table_column(table, to));
        assert_column(graph, expected, i, wg_table_column(table, i));
        assert_totals(graph, expected, to, wg_table_read_totals(table, to));
    }
}

static void check_fill(WgGraph *graph, const Expected *expected)
{
    gsize n_pairs = (gsize)graph->n_maps * graph->n_maps;
    g_autofree WgWeight *weights = g_new0(WgWeight, n_pairs);
    g_autofree guint32 *first_hops = g_new0(guint32, n_pairs);
    g_assert_true(wg_table_fill(graph, 3, weights, first_hops, NULL));
    g_assert_true(memcmp(weights, expected->weights, n_pairs * sizeof *weights) == 0);
    g_assert_true(memcmp(first_hops, expected->first_hops, n_pairs * sizeof *first_hops) == 0);
}

typedef enum {
    ALL_ELIMINATED = 1 << 0,
    CORE_CROSSED = 1 << 1,
    CORE_GIVEN_UP = 1 << 2,
    KEYS_TOO_WIDE = 1 << 3,
} Path;

/* Tables use the best kernels, so these are the plain ones. Returns the paths that were taken. */
static Path check_plain_blocks(const WgGraph *graph, const Expected *expected)
{
    g_autoptr(WgHierarchy) hierarchy = wg_hierarchy_new(graph);
    if (hierarchy == NULL)
        return KEYS_TOO_WIDE;
    g_autoptr(WgBlock) block = wg_block_new(hierarchy, &wg_plain_kernels);
    g_autofree WgKey *column = g_new0(WgKey, graph->n_places + 1);
    g_autofree guint32 *first_hops = g_new0(guint32, graph->n_maps + 1);
    for (guint32 to = 0; to < graph->n_maps; to++) {
        if (to % WG_N_LANES == 0 && !wg_block_solve(block, to))
            return CORE_GIVEN_UP;
        wg_block_read_keys(block, to % WG_N_LANES, column);
        assert_column(graph, expected, to, column);
        assert_totals(graph, expected, to, wg_block_read_totals(block, to % WG_N_LANES));
        wg_block_read_first_hops(block, to % WG_N_LANES, first_hops);
        for (guint32 from = 0; from < graph->n_maps; from++)
            g_assert_cmpuint(first_hops[from], ==, expected->first_hops[to * graph->n_maps + from]);
    }
    return hierarchy->n_eliminated == graph->n_places ? ALL_ELIMINATED : CORE_CROSSED;
}

static Path check_graph(WgGraph *graph)
{
    g_auto(Expected) expected = expect_from_dijkstra(graph);
    check_columns(graph, &expected, WG_ALGORITHM_FLOYD_WARSHALL);
    check_columns(graph, &expected, WG_ALGORITHM_AUTO);
    check_fill(graph, &expected);
    return check_plain_blocks(graph, &expected);
}

static WgGraph *weighed_graph(const WgWorld *world, WgModel model)
{
    g_autoptr(WgWalker) walker = wg_walker_new(NULL, NULL);
    WgGraph *graph =
        wg_model_build_graph(&(WgRouteContext){world, model, NULL, walker}, NULL, NULL);
    g_assert_true(wg_graph_weigh_all(graph, NULL));
    return graph;
}

static void check_world(const WgWorld *world, WgModel first_model, Path path)
{
    for (WgModel model = first_model; model <= WG_MODEL_WALK; model++) {
        g_autoptr(WgGraph) graph = weighed_graph(world, model);
        g_assert_cmpint(check_graph(graph), ==, path);
    }
}

static void test_sparse_worlds(void)
{
    for (guint32 seed = 0; seed < 3 * N_SEEDS; seed++) {
        int n_maps = 90 + (int)seed * 3;
        g_autoptr(WgWorld) world = tangled_world(seed, n_maps, n_maps * (2 + (int)seed % 3), 6);
        check_world(world, WG_MODEL_HOPS, ALL_ELIMINATED);
    }
}

static void test_dense_worlds(void)
{
    for (guint32 seed = 0; seed < N_SEEDS; seed++) {
        g_autoptr(WgWorld) world = tangled_world(seed, 150, 3000 + 2000 * (int)seed, 75);
        check_world(world, WG_MODEL_HOPS, CORE_CROSSED);
    }
}

/* Long portals cost more than the short ones that they pass, so the core's routes are long too. */
static void test_slow_core(void)
{
    enum {
        N_MAPS = 211,
        REACH = 48,
        SHUFFLE = 80
    };
    g_autoptr(WgWorld) world = world_with_maps(N_MAPS);
    for (int from = 0; from < N_MAPS; from++)
        for (int step = 1; step <= REACH; step++)
            add_portal(world, from * SHUFFLE % N_MAPS, (from + step) * SHUFFLE % N_MAPS,
                       (WgWeight)step * step);
    check_world(world, WG_MODEL_COST, CORE_GIVEN_UP);
}

/* Doubles the weights from below the widest that can be packed to beyond it. */
static void test_wide_keys(void)
{
    g_autoptr(WgWorld) world = tangled_world(1, 70, 250, 4);
    for (WgModel model = WG_MODEL_HOPS; model <= WG_MODEL_WALK; model++) {
        g_autoptr(WgGraph) graph = weighed_graph(world, model);
        Path paths = 0;
        for (int shift = 31; !(paths & KEYS_TOO_WIDE); shift = 1) {
            for (guint32 i = 0; i < graph->first_arc[graph->n_places]; i++)
                if (graph->arcs[i].weight != WG_BLOCKED)
                    graph->arcs[i].weight <<= shift;
            paths |= check_graph(graph);
        }
        g_assert_cmpint(paths, ==, ALL_ELIMINATED | KEYS_TOO_WIDE);
    }
}

static void test_longest_chain_of_dearest_portals(void)
{
    enum {
        N_MAPS = 3002
    };
    const WgWeight cost = WG_MAX_COST * WG_WEIGHT_ONE;
    g_autoptr(WgWorld) world = world_with_maps(N_MAPS);
    for (int i = 1; i < N_MAPS; i++)
        add_portal(world, i - 1, i, cost);
    WgTableSummary summary;
    g_assert_true(wg_table_summarize(&(WgRouteContext){world, WG_MODEL_COST}, &summary, NULL));
    g_assert_cmpuint(summary.n_pairs, ==, N_MAPS * (N_MAPS - 1) / 2);
    g_assert_cmpint(summary.longest, ==, (N_MAPS - 1) * cost);
    g_assert_cmpint(summary.mean, ==, (N_MAPS + 1) / 3 * cost);
}

static void test_cancelling(void)
{
    g_autoptr(WgWorld) world = tangled_world(1, 50, 200, 5);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    WgProgress progress = {cancellable};
    WgRouteContext context = {world, WG_MODEL_COST, .progress = &progress};
    g_autoptr(WgGraph) graph = wg_model_build_graph(&context, NULL, NULL);
    g_autofree WgWeight *weights = g_new(WgWeight, (gsize)graph->n_maps * graph->n_maps);
    g_assert_true(wg_table_fill_weights(graph, weights, NULL));

    g_autoptr(GError) error = NULL;
    g_cancellable_cancel(cancellable);
    g_assert_false(wg_table_fill_weights(graph, weights, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static gpointer summarize(gpointer context)
{
    WgTableSummary *summary = g_new0(WgTableSummary, 1);
    g_assert_true(wg_table_summarize(context, summary, NULL));
    return summary;
}

static void test_threads_share_a_walker(void)
{
    g_autoptr(WgWorld) world = tangled_world(2, 200, 900, 6);
    g_autoptr(WgWalker) shared = wg_walker_new(NULL, scratch_path("cache"));
    WgRouteContext context = {world, WG_MODEL_WALK, NULL, shared};
    GThread *threads[4];
    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("summary", summarize, &context);

    g_autoptr(WgWalker) own = wg_walker_new(NULL, NULL);
    g_autofree WgTableSummary *alone =
        summarize(&(WgRouteContext){world, WG_MODEL_WALK, NULL, own});
    g_assert_cmpuint(alone->n_pairs, >, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++) {
        g_autofree WgTableSummary *found = g_thread_join(threads[i]);
        g_assert_cmpmem(found, sizeof *found, alone, sizeof *alone);
    }
}

static void test_too_many_arcs(void)
{
    g_autoptr(WgWorld) world = world_with_maps(1);
    for (int i = 0; i * i <= WG_MAX_ARCS; i++)
        add_portal(world, 0, 0, 0)->land = WG_POINT(i, 0);
    g_autoptr(GError) error = NULL;
    g_assert_null(wg_model_build_graph(&(WgRouteContext){world, WG_MODEL_WALK}, NULL, &error));
    g_assert_error(error, WG_ERROR, WG_ERROR_LIMIT);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/tables/sparse-worlds", test_sparse_worlds);
    add_test("/tables/dense-worlds", test_dense_worlds);
    add_test("/tables/slow-core", test_slow_core);
    add_test("/tables/wide-keys", test_wide_keys);
    add_test("/tables/longest-chain", test_longest_chain_of_dearest_portals);
    add_test("/tables/cancelling", test_cancelling);
    add_test("/tables/threads-share-a-walker", test_threads_share_a_walker);
    add_test("/tables/too-many-arcs", test_too_many_arcs);
    return g_test_run();
}
