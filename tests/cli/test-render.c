/* waygate-cli render, with no display. */
#include "support/cli-runner.h"
#include "support/scratch.h"

static const char *write_project(const char *views)
{
    g_autofree char *json = g_strdup_printf(
        "{'waygate': 1, 'maps': [{'id': 1, 'name': 'Harbour'}, {'id': 2, 'name': '盐洞 <&>'}],"
        "'portals': [{'id': 1, 'from': 1, 'to': 2}], 'views': [%s]}",
        views);
    g_autofree char *text = requote(json);
    return scratch_write("world.waygate", text);
}

static gboolean exists(const char *name)
{
    return g_file_test(scratch_path(name), G_FILE_TEST_EXISTS);
}

static void test_text_can_be_found_in_a_pdf(void)
{
    g_autofree char *tool = g_find_program_in_path("pdftotext");
    if (tool == NULL) {
        g_test_skip("pdftotext is not installed");
        return;
    }
    write_project("");
    run_cli(0, "render world.waygate 地图.pdf --route Harbour 2 --steps --title 落霞谷");
    g_autofree char *text = NULL;
    g_assert_true(g_spawn_sync(
        NULL, (char *[]){tool, "-enc", "UTF-8", (char *)scratch_path("地图.pdf"), "-", NULL}, NULL,
        G_SPAWN_DEFAULT, NULL, NULL, &text, NULL, NULL, NULL));
    assert_contains(text, "落霞谷");
    assert_contains(text, "盐洞 <&>");
    assert_contains(text, "weight 1 under cost");
}

static void test_all_views(void)
{
    write_project("{'name': 'whole', 'path': 'docs/whole.svg', 'title': 'Whole'},"
                  "{'name': 'lost', 'path': 'lost.png', 'from': 1, 'to': 9},"
                  "{'name': 'way', 'path': 'docs/way.png', 'from': 1, 'to': 2}");
    CliOutput output = run_cli(2, "render world.waygate --all");
    g_assert_cmpstr(output.out, ==, "Wrote docs/whole.svg\nWrote docs/way.png\n");
    assert_contains(output.err, "world.waygate: view “lost”: Map 9 no longer exists.");
    g_assert_true(exists("docs/way.png") && !exists("lost.png"));
    const char *json = run_cli(2, "render world.waygate --all --json").out;
    assert_contains(json,
                    "{\"pictures\": [{\"output\": \"docs/whole.svg\", \"maps\": [{\"map\": 1");
    assert_contains(json, "\"folded\": []}, {\"output\": \"docs/way.png\", ");

    g_autofree char *whole = read_text(scratch_path("docs/whole.svg"));
    run_cli(0, "render world.waygate again.svg --view whole");
    g_autofree char *again = read_text(scratch_path("again.svg"));
    g_assert_cmpstr(again, ==, whole);
    run_cli(0, "render world.waygate again.svg --view whole --title Other");
    g_autofree char *other = read_text(scratch_path("again.svg"));
    assert_contains(other, ">Other<");
}

static void test_a_region_by_its_title(void)
{
    g_autofree char *json =
        requote("{'waygate': 2, 'maps': [{'id': 1, 'region': 'Coast'}, {'id': 2}],"
                " 'regions': [{'name': 'Coast', 'title': 'The Salt Coast'}]}");
    scratch_write("world.waygate", json);
    run_cli(0, "render world.waygate name.svg --region Coast");
    run_cli(0, "render world.waygate title.svg --region 'The Salt Coast'");
    g_autofree char *by_name = read_text(scratch_path("name.svg"));
    g_autofree char *by_title = read_text(scratch_path("title.svg"));
    g_assert_cmpstr(by_title, ==, by_name);
}

static void test_no_route_is_drawn_and_exits_1(void)
{
    write_project("");
    assert_contains(run_cli(1, "render world.waygate back.png --route 2 1").err, "Harbour (1)");
    g_assert_true(exists("back.png"));
}

static void test_a_wall_is_named(void)
{
    scratch_copy_sample();
    assert_contains(
        run_cli(0, "render saltmarsh.waygate a.svg --route Harbour Monastery --steps").err,
        "step 4 is behind a wall");
    g_autofree char *svg = read_text(scratch_path("a.svg"));
    assert_contains(svg, "step 4 is behind a wall");
}

static void test_bad_usage_writes_nothing(void)
{
    static const char *const cases[][2] = {
        {"out.jpg", ".png, .svg, .pdf or .html"},
        {"", "or --all"},
        {"out.png --all", "or --all"},
        {"--all", "has no views"},
        {"out.png --view nope", "No view is named “nope”"},
        {"out.png --route 1", "two maps"},
        {"out.png --route=1", "two maps"},
        {"out.png --route Harbor 2", "Harbour (1)"},
        {"out.png --theme pink", "--theme pink"},
        {"out.png --style strip", "A strip shows a route"},
        {"out.png --style sketch", "--style sketch"},
        {"out.png --page A5", "“A5” is not a page"},
        {"out.png --page 100x900", "from 200 to 14400"},
        {"out.png --booklet", "must be a PDF"},
        {"out.png --booklet --inside 1", "shows the whole world"},
        {"out.png --compare absent.waygate", "absent.waygate"},
        {"out.png --scale 0", "from 0.001"},
        {"out.png --scale 900", "would fit"},
    };
    write_project("");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *arguments = g_strconcat("render world.waygate ", cases[i][0], NULL);
        assert_contains(run_cli(2, arguments).err, cases[i][1]);
        g_assert_false(exists("out.png") || exists("out.jpg"));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/render/text-can-be-found-in-a-pdf", test_text_can_be_found_in_a_pdf);
    add_test("/render/a-region-by-its-title", test_a_region_by_its_title);
    add_test("/render/all-views", test_all_views);
    add_test("/render/no-route-is-drawn-and-exits-1", test_no_route_is_drawn_and_exits_1);
    add_test("/render/a-wall-is-named", test_a_wall_is_named);
    add_test("/render/bad-usage-writes-nothing", test_bad_usage_writes_nothing);
    return g_test_run();
}
