/* Writing a project back to the file that it came from. */
#include "base/error.h"
#include "base/file.h"
#include "base/system.h"
#include "formats/samples.h"
#include "formats/sync/source.h"
#include "support/editing.h"
#include "support/random-world.h"
#include "support/scratch.h"

#define OPENING "// 地图\r\n{'Items': [1.50],\r\n'MapConfig': {\r\n"
#define TOWN "\t'7' : {'mapid':7, 'name':'城', 'jumpmap':[[1,2,8], [ 3,4,9,'x' ]]}, // town\r\n"
#define FIELD "\t'8' : {'mapid':8, 'jumpmap':[['bad'], [5,6,7]]},\r\n"
#define CAVE "\t'9' : {'mapid':9}\r\n"
#define CLOSING "}}"
#define TABLE OPENING TOWN FIELD CAVE CLOSING

static const char *source(void)
{
    return scratch_path("MapConfig.json");
}

static WgWorld *open_source(const char *json)
{
    g_autofree char *text = requote(json);
    return load_world(scratch_write("MapConfig.json", text));
}

static void write_back(WgWorld *draft)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgSourceUpdate) update = plan_update(draft, source(), &error);
    if (update == NULL)
        g_error("%s\n%s\n%s", error->message, read_text(source()), spell_record(draft));
    g_assert_true(wg_file_set_commit(update->files, NULL));
    wg_edit_set_synced(draft, update->project->synced);
    g_autoptr(WgMerge) merge = wg_source_merge(draft, NULL);
    g_assert_true(wg_merge_is_empty(merge));
}

static void assert_written(WgWorld *draft, const char *json)
{
    write_back(draft);
    g_autofree char *text = g_strdelimit(read_text(source()), "\"", '\'');
    g_assert_cmpstr(text, ==, json);
}

static void test_no_edit_changes_no_byte(void)
{
    g_autoptr(WgWorld) world = open_source(TABLE);
    assert_written(world, TABLE);
    set_field(world, wg_world_portal(world, 1), "cost", "5");
    set_field(world, wg_world_map(world, "9"), "enabled", "no");
    assert_written(world, TABLE);
}

static void test_a_moved_portal(void)
{
    g_autoptr(WgWorld) world = open_source(TABLE);
    set_field(world, wg_world_portal(world, 3), "at", "50, 6");
    assert_written(world, OPENING TOWN
                   "\t'8' : {'mapid':8, 'jumpmap':[['bad'], [50,6,7]]},\r\n" CAVE CLOSING);
}

static void test_adding_and_deleting_leave_the_rest(void)
{
    g_autoptr(WgWorld) world = open_source(TABLE);
    wg_edit_add_map(world, wg_map_new("10", "Inn"), NULL);
    WgPortal *portal = wg_portal_new("9", "10");
    portal->at = WG_POINT(0, -1);
    wg_edit_add_portal(world, portal, NULL);
    assert_written(world, OPENING TOWN FIELD "\t'9' : {'mapid':9, 'jumpmap': [[0, -1, 10]]},\r\n"
                                             "\t'10': {'mapid': 10, 'name': 'Inn'}\r\n" CLOSING);
    delete_map(world, "10");
    assert_written(world, OPENING TOWN FIELD "\t'9' : {'mapid':9, 'jumpmap': []}\r\n" CLOSING);
}

static void test_a_disabled_portal_leaves_and_returns(void)
{
    g_autoptr(WgWorld) world = open_source(TABLE);
    set_field(world, wg_world_portal(world, 3), "enabled", "no");
    g_autoptr(WgSourceUpdate) update = plan_update(world, source(), NULL);
    g_assert_cmpuint(update->removals->len, ==, 1);
    g_assert_cmpstr(update->removals->pdata[0], ==, "Portal 8 → 城 (7) at 5, 6");
    assert_written(world,
                   OPENING TOWN "\t'8' : {'mapid':8, 'jumpmap':[['bad']]},\r\n" CAVE CLOSING);
    set_field(world, wg_world_portal(world, 3), "enabled", "yes");
    assert_written(world, OPENING TOWN
                   "\t'8' : {'mapid':8, 'jumpmap':[['bad'], [5, 6, 7]]},\r\n" CAVE CLOSING);
}

static void test_a_new_id_keeps_the_row_and_its_quotes(void)
{
    g_autoptr(WgWorld) world =
        open_source("{'7': {'mapid':'7', 'jumpmap':[['1','2','7']]}, '8': {}}");
    set_field(world, wg_world_map(world, "7"), "id", "70");
    assert_written(world, "{'70': {'mapid':'70', 'jumpmap':[['1','2','70']]}, '8': {}}");
}

static GBytes *encode_table(const char *name, const char *encoding)
{
    g_autoptr(GString) json = g_string_new("\uFEFF" TABLE);
    g_string_replace(json, "城", name, 1);
    g_autofree char *text = requote(json->str + (g_str_equal(encoding, "GBK") ? 3 : 0));
    gsize size = 0;
    char *data = g_convert(text, -1, wg_system_name_encoding(encoding), "UTF-8", NULL, &size, NULL);
    return g_bytes_new_take(data, size);
}

static void test_the_encoding_is_kept(void)
{
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "GBK"};
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
        g_autoptr(GBytes) before = encode_table("比奇省", encodings[i]);
        g_autoptr(GBytes) right = encode_table("盐洞", encodings[i]);
        g_assert_true(wg_file_replace(source(), before, NULL));
        g_autoptr(WgWorld) world = load_world(source());
        set_field(world, wg_world_map(world, "7"), "name", "盐洞");
        write_back(world);
        g_autoptr(GBytes) after = wg_file_read(source(), NULL);
        g_assert_true(g_bytes_equal(after, right));
    }
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* What a table of this world should hold, in an order that the file's does not affect. */
static char *list_contents(const WgWorld *world)
{
    g_autoptr(GPtrArray) lines = wg_strings_new();
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        g_autofree char *extra = map->extra != NULL ? wg_json_to_text(map->extra) : g_strdup("");
        wg_warn(lines, "%s %s %s", map->id, wg_map_title(map), extra);
    }
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        if (portal->enabled && !portal->scripted)
            wg_warn(lines, "%s@%d,%d>%s+%u", portal->from, portal->at.x, portal->at.y, portal->to,
                    wg_json_length(portal->extra));
    }
    g_ptr_array_sort(lines, compare_lines);
    return wg_strings_join(lines, "\n", G_MAXUINT);
}

static void edit_and_write_back(WgWorld *draft, guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < 8; i++)
            random_edit(draft, rand);
        write_back(draft);
        g_autoptr(WgWorld) again = load_world(source());
        g_autofree char *found = list_contents(again);
        g_autofree char *right = list_contents(draft);
        g_assert_cmpstr(found, ==, right);
    }
}

static void test_random_edits_read_back(void)
{
    static const char *const tables[] = {
        TABLE,
        "[null, {'mapid': '7', 'jumpmap': [['1', '2', '8'], ['1', '2', '8'],],},\n"
        "{'mapid': 8, 'name': null, 'jumpmap': null}, {'mapid': 7, 'jumpmap': [[3, 3, 99]]},]",
        "{'MapConfig': {'1': {'mapid': 7, 'bgm': 1, 'jumpmap': {'1': {'3': 8, '1': 1, '2': 2},"
        "'2': [4, 4, 7]}}, '2': {'mapid': 8, 'jumpmap': ''}, '9': {'Name': 'Inn'}}}",
        "{'7': {'jumpmap': [\n [1, 2, 8], // one\n [3, 4, 8] // two\n]},\n'8': {'mapid': null}}",
    };
    for (guint32 seed = 0; seed < 60; seed++) {
        g_autoptr(WgWorld) world = open_source(tables[seed % G_N_ELEMENTS(tables)]);
        edit_and_write_back(world, seed);
    }
}

static void test_a_real_table(void)
{
    const char *path = real_world_path("mapconfig/MapConfig.json");
    if (path == NULL)
        return;
    g_autofree char *before = read_text(path);
    g_autoptr(WgWorld) world = load_world(scratch_copy(path, "MapConfig.json"));
    write_back(world);
    g_autofree char *unedited = read_text(source());
    g_assert_cmpstr(unedited, ==, before);

    set_field(world, wg_world_portal(world, 55), "at", "1, 1");
    write_back(world);
    g_autofree char *after = read_text(source());
    g_assert_cmpuint(count_changed_lines(before, after), ==, 1);
    edit_and_write_back(world, 1);
}

static void test_a_late_change_stops_the_write(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) world = open_source(TABLE);
    delete_portal(world, 1);
    g_autoptr(WgSourceUpdate) planned = plan_update(world, source(), NULL);

    wg_record_unref(open_source("/* Only a comment is new. */" TABLE));

    g_assert_false(wg_file_set_commit(planned->files, &error));

    g_assert_error(error, WG_ERROR, WG_ERROR_CONFLICT);
}

static void test_nothing_is_invented(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) world = open_source(TABLE);
    wg_edit_add_portal(world, wg_portal_new("7", "8"), NULL);
    g_assert_null(plan_update(world, source(), &error));
    assert_failed(error, "portal 4 (7 → 8): it has no cell");
    delete_portal(world, 4);
    wg_edit_add_map(world, wg_map_new("cave", NULL), NULL);
    g_assert_null(plan_update(world, source(), &error));
    assert_failed(error, "not whole numbers: cave");
}

static void test_a_source_finds_its_project(void)
{
    g_autoptr(WgWorld) world = open_source(TABLE);
    scratch_write("MapConfig.waygate", "{\"waygate\": 1}");
    g_assert_null(wg_source_find_project(source()));
    g_assert_true(
        wg_world_save(world, scratch_path("ours.waygate"), &wg_format_waygate, NULL, NULL));
    g_autofree char *found = wg_source_find_project(source());
    g_assert_cmpstr(found, ==, scratch_path("ours.waygate"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/source/no-edit-changes-no-byte", test_no_edit_changes_no_byte);
    add_test("/source/a-moved-portal", test_a_moved_portal);
    add_test("/source/adding-and-deleting-leave-the-rest", test_adding_and_deleting_leave_the_rest);
    add_test("/source/a-disabled-portal-leaves-and-returns",
             test_a_disabled_portal_leaves_and_returns);
    add_test("/source/a-new-id-keeps-the-row-and-its-quotes",
             test_a_new_id_keeps_the_row_and_its_quotes);
    add_test("/source/the-encoding-is-kept", test_the_encoding_is_kept);
    add_test("/source/random-edits-read-back", test_random_edits_read_back);
    add_test("/source/a-real-table", test_a_real_table);
    add_test("/source/a-late-change-stops-the-write", test_a_late_change_stops_the_write);
    add_test("/source/nothing-is-invented", test_nothing_is_invented);
    add_test("/source/a-source-finds-its-project", test_a_source_finds_its_project);
    return g_test_run();
}
