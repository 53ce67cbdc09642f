/* MapInfo.txt of Legend of Mir servers. */
#include "samples.h"

#include "support/editing.h"
#include "support/scratch.h"

static void test_headers_and_links(void)
{
    g_autoptr(WgWorld) world = open_sample(&(Sample){"links.mir"});
    g_assert_cmpstr(spell_world(world), ==,
                    "7=Town 8=Open field 9=盐洞 | 1:7@12,30>8 2:7@40,2>9 3:8@5,6>7 4:9@1,1>7");
    assert_contains(spell_record(wg_world_map(world, "7")),
                    "{'server': 0, 'flags': 'SAFE NORECONNECT(0101)'}");
    assert_contains(spell_record(wg_world_map(world, "8")), "{'terrain': 'D01'}");
}

static void test_ids_ignore_case_but_not_zeros(void)
{
    g_assert_cmpstr(spell_file("m.txt", "d1 1,2 -> 0101 3,4\n[D1]\n[101]\n[0101]\n\x1A"), ==,
                    "D1 101 0101 | 1:D1@1,2>0101");
}

static void test_typos_are_reported(void)
{
    static const char *const typos[] = {"0 1,2-> 0 3,4", "0 1,2 -> 0 3", "0 1,O -> 0 3,4",
                                        "[1 Town", "0 1,99999999999 -> 0 3,4"};
    for (gsize i = 0; i < G_N_ELEMENTS(typos); i++) {
        g_autofree char *text = g_strconcat("[0]\n", typos[i], NULL);
        assert_contains(spell_file("MapInfo.txt", text), "0 |\nMapInfo.txt:2: skipped this line");
        assert_contains(spell_reading("MapInfo.txt", NULL), typos[i]);
        assert_contains(spell_reading("MapInfo.txt", NULL),
                        i == 0 ? "the arrow needs a space" : "expected a map");
    }
}

/* The second bytes of these characters are "|", "]" and "\". */
static void test_gbk_is_decoded_before_splitting(void)
{
    g_assert_cmpstr(spell_file("MapInfo.txt", "[0 \x81\x7C\x81\x5D\x81\x5C\xB3\xC7]\n"), ==,
                    "0=亅乚乗城 |");
}

static void test_a_changed_header_keeps_its_layout(void)
{
    g_autoptr(WgWorld) world =
        load_world(scratch_write("MapInfo.txt", "[d1|T\tTown\t0]\tSAFE ;x\n"));
    set_field(world, wg_world_map(world, "d1"), "extra", "{\"terrain\": \"T\", \"server\": 0}");
    set_field(world, wg_world_map(world, "d1"), "name", "Old town");
    write_to_source(&world);
    g_assert_cmpstr(scratch_text("MapInfo.txt"), ==, "[d1|T \"Old town\"\t0] ;x\n");
}

/* In GBK, these two characters are valid UTF-8 too. */
static void test_the_first_chinese_name_is_in_gbk(void)
{
    g_autoptr(WgWorld) world = load_world(scratch_write("MapInfo.txt", "[0]\n"));
    set_field(world, wg_world_map(world, "0"), "name", "小站");
    write_to_source(&world);
    g_assert_cmpstr(scratch_text("MapInfo.txt"), ==, "[0 \xD0\xA1\xD5\xBE]\n");
    g_assert_cmpstr(world->source->encoding, ==, "GB18030");
}

static void test_ids_that_differ_in_case_are_refused(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) world = parse_world("{'waygate': 1, 'maps': [{'id': 'a'}, {'id': 'A'}]}");
    g_assert_false(wg_world_save(world, scratch_path("m.txt"), &wg_format_mir, NULL, &error));
    assert_failed(error, "only in letter case");
}

static void test_a_refusal_says_what_cannot_be_spelled(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) world = parse_world("{'waygate': 1, 'maps': [{'id': 'a'}]}");
    set_field(world, wg_world_map(world, "a"), "name", "The \"Inn\"");
    g_assert_false(wg_world_save(world, scratch_path("m.txt"), &wg_format_mir, NULL, &error));
    assert_failed(error, "A name cannot have quotation marks");
}

static void test_what_is_left_out_says_whose_it_is(void)
{
    g_autoptr(GPtrArray) warnings = wg_strings_new();
    g_autoptr(WgWorld) world = open_sample(&(Sample){"links.mir"});
    set_field(world, wg_world_map(world, "7"), "region", "Coast");
    set_field(world, wg_world_portal(world, 1), "name", "Gate");
    g_assert_true(wg_world_save(world, scratch_path("m.txt"), &wg_format_mir, warnings, NULL));
    assert_contains(warnings->pdata[0], "not written: “region” of maps, “name” of portals.");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/mir/headers-and-links", test_headers_and_links);
    add_test("/mir/ids-ignore-case-but-not-zeros", test_ids_ignore_case_but_not_zeros);
    add_test("/mir/typos-are-reported", test_typos_are_reported);
    add_test("/mir/gbk-is-decoded-before-splitting", test_gbk_is_decoded_before_splitting);
    add_test("/mir/a-changed-header-keeps-its-layout", test_a_changed_header_keeps_its_layout);
    add_test("/mir/the-first-chinese-name-is-in-gbk", test_the_first_chinese_name_is_in_gbk);
    add_test("/mir/ids-that-differ-in-case-are-refused", test_ids_that_differ_in_case_are_refused);
    add_test("/mir/a-refusal-says-what-cannot-be-spelled",
             test_a_refusal_says_what_cannot_be_spelled);
    add_test("/mir/what-is-left-out-says-whose-it-is", test_what_is_left_out_says_whose_it_is);
    return g_test_run();
}
