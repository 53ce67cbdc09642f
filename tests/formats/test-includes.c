/* Files of lines that include others: Mir's loadmapinfo, and OpenKore's !include. */
#include "samples.h"

#include "support/editing.h"
#include "support/scratch.h"
#include "support/system.h"

static void test_mir_is_written_back_to_the_right_file(void)
{
    scratch_write("MapInfo/sub/more.txt", "[7 Cave] ;x\r\n7 1,1 -> 0 2,2\r\n7 3,3 -> 0 2,2\r\n");
    const char *text = "[0 Town]\nLoadMapInfo sub\\more.txt\n0 4,4 -> 7 2,2\n";
    g_autoptr(WgWorld) world = load_world(scratch_write("MapInfo.txt", text));
    g_assert_cmpstr(spell_world(world), ==, "0=Town 7=Cave | 1:0@4,4>7 2:7@1,1>0 3:7@3,3>0");
    set_field(world, wg_world_map(world, "7"), "name", "小站");
    set_field(world, wg_world_portal(world, 3), "at", "5, 6");
    delete_portal(world, 2);
    write_to_source(&world);
    g_assert_cmpstr(scratch_text("MapInfo.txt"), ==, text);
    g_assert_cmpstr(scratch_text("MapInfo/sub/more.txt"), ==,
                    "[7 \xD0\xA1\xD5\xBE] ;x\r\n7 5,6 -> 0 2,2\r\n");
}

static void test_openkore_is_written_back_to_the_right_file(void)
{
    scratch_write("sub/more.txt", "b 1 1 a 2 2\n!include last.txt\n");
    scratch_write("sub/last.txt", "b 5 5 c 2 2\n");
    g_autoptr(WgWorld) world =
        load_world(scratch_write("portals.txt", " !include sub/more.txt\na 1 1 b 2 2\n"));
    g_assert_cmpstr(spell_world(world), ==, "a b c | 1:a@1,1>b 2:b@1,1>a 3:b@5,5>c");
    set_field(world, wg_world_portal(world, 2), "enabled", "false");
    set_field(world, wg_world_portal(world, 3), "land", "7, 8");
    wg_edit_add_portal(world, wg_portal_new("c", "a"), NULL);
    complete_portals(world);
    write_to_source(&world);
    g_assert_cmpstr(scratch_text("sub/more.txt"), ==, "#b 1 1 a 2 2\n!include last.txt\n");
    g_assert_cmpstr(scratch_text("sub/last.txt"), ==, "b 5 5 c 7 8\n");
    set_field(world, wg_world_portal(world, 2), "enabled", "true");
    write_to_source(&world);
    g_assert_cmpstr(scratch_text("sub/more.txt"), ==, "b 1 1 a 2 2\n!include last.txt\n");
    g_assert_cmpstr(scratch_text("portals.txt"), ==,
                    " !include sub/more.txt\na 1 1 b 2 2\nc 4 1 a 2 4\n");
}

static void test_what_cannot_be_included_is_said(void)
{
    static const char *const cases[][2] = {
        {"../outside.txt", "only files inside"},
        {"link.txt", "only files inside"},
        {"./portals.txt", "included already"},
        {"missing.txt", "”: missing.txt: "},
        {"loop.txt", "t/loop.txt:1: skipped this line, “!include loop.txt”: that file is included"},
    };
    const char *outside = scratch_write("outside.txt", "x 1 1 y 2 2\n");
    scratch_write("t/loop.txt", "!include loop.txt\n");
    if (!scratch_link("t/link.txt", outside))
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("a 1 1 b 2 2\n!include ", cases[i][0], NULL);
        assert_contains(spell_file("t/portals.txt", text), "a b | 1:a@1,1>b\nt/");
        assert_contains(spell_reading("t/portals.txt", NULL), cases[i][1]);
    }
    g_assert_cmpstr(spell_file("t/portals.txt", "a 1 1 b 2 2\n!include_create_if_missing no.txt"),
                    ==, "a b | 1:a@1,1>b");
}

static void test_included_files_are_watched_and_cited(void)
{
    scratch_write("MapInfo/a.txt", "\n0 1,1 -> 0 2,2\n");
    scratch_write("MapInfo/b.txt", "");
    const char *path =
        scratch_write("MapInfo.txt", "[0]\nConnectMapInfo a.txt\nloadmapinfo b.txt\n");
    assert_contains(spell_doubts_of("MapInfo.txt"), "MapInfo.txt:3: many servers miss an include");
    g_auto(WgReading) reading = {0};
    g_assert_true(wg_format_read(&reading, path, NULL, NULL));
    WgOrigin origin = wg_reading_find_origin(&reading, wg_world_portal(reading.world, 1));
    g_assert_true(g_str_has_suffix(origin.path, "a.txt"));
    g_assert_cmpuint(origin.line, ==, 2);
    scratch_write("MapInfo/b.txt", "[1]\n");
    g_autoptr(GPtrArray) changed = wg_file_set_find_changed(reading.files);
    g_assert_cmpuint(changed->len, ==, 1);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/includes/mir-is-written-back-to-the-right-file",
             test_mir_is_written_back_to_the_right_file);
    add_test("/includes/openkore-is-written-back-to-the-right-file",
             test_openkore_is_written_back_to_the_right_file);
    add_test("/includes/what-cannot-be-included-is-said", test_what_cannot_be_included_is_said);
    add_test("/includes/included-files-are-watched-and-cited",
             test_included_files_are_watched_and_cited);
    return g_test_run();
}
