/* A designer's marks through files, edits, the clipboard, merges and the command line. */
#include "formats/clipboard/clip.h"
#include "formats/waygate/world-text.h"
#include "support/cli-runner.h"
#include "support/editing.h"
#include "support/scratch.h"
#include "world/regions.h"
#include "world/stickies.h"

#define LAYOUT "'layout': [{'map': 1, 'pos': [100, 0]}, {'map': 2, 'pos': [400, 50]}]"
#define PLAIN_MAPS "'maps': [{'id': 1, 'region': 'n'}, {'id': 2, 'region': 's'}]"
#define TIED "{'id': 'a', 'text': 'Two\\nlines', 'map': 2, 'pos': [10, -80]}"
#define MARKED                                                                            \
    "{'waygate': 2, 'maps': [{'id': 1, 'region': 'n'}, {'id': 2, 'region': 's', 'icon': " \
    "'cave', 'colour': '#102030', 'image': 'art/2.png'}], "                               \
    "'regions': [{'name': 's', 'title': 'The South', 'colour': '#405060'}], "             \
    "'stickies': [" TIED ", {'id': 'b', 'text': 'Free', 'pos': [0, 200]}], " LAYOUT "}"

static const char *write_json(const char *name, const char *json)
{
    g_autofree char *text = requote(json);
    return scratch_write(name, text);
}

static const char *spell_file(const char *name)
{
    g_autoptr(WgWorld) world = load_world(scratch_path(name));
    return spell_record(world);
}

static void test_each_makes_version_2(void)
{
    static const char *const members[] = {
        "'maps': [{'id': 1, 'icon': 'town'}]", "'maps': [{'id': 1, 'colour': '#aaBB00'}]",
        "'maps': [{'id': 1, 'image': 'a.png'}]", "'regions': [{'name': 'n', 'title': 'North'}]",
        ("'stickies': [" TIED "]")};
    for (gsize i = 0; i < G_N_ELEMENTS(members); i++) {
        for (int version = 1; version <= 2; version++) {
            g_autofree char *json = g_strdup_printf("{'waygate': %d, %s}", version, members[i]);
            g_autofree char *start = g_strdup_printf("{\n  \"waygate\": %d", version);
            g_autoptr(WgWorld) world = parse_world(json);
            g_autofree char *text = wg_world_file_to_text(world);
            g_assert_true(g_str_has_prefix(text, start));
            assert_contains(spell_record(world), members[i]);
        }
    }
}

static void test_colours_are_checked(void)
{
    write_json("w.waygate", "{'waygate': 2,\n'maps': [{'id': 1, 'colour': 'red'}]}");
    assert_contains(run_cli(2, "info w.waygate").err, "w.waygate:2: “colour” must be a colour");
    g_autoptr(WgWorld) draft = parse_world(MARKED);
    set_field(draft, wg_world_map(draft, "1"), "colour", "ＦＦ8800");
    g_assert_cmpuint(wg_world_map_colour(draft, wg_world_map(draft, "1"), 0), ==, 0xFF8800);
    set_field(draft, wg_world_map(draft, "2"), "colour", "");
    g_assert_cmpuint(wg_world_map_colour(draft, wg_world_map(draft, "2"), 0), ==, 0x405060);
}

static void test_they_follow_edits(void)
{
    g_autoptr(WgWorld) draft = parse_world(MARKED);
    set_field(draft, wg_world_map(draft, "2"), "id", "cave");
    g_assert_cmpstr(((const WgSticky *)wg_list_find(draft->stickies, "a"))->map, ==, "cave");

    g_autoptr(WgList) before = wg_list_ref(draft->maps);
    set_field(draft, wg_world_map(draft, "cave"), "region", "south");
    wg_edit_follow_regions(draft, before);
    g_assert_cmpstr(wg_world_region_title(draft, "south"), ==, "The South");

    g_autofree char *folder = g_build_filename(draft->folder, "below", NULL);
    wg_edit_rebase(draft, folder);
    g_assert_cmpstr(wg_world_map(draft, "cave")->image, ==, "../art/2.png");

    delete_map(draft, "cave");
    g_assert_cmpuint(draft->regions->length, ==, 0);
    g_assert_cmpuint(draft->stickies->length, ==, 1);
    g_assert_nonnull(wg_list_find(draft->stickies, "b"));
}

static void test_they_are_copied(void)
{
    g_autoptr(WgWorld) world = parse_world(MARKED);
    g_autoptr(WgSelection) selection = select_maps("2");
    g_autofree char *text = wg_clip_copy(world, selection);
    g_autofree char *path = g_build_filename(world->folder, "below", "other.waygate", NULL);
    g_autoptr(WgWorld) other = wg_world_new_beside(path);
    g_autoptr(WgSelection) pasted = wg_selection_new();
    g_assert_true(wg_clip_paste(other, text, pasted, NULL));
    assert_contains(spell_record(other), "'cave', 'colour': '#102030', 'image': '../art/2.png'");
    assert_contains(spell_record(other), "'text': 'Two\\nlines', 'map': 1, 'pos': [10, -80]}]");
    g_assert_cmpstr(wg_world_region_title(other, "s"), ==, "The South");

    g_autoptr(WgSelection) note = wg_selection_new();
    wg_selection_set_record(note, wg_list_find(world->stickies, "a"), TRUE);
    g_autofree char *alone = wg_clip_copy(world, note);
    g_assert_true(wg_clip_paste(world, alone, pasted, NULL));
    g_assert_cmpstr(((const WgSticky *)world->stickies->records[2])->id, !=, "a");
    assert_contains(spell_record(world->stickies->records[2]), "lines', 'pos': [410, -30]}");
}

static void test_they_are_no_gameplay(void)
{
    write_json("plain.waygate", "{'waygate': 1, " PLAIN_MAPS "}");
    write_json("marked.waygate", MARKED);
    assert_contains(run_cli(0, "diff plain.waygate marked.waygate").out, "play the same");
    run_cli(0, "export plain.waygate routes.lua --remember");
    g_autofree char *before = read_text(scratch_path("routes.lua"));
    scratch_copy(scratch_path("marked.waygate"), "plain.waygate");
    run_cli(0, "export plain.waygate routes.lua");
    g_autofree char *after = read_text(scratch_path("routes.lua"));
    g_assert_cmpstr(after, ==, before);
}

static void test_branches_merge(void)
{
    write_json("base", "{'waygate': 2, " PLAIN_MAPS ", " LAYOUT
                       ", 'stickies': [{'id': 'b', 'text': 'Old', 'pos': [0, 0]}]}");
    write_json("theirs", MARKED);
    write_json("ours", "{'waygate': 2, " PLAIN_MAPS ", " LAYOUT ", 'stickies': [{'id': 'b', "
                       "'text': 'Old', 'pos': [5, 5]}, {'id': 'c', 'text': 'Mine'}]}");
    run_cli(0, "merge base ours theirs");
    scratch_copy(scratch_path("ours"), "merged.waygate");
    assert_contains(spell_file("merged.waygate"), "'icon': 'cave'");
    assert_contains(spell_file("merged.waygate"), "'title': 'The South'");
    assert_contains(spell_file("merged.waygate"),
                    "'Free', 'pos': [5, 5]}, {'id': 'c', 'text': 'Mine'}, " TIED);
}

static void test_a_merge_keeps_the_note_of_a_deleted_map(void)
{
    for (int side = 0; side < 2; side++) {
        write_json("base", "{'waygate': 1, " PLAIN_MAPS ", " LAYOUT "}");
        write_json(side == 0 ? "ours" : "theirs",
                   "{'waygate': 2, " PLAIN_MAPS ", " LAYOUT ", 'stickies': [" TIED "]}");
        write_json(side == 0 ? "theirs" : "ours",
                   "{'waygate': 1, 'maps': [{'id': 1, 'region': 'n'}]}");
        run_cli(0, "merge base ours theirs");
        scratch_copy(scratch_path("ours"), "merged.waygate");
        assert_contains(spell_file("merged.waygate"), "lines', 'pos': [410, -30]}");
    }
}

static void test_a_source_leaves_them_alone(void)
{
    scratch_write("w.dot", "digraph { 1 [image=\"own.png\"]; 1 -> 2 }");
    run_cli(0, "convert w.dot w.waygate");
    g_autoptr(WgWorld) draft = load_world(scratch_path("w.waygate"));
    g_assert_null(wg_world_map(draft, "1")->image);
    set_field(draft, wg_world_map(draft, "1"), "icon", "town");
    g_autofree char *text = wg_world_file_to_text(draft);
    scratch_write("w.waygate", text);
    scratch_write("w.dot", "digraph { 1 [label=Town]; 1 -> 2 }");
    run_cli(0, "convert w.dot w.waygate --update");
    assert_contains(spell_file("w.waygate"), "'name': 'Town', 'icon': 'town'");
}

static void test_the_sample_is_as_it_would_be_saved(void)
{
    const char *path = source_path("data/samples/saltmarsh.waygate");
    g_autoptr(WgWorld) world = load_world(path);
    g_autofree char *file = read_text(path);
    g_autofree char *line = g_strdup_printf("convert '%s' saltmarsh.waygate", path);
    run_cli(0, line);
    g_autofree char *text = read_text(scratch_path("saltmarsh.waygate"));
    g_assert_cmpstr(text, ==, file);
    for (guint i = 0; i < world->maps->length; i++)
        g_assert_nonnull(((const WgMap *)world->maps->records[i])->painted);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/marks/version-2", test_each_makes_version_2);
    add_test("/marks/colours", test_colours_are_checked);
    add_test("/marks/follow-edits", test_they_follow_edits);
    add_test("/marks/copied", test_they_are_copied);
    add_test("/marks/no-gameplay", test_they_are_no_gameplay);
    add_test("/marks/branches", test_branches_merge);
    add_test("/marks/deleted-map", test_a_merge_keeps_the_note_of_a_deleted_map);
    add_test("/marks/source", test_a_source_leaves_them_alone);
    add_test("/marks/sample", test_the_sample_is_as_it_would_be_saved);
    return g_test_run();
}
