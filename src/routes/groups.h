#pragma once

#include "routes/graph.h"

/* A number per place, below `n_places`, that is equal for places that can all reach each other.
 * The graph must be weighed. */
guint32 *wg_graph_find_groups(const WgGraph *graph);
