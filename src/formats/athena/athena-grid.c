#include "formats/athena/athena-grid.h"

#include "base/path.h"
#include "formats/core/unpack.h"

#include <string.h>

#define CACHE_HEADER 8   /* its size, the count of maps, and padding */
#define NAME_BYTES 12    /* before each map's shape */
#define MCACHE_HEADER 18 /* its version and a checksum */
#define SHAPE_BYTES 8    /* width, height and packed length */

enum {
    CELL_WALL = 1,
    CELL_GAP = 5,
};

static int read_u16(const guint8 *at)
{
    return at[0] | at[1] << 8;
}

static gboolean read_shape(const guint8 *data, gsize size, gsize at, WgAthenaCachedMap *map)
{
    if (at + SHAPE_BYTES > size)
        return FALSE;
    map->size = WG_POINT(read_u16(data + at), read_u16(data + at + 2));
    map->length = (gsize)read_u16(data + at + 4) | (gsize)read_u16(data + at + 6) << 16;
    map->offset = at + SHAPE_BYTES;
    return map->length <= size - map->offset && map->size.x > 0 && map->size.y > 0;
}

static gboolean list_maps(const guint8 *data, gsize size, GArray *maps)
{
    if (size < CACHE_HEADER)
        return FALSE;
    gsize at = CACHE_HEADER;
    for (int i = read_u16(data + 4); i > 0; i--) {
        WgAthenaCachedMap map = {0};
        if (!read_shape(data, size, at + NAME_BYTES, &map))
            return FALSE;
        memcpy(map.name, data + at, NAME_BYTES);
        g_array_append_val(maps, map);
        at = map.offset + map.length;
    }
    return TRUE;
}

GArray *wg_athena_list_cache(const char *path, GBytes *bytes, gboolean *is_whole)
{
    GArray *maps = g_array_new(FALSE, FALSE, sizeof(WgAthenaCachedMap));
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    WgAthenaCachedMap only = {0};
    gboolean has_one = wg_path_has_extension(path, ".mcache");
    gboolean is_read =
        has_one ? read_shape(data, size, MCACHE_HEADER, &only) : list_maps(data, size, maps);
    if (has_one && is_read)
        g_array_append_val(maps, only);
    if (is_whole != NULL)
        *is_whole = is_read;
    return maps;
}

static WgGrid *unpack(GBytes *bytes, const WgAthenaCachedMap *map, GError **error)
{
    if (!wg_grid_check_size(map->size.x, map->size.y, error))
        return NULL;
    gsize n_cells = (gsize)map->size.x * (gsize)map->size.y;
    g_autoptr(GBytes) packed = g_bytes_new_from_bytes(bytes, map->offset, map->length);
    GBytes *plain = wg_unpack_stream(packed, "zlib", n_cells);
    if (plain == NULL) {
        wg_fail(error, WG_ERROR_INVALID, _("the grid is damaged or cut short"));
        return NULL;
    }
    g_autofree guint8 *cells = g_bytes_unref_to_data(plain, &n_cells);
    for (gsize i = 0; i < n_cells; i++)
        cells[i] = cells[i] != CELL_WALL && cells[i] != CELL_GAP;
    return wg_grid_new(map->size.x, map->size.y, cells);
}

WgGrid *wg_athena_read_grid(WgFileSet *files, const char *path, const char *detail, GError **error)
{
    g_autoptr(GBytes) bytes = wg_file_set_read(files, path, error);
    if (bytes == NULL)
        return NULL;
    g_autoptr(GArray) maps = wg_athena_list_cache(path, bytes, NULL);
    guint i = 0;
    while (i < maps->len && !g_str_equal(g_array_index(maps, WgAthenaCachedMap, i).name, detail))
        i++;
    WgGrid *grid = NULL;
    if (i < maps->len)
        grid = unpack(bytes, &g_array_index(maps, WgAthenaCachedMap, i), error);
    else
        wg_fail(error, WG_ERROR_INVALID, _("this map is not in the cache"));
    if (grid == NULL)
        wg_path_locate_error(path, error);
    return grid;
}
