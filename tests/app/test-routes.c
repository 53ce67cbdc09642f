/* The main job: open a world, choose a route, edit, and watch the route follow. */
#include "app/input.h"
#include "support/editing.h"

static void select_step(guint index)
{
    GtkWidget *row =
        GTK_WIDGET(gtk_list_box_get_row_at_index(GTK_LIST_BOX(find_widget("Steps")), (int)index));
    click_at(row, (WgVector){40, 10}, CLICK);
    g_assert_true(wg_selection_has_portal(wg_document_get_selection(the_document()),
                                          the_route()->steps[index].portal->id));
}

static void delete_first_step_and_undo(const char *portals)
{
    g_assert_cmpstr(route_portals(), ==, portals);
    assert_cards_do_not_overlap();
    assert_route_is_readable();
    g_assert_false(wg_document_is_modified(the_document()));

    select_step(0);
    press("Delete");
    g_assert_cmpstr(route_portals(), !=, portals);
    assert_screen_says("Deleted portal");
    press("ctrl+z");
    g_assert_cmpstr(route_portals(), ==, portals);
    g_assert_false(wg_document_is_modified(the_document()));
}

static void write_back(const char *path)
{
    g_autofree char *original = read_text(path);
    press("ctrl+e");
    assert_screen_says("nothing in it has changed");
    g_autofree char *untouched = read_text(path);
    g_assert_cmpstr(untouched, ==, original);

    select_step(0);
    fill_in("At cell", "77, 88");
    press("ctrl+e");
    g_autofree char *changed = read_text(path);
    g_assert_cmpuint(count_changed_lines(original, changed), ==, 1);
    g_autoptr(WgWorld) world = load_world(path);
    /* The middle of a wide door goes to the cell, and the route may take any part of it. */
    const WgPortal *moved = the_route()->steps[0].portal;
    g_assert_cmpint(moved->at.y, ==, 88);
    g_assert_cmpint(ABS(moved->at.x - 77), <=, 3);
    g_assert_true(wg_point_equal(wg_world_portal(world, moved->id)->at, moved->at));
}

static void test_sample(void)
{
    launch(NULL);
    assert_controls_are_named();
    click("Try the Sample");
    press("ctrl+r");
    enter("harb");
    enter("monas");
    assert_screen_says("\n5\ncost · 5 portals\nReturn trip: 5\n");
    assert_screen_says("border 9 at 63, 22");
    delete_first_step_and_undo("9 21 35 37 39");
    press("ctrl+shift+z");
    g_assert_cmpstr(route_portals(), ==, "1 17 19 33 76 46");
    assert_screen_says("the route now weighs 5.5, not 5");

    const char *config = scratch_path("MapConfig.json");
    press("ctrl+e");
    choose_file(config);
    open_route(config, "1001", "3003");
    g_assert_cmpuint(the_route()->n_steps, ==, 6);
    write_back(config);
}

static void test_real_mapconfig(void)
{
    const char *original = real_world_path("mapconfig/MapConfig.json");
    if (original == NULL)
        return;
    const char *path = scratch_copy(original, "MapConfig.json");
    open_route(path, "1001", "1186");
    assert_screen_says("277 maps · 1301 portals · 27523 routes");
    delete_first_step_and_undo("55 167 175 180 1049 1051 1053");
    write_back(path);
}

static void test_no_route(void)
{
    open_route(scratch_copy_sample(), "Harbour", "Warehouse");
    click_card("1002", CLICK);
    press("d");
    g_assert_false(the_route()->reachable);
    assert_screen_says("\nNo route\n");
    press("d");
    g_assert_cmpstr(route_portals(), ==, "1 15");
}

static void test_profile_closes_gates(void)
{
    open_route(scratch_copy_sample(), "2006", "3007");
    g_assert_cmpstr(route_portals(), ==, "76");
    select_step(0);
    press("Delete ctrl+z");
    assert_screen_says("Undone: Deleted portal");
    click("Profile");
    click("Newcomer");
    g_assert_cmpstr(route_portals(), ==, "34 28 35 37 39 45");
    assert_screen_says("With every gate open the route would weigh");
    assert_screen_says("but portal 76, ");
    g_assert_false(screen_says("Undone: Deleted portal"));
}

static void test_long_route(void)
{
    g_autoptr(GString) maps = g_string_new("{'id': 0}");
    g_autoptr(GString) portals = g_string_new("{'id': 999, 'from': 2, 'to': 200, 'cost': 500}");
    for (int i = 1; i <= 200; i++) {
        g_string_append_printf(maps, ", {'id': %d}", i);
        g_string_append_printf(portals, ", {'id': %d, 'from': %d, 'to': %d}", i, i - 1, i);
    }
    g_autofree char *json = g_strdup_printf(
        "{'waygate': 1, 'model': 'cost', 'maps': [%s], 'portals': [%s]}", maps->str, portals->str);
    g_autofree char *text = requote(json);
    open_route(scratch_write("chain.waygate", text), "0", "200");
    GtkListBox *steps = GTK_LIST_BOX(find_widget("Steps"));
    GtkWidget *last = GTK_WIDGET(gtk_list_box_get_row_at_index(steps, 199));
    g_assert_true(gtk_widget_get_visible(last));

    select_step(2);
    press("Delete");
    assert_screen_says("\n3\n→ 200\n");
    g_assert_false(gtk_widget_get_visible(last));
    press("ctrl+z");
    assert_screen_says("\n3\n→ 3\n");
    g_assert_true(gtk_widget_get_visible(last));
}

static void test_mistyped_map(void)
{
    open_route(scratch_copy_sample(), "Harbor", "Mill");
    assert_screen_says("Harbour (1001)");
    g_assert_null(wg_routing_get_result(wg_session_get_routing(the_session()))->route);
}

static void test_broken_file(void)
{
    const char *text = "{\"waygate\": 1,\n \"maps\": [\n  {\"id\": 1, \"enabled\": 7}]}";
    const char *path = scratch_write("broken.waygate", text);
    open_file(path);
    assert_screen_says("broken.waygate:3: ");
    answer("Close");
    g_assert_null(the_editor());
    g_autofree char *after = read_text(path);
    g_assert_cmpstr(after, ==, text);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/routes/sample", test_sample);
    driver_add("/routes/real-mapconfig", test_real_mapconfig);
    driver_add("/routes/no-route", test_no_route);
    driver_add("/routes/profile-closes-gates", test_profile_closes_gates);
    driver_add("/routes/long-route", test_long_route);
    driver_add("/routes/mistyped-map", test_mistyped_map);
    driver_add("/routes/broken-file", test_broken_file);

    return driver_run();
}
