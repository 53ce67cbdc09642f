/* Images as data URLs, small enough for hundreds of maps. */
#include "draw/svg.h"
#include "web/parts.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>
#include <png.h>

#define N_SHADES 4 /* of a mask: two bits a pixel */
#define JPEG_QUALITY "82"

void wg_album_init(WgAlbum *self)
{
    self->urls = wg_json_new(WG_JSON_ARRAY, NULL);
    self->numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void wg_album_clear(WgAlbum *self)
{
    wg_json_unref(self->urls);
    g_hash_table_unref(self->numbers);
}

static const guint8 *get_row(cairo_surface_t *image, gsize y)
{
    return cairo_image_surface_get_data(image) + y * (gsize)cairo_image_surface_get_stride(image);
}

static GBytes *encode_mask(cairo_surface_t *mask)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)cairo_image_surface_get_width(mask),
                     .height = (png_uint_32)cairo_image_surface_get_height(mask),
                     .format = PNG_FORMAT_RGBA_COLORMAP,
                     .colormap_entries = N_SHADES};
    guint8 shades[N_SHADES][4] = {{0}};
    for (int i = 0; i < N_SHADES; i++)
        shades[i][3] = (guint8)(255 * i / (N_SHADES - 1));
    g_autofree guint8 *pixels = g_malloc((gsize)png.width * png.height);
    for (gsize y = 0; y < png.height; y++) {
        const guint8 *row = get_row(mask, y);
        for (gsize x = 0; x < png.width; x++)
            pixels[y * png.width + x] = (guint8)((row[x] * (N_SHADES - 1) + 127) / 255);
    }
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    g_autofree guint8 *file = g_malloc(size);
    if (!png_image_write_to_memory(&png, file, &size, FALSE, pixels, 0, shades))
        return NULL;
    return g_bytes_new(file, size);
}

/* NULL unless it is opaque. */
static GBytes *encode_jpeg(cairo_surface_t *image)
{
    int width = cairo_image_surface_get_width(image);
    int height = cairo_image_surface_get_height(image);
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
    for (gsize y = 0; y < (gsize)height; y++) {
        const guint32 *from = (gconstpointer)get_row(image, y);
        guint8 *to = gdk_pixbuf_get_pixels(pixbuf) + y * (gsize)gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < width; x++) {
            if (from[x] >> 24 != 0xFF)
                return NULL;
            for (int shift = 16; shift >= 0; shift -= 8)
                *to++ = (guint8)(from[x] >> shift);
        }
    }
    char *file = NULL;
    gsize size = 0;
    if (!gdk_pixbuf_save_to_buffer(pixbuf, &file, &size, "jpeg", NULL, "quality", JPEG_QUALITY,
                                   NULL))
        return NULL;
    return g_bytes_new_take(file, size);
}

static char *make_url(const char *type, GBytes *file)
{
    g_return_val_if_fail(file != NULL, g_strdup("data:,"));
    g_autofree char *digits = g_base64_encode(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    return g_strconcat("data:image/", type, ";base64,", digits, NULL);
}

static char *encode(cairo_surface_t *image)
{
    gboolean is_mask = cairo_surface_get_content(image) == CAIRO_CONTENT_ALPHA;
    g_autoptr(GBytes) jpeg = is_mask ? NULL : encode_jpeg(image);
    if (jpeg != NULL)
        return make_url("jpeg", jpeg);
    g_autoptr(GBytes) png = is_mask ? encode_mask(image) : wg_surface_to_png(image);
    return make_url("png", png);
}

guint wg_album_add(WgAlbum *self, const WgTrace *trace, double zoom)
{
    g_autofree char *key = g_strdup_printf(
        "%ld %ld %ld %d", lround(trace->origin.x / zoom * 4), lround(trace->origin.y / zoom * 4),
        lround(trace->size.x / zoom * 4), cairo_image_surface_get_height(trace->image));
    gpointer number = NULL;
    if (g_hash_table_lookup_extended(self->numbers, key, NULL, &number))
        return GPOINTER_TO_UINT(number);
    guint index = wg_json_length(self->urls);
    g_autofree char *url = encode(trace->image);
    wg_web_add_text(self->urls, NULL, url);
    g_hash_table_insert(self->numbers, g_steal_pointer(&key), GUINT_TO_POINTER(index));
    return index;
}
