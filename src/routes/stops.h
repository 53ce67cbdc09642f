/* Routes that must enter some maps on the way. A route that begins in a map has entered it. The
 * graph must be weighed. */
#pragma once

#include "routes/graph.h"
#include "world/world.h"

#define WG_MOST_STOPS 100

/* A copy of each place of `base` for each number of stops made, so that any search will do.
 * `base` must outlive it, and `stops` be ids of maps. Fails past WG_MAX_ARCS. */
WgGraph *wg_stops_build_graph(const WgGraph *base, const WgWorld *world, char *const *stops,
                              GError **error);

/* These take a place of such a graph. */
guint32 wg_stops_base_place(const WgGraph *graph, guint32 place);
gboolean wg_stops_are_made(const WgGraph *graph, guint32 place);
