/* What is measured when, and what is remembered. */
#include "base/file.h"
#include "formats/grids/grid-file.h"
#include "routes/table.h"
#include "support/editing.h"
#include "support/scratch.h"

#define HEADER "type octile\nheight 2\nwidth 5\nmap\n"
#define ROUTE "14: 1 2"

/* Maps 1, 2 and 3 in a ring, each with a grid of its own and one walk to measure. */
static WgWorld *ring(void)
{
    scratch_write("1.map", HEADER "..@..\n.....\n");
    scratch_write("2.map", HEADER ".@@@.\n.....\n");
    scratch_write("3.map", HEADER ".....\n.....\n");
    WgWorld *world = parse_world(
        "{'waygate': 1, 'maps': [{'id': 1, 'grid': '1.map', 'start': [0, 0]},"
        "{'id': 2, 'grid': '2.map', 'start': [0, 0]}, {'id': 3, 'grid': '3.map', 'start': [0, 0]}],"
        "'portals': [{'id': 1, 'from': 1, 'at': [4, 0], 'to': 2},"
        "{'id': 2, 'from': 2, 'at': [4, 0], 'to': 3}, {'id': 3, 'from': 3, 'at': [4, 0], 'to': "
        "1}]}");
    world->moves = 4;
    return world;
}

/* Measures the whole world, as a new run of the program would. */
static guint count_floods(const WgWorld *world, const char *route)
{
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, scratch_path("cache"));
    WgRouteContext context = {world, WG_MODEL_WALK, NULL, walker};
    WgTableSummary summary;
    g_assert_true(wg_table_summarize(&context, &summary, NULL));
    g_assert_cmpstr(route_between(&context, "1", "3"), ==, route);
    return wg_walker_n_floods(walker);
}

static void test_only_what_changed_is_measured_again(void)
{
    g_autoptr(WgWorld) world = ring();
    g_assert_cmpuint(count_floods(world, ROUTE), ==, 3);
    g_assert_cmpuint(count_floods(world, ROUTE), ==, 0);

    wg_edit_portal(world, 2)->at = WG_POINT(4, 1);
    g_assert_cmpuint(count_floods(world, "13: 1 2"), ==, 1);
    scratch_write("1.map", HEADER ".....\n@....\n");
    g_assert_cmpuint(count_floods(world, "11: 1 2"), ==, 1);
    world->moves = 8;
    g_assert_cmpuint(count_floods(world, "11: 1 2"), ==, 3);
}

static void test_a_moved_portal_costs_one_flood_for_all_landings(void)
{
    g_autoptr(WgWorld) world = ring();
    for (int x = 1; x < 4; x++) {
        WgPortal *portal = wg_portal_new("3", "2");
        portal->land = WG_POINT(x, 1);
        wg_edit_add_portal(world, portal, NULL);
    }
    count_floods(world, ROUTE);
    wg_edit_portal(world, 2)->at = WG_POINT(4, 1);
    g_assert_cmpuint(count_floods(world, "13: 1 2"), ==, 1);
}

static void test_a_route_measures_only_what_it_explores(void)
{
    g_autoptr(WgWorld) world = ring();
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    WgRouteContext context = {world, WG_MODEL_WALK, NULL, walker};
    g_assert_cmpstr(route_between(&context, "1", "2"), ==, "7: 1");
    g_assert_cmpuint(wg_walker_n_floods(walker), ==, 1);

    scratch_write("1.map", HEADER ".....\n.....\n\n");
    g_assert_cmpstr(route_between(&context, "1", "2"), ==, "5: 1");
}

static void test_a_damaged_cache_is_rebuilt(void)
{
    g_autoptr(WgWorld) world = ring();
    count_floods(world, ROUTE);
    g_autoptr(GDir) cache = g_dir_open(scratch_path("cache"), 0, NULL);
    for (gsize i = 0; i < 3; i++) {
        g_autofree char *path =
            g_build_filename(scratch_path("cache"), g_dir_read_name(cache), NULL);
        g_autoptr(GByteArray) content = g_bytes_unref_to_array(wg_file_read(path, NULL));
        content->data[9] ^= 1;
        const guint sizes[] = {content->len, content->len + 1, 3};
        g_byte_array_append(content, (const guint8 *)"", 1);
        scratch_write_bytes(path, content->data, sizes[i]);
    }
    g_assert_cmpuint(count_floods(world, ROUTE), ==, 3);
    g_assert_cmpuint(count_floods(world, ROUTE), ==, 0);
}

static void test_a_cache_that_cannot_be_written(void)
{
    g_autoptr(WgWorld) world = ring();
    scratch_write("cache", "a file in the folder's place");
    g_assert_cmpuint(count_floods(world, ROUTE), ==, 3);
}

static void test_unreadable_grids_are_open_ground(void)
{
    g_autoptr(WgWorld) world = ring();
    set_field(world, wg_world_map(world, "1"), "grid", "gone.map");
    scratch_write("2.map", HEADER "..\n");
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    WgRouteContext context = {world, WG_MODEL_WALK, NULL, walker};
    g_assert_cmpstr(route_between(&context, "1", "3"), ==, "10: 1 2");

    g_autoptr(GPtrArray) problems = wg_walker_list_problems(walker, world);
    g_assert_cmpuint(problems->len, ==, 2);
    assert_contains(problems->pdata[0], "gone.map: cannot be read");
    assert_contains(problems->pdata[1], "2.map:5: ");
}

static void test_cancelling(void)
{
    g_autoptr(WgWorld) world = ring();
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    WgProgress progress = {cancellable};
    WgRouteContext context = {world, WG_MODEL_WALK, NULL, walker, &progress};
    g_cancellable_cancel(cancellable);
    g_assert_null(wg_route_find(&context, &(WgRouteEnds){"1", "3"}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

    WgTableSummary summary;
    g_assert_false(wg_table_summarize(&context, &summary, NULL));
    g_cancellable_reset(cancellable);
    g_assert_true(wg_table_summarize(&context, &summary, NULL));
    g_assert_cmpint(progress.done, ==, 3);
    g_assert_cmpint(summary.longest, ==, 14000);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/walker/only-what-changed-is-measured-again",
             test_only_what_changed_is_measured_again);
    add_test("/walker/a-moved-portal-costs-one-flood-for-all-landings",
             test_a_moved_portal_costs_one_flood_for_all_landings);
    add_test("/walker/a-route-measures-only-what-it-explores",
             test_a_route_measures_only_what_it_explores);
    add_test("/walker/a-damaged-cache-is-rebuilt", test_a_damaged_cache_is_rebuilt);
    add_test("/walker/a-cache-that-cannot-be-written", test_a_cache_that_cannot_be_written);
    add_test("/walker/unreadable-grids-are-open-ground", test_unreadable_grids_are_open_ground);
    add_test("/walker/cancelling", test_cancelling);
    return g_test_run();
}
