/* Making and changing doors as wholes, and what that does to a source's lines. */
#include "formats/sync/source.h"
#include "session/addition.h"
#include "session/edits.h"
#include "session/fixture.h"

#define MAPS "[A1 Town 2] SAFE\n[B Field]\n"

static WgDocument *open_mir(const char *links)
{
    g_autofree char *text = g_strconcat(MAPS, links, NULL);
    g_autoptr(WgWorld) world = load_world(scratch_write("MapInfo.txt", text));
    return wg_document_new(world, NULL);
}

static WgDocument *open_json(const char *json)
{
    g_autoptr(WgWorld) world = parse_world(json);
    return wg_document_new(world, NULL);
}

/* Writes to the source, and gives what follows the maps. */
static const char *write_links(WgDocument *document)
{
    const WgWorld *world = wg_document_get_world(document);
    g_autoptr(GError) error = NULL;
    g_auto(WgReading) reading = {0};
    g_assert_true(wg_source_read(&reading, world, scratch_path("MapInfo.txt"), NULL, &error));
    g_autoptr(WgMerge) merge = wg_source_merge(world, &error);
    g_autoptr(WgSourceUpdate) update = wg_source_update_new(&reading, merge, &error);
    g_assert_no_error(error);
    g_assert_true(wg_file_set_commit(update->files, &error));
    wg_document_set_synced(document, update->project);
    g_autofree char *text = read_text(scratch_path("MapInfo.txt"));
    g_assert_true(g_str_has_prefix(text, MAPS));
    return g_intern_string(text + strlen(MAPS));
}

/* Types into a field of the door that has this portal. */
static gboolean try_placing(WgDocument *document, gint64 id, const char *field, const char *text,
                            GError **error)
{
    g_autoptr(WgDoors) doors = wg_doors_new(wg_document_get_world(document), NULL);
    return wg_document_place_door(document, wg_doors_find(doors, id),
                                  wg_record_type_find(&wg_portal_type, field), text, error);
}

static void place(WgDocument *document, gint64 id, const char *field, const char *text)
{
    g_assert_true(try_placing(document, id, field, text, NULL));
}

static const char *spell_portal(WgDocument *document, gint64 id)
{
    return spell_record(wg_world_portal(wg_document_get_world(document), id));
}

static void test_widened_lines_stay_together(void)
{
    g_autoptr(WgDocument) document =
        open_mir("A1\t5,5\t->\tB\t9,9 ; gate  \nB 9,8 -> A1 5,6\nB 1,1 -> A1 2,2");
    place(document, 1, "area", "4, 5, 3, 1");
    place(document, 3, "area", "1, 1, 1, 2");
    g_assert_cmpstr(write_links(document), ==,
                    "A1\t5,5\t->\tB\t9,9 ; gate  \nA1\t4,5\t->\tB\t9,9\nA1\t6,5\t->\tB\t9,9\n"
                    "B 9,8 -> A1 5,6\nB 1,1 -> A1 2,2\nB 1,2 -> A1 2,2");
    place(document, 1, "area", "");
    place(document, 3, "area", "7, 7, 2, 1");
    g_assert_cmpstr(
        write_links(document), ==,
        "A1\t5,5\t->\tB\t9,9 ; gate  \nB 9,8 -> A1 5,6\nB 7,7 -> A1 2,2\nB 8,7 -> A1 2,2");

    g_autoptr(GError) error = NULL;
    g_assert_false(try_placing(document, 1, "area", "0, 0, 40, 40", &error));
    assert_failed(error, "limit of 1024 cells");
}

static void test_a_disabled_cell_gets_its_own_line_back(void)
{
    static const char links[] = "A1 5,5 -> B 9,9\nB 9,8 -> A1 5,6\nA1  6,5  -> B 9,9\n";
    g_autoptr(WgDocument) document = open_mir(links);
    wg_document_select_record(document, wg_world_portal(wg_document_get_world(document), 3));
    wg_document_toggle_enabled(document);
    assert_contains(write_links(document), ";A1  6,5");
    wg_document_toggle_enabled(document);
    g_assert_cmpstr(write_links(document), ==, links);
}

static void test_a_slanting_run(void)
{
    g_autoptr(WgDocument) document = open_mir("A1 5,6 -> B 1,2\nA1 6,5 -> B 2,1\n");
    place(document, 1, "area", "5, 3, 4, 4");
    g_assert_cmpstr(write_links(document), ==,
                    "A1 5,6 -> B 1,2\nA1 6,5 -> B 2,1\nA1 7,4 -> B 2,1\nA1 8,3 -> B 2,1\n");
    place(document, 1, "area", "5, 5, 2, 2");
    place(document, 1, "at", "15, 16");
    place(document, 1, "land", "11, 12");
    g_assert_cmpstr(write_links(document), ==, "A1 15,16 -> B 11,12\nA1 16,15 -> B 12,11\n");

    wg_document_select_door(document, wg_world_portal(wg_document_get_world(document), 2));
    wg_document_delete_selection(document);
    g_assert_cmpuint(wg_document_get_world(document)->portals->length, ==, 0);
}

static void test_a_two_way_run(void)
{
    g_autoptr(WgDocument) document = open_mir("A1 50,1 -> B 1,1\n");
    g_autofree char *id = wg_addition_propose_id(wg_document_get_world(document), "A1");
    WgAddition addition = {.adds_map = TRUE,
                           .name = "Pit",
                           .from = "A1",
                           .to = id,
                           .at = WG_POINT(50, 30),
                           .back = WG_POINT(8, 4),
                           .width = 3};
    g_assert_true(wg_addition_commit(&addition, document, NULL));
    g_assert_cmpstr(write_links(document), ==,
                    "A1 50,1 -> B 1,1\n[A2 Pit 2]\n"
                    "A1 49,30 -> A2 7,5\nA1 50,30 -> A2 8,5\nA1 51,30 -> A2 9,5\n"
                    "A2 7,4 -> A1 49,29\nA2 8,4 -> A1 50,29\nA2 9,4 -> A1 51,29\n");
}

static void test_areas(void)
{
    g_autoptr(WgDocument) document = open_json(
        "{'waygate': 1, 'maps': [{'id': 1, 'size': [20, 20]}, {'id': 2, 'size': [20, 20]}]}");
    WgAddition addition = {.from = "1",
                           .to = "2",
                           .kind = WG_PORTAL_TELEPORT,
                           .at = WG_POINT(19, 9),
                           .back = WG_POINT(9, 19),
                           .width = 3};
    g_assert_true(wg_addition_commit(&addition, document, NULL));
    assert_contains(spell_portal(document, 1),
                    "'area': [19, 8, 1, 3], 'to': 2, 'land': [9, 18], 'kind': 'teleport'");
    assert_contains(spell_portal(document, 2),
                    "'area': [8, 19, 3, 1], 'to': 1, 'land': [18, 9], 'kind': 'teleport'");

    g_autoptr(WgDoors) doors = wg_doors_new(wg_document_get_world(document), "1");
    wg_document_move_door(document, doors->doors, WG_POINT(19, 10));
    assert_contains(spell_portal(document, 1), "'at': [19, 10], 'area': [19, 9, 1, 3]");
    place(document, 1, "area", "19, 9, 1, 1");
    assert_contains(spell_portal(document, 1), "'at': [19, 9], 'to'");
}

static void test_landings_keep_off_walls(void)
{
    g_autoptr(WgWorld) world = parse_world("{'waygate': 1, 'maps': [{'id': 1}]}");
    g_autoptr(WgGrid) grid = parse_grid("#..#/..../####/..../..../....");
    g_autoptr(WgDoorSite) site = wg_door_site_new(world, "1", grid);
    WgArea doorstep = wg_door_site_find_doorstep(site, WG_AREA(0, 1, 3, 1));
    g_assert_true(wg_area_equal(doorstep, WG_AREA(0, 0, 3, 1)));
    g_assert_true(wg_point_equal(wg_door_site_find_landing(site, doorstep, -1), WG_POINT(1, 0)));
    g_assert_true(wg_point_equal(wg_door_site_find_landing(site, doorstep, 1), WG_POINT(2, 0)));
    WgArea door = wg_door_site_find_door(site, WG_POINT(1, 3), WG_AREA(0, 0, 3, 1), &doorstep);
    g_assert_true(wg_area_equal(door, WG_AREA(0, 4, 3, 1)));
}

static void test_a_return_for_a_run(void)
{
    g_autoptr(WgDocument) document = open_mir("A1 5,5 -> B 9,9\nA1 6,5 -> B 9,9\n");
    wg_document_select_door(document, wg_world_portal(wg_document_get_world(document), 1));
    wg_document_add_returns(document);
    g_assert_cmpstr(write_links(document), ==,
                    "A1 5,5 -> B 9,9\nA1 6,5 -> B 9,9\nB 8,8 -> A1 5,6\nB 9,8 -> A1 6,6\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/door-edits/widened-lines-stay-together", test_widened_lines_stay_together);
    add_test("/door-edits/a-disabled-cell-gets-its-own-line-back",
             test_a_disabled_cell_gets_its_own_line_back);
    add_test("/door-edits/a-slanting-run", test_a_slanting_run);
    add_test("/door-edits/a-two-way-run", test_a_two_way_run);
    add_test("/door-edits/areas", test_areas);
    add_test("/door-edits/landings-keep-off-walls", test_landings_keep_off_walls);
    add_test("/door-edits/a-return-for-a-run", test_a_return_for_a_run);
    return g_test_run();
}
