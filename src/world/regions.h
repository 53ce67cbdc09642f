#pragma once

#include "world/world.h"

/* Region name to its number, from 1 in order of first appearance. It borrows the names. */
GHashTable *wg_world_number_regions(const WgWorld *world);

/* In that order, and stably; maps without a region come last. */
void wg_world_sort_by_region(const WgWorld *world, GPtrArray *maps);

/* Gives maps without a region the start of their id as one, where at least two share it:
 * "prt" for prt_fild01, and "10xx" for 1001. Returns how many maps got a region. */
guint wg_edit_fill_regions(WgWorld *draft);
