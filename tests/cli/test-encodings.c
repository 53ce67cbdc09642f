/* What is said and recorded about a source's encoding. */
#include "base/system.h"
#include "support/cli-runner.h"
#include "support/scratch.h"

#include <string.h>

static void write_in(const char *encoding, const char *name, const char *utf8)
{
    gsize size = 0;
    g_autofree char *data =
        g_convert(utf8, -1, wg_system_name_encoding(encoding), "UTF-8", NULL, &size, NULL);
    g_assert_nonnull(data);
    scratch_write_bytes(name, data, size);
}

static void write_sheet(const char *encoding, const char *map)
{
    g_autofree char *text = g_strdup_printf("from,to\n1,2\n2,%s\n%s,1\n", map, map);
    write_in(encoding, "p.csv", text);
}

static void assert_project(const char *encoding, const char *map)
{
    g_autoptr(WgWorld) world = load_world(scratch_path("w.waygate"));
    g_assert_cmpstr(world->source->encoding, ==, encoding);
    g_assert_nonnull(wg_world_map(world, map));
    g_assert_cmpuint(world->maps->length, ==, 3);
}

static void test_the_assumption_is_said(void)
{
    write_sheet("GBK", "比奇省");
    CliOutput output = run_cli(0, "convert p.csv w.waygate");
    assert_contains(output.err, "p.csv:3: ");
    assert_contains(output.err, "GB18030 (GBK) was assumed, which gives “比奇省”");
    assert_contains(output.err, "--encoding");
    assert_project("GB18030", "比奇省");
    g_assert_cmpstr(run_cli(0, "info p.csv --encoding GBK").err, ==, "");
    g_assert_cmpstr(run_cli(0, "convert p.csv w.waygate --update").err, ==, "");

    write_in("GBK", "ring.csv", "from,to\n1,比奇省\n比奇省,1\n");
    assert_contains(run_cli(0, "check ring.csv --strict").err, "was assumed");
}

static void test_other_encodings_are_said_and_can_be_named(void)
{
    static const char *const cases[][2] = {
        {"BIG5", "比奇省"}, {"SHIFT_JIS", "洞窟"}, {"EUC-KR", "마을"}, {"WINDOWS-1252", "Forêt"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_sheet(cases[i][0], cases[i][1]);
        assert_contains(run_cli(0, "info p.csv").err, "was assumed");
        g_autofree char *command =
            g_strconcat("convert p.csv w.waygate --encoding ", cases[i][0], NULL);
        g_assert_cmpstr(run_cli(0, command).err, ==, "");
        run_cli(0, "convert p.csv w.waygate --update");
        assert_project(cases[i][0], cases[i][1]);
    }
}

static void test_a_file_beside_the_source_is_said_too(void)
{
    write_sheet("UTF-8", "3");
    write_in("GBK", "m.csv", "id,name\n1,比奇省\n2,b\n3,c\n");
    assert_contains(run_cli(0, "info p.csv --maps m.csv").err, "m.csv:2: the text is not UTF-8");
    scratch_write("portals.txt", "a 1 1 b 2 2\n");
    write_in("GBK", "maps.txt", "a.rsw#普隆德拉#\n");
    assert_contains(run_cli(0, "info portals.txt").err, "“普隆德拉”");
}

static void test_a_source_saved_in_another_encoding_stays_in_step(void)
{
    static const char *const encodings[] = {"UTF-8", "GB18030", "UTF-8", "UTF-16LE", "GB18030"};
    write_sheet("UTF-8", "比奇省");
    run_cli(0, "convert p.csv w.waygate");
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
        write_sheet(encodings[i], "比奇省");
        run_cli(0, "convert p.csv w.waygate --update");
        assert_project(encodings[i], "比奇省");
    }
}

/* The bytes of 路 in GBK are “·” in UTF-8. */
static void test_gbk_that_passes_for_utf8(void)
{
    write_sheet("GBK", "路");
    run_cli(0, "convert p.csv w.waygate --encoding GB18030");
    run_cli(0, "convert p.csv w.waygate --update");
    assert_project("GB18030", "路");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/encodings/the-assumption-is-said", test_the_assumption_is_said);
    add_test("/encodings/others-are-said-and-can-be-named",
             test_other_encodings_are_said_and_can_be_named);
    add_test("/encodings/a-file-beside-the-source-is-said-too",
             test_a_file_beside_the_source_is_said_too);
    add_test("/encodings/a-source-saved-in-another-stays-in-step",
             test_a_source_saved_in_another_encoding_stays_in_step);
    add_test("/encodings/gbk-that-passes-for-utf8", test_gbk_that_passes_for_utf8);
    return g_test_run();
}
