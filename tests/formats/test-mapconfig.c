/* Reading the MapConfig table as converters spell it, and writing a new one. */
#include "base/error.h"
#include "formats/table.h"
#include "support/editing.h"
#include "support/scratch.h"

static WgWorld *read_table(const char *json, GPtrArray *warnings, GError **error)
{
    g_autofree char *text = requote(json);
    return load_with_warnings(scratch_write("table", text), NULL, warnings, error);
}

static void test_every_shape_is_the_same_world(void)
{
    static const char *const shapes[] = {
        "{'MapConfig': {'7': {'mapid': 7, 'jumpmap': [[2, 6, 8], [3, 4, 8]]}, '8': {'mapid': 8}}}",
        "{'7': {'jumpmap': [[2, 6, 8], [3, 4, 8]]}, '8': {'jumpmap': null}}",
        "[{'mapid': 7, 'jumpmap': [[2, 6, 8], [3, 4, 8]]}, {'mapid': 8, 'jumpmap': []}]",
        "[null, {'mapid': 7, 'jumpmap': [null, [2, 6, 8], [3, 4, 8]]}, {'mapid': 8, 'jumpmap': "
        "''}]",
        "{'Items': {'1': {}}, 'MapConfig': [{'mapid': '7', 'jumpmap': [['2', ' 6', '8'],"
        "[3.0, 4, 8.0]]}, {'mapid': 8, 'jumpmap': {}}], 'Npcs': []}",
        "{'MapConfig': {'1': {'mapid': 7, 'jumpmap': {'1': [2, 6, 8],"
        "'2': {'1': 3, '2': 4, '3': 8}}}, '2': {'mapid': 8}}}",
        "// Made by a tool\n{'MapConfig': {'7': {'jumpmap': [[2, 6, 8,], /* west */ [3, 4, 8],],},"
        "\r\n'8': {},},}",
        /* Tools that keep objects in hash tables write their members in any order. */
        "{'7': {'jumpmap': [{'3': 8, '1': 2, '2': 6}, {'1': 4, '2': 8, '0': 3}]}, '8': {}}",
        "{'Tools': {'waygate': 1}, 'MapConfig': {'7': {'jumpmap': [[2, 6, 8], [3, 4, 8]]}, '8': "
        "{}}}",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GPtrArray) warnings = wg_strings_new();
        g_autoptr(WgWorld) world = read_table(shapes[i], warnings, &error);
        g_assert_no_error(error);
        g_assert_cmpstr(spell_world(world), ==, "7 8 | 1:7@2,6>8 2:7@3,4>8");
        g_assert_cmpuint(warnings->len, ==, 0);
    }
}

static void test_bad_entries_are_reported_and_the_rest_is_read(void)
{
    g_autoptr(GPtrArray) warnings = wg_strings_new();
    g_autoptr(WgWorld) world = read_table("{'7': {'jumpmap': [[1, 1, 8], [1, 1, 8],\n"
                                          "['x', 2, 8],\n"
                                          "[1.5, 2, 8],\n"
                                          "[1, 2],\n"
                                          "{'1': 1, '2': 2, '4': 8},\n"
                                          "{'1': 1, '2': 2, '2': 8},\n"
                                          "[1, 2, null]]},\n"
                                          "'8': 'closed',\n"
                                          "'9': {'jumpmap': 5},\n"
                                          "'10': {'mapid': 7, 'jumpmap': [[5, 5, 9]]}}",
                                          warnings, NULL);
    g_assert_cmpstr(spell_world(world), ==, "7 9 | 1:7@1,1>8 2:7@1,1>8 3:7@5,5>9");
    g_assert_cmpuint(warnings->len, ==, 9);
    for (guint i = 0; i < warnings->len; i++) {
        g_autofree char *place = g_strdup_printf("table:%u: ", i + 2);
        assert_contains(warnings->pdata[i], place);
    }
}

static void test_a_file_without_a_world_is_refused(void)
{
    static const char *const cases[] = {"",
                                        " \n",
                                        "{}",
                                        "{'MapConfig': {}}",
                                        "{'a': {'b': 1}}",
                                        "Dear diary",
                                        "{'MapConfig': {'7': {"};
    g_autoptr(GError) error = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_null(read_table(cases[i], NULL, &error));
        assert_failed(error, "table:1: ");
    }
}

static char *write_table(const WgWorld *world, GPtrArray *warnings, GError **error)
{
    const char *path = scratch_path("new.json");
    if (!wg_world_save(world, path, &wg_format_mapconfig, warnings, error))
        return NULL;
    return g_strdelimit(read_text(path), "\"", '\'');
}

static void test_unused_fields_are_written_back(void)
{
    const char *table =
        "{\n'MapConfig': {\n"
        "  '7': {'mapid': 7, 'name': '盐', 'bgm': 1.50, 'jumpmap': [[1, 2, 8, 'x']]},\n"
        "  '8': {'mapid': 8}\n}\n}\n";
    g_autoptr(WgWorld) world = read_table(table, NULL, NULL);
    assert_contains(spell_record(wg_world_map(world, "7")), "'extra': {'bgm': 1.50}");
    g_autofree char *written = write_table(world, NULL, NULL);
    g_assert_cmpstr(written, ==, table);
}

static void test_what_the_table_cannot_hold(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) warnings = wg_strings_new();
    g_autoptr(WgWorld) world =
        parse_world("{'waygate': 1, 'maps': [{'id': 1, 'tags': ['a']}], 'portals': ["
                    "{'id': 4, 'from': 1, 'to': 1, 'cost': 2}, {'id': 5, 'from': 1, 'to': 1, "
                    "'scripted': true}]}");
    g_assert_null(write_table(world, NULL, &error));
    assert_failed(error, "portal 4 (1 → 1): it has no cell");
    g_assert_false(g_file_test(scratch_path("new.json"), G_FILE_TEST_EXISTS));

    set_field(world, wg_world_portal(world, 4), "at", "2, 3");
    g_autofree char *written = write_table(world, warnings, NULL);
    assert_contains(written, "{'mapid': 1, 'jumpmap': [[2, 3, 1]]}");
    g_assert_cmpuint(warnings->len, ==, 1);
    assert_contains(warnings->pdata[0], "“tags” of maps, “cost” of portals, scripted portals");
}

static void test_moving_cards_changes_no_route_or_table(void)
{
    g_autoptr(WgWorld) world = load_world(scratch_copy_sample());
    g_autoptr(WgWorld) moved = wg_record_copy(world);
    g_autoptr(WgSelection) selection = select_maps("1001 2003 3001");
    wg_edit_move(moved, selection, 500, -70);
    g_assert_false(wg_record_equal(world, moved));
    g_assert_true(wg_record_plays_alike(world, moved));

    for (guint i = 0; i < world->maps->length; i++) {
        const char *to = ((const WgMap *)world->maps->records[i])->id;
        g_assert_cmpstr(route_between(&(WgRouteContext){moved, WG_MODEL_COST}, "1001", to), ==,
                        route_between(&(WgRouteContext){world, WG_MODEL_COST}, "1001", to));
    }
    g_autofree char *before = write_table(world, NULL, NULL);
    g_autofree char *after = write_table(moved, NULL, NULL);
    g_assert_nonnull(before);
    g_assert_cmpstr(after, ==, before);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/mapconfig/every-shape-is-the-same-world", test_every_shape_is_the_same_world);
    add_test("/mapconfig/bad-entries-are-reported-and-the-rest-is-read",
             test_bad_entries_are_reported_and_the_rest_is_read);
    add_test("/mapconfig/a-file-without-a-world-is-refused",
             test_a_file_without_a_world_is_refused);
    add_test("/mapconfig/unused-fields-are-written-back", test_unused_fields_are_written_back);
    add_test("/mapconfig/what-the-table-cannot-hold", test_what_the_table_cannot_hold);
    add_test("/mapconfig/moving-cards-changes-no-route-or-table",
             test_moving_cards_changes_no_route_or_table);
    return g_test_run();
}
