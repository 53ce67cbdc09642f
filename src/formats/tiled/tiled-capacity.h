/* What Tiled's maps have a place for. */
#pragma once

#include "formats/core/capacity.h"

typedef struct {
    WgCapacity capacity;

    /* A portal is read as standing at its object's centre. These are the spots of the portals for
     * which that is not the centre of their area, as with an object off the grid. May be NULL. */
    GHashTable *off_centre;
} WgTiledCapacity;

extern const WgTiledCapacity wg_tiled_usual_capacity;

/* For the files that gave `world`. */
void wg_tiled_capacity_init(WgTiledCapacity *self, const WgWorld *world);
void wg_tiled_capacity_clear(WgTiledCapacity *self);
