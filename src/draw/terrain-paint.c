/* A terrain in a box. */
#include "draw/terrain.h"

#include <math.h>

#define SMALLEST_SIDE 16
#define LEAST_PIXELS 5 /* a smaller terrain is plain */

WgBox wg_terrain_fit(const WgTerrain *self, WgBox box)
{
    double scale = fmin(box.width / self->shown.width, box.height / self->shown.height);
    return (WgBox){box.x, box.y, self->shown.width * scale, self->shown.height * scale};
}

WgVector wg_terrain_locate(const WgTerrain *self, WgBox box, WgPoint cell)
{
    if (!cell.known)
        return wg_box_centre(box);
    WgArea shown = self->shown;
    cell = wg_area_nearest_cell(shown, cell);
    double x = (cell.x + 0.5 - shown.x) / shown.width - 0.5;
    double y = (cell.y + 0.5 - shown.y) / shown.height - 0.5;
    return (WgVector){box.x + x * box.width, box.y + (self->y_up ? -y : y) * box.height};
}

WgPoint wg_terrain_cell_at(const WgTerrain *self, WgBox box, WgVector point)
{
    WgArea shown = self->shown;
    double x = (point.x - box.x) / box.width + 0.5;
    double y = (self->y_up ? box.y - point.y : point.y - box.y) / box.height + 0.5;
    return WG_POINT(shown.x + CLAMP(floor(x * shown.width), 0, shown.width - 1),
                    shown.y + CLAMP(floor(y * shown.height), 0, shown.height - 1));
}

/* Ground is the lighter of the two on any paper. */
static WgColour shade(const WgPalette *palette, WgColour tint, double groundness)
{
    gboolean is_dark = palette->paper < palette->text;
    double wall = is_dark ? 0.3 : 0.62;
    double ground = is_dark ? 0.78 : 0.2;
    return wg_colour_mix(palette->paper, wg_colour_mix(tint, 0x8F8D88, is_dark ? 0.5 : 0.36),
                         wall + (ground - wall) * groundness);
}

WgColour wg_terrain_colour(const WgTerrain *self, const WgPalette *palette, WgColour tint)
{
    return shade(palette, tint, self->grid != NULL ? 0 : 0.45);
}

static WgRaster *dup_raster(const WgTerrain *self, double n_pixels)
{
    int level = 0;
    while (level + 1 < WG_TERRAIN_LEVELS && SMALLEST_SIDE << level < n_pixels)
        level++;
    int side = SMALLEST_SIDE << level;
    const WgRaster *thumbnail = self->thumbnail;
    if (thumbnail != NULL && side <= MAX(thumbnail->width, thumbnail->height))
        return wg_raster_ref(thumbnail);
    WgRaster *raster = wg_raster_cache_find(&self->keys[level]);
    if (raster != NULL)
        return raster;
    raster = thumbnail != NULL ? wg_raster_new_for_file(self->image, side, NULL)
                               : wg_raster_new_for_grid(self->grid, self->shown, self->y_up, side);
    /* The file has changed since; the next terrain that is made from it will say how. */
    if (raster == NULL)
        return wg_raster_ref(thumbnail);
    wg_raster_cache_keep(&self->keys[level], raster);
    return raster;
}

void wg_terrain_paint(const WgTerrain *self, WgPen *pen, const WgPalette *palette, WgColour tint,
                      WgBox box)
{
    double n_pixels = fmax(box.width, box.height) * wg_pen_get_resolution(pen);
    wg_pen_fill_box(pen, box, 0, wg_terrain_colour(self, palette, tint));
    if ((self->grid == NULL && self->thumbnail == NULL) || n_pixels < LEAST_PIXELS)
        return;
    g_autoptr(WgRaster) raster = dup_raster(self, n_pixels);
    cairo_surface_t *surface = wg_raster_new_surface(raster);
    wg_pen_smooth_image(pen, surface, box, shade(palette, tint, 1));
    cairo_surface_destroy(surface);
}
