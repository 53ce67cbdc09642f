#include "formats/waygate/world-file.h"

#include "base/json-reader.h"
#include "base/path.h"
#include "formats/grids/grid-file.h"
#include "world/edit.h"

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

/* A project's paths start from where the file is, and not from a symbolic link to it. */
static char *dup_own_folder(const char *path)
{
    g_autofree char *target = wg_path_follow_links(path);
    return wg_path_folder(target);
}

char *wg_world_file_grid_folder(const char *path)
{
    g_autofree char *target = wg_path_follow_links(path);
    g_autofree char *folder = wg_path_folder(target);
    g_autofree char *stem = wg_path_stem(target);
    g_autofree char *name = g_strconcat(stem, ".grids", NULL);
    return g_build_filename(folder, name, NULL);
}

/* Different ids get different names, even where file names ignore letter case, and none that
 * Windows keeps for a device. */
static char *painted_path(const char *path, const char *id)
{
    g_autofree char *folder = wg_world_file_grid_folder(path);
    g_autofree char *name = g_uri_escape_string(id, NULL, TRUE);
    g_autofree char *lower = g_utf8_strdown(id, -1);
    gboolean is_device = wg_path_is_dos_device(name);
    if (!is_device && g_str_equal(lower, id) && strlen(name) <= LONGEST_GRID_NAME)
        return g_strdup_printf("%s%s%s.map", folder, G_DIR_SEPARATOR_S, name);
    g_autofree char *start = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), 24));
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA1, id, -1);
    return g_strdup_printf("%s%s%s%s+%.10s.map", folder, G_DIR_SEPARATOR_S, is_device ? "+" : "",
                           start, sum);
}

/* Saving rewrites these files, so their cells are held in the world, where undo reaches them. */
static void adopt_painted_grids(WgWorld *draft, WgFileSet *files, const char *path)
{
    for (guint i = 0; i < draft->maps->length; i++) {
        WgMap *map = draft->maps->records[i];
        if (map->grid == NULL)
            continue;
        g_autofree char *named = wg_world_resolve_path(draft, map->grid);
        g_autofree char *own = painted_path(path, map->id);
        if (g_str_equal(named, own))
            map->painted = wg_grid_read(files, own, NULL);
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
    WgWorld *world = wg_world_from_text(reading->input.text, error);
    if (world == NULL)
        return FALSE;
    world->folder = dup_own_folder(reading->input.path);
    wg_record_unref(reading->world);
    reading->world = world;
    raise_counter(world, world->portals);
    if (world->synced != NULL)
        raise_counter(world, world->synced->portals);
    adopt_painted_grids(world, reading->files, reading->input.path);
    return TRUE;
}

static void put_painted_grids(WgWorld *draft, WgFileSet *files, const char *path)
{
    g_autofree char *folder = wg_world_file_grid_folder(path);
    for (guint i = 0; i < draft->maps->length; i++) {
        const WgMap *map = draft->maps->records[i];
        if (map->painted == NULL)
            continue;
        g_autofree char *file = painted_path(path, map->id);
        g_autofree char *text = wg_grid_to_text(map->painted);
        wg_file_set_put_folder(files, folder);
        wg_file_set_put_text(files, file, text);
        WgMap *named = wg_record_copy(map);
        g_free(named->grid);
        named->grid = wg_world_refer_to(draft, file);
        wg_list_replace(&draft->maps, i, named);
    }
}

static void collect_grids(GHashTable *paths, const WgWorld *world, const WgList *maps)
{
    for (guint i = 0; i < maps->length; i++) {
        const WgMap *map = maps->records[i];
        if (map->grid != NULL)
            g_hash_table_add(paths, wg_world_resolve_path(world, map->grid));
    }
}

/* Only those that were read or written as this project's, and that no map names any more.
 * A damaged one stays: its cells were never in the world, so undo could not bring them back. */
static void delete_unused_grids(const WgWorld *world, WgFileSet *files, const char *path)
{
    g_autofree char *folder = wg_world_file_grid_folder(path);
    g_autoptr(GPtrArray) known = wg_file_set_list_paths(files);
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (known->len == 1)
        return;
    collect_grids(used, world, world->maps);
    if (world->synced != NULL)
        collect_grids(used, world, world->synced->maps);
    for (guint i = 0; i < known->len; i++) {
        g_autofree char *parent = g_path_get_dirname(known->pdata[i]);
        if (!g_str_equal(parent, folder) || g_hash_table_contains(used, known->pdata[i]))
            continue;
        g_autoptr(WgGrid) grid = wg_grid_read(files, known->pdata[i], NULL);
        if (grid != NULL)
            wg_file_set_put(files, known->pdata[i], NULL);
    }
}

/* In an order that leaves the project whole wherever it is cut short. */
static gboolean write_world(const WgWriting *writing, GError **error)
{
    const WgWorld *world = writing->world;
    const char *path = writing->path;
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
    g_autofree char *folder = dup_own_folder(path);
    wg_edit_rebase(draft, folder);
    put_painted_grids(draft, writing->files, path);
    g_autofree char *text = wg_world_file_to_text(draft);
    wg_file_set_put_text(writing->files, path, text);
    delete_unused_grids(draft, writing->files, path);
    return TRUE;
}

const WgFormat wg_format_waygate = {
    .name = "waygate",
    .noun = N_("a .waygate project"),
    .extensions = WG_PROJECT_EXTENSION,
    .is_project = TRUE,
    .recognize = recognize,
    .read = read_world,
    .write = write_world,
};
