#include "formats/tiled/tiled-grid.h"

#include "base/limits.h"
#include "base/path.h"
#include "formats/core/unpack.h"

#include <string.h>

/* The top four bits say how a tile is flipped. */
#define TILE_BITS 0x0FFFFFFFU

const xmlNode *wg_tiled_find_collision(const xmlNode *map)
{
    for (const xmlNode *node = map->children; node != NULL; node = node->next) {
        const char *name = wg_xml_is(node, "layer") ? wg_xml_get(node, "name") : NULL;
        const xmlNode *inner = wg_xml_is(node, "group") ? wg_tiled_find_collision(node) : NULL;
        if (inner != NULL || (name != NULL && g_ascii_strcasecmp(name, "collision") == 0))
            return inner != NULL ? inner : node;
    }
    return NULL;
}

static GBytes *read_beside(WgFileSet *files, const char *path, const char *reference)
{
    if (reference == NULL)
        return NULL;
    g_autofree char *folder = wg_path_folder(path);
    g_autofree char *file = g_canonicalize_filename(reference, folder);
    return wg_file_set_peek(files, file);
}

xmlDoc *wg_tiled_load_beside(WgFileSet *files, const char *path, const char *reference)
{
    g_autoptr(GBytes) bytes = read_beside(files, path, reference);
    return bytes != NULL ? wg_xml_parse(reference, bytes, NULL) : NULL;
}

void wg_tiled_note_tilesets(WgFileSet *files, const char *path, const xmlNode *map)
{
    for (const xmlNode *tileset = wg_xml_child(map, "tileset"); tileset != NULL;
         tileset = wg_xml_next(tileset))
        g_bytes_unref(read_beside(files, path, wg_xml_get(tileset, "source")));
}

/* The first tile of the tileset named "collision", or 0. A missing tileset goes by its file's name.
 */
static guint32 find_walkable_tile(WgFileSet *files, const char *path, const xmlNode *map)
{
    for (const xmlNode *tileset = wg_xml_child(map, "tileset"); tileset != NULL;
         tileset = wg_xml_next(tileset)) {
        const char *source = wg_xml_get(tileset, "source");
        g_autoptr(xmlDoc) file = wg_tiled_load_beside(files, path, source);
        g_autofree char *stem = source != NULL ? wg_path_stem(source) : NULL;
        const char *name = file != NULL   ? wg_xml_get(xmlDocGetRootElement(file), "name")
                           : stem != NULL ? stem
                                          : wg_xml_get(tileset, "name");
        double first = wg_xml_get_number(tileset, "firstgid", 0);
        if (name != NULL && g_ascii_strcasecmp(name, "collision") == 0 && first > 0 &&
            first <= TILE_BITS)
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

/* `part` is the layer's data, or one chunk of it. */
static gboolean read_tiles(const xmlNode *data, const xmlNode *part, guint32 *tiles, gsize n_tiles)
{
    const char *encoding = wg_xml_get(data, "encoding");
    g_autofree char *text = wg_xml_dup_text(part);
    if (encoding != NULL)
        return g_str_equal(encoding, "csv")
                   ? read_csv(text, tiles, n_tiles)
                   : read_base64(text, wg_xml_get(data, "compression"), tiles, n_tiles);
    gsize count = 0;
    for (const xmlNode *tile = wg_xml_child(part, "tile"); tile != NULL && count < n_tiles;
         tile = wg_xml_next(tile))
        tiles[count++] = wg_xml_get(tile, "gid") != NULL
                             ? (guint32)g_ascii_strtoull(wg_xml_get(tile, "gid"), NULL, 10)
                             : 0;
    return count == n_tiles;
}

typedef struct {
    int x;
    int y;
    int width;
    int height;
} Area;

static gboolean read_area(const xmlNode *node, Area *area, GError **error)
{
    double x = wg_xml_is(node, "chunk") ? wg_xml_get_number(node, "x", 0) : 0;
    double y = wg_xml_is(node, "chunk") ? wg_xml_get_number(node, "y", 0) : 0;
    double width = wg_xml_get_number(node, "width", 0);
    double height = wg_xml_get_number(node, "height", 0);
    if (x + width > WG_MAX_GRID_SIDE || y + height > WG_MAX_GRID_SIDE)
        return wg_fail(error, WG_ERROR_LIMIT,
                       _("the grid is larger than the limit of %d cells a side"), WG_MAX_GRID_SIDE);
    if (!(x >= 0 && y >= 0 && width >= 1 && height >= 1))
        return wg_fail(error, WG_ERROR_INVALID,
                       _("the layer has no size, or has tiles left of or above the origin"));
    *area = (Area){(int)x, (int)y, (int)width, (int)height};
    return TRUE;
}

static WgGrid *read_layer(const xmlNode *layer, guint32 walkable_tile, GError **error)
{
    const xmlNode *data = wg_xml_child(layer, "data");
    const xmlNode *first_chunk = wg_xml_child(data, "chunk");
    Area whole = {0};
    Area area = {0};
    gsize n_in_chunks = 0;
    if (!read_area(layer, &whole, error))
        return NULL;
    for (const xmlNode *chunk = first_chunk; chunk != NULL; chunk = wg_xml_next(chunk)) {
        if (!read_area(chunk, &area, error))
            return NULL;
        whole = (Area){0, 0, MAX(whole.width, area.x + area.width),
                       MAX(whole.height, area.y + area.height)};
        n_in_chunks += (gsize)area.width * (gsize)area.height;
    }
    gsize n_cells = (gsize)whole.width * (gsize)whole.height;
    if (data == NULL || n_in_chunks > n_cells) {
        wg_fail(error, WG_ERROR_INVALID, _("the layer has no data, or its chunks overlap"));
        return NULL;
    }
    g_autofree guint8 *cells = memset(g_malloc(n_cells + 1), 1, n_cells);
    for (const xmlNode *part = first_chunk != NULL ? first_chunk : data; part != NULL;
         part = first_chunk != NULL ? wg_xml_next(part) : NULL) {
        read_area(first_chunk != NULL ? part : layer, &area, NULL);
        gsize n_tiles = (gsize)area.width * (gsize)area.height;
        g_autofree guint32 *tiles = g_new0(guint32, n_tiles + 1);
        if (!read_tiles(data, part, tiles, n_tiles)) {
            wg_fail(error, WG_ERROR_INVALID,
                    _("the layer's data is damaged, or is not %d by %d tiles"), area.width,
                    area.height);
            return NULL;
        }
        for (int y = 0; y < area.height; y++) {
            for (int x = 0; x < area.width; x++) {
                guint32 tile = tiles[y * area.width + x] & TILE_BITS;
                cells[(area.y + y) * whole.width + area.x + x] = tile == 0 || tile == walkable_tile;
            }
        }
    }
    return wg_grid_new(whole.width, whole.height, cells);
}

WgGrid *wg_tiled_read_grid(WgFileSet *files, const char *path, GBytes *bytes, GError **error)
{
    g_autoptr(xmlDoc) document = wg_xml_parse(path, bytes, error);
    if (document == NULL)
        return NULL;
    const xmlNode *map = xmlDocGetRootElement(document);
    const xmlNode *layer = wg_tiled_find_collision(map);
    WgGrid *grid =
        layer != NULL ? read_layer(layer, find_walkable_tile(files, path, map), error) : NULL;
    g_autofree char *name = g_filename_display_name(path);
    if (layer == NULL)
        wg_fail(error, WG_ERROR_INVALID, _("the map has no layer named “Collision”"));
    if (grid == NULL)
        g_prefix_error(error, "%s:%ld: ", name, xmlGetLineNo(layer != NULL ? layer : map));
    return grid;
}
