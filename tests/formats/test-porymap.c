#include "engine-samples.h"

#include "support/editing.h"
#include "support/scratch.h"

#define TOWN "data/maps/Town/map.json"
#define ROUTE "data/maps/Route/map.json"
#define HOUSE "data/maps/House/map.json"
#define SEA "data/maps/Sea/map.json"

/* A warp as Porymap lays it out. */
#define WARP(x, y, map, index)                                                              \
    "{\n      'x': " #x ",\n      'y': " #y ",\n      'elevation': 0,\n      'dest_map': '" \
    "MAP_" #map "',\n      'dest_warp_id': " index "\n    }"

static void test_reading(void)
{
    g_autoptr(WgWorld) world = open_game("game.porymap");
    g_assert_cmpstr(spell_game_portals(world), ==,
                    "MAP_TOWN 0,1 > MAP_ROUTE 4,2 @ " TOWN ":22 warp_events[0]\n"
                    "MAP_TOWN 1,1 > MAP_HOUSE 1,3 @ " TOWN ":29 warp_events[1]\n"
                    "MAP_TOWN 3,1 > MAP_HOUSE 2,3 @ " TOWN ":43 warp_events[3]\n"
                    "MAP_TOWN 1,0+1x1 > MAP_ROUTE 0,3 seam @ " TOWN ":5 connections[0]\n"
                    "MAP_TOWN 3,0+2x1 > MAP_ROUTE 3,3 seam @ " TOWN ":5 connections[0]\n"
                    "MAP_TOWN 0,0+5x4 > MAP_SEA 2,2 teleport @ " TOWN ":10 connections[1]\n"
                    "MAP_ROUTE 4,2 > MAP_TOWN 3,1 @ " ROUTE ":12 warp_events[0]\n"
                    "MAP_ROUTE 0,3+1x1 > MAP_TOWN 1,0 seam @ " ROUTE ":5 connections[0]\n"
                    "MAP_ROUTE 2,3+2x1 > MAP_TOWN 4,0 seam @ " ROUTE ":5 connections[0]\n"
                    "MAP_HOUSE 1,3 > MAP_TOWN 1,1 @ " HOUSE ":6 warp_events[0]\n"
                    "MAP_HOUSE 2,3 > MAP_TOWN 3,1 @ " HOUSE ":14 warp_events[1]\n"
                    "MAP_HOUSE 4,0 > MAP_SEA @ " HOUSE ":21 warp_events[2]\n"
                    "MAP_TWIN 1,3 > MAP_TOWN 1,1 @ " HOUSE ":6 warp_events[0]\n"
                    "MAP_TWIN 2,3 > MAP_TOWN 3,1 @ " HOUSE ":14 warp_events[1]\n"
                    "MAP_TWIN 4,0 > MAP_SEA @ " HOUSE ":21 warp_events[2]\n");
    g_assert_cmpstr(spell_game_warnings(), ==,
                    TOWN ":36: unresolved transfer in MAP_TOWN warp_events[2]: the game chooses "
                         "its target while it is played\n" TOWN
                         ":15: unresolved transfer in MAP_TOWN connections[2]: at this offset the "
                         "two maps do not touch\n");
    g_assert_cmpstr(spell_record(wg_world_map(world, "MAP_TOWN")), ==,
                    "{'id': 'MAP_TOWN', 'name': 'Town', 'region': 'Outdoors', 'size': [5, 4], "
                    "'origin': [0, 4], 'grid': 'game/data/layouts/Room/map.bin#porymap:5x4'}");
    g_assert_true(wg_point_equal(wg_world_map(world, "MAP_ROUTE")->origin, WG_POINT(1, 0)));
    g_autoptr(WgWorld) again = load_world(scratch_path(GAME "/" HOUSE));
    g_assert_true(wg_record_equal(world, again));
}

static void test_a_project_may_change_the_mask(void)
{
    g_autoptr(WgWorld) usual = open_game("game.porymap");
    scratch_write(GAME "/include/global.fieldmap.h", "#define MAPGRID_COLLISION_MASK   0x1000\n");
    g_autoptr(WgWorld) other = load_world(scratch_path(GAME));
    g_autoptr(WgGrid) first = load_map_grid(usual, "MAP_TOWN");
    g_autoptr(WgGrid) second = load_map_grid(other, "MAP_TOWN");
    g_assert_cmpstr(spell_grid(first), ==, "..#../...../...../.....");
    g_assert_cmpstr(spell_grid(second), ==, "##.##/#####/#####/#####");
}

static void test_files_stay_inside(void)
{
    wg_record_unref(open_game("game.porymap"));
    g_autoptr(GError) error = NULL;
    scratch_write("outside/map.json", "{\"id\": \"MAP_OUTSIDE\"}");
    change_game_file("data/maps/map_groups.json", "'Twin'", "'../../../outside'");
    change_game_file("data/layouts/layouts.json", "'data/layouts/Room", "'../outside");
    g_autoptr(WgWorld) world = load_world(scratch_path(GAME));
    g_assert_cmpuint(world->maps->length, ==, 4);
    g_assert_null(wg_world_map(world, "MAP_TOWN")->grid);
    assert_contains(spell_game_warnings(), "names no folder inside the project");
    delete_portal(world, world->portals->length);
    g_assert_null(plan_update(world, scratch_path(GAME), &error));
    assert_failed(error, "a map that could not be read");
}

static void test_landings_follow_a_moved_warp(void)
{
    g_autoptr(WgWorld) world = open_game("game.porymap");
    const char *text = game_text(HOUSE);
    set_portal(world, 13, "at", "0, 3");
    assert_contains(write_game(&world), "must be a door");
    g_assert_cmpstr(game_text(HOUSE), ==, replaced(text, "'x': 1", "'x': 0"));
    g_assert_true(wg_point_equal(wg_world_portal(world, 2)->land, WG_POINT(0, 3)));
    g_assert_true(wg_point_equal(wg_world_portal(world, 10)->at, WG_POINT(0, 3)));
}

static void test_a_new_landing_gets_a_warp(void)
{
    g_autoptr(WgWorld) world = open_game("game.porymap");
    change_game_file(SEA, "{\n", "{\r\n");
    const char *route = game_text(ROUTE);
    const char *sea = game_text(SEA);
    set_portal(world, 7, "to", "MAP_SEA");
    add_portal(world, "MAP_ROUTE", WG_POINT(0, 0), "MAP_TOWN", WG_POINT(1, 1));
    assert_contains(write_game(&world), "does nothing until its tile is a door");
    g_assert_cmpstr(game_text(ROUTE), ==,
                    replaced(route, WARP(4, 2, TOWN, "3"),
                             WARP(4, 2, SEA, "0") ",\n    " WARP(0, 0, TOWN, "1")));
    g_autoptr(GString) added = g_string_new("[\n    " WARP(3, 1, ROUTE, "'0'") "\n  ]");
    g_string_replace(added, "\n", "\r\n", 0);
    g_assert_cmpstr(game_text(SEA), ==, replaced(sea, "[]", added->str));
    g_assert_cmpuint(world->portals->length, ==, 17);
}

static void test_deleting_renumbers(void)
{
    g_autoptr(WgWorld) world = open_game("game.porymap");
    const char *texts[] = {game_text(TOWN), game_text(ROUTE), game_text(HOUSE)};
    delete_portal(world, 1);
    assert_contains(write_game(&world), "but not in scripts");
    g_assert_cmpstr(game_text(TOWN), ==,
                    replaced(texts[0], WARP(0, 1, ROUTE, "'0'") ",\n    ", ""));
    g_assert_cmpstr(game_text(ROUTE), ==, replaced(texts[1], "id': 3", "id': 2"));
    g_assert_cmpstr(game_text(HOUSE), ==,
                    replaced(replaced(texts[2], "id': '1'", "id': '0'"), "id': '3'", "id': '2'"));
}

static void test_refusals(void)
{
    g_autoptr(WgWorld) world = open_game("game.porymap");
    g_autoptr(WgWorld) landed_on = wg_record_copy(world);
    g_autoptr(WgWorld) seam = wg_record_copy(world);
    g_autoptr(WgWorld) dive = wg_record_copy(world);
    g_autoptr(GError) error = NULL;
    delete_portal(landed_on, 3);
    assert_refused(world, landed_on, "portal 3 (MAP_TOWN → MAP_HOUSE): another warp lands on it");
    set_portal(seam, 5, "to", "MAP_SEA");
    assert_refused(world, seam, "it is a connection");
    delete_portal(dive, 6);
    assert_refused(world, dive, "it is a connection");
    for (int i = 0; i < 126; i++)
        add_portal(world, "MAP_ROUTE", WG_POINT(0, 0), "MAP_TOWN", WG_POINT(1, 1));
    g_assert_null(plan_update(world, scratch_path(GAME), &error));
    assert_failed(error, ":\n  portal 141 (MAP_ROUTE → MAP_TOWN): its map has as many warps");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/porymap/reading", test_reading);
    add_test("/porymap/a-project-may-change-the-mask", test_a_project_may_change_the_mask);
    add_test("/porymap/files-stay-inside", test_files_stay_inside);
    add_test("/porymap/landings-follow-a-moved-warp", test_landings_follow_a_moved_warp);
    add_test("/porymap/a-new-landing-gets-a-warp", test_a_new_landing_gets_a_warp);
    add_test("/porymap/deleting-renumbers", test_deleting_renumbers);
    add_test("/porymap/refusals", test_refusals);
    return g_test_run();
}
