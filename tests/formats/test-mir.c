/* MapInfo.txt of Legend of Mir servers. */
#include "samples.h"

#include "base/system.h"
#include "formats/core/faults.h"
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
    set_field(world, wg_world_map(world, "d1"), "name", "Oldtown");
    write_to_source(&world);
    g_assert_cmpstr(scratch_text("MapInfo.txt"), ==, "[d1|T Oldtown\t0] ;x\n");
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
    gboolean has_gb18030 = g_str_equal(wg_system_name_encoding("GB18030"), "GB18030");
    const char *const cases[][3] = {
        {"name", "Mine 2", "map Mine 2 (b): the server cuts a name at a space"},
        {"name", "\"Inn\"", "a name cannot have quotation marks"},
        {"name", "비천성", has_gb18030 ? "not in code page 936" : "encoding lacks"},
        {"name", "乚", "half of one of its characters"},
        {"id", "cave-01", "portal 1 (a → cave-01): the server cuts the id of a target"},
        {"id", "a/b", "map a/b: an id or a terrain cannot have"},
        {"id", "LoadMapInfo2", "portal 2 (LoadMapInfo2 → a): the server would take a line"},
        {"extra", "{\"server\": 2}", "only after a name"},
        {"extra", "{\"flags\": \"A;B\"}", "“flags” must be words"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        const char *path =
            scratch_write("MapInfo.txt", "[a]\n[b]\na 1,2 -> b 3,4\nb 1,2 -> a 3,4\n");
        g_autoptr(WgWorld) before = load_world(path);
        g_autoptr(WgWorld) world = wg_record_copy(before);
        set_field(world, wg_world_map(world, "b"), cases[i][0], cases[i][1]);
        g_assert_false(wg_world_save(world, scratch_path("m.txt"), &wg_format_mir, NULL, &error));
        assert_failed(error, cases[i][2]);
        g_assert_null(plan_update(world, path, &error));
        assert_failed(error, cases[i][2]);
        g_autofree char *misfit =
            wg_capacity_describe_misfit(wg_format_mir.capacity, before, world);
        assert_contains(misfit, cases[i][2]);
        if (g_str_equal(cases[i][0], "id"))
            g_assert_false(wg_source_check_map_id(before, cases[i][1], NULL));
    }
}

static void test_what_is_left_out_says_whose_it_is(void)
{
    g_autoptr(GPtrArray) warnings = wg_strings_new();
    g_autoptr(WgWorld) world = open_sample(&(Sample){"links.mir"});
    set_field(world, wg_world_map(world, "8"), "name", "Field");
    set_field(world, wg_world_map(world, "7"), "region", "Coast");
    set_field(world, wg_world_portal(world, 1), "name", "Gate");
    g_assert_true(wg_world_save(world, scratch_path("m.txt"), &wg_format_mir, warnings, NULL));
    assert_contains(warnings->pdata[0], "not written: “region” of maps, “name” of portals.");
}

static void test_a_terrain_may_come_first(void)
{
    g_autoptr(WgWorld) world =
        load_world(scratch_write("MapInfo.txt", "[<D01>D5 Copy]\nD5 1,1 -> d5 2,2\n"));
    g_assert_cmpstr(spell_world(world), ==, "D5=Copy | 1:D5@1,1>D5");
    assert_contains(spell_record(wg_world_map(world, "D5")), "{'terrain': 'D01'}");
    set_field(world, wg_world_map(world, "D5"), "extra", "{\"terrain\": \"D02\"}");
    write_to_source(&world);
    g_assert_cmpstr(scratch_text("MapInfo.txt"), ==, "[<D02>D5 Copy]\nD5 1,1 -> d5 2,2\n");
}

static void test_links_need_no_arrow_and_keep_their_flags(void)
{
    g_autoptr(WgWorld) world =
        load_world(scratch_write("links.txt", "[0]\n0 6,6 0 9,9\n0 5 5 0 9 9\tBIG ICON(2) ;x\n"));
    g_assert_cmpstr(spell_world(world), ==, "0 | 1:0@6,6>0 2:0@5,5>0");
    assert_contains(spell_record(wg_world_portal(world, 2)), "{'flags': 'BIG ICON(2)'}");
    set_field(world, wg_world_portal(world, 1), "extra", "{\"flags\": \"NEEDHOLE\"}");
    set_field(world, wg_world_portal(world, 2), "at", "7, 5");
    write_to_source(&world);
    g_assert_cmpstr(scratch_text("links.txt"), ==,
                    "[0]\n0 6,6 0 9,9 NEEDHOLE\n0 7 5 0 9 9\tBIG ICON(2) ;x\n");
    set_field(world, wg_world_portal(world, 2), "extra", "{\"flags\": \"120\"}");
    write_to_source(&world);
    assert_contains(scratch_text("links.txt"), "\n0 7,5 -> 0 9,9 120 ;x\n");
}

static void test_what_the_server_misreads_is_skipped(void)
{
    static const char *const cases[][2] = {
        {" [1 Indented]", "it is indented"},
        {"\tloadmapinfo more.txt", "it is indented"},
        {"0 1,2 -> cave-01 5,6", "cuts the id of a target"},
        {"0 1，2 -> 0 5,6", "full-width"},
        {"[1　城 0]", "full-width"},
        {"0 1,2 → 0 5,6", "expected a map"},
        {"ZONE(0,1,2,0,4,5,6)", "expected a map"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("[0]\n", cases[i][0], NULL);
        assert_contains(spell_file("MapInfo.txt", text), "0 |\nMapInfo.txt:2: skipped this line");
        assert_contains(spell_reading("MapInfo.txt", NULL), cases[i][1]);
    }
}

static void test_a_name_that_the_server_cuts_is_said_once_and_kept(void)
{
    const char *text = "[0 Town]\n[1 \"Mine 2\"]\n[2 Old town 0]\n0 1,1 -> 1 2,2\n";
    g_autoptr(WgWorld) world = load_world(scratch_write("MapInfo.txt", text));
    assert_contains(spell_doubts_of("MapInfo.txt"), "MapInfo.txt:2: the server cuts this name");
    assert_contains(spell_doubts_of("MapInfo.txt"), "(1 more line is like this)");
    set_field(world, wg_world_map(world, "1"), "extra", "{\"flags\": \"DARK\"}");
    write_to_source(&world);
    assert_contains(scratch_text("MapInfo.txt"), "[1 \"Mine 2\"] DARK\n[2 Old town 0]\n");
}

static void test_no_links_are_said(void)
{
    scratch_write("MapInfo.txt", "[0]\n[1]\n");
    assert_contains(spell_doubts_of("MapInfo.txt"), "were looked for, and only 2 maps were found");
}

static void test_a_korean_server_keeps_its_encoding(void)
{
    g_autoptr(WgWorld) world = wg_world_load(scratch_write("MapInfo.txt", "[0 A]\n"),
                                             &(WgReadOptions){.encoding = "EUC-KR"}, NULL);
    set_field(world, wg_world_map(world, "0"), "name", "성");
    write_to_source(&world);
    g_assert_cmpstr(scratch_text("MapInfo.txt"), ==, "[0 \xBC\xBA]\n");
}

static void test_a_brace_that_comes_first_is_no_json(void)
{
    g_autoptr(WgWorld) world = load_world(scratch_write("MapInfo.txt", "[0]\n[{a}]\n"));
    delete_map(world, "0");
    write_to_source(&world);
    g_assert_cmpstr(spell_reading("MapInfo.txt", NULL), ==, "{a} |");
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
    add_test("/mir/a-terrain-may-come-first", test_a_terrain_may_come_first);
    add_test("/mir/links-need-no-arrow-and-keep-their-flags",
             test_links_need_no_arrow_and_keep_their_flags);
    add_test("/mir/what-the-server-misreads-is-skipped", test_what_the_server_misreads_is_skipped);
    add_test("/mir/a-name-that-the-server-cuts-is-said-once-and-kept",
             test_a_name_that_the_server_cuts_is_said_once_and_kept);
    add_test("/mir/no-links-are-said", test_no_links_are_said);
    add_test("/mir/a-korean-server-keeps-its-encoding", test_a_korean_server_keeps_its_encoding);
    add_test("/mir/a-brace-that-comes-first-is-no-json", test_a_brace_that_comes_first_is_no_json);
    return g_test_run();
}
