/* A portal with an area against the same door as a portal per cell. */
#include "checks/check.h"
#include "export/export.h"
#include "formats/grids/grid-file.h"
#include "routes/table.h"
#include "support/editing.h"
#include "support/random-world.h"
#include "support/reference.h"
#include "support/scratch.h"

/* The portal for each cell has the door's id times this, plus its own number. */
#define STRIDE 1000

static WgArea random_area(GRand *rand, int end)
{
    int numbers[4];
    for (int i = 0; i < 4; i++)
        numbers[i] = i < 2 ? g_rand_int_range(rand, -2, end) : g_rand_int_range(rand, 1, 6);
    return WG_AREA(numbers[0], numbers[1], numbers[2], numbers[3]);
}

static WgWorld *world_with_areas(guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    WgWorld *world = random_world(seed);
    for (guint i = 0; i < world->portals->length; i++) {
        WgPortal *portal = wg_edit_portal(world, ((WgPortal *)world->portals->records[i])->id);
        if (g_rand_boolean(rand))
            wg_portal_set_area(portal, random_area(rand, 7));
        portal->seam = g_rand_int_range(rand, 0, 8) == 0;
    }
    return world;
}

static void add_piece(WgWorld *world, const WgPortal *door, WgPoint cell, int number)
{
    WgPortal *piece = wg_record_copy(door);
    piece->id = door->id * STRIDE + number;
    piece->at = cell;
    piece->area = WG_NO_AREA;
    wg_list_append(&world->portals, piece);
}

static WgWorld *split_into_cells(const WgWorld *world, gboolean keeps_blocked)
{
    WgWorld *plain = wg_record_copy(world);
    wg_field_reset(wg_record_type_find(&wg_world_type, "portals"), plain);
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *door = world->portals->records[i];
        const WgMap *map = wg_world_map(world, door->from);
        const WgGrid *grid = map != NULL && !keeps_blocked ? map->painted : NULL;
        int count = 0;
        for (int y = door->area.y; y < door->area.y + door->area.height && !door->seam; y++)
            for (int x = door->area.x; x < door->area.x + door->area.width; x++)
                if (grid == NULL || wg_grid_is_walkable(grid, x, y))
                    add_piece(plain, door, WG_POINT(x, y), count++);
        if (count == 0)
            add_piece(plain, door, door->at, 0);
    }
    return plain;
}

static GBytes *fill_table(const WgRouteContext *context)
{
    g_autoptr(WgGraph) graph = wg_model_build_graph(context, NULL, NULL);
    gsize count = (gsize)graph->n_maps * graph->n_maps;
    WgWeight *weights = g_new0(WgWeight, count + 1);
    g_assert_true(wg_table_fill_weights(graph, weights, NULL));
    return g_bytes_new_take(weights, count * sizeof *weights);
}

static void assert_same_route(const WgRouteContext *wide, const WgRouteContext *plain,
                              const WgRouteEnds *ends)
{
    g_autoptr(WgRoute) found = wg_route_find(wide, ends, NULL);
    g_autoptr(WgRoute) right = wg_route_find(plain, ends, NULL);
    g_assert_cmpint(found->reachable, ==, right->reachable);
    g_assert_cmpint(found->weight, ==, right->weight);
    g_assert_cmpuint(found->n_steps, ==, right->n_steps);
    for (guint i = 0; i < found->n_steps; i++)
        g_assert_cmpint(found->steps[i].portal->id, ==, right->steps[i].portal->id / STRIDE);
    if (wide->model == WG_MODEL_WALK)
        g_assert_cmpint(wg_route_find_wall(found, wide->walker, NULL), ==, -1);
}

static void test_routes_and_tables_agree(void)
{
    for (guint32 seed = 1; seed < 150; seed++) {
        g_autoptr(WgWorld) world = world_with_areas(seed);
        g_autoptr(WgWorld) cells = split_into_cells(world, FALSE);
        g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        WgModel model = seed % 3 == 0 ? WG_MODEL_START : WG_MODEL_WALK;
        WgRouteContext wide = {world, model, NULL, walker};
        WgRouteContext plain = {cells, model, NULL, walker};
        for (guint i = 0; i < world->maps->length; i++) {
            const WgMap *from = world->maps->records[i];
            const WgMap *to = world->maps->records[(i + seed) % world->maps->length];
            assert_same_route(&wide, &plain, &(WgRouteEnds){from->id, to->id, random_point(rand)});
        }
        g_autoptr(GBytes) found = fill_table(&wide);
        g_autoptr(GBytes) right = fill_table(&plain);
        g_assert_true(g_bytes_equal(found, right));
    }
}

static WgWeight walk_to_any_cell(const WgGrid *grid, int moves, WgPoint from, WgArea area)
{
    guint64 least = (guint64)WG_BLOCKED;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (wg_grid_is_walkable(grid, x, y))
                least = MIN(least, (guint64)reference_walk(grid, moves, from, WG_POINT(x, y)));
    return (WgWeight)least;
}

static void test_floods_agree_in_both_directions(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int round = 0; round < 150; round++) {
        int moves = round % 4 == 0 ? 4 : 8;
        g_autoptr(WgGrid) grid = random_grid(rand, 14, 14, round % 40);
        g_autoptr(WgGround) ground = wg_ground_new(grid, moves, NULL);
        WgArea area = random_area(rand, 13);
        if (!wg_walk_snap_into(grid, wg_area_centre(area), area).known)
            continue;
        WgArea goal = wg_walk_find_goal(grid, wg_area_centre(area), area);
        WgPoint from = wg_walk_snap(grid, WG_POINT(round % 14, round / 11));
        WgArea cell = wg_area_of_cell(from);
        WgWeight there = 0;
        WgWeight back = 0;
        wg_ground_flood(ground, cell, &goal, 1, &there);
        wg_ground_flood(ground, goal, &cell, 1, &back);
        g_assert_cmpint(there, ==, walk_to_any_cell(grid, moves, from, area));
        g_assert_cmpint(back, ==, there);
        WgPoint entry = wg_ground_find_entry(ground, from, goal);
        g_assert_cmpint(wg_area_holds(area, entry), ==, there != WG_BLOCKED);
        if (entry.known)
            g_assert_cmpint(reference_walk(grid, moves, from, entry), ==, there);
    }
}

/* A letter for each door that a finding with this code names. */
static char *spell_culprits(const WgWorld *world, WgCode code, gint64 stride)
{
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    g_autoptr(GPtrArray) findings = wg_check(&(WgRouteContext){world, WG_MODEL_HOPS, NULL, walker},
                                             NULL, &(WgCheckOptions){0}, NULL);
    char *doors = g_strnfill(100, '.');
    for (guint i = 0; i < findings->len; i++) {
        const WgFinding *finding = findings->pdata[i];
        for (guint j = 0; finding->code == code && j < finding->portals->len; j++)
            doors[g_array_index(finding->portals, gint64, j) / stride] = 'x';
    }
    return doors;
}

static void test_checks_agree(void)
{
    static const WgCode codes[] = {WG_CODE_SAME_CELL, WG_CODE_BOUNCE};
    guint n_found[G_N_ELEMENTS(codes)] = {0};
    for (guint32 seed = 1; seed < 200; seed++) {
        g_autoptr(WgWorld) world = world_with_areas(seed);
        world->arrival_triggers = TRUE;
        g_autoptr(WgWorld) cells = split_into_cells(world, TRUE);
        for (gsize i = 0; i < G_N_ELEMENTS(codes); i++) {
            g_autofree char *found = spell_culprits(world, codes[i], 1);
            g_autofree char *right = spell_culprits(cells, codes[i], STRIDE);
            g_assert_cmpstr(found, ==, right);
            n_found[i] += strchr(found, 'x') != NULL;
        }
    }
    g_assert_cmpuint(MIN(n_found[0], n_found[1]), >, 5);
}

/* The middle of the door is far inside a wall, and only its right end can be walked on. */
static WgWorld *world_with_a_half_blocked_door(void)
{
    WgWorld *world = parse_world(
        "{'waygate': 2, 'arrival_triggers': true, 'maps': [{'id': 1, 'start': [14, 1]}, {'id': 2}],"
        "'portals': [{'id': 1, 'from': 1, 'area': [0, 0, 15, 1], 'to': 2},"
        "{'id': 2, 'from': 2, 'at': [0, 0], 'to': 1, 'land': [14, 0]}]}");
    wg_edit_map(world, "1")->painted = parse_grid("#############../##############.");
    return world;
}

static void test_the_open_end_of_a_door_counts(void)
{
    g_autoptr(WgWorld) world = world_with_a_half_blocked_door();
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    WgRouteContext context = {world, WG_MODEL_WALK, NULL, walker};
    g_assert_cmpstr(route_between(&context, "1", "2"), ==, "2: 1");
    g_autoptr(GPtrArray) findings = wg_check(&context, NULL, &(WgCheckOptions){0}, NULL);
    g_assert_cmpuint(findings->len, ==, 2);
    g_assert_cmpint(((WgFinding *)findings->pdata[0])->code, ==, WG_CODE_LANDS_ON_PORTAL);
    g_assert_cmpint(((WgFinding *)findings->pdata[1])->code, ==, WG_CODE_UNPLACED);

    context.model = WG_MODEL_HOPS;
    g_autoptr(GBytes) table =
        wg_export_generate(&context, wg_language_for_path("a.json", NULL), NULL);
    g_autofree char *text = g_strndup(g_bytes_get_data(table, NULL), g_bytes_get_size(table));
    assert_contains(text, "{\"id\": 1, \"x\": 13, \"y\": 0,");
}

static guint count_floods(const WgWorld *world, const char *route)
{
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, scratch_path("cache"));
    g_assert_cmpstr(route_between(&(WgRouteContext){world, WG_MODEL_WALK, NULL, walker}, "1", "2"),
                    ==, route);
    return wg_walker_n_floods(walker);
}

static void test_the_cache_tells_areas_apart(void)
{
    g_autoptr(WgWorld) world = world_with_a_half_blocked_door();
    WgMap *map = wg_edit_map(world, "1");
    wg_grid_unref(map->painted);
    map->painted = parse_grid(".#............./##.............");
    const char *const routes[] = {"none", "none", "13.414: 1", "12.414: 1"};
    for (int round = 0; round < 2; round++) {
        for (int width = 1; width <= 4; width++) {
            wg_portal_set_area(wg_edit_portal(world, 1), WG_AREA(0, 0, width, 1));
            g_assert_cmpuint(count_floods(world, routes[width - 1]) > 0, ==, round == 0);
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/areas/routes-and-tables-agree", test_routes_and_tables_agree);
    add_test("/areas/floods-agree-in-both-directions", test_floods_agree_in_both_directions);
    add_test("/areas/checks-agree", test_checks_agree);
    add_test("/areas/the-open-end-of-a-door-counts", test_the_open_end_of_a_door_counts);
    add_test("/areas/the-cache-tells-areas-apart", test_the_cache_tells_areas_apart);
    return g_test_run();
}
