/* The inside of one map: its ground, the markers on it, and the route's walks across it. A cell is
 * one unit, with its centre at whole coordinates. */
#pragma once

#include "draw/pen.h"
#include "routes/route.h"
#include "world/door-edits.h"

typedef enum {
    WG_MARKER_LANDING,
    WG_MARKER_PORTAL,
    WG_MARKER_START,
    WG_MARKER_ROUTE_START,
    WG_MARKER_ROUTE_END,
} WgMarkerKind;

typedef struct {
    WgMarkerKind kind;
    WgPoint cell;
    const WgDoor *door;     /* of a portal or landing */
    const WgPortal *portal; /* its middle */
    WgDoors *owner;         /* of the door, in a list of markers */
} WgMarker;

/* For a portal or a landing. Its cell may be unknown. */
WgMarker wg_marker_for_door(WgMarkerKind kind, const WgDoor *door);

/* A GArray of WgMarker in the order of painting, with one for each end of a door. `ends` may be
 * NULL. */
GArray *wg_interior_list_markers(const WgWorld *world, const WgMap *map, const WgRouteEnds *ends);

/* Where a cell is drawn, and which cell is drawn at a point. */
WgVector wg_interior_locate(const WgWorld *world, WgPoint cell);
WgPoint wg_interior_cell_at(const WgWorld *world, WgVector point);

/* The pixels that the cells cover. */
WgBox wg_interior_box_of(const WgWorld *world, const WgCamera *camera, WgArea cells);

typedef struct {
    guint step;    /* the one it leads to; the number of steps for the last walk */
    GArray *cells; /* of WgPoint */
    gboolean blocked;
} WgWalk;

/* What takes time to work out. */
typedef struct {
    WgWorld *world;
    const WgMap *map;
    WgRoute *route;         /* may be NULL */
    WgGrid *grid;           /* NULL on open ground */
    char *problem;          /* why the map's grid is not used, or NULL */
    cairo_surface_t *image; /* a pixel per cell, with areas tinted apart */
    guint n_areas;          /* those that hold a marker */
    GArray *walks;          /* of WgWalk */
    WgBox bounds;
} WgInterior;

/* Blocks. `context` gives the world, the walker and the way to cancel. */
WgInterior *wg_interior_new(const WgRouteContext *context, const char *map_id, const WgRoute *route,
                            const WgPalette *palette);
void wg_interior_free(WgInterior *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgInterior, wg_interior_free)

typedef struct {
    WgPen *pen; /* begun in pixels */
    const WgPalette *palette;
    const WgCamera *camera;
    const WgWorld *world;
} WgInteriorPainting;

void wg_interior_paint_ground(const WgInteriorPainting *self, const WgInterior *interior);
void wg_interior_paint_walks(const WgInteriorPainting *self, const WgInterior *interior);

/* `route` may be NULL. */
void wg_interior_paint_markers(const WgInteriorPainting *self, const GArray *markers,
                               const WgRoute *route, const WgSelection *selection);

char *wg_marker_describe(const WgMarker *self, const WgWorld *world);

/* About the origin: a disc to leave by, a ring to land in, a diamond to start from. */
void wg_paint_marker_shape(WgPen *pen, const WgPalette *palette, WgMarkerKind kind,
                           WgColour colour);
