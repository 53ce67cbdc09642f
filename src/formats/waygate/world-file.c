#include "formats/waygate/world-file.h"

#include "base/file.h"
#include "base/json-reader.h"
#include "base/path.h"
#include "formats/grids/grid-file.h"
#include "world/edit.h"

#include <glib/gstdio.h>
#include <string.h>

#define LONGEST_GRID_NAME 100

static gboolean recognize(const WgInput *input)
{
    const WgText *text = input->text;
    if (wg_path_has_extension(input->path, WG_PROJECT_EXTENSION))
        return TRUE;
    if (*wg_json_skip_blanks(text->data) != '{' ||
        !g_regex_match_simple("\"waygate\"\\s*:\\s*[-0-9\"]", text->data, G_REGEX_RAW, 0))
        return FALSE;
    /* Deeper down, the word is a game's own data. */
    g_autoptr(WgJson) root = wg_json_read(text, WG_JSON_LENIENT, NULL);
    return root == NULL || wg_json_get(root, "waygate") != NULL;
}

char *wg_world_file_grid_folder(const char *path)
{
    g_autofree char *folder = wg_path_folder(path);
    g_autofree char *stem = wg_path_stem(path);
    g_autofree char *name = g_strconcat(stem, ".grids", NULL);
    return g_build_filename(folder, name, NULL);
}

/* Different ids get different names, even where file names ignore letter case. */
static char *painted_path(const char *path, const char *id)
{
    g_autofree char *folder = wg_world_file_grid_folder(path);
    g_autofree char *name = g_uri_escape_string(id, NULL, TRUE);
    g_autofree char *lower = g_utf8_strdown(id, -1);
    if (g_str_equal(lower, id) && strlen(name) <= LONGEST_GRID_NAME)
        return g_strdup_printf("%s%s%s.map", folder, G_DIR_SEPARATOR_S, name);
    g_autofree char *start = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), 24));
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA1, id, -1);
    return g_strdup_printf("%s%s%s+%.10s.map", folder, G_DIR_SEPARATOR_S, start, sum);
}

/* Saving rewrites these files, so their cells are held in the world, where undo reaches them. */
static void adopt_painted_grids(WgWorld *draft, const char *path)
{
    for (guint i = 0; i < draft->maps->length; i++) {
        WgMap *map = draft->maps->records[i];
        if (map->grid == NULL)
            continue;
        g_autofree char *named = wg_world_resolve_path(draft, map->grid);
        g_autofree char *own = painted_path(path, map->id);
        if (g_str_equal(named, own))
            map->painted = wg_grid_load(own, NULL);
        if (map->painted != NULL)
            wg_text_set(&map->grid, NULL);
    }
}

static void raise_counter(WgWorld *draft, const WgList *portals)
{
    for (guint i = 0; i < portals->length; i++)
        draft->next_portal_id =
            MAX(draft->next_portal_id, ((const WgPortal *)portals->records[i])->id + 1);
}

static gboolean read_world(WgReading *reading, const WgReadOptions *options, GError **error)
{
    WgWorld *world = wg_world_from_text(reading->inputs[0].text, error);
    if (world == NULL)
        return FALSE;
    world->folder = g_strdup(reading->world->folder);
    wg_record_unref(reading->world);
    reading->world = world;
    raise_counter(world, world->portals);
    if (world->synced != NULL)
        raise_counter(world, world->synced->portals);
    adopt_painted_grids(world, reading->inputs[0].path);
    return TRUE;
}

static gboolean write_painted_grids(WgWorld *draft, const char *path, GError **error)
{
    for (guint i = 0; i < draft->maps->length; i++) {
        const WgMap *map = draft->maps->records[i];
        if (map->painted == NULL)
            continue;
        g_autofree char *folder = wg_world_file_grid_folder(path);
        g_autofree char *file = painted_path(path, map->id);
        g_autofree char *text = wg_grid_to_text(map->painted);
        g_mkdir(folder, 0777);
        if (!wg_file_replace_text(file, text, error))
            return FALSE;
        WgMap *named = wg_record_copy(map);
        g_free(named->grid);
        named->grid = wg_world_refer_to(draft, file);
        wg_list_replace(&draft->maps, i, named);
    }
    return TRUE;
}

static gboolean write_world(const WgWorld *world, const char *path, GPtrArray *warnings,
                            GError **error)
{
    if (world->source != NULL && world->source->path != NULL) {
        g_autofree char *source = wg_world_resolve_path(world, world->source->path);
        g_autofree char *name = g_filename_display_name(path);
        if (wg_path_is_same(source, path))
            return wg_fail(error, WG_ERROR_INVALID,
                           _("%s: this is the project's source; save the project under another "
                             "name"),
                           name);
    }
    g_autoptr(WgWorld) draft = wg_record_copy(world);
    if (!write_painted_grids(draft, path, error))
        return FALSE;
    g_autofree char *text = wg_world_file_to_text(draft);
    return wg_file_replace_text(path, text, error);
}

const WgFormat wg_format_waygate = {
    .name = "waygate",
    .extensions = WG_PROJECT_EXTENSION,
    .recognize = recognize,
    .read = read_world,
    .write = write_world,
};
