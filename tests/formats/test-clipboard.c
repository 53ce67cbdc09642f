/* Copying and pasting, between worlds and with a spreadsheet. */
#include "formats/clipboard/clip.h"
#include "formats/clipboard/rows.h"
#include "formats/core/cells.h"
#include "support/editing.h"
#include "support/scratch.h"

static WgWorld *dungeon(void)
{
    return parse_world(
        "{'waygate': 1, 'maps': [{'id': 1, 'name': 'Town'}, {'id': 2, 'grid': 'g/2.map'},"
        "{'id': 'cave'}], 'layout': [{'map': 2, 'pos': [5, 6]}], 'portals': ["
        "{'id': 1, 'from': 1, 'to': 2}, {'id': 2, 'from': 2, 'at': [3, 4], 'to': 'cave'}]}");
}

static void test_duplicating_maps(void)
{
    g_autoptr(WgWorld) world = dungeon();
    wg_edit_map(world, "cave")->painted = parse_grid(".#/..");
    g_autoptr(WgSelection) selection = select_maps("2 cave");
    g_autoptr(WgSelection) pasted = wg_selection_new();
    g_autoptr(WgSelection) copies = select_maps("3 cave-2");
    g_autofree char *clip = wg_clip_copy(world, selection);
    g_assert_true(wg_clip_paste(world, clip, pasted, NULL));
    g_assert_cmpstr(spell_world(world), ==,
                    "1=Town 2 cave 3 cave-2 | 1:1>2 2:2@3,4>cave 3:3@3,4>cave-2");
    g_assert_true(wg_selection_equal(pasted, copies));
    g_assert_cmpstr(spell_record(wg_world_map(world, "cave-2")), ==, "{'id': 'cave-2'}");
    g_assert_cmpstr(spell_grid(wg_world_map(world, "cave-2")->painted), ==, ".#/..");

    g_autoptr(WgWorld) other = wg_world_new_beside(scratch_path("deeper/other.waygate"));
    g_assert_true(wg_clip_paste(other, clip, pasted, NULL));
    g_assert_cmpstr(wg_world_map(other, "1")->grid, ==, "../g/2.map");
    g_assert_cmpint(wg_world_position(other, "1").y, ==, 6);
}

static void test_a_clip_that_does_not_fit(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) world = dungeon();
    g_autoptr(WgWorld) empty = wg_world_new();
    g_autoptr(WgSelection) selection = wg_selection_new();
    g_autoptr(WgSelection) pasted = wg_selection_new();
    wg_selection_set_portal(selection, 1, TRUE);
    g_autofree char *clip = wg_clip_copy(world, selection);
    g_assert_false(wg_clip_paste(empty, clip, pasted, &error));
    assert_failed(error, "lacks the maps");
    g_assert_false(wg_clip_paste(empty, "some text", pasted, &error));
    assert_failed(error, "holds no maps");
}

static void test_formulas_stay_text(void)
{
    static const char *const cases[][2] = {
        {"=1+1", "'=1+1"}, {"@cmd", "'@cmd"},      {"+x", "'+x"},
        {"-x", "'-x"},     {"-3", "-3"},           {"0101", "'0101"},
        {"'tis", "''tis"}, {"a\"b", "\"a\"\"b\""}, {"=a\tb\nc", "\"'=a\tb\nc\""}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *cell = wg_cell_spell_for_pasting(cases[i][0]);
        g_assert_cmpstr(cell, ==, cases[i][1]);
        g_autoptr(GPtrArray) rows = wg_cells_split(cell, '\t');
        g_assert_cmpuint(rows->len, ==, 1);
        g_assert_cmpstrv(rows->pdata[0], ((const char *[]){cases[i][0], NULL}));
    }
}

static char *copy_rows(const WgList *list)
{
    g_autoptr(GPtrArray) records = g_ptr_array_new();
    for (guint i = 0; i < list->length; i++)
        g_ptr_array_add(records, list->records[i]);
    return wg_rows_copy(list->type, records);
}

static gboolean paste(WgWorld *draft, const WgRecordType *type, const char *text, GError **error)
{
    g_autoptr(WgSelection) pasted = wg_selection_new();
    return wg_rows_paste(draft, type, text, pasted, error);
}

static void test_rows_carry_every_field(void)
{
    g_autoptr(WgWorld) world = load_world(source_path("tests/data/version-1.waygate"));
    set_field(world, wg_world_map(world, "cave-01"), "id", "0101");
    set_field(world, wg_world_map(world, "0101"), "note", "=A1\n\"two\"\tlines");
    g_autofree char *maps = copy_rows(world->maps);
    g_autofree char *portals = copy_rows(world->portals);
    assert_contains(portals, "id\tfrom\tx\ty\tto\tto_x\tto_y\t");
    assert_contains(portals, "\n1\t1001\t12\t30\t'0101\t3\t4\t");

    g_autoptr(WgWorld) other = wg_world_new();
    g_assert_true(paste(other, &wg_map_type, maps, NULL));
    g_assert_true(paste(other, &wg_portal_type, portals, NULL));
    for (guint i = 0; i < 2; i++) {
        g_assert_cmpstr(spell_record(other->maps->records[i]), ==,
                        spell_record(world->maps->records[i]));
        g_assert_cmpstr(spell_record(other->portals->records[i]), ==,
                        spell_record(world->portals->records[i]));
    }
}

static void test_rows_from_a_spreadsheet(void)
{
    g_autoptr(WgWorld) world = dungeon();
    g_assert_true(paste(
        world, &wg_portal_type,
        "\r\nTo Map\tID\tFrom\tCOST\r\nTown\t2\t2\t2.5\r\n\t\t\t\r\ncave\t\tTown\t\r\n", NULL));
    g_assert_true(paste(world, &wg_portal_type, "\tcave\t7\t8\t1", NULL));
    g_assert_cmpstr(spell_world(world), ==,
                    "1=Town 2 cave | 1:1>2 2:2@3,4>1 3:1>cave 4:cave@7,8>1");
    g_assert_cmpint(wg_world_portal(world, 2)->cost, ==, 2500);
}

/* A copy from one world carries ids that mean nothing in another. */
static void test_new_rows_do_not_overwrite_each_other(void)
{
    g_autoptr(WgWorld) world = dungeon();
    g_assert_true(paste(world, &wg_portal_type, "id\tfrom\tto\n9\t1\t1\n3\t2\t2\n", NULL));
    g_assert_true(paste(world, &wg_map_type, "id\tname\n\tFirst\n3\tSecond\n", NULL));
    g_assert_cmpstr(spell_world(world), ==,
                    "1=Town 2 cave 3=Second 4=First | 1:1>2 2:2@3,4>cave 3:1>1 4:2>2");
}

static void test_bad_rows_are_named(void)
{
    static const char *const cases[][2] = {
        {"id\tcost\n1\t2\n2\tcheap", "Row 3: Cost: This must be a number"},
        {"id\tx\ty\n1\t5\t", "Row 2: At cell: "},
        {"from\tto\nTwon\t2", "Did you mean Town (1)?"},
        {"from\tcost\n1\t2", "needs both"},
        {"id\tcost\tcolour\n1\t2\tred", "Column 3, “colour”"},
        {"from\tto\n", "no rows"},
    };
    g_autoptr(GError) error = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(WgWorld) world = dungeon();
        g_assert_false(paste(world, &wg_portal_type, cases[i][0], &error));
        assert_failed(error, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/clipboard/duplicating-maps", test_duplicating_maps);
    add_test("/clipboard/a-clip-that-does-not-fit", test_a_clip_that_does_not_fit);
    add_test("/clipboard/formulas-stay-text", test_formulas_stay_text);
    add_test("/clipboard/rows-carry-every-field", test_rows_carry_every_field);
    add_test("/clipboard/rows-from-a-spreadsheet", test_rows_from_a_spreadsheet);
    add_test("/clipboard/new-rows-do-not-overwrite-each-other",
             test_new_rows_do_not_overwrite_each_other);
    add_test("/clipboard/bad-rows-are-named", test_bad_rows_are_named);
    return g_test_run();
}
