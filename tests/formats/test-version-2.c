/* Version 2 of the world file, and the names that mean nothing in version 1. */
#include "formats/clipboard/clip.h"
#include "formats/waygate/world-text.h"
#include "support/editing.h"
#include "support/scratch.h"
#include "world/record-json.h"
#include "world/version.h"

/* Never change this file: projects like it exist. */
#define FROZEN "tests/data/version-2.waygate"

static WgWorld *read_json(const char *json, GError **error)
{
    g_autofree char *quoted = requote(json);
    g_autoptr(WgText) text = wg_text_new("w", quoted);
    return wg_world_from_text(text, error);
}

static char *spell_file(const WgWorld *world)
{
    return g_strdelimit(wg_world_file_to_text(world), "\"", '\'');
}

static void test_opens_whole(void)
{
    g_autoptr(WgWorld) world = load_world(source_path(FROZEN));
    g_autofree char *frozen = read_text(source_path(FROZEN));
    g_autofree char *saved = wg_world_file_to_text(world);
    g_assert_cmpstr(saved, ==, frozen);
    g_assert_true(wg_point_equal(wg_world_portal(world, 1)->at, WG_POINT(14, 30)));
    g_assert_true(wg_area_equal(wg_world_portal(world, 2)->area, WG_AREA(2, 6, 3, 2)));
    g_assert_true(wg_world_portal(world, 3)->seam);
}

static void test_the_version_follows_what_is_used(void)
{
    g_autoptr(WgWorld) world = load_world(source_path(FROZEN));
    g_autoptr(WgSynced) synced = wg_synced_new(world);
    for (gint64 id = 1; id <= 3; id++) {
        g_assert_cmpint(wg_record_version(world), ==, 2);
        set_field(world, wg_world_portal(world, id), "area", "");
        set_field(world, wg_world_portal(world, id), "seam", "");
    }
    g_autofree char *plain = spell_file(world);
    assert_contains(plain, "'waygate': 1,");
    assert_contains(plain, "'from': 1001, 'at': [14, 30], 'to'");
    wg_edit_set_synced(world, synced);
    g_autofree char *deep = spell_file(world);
    assert_contains(deep, "'waygate': 2,");
}

static void test_the_version_may_come_last(void)
{
    const char *portals = "'portals': [{'id': 1, 'from': 1, 'to': 1, 'area': [1, 2, 3, 4]}]";
    for (int version = 1; version <= 2; version++) {
        g_autofree char *json = g_strdup_printf("{%s, 'waygate': %d}", portals, version);
        g_autoptr(WgWorld) world = read_json(json, NULL);
        const WgPortal *portal = wg_world_portal(world, 1);
        g_assert_cmpint(portal->at.known, ==, version == 2);
        g_assert_cmpint(portal->record.unknown != NULL, ==, version == 1);
    }
}

static void test_old_names_move_to_extra(void)
{
    g_autoptr(WgWorld) world = read_json(
        "{'waygate': 1, 'portals': [{'id': 1, 'from': 1, 'to': 1, 'area': 'north', 'ours': 1},"
        "{'id': 2, 'from': 1, 'to': 1, 'extra': {'seam': 1}, 'seam': 2.50}]}",
        NULL);
    g_autofree char *old = spell_file(world);
    assert_contains(old, "'waygate': 1,");
    assert_contains(old, "'to': 1, 'area': 'north', 'ours': 1}");

    set_field(world, wg_world_portal(world, 1), "area", "1, 2, 3, 1");
    g_autofree char *upgraded = spell_file(world);
    assert_contains(upgraded, "'waygate': 2,");
    assert_contains(upgraded, "[1, 2, 3, 1], 'to': 1, 'extra': {'area': 'north'}, 'ours': 1}");
    assert_contains(upgraded, "'extra': {'seam': 1, 'seam_2': 2.50}}");

    set_field(world, wg_world_portal(world, 1), "area", "");
    set_field(world, wg_world_portal(world, 1), "at", "");
    g_autofree char *undone = spell_file(world);
    g_assert_cmpstr(undone, ==, old);
}

typedef struct {
    WgRecord record;
    int shape;
    gboolean shines;
} Toy;

static const WgField TOY_FIELDS[] = {
    {.name = "shape",
     .type = WG_FIELD_CHOICE,
     .offset = offsetof(Toy, shape),
     .choices = (const char *const[]){"ball", "cube", "star", NULL},
     .first_new_choice = 2},
    {.name = "shines",
     .type = WG_FIELD_BOOLEAN,
     .offset = offsetof(Toy, shines),
     .flags = WG_FIELD_VERSION_2},
};
static const WgRecordType TOY_TYPE = {sizeof(Toy), TOY_FIELDS, G_N_ELEMENTS(TOY_FIELDS)};

static void test_any_record_can_gain_members(void)
{
    g_autoptr(WgRecord) record = wg_record_new(&TOY_TYPE);
    Toy *toy = (Toy *)record;
    for (toy->shape = 2; toy->shape > 0; toy->shape--)
        g_assert_cmpint(wg_record_version(toy), ==, toy->shape);
    record->unknown = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(record->unknown, "shines", wg_json_new_integer(7));
    g_autoptr(WgRecord) first = wg_record_upgrade(toy);
    g_assert_cmpstr(spell_record(first), ==, "{'extra': {'shines': 7}}");
    wg_json_add(first->unknown, "shines", wg_json_new_integer(8));
    g_autoptr(WgRecord) second = wg_record_upgrade(first);
    g_assert_cmpstr(spell_record(second), ==, "{'extra': {'shines': 7, 'shines_2': 8}}");
    wg_json_add(record->unknown, "extra", wg_json_new_integer(5));
    g_autoptr(WgRecord) third = wg_record_upgrade(toy);
    g_assert_cmpstr(spell_record(third), ==, "{'extra': 5, 'extra_2': {'shines': 7}}");
}

static void test_bad_areas_refuse_the_file(void)
{
    static const char *const bad[] = {"[1, 2, 3]",       "[1, 2, 0, 1]",          "[1, 2, 1, -1]",
                                      "[1, 2, 8193, 1]", "[2147483647, 2, 2, 1]", "'north'"};
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *json = g_strdup_printf(
            "{'portals': [\n{'id': 1, 'from': 1, 'to': 1, 'area': %s}], 'waygate': 2}", bad[i]);
        g_assert_null(read_json(json, &error));
        assert_failed(error, "w:2: “area” must be x, y, width and height");
    }
}

static void test_edits_keep_cell_and_area_together(void)
{
    static const char *const steps[][3] = {
        {"at", "12, 30", "'at': [12, 30], 'area': [12, 30, 4, 1]"},
        {"at", "20, 5", "'at': [20, 5], 'area': [20, 5, 4, 1]"},
        {"area", "19，5，6，2", "'at': [20, 5], 'area': [19, 5, 6, 2]"},
        {"at", "", "1001, 'area': [19, 5, 6, 2]"},
        {"area", "0 0 3 3", "1001, 'area': [0, 0, 3, 3]"},
        {"area", "", "'at': [1, 1], 'to'"},
    };
    g_autoptr(WgWorld) world = load_world(source_path(FROZEN));
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        set_field(world, wg_world_portal(world, 1), steps[i][0], steps[i][1]);
        assert_contains(spell_record(wg_world_portal(world, 1)), steps[i][2]);
    }
}

static void test_the_clipboard_keeps_areas(void)
{
    g_autoptr(WgWorld) world = load_world(source_path(FROZEN));
    g_autoptr(WgSelection) maps = select_maps("1001 cave-01");
    g_autoptr(WgSelection) pasted = wg_selection_new();
    g_autofree char *text = wg_clip_copy(world, maps);
    g_assert_true(wg_clip_paste(world, text, pasted, NULL));
    g_assert_true(wg_area_equal(wg_world_portal(world, 5)->area, WG_AREA(12, 30, 4, 1)));
    g_assert_true(wg_world_portal(world, 7)->seam);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/version-2/opens-whole", test_opens_whole);
    add_test("/version-2/follows-what-is-used", test_the_version_follows_what_is_used);
    add_test("/version-2/may-come-last", test_the_version_may_come_last);
    add_test("/version-2/old-names-move-to-extra", test_old_names_move_to_extra);
    add_test("/version-2/any-record-can-gain-members", test_any_record_can_gain_members);
    add_test("/version-2/bad-areas-refuse-the-file", test_bad_areas_refuse_the_file);
    add_test("/version-2/cell-and-area-stay-together", test_edits_keep_cell_and_area_together);
    add_test("/version-2/the-clipboard-keeps-areas", test_the_clipboard_keeps_areas);
    return g_test_run();
}
