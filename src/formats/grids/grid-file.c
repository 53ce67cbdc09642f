#include "formats/grids/grid-file.h"

#include "base/path.h"
#include "formats/athena/athena-grid.h"
#include "formats/ldtk/ldtk-grid.h"
#include "formats/porymap/porymap-grid.h"
#include "formats/rpgmaker/rpgmaker-grid.h"
#include "formats/tiled/tiled-grid.h"

#include <png.h>
#include <string.h>

#define DARKEST_WALKABLE 128

/* Returns the line after "map", or 0. */
static guint read_map_header(const WgText *text, WgPoint *size, GError **error)
{
    gsize offset = 0;
    for (guint i = 0; i < text->n_lines; i++) {
        g_autofree char *line = g_strchug(wg_text_dup_line(text, i, &offset));
        const char *value = line + strcspn(line, " \t");
        gint32 *side = g_ascii_strncasecmp(line, "width", 5) == 0    ? &size->x
                       : g_ascii_strncasecmp(line, "height", 6) == 0 ? &size->y
                                                                     : NULL;
        gint64 number = 0;
        if (g_ascii_strcasecmp(line, "map") == 0 && size->x >= 0 && size->y >= 0) {
            if (wg_grid_check_size(size->x, size->y, error))
                return i + 1;
            return (guint)wg_text_locate_error(text, offset, error);
        }
        if (side != NULL && g_ascii_string_to_signed(value + strspn(value, " \t"), 10, 0,
                                                     G_MAXINT64, &number, NULL))
            *side = (gint32)MIN(number, G_MAXINT32);
        else if (*line != '\0' && g_ascii_strncasecmp(line, "type", 4) != 0)
            break;
    }
    return (guint)wg_text_fail(
        text, offset, error,
        _("a .map grid begins with the lines “type octile”, “height N”, “width N” and “map”"));
}

WgGrid *wg_grid_from_text(const WgText *text, GError **error)
{
    WgPoint size = WG_POINT(-1, -1);
    guint first_row = read_map_header(text, &size, error);
    if (first_row == 0)
        return NULL;

    g_autofree guint8 *cells = g_malloc((gsize)size.x * (gsize)size.y);
    int y = 0;
    gsize offset = 0;
    for (guint i = first_row; i < text->n_lines; i++) {
        g_autofree char *row = wg_text_dup_line(text, i, &offset);
        if (*row == '\0')
            continue;
        if (y == size.y || strlen(row) != (gsize)size.x) {
            wg_text_fail(text, offset, error, _("this row does not fit a grid of %d by %d cells"),
                         size.x, size.y);
            return NULL;
        }
        for (int x = 0; x < size.x; x++)
            cells[y * size.x + x] = row[x] == '.' || row[x] == 'G' || row[x] == 'S';
        y++;
    }
    if (y < size.y) {
        wg_text_fail(text, offset, error, _("the grid ends after %d of its %d rows"), y, size.y);
        return NULL;
    }
    return wg_grid_new(size.x, size.y, cells);
}

static WgGrid *read_map(const char *path, GBytes *bytes, GError **error)
{
    g_autoptr(WgText) text = wg_text_decode(path, bytes, NULL, error);
    return text != NULL ? wg_grid_from_text(text, error) : NULL;
}

static gboolean read_exactly(GInputStream *stream, guint8 *buffer, gsize size, GError **error)
{
    gsize n_read = 0;
    if (g_input_stream_read_all(stream, buffer, size, &n_read, NULL, NULL) && n_read == size)
        return TRUE;
    return wg_fail(error, WG_ERROR_INVALID, _("the grid is damaged or cut short"));
}

/* Unpacks no more than the header announces, whatever the archive holds. */
static WgGrid *read_fld2(GBytes *bytes, gboolean packed, GError **error)
{
    g_autoptr(GInputStream) plain = g_memory_input_stream_new_from_bytes(bytes);
    g_autoptr(GZlibDecompressor) gzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    g_autoptr(GInputStream) stream =
        packed ? g_converter_input_stream_new(plain, G_CONVERTER(gzip)) : g_object_ref(plain);
    guint8 header[4];
    if (!read_exactly(stream, header, sizeof header, error))
        return NULL;
    int width = header[0] | header[1] << 8;
    int height = header[2] | header[3] << 8;
    if (!wg_grid_check_size(width, height, error))
        return NULL;

    gsize n_cells = (gsize)width * (gsize)height;
    g_autofree guint8 *cells = g_malloc(n_cells);
    if (!read_exactly(stream, cells, n_cells, error))
        return NULL;
    /* gzip checks its sum only on reaching the end. */
    if (g_input_stream_read(stream, header, 1, NULL, NULL) < 0) {
        wg_fail(error, WG_ERROR_INVALID, _("the grid is damaged or cut short"));
        return NULL;
    }
    for (gsize i = 0; i < n_cells; i++)
        cells[i] &= 1;
    return wg_grid_new(width, height, cells);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(png_image, png_image_free)

static WgGrid *read_png(const void *data, gsize size, GError **error)
{
    g_auto(png_image) image = {.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&image, data, size)) {
        if (!wg_grid_check_size(image.width, image.height, error))
            return NULL;
        gsize n_cells = (gsize)image.width * image.height;
        g_autofree guint8 *cells = g_malloc0(n_cells);
        const png_color white = {255, 255, 255}; /* shows through where it is transparent */
        image.format = PNG_FORMAT_GRAY;
        image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        if (png_image_finish_read(&image, &white, cells, 0, NULL)) {
            for (gsize i = 0; i < n_cells; i++)
                cells[i] = cells[i] >= DARKEST_WALKABLE;
            return wg_grid_new((int)image.width, (int)image.height, cells);
        }
    }
    wg_fail(error, WG_ERROR_INVALID, _("the PNG picture cannot be read: %s"), image.message);
    return NULL;
}

/* The grids that are parts of engines' files; see wg_engine_attach_grid(). */
static const struct {
    const char *prefix;
    WgGrid *(*read)(WgFileSet *files, const char *path, const char *detail, GError **error);
} PARTS[] = {
    {"athena:", wg_athena_read_grid},
    {"porymap:", wg_porymap_read_grid},
    {"ldtk:", wg_ldtk_read_grid},
    {"rpgmaker:", wg_rpg_read_grid},
};

static WgGrid *read_part(WgFileSet *files, const char *path, GError **error)
{
    const char *part = wg_path_find_part(path);
    g_autofree char *whole = wg_path_dup_whole(path);
    g_autofree char *detail = g_uri_unescape_string(strchr(part, ':') + 1, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(PARTS) && detail != NULL; i++)
        if (g_str_has_prefix(part, PARTS[i].prefix))
            return PARTS[i].read(files, whole, detail, error);
    wg_fail(error, WG_ERROR_INVALID, _("what follows the “#” names no grid"));
    wg_path_locate_error(path, error);
    return NULL;
}

WgGrid *wg_grid_read(WgFileSet *files, const char *path, GError **error)
{
    if (wg_path_find_part(path) != NULL)
        return read_part(files, path, error);
    g_autoptr(GBytes) bytes = wg_file_set_read(files, path, error);
    if (bytes == NULL)
        return NULL;
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    gboolean packed = size >= 2 && data[0] == 0x1F && data[1] == 0x8B;

    WgGrid *grid = NULL;
    if ((size >= 8 && png_sig_cmp(data, 0, 8) == 0) || wg_path_has_extension(path, ".png"))
        grid = read_png(data, size, error);
    else if (packed || wg_path_has_extension(path, ".fld2") || wg_path_has_extension(path, ".gz"))
        grid = read_fld2(bytes, packed, error);
    else if (wg_path_has_any_extension(path, WG_TILED_MAP_EXTENSIONS))
        return wg_tiled_read_grid(files, path, error);
    else
        return read_map(path, bytes, error);

    if (grid == NULL)
        wg_path_locate_error(path, error);
    return grid;
}

WgGrid *wg_grid_load(const char *path, GError **error)
{
    g_autoptr(WgFileSet) files = wg_file_set_new();
    return wg_grid_read(files, path, error);
}

char *wg_grid_to_text(const WgGrid *grid)
{
    WgPoint size = wg_grid_end(grid);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "type octile\nheight %d\nwidth %d\nmap\n", size.y, size.x);
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++)
            g_string_append_c(text, wg_grid_is_walkable(grid, x, y) ? '.' : '@');
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}
