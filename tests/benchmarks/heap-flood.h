/* What walking distances are measured against: Dijkstra with a binary heap over a whole grid, with
 * diagonals. */
#pragma once

#include "base/decimal.h"
#include "world/grid.h"

typedef struct HeapFlood HeapFlood;

HeapFlood *heap_flood_new(const WgGrid *grid);
void heap_flood_free(HeapFlood *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeapFlood, heap_flood_free)

/* Both cells must be walkable. */
void heap_flood_run(HeapFlood *self, WgPoint from);
WgWeight heap_flood_distance(const HeapFlood *self, WgPoint to);
