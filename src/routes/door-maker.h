/* Placing new doors in a draft with regard to the terrain. Nothing here blocks. */
#pragma once

#include "routes/walker.h"
#include "world/door-edits.h"

typedef struct {
    WgWalker *walker; /* a map whose grid it has not read is open ground; all are, if it is NULL */
    WgDoorStyle style;
} WgDoorMaker;

WgDoorSite *wg_door_maker_new_site(WgDoorMaker self, const WgWorld *world, const char *map_id);

/* A door as wide as `door`, which stands beside its landing and lands beside it. Adds the new
 * portals to `added`. */
gboolean wg_door_maker_add_return(WgDoorMaker self, WgWorld *draft, const WgDoor *door,
                                  WgSelection *added, GError **error);
