/* Large worlds to measure with. The same arguments give the same world, which is a draft. */
#pragma once

#include "world/world.h"

/* Shaped like a game's world: maps that border on some of their neighbours, with loops and dead
 * ends, and teleports between towns, some one-way. It has about 2.8 portals to a map, costs
 * from 1 to 100, cells but no grids, regions, ids from "1" up, and cards that do not overlap. */
WgWorld *generate_world(guint n_maps, guint32 seed);

/* Nothing like a game's: each map has `n_exits` portals to random maps. */
WgWorld *generate_dense_world(guint n_maps, guint n_exits, guint32 seed);

/* Gives every portal a cost from 1 to 100. */
void randomize_costs(WgWorld *draft, guint32 seed);
