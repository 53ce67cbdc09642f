#include "formats/ldtk/ldtk-grid.h"

#include "base/path.h"
#include "formats/engine/engine.h"
#include "formats/ldtk/ldtk.h"

#include <string.h>

static const WgJson *find_layer(const WgJson *level, const char *name)
{
    const WgJson *layers = wg_json_get(level, "layerInstances");
    for (guint i = 0; i < wg_json_length(layers); i++)
        if (g_strcmp0(wg_json_get_string(wg_json_at(layers, i), "__identifier"), name) == 0)
            return wg_json_at(layers, i);
    return NULL;
}

WgGrid *wg_ldtk_make_grid(const WgText *text, const WgJson *level, const char *layer,
                          const char *walls)
{
    const WgJson *json = find_layer(level, layer);
    int width = wg_json_to_int(wg_json_get(json, "__cWid"), 0);
    int height = wg_json_to_int(wg_json_get(json, "__cHei"), 0);
    g_autoptr(GArray) values = wg_json_unpack_numbers(text, wg_json_get(json, "intGridCsv"));
    if (values == NULL || !wg_grid_check_size(width, height, NULL) ||
        values->len != (guint)(width * height))
        return NULL;
    g_autoptr(GHashTable) blocking = g_hash_table_new(NULL, NULL);
    g_auto(GStrv) words = g_strsplit(walls, ",", -1);
    for (char **word = words; *word != NULL; word++)
        g_hash_table_add(blocking, GINT_TO_POINTER((int)g_ascii_strtoll(*word, NULL, 10)));
    g_autofree guint8 *walkable = g_malloc(values->len);
    for (guint i = 0; i < values->len; i++)
        walkable[i] =
            !g_hash_table_contains(blocking, GINT_TO_POINTER(g_array_index(values, gint32, i)));
    return wg_grid_new(width, height, walkable);
}

/* One file has all the levels, so its grids are kept, or each would take parsing it again. */
static struct {
    GMutex lock;
    GBytes *bytes;
    char *choice;
    GHashTable *grids; /* by level */
} last;

static void keep_grid(const WgEngineFile *file, const WgJson *level, const char *name,
                      char *const *choice)
{
    WgGrid *grid = wg_ldtk_make_grid(file->input.text, level, choice[0], choice[1]);
    if (grid != NULL && name != NULL && !g_hash_table_contains(last.grids, name))
        g_hash_table_insert(last.grids, g_strdup(name), grid);
    else if (grid != NULL)
        wg_grid_unref(grid);
}

static gboolean keep_grids(WgFileSet *files, const char *path, char *const *choice, GError **error)
{
    g_autoptr(WgEngineFile) file = wg_engine_file_read(files, path, WG_JSON_OBJECT, error);
    if (file == NULL)
        return FALSE;
    g_clear_pointer(&last.grids, g_hash_table_unref);
    last.grids =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)wg_grid_unref);
    keep_grid(file, file->root, "", choice);
    g_autoptr(GPtrArray) worlds = wg_ldtk_list_worlds(file->root);
    for (guint i = 0; i < worlds->len; i++) {
        const WgJson *levels = wg_json_get(worlds->pdata[i], "levels");
        for (guint j = 0; j < wg_json_length(levels); j++)
            keep_grid(file, wg_json_at(levels, j),
                      wg_json_get_string(wg_json_at(levels, j), "identifier"), choice);
    }
    return TRUE;
}

static WgGrid *find_grid(WgFileSet *files, const char *path, const char *level, const char *rest,
                         GError **error)
{
    g_autoptr(GBytes) bytes = wg_engine_read_file(files, path, error);
    g_auto(GStrv) choice = g_strsplit(rest, "=", 2);
    if (bytes == NULL)
        return NULL;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&last.lock);
    if (g_strcmp0(last.choice, rest) != 0 || !g_bytes_equal(last.bytes, bytes)) {
        if (!keep_grids(files, path, choice, error))
            return NULL;
        wg_text_set(&last.choice, rest);
        g_bytes_unref(last.bytes);
        last.bytes = g_steal_pointer(&bytes);
    }
    if (g_hash_table_contains(last.grids, level))
        return wg_grid_ref(g_hash_table_lookup(last.grids, level));
    wg_fail(error, WG_ERROR_INVALID, _("the level has no readable layer “%s”"), choice[0]);
    wg_path_locate_error(path, error);
    return NULL;
}

WgGrid *wg_ldtk_read_grid(WgFileSet *files, const char *path, const char *detail, GError **error)
{
    const char *mark = strrchr(detail, '@');
    if (mark == NULL || strchr(mark, '=') == NULL) {
        wg_fail(error, WG_ERROR_INVALID, _("what follows the “#” names no grid"));
        wg_path_locate_error(path, error);
        return NULL;
    }
    g_autofree char *level = g_strndup(detail, (gsize)(mark - detail));
    return find_grid(files, path, level, mark + 1, error);
}
