/* Finding room in a map for a door, and for the cells beside it that players land on. */
#pragma once

#include "world/world.h"

typedef enum {
    WG_DOOR_ALONG_ANY,
    WG_DOOR_ALONG_X,
    WG_DOOR_ALONG_Y,
} WgDoorAxis;

typedef struct WgDoorSite WgDoorSite;

/* The map need not exist. `grid` is NULL for open ground. */
WgDoorSite *wg_door_site_new(const WgWorld *world, const char *map_id, const WgGrid *grid);
void wg_door_site_free(WgDoorSite *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgDoorSite, wg_door_site_free)

/* A door of `width` cells with `centre` in its middle; no area if that is unknown. */
WgArea wg_door_site_widen(const WgDoorSite *self, WgPoint centre, int width, WgDoorAxis axis);

/* The row of cells along a door on which to land: one that is open, towards the middle of the map.
 */
WgArea wg_door_site_find_doorstep(const WgDoorSite *self, WgArea door);

/* The reverse: a door as wide as `like`, whose `doorstep` has `landing` in its middle. */
WgArea wg_door_site_find_door(const WgDoorSite *self, WgPoint landing, WgArea like,
                              WgArea *doorstep);

/* The cell of a doorstep that is `offset` cells from its middle. If that is not open, the next one
 * towards the middle, or beyond it, that is. */
WgPoint wg_door_site_find_landing(const WgDoorSite *self, WgArea doorstep, int offset);
