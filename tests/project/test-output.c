/* The guards that tables and pictures share. */
#include "formats/grids/grid-file.h"
#include "project/output.h"
#include "support/scratch.h"
#include "support/system.h"

static WgOutputs *outputs_for(const WgOutputKind *kind, const char *members)
{
    g_autofree char *json = g_strdup_printf(
        "{'waygate': 1, 'maps': [{'id': 1, 'grid': 'one.json'}, {'id': 2}], 'portals': "
        "[{'id': 1, 'from': 1, 'to': 2}], %s}",
        members);
    g_autofree char *text = requote(json);
    const char *project = scratch_write("world.waygate", text);
    g_autoptr(WgWorld) world = load_world(project);
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    WgRouteContext context = {.world = world, .model = world->model, .walker = walker};
    WgOutputs *outputs = wg_outputs_new(kind, &context, project);
    wg_outputs_add_saved(outputs);
    return outputs;
}

static gboolean exists(const char *name)
{
    return g_file_test(scratch_path(name), G_FILE_TEST_EXISTS);
}

static void assert_holds(const char *name, const char *expected)
{
    g_autofree char *text = read_text(scratch_path(name));
    g_assert_cmpstr(text, ==, expected);
}

static void test_a_table_spares_a_grid(void)
{
    g_autoptr(GError) error = NULL;
    scratch_write("one.json", "a Tiled map");
    g_autoptr(WgOutputs) tables =
        outputs_for(&wg_output_table, "'exports': [{'path': 'one.json'}]");
    tables->is_forced = TRUE;
    g_assert_false(wg_outputs_run(tables, NULL, &error));
    assert_failed(error, "one.json: the world is read from this file, so a route table");
    assert_holds("one.json", "a Tiled map");
}

static void test_a_picture_spares_the_source(void)
{
    scratch_write("config.svg", "the game's");
    g_autoptr(WgOutputs) pictures =
        outputs_for(&wg_output_picture, "'source': {'path': 'config.svg', 'format': 'csv'}, "
                                        "'views': [{'name': 'a', 'path': 'config.svg'}, "
                                        "{'name': 'b', 'path': 'new/b.svg'}]");
    g_assert_true(wg_outputs_run(pictures, NULL, NULL));
    WgOutput *refused = pictures->items->pdata[0];
    assert_failed(refused->error, "the world is read from this file, so a picture");
    assert_holds("config.svg", "the game's");
    g_assert_true(exists("new/b.svg"));
}

static void test_a_table_that_cannot_be_written_keeps_the_others(void)
{
    g_autoptr(GError) error = NULL;
    if (!scratch_link("b.lua", "b.lua"))
        return;
    scratch_write("a.lua", "old");
    g_autoptr(WgOutputs) tables =
        outputs_for(&wg_output_table, "'exports': [{'path': 'a.lua'}, {'path': 'b.lua'}]");
    tables->is_forced = TRUE;
    g_assert_false(wg_outputs_run(tables, NULL, &error));
    assert_failed(error, "b.lua: cannot be written");
    assert_holds("a.lua", "old");
}

static void test_cancelling_writes_nothing(void)
{
    const WgOutputKind *kinds[] = {&wg_output_table, &wg_output_picture};
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(WgOutputs) outputs = outputs_for(
            kinds[i], "'exports': [{'path': 'a.lua'}], 'views': [{'name': 'a', 'path': 'a.svg'}]");
        g_assert_false(wg_outputs_run(outputs, &(WgProgress){.cancellable = cancellable}, &error));
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
        g_assert_false(exists("a.lua") || exists("a.svg"));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/output/a-table-spares-a-grid", test_a_table_spares_a_grid);
    add_test("/output/a-picture-spares-the-source", test_a_picture_spares_the_source);
    add_test("/output/a-table-that-cannot-be-written-keeps-the-others",
             test_a_table_that_cannot_be_written_keeps_the_others);
    add_test("/output/cancelling-writes-nothing", test_cancelling_writes_nothing);
    return g_test_run();
}
