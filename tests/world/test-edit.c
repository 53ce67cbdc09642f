/* Edits, typed values, finding maps, and regions. */
#include "support/editing.h"
#include "support/scratch.h"
#include "world/field-text.h"
#include "world/lookup.h"
#include "world/regions.h"

static WgWorld *village(void)
{
    return parse_world("{'waygate': 1, 'home': 1, 'maps': [{'id': 1, 'name': 'Harbour'},"
                       "{'id': 2, 'name': 'Inn', 'tags': ['harbour']}, {'id': 3, 'name': 'Inn'},"
                       "{'id': '01', 'name': '2'}], 'layout': [{'map': 1, 'pos': [5, 6]}],"
                       "'portals': [{'id': 1, 'from': 1, 'to': 2}, {'id': 2, 'from': 2, 'to': '1'},"
                       "{'id': 5, 'from': 2, 'to': 3}]}");
}

static void test_a_new_id_reaches_every_reference(void)
{
    g_autoptr(WgWorld) world = load_world(source_path("tests/data/version-1.waygate"));
    g_autoptr(WgWorld) draft = wg_record_copy(world);
    set_field(draft, wg_world_map(draft, "1001"), "id", "port");
    g_assert_cmpstr(spell_world(draft), ==,
                    "port=Harbour cave-01=盐洞 | 1:port@12,30>cave-01 2:cave-01>port");
    g_assert_cmpstr(draft->home, ==, "port");
    g_assert_cmpint(wg_world_position(draft, "port").x, ==, 120);
    assert_contains(spell_record(draft->rules->records[0]),
                    "{'map': 'port'}, 'to': {'tag': 'town'}, 'max': 90, 'passes': 'port'");
    assert_contains(spell_record(draft->waivers->records[0]),
                    "'maps': ['port', 'cave-01'], 'portals': [1001]");
    g_assert_null(wg_world_map(draft, "1001"));
    g_assert_null(strstr(spell_record(world), "'port'"));
    g_assert_true(wg_world_extras_mention(draft, "7"));
    g_assert_false(wg_world_extras_mention(draft, "1001"));
}

static void test_an_id_in_use_is_refused(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) world = village();
    g_assert_false(wg_edit_set_text(world, wg_world_map(world, "2"),
                                    wg_record_type_find(&wg_map_type, "id"), "1", &error));
    assert_failed(error, "“Harbour” already has this id");
    g_assert_false(wg_edit_add_map(world, wg_map_new("1", NULL), NULL));
    g_autofree char *proposed = wg_edit_propose_map_id(world);
    g_assert_cmpstr(proposed, ==, "4");
}

static void test_deleting_a_map(void)
{
    g_autoptr(WgWorld) world = village();
    g_autoptr(WgSelection) selection = select_maps("1");
    g_assert_cmpuint(wg_edit_delete(world, selection), ==, 2);
    g_assert_cmpstr(spell_world(world), ==, "2=Inn 3=Inn 01=2 | 5:2>3");
    g_assert_null(world->home);
    g_assert_cmpuint(world->layout->length, ==, 0);
}

static void test_portal_ids_are_never_reused(void)
{
    g_autoptr(WgWorld) world = village();
    delete_portal(world, 5);
    g_autoptr(WgWorld) reopened = parse_world(spell_record(world));
    g_assert_cmpint(wg_edit_add_portal(reopened, wg_portal_new("2", "3"), NULL), ==, 6);
}

static void test_a_return_portal(void)
{
    g_autoptr(WgPortal) portal = wg_portal_new("1", "2");
    portal->at = WG_POINT(1, 2);
    portal->land = WG_POINT(3, 4);
    g_autoptr(WgPortal) back = wg_portal_new_return(portal);
    assert_contains(spell_record(back), "'from': 2, 'at': [3, 4], 'to': 1, 'land': [1, 2]");
}

static void test_typed_values(void)
{
    /* A field, what is typed, and what it then shows; NULL if that is refused. */
    static const char *const cases[][3] = {
        {"at", "（１２，-３０）", "12, -30"},
        {"at", " ", ""},
        {"at", "12", NULL},
        {"at", "1,2,3", NULL},
        {"at", "1.5, 2", NULL},
        {"at", "2147483648, 0", NULL},
        {"cost", "2.50", "2.5"},
        {"cost", "", "1"},
        {"cost", "-1", NULL},
        {"cost", "0.0001", NULL},
        {"cost", "2,5", NULL},
        {"kind", "Teleport", "teleport"},
        {"needs", "key，lamp ,", "key, lamp"},
        {"needs", "[\"a, b\"]", "[\"a, b\"]"},
        {"enabled", "No", "false"},
        {"extra", "[1]", NULL},
        {"to", "Harbour", "1"},
        {"to", "Inn", NULL},
        {"to", "", NULL},
    };
    g_autoptr(WgWorld) world = village();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(WgWorld) draft = wg_record_copy(world);
        const WgField *field = wg_record_type_find(&wg_portal_type, cases[i][0]);
        g_autofree char *shown = NULL;
        if (wg_edit_set_text(draft, wg_world_portal(draft, 1), field, cases[i][1], NULL))
            shown = wg_field_to_text(field, wg_world_portal(draft, 1));
        g_assert_cmpstr(shown, ==, cases[i][2]);
    }
}

static void test_looking_up(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) world = village();
    g_assert_cmpstr(wg_world_look_up(world, "Harbour", NULL)->id, ==, "1");
    g_assert_cmpstr(wg_world_look_up(world, "2", NULL)->id, ==, "2");
    g_assert_cmpstr(wg_world_look_up(world, "01", NULL)->id, ==, "01");
    g_assert_cmpstr(wg_world_look_up(world, "Inn (3)", NULL)->id, ==, "3");
    g_assert_null(wg_world_look_up(world, "Inn", &error));
    assert_failed(error, "their ids: 2, 3");
    g_assert_null(wg_world_look_up(world, "habrour", &error));
    assert_failed(error, "Did you mean Harbour (1)?");
    g_assert_null(wg_world_look_up(world, "Volcano", &error));
    g_assert_cmpstr(error->message, ==, "No map has the id or name “Volcano”");
}

static void test_searching(void)
{
    g_autoptr(WgWorld) world = village();
    g_autoptr(GPtrArray) found = wg_world_search(world, "HARB");
    g_assert_cmpuint(found->len, ==, 2);
    g_assert_true(found->pdata[0] == wg_world_map(world, "1"));
    g_assert_true(found->pdata[1] == wg_world_map(world, "2"));
    g_assert_cmpint(wg_text_compare_naturally("map2", "Map10"), <, 0);
    g_assert_cmpint(wg_text_compare_naturally("map12b", "map12a"), >, 0);
}

static void test_regions_from_ids(void)
{
    g_autoptr(WgWorld) world = parse_world(
        "{'waygate': 1, 'maps': [{'id': 'prt_in'}, {'id': 'prt01'}, {'id': 'alone'}, {'id': 1001},"
        "{'id': 1002, 'region': 'Coast'}, {'id': 7}]}");
    const char *const regions[] = {"prt", "prt", NULL, "10xx", "Coast", NULL};
    g_assert_cmpuint(wg_edit_fill_regions(world), ==, 3);
    for (gsize i = 0; i < G_N_ELEMENTS(regions); i++)
        g_assert_cmpstr(((const WgMap *)world->maps->records[i])->region, ==, regions[i]);

    g_autoptr(GPtrArray) maps = wg_world_search(world, "");
    wg_world_sort_by_region(world, maps);
    g_assert_cmpstr(((const WgMap *)maps->pdata[2])->id, ==, "1001");
    g_assert_cmpstr(((const WgMap *)maps->pdata[4])->id, ==, "alone");
}

static void test_painting_leaves_the_original(void)
{
    g_autoptr(WgGrid) grid = parse_grid(".../...");
    const WgPoint cells[] = {WG_POINT(1, 1), WG_POINT(-1, 0), WG_POINT(3, 0)};
    g_autoptr(WgGrid) walled = wg_grid_paint(grid, cells, 3, FALSE);
    g_autoptr(WgGrid) cleared = wg_grid_paint(walled, cells, 3, TRUE);
    g_assert_cmpstr(spell_grid(grid), ==, ".../...");
    g_assert_cmpstr(spell_grid(walled), ==, ".../.#.");
    g_assert_cmpstr(wg_grid_checksum(walled), !=, wg_grid_checksum(grid));
    g_assert_cmpstr(wg_grid_checksum(cleared), ==, wg_grid_checksum(grid));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/edit/a-new-id-reaches-every-reference", test_a_new_id_reaches_every_reference);
    add_test("/edit/an-id-in-use-is-refused", test_an_id_in_use_is_refused);
    add_test("/edit/deleting-a-map", test_deleting_a_map);
    add_test("/edit/portal-ids-are-never-reused", test_portal_ids_are_never_reused);
    add_test("/edit/a-return-portal", test_a_return_portal);
    add_test("/edit/typed-values", test_typed_values);
    add_test("/edit/looking-up", test_looking_up);
    add_test("/edit/searching", test_searching);
    add_test("/edit/regions-from-ids", test_regions_from_ids);
    add_test("/edit/painting-leaves-the-original", test_painting_leaves_the_original);
    return g_test_run();
}
