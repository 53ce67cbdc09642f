/* Looking at a world: filters, the camera, arranging, and menus. */
#include "app/input.h"
#include "base/program.h"
#include "formats/table.h"
#include "world/edit.h"

#include <glib/gstdio.h>

static WgCanvas *canvas(void)
{
    return the_part(WG_TYPE_CANVAS);
}

static const WgScene *scene(void)
{
    return wg_canvas_get_scene(canvas());
}

static void test_filters(void)
{
    open_route(scratch_copy_sample(), "Harbour", "Old Wood");
    guint n_links = scene()->n_links;
    choose("editor.hide-teleports");
    g_assert_cmpuint(scene()->n_links, ==, n_links - 2);
    choose("editor.route-only");
    assert_screen_says("Showing 3 of 29 maps");
    click("Show All");
    choose("editor.clear-route");

    click("Fold Coast into one card");
    g_assert_cmpuint(scene()->n_cards, ==, 24);
    choose("editor.fold-all");
    g_assert_cmpuint(scene()->n_cards, ==, 5);
    assert_cards_do_not_overlap();
    click_card("5001", DOUBLE_CLICK);
    g_assert_cmpuint(scene()->n_cards, ==, 8);
    choose("editor.unfold-all");

    find_map("Warehouse");
    choose("editor.around(uint32 2)");
    assert_screen_says("Showing 4 of 29 maps");
    g_assert_false(wg_document_is_modified(the_document()));
}

/* A long road, on which each map has two houses. */
static const char *save_road(void)
{
    g_autoptr(WgWorld) world = wg_world_new();
    for (int i = 0; i < 60; i++) {
        WgDigits id = wg_integer_format(i);
        wg_edit_add_map(world, wg_map_new(id.text, NULL), NULL);
        wg_edit_place(world, id.text, WG_POINT(i / 3 * 300, i / 3 * 220 + i % 3 * 90), FALSE);
        if (i > 0)
            wg_edit_add_portal(
                world, wg_portal_new(wg_integer_format(i - 1 - (i - 1) % 3).text, id.text), NULL);
    }
    const char *path = scratch_path("road.waygate");
    g_assert_true(wg_world_save(world, path, &wg_format_waygate, NULL, NULL));
    return path;
}

static void test_branches_fold_from_afar(void)
{
    open_file(save_road());
    g_assert_cmpuint(wg_scene_card(scene(), "30")->n_folded, ==, 2);
    click_card("30", CLICK);
    g_assert_cmpstr(wg_scene_card(scene(), "31")->map->id, ==, "31");
    xdotool("click --repeat 7 4");
    g_assert_cmpuint(scene()->n_cards, ==, 60);
    choose("editor.keep-regions");
    g_assert_nonnull(wg_world_map(the_world(), "31")->region);
}

static void test_a_suggested_region_is_drawn(void)
{
    open_file(save_road());
    g_autoptr(WgGeography) geography = wg_geography_new(the_world());
    g_assert_true(geography->is_derived);
    g_assert_cmpuint(geography->regions->len, >, 1);
    const char *region = wg_geography_region(geography, 1)->name;
    press("ctrl+shift+e");
    await_focus();
    pick("Show", "A region");
    pick("Region", region);
    fill_in("Name", "Part");
    choose_file(scratch_path("part.png"));
    g_assert_cmpstr(((const WgView *)the_world()->views->records[0])->region, ==, region);
    g_assert_true(g_file_test(scratch_path("part.png"), G_FILE_TEST_EXISTS));
}

static void test_the_minimap_hides_no_route(void)
{
    open_route(save_road(), "0", "30");
    GtkWidget *minimap = find_widget("Minimap");
    g_assert_cmpfloat(gtk_widget_get_opacity(minimap), ==, 0);
    press("ctrl+plus ctrl+plus");
    g_assert_cmpfloat(gtk_widget_get_opacity(minimap), ==, 1);
}

static void test_pan_and_zoom(void)
{
    open_file(scratch_copy_sample());
    WgBox fitted = locate_card("2001");
    click_card("2001", CLICK);
    xdotool("click 4");
    g_assert_cmpfloat(locate_card("2001").width, >, fitted.width);
    g_assert_cmpfloat_with_epsilon(locate_card("2001").x, fitted.x, 1);

    xdotool("keydown space");
    drag(canvas(), (WgVector){300, 300}, (WgVector){380, 300}, FALSE);
    xdotool("keyup space");
    g_assert_cmpfloat_with_epsilon(locate_card("2001").x, fitted.x + 80, 2);
    double before = locate_card("2001").x;
    click_at(find_widget("Minimap"), (WgVector){150, 50}, CLICK);
    g_assert_cmpfloat(locate_card("2001").x, <, before);
    press("ctrl+0");
    g_assert_cmpfloat_with_epsilon(locate_card("2001").x, fitted.x, 1);
}

static void test_arrange_honours_pins(void)
{
    open_file(scratch_copy_sample());
    click_card("2001", CLICK);
    press("Up");
    g_autoptr(WgWorld) before = wg_record_ref(the_world());
    choose("editor.arrange::dot");
    g_assert_true(
        wg_point_equal(wg_world_position(the_world(), "2001"), wg_world_position(before, "2001")));
    g_assert_false(
        wg_point_equal(wg_world_position(the_world(), "1001"), wg_world_position(before, "1001")));
    assert_cards_do_not_overlap();
    press("ctrl+z");
    g_assert_true(wg_record_equal(the_world(), before));
}

static void replace_graphviz(const char *script)
{
    g_assert_no_errno(g_chmod(scratch_write("bin/waygate-layout", script), 0700));
    wg_program_init(scratch_path("bin/waygate"));
}

static void test_graphviz_fails(void)
{
    open_file(scratch_copy_sample());
    replace_graphviz("#!/bin/sh\nkill -KILL $$\n");
    press("ctrl+l");
    assert_screen_says("The maps keep their places");

    replace_graphviz("#!/bin/sh\nexec sleep 600\n");
    gtk_widget_activate_action(GTK_WIDGET(the_window()), "editor.arrange", "s", "dot");
    wait_until(screen_says("Arranging…"));
    g_signal_emit_by_name(find_widget("Cancel"), "clicked");
    settle();
    g_assert_false(wg_document_is_modified(the_document()));
    wg_program_init(built_path("waygate"));
}

/* It needs no scrolling on a screen of 768 lines, and no two of its items share a key. */
static void close_a_sound_menu(void)
{
    g_autoptr(GPtrArray) widgets = list_widgets();
    g_autoptr(GHashTable) keys = g_hash_table_new(NULL, NULL);
    GtkWidget *menu = NULL;
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        if (GTK_IS_POPOVER_MENU(widget))
            menu = widget;
        if (menu == NULL || !GTK_IS_LABEL(widget) || !gtk_widget_is_ancestor(widget, menu))
            continue;
        guint key = gtk_label_get_mnemonic_keyval(GTK_LABEL(widget));
        if (key != 0 && key != GDK_KEY_VoidSymbol && !g_hash_table_add(keys, GUINT_TO_POINTER(key)))
            g_error("“%s” has another item's key", gtk_label_get_label(GTK_LABEL(widget)));
    }
    g_assert_nonnull(menu);
    GtkWidget *scroller = gtk_popover_get_child(GTK_POPOVER(menu));
    GtkAdjustment *view = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    g_assert_cmpfloat(gtk_adjustment_get_upper(view), <=, gtk_adjustment_get_page_size(view));
    g_assert_cmpfloat(gtk_adjustment_get_upper(view), <=, 700);
    press("Escape");
}

static void test_menus_and_shortcuts(void)
{
    static const char *const menus[] = {"Open", "Edit", "Arrange", "View", "Export", "Main Menu"};
    open_route(scratch_copy_sample(), "Harbour", "Monastery");
    assert_controls_are_named();
    for (gsize i = 0; i < G_N_ELEMENTS(menus); i++) {
        click(menus[i]);
        close_a_sound_menu();
    }
    click_card("2001", RIGHT_CLICK);
    close_a_sound_menu();
    choose("app.style::dark");
    g_assert_true(wg_is_dark());
    press("F1");
    await_focus();
    assert_screen_says("Write to the source file");
    press("Escape");
    await_focus();
    g_assert_false(screen_says("Write to the source file"));
}

static void test_tab_visits_everything(void)
{
    open_route(scratch_copy_sample(), "Harbour", "Monastery");
    press("alt+4 alt+0");
    g_autoptr(GHashTable) unvisited = g_hash_table_new(NULL, NULL);
    static const char *const names[] = {"Search maps", "Maps by region", "Table of portals",
                                        "From",        "Model",          "Steps",
                                        "Home map",    "World canvas"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        g_hash_table_add(unvisited, find_widget(names[i]));
    for (int i = 0; i < 60 && g_hash_table_size(unvisited) > 0; i++) {
        press("Tab");
        GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(the_window()));
        g_test_message("focus on a %s in a %s", G_OBJECT_TYPE_NAME(focus),
                       G_OBJECT_TYPE_NAME(gtk_widget_get_parent(focus)));
        for (GtkWidget *widget = focus; widget != NULL; widget = gtk_widget_get_parent(widget))
            g_hash_table_remove(unvisited, widget);
    }
    g_assert_cmpuint(g_hash_table_size(unvisited), ==, 0);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/views/filters", test_filters);
    driver_add("/views/branches-fold-from-afar", test_branches_fold_from_afar);
    driver_add("/views/the-minimap-hides-no-route", test_the_minimap_hides_no_route);
    driver_add("/views/pan-and-zoom", test_pan_and_zoom);
    driver_add("/views/arrange-honours-pins", test_arrange_honours_pins);
    driver_add("/views/graphviz-fails", test_graphviz_fails);
    driver_add("/views/a-suggested-region-is-drawn", test_a_suggested_region_is_drawn);
    driver_add("/views/menus-and-shortcuts", test_menus_and_shortcuts);
    driver_add("/views/tab-visits-everything", test_tab_visits_everything);
    return driver_run();
}
