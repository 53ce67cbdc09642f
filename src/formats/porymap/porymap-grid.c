#include "formats/porymap/porymap-grid.h"

#include "base/path.h"
#include "formats/engine/engine.h"

/* 0 if the file has no such line. */
static guint read_mask(WgFileSet *files, const char *root, const char *name, const char *pattern)
{
    g_autofree char *path = g_build_filename(root, name, NULL);
    g_autoptr(GBytes) bytes = wg_file_set_peek(files, path);
    gsize size = 0;
    const char *data = bytes != NULL ? g_bytes_get_data(bytes, &size) : NULL;
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (size == 0 || !g_regex_match_full(regex, data, (gssize)size, 0, 0, &match, NULL))
        return 0;
    g_autofree char *digits = g_match_info_fetch(match, 1);
    return (guint)g_ascii_strtoull(digits, NULL, 16);
}

/* The game's header comes before Porymap's settings, which only follow it. */
guint wg_porymap_find_mask(WgFileSet *files, const char *root)
{
    guint mask = read_mask(files, root, "include/global.fieldmap.h",
                           "^#define\\s+MAPGRID_COLLISION_MASK\\s+\\(?0[xX]([[:xdigit:]]{1,4})\\b");
    if (mask == 0)
        mask = read_mask(files, root, "porymap.project.cfg",
                         "^block_collision_mask\\s*=\\s*0[xX]([[:xdigit:]]{1,4})\\b");
    return mask != 0 ? mask : WG_PORYMAP_USUAL_MASK;
}

char *wg_porymap_describe_grid(WgPoint size, guint mask)
{
    if (mask == WG_PORYMAP_USUAL_MASK)
        return g_strdup_printf("%dx%d", size.x, size.y);
    return g_strdup_printf("%dx%d,%X", size.x, size.y, mask);
}

static WgGrid *unpack(GBytes *bytes, const char *detail, GError **error)
{
    char *end = NULL;
    gint64 width = g_ascii_strtoll(detail, &end, 10);
    gint64 height = *end == 'x' ? g_ascii_strtoll(end + 1, &end, 10) : 0;
    guint64 mask = *end == ',' ? g_ascii_strtoull(end + 1, NULL, 16) : WG_PORYMAP_USUAL_MASK;
    if (!wg_grid_check_size(width, height, error))
        return NULL;
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    gsize n_cells = (gsize)(width * height);
    if (size < 2 * n_cells) {
        wg_fail(error, WG_ERROR_INVALID, _("the grid is damaged or cut short"));
        return NULL;
    }
    g_autofree guint8 *cells = g_malloc(n_cells);
    for (gsize i = 0; i < n_cells; i++)
        cells[i] = ((guint)(data[2 * i] | data[2 * i + 1] << 8) & mask) == 0;
    return wg_grid_new((int)width, (int)height, cells);
}

WgGrid *wg_porymap_read_grid(WgFileSet *files, const char *path, const char *detail, GError **error)
{
    g_autoptr(GBytes) bytes = wg_file_set_read(files, path, error);
    if (bytes == NULL)
        return NULL;
    WgGrid *grid = unpack(bytes, detail, error);
    if (grid == NULL)
        wg_path_locate_error(path, error);
    return grid;
}
