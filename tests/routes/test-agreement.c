/* Every way to find a route must give the plain reference's, ties included. */
#include "routes/table.h"
#include "support/editing.h"
#include "support/random-world.h"
#include "support/reference.h"
#include "support/scratch.h"

#define N_WORLDS 300

static const char *id_at(const WgWorld *world, guint index)
{
    return ((const WgMap *)world->maps->records[index])->id;
}

static void assert_same(const WgRouteContext *context, const WgRouteEnds *ends,
                        ReferenceRoute found)
{
    ReferenceRoute right = reference_route(context->world, context->model, context->profile, ends);
    if (found.reachable != right.reachable || found.weight != right.weight ||
        found.n_steps != right.n_steps ||
        memcmp(found.portals, right.portals, sizeof right.portals) != 0)
        g_error("%s to %s under %s weighs %s in %u steps; the reference has %s in %u, in %s",
                ends->from, ends->to, wg_model_name(context->model),
                wg_weight_format(found.weight).text, found.n_steps,
                wg_weight_format(right.weight).text, right.n_steps, spell_record(context->world));
}

static void check_gates(const WgRouteContext *context, const WgRouteEnds *ends,
                        const WgRoute *route)
{
    g_assert_true((route->gates_avoided == NULL) == (context->profile == NULL));
    if (context->profile == NULL)
        return;
    ReferenceRoute open = reference_route(context->world, context->model, NULL, ends);
    guint n_gates = 0;
    for (guint i = 0; i < open.n_steps; i++) {
        const WgPortal *portal = wg_world_portal(context->world, open.portals[i]);
        if (wg_profile_passes(context->profile, portal))
            continue;
        g_assert_cmpuint(n_gates, <, route->gates_avoided->len);
        g_assert_true(route->gates_avoided->pdata[n_gates++] == portal);
        g_assert_cmpint(route->open_weight, ==, open.weight);
    }
    g_assert_cmpuint(route->gates_avoided->len, ==, n_gates);
}

static void check_search(const WgRouteContext *context, const WgRouteEnds *ends)
{
    WgWeight back = 0;
    g_autoptr(WgRoute) route = wg_route_find_with_return(context, ends, &back, NULL);
    g_autoptr(WgRoute) reversed =
        wg_route_find(context, &(WgRouteEnds){ends->to, ends->from, ends->to_at, ends->at}, NULL);
    g_assert_cmpint(back, ==, reversed->reachable ? reversed->weight : WG_BLOCKED);
    ReferenceRoute found = {route->reachable, route->weight, route->n_steps};
    WgWeight sum = route->last_walk;
    for (guint i = 0; i < route->n_steps; i++) {
        found.portals[i] = route->steps[i].portal->id;
        sum += route->steps[i].weight;
    }
    assert_same(context, ends, found);
    check_gates(context, ends, route);
    g_assert_cmpint(sum, ==, route->weight);
    g_assert_true(route->reachable == (route->why == NULL));
}

static ReferenceRoute follow_next_hops(const WgWorld *world, const WgGraph *graph,
                                       const WgKey *column, guint32 place)
{
    if (place == WG_NO_INDEX || !wg_key_exists(column[place]))
        return (ReferenceRoute){0};
    ReferenceRoute route = {.reachable = TRUE};
    for (const WgArc *hop = wg_spread_next_hop(graph, column, place); hop != NULL;
         hop = wg_spread_next_hop(graph, column, hop->to)) {
        g_assert_cmpuint(route.n_steps, <, graph->n_places);
        route.portals[route.n_steps++] = ((WgPortal *)world->portals->records[hop->portal])->id;
        route.weight += hop->weight;
    }
    g_assert_true(wg_key_equal(column[place], (WgKey){route.weight, route.n_steps}));
    return route;
}

static void check_table(const WgRouteContext *context, WgAlgorithm algorithm)
{
    const WgWorld *world = context->world;
    g_autoptr(WgGraph) graph = wg_model_build_graph(context, NULL, NULL);
    g_autoptr(WgTable) table = wg_table_new(graph, algorithm, NULL);
    for (guint to = 0; to < world->maps->length; to++) {
        const WgKey *column = wg_table_column(table, to);
        for (guint from = 0; from < world->maps->length; from++)
            assert_same(context, &(WgRouteEnds){id_at(world, from), id_at(world, to)},
                        follow_next_hops(world, graph, column, wg_graph_entry(graph, from)));
    }
}

static void check_auto(const WgRouteContext *context, GRand *rand)
{
    check_table(context, WG_ALGORITHM_AUTO);
}

static void check_dijkstra(const WgRouteContext *context, GRand *rand)
{
    check_table(context, WG_ALGORITHM_DIJKSTRA);
}

static void check_floyd_warshall(const WgRouteContext *context, GRand *rand)
{
    check_table(context, WG_ALGORITHM_FLOYD_WARSHALL);
}

static void check_searches(const WgRouteContext *context, GRand *rand)
{
    const WgWorld *world = context->world;
    for (guint from = 0; from < world->maps->length; from++) {
        for (guint to = 0; to < world->maps->length; to++) {
            WgRouteEnds ends = {id_at(world, from), id_at(world, to)};
            check_search(context, &ends);
            ends.at = random_point(rand);
            ends.to_at = random_point(rand);
            check_search(context, &ends);
        }
    }
}

static void check_summary(const WgRouteContext *context, GRand *rand)
{
    const WgWorld *world = context->world;
    gint64 n_pairs = 0;
    WgWeight longest = 0;
    WgWeight sum = 0;
    for (guint from = 0; from < world->maps->length; from++) {
        for (guint to = 0; to < world->maps->length; to++) {
            WgRouteEnds ends = {id_at(world, from), id_at(world, to)};
            ReferenceRoute route = reference_route(world, context->model, context->profile, &ends);
            n_pairs += route.reachable && from != to;
            longest = MAX(longest, route.weight);
            sum += route.weight;
        }
    }
    WgTableSummary summary;
    g_assert_true(wg_table_summarize(context, &summary, NULL));
    g_assert_cmpint(summary.n_pairs, ==, n_pairs);
    g_assert_cmpint(summary.longest, ==, longest);
    g_assert_cmpint(summary.mean, ==, n_pairs > 0 ? (2 * sum + n_pairs) / (2 * n_pairs) : 0);
}

static void for_each_context(void (*check)(const WgRouteContext *context, GRand *rand))
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(WgWalker) walker = wg_walker_new(NULL, NULL);
    for (guint32 seed = 0; seed < N_WORLDS; seed++) {
        g_autoptr(WgWorld) world = random_world(seed);
        const WgProfile *profile = seed % 4 < 2 ? NULL : world->profiles->records[seed % 2];
        for (WgModel model = WG_MODEL_HOPS; model <= WG_MODEL_WALK; model++)
            check(&(WgRouteContext){world, model, profile, walker}, rand);
    }
}

static void test_single_search(void)
{
    for_each_context(check_searches);
}

static void test_auto(void)
{
    for_each_context(check_auto);
}

static void test_dijkstra(void)
{
    for_each_context(check_dijkstra);
}

static void test_floyd_warshall(void)
{
    for_each_context(check_floyd_warshall);
}

static void test_summary(void)
{
    for_each_context(check_summary);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/agreement/single-search", test_single_search);
    add_test("/agreement/auto", test_auto);
    add_test("/agreement/dijkstra", test_dijkstra);
    add_test("/agreement/floyd-warshall", test_floyd_warshall);
    add_test("/agreement/summary", test_summary);
    return g_test_run();
}
