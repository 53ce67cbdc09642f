/* Walks on grids whose cells have closed sides, against relaxing every step until none helps. */
#include "routes/walk.h"
#include "support/scratch.h"

#define SIDE 7
#define N_CELLS (SIDE * SIDE)

static gboolean can_step(const guint8 *closed, int x, int y, int dx, int dy)
{
    if (x + dx < 0 || x + dx >= SIDE || y + dy < 0 || y + dy >= SIDE)
        return FALSE;
    if (dx != 0 && dy != 0)
        return can_step(closed, x, y, dx, 0) && can_step(closed, x + dx, y, 0, dy) &&
               can_step(closed, x, y, 0, dy) && can_step(closed, x, y + dy, dx, 0);
    int first = MIN(y, y + dy) * SIDE + MIN(x, x + dx);
    if (dx != 0)
        return !(closed[first] & WG_CLOSED_RIGHT) && !(closed[first + 1] & WG_CLOSED_LEFT);
    return !(closed[first] & WG_CLOSED_BELOW) && !(closed[first + SIDE] & WG_CLOSED_ABOVE);
}

static gboolean relax(const guint8 *closed, int moves, WgWeight *distances)
{
    gboolean has_helped = FALSE;
    for (int i = 0; i < N_CELLS * 9; i++) {
        int cell = i / 9;
        int dx = i % 3 - 1;
        int dy = i % 9 / 3 - 1;
        gboolean is_diagonal = dx != 0 && dy != 0;
        if (distances[cell] == WG_BLOCKED || (dx == 0 && dy == 0) || (is_diagonal && moves == 4) ||
            !can_step(closed, cell % SIDE, cell / SIDE, dx, dy))
            continue;
        WgWeight *known = &distances[cell + dy * SIDE + dx];
        WgWeight walk = distances[cell] + (is_diagonal ? WG_DIAGONAL_STEP : WG_STRAIGHT_STEP);
        if (*known == WG_BLOCKED || walk < *known) {
            *known = walk;
            has_helped = TRUE;
        }
    }
    return has_helped;
}

static void check_grid(const guint8 *closed, int moves)
{
    const WgPoint start = WG_POINT(SIDE / 2, SIDE / 2);
    WgWeight expected[N_CELLS];
    for (int i = 0; i < N_CELLS; i++)
        expected[i] = i == N_CELLS / 2 ? 0 : WG_BLOCKED;
    while (relax(closed, moves, expected))
        continue;
    g_autoptr(WgGrid) grid = wg_grid_new_with_sides(SIDE, SIDE, closed);
    g_autoptr(WgGround) ground = wg_ground_new(grid, moves, NULL);
    g_autofree guint8 *labels = wg_ground_label_areas(ground, &start, 1);
    for (int i = 0; i < N_CELLS; i++) {
        WgArea cell = WG_AREA(i % SIDE, i / SIDE, 1, 1);
        WgWeight flooded = 0;
        WgWeight searched = 0;
        if (closed[i] == WG_ALL_SIDES)
            continue;
        wg_ground_flood(ground, wg_area_of_cell(start), &cell, 1, &flooded);
        g_autoptr(GArray) path =
            wg_ground_find_path(ground, start, WG_POINT(cell.x, cell.y), &searched);
        g_assert_cmpint(flooded, ==, expected[i]);
        g_assert_cmpint(searched, ==, expected[i]);
        g_assert_cmpint(path != NULL, ==, expected[i] != WG_BLOCKED);
        g_assert_cmpint(labels[i] == 2, ==, expected[i] != WG_BLOCKED);
    }
}

static void test_against_relaxing(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(4);
    for (int round = 0; round < 200; round++) {
        guint8 closed[N_CELLS];
        for (int i = 0; i < N_CELLS; i++) {
            guint8 sides = (guint8)g_rand_int_range(dice, 1, WG_ALL_SIDES + 1);
            closed[i] = i != N_CELLS / 2 && g_rand_int_range(dice, 0, 4) == 0 ? sides : 0;
        }
        check_grid(closed, round % 2 == 0 ? 4 : 8);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/closed-sides/against-relaxing", test_against_relaxing);
    return g_test_run();
}
