/* What paint.h and drawn-route.h do for the scene of an atlas. */
#pragma once

#include "draw/atlas-scene.h"
#include "draw/paint.h"

/* Doors show on a tile that is this many pixels wide. */
#define WG_PIXELS_FOR_DOORS 72

void wg_paint_atlas(const WgPainting *self, gboolean dimmed);
void wg_paint_atlas_highlights(const WgPainting *self, const WgDrawnRoute *drawn_route,
                               const WgSelection *selection);

/* The names of the route's maps, which go over its line, or else all other words. The two calls
 * keep clear of each other. */
void wg_paint_atlas_labels(const WgPainting *self, gboolean of_route);

/* Whether it is large enough to say how many maps are folded into it. */
gboolean wg_tile_fits_count(const WgCard *card, double zoom);

/* Where the route begins, or ends. FALSE if that is not shown. */
gboolean wg_scene_locate_route_end(const WgScene *self, gboolean is_goal, WgVector *point);

void wg_drawn_route_trace_atlas(WgDrawnRoute *self, const WgScene *scene, double zoom);

/* A dot, or a bar along the cells of a wide door. `size` is in pixels. */
void wg_paint_door(const WgPainting *self, WgBox box, double size, WgColour colour);
