#include "formats/tiled/tiled-grid.h"

#include "base/limits.h"
#include "base/path.h"
#include "formats/core/unpack.h"
#include "formats/syntax/xml-tree.h"

#include <math.h>
#include <string.h>

/* The open ground that is kept round all that an infinite map holds. */
#define MARGIN 16

const WgJson *wg_tiled_find_collision(const WgTiledMap *map)
{
    for (guint i = 0; i < map->layers->len; i++) {
        const WgJson *layer = map->layers->pdata[i];
        const char *name = wg_tiled_get_text(layer, "name");
        if (wg_tiled_layer_has_tiles(layer) && name != NULL &&
            g_ascii_strcasecmp(name, "collision") == 0)
            return layer;
    }
    return NULL;
}

/* A missing tileset goes by its file's name. */
guint32 wg_tiled_find_walkable_tile(WgTiledShelf *shelf, const WgTiledMap *map)
{
    const WgJson *entries = wg_json_get(map->file->root, "tilesets");
    for (guint i = 0; i < wg_json_length(entries); i++) {
        const WgJson *entry = wg_json_at(entries, i);
        WgTiledNode tileset = wg_tiled_open_tileset(shelf, map->file, entry);
        g_autofree char *name = tileset.json != NULL
                                    ? g_strdup(wg_tiled_get_text(tileset.json, "name"))
                                    : wg_path_stem(wg_tiled_get_text(entry, "source"));
        double first = wg_tiled_get_number(entry, "firstgid", 0);
        if (name != NULL && g_ascii_strcasecmp(name, "collision") == 0 && first > 0 &&
            first <= WG_TILED_TILE_BITS)
            return (guint32)first;
    }
    return 0;
}

static gboolean read_csv(const char *text, guint32 *tiles, gsize n_tiles)
{
    for (gsize i = 0; i < n_tiles; i++) {
        char *end = NULL;
        text += strspn(text, ", \t\r\n");
        tiles[i] = (guint32)g_ascii_strtoull(text, &end, 10);
        if (end == text)
            return FALSE;
        text = end;
    }
    return text[strspn(text, ", \t\r\n")] == '\0';
}

static gboolean read_base64(const char *text, const char *compression, guint32 *tiles,
                            gsize n_tiles)
{
    gsize size = 0;
    guchar *decoded = g_base64_decode(text, &size);
    g_autoptr(GBytes) packed = g_bytes_new_take(decoded, size);
    g_autoptr(GBytes) bytes = compression != NULL && *compression != '\0'
                                  ? wg_unpack_stream(packed, compression, n_tiles * sizeof *tiles)
                                  : g_bytes_ref(packed);
    if (bytes == NULL || g_bytes_get_size(bytes) != n_tiles * sizeof *tiles)
        return FALSE;
    memcpy(tiles, g_bytes_get_data(bytes, NULL), n_tiles * sizeof *tiles);
    for (gsize i = 0; i < n_tiles; i++)
        tiles[i] = GUINT32_FROM_LE(tiles[i]);
    return TRUE;
}

static gboolean read_elements(const WgJson *elements, guint32 *tiles, gsize n_tiles)
{
    for (guint i = 0; i < wg_json_length(elements) && i < n_tiles; i++) {
        const char *gid = wg_tiled_get_text(wg_json_at(elements, i), "gid");
        tiles[i] = gid != NULL ? (guint32)g_ascii_strtoull(gid, NULL, 10) : 0;
    }
    return wg_json_length(elements) >= n_tiles;
}

/* What has a layer's encoding and its tiles or chunks: in XML a child, and in JSON the layer. */
static const WgJson *data_of(const WgTiledMap *map, const WgJson *layer)
{
    return map->file->is_xml ? wg_json_get(layer, "data") : layer;
}

/* `part` is the data itself, or one chunk of it. */
static const char *text_of(const WgTiledMap *map, const WgJson *part)
{
    const char *text = wg_tiled_get_text(part, map->file->is_xml ? WG_XML_TEXT : "data");
    return text != NULL ? text : "";
}

static gboolean read_tiles(const WgTiledMap *map, const WgJson *data, const WgJson *part,
                           guint32 *tiles, gsize n_tiles)
{
    const char *encoding = wg_tiled_get_text(data, "encoding");
    if (encoding == NULL && map->file->is_xml)
        return read_elements(wg_json_get(part, "tiles"), tiles, n_tiles);
    if (encoding == NULL || g_str_equal(encoding, "csv"))
        return read_csv(text_of(map, part), tiles, n_tiles);
    return read_base64(text_of(map, part), wg_tiled_get_text(data, "compression"), tiles, n_tiles);
}

/* Whole numbers of cells, which may be far too large. */
typedef struct {
    double x;
    double y;
    double width;
    double height;
} Area;

static Area size_of(const WgJson *json)
{
    return (Area){.width = trunc(wg_tiled_get_number(json, "width", 0)),
                  .height = trunc(wg_tiled_get_number(json, "height", 0))};
}

static Area area_of(const WgJson *chunk)
{
    Area area = size_of(chunk);
    area.x = trunc(wg_tiled_get_number(chunk, "x", 0));
    area.y = trunc(wg_tiled_get_number(chunk, "y", 0));
    return area;
}

static Area unite(Area a, Area b)
{
    double x = fmin(a.x, b.x);
    double y = fmin(a.y, b.y);
    return (Area){x, y, fmax(a.x + a.width, b.x + b.width) - x,
                  fmax(a.y + a.height, b.y + b.height) - y};
}

static gboolean fits(Area area)
{
    return area.width <= WG_MAX_GRID_SIDE && area.height <= WG_MAX_GRID_SIDE;
}

static gboolean check_area(Area area, GError **error)
{
    if (!(area.width >= 1 && area.height >= 1) || isnan(area.x) || isnan(area.y))
        return wg_fail(error, WG_ERROR_INVALID, _("the layer has no size"));
    return fits(area) ||
           wg_fail(error, WG_ERROR_LIMIT, _("the grid is larger than the limit of %d cells a side"),
                   WG_MAX_GRID_SIDE);
}

static Area widen(Area whole, Area more)
{
    return fits(unite(whole, more)) ? unite(whole, more) : whole;
}

/* An infinite map is open wherever it has no wall. Its grid takes in all that it holds. */
static Area cover_contents(const WgTiledMap *map, Area whole)
{
    for (guint i = 0; i < map->objects->len; i++) {
        WgTiledCells cells = g_array_index(map->objects, WgTiledObject, i).cells;
        whole = widen(whole, (Area){cells.first.x, cells.first.y, 1, 1});
        whole = widen(whole, (Area){cells.last.x, cells.last.y, 1, 1});
    }
    for (guint i = 0; i < map->layers->len; i++) {
        const WgJson *chunks = wg_json_get(data_of(map, map->layers->pdata[i]), "chunks");
        for (guint j = 0; j < wg_json_length(chunks); j++)
            whole = widen(whole, area_of(wg_json_at(chunks, j)));
    }
    whole = widen(whole, size_of(map->file->root));
    return widen(whole, (Area){whole.x - MARGIN, whole.y - MARGIN, whole.width + 2 * MARGIN,
                               whole.height + 2 * MARGIN});
}

/* It always holds the cell 0,0. */
static gboolean measure(const WgTiledMap *map, const WgJson *layer, Area *whole, GError **error)
{
    const WgJson *data = data_of(map, layer);
    const WgJson *chunks = wg_json_get(data, "chunks");
    double n_in_chunks = 0;
    *whole = map->is_infinite ? (Area){0, 0, 1, 1} : size_of(layer);
    if (map->is_infinite && chunks == NULL)
        *whole = widen(*whole, size_of(layer));
    for (guint i = 0; i < wg_json_length(chunks); i++) {
        Area area = area_of(wg_json_at(chunks, i));
        if (!check_area(area, error))
            return FALSE;
        *whole = unite(*whole, area);
        n_in_chunks += area.width * area.height;
    }
    if (!check_area(*whole, error))
        return FALSE;
    if (data == NULL || n_in_chunks > whole->width * whole->height)
        return wg_fail(error, WG_ERROR_INVALID, _("the layer has no data, or its chunks overlap"));
    if (map->is_infinite)
        *whole = cover_contents(map, *whole);
    return TRUE;
}

typedef struct {
    const WgTiledMap *map;
    const WgJson *data;
    guint32 walkable_tile;
    Area whole;
    guint8 *cells;
} Canvas;

static gboolean draw_part(const Canvas *self, const WgJson *part, Area area, GError **error)
{
    if (!check_area(area, error))
        return FALSE;
    gsize width = (gsize)area.width;
    gsize height = (gsize)area.height;
    g_autofree guint32 *tiles = g_new0(guint32, width * height + 1);
    if (!read_tiles(self->map, self->data, part, tiles, width * height))
        return wg_fail(error, WG_ERROR_INVALID,
                       _("the layer's data is damaged, or is not %d by %d tiles"), (int)width,
                       (int)height);
    gsize left = (gsize)(area.x - self->whole.x);
    gsize top = (gsize)(area.y - self->whole.y);
    for (gsize y = 0; y < height; y++) {
        guint8 *row = self->cells + (top + y) * (gsize)self->whole.width + left;
        for (gsize x = 0; x < width; x++) {
            guint32 tile = tiles[y * width + x] & WG_TILED_TILE_BITS;
            row[x] = tile == 0 || tile == self->walkable_tile;
        }
    }
    return TRUE;
}

static gboolean is_in_one_piece(const WgTiledMap *map, const WgJson *data)
{
    const char *text = text_of(map, data);
    if (wg_json_get(data, "chunks") != NULL)
        return FALSE;
    return !map->is_infinite || text[strspn(text, " \t\r\n")] != '\0' ||
           wg_json_get(data, "tiles") != NULL;
}

static WgGrid *read_layer(WgTiledShelf *shelf, const WgTiledMap *map, const WgJson *layer,
                          GError **error)
{
    Area whole = {0};
    if (!measure(map, layer, &whole, error))
        return NULL;
    gsize n_cells = (gsize)(whole.width * whole.height);
    g_autofree guint8 *cells = memset(g_malloc(n_cells + 1), 1, n_cells);
    Canvas canvas = {.map = map,
                     .data = data_of(map, layer),
                     .walkable_tile = wg_tiled_find_walkable_tile(shelf, map),
                     .whole = whole,
                     .cells = cells};
    const WgJson *chunks = wg_json_get(canvas.data, "chunks");
    for (guint i = 0; i < wg_json_length(chunks); i++)
        if (!draw_part(&canvas, wg_json_at(chunks, i), area_of(wg_json_at(chunks, i)), error))
            return NULL;
    if (is_in_one_piece(map, canvas.data) &&
        !draw_part(&canvas, canvas.data, size_of(layer), error))
        return NULL;
    return wg_grid_new_at(WG_POINT(whole.x, whole.y), (int)whole.width, (int)whole.height, cells);
}

WgGrid *wg_tiled_read_grid(WgFileSet *files, const char *path, GError **error)
{
    g_autoptr(WgTiledShelf) shelf = wg_tiled_shelf_new(files);
    g_autoptr(WgTiledMap) map = wg_tiled_map_read(files, shelf, path, error);
    if (map == NULL)
        return NULL;
    const WgJson *layer = wg_tiled_find_collision(map);
    if (layer == NULL) {
        wg_text_fail(map->file->text, map->file->root->start, error,
                     _("the map has no layer named “Collision”"));
        return NULL;
    }
    WgGrid *grid = read_layer(shelf, map, layer, error);
    if (grid == NULL)
        wg_text_locate_error(map->file->text, layer->start, error);
    return grid;
}
