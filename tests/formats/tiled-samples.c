#include "tiled-samples.h"

const char *write_map(const char *name, const char *content)
{
    g_autofree char *text = g_strconcat(
        "<map width='3' height='2' tilewidth='32' tileheight='16'>\n", content, "</map>", NULL);
    return scratch_write(name, text);
}

const char *write_json(const char *name, const char *json)
{
    g_autofree char *text = requote(json);
    return scratch_write(name, text);
}

const char *write_json_map(const char *name, const char *target)
{
    g_autofree char *json = g_strdup_printf(
        "{'tilewidth': 32, 'tileheight': 16, 'layers': [{'objects': [{'type': 'warp', "
        "'properties': [{'name': 'dest_map', 'value': '%s'}]}]}]}",
        target);
    return write_json(name, json);
}

void copy_tiled_sample(const char *name)
{
    g_autofree char *path = g_build_filename(source_path("tests/data/tiled"), name, NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    if (folder == NULL)
        scratch_copy(path, name);
    for (const char *entry = NULL; folder != NULL && (entry = g_dir_read_name(folder)) != NULL;) {
        g_autofree char *inner = g_build_filename(name, entry, NULL);
        copy_tiled_sample(inner);
    }
}

const char *spell_portals(const char *name)
{
    g_autoptr(WgWorld) world = load_world(scratch_path(name));
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        g_autofree char *extra = portal->extra != NULL ? wg_json_to_text(portal->extra) : NULL;
        g_string_append_printf(text, "%s@%d,%d>%s", portal->from, portal->at.x, portal->at.y,
                               portal->to);
        if (portal->land.known)
            g_string_append_printf(text, "@%d,%d", portal->land.x, portal->land.y);
        if (extra != NULL)
            g_string_append_printf(text, " %s", g_strdelimit(extra, "\"", '\''));
        g_string_append_c(text, '\n');
    }
    return g_intern_string(text->str);
}

const char *spell_tiled_doubts(const char *name, const char *column)
{
    g_auto(WgReadOptions) options = {0};
    g_auto(WgReading) reading = {0};
    if (column != NULL)
        wg_read_options_set(&options, WG_READ_COLUMN, column);
    g_assert_true(wg_format_read(&reading, scratch_path(name), &options, NULL));
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < reading.doubts->len; i++) {
        g_autofree char *line = wg_doubt_describe(reading.doubts->pdata[i]);
        g_string_append_printf(text, "%s\n", line);
    }
    remove_scratch_folder(text);
    return g_intern_string(text->str);
}

gboolean run_tiled(const char *format, const char *from, const char *to)
{
    g_autofree char *program = g_find_program_in_path("tiled");
    if (program == NULL) {
        g_test_skip("tiled is not installed");
        return FALSE;
    }
    const char *home = scratch_path(".");
    g_autofree char *arguments =
        g_strdup_printf("QT_QPA_PLATFORM=offscreen HOME='%s' XDG_CONFIG_HOME='%s' "
                        "XDG_RUNTIME_DIR='%s' tiled --export-map %s '%s' '%s'",
                        home, home, home, format, from, to);
    return run_program("env", arguments) != NULL;
}
