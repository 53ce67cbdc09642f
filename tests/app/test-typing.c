/* Text that is being typed: whatever happens meanwhile, it is neither lost nor put elsewhere. */
#include "app/input.h"

#include "formats/table.h"

static const char *name_of(const WgWorld *world, const char *id)
{
    return wg_world_map(world, id)->name;
}

static void assert_name(const char *id, const char *name)
{
    g_assert_cmpstr(name_of(the_world(), id), ==, name);
}

static void assert_saved_name(const char *path, const char *id, const char *name)
{
    g_autoptr(WgWorld) world = load_world(path);
    g_assert_cmpstr(name_of(world, id), ==, name);
}

/* Leaves the focus on the name of map 1001, in the first row. */
static const char *open_table(void)
{
    const char *path = scratch_copy_sample();
    open_file(path);
    press("alt+5 Right");
    return path;
}

static void scroll_away(void)
{
    GtkWidget *scroller =
        gtk_widget_get_ancestor(find_widget("Table of maps"), GTK_TYPE_SCROLLED_WINDOW);
    GtkAdjustment *position = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    gtk_adjustment_set_value(position, gtk_adjustment_get_upper(position));
    settle();
    g_assert_cmpfloat(gtk_adjustment_get_value(position), >, 200);
}

static void replace_on_disk(const char *path, const char *old, const char *new)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *before = read_text(path);
    g_assert_cmpuint(g_string_replace(g_string_assign(text, before), old, new, 0), >, 0);
    g_assert_true(g_file_set_contents(path, text->str, -1, NULL));
}

static void test_sort(void)
{
    open_table();
    type("x");
    click_at(the_drawer_page(), (WgVector){170, 10}, CLICK);
    assert_name("1001", "x");
    wg_document_select(the_document(), NULL);
    g_autofree char *rows = wg_record_table_copy(WG_RECORD_TABLE(the_drawer_page()));
    g_assert_true(strstr(rows, "\n1001\tx\t") > strstr(rows, "\n1006\tWarehouse\t"));
}

static void test_reload(void)
{
    const char *path = open_table();
    type("Po");
    replace_on_disk(path, "\"maps\": [\n", "\"maps\": [\n{\"id\": 1, \"name\": \"First\"},\n");
    wait_until(wg_world_map(the_world(), "1") != NULL);
    settle();
    enter("rt");
    assert_name("1001", "Port");
    assert_name("1", "First");
}

static void test_reload_without_the_record(void)
{
    const char *path = open_table();
    type("Port");
    replace_on_disk(path, "{\"id\": 1001,", "{\"id\": 2}, {\"id\": 1,");
    wait_until(wg_world_map(the_world(), "1001") == NULL);
    settle();
    assert_name("1", "Harbour");
    assert_screen_says("Name: What it was typed for is no longer there");
    g_assert_false(wg_document_is_modified(the_document()));
}

static void test_undo(void)
{
    open_table();
    press("Left");
    enter("77");
    press("Up Right");
    type("Po");
    choose("editor.undo");
    enter("rt");
    g_assert_null(wg_world_map(the_world(), "77"));
    assert_name("1001", "Port");
}

static void test_filter(void)
{
    open_table();
    type("Port");
    g_object_set(the_drawer_page(), "query", "Mill", NULL);
    settle();
    assert_name("1001", "Port");
    assert_name("2002", "Mill");
}

static void test_other_page(void)
{
    open_table();
    type("Port");
    press("alt+4");
    assert_name("1001", "Port");
}

static void test_scroll(void)
{
    /* So many that the row is recycled. */
    g_autoptr(GString) maps = g_string_new("[1 First]\n");
    for (int id = 2; id <= 600; id++)
        g_string_append_printf(maps, "[%d Other]\n", id);
    g_autoptr(WgWorld) world = load_world(scratch_write("MapInfo.txt", maps->str));
    const char *path = scratch_path("world.waygate");
    g_assert_true(wg_world_save(world, path, &wg_format_waygate, NULL, NULL));
    open_file(path);
    press("alt+5 Right");
    type("Po");
    scroll_away();
    type("rt");
    scroll_away();
    press("ctrl+s");
    assert_saved_name(path, "1", "Port");
    assert_saved_name(path, "600", "Other");
}

static void test_write_to_the_source(void)
{
    const char *path = scratch_write("MapInfo.txt", "[7 Town]\n[8 Field]\n7 1,2 -> 8 3,4\n");
    open_file(path);
    press("alt+5 Right");
    type("Port");
    press("ctrl+e");
    assert_saved_name(path, "7", "Port");
}

/* None of these moves the focus before it has the world to write. */
static void test_outputs(void)
{
    static const char *const actions[] = {"editor.repeat-exports", "editor.draw-views",
                                          "editor.copy-picture"};
    g_autofree char *project =
        requote("{'waygate': 1, 'maps': [{'id': 1}], 'exports': [{'path': 'routes.lua'}],"
                " 'views': [{'name': 'all', 'path': 'all.svg'}]}");
    open_file(scratch_write("world.waygate", project));
    press("alt+5 Right");
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        type(actions[i]);
        choose(actions[i]);
        assert_name("1", actions[i]);
    }
    g_autofree char *picture = read_text(scratch_path("all.svg"));
    assert_contains(picture, "editor.draw-views");
}

static void test_reload_under_the_inspector(void)
{
    const char *path = scratch_copy_sample();
    open_file(path);
    find_map("Harbour");
    press("F2");
    type("Po");
    replace_on_disk(path, "\"Market\"", "\"Fair\"");
    wait_until(g_str_equal(name_of(the_world(), "1002"), "Fair"));
    settle();
    enter("rt");
    assert_name("1001", "Port");
}

static void test_begins_at_the_selection(void)
{
    open_file(scratch_copy_sample());
    find_map("Wreck Bay");
    press("alt+5 Right");
    enter("Bay");
    assert_name("5002", "Bay");
    find_map("Mill");
    press("alt+4 alt+5");
    enter("Wheel");
    assert_name("2002", "Wheel");
}

static void test_space_selects(void)
{
    open_table();
    press("space");
    g_assert_cmpstr(wg_document_get_selected_map(the_document())->id, ==, "1001");
    enter("New Port");
    assert_name("1001", "New Port");
}

static void test_save_from_the_inspector(void)
{
    const char *path = scratch_copy_sample();
    open_file(path);
    find_map("Harbour");
    press("F2");
    type("Port");
    press("ctrl+s");
    assert_saved_name(path, "1001", "Port");
}

static void test_close_asks(void)
{
    const char *path = open_table();
    type("Port");
    scroll_away();
    press("ctrl+w");
    answer("Cancel");
    assert_name("1001", "Port");
    assert_saved_name(path, "1001", "Harbour");
}

static void test_read_only_column(void)
{
    open_file(scratch_copy_sample());
    press("alt+4 Right Right x");
    assert_screen_says("This column cannot be changed");
    g_assert_false(wg_document_is_modified(the_document()));
}

static void test_compose_in_a_cell(void)
{
    open_table();
    press("dead_acute e t Return");
    assert_name("1001", "ét");
    press("Multi_key o e Return");
    assert_name("1002", "œ");
    press("dead_acute Escape Escape");
    assert_name("1003", "Lighthouse");
}

static void test_compose_elsewhere(void)
{
    open_file(scratch_copy_sample());
    find_map("Mill");
    press("F2 dead_acute e dead_grave a Return");
    assert_name("2002", "éà");

    wg_document_select(the_document(), NULL);
    press("ctrl+f dead_acute e dead_grave a Return");
    g_assert_cmpstr(wg_document_get_selected_map(the_document())->id, ==, "2002");

    press("ctrl+r dead_acute e dead_grave a Return");
    g_assert_cmpstr(wg_routing_get_ends(wg_session_get_routing(the_session()))->from, ==, "2002");

    press("Escape alt+0 n dead_circumflex o Return");
    g_assert_cmpstr(wg_document_get_selected_map(the_document())->name, ==, "ô");
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/typing/sort", test_sort);
    driver_add("/typing/reload", test_reload);
    driver_add("/typing/reload-without-the-record", test_reload_without_the_record);
    driver_add("/typing/undo", test_undo);
    driver_add("/typing/filter", test_filter);
    driver_add("/typing/other-page", test_other_page);
    driver_add("/typing/scroll", test_scroll);
    driver_add("/typing/save-from-the-inspector", test_save_from_the_inspector);
    driver_add("/typing/write-to-the-source", test_write_to_the_source);
    driver_add("/typing/outputs", test_outputs);
    driver_add("/typing/reload-under-the-inspector", test_reload_under_the_inspector);
    driver_add("/typing/begins-at-the-selection", test_begins_at_the_selection);
    driver_add("/typing/space-selects", test_space_selects);
    driver_add("/typing/close-asks", test_close_asks);
    driver_add("/typing/read-only-column", test_read_only_column);
    driver_add("/typing/compose-in-a-cell", test_compose_in_a_cell);
    driver_add("/typing/compose-elsewhere", test_compose_elsewhere);
    return driver_run();
}
