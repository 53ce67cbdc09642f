/* waygate-cli render to a web page. tests/web has the page itself, in a browser. */
#include "export/export.h"
#include "support/cli-runner.h"
#include "support/scratch.h"

#include <string.h>

static void write_project(void)
{
    g_autofree char *text =
        requote("{'waygate': 2, 'maps': [{'id': 1, 'name': 'Harbour', 'region': 'Coast', "
                "'note': 'MapNote', 'extra': {'MapKey': 'MapValue'}}, {'id': 2}],"
                "'portals': [{'id': 1, 'from': 1, 'to': 2, 'note': 'PortalNote', "
                "'extra': {'PortalKey': ['PortalValue']}}],"
                "'stickies': [{'id': 'a', 'text': 'StickyNote', 'pos': [0, 200]}],"
                "'views': [{'name': 'public', 'path': 'site/index.html', 'hide_notes': true}]}");
    scratch_write("world.waygate", text);
}

static void assert_page_has(const char *name, gboolean has_notes, gboolean has_fields)
{
    const char *const notes[] = {"MapNote", "PortalNote", "StickyNote"};
    const char *const fields[] = {"MapKey", "MapValue", "PortalKey", "PortalValue"};
    g_autofree char *page = read_text(scratch_path(name));
    for (gsize i = 0; i < G_N_ELEMENTS(notes); i++)
        g_assert_cmpint(strstr(page, notes[i]) != NULL, ==, has_notes);
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
        g_assert_cmpint(strstr(page, fields[i]) != NULL, ==, has_fields);
    g_assert_null(strstr(page, scratch_path("")));
}

static void test_what_is_private_is_said_and_can_be_left_out(void)
{
    write_project();
    assert_contains(run_cli(0, "render world.waygate all.html").out,
                    "It has 3 notes.\nIt has 2 values of your own fields.");
    assert_page_has("all.html", TRUE, TRUE);
    assert_contains(run_cli(0, "render world.waygate some.html --hide-fields --json").out,
                    "\"contains\": {\"maps\": 2, \"portals\": 1, \"notes\": 3, \"fields\": 0}");
    assert_page_has("some.html", TRUE, FALSE);
    assert_contains(run_cli(0, "render world.waygate --all").out, "It has no notes.");
    assert_page_has("site/index.html", FALSE, TRUE);

    assert_contains(run_cli(0, "render world.waygate again.html --hide-notes --legend").err,
                    "A web page has no use for these choices: legend");
    g_autofree char *first = read_text(scratch_path("site/index.html"));
    g_autofree char *again = read_text(scratch_path("again.html"));
    g_assert_true(g_str_equal(first, again));
}

static void test_a_part_of_the_world_is_refused(void)
{
    write_project();
    assert_contains(run_cli(2, "render world.waygate coast.html --region Coast").err,
                    "coast.html: A web page shows the whole world");
    g_assert_false(g_file_test(scratch_path("coast.html"), G_FILE_TEST_EXISTS));
}

static void test_too_many_maps_are_refused(void)
{
    g_autoptr(GString) text = g_string_new("{\"waygate\": 1, \"maps\": [{\"id\": 0}");
    for (int i = 1; i <= WG_EXPORT_MOST_MAPS; i++)
        g_string_append_printf(text, ", {\"id\": %d}", i);
    scratch_write("large.waygate", g_string_append(text, "]}")->str);
    assert_contains(run_cli(2, "render large.waygate large.html").err,
                    "large.html: a route table has a limit of 10000 maps");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/web-page/what-is-private", test_what_is_private_is_said_and_can_be_left_out);
    add_test("/web-page/a-part-is-refused", test_a_part_of_the_world_is_refused);
    add_test("/web-page/too-many-maps", test_too_many_maps_are_refused);
    return g_test_run();
}
