/* Doors with an area, in files that know only cells. */
#pragma once

#include "formats/core/capacity.h"

#define WG_MOST_SPLIT_CELLS 1000

/* In a draft, makes each portal whose area `capacity` has no place for a run of one-cell portals,
 * next to each other in the list. The one at `at` keeps the id. Refuses a larger area than the
 * limit, naming its portal. */
gboolean wg_areas_split(WgWorld *draft, const WgCapacity *capacity, GPtrArray *warnings,
                        GError **error);
