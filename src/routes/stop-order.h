#pragma once

#include "routes/search.h"

#define WG_MOST_STOPS_IN_ANY_ORDER 12
#define WG_MOST_LANDINGS_IN_ANY_ORDER 2000

/* Puts `stops`, which are indices of maps, in the order in which the best route from `start` enters
 * them; with no route they stay as they are. The graph must be weighed. Fails past the limit on
 * landings, or when cancelled. */
gboolean wg_stops_choose_order(const WgGraph *graph, guint32 start, const WgGoal *goal,
                               guint32 *stops, guint n_stops, GError **error);
