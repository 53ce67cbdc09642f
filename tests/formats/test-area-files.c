/* Areas in the formats that have a place for them, and in those that have none. */
#include "formats/table.h"
#include "support/cli-runner.h"
#include "support/editing.h"
#include "support/scratch.h"

#define WORLD                                                                                    \
    "{'waygate': 2, 'maps': [{'id': 1}, {'id': 2}], 'portals': ["                                \
    "{'id': 1, 'from': 1, 'at': [4, 9], 'area': [4, 9, 3, 1], 'to': 2, 'land': [1, 1]},"         \
    "{'id': 2, 'from': 2, 'at': [0, 6], 'area': [0, 5, 1, 2], 'to': 1, 'land': [9, 3], 'seam': " \
    "true}, {'id': 3, 'from': 2, 'at': [7, 7], 'to': 1, 'land': [2, 2]}]}"

static void save(const WgWorld *world, const char *name)
{
    g_autoptr(GPtrArray) warnings = wg_strings_new();
    g_assert_true(
        wg_world_save(world, scratch_path(name), wg_format_for_output(name, NULL), warnings, NULL));
}

static void test_round_trips(void)
{
    static const char *const names[] = {"w.csv", "w.xlsx", "w.dot"};
    g_autoptr(WgWorld) world = parse_world(WORLD);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        save(world, names[i]);
        g_autoptr(WgWorld) again = load_world(scratch_path(names[i]));
        g_assert_cmpuint(again->portals->length, ==, 3);
        for (guint j = 0; j < 3; j++)
            g_assert_cmpstr(spell_record(again->portals->records[j]), ==,
                            spell_record(world->portals->records[j]));
    }
}

static void test_an_area_alone_places_a_portal(void)
{
    g_autoptr(WgWorld) world = load_world(scratch_write("w.csv", "from,to,Area\n1,2,4 9 3 1\n"));
    g_assert_cmpstr(spell_world(world), ==, "1 2 | 1:1@5,9>2");
}

static void test_a_region_called_area_stays_extra(void)
{
    scratch_write("w.csv", "from,to,area\n1,2,North\n");
    scratch_write("w.dot", "digraph { 1 -> 2 [area=North] }");
    static const char *const commands[] = {"convert w.csv a.csv", "convert w.dot b.csv"};
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        run_cli(0, commands[i]);
        g_autofree char *text = read_text(scratch_path(strrchr(commands[i], ' ') + 1));
        assert_contains(text, "id,from,to,area\n1,1,2,North\n");
    }
}

static void test_a_line_per_cell(void)
{
    g_autoptr(WgWorld) world = parse_world(WORLD);
    save(world, "w.waygate");
    assert_contains(run_cli(0, "convert w.waygate portals.txt").err, "2 doors become a portal per");
    g_autofree char *text = read_text(scratch_path("portals.txt"));
    g_assert_cmpstr(text, ==,
                    "1 4 9 2 1 1\n1 5 9 2 1 1\n1 6 9 2 1 1\n2 0 5 1 9 2\n2 0 6 1 9 3\n"
                    "2 7 7 1 2 2\n");

    wg_portal_set_area(wg_edit_portal(world, 1), WG_AREA(0, 0, 40, 40));
    save(world, "w.waygate");
    assert_contains(run_cli(2, "convert w.waygate b.txt --to openkore").err, "portal 1 (1 → 2)");
}

/* The second time, the project is as if the first update had been cut short. */
static void test_the_project_stays_in_step(void)
{
    static const char *const sources[][2] = {
        {"portals.txt", "a 5 9 b 1 1\nb 0 0 a 5 8\n"},
        {"MapInfo.txt", "[a A]\n[b B]\na 5,9 -> b 1,1\nb 0,0 -> a 5,8\n"},
        {"w.csv", "from,x,y,to\na,5,9,b\nb,0,0,a\n"}};
    for (gsize i = 0; i < G_N_ELEMENTS(sources); i++) {
        g_autoptr(WgWorld) world = load_world(scratch_write(sources[i][0], sources[i][1]));
        g_autofree char *command =
            g_strconcat("convert w.waygate ", sources[i][0], " --update", NULL);
        wg_portal_set_area(wg_edit_portal(world, 1), WG_AREA(4, 9, 3, 1));
        wg_edit_portal(world, 1)->level = 7;
        for (int round = 0; round < 2; round++) {
            save(world, "w.waygate");
            run_cli(0, command);
            g_autoptr(WgWorld) project = load_world(scratch_path("w.waygate"));
            g_autoptr(WgWorld) source = load_world(scratch_path(sources[i][0]));
            assert_contains(spell_world(project), "| 3:a@4,9>b 1:a@5,9>b 4:a@6,9>b 2:b@0,0>a");
            g_assert_cmpint(wg_world_portal(project, 4)->level, ==, 7);
            g_assert_cmpuint(project->portals->length, ==, 4);
            g_assert_cmpuint(project->synced->portals->length, ==, 4);
            g_assert_cmpuint(source->portals->length, ==, 4);
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/area-files/round-trips", test_round_trips);
    add_test("/area-files/an-area-alone-places-a-portal", test_an_area_alone_places_a_portal);
    add_test("/area-files/a-region-called-area-stays-extra", test_a_region_called_area_stays_extra);
    add_test("/area-files/a-line-per-cell", test_a_line_per_cell);
    add_test("/area-files/the-project-stays-in-step", test_the_project_stays_in_step);
    return g_test_run();
}
