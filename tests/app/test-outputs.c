/* Route tables and pictures made in the window are those that the command line makes. */
#include "app/input.h"
#include "support/editing.h"

static int run_cli_on(const char *command, const char *project, const char *option)
{
    int status = 0;
    g_assert_true(g_spawn_sync(NULL,
                               (char *[]){(char *)built_path("waygate-cli"), (char *)command,
                                          (char *)project, (char *)option, NULL},
                               NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, NULL, &status,
                               NULL));
    g_autoptr(GError) error = NULL;
    return g_spawn_check_wait_status(status, &error) ? 0 : error->code;
}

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
    g_assert_cmpint(run_cli_on("export", project, "--check"), ==, 0);

    click_card("1002", CLICK);
    press("d ctrl+s");
    g_assert_cmpint(run_cli_on("export", project, "--check"), ==, 1);
    press("ctrl+e");
    g_assert_cmpint(run_cli_on("export", project, "--check"), ==, 0);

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
    g_assert_cmpint(run_cli_on("render", project, "--all"), ==, 0);
    g_autofree char *third = read_text(path);
    g_assert_cmpstr(third, ==, second);

    choose("editor.edit-setting(('views', uint32 0))");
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
    choose("editor.edit-setting(('views', uint32 0))");
    answer("Save…");
    press("Escape");
    wait_until(screen_says("Export a Picture"));
    answer("Save…");
    choose_file(scratch_path("v.png"));
    g_assert_cmpstr(spell_record(the_world()->views->records[0]), ==,
                    "{'name': 'v', 'path': 'v.png', 'model': 'cost'}");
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
    driver_add("/outputs/a-view-is-drawn-again", test_a_view_is_drawn_again);
    driver_add("/outputs/a-view-that-lost-its-route-is-mended",
               test_a_view_that_lost_its_route_is_mended);
    return driver_run();
}
