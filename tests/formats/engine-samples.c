#include "engine-samples.h"

#include "formats/core/faults.h"
#include "formats/grids/grid-file.h"
#include "fuzz/bundle.h"
#include "support/editing.h"
#include "support/scratch.h"

static const char *keep(GString *text)
{
    g_autofree char *taken = g_string_free(text, FALSE);
    return g_intern_string(taken);
}

WgWorld *open_game(const char *bundle)
{
    g_autofree char *path = g_build_filename(source_path("tests/data/engines"), bundle, NULL);
    g_autoptr(GBytes) bytes = wg_file_read(path, NULL);
    g_autoptr(GHashTable) files = split_bundle(bytes);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, files);
    for (gpointer name = NULL, content = NULL; g_hash_table_iter_next(&iter, &name, &content);) {
        g_autofree char *inside = g_build_filename(GAME, name, NULL);
        scratch_write_bytes(inside, g_bytes_get_data(content, NULL), g_bytes_get_size(content));
    }
    return load_world(scratch_path(GAME));
}

const char *spell_game_portals(const WgWorld *world)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        WgArea cells = wg_portal_cells(portal);
        g_string_append_printf(text, "%s %d,%d", portal->from, cells.x, cells.y);
        if (wg_area_is_known(portal->area))
            g_string_append_printf(text, "+%dx%d", cells.width, cells.height);
        g_string_append_printf(text, " > %s", portal->to);
        if (portal->land.known)
            g_string_append_printf(text, " %d,%d", portal->land.x, portal->land.y);
        g_string_append_printf(text, "%s%s%s",
                               portal->kind == WG_PORTAL_TELEPORT ? " teleport" : "",
                               portal->scripted ? " scripted" : "", portal->seam ? " seam" : "");
        for (char **need = portal->needs; need != NULL && *need != NULL; need++)
            g_string_append_printf(text, " <%s>", *need);
        g_string_append_printf(text, " @ %s\n", wg_world_find_portal_place(world, portal->id));
    }
    return keep(text);
}

static const char *join_lines(const GPtrArray *lines)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(text, "%s\n", (const char *)lines->pdata[i]);
    remove_scratch_folder(text);
    g_string_replace(text, GAME "/", "", 0);
    return keep(text);
}

const char *spell_game_warnings(void)
{
    g_auto(WgReading) reading = {0};
    g_assert_true(wg_format_read(&reading, scratch_path(GAME), NULL, NULL));
    return join_lines(reading.warnings);
}

const char *spell_game_doubts(void)
{
    return spell_doubts_of(GAME);
}

const char *game_text(const char *name)
{
    g_autofree char *inside = g_build_filename(GAME, name, NULL);
    return scratch_text(inside);
}

const char *replaced(const char *text, const char *old, const char *with)
{
    g_autofree char *sought = requote(old);
    g_autofree char *put = requote(with);
    GString *result = g_string_new(text);
    assert_contains(text, sought);
    g_string_replace(result, sought, put, 1);
    return keep(result);
}

void change_game_file(const char *name, const char *old, const char *text)
{
    g_autofree char *inside = g_build_filename(GAME, name, NULL);
    scratch_write(inside, replaced(game_text(name), old, text));
}

void set_portal(WgWorld *draft, gint64 id, const char *field, const char *text)
{
    set_field(draft, wg_world_portal(draft, id), field, text);
}

gint64 add_portal(WgWorld *draft, const char *from, WgPoint at, const char *to, WgPoint land)
{
    WgPortal *portal = wg_portal_new(from, to);
    portal->at = at;
    portal->land = land;
    return wg_edit_add_portal(draft, portal, NULL);
}

const char *write_game(WgWorld **project)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgSourceUpdate) update = plan_update(*project, scratch_path(GAME), &error);
    g_assert_no_error(error);
    g_assert_true(wg_file_set_commit(update->files, NULL));
    wg_record_unref(*project);
    *project = wg_record_copy(update->project);
    return join_lines(update->warnings);
}

void assert_refused(const WgWorld *before, const WgWorld *edited, const char *reason)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *mark =
        wg_capacity_describe_misfit(wg_source_get_capacity(before), before, edited);
    assert_contains(mark, reason);
    g_assert_null(plan_update(edited, scratch_path(GAME), &error));
    assert_failed(error, mark);
}

WgGrid *load_map_grid(const WgWorld *world, const char *id)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = wg_world_resolve_path(world, wg_world_map(world, id)->grid);
    WgGrid *grid = wg_grid_load(path, &error);
    g_assert_no_error(error);
    return grid;
}
