/* Route tables and pictures made in the window are those that the command line makes. */
#include "app/input.h"
#include "support/cli-runner.h"
#include "support/editing.h"

static void export_lua(const char *path)
{
    choose("editor.export");
    await_focus();
    assert_controls_are_named();
    pick("Language", "Lua");
    click("Save…");
    choose_file(path);
}

static void test_an_export_is_remembered_and_repeated(void)
{
    const char *project = scratch_copy_sample();
    open_file(project);
    export_lua(scratch_path("routes"));
    assert_screen_says("Exported routes.lua.");
    g_assert_cmpstr(spell_record(the_world()->exports->records[0]), ==,
                    "{'path': 'routes.lua', 'model': 'cost'}");
    press("ctrl+s");
    run_cli(0, "export saltmarsh.waygate --check");

    click_card("1002", CLICK);
    press("d ctrl+s");
    run_cli(1, "export saltmarsh.waygate --check");
    press("ctrl+e");
    run_cli(0, "export saltmarsh.waygate --check");

    choose("editor.outputs");
    await_focus();
    assert_screen_says("routes.lua\nCost · All gates open");
    click("Remove");
    g_assert_cmpuint(the_world()->exports->length, ==, 0);
}

static void test_writing_the_source_repeats_exports(void)
{
    open_file(
        scratch_write("MapConfig.json",
                      "{\"1\": {\"jumpmap\": [[1, 2, 2]]}, \"2\": {\"jumpmap\": [[3, 4, 1]]}}"));
    export_lua(scratch_path("routes.lua"));
    g_autofree char *before = read_text(scratch_path("routes.lua"));
    wg_document_select_record(the_document(), wg_world_portal(the_world(), 1));
    settle();
    fill_in("At cell", "7, 8");
    press("ctrl+e");
    assert_screen_says("Wrote MapConfig.json. Exported routes.lua.");
    g_autofree char *after = read_text(scratch_path("routes.lua"));
    g_assert_cmpstr(after, !=, before);
}

static void test_errors_stop_an_export(void)
{
    const char *table = scratch_path("routes.lua");
    open_file(scratch_write("world.waygate",
                            "{\"waygate\": 1, \"maps\": [{\"id\": 1}], \"portals\": "
                            "[{\"id\": 1, \"from\": 1, \"to\": 99}]}"));
    export_lua(table);
    answer("Show Problems");
    assert_screen_says("Portals that name a missing map");
    g_assert_false(g_file_test(table, G_FILE_TEST_EXISTS) ||
                   wg_document_is_modified(the_document()));
    export_lua(table);
    answer("Export Anyway");
    g_assert_true(g_file_test(table, G_FILE_TEST_EXISTS));
}

static void test_a_picture_is_saved_and_copied(void)
{
    open_route(scratch_copy_sample(), "Harbour", "Monastery");
    press("ctrl+shift+e");
    await_focus();
    assert_controls_are_named();
    gtk_editable_set_text(GTK_EDITABLE(find_widget("Scale")), "500");
    settle();
    assert_screen_says("would fit");
    g_assert_false(gtk_widget_is_sensitive(find_widget("Save…")));
    gtk_editable_set_text(GTK_EDITABLE(find_widget("Scale")), "0.5");
    settle();
    g_autofree char *screen = read_screen();
    click("Save…");
    choose_file(scratch_path("地图"));
    g_autoptr(GdkTexture) picture = gdk_texture_new_from_filename(scratch_path("地图.png"), NULL);
    g_assert_nonnull(picture);
    g_autofree char *size = g_strdup_printf("%d × %d pixels", gdk_texture_get_width(picture),
                                            gdk_texture_get_height(picture));
    assert_contains(screen, size);
    g_assert_false(wg_document_is_modified(the_document()));

    press("ctrl+shift+c");
    g_assert_true(gdk_content_formats_contain_mime_type(
        gdk_clipboard_get_formats(gtk_widget_get_clipboard(GTK_WIDGET(the_window()))),
        "image/png"));
}

static void test_a_booklet_is_previewed_and_kept(void)
{
    open_file(scratch_copy_sample());
    press("ctrl+shift+e");
    await_focus();
    pick("Format", "PDF");
    pick("Page", "A4, landscape");
    gtk_widget_activate(find_widget("Region pages and an index"));
    await_rest();
    assert_screen_says("Page 1 of 7");
    assert_screen_says("842 × 595 points");
    click("Next Page");
    assert_screen_says("Page 2 of 7");
    fill_in("Name", "Guide");
    choose_file(scratch_path("guide.pdf"));
    g_assert_cmpstr(spell_record(the_world()->views->records[0]), ==,
                    "{'name': 'Guide', 'path': 'guide.pdf', 'model': 'cost', 'page': "
                    "'A4-landscape', 'booklet': true}");
    g_assert_true(g_file_test(scratch_path("guide.pdf"), G_FILE_TEST_EXISTS));
}

static void test_a_web_page_says_what_it_holds(void)
{
    g_autofree char *text = requote("{'waygate': 1, 'maps': [{'id': 1, 'note': 'Spoiler'}]}");
    open_file(scratch_write("world.waygate", text));
    choose("editor.save-web-page");
    await_focus();
    await_rest();
    assert_screen_says("It has 1 note.");
    gtk_widget_activate(find_widget("Leave out notes"));
    await_rest();
    assert_screen_says("It has no notes.");
    fill_in("Name", "Public");
    choose_file(scratch_path("world.html"));
    g_assert_cmpstr(
        spell_record(the_world()->views->records[0]), ==,
        "{'name': 'Public', 'path': 'world.html', 'model': 'cost', 'hide_notes': true}");
    g_autofree char *page = read_text(scratch_path("world.html"));
    assert_contains(page, "<!doctype html>");
    g_assert_null(strstr(page, "Spoiler"));
}

static void test_a_view_is_drawn_again(void)
{
    const char *project = scratch_copy_sample();
    const char *path = scratch_path("coast.svg");
    open_file(project);
    click_card("1001", CLICK);
    press("ctrl+shift+e");
    await_focus();
    pick("Show", "A region");
    pick("Format", "SVG");
    gtk_widget_activate(find_widget("Legend"));
    fill_in("Name", "Coast");
    choose_file(path);
    g_assert_cmpstr(spell_record(the_world()->views->records[0]), ==,
                    "{'name': 'Coast', 'path': 'coast.svg', 'show': 'region', 'region': 'Coast', "
                    "'model': 'cost', 'legend': true}");
    g_autofree char *first = read_text(path);
    assert_contains(first, ">Lighthouse<");
    g_assert_null(strstr(first, "Monastery"));

    fill_in("Name", "Newport");
    press("ctrl+s");
    choose("editor.outputs");
    answer("Draw All Views");
    g_autofree char *second = read_text(path);
    assert_contains(second, ">Newport<");
    scratch_write("coast.svg", "");
    run_cli(0, "render saltmarsh.waygate --all");
    g_autofree char *third = read_text(path);
    g_assert_cmpstr(third, ==, second);

    choose("editor.outputs");
    await_focus();
    click("Edit…");
    await_focus();
    fill_in("Name", "Shore");
    choose_file(scratch_path("shore.svg"));
    g_assert_cmpuint(the_world()->views->length, ==, 1);
    g_assert_nonnull(wg_list_find(the_world()->views, "Shore"));
}

static void test_a_view_that_lost_its_route_is_mended(void)
{
    open_file(scratch_write("world.waygate", "{\"waygate\": 1, \"maps\": [{\"id\": 1}], \"views\": "
                                             "[{\"name\": \"v\", \"from\": 1, \"to\": 9}]}"));
    choose("editor.outputs");
    await_focus();
    click("Edit…");
    answer("Save…");
    press("Escape");
    wait_until(screen_says("Export a Picture"));
    answer("Save…");
    choose_file(scratch_path("v.png"));
    g_assert_cmpstr(spell_record(the_world()->views->records[0]), ==,
                    "{'name': 'v', 'path': 'v.png', 'model': 'cost'}");
}

/* A saved project of Ragnarok, linked to a copy of its table, with these settings. */
static gboolean open_ragnarok(const char *settings)
{
    if (real_world_path("ragnarok") == NULL)
        return FALSE;
    g_autoptr(GFile) fields = g_file_new_for_path(scratch_path("fields"));
    g_assert_true(
        g_file_make_symbolic_link(fields, real_world_path("ragnarok/fields"), NULL, NULL));
    scratch_copy(real_world_path("ragnarok/tables/portals.txt"), "portals.txt");
    run_cli(0, "convert portals.txt world.waygate");
    g_autofree char *text = read_text(scratch_path("world.waygate"));
    g_autofree char *members = requote(settings);
    g_autofree char *project = g_strconcat("{", members, ",", text + 1, NULL);
    open_file(scratch_write("world.waygate", project));
    press("ctrl+s");
    return TRUE;
}

static void close_at_once(void)
{
    press("ctrl+w");
    wait_until(count_windows() == 0);
}

static void test_closing_waits_for_a_table(void)
{
    if (!open_ragnarok("'exports': [{'path': 'routes.lua', 'model': 'walk'}]"))
        return;
    set_hasty(TRUE);
    press("ctrl+e");
    close_at_once();
    g_assert_true(g_file_test(scratch_path("routes.lua"), G_FILE_TEST_EXISTS));
    run_cli(0, "export world.waygate --check");
}

static void test_closing_waits_for_pictures(void)
{
    if (!open_ragnarok(
            "'views': [{'name': 'all', 'path': 'all.svg'}, {'name': 'way', 'path': "
            "'way.png', 'show': 'route', 'from': 'prontera', 'to': 'payon', 'model': 'walk'}]"))
        return;
    set_hasty(TRUE);
    choose("editor.draw-views");
    close_at_once();
    g_autoptr(GdkTexture) last = gdk_texture_new_from_filename(scratch_path("way.png"), NULL);
    g_assert_nonnull(last);
}

static const char *write_project(const char *members)
{
    g_autofree char *json = g_strdup_printf(
        "{'waygate': 1, 'maps': [{'id': 1}], 'layout': [{'map': 1, 'pos': [0, 0]}], %s}", members);
    g_autofree char *text = requote(json);
    return scratch_write("world.waygate", text);
}

static void test_a_table_that_fails_keeps_the_window_open(void)
{
    open_file(write_project("'exports': [{'path': 'absent/routes.lua'}]"));
    wg_session_activate(the_session(), "repeat-exports", NULL);
    gtk_window_close(GTK_WINDOW(the_window()));
    settle();
    assert_screen_says("routes.lua: cannot be written: its folder does not exist");
    answer("Close");
    g_assert_cmpuint(count_windows(), ==, 1);
}

static void test_bad_views_do_not_hold_up_the_others(void)
{
    open_file(write_project("'views': [{'name': 'bare'}, {'name': 'lost', 'path': 'lost.svg', "
                            "'from': 1, 'to': 9}, {'name': 'good', 'path': 'good.svg'}]"));
    choose("editor.draw-views");
    assert_screen_says("the view “bare” has no path");
    assert_screen_says("view “lost”: Map 9 no longer exists.");
    answer("Close");
    g_assert_true(g_file_test(scratch_path("good.svg"), G_FILE_TEST_EXISTS));
}

static void test_the_dialog_copies_and_keeps_its_style(void)
{
    open_file(scratch_copy_sample());
    press("ctrl+shift+e");
    await_focus();
    gtk_widget_activate(find_widget("Legend"));
    click("Copy to the Clipboard");
    await_no_dialog();
    assert_screen_says("Copied the picture");
    press("ctrl+shift+e");
    await_focus();
    g_assert_true(gtk_check_button_get_active(GTK_CHECK_BUTTON(find_widget("Legend"))));
    press("Escape");
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/outputs/an-export-is-remembered-and-repeated",
               test_an_export_is_remembered_and_repeated);
    driver_add("/outputs/writing-the-source-repeats-exports",
               test_writing_the_source_repeats_exports);
    driver_add("/outputs/errors-stop-an-export", test_errors_stop_an_export);
    driver_add("/outputs/a-picture-is-saved-and-copied", test_a_picture_is_saved_and_copied);
    driver_add("/outputs/a-booklet-is-previewed-and-kept", test_a_booklet_is_previewed_and_kept);
    driver_add("/outputs/a-web-page-says-what-it-holds", test_a_web_page_says_what_it_holds);
    driver_add("/outputs/a-view-is-drawn-again", test_a_view_is_drawn_again);
    driver_add("/outputs/a-view-that-lost-its-route-is-mended",
               test_a_view_that_lost_its_route_is_mended);
    driver_add("/outputs/closing-waits-for-a-table", test_closing_waits_for_a_table);
    driver_add("/outputs/closing-waits-for-pictures", test_closing_waits_for_pictures);
    driver_add("/outputs/a-table-that-fails-keeps-the-window-open",
               test_a_table_that_fails_keeps_the_window_open);
    driver_add("/outputs/bad-views-do-not-hold-up-the-others",
               test_bad_views_do_not_hold_up_the_others);
    driver_add("/outputs/the-dialog-copies-and-keeps-its-style",
               test_the_dialog_copies_and_keeps_its_style);
    return driver_run();
}
