#pragma once

#include "routes/graph.h"

/* The key from every place (the row) to every place of a weighed graph. Takes cubic time and
 * 16 bytes a pair. Stops early, with a useless result, if the graph's progress is cancelled. */
WgKey *wg_floyd_warshall(const WgGraph *graph);
