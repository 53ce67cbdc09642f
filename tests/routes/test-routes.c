/* Routes in worlds that are small enough to work out by hand, and at the limits. */
#include "base/limits.h"
#include "routes/table.h"
#include "support/editing.h"
#include "support/scratch.h"

/* Maps 1 to n, each with a portal to the next. */
static WgWorld *chain(int n_maps, WgWeight cost)
{
    WgWorld *world = wg_world_new();
    for (int i = 1; i <= n_maps; i++)
        wg_edit_add_map(world, wg_map_new(wg_integer_format(i).text, NULL), NULL);
    for (int i = 1; i < n_maps; i++) {
        WgPortal *portal = wg_portal_new(wg_integer_format(i).text, wg_integer_format(i + 1).text);
        portal->cost = cost;
        wg_edit_add_portal(world, portal, NULL);
    }
    return world;
}

static void test_long_chain_to_a_map_without_exits(void)
{
    g_autoptr(WgWorld) world = chain(120, WG_WEIGHT_ONE);
    WgRouteContext context = {world, WG_MODEL_HOPS};
    g_autoptr(WgRoute) route = wg_route_find(&context, &(WgRouteEnds){"1", "120"}, NULL);
    g_assert_cmpuint(route->n_steps, ==, 119);
    g_assert_cmpint(route->weight, ==, 119000);
    g_assert_cmpstr(route_between(&context, "120", "1"), ==, "none");
    g_assert_cmpstr(route_between(&context, "120", "120"), ==, "0:");

    g_autoptr(WgGraph) graph = wg_model_build_graph(&context, NULL, NULL);
    for (WgAlgorithm way = WG_ALGORITHM_AUTO; way <= WG_ALGORITHM_FLOYD_WARSHALL; way++) {
        g_autoptr(WgTable) table = wg_table_new(graph, way, NULL);
        g_assert_true(wg_key_equal(wg_table_column(table, 119)[0], (WgKey){119000, 119}));
    }
}

static void test_ties_differ_at_a_later_step(void)
{
    g_autoptr(WgWorld) world = parse_world(
        "{'waygate': 1, 'maps': [{'id': 1}, {'id': 2}, {'id': 3}, {'id': 4}, {'id': 5}],"
        "'portals': [{'id': 5, 'from': 1, 'to': 2}, {'id': 9, 'from': 2, 'to': 3},"
        "{'id': 8, 'from': 2, 'to': 4}, {'id': 1, 'from': 3, 'to': 5},"
        "{'id': 7, 'from': 4, 'to': 5}, {'id': 2, 'from': 1, 'to': 1, 'cost': 0}]}");
    g_assert_cmpstr(route_between(&(WgRouteContext){world, WG_MODEL_COST}, "1", "5"), ==,
                    "3: 5 8 7");
}

static void test_the_first_of_a_repeated_id_counts(void)
{
    g_autoptr(WgWorld) world = parse_world(
        "{'waygate': 1, 'maps': [{'id': 1}, {'id': 2}, {'id': '2', 'enabled': false}], 'portals':"
        "[{'id': 1, 'from': 1, 'to': 2, 'cost': 4}, {'id': 1, 'from': 1, 'to': 2}]}");
    g_assert_cmpstr(route_between(&(WgRouteContext){world, WG_MODEL_COST}, "1", "2"), ==, "4: 1");
}

static void test_greatest_costs_and_walks(void)
{
    const WgWeight cost = WG_MAX_COST * WG_WEIGHT_ONE;
    g_autoptr(WgWorld) world = chain(WG_MAX_MAPS, cost);
    for (gint64 id = 1; id < WG_MAX_MAPS; id++) {
        WgPortal *portal = wg_edit_portal(world, id);
        portal->at = WG_POINT(G_MAXINT32, G_MAXINT32);
        portal->land = WG_POINT(G_MININT32, G_MININT32);
    }
    g_autoptr(WgWalker) walker = wg_walker_new(NULL, NULL);
    WgRouteContext context = {world, WG_MODEL_WALK, NULL, walker};
    g_autoptr(WgRoute) route = wg_route_find(&context, &(WgRouteEnds){"1", "50000"}, NULL);
    g_assert_cmpint(route->weight, ==, 49999 * cost + (gint64)G_MAXUINT32 * 1414 * 49998);
    g_assert_cmpstr(wg_world_find_home(world)->id, ==, "1");

    g_autoptr(GError) error = NULL;
    g_autoptr(WgGraph) graph = wg_model_build_graph(&context, NULL, NULL);
    g_assert_null(wg_table_new(graph, WG_ALGORITHM_FLOYD_WARSHALL, &error));
    assert_failed(error, "limit of 5000");
    g_assert_false(wg_edit_add_map(world, wg_map_new("more", NULL), &error));
    assert_failed(error, "limit of 50000");
}

/* The weights of this chain add up to more than 64 bits hold. */
static void test_mean_of_a_huge_sum(void)
{
    const WgWeight cost = WG_MAX_COST * WG_WEIGHT_ONE;
    g_autoptr(WgWorld) world = chain(599, cost);
    WgTableSummary summary;
    g_assert_true(wg_table_summarize(&(WgRouteContext){world, WG_MODEL_COST}, &summary, NULL));
    g_assert_cmpuint(summary.n_pairs, ==, 599 * 598 / 2);
    g_assert_cmpint(summary.longest, ==, 598 * cost);
    g_assert_cmpint(summary.mean, ==, 200 * cost);
}

static void test_too_many_arcs(void)
{
    g_autoptr(WgWorld) world = chain(1, 0);
    for (int i = 0; i < 4500; i++) {
        WgPortal *portal = wg_portal_new("1", "1");
        portal->land = WG_POINT(i, 0);
        wg_edit_add_portal(world, portal, NULL);
    }
    g_autoptr(GError) error = NULL;
    g_assert_null(wg_model_build_graph(&(WgRouteContext){world, WG_MODEL_WALK}, NULL, &error));
    assert_failed(error, "limit of 20000000");
}

static void test_wall_in_the_keep(void)
{
    g_autoptr(WgWorld) world = parse_world(
        "{'waygate': 1, 'maps': [{'id': 'town'}, {'id': 'keep'}, {'id': 'vault'}, {'id': 'road'}],"
        "'portals': [{'id': 1, 'from': 'town', 'to': 'keep', 'land': [0, 0]},"
        "{'id': 2, 'from': 'keep', 'at': [6, 0], 'to': 'vault'},"
        "{'id': 3, 'from': 'town', 'to': 'road', 'land': [0, 0]},"
        "{'id': 4, 'from': 'road', 'at': [50, 0], 'to': 'keep', 'land': [6, 1]}]}");
    wg_edit_map(world, "keep")->painted = parse_grid("...#.../...#...");
    g_autoptr(WgWalker) walker = wg_walker_new(NULL, NULL);
    WgRouteEnds ends = {"town", "vault"};

    g_autoptr(WgRoute) by_hops =
        wg_route_find(&(WgRouteContext){world, WG_MODEL_HOPS}, &ends, NULL);
    g_assert_cmpstr(spell_route(by_hops), ==, "2: 1 2");
    g_assert_cmpint(wg_route_find_wall(by_hops, walker, NULL), ==, 1);

    WgRouteContext on_foot = {world, WG_MODEL_WALK, NULL, walker};
    g_autoptr(WgRoute) walked = wg_route_find(&on_foot, &ends, NULL);
    g_assert_cmpstr(spell_route(walked), ==, "54: 3 4 2");
    g_assert_cmpint(walked->steps[1].walk, ==, 50000);
    g_assert_cmpint(wg_route_find_wall(walked, walker, NULL), ==, -1);

    g_autoptr(WgWorld) draft = wg_record_copy(world);
    WgPortal *stairs = wg_portal_new("keep", "keep");
    stairs->at = WG_POINT(2, 0);
    stairs->land = WG_POINT(4, 0);
    wg_edit_add_portal(draft, stairs, NULL);
    on_foot.world = draft;
    g_assert_cmpstr(route_between(&on_foot, "town", "vault"), ==, "7: 1 5 2");

    delete_portal(draft, 5);
    delete_portal(draft, 4);
    g_autoptr(WgRoute) blocked = wg_route_find(&on_foot, &ends, NULL);
    assert_contains(blocked->why, "behind a wall");
}

static void test_why_there_is_no_route(void)
{
    g_autoptr(WgWorld) world = parse_world(
        "{'waygate': 1, 'profiles': [{'name': 'new'}], 'maps': [{'id': 1}, {'id': 2}, {'id': 3},"
        "{'id': 4, 'enabled': false}], 'portals': [{'id': 1, 'from': 1, 'to': 2, 'level': 1}]}");
    static const char *const cases[][3] = {{"1", "2", "portal 1, 1 → 2, needs level 1"},
                                           {"2", "1", "No open portal leaves 2."},
                                           {"1", "3", "No open portal leaves 1."},
                                           {"1", "4", "4 is disabled"},
                                           {"4", "4", "4 is disabled"}};
    WgRouteContext context = {world, WG_MODEL_COST, world->profiles->records[0]};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(WgRoute) route =
            wg_route_find(&context, &(WgRouteEnds){cases[i][0], cases[i][1]}, NULL);
        assert_contains(route->why, cases[i][2]);
    }
}

static void assert_why(const WgRouteContext *context, WgRouteEnds ends, const char *why,
                       const char *map, gint64 portal)
{
    g_autoptr(WgRoute) route = wg_route_find(context, &ends, NULL);
    assert_contains(route->why, why);
    g_assert_true(map == NULL || wg_selection_has_map(route->culprits, map));
    g_assert_true(portal == 0 || wg_selection_has_portal(route->culprits, portal));
    g_assert_cmpuint(wg_selection_n_maps(route->culprits), ==, map != NULL);
    g_assert_cmpuint(wg_selection_n_portals(route->culprits), ==, portal != 0);
}

static void test_why_names_the_fewest_locks(void)
{
    g_autoptr(WgWorld) world = parse_world(
        "{'waygate': 1, 'profiles': [{'name': 'new'}], 'maps': [{'id': 1}, {'id': 2}, {'id': 3},"
        "{'id': 4, 'enabled': false}, {'id': 5}, {'id': 6}], 'portals': ["
        "{'id': 1, 'from': 1, 'to': 3, 'level': 9, 'enabled': false}, {'id': 2, 'from': 1, 'to': "
        "2},"
        "{'id': 3, 'from': 2, 'to': 3, 'needs': ['rope'], 'cost': 99}, {'id': 4, 'from': 1, 'to': "
        "4},"
        "{'id': 5, 'from': 4, 'to': 5}, {'id': 6, 'from': 2, 'to': 6, 'enabled': false}]}");
    WgRouteContext context = {world, WG_MODEL_COST, world->profiles->records[0]};
    assert_why(&context, (WgRouteEnds){"1", "3"}, "but portal 3, 2 → 3, needs rope.", NULL, 3);
    assert_why(&context, (WgRouteEnds){"1", "5"}, "but 4 is disabled.", "4", 0);
    assert_why(&context, (WgRouteEnds){"1", "6"}, "but portal 6, 2 → 6, is disabled.", NULL, 6);
}

static void test_why_names_the_gap(void)
{
    g_autoptr(WgWorld) world = chain(3, WG_WEIGHT_ONE);
    for (int i = 4; i <= 5; i++)
        wg_edit_add_map(world, wg_map_new(wg_integer_format(i).text, NULL), NULL);
    wg_edit_add_portal(world, wg_portal_new("4", "5"), NULL);
    WgRouteContext context = {world, WG_MODEL_COST};
    assert_why(&context, (WgRouteEnds){"1", "4"}, "No open portal leads into 4.", "4", 0);
    assert_why(&context, (WgRouteEnds){"1", "5"}, "From 1, the world ends at 2, 3.", "1", 0);
    assert_why(&context, (WgRouteEnds){"2", "1"}, "A return portal for 1 → 2 would join", NULL, 1);
}

static void test_why_names_the_wall(void)
{
    g_autoptr(WgWorld) world =
        parse_world("{'waygate': 1, 'maps': [{'id': 1, 'start': [0, 0]}, {'id': 2}, {'id': 3}],"
                    "'portals': [{'id': 7, 'from': 1, 'at': [2, 0], 'to': 2}]}");
    wg_edit_map(world, "1")->painted = parse_grid(".#.");
    g_autoptr(WgWalker) walker = wg_walker_new(NULL, NULL);
    WgRouteContext context = {world, WG_MODEL_WALK, NULL, walker};
    assert_why(&context, (WgRouteEnds){"1", "1", .to_at = WG_POINT(2, 0)}, "cell 2, 0", "1", 0);
    assert_why(&context, (WgRouteEnds){"1", "2", WG_POINT(40, 0)}, "first cell, 40, 0", NULL, 0);
    for (context.model = WG_MODEL_START; context.model <= WG_MODEL_WALK; context.model++) {
        assert_why(&context, (WgRouteEnds){"1", "2"}, "1 → 2 at 2, 0, is behind a wall", NULL, 7);
        assert_why(&context, (WgRouteEnds){"1", "3"}, "that leaves 1 is behind a wall", "1", 0);
    }
}

static void test_home(void)
{
    g_autoptr(WgWorld) world = chain(5, WG_WEIGHT_ONE);
    wg_edit_add_portal(world, wg_portal_new("5", "4"), NULL);
    g_assert_cmpstr(wg_world_find_home(world)->id, ==, "4");
    wg_edit_add_portal(world, wg_portal_new("3", "2"), NULL);
    g_assert_cmpstr(wg_world_find_home(world)->id, ==, "2");
    set_field(world, world, "home", "5");
    g_assert_cmpstr(wg_world_find_home(world)->id, ==, "5");

    g_autoptr(WgWorld) empty = wg_world_new();
    g_assert_null(wg_world_find_home(empty));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/routes/long-chain-to-a-map-without-exits", test_long_chain_to_a_map_without_exits);
    add_test("/routes/ties-differ-at-a-later-step", test_ties_differ_at_a_later_step);
    add_test("/routes/the-first-of-a-repeated-id-counts", test_the_first_of_a_repeated_id_counts);
    add_test("/routes/greatest-costs-and-walks", test_greatest_costs_and_walks);
    add_test("/routes/mean-of-a-huge-sum", test_mean_of_a_huge_sum);
    add_test("/routes/too-many-arcs", test_too_many_arcs);
    add_test("/routes/wall-in-the-keep", test_wall_in_the_keep);
    add_test("/routes/why-there-is-no-route", test_why_there_is_no_route);
    add_test("/routes/why-names-the-fewest-locks", test_why_names_the_fewest_locks);
    add_test("/routes/why-names-the-gap", test_why_names_the_gap);
    add_test("/routes/why-names-the-wall", test_why_names_the_wall);
    add_test("/routes/home", test_home);
    return g_test_run();
}
