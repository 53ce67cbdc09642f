#include "project/merge.h"

#include "formats/waygate/world-text.h"
#include "world/field-text.h"

static gboolean check_ids(const WgList *records, const char *name, GError **error)
{
    for (guint i = 0; i < records->length; i++) {
        if (wg_list_counts(records, i))
            continue;
        g_autofree char *id = wg_field_to_text(records->type->fields, records->records[i]);
        return wg_fail(error, WG_ERROR_INVALID,
                       records->type == &wg_map_type
                           ? _("%s: two maps have the id %s, so it cannot be merged")
                           : _("%s: two portals have the id %s, so it cannot be merged"),
                       name, id);
    }
    return TRUE;
}

static WgWorld *read_side(WgFileSet *files, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = wg_file_set_read(files, path, error);
    g_autoptr(WgText) text = bytes != NULL ? wg_text_decode(path, bytes, NULL, error) : NULL;
    if (text == NULL)
        return NULL;
    g_autoptr(WgWorld) world = wg_world_from_text(text, error);
    if (world == NULL || !check_ids(world->maps, text->name, error) ||
        !check_ids(world->portals, text->name, error))
        return NULL;
    return g_steal_pointer(&world);
}

static gboolean read_sides(WgFileSet *files, char *const *paths, WgWorld **worlds, GError **error)
{
    g_autoptr(GBytes) base = wg_file_set_peek(files, paths[WG_SIDE_BASE]);
    gboolean has_base = base == NULL || g_bytes_get_size(base) > 0;
    for (WgSide side = has_base ? WG_SIDE_BASE : WG_SIDE_OURS; side < WG_N_SIDES; side++) {
        worlds[side] = read_side(files, paths[side], error);
        if (worlds[side] == NULL)
            return FALSE;
    }
    return TRUE;
}

static WgMerge *merge_preferring(const WgWorld *const *worlds, WgSide preferred, GError **error)
{
    g_autoptr(GHashTable) yielded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    /* Giving way in one conflict can bring up another. */
    for (;;) {
        g_autoptr(WgMerge) merge = wg_merge_branches(worlds, yielded, error);
        if (merge == NULL || preferred != WG_SIDE_THEIRS)
            return g_steal_pointer(&merge);
        guint n_yielded = g_hash_table_size(yielded);
        for (guint i = 0; i < merge->conflicts->len; i++)
            g_hash_table_add(yielded, g_strdup(((WgConflict *)merge->conflicts->pdata[i])->key));
        if (g_hash_table_size(yielded) == n_yielded)
            return g_steal_pointer(&merge);
    }
}

static WgMerge *merge_files(char *const *paths, WgWorld **worlds, WgSide preferred, GError **error)
{
    g_autoptr(WgFileSet) files = wg_file_set_new();
    if (!read_sides(files, paths, worlds, error))
        return NULL;
    g_autoptr(WgMerge) merge = merge_preferring((const WgWorld **)worlds, preferred, error);
    if (merge == NULL || (merge->conflicts->len > 0 && preferred == WG_SIDE_BASE) ||
        wg_record_equal(merge->world, worlds[WG_SIDE_OURS]))
        return g_steal_pointer(&merge);
    g_autofree char *text = wg_world_file_to_text(merge->world);
    wg_file_set_put_text(files, paths[WG_SIDE_OURS], text);
    return wg_file_set_commit(files, error) ? g_steal_pointer(&merge) : NULL;
}

WgMerge *wg_project_merge(char *const *paths, WgSide preferred, GError **error)
{
    WgWorld *worlds[WG_N_SIDES] = {NULL};
    WgMerge *merge = merge_files(paths, worlds, preferred, error);
    for (WgSide side = 0; side < WG_N_SIDES; side++)
        g_clear_pointer(&worlds[side], wg_record_unref);
    return merge;
}
