/* What Waygate is measured against. */
#pragma once

#include "routes/graph.h"
#include "world/grid.h"

/* Milliseconds for igraph's distances between all places, by Dijkstra or else breadth first.
 * Building its graph is not counted. Aborts unless they equal `weights`, which is as
 * wg_table_fill_weights() leaves it. Every map must be one place. */
double measure_igraph(const WgGraph *graph, gboolean weighted, const WgWeight *weights);

/* Dijkstra with a binary heap over a whole grid, with diagonals. */
typedef struct HeapFlood HeapFlood;

HeapFlood *heap_flood_new(const WgGrid *grid);
void heap_flood_free(HeapFlood *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeapFlood, heap_flood_free)

/* Both cells must be walkable. */
void heap_flood_run(HeapFlood *self, WgPoint from);
WgWeight heap_flood_distance(const HeapFlood *self, WgPoint to);
