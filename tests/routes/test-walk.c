/* Walking inside one map. */
#include "routes/walk.h"
#include "support/editing.h"
#include "support/random-world.h"
#include "support/reference.h"
#include "support/scratch.h"

#define N_TARGETS 6

static WgPoint random_walkable(GRand *rand, const WgGrid *grid)
{
    for (;;) {
        int x = g_rand_int_range(rand, 0, wg_grid_size(grid).x);
        int y = g_rand_int_range(rand, 0, wg_grid_size(grid).y);
        if (wg_grid_is_walkable(grid, x, y))
            return WG_POINT(x, y);
    }
}

/* Fails on a step that is not allowed. */
static WgWeight measure_path(const WgGrid *grid, int moves, const GArray *path)
{
    WgWeight length = 0;
    for (guint i = 1; i < path->len; i++) {
        WgPoint a = g_array_index(path, WgPoint, i - 1);
        WgPoint b = g_array_index(path, WgPoint, i);
        gboolean diagonal = a.x != b.x && a.y != b.y;
        g_assert_cmpint(MAX(ABS(a.x - b.x), ABS(a.y - b.y)), ==, 1);
        g_assert_true(!diagonal || moves == 8);
        g_assert_true(wg_grid_is_walkable(grid, b.x, b.y) && wg_grid_is_walkable(grid, a.x, b.y) &&
                      wg_grid_is_walkable(grid, b.x, a.y));
        length += diagonal ? 1414 : 1000;
    }
    return length;
}

static void check_path(WgGround *ground, const WgGrid *grid, int moves, WgPoint from, WgPoint to,
                       WgWeight right)
{
    WgWeight length = 0;
    g_autoptr(GArray) path = wg_ground_find_path(ground, from, to, &length);
    g_assert_cmpint(length, ==, right);
    g_assert_true((path == NULL) == (right == WG_BLOCKED));
    if (path == NULL)
        return;
    g_assert_true(wg_point_equal(g_array_index(path, WgPoint, 0), from));
    g_assert_true(wg_point_equal(g_array_index(path, WgPoint, path->len - 1), to));
    g_assert_cmpint(measure_path(grid, moves, path), ==, right);

    WgArea goal = wg_area_of_cell(to);
    wg_ground_flood(ground, wg_area_of_cell(from), &goal, 1, &length);
    g_autoptr(GArray) flooded = wg_ground_trace_flood(ground, from, to);
    g_assert_true(wg_point_equal(g_array_index(flooded, WgPoint, 0), from));
    g_assert_cmpint(measure_path(grid, moves, flooded), ==, right);
}

static void test_searches_agree_with_a_plain_flood(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int round = 0; round < 200; round++) {
        int moves = round % 3 == 0 ? 4 : 8;
        int width = round % 10 == 0 ? 70 : g_rand_int_range(rand, 4, 25);
        g_autoptr(WgGrid) grid = random_grid(rand, width, 14, round % 45);
        g_autoptr(WgGround) ground = wg_ground_new(grid, moves, NULL);
        WgPoint from = random_walkable(rand, grid);
        WgPoint targets[N_TARGETS] = {from, from};
        for (int i = 2; i < N_TARGETS; i++)
            targets[i] = random_walkable(rand, grid);

        WgWeight flooded[N_TARGETS];
        WgArea cells[N_TARGETS];
        for (int i = 0; i < N_TARGETS; i++)
            cells[i] = wg_area_of_cell(targets[i]);
        wg_ground_flood(ground, wg_area_of_cell(from), cells, N_TARGETS, flooded);
        g_autofree guint8 *areas = wg_ground_label_areas(ground, &from, 1);
        for (int i = 0; i < N_TARGETS; i++) {
            WgWeight right = reference_walk(grid, moves, from, targets[i]);
            g_assert_cmpint(flooded[i], ==, right);
            g_assert_cmpint(areas[targets[i].y * width + targets[i].x], ==,
                            right == WG_BLOCKED ? 1 : 2);
            check_path(ground, grid, moves, from, targets[i], right);
        }
    }
}

static void test_corners_are_not_cut(void)
{
    static const struct {
        const char *rows;
        WgWeight length;
    } cases[] = {{"../..", 1414}, {".#/..", 2000}, {".#/#.", WG_BLOCKED}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(WgGrid) grid = parse_grid(cases[i].rows);
        g_autoptr(WgGround) ground = wg_ground_new(grid, 8, NULL);
        check_path(ground, grid, 8, WG_POINT(0, 0), WG_POINT(1, 1), cases[i].length);
    }
}

static void test_open_ground(void)
{
    g_assert_cmpint(wg_walk_open(WG_POINT(-1, 2), WG_POINT(4, 0), 8), ==, 5828);
    g_assert_cmpint(wg_walk_open(WG_POINT(-1, 2), WG_POINT(4, 0), 4), ==, 7000);
    g_assert_cmpint(wg_walk_open(WG_NOWHERE, WG_POINT(4, 0), 8), ==, 0);
}

static void test_snapping(void)
{
    const struct {
        const char *rows;
        WgPoint point;
        WgPoint snapped;
    } cases[] = {
        {".../.#./...", WG_POINT(1, 1), WG_POINT(1, 0)},
        {".#./.#./...", WG_POINT(1, 1), WG_POINT(0, 1)},
        {".##/###/#.#", WG_POINT(1, 1), WG_POINT(1, 2)},
        {".", WG_POINT(-5, 5), WG_POINT(0, 0)},
        {".", WG_POINT(6, 0), WG_NOWHERE},
        {".", WG_POINT(G_MAXINT32, G_MININT32), WG_NOWHERE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(WgGrid) grid = parse_grid(cases[i].rows);
        g_assert_true(wg_point_equal(wg_walk_snap(grid, cases[i].point), cases[i].snapped));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/walk/searches-agree-with-a-plain-flood", test_searches_agree_with_a_plain_flood);
    add_test("/walk/corners-are-not-cut", test_corners_are_not_cut);
    add_test("/walk/open-ground", test_open_ground);
    add_test("/walk/snapping", test_snapping);
    return g_test_run();
}
