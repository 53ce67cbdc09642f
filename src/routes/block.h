/* The routes from every place to WG_N_LANES consecutive maps, found together. One thread at a time.
 */
#pragma once

#include "routes/hierarchy.h"

typedef struct WgBlock WgBlock;

/* `hierarchy` must outlive the block. */
WgBlock *wg_block_new(const WgHierarchy *hierarchy, const WgKernels *kernels);
void wg_block_free(WgBlock *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgBlock, wg_block_free)

/* Makes `first_map` lane 0. Gives up, with FALSE, once the core has taken about as long as
 * Dijkstra would for these maps. */
gboolean wg_block_solve(WgBlock *self, guint32 first_map);

/* These two set WG_N_LANES entries for each place, as table.h describes them. */
void wg_block_read_all_keys(const WgBlock *self, WgKey *keys);
void wg_block_read_all_hops(const WgBlock *self, guint32 *arcs);

/* These read one lane of a solved block: a key per place, a weight or first hop per map, or totals,
 * as table.h describes them. */
void wg_block_read_keys(const WgBlock *self, guint lane, WgKey *keys);
void wg_block_read_weights(const WgBlock *self, guint lane, WgWeight *weights);
void wg_block_read_first_hops(WgBlock *self, guint lane, guint32 *arcs);
WgTotals wg_block_read_totals(WgBlock *self, guint lane);
