/* What a map looks like: its image, else its grid, else a plain rectangle. A terrain never changes,
 * and any thread may paint it; making and painting one both block. */
#pragma once

#include "draw/pen.h"
#include "draw/raster.h"
#include "routes/model.h"

#define WG_TERRAIN_LEVELS 8

typedef struct {
    WgArea cells;  /* the whole map */
    WgArea walked; /* round the cells that can be walked to from a portal */
    WgArea shown; /* what is painted: `walked` and a rim, or all of a map with an image or origin */
    gboolean is_guessed; /* the map has no size or grid, so `cells` is the box round its doors */
    gboolean y_up;
    WgGrid *grid;        /* these three may be NULL */
    WgRaster *thumbnail; /* of its image */
    char *problem;       /* why its image is not used */

    /* Private. */
    char *image;
    char *recipe;                 /* all else that it was made from */
    char keys[WG_TERRAIN_LEVELS]; /* their addresses name its rasters in the cache */
} WgTerrain;

/* `context` gives the world, the way to cancel, and a walker, without which no file is read. */
WgTerrain *wg_terrain_new(const WgRouteContext *context, const WgMap *map);
WgTerrain *wg_terrain_ref(const WgTerrain *self);
void wg_terrain_unref(WgTerrain *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgTerrain, wg_terrain_unref)

/* One for each map, in order. Those of `earlier`, which may be NULL, are used again where they
 * would come out the same. Once it is cancelled, the rest are plain. */
GPtrArray *wg_terrains_new(const WgRouteContext *context, const GPtrArray *earlier);

/* The largest box of its own shape within `box`. */
WgBox wg_terrain_fit(const WgTerrain *self, WgBox box);

/* With the terrain stretched over `box`: where a cell is, and which is at a point. Both keep within
 * the terrain, and an unknown cell is at its centre. */
WgVector wg_terrain_locate(const WgTerrain *self, WgBox box, WgPoint cell);
WgPoint wg_terrain_cell_at(const WgTerrain *self, WgBox box, WgVector point);

/* The colour of its walls, or of all of it if it is plain. */
WgColour wg_terrain_colour(const WgTerrain *self, const WgPalette *palette, WgColour tint);

/* Stretches it over `box`. */
void wg_terrain_paint(const WgTerrain *self, WgPen *pen, const WgPalette *palette, WgColour tint,
                      WgBox box);
