/* Building and reshaping a world on the canvas. */
#include "app/input.h"

static WgCanvas *canvas(void)
{
    return the_part(WG_TYPE_CANVAS);
}

static WgVector centre_of(const char *map_id)
{
    return wg_box_centre(locate_card(map_id));
}

static WgVector rim_of(const char *map_id)
{
    WgBox box = locate_card(map_id);
    return (WgVector){box.x + box.width / 4, box.y + box.height / 2 + 2};
}

/* "Town>Field Field>Town", from the portal at `first` on. */
static const char *describe_portals(const WgWorld *world, guint first)
{
    g_autoptr(GString) text = g_string_new("");
    for (guint i = first; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        g_string_append_printf(text, "%s%s>%s", i > first ? " " : "",
                               wg_map_title(wg_world_map(world, portal->from)),
                               wg_map_title(wg_world_map(world, portal->to)));
    }
    return g_intern_string(text->str);
}

static void assert_five_maps_are_saved(void)
{
    g_assert_cmpstr(route_portals(), ==, "1 3 5 6");
    assert_cards_do_not_overlap();
    choose_file(scratch_path("five.waygate"));
    g_assert_false(wg_document_is_modified(the_document()));
    g_autoptr(WgWorld) saved = load_world(scratch_path("five.waygate"));
    g_assert_cmpuint(saved->maps->length, ==, 5);
    g_assert_cmpstr(describe_portals(saved, 0), ==,
                    "Town>Field Field>Town Field>Cave Cave>Field Cave>Pit Pit>Lair Lair>Pit");
}

static void add_map_at(WgVector point, const char *name)
{
    click_at(canvas(), point, DOUBLE_CLICK);
    type(name);
    click("Add");
}

static void test_by_mouse(void)
{
    launch(NULL);
    click("New World");
    add_map_at((WgVector){150, 120}, "Town");
    add_map_at((WgVector){450, 120}, "Field");
    add_map_at((WgVector){750, 120}, "Cave");
    add_map_at((WgVector){750, 400}, "Pit");
    drag(canvas(), rim_of("1"), centre_of("2"), FALSE);
    drag(canvas(), rim_of("2"), centre_of("3"), FALSE);
    drag(canvas(), rim_of("3"), centre_of("4"), TRUE);
    drag(canvas(), rim_of("4"), (WgVector){400, 400}, FALSE);
    assert_controls_are_named();
    type("Lair");
    click("Add");
    click_card("1", RIGHT_CLICK);
    click("Route from Here");
    click_card("5", RIGHT_CLICK);
    click("Route to Here");
    assert_screen_says("No way back");
    click("Save");
    assert_five_maps_are_saved();
}

static void add_portal(const char *from, const char *to, gboolean both_ways)
{
    find_map(from);
    press(both_ways ? "p" : "p alt+b shift+Tab");
    enter(to);
}

static void test_by_keyboard(void)
{
    static const char *const names[] = {"Town", "Field", "Cave", "Pit", "Lair"};
    launch(NULL);
    press("ctrl+n");
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        press("n");
        enter(names[i]);
    }
    add_portal("town", "field", TRUE);
    add_portal("field", "cave", TRUE);
    add_portal("cave", "pit", FALSE);
    add_portal("pit", "lair", TRUE);
    find_map("town");
    press("s");
    find_map("lair");
    press("g ctrl+s");
    assert_five_maps_are_saved();
}

static void test_portal_asks_for_cells(void)
{
    open_file(scratch_copy_sample());
    drag(canvas(), rim_of("1003"), centre_of("4001"), FALSE);
    enter("3, x");
    assert_screen_says("A cell is two whole numbers");
    fill_in("Cell in Lighthouse", "3, 4");
    g_assert_cmpstr(describe_portals(the_world(), 78), ==,
                    "Lighthouse>Salt Cave Salt Cave>Lighthouse");
    g_assert_true(wg_point_equal(wg_world_portal(the_world(), 79)->at, WG_POINT(3, 4)));
    g_assert_true(wg_point_equal(wg_world_portal(the_world(), 80)->land, WG_POINT(4, 4)));
}

static void select_dungeon(void)
{
    click_card("4002", CLICK);
    click_card("4003", SHIFT_CLICK);
    click_card("4004", SHIFT_CLICK);
}

#define DUNGEON "The Pit>Sunken Vault Sunken Vault>The Pit Crystal Gallery>The Pit"

static void test_duplicate_dungeon(void)
{
    open_file(scratch_copy_sample());
    g_autoptr(WgWorld) before = wg_record_ref(the_world());
    select_dungeon();
    press("ctrl+d");
    g_assert_cmpuint(the_world()->maps->length, ==, 32);
    g_assert_cmpstr(describe_portals(the_world(), 78), ==,
                    "Crystal Gallery>Salt Cave Crystal Gallery>盐洞深处 The Pit>Sunken Vault "
                    "Sunken Vault>The Pit Sunken Vault>Old Mine Crystal Gallery>The Pit");
    g_assert_cmpstr(wg_world_portal(the_world(), 79)->from, ==, "5005");
    g_assert_cmpstr(wg_world_portal(the_world(), 79)->to, ==, "4001");
    g_assert_cmpstr(wg_world_portal(the_world(), 84)->from, ==, "5005");
    g_assert_cmpstr(wg_world_portal(the_world(), 84)->to, ==, "5006");
    assert_cards_do_not_overlap();
    for (guint i = 0; i < before->layout->length; i++)
        g_assert_true(the_world()->layout->records[i] == before->layout->records[i]);
    press("ctrl+z");
    g_assert_false(wg_document_is_modified(the_document()));
}

static void test_paste_into_another_window(void)
{
    open_file(scratch_copy_sample());
    select_dungeon();
    press("ctrl+c ctrl+n");
    await_focus();
    g_assert_cmpuint(count_windows(), ==, 2);
    press("ctrl+v");
    wait_until(the_world()->maps->length == 3);
    g_assert_cmpstr(describe_portals(the_world(), 0), ==, DUNGEON);
}

static void test_retarget(void)
{
    open_file(scratch_copy_sample());
    WgBox from = locate_card("4002");
    WgBox to = locate_card("4003");
    double share = 1 - (to.width / 2 + 12) / (to.x - from.x);
    drag(canvas(), (WgVector){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share},
         centre_of("3005"), FALSE);
    g_assert_cmpstr(wg_world_portal(the_world(), 73)->from, ==, "4002");
    g_assert_cmpstr(wg_world_portal(the_world(), 73)->to, ==, "3005");
}

static void test_drag_moves_only_the_selection(void)
{
    open_route(scratch_copy_sample(), "Harbour", "Monastery");
    g_autoptr(WgWorld) before = wg_record_ref(the_world());
    WgVector start = centre_of("2001");
    drag(canvas(), start, (WgVector){start.x + 10, start.y - 50}, FALSE);
    g_assert_cmpfloat_with_epsilon(centre_of("2001").y, start.y - 50, 2);
    for (guint i = 0; i < before->layout->length; i++) {
        const WgPlacement *now = the_world()->layout->records[i];
        gboolean was_dragged = g_str_equal(now->map, "2001");
        g_assert_cmpint(now->pinned, ==, was_dragged);
        g_assert_cmpint(wg_record_equal(now, before->layout->records[i]), ==, !was_dragged);
    }
    g_assert_true(the_world()->maps == before->maps && the_world()->portals == before->portals);
    g_assert_cmpstr(route_portals(), ==, "9 21 35 37 39");
}

static void test_an_enlarged_card_follows_the_pointer(void)
{
    open_route(scratch_copy_sample(), "Harbour", "Monastery");
    WgViewer *viewer = WG_VIEWER(canvas());
    wg_viewer_look_at(viewer, wg_viewer_get_camera(viewer)->centre, 0.15);
    settle();
    WgVector start = centre_of(the_route()->from->id);
    WgVector goal = centre_of(the_route()->to->id);
    drag(canvas(), start, (WgVector){start.x, start.y - 200}, FALSE);
    g_assert_cmpfloat(
        wg_vector_distance(centre_of(the_route()->from->id), (WgVector){start.x, start.y - 200}), <,
        3);
    g_assert_cmpfloat(wg_vector_distance(centre_of(the_route()->to->id), goal), <, 3);
}

static void test_edit_many_at_once(void)
{
    open_file(scratch_copy_sample());
    WgBox band = wg_box_grow(wg_box_union(locate_card("4003"), locate_card("4004")), 12);
    drag(canvas(), (WgVector){band.x + band.width / 2, band.y + band.height / 2},
         (WgVector){band.x - band.width / 4, band.y}, FALSE);
    assert_screen_says("\n2 maps\n");
    assert_controls_are_named();
    fill_in("Start point", "north");
    assert_screen_says("must be");
    g_assert_false(wg_document_is_modified(the_document()));
    press("Escape");
    fill_in("Region", "Abyss");
    g_assert_cmpstr(wg_world_map(the_world(), "4003")->region, ==, "Abyss");
    g_assert_cmpstr(wg_world_map(the_world(), "4004")->region, ==, "Abyss");

    press("Delete");
    assert_screen_says("Deleted 2 maps, and 5 portals with");
    click("Undo");
    g_assert_cmpuint(the_world()->portals->length, ==, 78);
}

static void test_change_id(void)
{
    open_route(scratch_copy_sample(), "Harbour", "Monastery");
    click_card("1001", CLICK);
    fill_in("Id", "1002");
    g_assert_nonnull(wg_world_map(the_world(), "1001"));
    fill_in("Id", "port");
    g_assert_cmpstr(the_world()->home, ==, "port");
    g_assert_cmpstr(route_portals(), ==, "9 21 35 37 39");
    press("F2");
    enter("<b>Quay & Co</b>");
    assert_screen_says("<b>Quay & Co</b>");
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/building/by-mouse", test_by_mouse);
    driver_add("/building/by-keyboard", test_by_keyboard);
    driver_add("/building/portal-asks-for-cells", test_portal_asks_for_cells);
    driver_add("/building/duplicate-dungeon", test_duplicate_dungeon);
    driver_add("/building/paste-into-another-window", test_paste_into_another_window);
    driver_add("/building/retarget", test_retarget);
    driver_add("/building/drag-moves-only-the-selection", test_drag_moves_only_the_selection);
    driver_add("/building/edit-many-at-once", test_edit_many_at_once);
    driver_add("/building/change-id", test_change_id);
    driver_add("/building/an-enlarged-card-follows-the-pointer",
               test_an_enlarged_card_follows_the_pointer);
    return driver_run();
}
