#include "draw/raster.h"

#include "base/file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define MOST_CACHED_BYTES ((gsize)256 * 1024 * 1024)
#define LEAST_WALKABLE_SHARE 0.5F

static WgRaster *raster_new(cairo_format_t format, int width, int height)
{
    WgRaster *self = g_atomic_rc_box_new(WgRaster);
    int stride = cairo_format_stride_for_width(format, width);
    *self = (WgRaster){format, width, height, stride, g_malloc0((gsize)stride * (gsize)height)};
    return self;
}

WgRaster *wg_raster_ref(const WgRaster *self)
{
    return g_atomic_rc_box_acquire((WgRaster *)self);
}

static void clear(gpointer self)
{
    g_free(((WgRaster *)self)->pixels);
}

void wg_raster_unref(WgRaster *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

cairo_surface_t *wg_raster_new_surface(const WgRaster *self)
{
    static const cairo_user_data_key_t key;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        self->pixels, self->format, self->width, self->height, self->stride);
    cairo_surface_set_user_data(surface, &key, wg_raster_ref(self),
                                (cairo_destroy_func_t)wg_raster_unref);
    return surface;
}

/* Each pixel is the share of its cells that are walkable. `area` lies within the grid. */
static WgRaster *shrink_grid(const WgGrid *grid, WgArea area, gboolean y_up, int side)
{
    WgRaster *self = raster_new(CAIRO_FORMAT_A8, MIN(side, area.width), MIN(side, area.height));
    WgPoint origin = wg_grid_origin(grid);
    g_autofree guint8 *row = g_malloc((gsize)wg_grid_size(grid).x);
    const guint8 *cells = row + area.x - origin.x;
    for (int y = 0; y < self->height; y++) {
        g_autofree int *counts = g_new0(int, area.width);
        int first = y * area.height / self->height;
        int end = (y + 1) * area.height / self->height;
        for (int line = first; line < end; line++) {
            wg_grid_unpack_row(grid, area.y - origin.y + line, row);
            for (int x = 0; x < area.width; x++)
                counts[x] += cells[x];
        }
        guint8 *pixels = self->pixels + (gsize)(y_up ? self->height - 1 - y : y) * self->stride;
        for (int x = 0, left = 0; x < self->width; x++) {
            int right = (x + 1) * area.width / self->width;
            gint64 sum = 0;
            for (int column = left; column < right; column++)
                sum += counts[column];
            pixels[x] = (guint8)(255 * sum / MAX(1, (right - left) * (end - first)));
            left = right;
        }
    }
    return self;
}

/* Blends between the cells' centres, and cuts the slope at half its height. */
static WgRaster *enlarge_mask(const WgRaster *cells, int factor)
{
    WgRaster *self = raster_new(CAIRO_FORMAT_A8, cells->width * factor, cells->height * factor);
    cairo_surface_t *small = wg_raster_new_surface(cells);
    cairo_surface_t *large = wg_raster_new_surface(self);
    cairo_t *cr = cairo_create(large);
    cairo_scale(cr, factor, factor);
    cairo_set_source_surface(cr, small, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(small);
    cairo_surface_destroy(large);

    guint8 cut[256];
    for (int level = 0; level < 256; level++) {
        float share = ((float)level / 255 - LEAST_WALKABLE_SHARE) * (float)factor + 0.5F;
        cut[level] = (guint8)(255 * CLAMP(share, 0, 1));
    }
    for (gsize i = 0; i < (gsize)self->stride * (gsize)self->height; i++)
        self->pixels[i] = cut[self->pixels[i]];
    return self;
}

WgRaster *wg_raster_new_for_grid(const WgGrid *grid, WgArea area, gboolean y_up, int side)
{
    g_autoptr(WgRaster) mask = shrink_grid(grid, area, y_up, side);
    int factor = side / MAX(area.width, area.height);
    return factor > 1 ? enlarge_mask(mask, factor) : g_steal_pointer(&mask);
}

static WgRaster *convert_pixbuf(const GdkPixbuf *pixbuf)
{
    WgRaster *self = raster_new(CAIRO_FORMAT_ARGB32, gdk_pixbuf_get_width(pixbuf),
                                gdk_pixbuf_get_height(pixbuf));
    int n_channels = gdk_pixbuf_get_n_channels(pixbuf);
    for (gsize y = 0; y < (gsize)self->height; y++) {
        const guint8 *from = gdk_pixbuf_read_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        guint32 *to = (gpointer)(self->pixels + y * self->stride);
        for (int x = 0; x < self->width; x++, from += n_channels) {
            guint32 alpha = n_channels == 4 ? from[3] : 255;
            to[x] = alpha << 24 | from[0] * alpha / 255 << 16 | from[1] * alpha / 255 << 8 |
                    from[2] * alpha / 255;
        }
    }
    return self;
}

/* Only its heading is read, so that a huge image is refused before it takes memory. */
static gboolean check_file(const char *path, const char *name, GError **error)
{
    WgFileKind kind = wg_file_kind(path);
    if (kind == WG_FILE_MISSING) {
        wg_file_fail_as_missing(path, error);
        return FALSE;
    }
    int width = 0;
    int height = 0;
    GdkPixbufFormat *format =
        kind == WG_FILE_PLAIN ? gdk_pixbuf_get_file_info(path, &width, &height) : NULL;
    g_autofree char *format_name = format != NULL ? gdk_pixbuf_format_get_name(format) : NULL;
    if (g_strcmp0(format_name, "png") != 0 && g_strcmp0(format_name, "jpeg") != 0)
        return wg_fail(error, WG_ERROR_INVALID, _("%s: it is not a PNG or JPEG image"), name);
    if (MAX(width, height) > WG_MAX_IMAGE_SIDE)
        return wg_fail(error, WG_ERROR_LIMIT,
                       _("%s: the image is %d × %d pixels, past the limit of %d a side"), name,
                       width, height, WG_MAX_IMAGE_SIDE);
    return TRUE;
}

WgRaster *wg_raster_new_for_file(const char *path, int side, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    if (!check_file(path, name, error))
        return NULL;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GdkPixbuf) whole = gdk_pixbuf_new_from_file(path, &cause);
    if (whole == NULL) {
        wg_fail(error, WG_ERROR_INVALID, _("%s: the image is damaged (%s)"), name, cause->message);
        return NULL;
    }
    int width = gdk_pixbuf_get_width(whole);
    int height = gdk_pixbuf_get_height(whole);
    int longer = MAX(width, height);
    if (longer <= side)
        return convert_pixbuf(whole);
    g_autoptr(GdkPixbuf) small = gdk_pixbuf_scale_simple(
        whole, MAX(1, width * side / longer), MAX(1, height * side / longer), GDK_INTERP_BILINEAR);
    return convert_pixbuf(small);
}

typedef struct {
    gconstpointer key;
    WgRaster *raster;
} Entry;

static struct {
    GMutex lock;
    GQueue entries;    /* the last used first */
    GHashTable *links; /* key to its link in `entries` */
    gsize n_bytes;
} cache;

static gsize count_bytes(const WgRaster *raster)
{
    return (gsize)raster->stride * (gsize)raster->height;
}

static GList *find_link(gconstpointer key)
{
    if (cache.links == NULL)
        cache.links = g_hash_table_new(NULL, NULL);
    return g_hash_table_lookup(cache.links, key);
}

static void drop_link(GList *link)
{
    if (link == NULL)
        return;
    g_autofree Entry *entry = link->data;
    cache.n_bytes -= count_bytes(entry->raster);
    g_hash_table_remove(cache.links, entry->key);
    g_queue_delete_link(&cache.entries, link);
    wg_raster_unref(entry->raster);
}

WgRaster *wg_raster_cache_find(gconstpointer key)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache.lock);
    GList *link = find_link(key);
    if (link == NULL)
        return NULL;
    g_queue_unlink(&cache.entries, link);
    g_queue_push_head_link(&cache.entries, link);
    return wg_raster_ref(((Entry *)link->data)->raster);
}

void wg_raster_cache_keep(gconstpointer key, const WgRaster *raster)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache.lock);
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){key, wg_raster_ref(raster)};
    drop_link(find_link(key));
    g_queue_push_head(&cache.entries, entry);
    g_hash_table_insert(cache.links, (gpointer)key, cache.entries.head);
    cache.n_bytes += count_bytes(raster);
    while (cache.n_bytes > MOST_CACHED_BYTES)
        drop_link(cache.entries.tail);
}

void wg_raster_cache_forget(gconstpointer key)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache.lock);
    drop_link(find_link(key));
}
