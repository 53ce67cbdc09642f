/* Keeps the atlas of the present world, and the route's trail across it, while the viewpoint shows
 * the atlas. Workers make both, so either may be a moment behind an edit.
 *
 * Properties: "awaited", while the first is being made; and "has-note" and "note", which says that,
 * or what the atlas lacks, or which image it cannot use, and is otherwise NULL. */
#pragma once

#include "draw/atlas.h"
#include "draw/trail.h"
#include "session/routing.h"
#include "session/viewpoint.h"

#define WG_TYPE_ATLAS_KEEPER (wg_atlas_keeper_get_type())
G_DECLARE_FINAL_TYPE(WgAtlasKeeper, wg_atlas_keeper, WG, ATLAS_KEEPER, WgObservable)

WgAtlasKeeper *wg_atlas_keeper_new(WgRouting *routing, WgViewpoint *viewpoint);

/* NULL while the graph is shown, and until the first is ready. */
const WgAtlas *wg_atlas_keeper_get_atlas(WgAtlasKeeper *self);

/* Always of the routing's route, or NULL; walks that are not known yet are straight. */
const WgTrail *wg_atlas_keeper_get_trail(WgAtlasKeeper *self);

/* Pins maps where the atlas has them, or frees them; all of them if `maps` is NULL. */
void wg_atlas_keeper_set_pins(WgAtlasKeeper *self, const WgSelection *maps, gboolean pinned);
