/* OpenKore's portals.txt, with the names and grids near it. */
#include "base/error.h"
#include "formats/table.h"
#include "support/editing.h"
#include "support/scratch.h"

static void test_portals(void)
{
    g_autoptr(GPtrArray) warnings = wg_strings_new();
    const char *path = scratch_write("portals.txt", "# A comment\r\n"
                                                    "town 10 20 field 30 40\r\n"
                                                    "\r\n"
                                                    "town 10 2O field 30 40\r\n"
                                                    "town 10 20 field 30\r\n"
                                                    " town\t10  20 field 30 40 # again\r\n"
                                                    "town 15 25 port 5 6 1200 1 c r0 n # ferry");
    g_autoptr(WgWorld) world = load_with_warnings(path, NULL, warnings, NULL);
    g_assert_cmpstr(spell_world(world), ==,
                    "town field port | 1:town@10,20>field 2:town@10,20>field 3:town@15,25>port");
    g_assert_cmpint(wg_world_portal(world, 2)->kind, ==, WG_PORTAL_BORDER);
    assert_contains(spell_record(wg_world_portal(world, 3)),
                    "'land': [5, 6], 'kind': 'teleport', 'extra': {'script': '1200 1 c r0 n'}}");
    g_assert_true(world->y_up);
    g_assert_cmpuint(warnings->len, ==, 2);
    assert_contains(warnings->pdata[0], "portals.txt:4: ");
    assert_contains(warnings->pdata[1], "portals.txt:5: ");
}

static void test_names_and_grids(void)
{
    g_autoptr(GPtrArray) warnings = wg_strings_new();
    scratch_write("a/b/c/d/maps.txt", "# Names\ntown.rsw#盐城#\nelsewhere.rsw#Unused#\n");
    scratch_write("a/b/c/d/fields/town.fld2.gz", "");
    scratch_write("a/fields/town.fld2.gz", "");
    scratch_write("a/fields/port.fld2.gz", "");
    scratch_write("fields/cave.fld2.gz", "");
    const char *path =
        scratch_write("a/b/c/d/portals.txt", "town 1 2 port 3 4\nport 1 2 cave 3 4\n");
    g_autoptr(WgWorld) world = load_with_warnings(path, NULL, warnings, NULL);
    g_assert_cmpstr(spell_record(wg_world_map(world, "town")), ==,
                    "{'id': 'town', 'name': '盐城', 'grid': 'fields/town.fld2.gz'}");
    g_assert_cmpstr(wg_world_map(world, "port")->grid, ==, "../../../fields/port.fld2.gz");
    g_assert_null(wg_world_map(world, "cave")->grid);
    g_assert_cmpuint(warnings->len, ==, 1);
    assert_contains(warnings->pdata[0], "open ground: cave");
}

static void test_other_text_is_refused(void)
{
    g_autoptr(GError) error = NULL;
    const char *path = scratch_write("notes.txt", "Things to do\ntown 330 270 to field 5 6\n");
    g_assert_null(wg_world_load(path, NULL, &error));
    assert_failed(error, "notes.txt:1: there is no world here");
    g_assert_null(wg_world_load(scratch_write("MapConfig.lua", "return {}\n"), NULL, &error));
    assert_failed(error, "the lua format is only written");
    path = scratch_write("portals.txt", "# Nothing yet\n");
    g_assert_null(wg_world_load(path, &(WgReadOptions){.format = "openkore"}, &error));
    assert_failed(error, "portals.txt:1: there are no portals here");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/openkore/portals", test_portals);
    add_test("/openkore/names-and-grids", test_names_and_grids);
    add_test("/openkore/other-text-is-refused", test_other_text_is_refused);
    return g_test_run();
}
