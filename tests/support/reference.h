/* The rules for routes and walks, put as plainly as possible and with no care for speed. It shares
 * no logic with the product, so that the two can check each other. */
#pragma once

#include "routes/model.h"

#define REFERENCE_MOST_STEPS 32

typedef struct {
    gboolean reachable;
    WgWeight weight;
    guint n_steps;
    gint64 portals[REFERENCE_MOST_STEPS];
} ReferenceRoute;

/* Only painted grids count, and ids must not repeat. `profile` may be NULL. */
ReferenceRoute reference_route(const WgWorld *world, WgModel model, const WgProfile *profile,
                               const WgRouteEnds *ends);

/* WG_BLOCKED if there is no path. A NULL `grid` is open ground. */
WgWeight reference_walk(const WgGrid *grid, int moves, WgPoint from, WgPoint to);
