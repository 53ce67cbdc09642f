/* The cells that a route walks over, map by map. A trail never changes. */
#pragma once

#include "draw/terrain.h"
#include "routes/route.h"

typedef struct {
    const WgMap *map;
    WgPoint from; /* either may be unknown */
    WgPoint to;
    WgArea area;   /* it ends on coming into this, if there is one */
    GArray *cells; /* of WgPoint: its known ends, and the way between them */
    gboolean blocked;
    WgGrid *grid; /* NULL on open ground */
} WgTrailWalk;

typedef struct {
    WgRoute *route;
    WgTrailWalk *walks; /* the one to each step's portal, and then the last; none without a way */
    guint n_walks;
} WgTrail;

/* Blocks. `context` gives the walker and the way to cancel. */
WgTrail *wg_trail_new(const WgRouteContext *context, const WgRoute *route);

/* The same, with the walks of `earlier`, which may be NULL, wherever they still hold. With a NULL
 * `context` it does not block, and the other walks are straight. */
WgTrail *wg_trail_new_after(const WgRouteContext *context, const WgRoute *route,
                            const WgTrail *earlier);
WgTrail *wg_trail_ref(const WgTrail *self);
void wg_trail_unref(WgTrail *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgTrail, wg_trail_unref)

/* The `cells` of one walk alone. */
GArray *wg_trail_find_cells(const WgRouteContext *context, const WgRoute *route, guint step,
                            gboolean *blocked);

/* One walk, on its map's terrain stretched over `box`. `scale` is that of the line's width. */
void wg_trail_paint_walk(const WgTrail *self, guint step, const WgTerrain *terrain, WgPen *pen,
                         const WgPalette *palette, WgBox box, double scale);
