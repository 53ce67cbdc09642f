/* The .waygate file. */
#include "formats/table.h"
#include "formats/waygate/world-file.h"
#include "support/editing.h"
#include "support/random-world.h"
#include "support/scratch.h"

/* Never change this file: projects like it exist. */
#define FROZEN "tests/data/version-1.waygate"

static const char *save(const WgWorld *world, const char *name)
{
    g_autoptr(GError) error = NULL;
    wg_world_save(world, scratch_path(name), &wg_format_waygate, NULL, &error);
    g_assert_no_error(error);
    return scratch_path(name);
}

static void test_version_1_opens_whole(void)
{
    g_autoptr(WgWorld) world = load_world(source_path(FROZEN));
    const WgMap *map = wg_world_map(world, "1001");
    const WgPortal *portal = wg_world_portal(world, 1);
    const WgRecord *const records[] = {&world->record,           &map->record,
                                       &portal->record,          &world->source->record,
                                       &world->synced->record,   world->profiles->records[0],
                                       world->layout->records[0]};
    for (gsize i = 0; i < G_N_ELEMENTS(records); i++)
        g_assert_null(records[i]->unknown);
    g_assert_cmpint(world->model, ==, WG_MODEL_WALK);
    g_assert_true(wg_point_equal(map->start, WG_POINT(20, -14)));
    g_assert_cmpint(portal->kind, ==, WG_PORTAL_TELEPORT);
    g_assert_cmpint(portal->cost, ==, 2500);
    g_assert_cmpint(wg_world_portal(world, 2)->cost, ==, 1000);

    g_autofree char *frozen = read_text(source_path(FROZEN));
    g_autofree char *written = wg_world_file_to_text(world);
    g_assert_cmpstr(written, ==, frozen);
}

static void test_unknown_members_survive(void)
{
    g_autoptr(WgWorld) world = parse_world(
        "{'waygate': 1, 'a': 1.50, 'maps': [{'id': 1, 'b': [1E3], 'extra': {'c': -0.0}}],"
        "'portals': [{'id': 1, 'from': 1, 'to': 1, 'd': 12345678901234567890123}],"
        "'source': {'e': null}, 'profiles': [{'f': {}}], 'rules': [{'g': 1.0}],"
        "'layout': [{'map': 1, 'h': 'x'}], 'synced': {'i': true}}");
    set_field(world, wg_world_map(world, "1"), "id", "2");
    set_field(world, wg_world_portal(world, 1), "cost", "3");
    wg_edit_place(world, "2", WG_POINT(1, 1), TRUE);
    g_autoptr(WgWorld) again = load_world(save(world, "again.waygate"));
    static const char *const kept[] = {
        "'a': 1.50", "'b': [1E3]", "'c': -0.0", "'d': 12345678901234567890123",
        "'e': null", "'f': {}",    "'g': 1.0",  "'h': 'x'",
        "'i': true"};
    for (gsize i = 0; i < G_N_ELEMENTS(kept); i++)
        assert_contains(spell_record(again), kept[i]);
}

static void test_ids_are_text(void)
{
    g_autoptr(WgWorld) world = parse_world(
        "{'waygate': 1, 'maps': [{'id': '101'}, {'id': '0101'}, {'id': '999999999999999'},"
        "{'id': 1000000000000000}]}");
    assert_contains(spell_record(world), "[{'id': 101}, {'id': '0101'}, {'id': 999999999999999}, "
                                         "{'id': '1000000000000000'}]");
}

static void test_a_changed_portal_is_one_line(void)
{
    const char *path = scratch_copy_sample();
    g_autofree char *before = read_text(path);
    g_autoptr(WgWorld) world = load_world(path);
    set_field(world, world->portals->records[9], "cost", "7.25");
    g_autofree char *after = read_text(save(world, "saltmarsh.waygate"));
    g_assert_cmpuint(count_changed_lines(before, after), ==, 1);
}

static void test_bad_values_refuse_the_file(void)
{
    static const char *const cases[][2] = {
        {"'maps': {}", "“maps” must be"},
        {"'maps': [7]", "expected an object"},
        {"'maps': [{'name': 'x'}]", "“id” is missing"},
        {"'maps': [{'id': ''}]", "“id” must be"},
        {"'maps': [{'id': 1.5}]", "“id” must be"},
        {"'maps': [{'id': 1, 'start': [1]}]", "“start” must be"},
        {"'maps': [{'id': 1, 'start': [1, 2147483648]}]", "“start” must be"},
        {"'maps': [{'id': 1, 'size': [0, 1]}]", "“size” must be"},
        {"'maps': [{'id': 1, 'tags': [1]}]", "“tags” must be"},
        {"'maps': [{'id': 1, 'enabled': 0}]", "“enabled” must be"},
        {"'portals': [{'id': 0}]", "“id” must be"},
        {"'portals': [{'id': 1, 'from': 1}]", "“to” is missing"},
        {"'portals': [{'cost': -1}]", "“cost” must be"},
        {"'portals': [{'cost': '1'}]", "“cost” must be"},
        {"'portals': [{'cost': 0.0005}]", "“cost” must be"},
        {"'portals': [{'cost': 1000000000.001}]", "“cost” must be a number from 0 to the limit"},
        {"'synced': {'maps': [{'id': []}]}", "“id” must be"},
        {"'maps': [{'id': 1}], 'maps': []", "“maps” is given twice"},
        {"'model': 'fast'", "“model” must be one of hops"},
        {"'moves': 6", "“moves” must be 4 or 8"},
        {"'name': 'a', 'name': 'b'", "“name” is given twice"},
    };
    g_autoptr(GError) error = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *members = requote(cases[i][0]);
        g_autofree char *text = g_strdup_printf("{\n\"waygate\": 1,\n%s\n}\n", members);
        g_autofree char *message = g_strconcat("bad.waygate:3: ", cases[i][1], NULL);
        g_assert_null(wg_world_load(scratch_write("bad.waygate", text), NULL, &error));
        assert_failed(error, message);
    }
}

static void test_a_newer_version_is_refused_by_name(void)
{
    g_autoptr(GError) error = NULL;
    const char *path = scratch_write("new.json", "{\"maps\": 3,\n\"waygate\": 3}");
    g_assert_null(wg_world_load(path, NULL, &error));
    assert_failed(error, "new.json:2: the file is of version 3");
    path = scratch_write("new.waygate", "{\"maps\": [{\"id\": []}],\n\"waygate\": 3}");
    g_assert_null(wg_world_load(path, NULL, &error));
    assert_failed(error, "new.waygate:2: the file is of version 3");
}

static void test_only_the_worlds_own_lists_are_maps(void)
{
    g_autoptr(WgWorld) world = parse_world(
        "{'later': {'maps': [{'id': 7}]}, 'list': [{'maps': [8]}], 'synced': {'portals': [],"
        "'maps': [{'id': 2}, {'id': 3}], 'synced': {'maps': [9]}},"
        "'maps': [{'id': 1, 'extra': {'maps': [{'id': 4}]}}], 'waygate': 1}");
    g_autofree char *text = wg_world_file_to_text(world);
    g_autofree char *expected = requote("  'synced': {\n"
                                        "    'maps': [\n"
                                        "      {'id': 2},\n"
                                        "      {'id': 3}\n"
                                        "    ],\n"
                                        "    'portals': [],\n"
                                        "    'synced': {'maps': [9]}\n"
                                        "  },\n"
                                        "  'later': {'maps': [{'id': 7}]},\n"
                                        "  'list': [\n"
                                        "    {'maps': [8]}\n"
                                        "  ]\n"
                                        "}\n");
    g_assert_cmpuint(world->maps->length, ==, 1);
    g_assert_cmpuint(wg_json_length(wg_json_get(wg_world_map(world, "1")->extra, "maps")), ==, 1);
    assert_contains(text, expected);
}

static void test_save_as_moves_relative_paths(void)
{
    g_autoptr(WgWorld) world = load_world(scratch_copy(source_path(FROZEN), "a/old.waygate"));
    set_field(world, wg_world_map(world, "cave-01"), "grid", "/grids/cave.map");
    g_autoptr(WgWorld) moved = load_world(save(world, "b/c/new.waygate"));
    g_assert_cmpstr(moved->source->path, ==, "../../a/config/MapConfig.json");
    g_assert_cmpstr(wg_world_map(moved, "1001")->grid, ==, "../../a/grids/harbour.map");
    g_assert_cmpstr(wg_world_map(moved, "cave-01")->grid, ==, "/grids/cave.map");
    g_assert_cmpstr(world->source->path, ==, "config/MapConfig.json");

    g_autoptr(GError) error = NULL;
    wg_world_save(world, scratch_path("a/config/MapConfig.json"), &wg_format_waygate, NULL, &error);
    assert_failed(error, "this is the project's source");
}

static void assert_reads_back(const WgWorld *world, const char *name)
{
    g_autoptr(WgWorld) again = load_world(save(world, name));
    g_assert_cmpstr(spell_record(again), ==, spell_record(world));
    for (guint i = 0; i < world->maps->length; i++) {
        const WgGrid *painted = ((const WgMap *)world->maps->records[i])->painted;
        if (painted != NULL)
            g_assert_cmpstr(spell_grid(((const WgMap *)again->maps->records[i])->painted), ==,
                            spell_grid(painted));
    }
}

static void test_random_worlds_read_back(void)
{
    for (guint32 seed = 0; seed < 25; seed++) {
        g_autoptr(WgWorld) world = random_world(seed);
        assert_reads_back(world, "random.waygate");
    }
}

static void test_painted_grids_under_awkward_ids(void)
{
    static const char *const ids[] = {"cave", "Cave",  "../up", "a/b",   "a\\b",
                                      "..",   "盐 洞", "con",   "nul.1", "a:b?"};
    g_autoptr(WgWorld) world = wg_world_new();
    for (gsize i = 0; i < G_N_ELEMENTS(ids); i++) {
        WgMap *map = wg_map_new(ids[i], NULL);
        map->painted = wg_grid_new((int)i + 1, 1, NULL);
        wg_edit_add_map(world, map, NULL);
    }
    assert_reads_back(world, "ids.waygate");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/world-file/version-1-opens-whole", test_version_1_opens_whole);
    add_test("/world-file/unknown-members-survive", test_unknown_members_survive);
    add_test("/world-file/ids-are-text", test_ids_are_text);
    add_test("/world-file/a-changed-portal-is-one-line", test_a_changed_portal_is_one_line);
    add_test("/world-file/bad-values-refuse-the-file", test_bad_values_refuse_the_file);
    add_test("/world-file/a-newer-version-is-refused-by-name",
             test_a_newer_version_is_refused_by_name);
    add_test("/world-file/save-as-moves-relative-paths", test_save_as_moves_relative_paths);
    add_test("/world-file/random-worlds-read-back", test_random_worlds_read_back);
    add_test("/world-file/painted-grids-under-awkward-ids", test_painted_grids_under_awkward_ids);
    add_test("/world-file/only-own-lists-are-maps", test_only_the_worlds_own_lists_are_maps);
    return g_test_run();
}
