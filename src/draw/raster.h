/* Terrain as pixels, and the one cache that keeps them within a fixed amount of memory. These calls
 * block, and any thread may make them. */
#pragma once

#include "world/area.h"
#include "world/grid.h"

#include <cairo.h>

#define WG_MAX_IMAGE_SIDE 8192

typedef struct {
    cairo_format_t format;
    int width;
    int height;
    int stride;
    guint8 *pixels;
} WgRaster;

/* A mask of the walkable cells in `area`, at most `side` pixels each way. Where a cell gets several
 * pixels, corners are rounded. */
WgRaster *wg_raster_new_for_grid(const WgGrid *grid, WgArea area, gboolean y_up, int side);

/* A PNG or JPEG file, made no larger than `side`. The error begins with the file's name. */
WgRaster *wg_raster_new_for_file(const char *path, int side, GError **error);

WgRaster *wg_raster_ref(const WgRaster *self);
void wg_raster_unref(WgRaster *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgRaster, wg_raster_unref)

/* A surface of the caller's own, on the same pixels: Cairo's cannot be shared between threads. */
cairo_surface_t *wg_raster_new_surface(const WgRaster *self);

/* `key` is any address that stands for one raster until it is forgotten. Those used longest ago
 * go by themselves. Finding gives a new reference, or NULL. */
WgRaster *wg_raster_cache_find(gconstpointer key);
void wg_raster_cache_keep(gconstpointer key, const WgRaster *raster);
void wg_raster_cache_forget(gconstpointer key);
