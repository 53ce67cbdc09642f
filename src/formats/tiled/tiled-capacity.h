/* What Tiled's maps have a place for. */
#pragma once

#include "formats/core/capacity.h"

typedef struct {
    WgCapacity capacity;

    /* A portal is read as standing at its object's centre, which for an object off the grid need
     * not be the centre of its area. These are the files' portals by their areas, and by those with
     * their cells. May be NULL. */
    GHashTable *placed;
} WgTiledCapacity;

extern const WgTiledCapacity wg_tiled_usual_capacity;

/* For the files that gave `world`. */
void wg_tiled_capacity_init(WgTiledCapacity *self, const WgWorld *world);
void wg_tiled_capacity_clear(WgTiledCapacity *self);
