/* OpenKore's portals.txt, with the names and grids near it. */
#include "samples.h"

#include "project/closed-group.h"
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
    assert_failed(error, "there is no list or dictionary of rows");
    path = scratch_write("portals.txt", "# Nothing yet\n");
    g_assert_null(wg_world_load(path, &(WgReadOptions){.format = "openkore"}, &error));
    assert_failed(error, "portals.txt:1: there are no portals here");
}

static void test_aliases_instances_and_plain_grids(void)
{
    scratch_write("tables/resnametable.txt", "\xC0\xAF.bmp#x.bmp#\r\ncopy.gat#real.gat#\r\n"
                                             "//plain.gat#real.gat#\r\nplain.rsw#real.rsw#\r\n");
    static const char *const files[] = {"fields/real.fld2.gz", "fields/copy.fld2.gz",
                                        "fields/plain.fld2", "fields/plain.fld2.gz",
                                        "fields/1@cave.fld2"};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        scratch_write(files[i], "");
    g_autoptr(WgWorld) world = load_world(
        scratch_write("tables/iRO/portals.txt", "copy 1 1 plain 1 1\nplain 1 1 0021@cave 1 1\n"));
    g_assert_cmpstr(wg_world_map(world, "copy")->grid, ==, "../../fields/real.fld2.gz");
    g_assert_cmpstr(wg_world_map(world, "plain")->grid, ==, "../../fields/plain.fld2");
    g_assert_cmpstr(wg_world_map(world, "0021@cave")->grid, ==, "../../fields/1@cave.fld2");
}

static void test_what_openkore_misreads_is_skipped(void)
{
    static const char *const cases[][2] = {{"a 1200 1 b 2 2", "from 0 to 999"},
                                           {"a 3 1 b 2 1050", "from 0 to 999"},
                                           {"a -4 1 b 2 2", "from 0 to 999"},
                                           {"a 5 1 b.2 2 2", "only ids of letters"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("a 1 1 盐洞 2 2\n", cases[i][0], NULL);
        assert_contains(spell_file("p.txt", text), "| 1:a@1,1>盐洞\np.txt:2: skipped this line");
        assert_contains(spell_reading("p.txt", NULL), cases[i][1]);
        assert_contains(spell_file("p.txt", cases[i][0]), cases[i][1]);
    }
}

static void test_what_openkore_would_misread_is_refused(void)
{
    static const char *const cases[][3] = {
        {"at", "1200, 1", "portal 2 (a → b): OpenKore reads only coordinates"},
        {"land", "2, -1", "portal 2 (a → b): OpenKore reads only coordinates"},
        {"extra", "{\"script\": \"c #1\"}", "no word that begins with #"},
        {"at", "1, 1", "the game keeps only one of them"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        const char *path = scratch_write("portals.txt", "a 1 1 b 2 2\na 3 3 b 2 2 c r0\n");
        g_autoptr(WgWorld) world = load_world(path);
        g_assert_false(wg_source_check_map_id(world, "b.2", NULL));
        set_field(world, wg_world_portal(world, 2), cases[i][0], cases[i][1]);
        g_assert_false(
            wg_world_save(world, scratch_path("p.txt"), &wg_format_openkore, NULL, &error));
        assert_failed(error, cases[i][2]);
        g_assert_null(plan_update(world, path, &error));
        assert_failed(error, cases[i][2]);
    }
}

static void test_a_remark_needs_a_space_before_it(void)
{
    g_autoptr(WgWorld) world =
        load_world(scratch_write("portals.txt", "a 1 1 b 2 2 r~/#1/ # x\na 1 2 b 2 2# y\n"));
    assert_contains(spell_record(wg_world_portal(world, 1)), "{'script': 'r~/#1/'}");
    assert_contains(spell_doubts_of("portals.txt"),
                    "portals.txt:2: OpenKore takes some of this remark");
}

static char *describe_groups(const WgWorld *world, const char *from, const char *to)
{
    g_autoptr(WgRoute) route =
        wg_route_find(&(WgRouteContext){.world = world, .model = WG_MODEL_COST},
                      &(WgRouteEnds){.from = from, .to = to}, NULL);
    g_assert_true(route->reachable);
    return wg_route_describe_closed_group(route);
}

static void test_a_route_through_a_group_says_so(void)
{
    g_autoptr(WgWorld) world = load_world(
        scratch_write("portals.txt", "west 1 1 hub 5 5 0 0 c r0 [^Exit]\nhub 1 1 hall 1 1\n"
                                     "hall 4 4 east 2 2 [Exit]\nhall 5 5 north 2 2 [Other]\n"));
    g_autofree char *said = describe_groups(world, "west", "east");
    assert_contains(said,
                    "after step 1, the portals of the group “Exit” only lead back, and step 3");
    g_assert_null(describe_groups(world, "hub", "east"));
    g_assert_null(describe_groups(world, "west", "north"));
    assert_contains(spell_doubts_of("portals.txt"), "portals.txt:1: after this portal");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/openkore/portals", test_portals);
    add_test("/openkore/names-and-grids", test_names_and_grids);
    add_test("/openkore/other-text-is-refused", test_other_text_is_refused);
    add_test("/openkore/aliases-instances-and-plain-grids", test_aliases_instances_and_plain_grids);
    add_test("/openkore/what-openkore-misreads-is-skipped", test_what_openkore_misreads_is_skipped);
    add_test("/openkore/what-openkore-would-misread-is-refused",
             test_what_openkore_would_misread_is_refused);
    add_test("/openkore/a-remark-needs-a-space-before-it", test_a_remark_needs_a_space_before_it);
    add_test("/openkore/a-route-through-a-group-says-so", test_a_route_through_a_group_says_so);
    return g_test_run();
}
