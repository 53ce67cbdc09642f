/* Real games' worlds against figures from a separate implementation, and published path lengths. */
#include "formats/grids/grid-file.h"
#include "formats/table.h"
#include "routes/table.h"
#include "routes/walk.h"
#include "support/editing.h"
#include "support/scratch.h"

static void assert_summary(const WgRouteContext *context, guint n_pairs, WgWeight longest,
                           WgWeight mean)
{
    WgTableSummary summary;
    g_assert_true(wg_table_summarize(context, &summary, NULL));
    g_assert_cmpuint(summary.n_pairs, ==, n_pairs);
    g_assert_cmpint(summary.longest, ==, longest);
    g_assert_cmpint(summary.mean, ==, mean);
}

static void assert_algorithms_agree(const WgRouteContext *context)
{
    g_autoptr(WgGraph) graph = wg_model_build_graph(context, NULL, NULL);
    g_autoptr(WgTable) dijkstra = wg_table_new(graph, WG_ALGORITHM_DIJKSTRA, NULL);
    g_autoptr(WgTable) floyd = wg_table_new(graph, WG_ALGORITHM_FLOYD_WARSHALL, NULL);
    g_autoptr(WgTable) fast = wg_table_new(graph, WG_ALGORITHM_AUTO, NULL);
    for (guint32 map = 0; map < graph->n_maps; map++) {
        const WgKey *first = wg_table_column(dijkstra, map);
        const WgKey *second = wg_table_column(floyd, map);
        const WgKey *third = wg_table_column(fast, map);
        for (guint32 place = 0; place < graph->n_places; place++) {
            g_assert_true(wg_key_equal(first[place], second[place]));
            g_assert_true(wg_key_equal(first[place], third[place]));
        }
    }
}

static void test_mapconfig(void)
{
    const char *path = real_world_path("mapconfig/MapConfig.json");
    if (path == NULL)
        return;
    g_autoptr(WgWorld) world = load_world(path);
    WgRouteContext context = {world, WG_MODEL_HOPS};
    g_assert_cmpuint(world->maps->length, ==, 277);
    g_assert_cmpuint(world->portals->length, ==, 1301);
    assert_summary(&context, 27523, 22000, 7175);
    g_assert_cmpstr(route_between(&context, "1001", "1186"), ==,
                    "7: 55 167 175 180 1049 1051 1053");
    assert_algorithms_agree(&context);
}

static void test_ragnarok_by_hops(void)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(WgWorld) world = load_with_warnings(path, NULL, warnings, NULL);
    g_assert_cmpuint(world->maps->length, ==, 486);
    g_assert_cmpuint(world->portals->length, ==, 2964);
    g_assert_cmpuint(warnings->len, ==, 3);
    assert_contains(warnings->pdata[0], "portals.txt:323: ");
    assert_contains(warnings->pdata[1], "portals.txt:324: ");
    assert_contains(warnings->pdata[2], "26 maps have no grid");

    WgRouteContext context = {world, WG_MODEL_HOPS};
    assert_summary(&context, 172804, 22000, 6993);
    g_assert_cmpstr(route_between(&context, "prontera", "yuno_fild03"), ==, "3: 52 1860 1884");
    g_assert_cmpstr(route_between(&context, "prontera", "gon_dun03"), !=, "none");
}

static void test_ragnarok_on_foot(void)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    g_autoptr(WgWorld) world = load_world(path);
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    WgRouteContext context = {world, WG_MODEL_WALK, NULL, walker};
    assert_summary(&context, 160560, 7953354, 1324924);
    g_assert_cmpstr(route_between(&context, "prontera", "yuno_fild03"), ==,
                    "465.024: 52 60 69 1860 1885");
    g_assert_cmpstr(route_between(&context, "prontera", "gon_dun03"), ==, "none");

    WgRouteEnds ends = {"prontera", "yuno_fild03", WG_POINT(156, 191)};
    g_autoptr(WgRoute) route = wg_route_find(&context, &ends, NULL);
    g_assert_cmpstr(spell_route(route), ==, "586.992: 52 60 69 1860 1885");
}

static WgPoint read_point(char *const *fields)
{
    return WG_POINT(g_ascii_strtoll(fields[0], NULL, 10), g_ascii_strtoll(fields[1], NULL, 10));
}

/* The published lengths take the root of 2 for a diagonal, which is 0.015% more than 1.414. */
static void test_moving_ai_lengths(void)
{
    const char *path = real_world_path("movingai/arena.map.scen");
    if (path == NULL)
        return;
    g_autoptr(WgGrid) grid = wg_grid_load(real_world_path("movingai/arena.map"), NULL);
    g_autoptr(WgGround) ground = wg_ground_new(grid, 8, NULL);
    g_autofree char *text = read_text(path);
    g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines + 1), ==, 160);

    double worst = 0;
    for (char **line = lines + 1; *line != NULL; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);
        WgPoint from = read_point(fields + 4);
        WgPoint to = read_point(fields + 6);
        WgWeight flooded = 0;
        WgWeight searched = 0;
        wg_ground_flood(ground, wg_area_of_cell(from), &WG_AREA(to.x, to.y, 1, 1), 1, &flooded);
        g_array_unref(wg_ground_find_path(ground, from, to, &searched));
        g_assert_cmpint(searched, ==, flooded);
        double ratio = (double)flooded / 1000 / g_ascii_strtod(fields[8], NULL);
        worst = MAX(worst, ABS(ratio - 1));
    }
    g_test_message("the worst error is %.4f%%", 100 * worst);
    g_assert_cmpfloat(worst, <, 0.0002);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/real-worlds/mapconfig", test_mapconfig);
    add_test("/real-worlds/ragnarok-by-hops", test_ragnarok_by_hops);
    add_test("/real-worlds/ragnarok-on-foot", test_ragnarok_on_foot);
    add_test("/real-worlds/moving-ai-lengths", test_moving_ai_lengths);
    return g_test_run();
}
