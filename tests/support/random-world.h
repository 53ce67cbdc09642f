/* Small worlds and edits that are full of awkward cases. The same seed gives the same result. */
#pragma once

#include "world/world.h"

/* Up to 7 maps and 20 portals, with zero and tied costs, parallel, same-map, disabled, dangling and
 * gated portals in no order of id, text and numeric map ids, painted grids, missing cells, either
 * `moves`, and two profiles. Seed 0 is empty and seed 1 has one map. It is a draft. */
WgWorld *random_world(guint32 seed);

/* About `wall_percent` of its cells are blocked. */
WgGrid *random_grid(GRand *rand, int width, int height, int wall_percent);

/* On or near the grids of random_world(), now and then far from them, and sometimes unknown. */
WgPoint random_point(GRand *rand);

/* Any one kind of edit, which may happen to change nothing. It never deletes the last map, new map
 * ids are numbers and new portals have cells, so what fitted a MapConfig table still does. */
void random_edit(WgWorld *draft, GRand *rand);
