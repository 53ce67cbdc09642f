#include "formats/rpgmaker/rpgmaker-grid.h"

#include "base/path.h"
#include "formats/engine/engine-json.h"
#include "formats/engine/engine.h"

#define N_TILE_LAYERS 4

/* A tile's flags. */
enum {
    CLOSES_BOTTOM = 1 << 0,
    CLOSES_LEFT = 1 << 1,
    CLOSES_RIGHT = 1 << 2,
    CLOSES_TOP = 1 << 3,
    HAS_NO_SAY = 1 << 4, /* the editor's star */
};

static guint8 find_closed_sides(const GArray *tiles, const GArray *flags, gsize cell, gsize n_cells)
{
    for (gsize layer = N_TILE_LAYERS; layer-- > 0;) {
        guint tile = (guint)g_array_index(tiles, gint32, layer * n_cells + cell);
        gint32 flag = tile < flags->len ? g_array_index(flags, gint32, tile) : 0;
        if (flag & HAS_NO_SAY)
            continue;
        return (guint8)((flag & CLOSES_BOTTOM ? WG_CLOSED_BELOW : 0) |
                        (flag & CLOSES_LEFT ? WG_CLOSED_LEFT : 0) |
                        (flag & CLOSES_RIGHT ? WG_CLOSED_RIGHT : 0) |
                        (flag & CLOSES_TOP ? WG_CLOSED_ABOVE : 0));
    }
    return WG_ALL_SIDES;
}

static GArray *read_flags(WgFileSet *files, const WgEngineFile *map, GError **error)
{
    g_autofree char *folder = wg_path_folder(map->input.path);
    g_autofree char *path = g_build_filename(folder, WG_RPG_TILESETS, NULL);
    g_autoptr(WgEngineFile) tilesets = wg_engine_file_read(files, path, WG_JSON_ARRAY, error);
    if (tilesets == NULL)
        return NULL;
    int id = wg_json_to_int(wg_json_get(map->root, "tilesetId"), 0);
    const WgJson *tileset = wg_json_at(tilesets->root, (guint)id);
    GArray *flags = wg_json_unpack_numbers(tilesets->input.text, wg_json_get(tileset, "flags"));
    if (flags == NULL)
        wg_text_fail(tilesets->input.text, tileset != NULL ? tileset->start : 0, error,
                     _("tileset %d is missing, or has no flags"), id);
    return flags;
}

WgGrid *wg_rpg_read_grid(WgFileSet *files, const char *path, const char *detail, GError **error)
{
    g_autoptr(WgEngineFile) map = wg_engine_file_read(files, path, WG_JSON_OBJECT, error);
    if (map == NULL)
        return NULL;
    int width = wg_json_to_int(wg_json_get(map->root, "width"), 0);
    int height = wg_json_to_int(wg_json_get(map->root, "height"), 0);
    if (!wg_grid_check_size(width, height, error)) {
        wg_path_locate_error(path, error);
        return NULL;
    }
    gsize n_cells = (gsize)width * (gsize)height;
    g_autoptr(GArray) tiles =
        wg_json_unpack_numbers(map->input.text, wg_json_get(map->root, "data"));
    if (tiles == NULL || tiles->len < N_TILE_LAYERS * n_cells) {
        wg_fail(error, WG_ERROR_INVALID, _("the grid is damaged or cut short"));
        wg_path_locate_error(path, error);
        return NULL;
    }
    g_autoptr(GArray) flags = read_flags(files, map, error);
    if (flags == NULL)
        return NULL;
    g_autofree guint8 *closed = g_malloc(n_cells);
    for (gsize i = 0; i < n_cells; i++)
        closed[i] = find_closed_sides(tiles, flags, i, n_cells);
    return wg_grid_new_with_sides(width, height, closed);
}
