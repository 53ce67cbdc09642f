/* All shortest routes, a destination at a time, so that no whole table need be in memory. */
#pragma once

#include "routes/model.h"

#define WG_FLOYD_WARSHALL_MOST_PLACES 5000

typedef enum {
    WG_ALGORITHM_AUTO,
    WG_ALGORITHM_DIJKSTRA,
    WG_ALGORITHM_FLOYD_WARSHALL,
} WgAlgorithm;

typedef struct WgTable WgTable;

/* Weighs the whole graph, which must outlive the table. All algorithms give the same table. */
WgTable *wg_table_new(WgGraph *graph, WgAlgorithm algorithm, GError **error);
void wg_table_free(WgTable *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgTable, wg_table_free)

/* The key of the route from every place to `map`. Valid until the next call. */
const WgKey *wg_table_column(WgTable *self, guint32 map);

/* The next hop from `place` in a column: the lowest-id portal that keeps its key. NULL if there is
 * no route, or nothing more to do. */
const WgArc *wg_table_next_hop(const WgGraph *graph, const WgKey *column, guint32 place);

/* Weighs the graph and sets `weights[to * n_maps + from]` for every pair of maps: WG_BLOCKED if
 * there is no route or either map is disabled. Uses all cores when that pays. Fails only if
 * cancelled. */
gboolean wg_table_fill_weights(WgGraph *graph, WgWeight *weights, GError **error);

/* Over the ordered pairs of two different maps that have a route. */
typedef struct {
    guint64 n_pairs;
    WgWeight longest;
    WgWeight mean; /* rounded half up */
} WgTableSummary;

gboolean wg_table_summarize(const WgTravel *travel, WgTableSummary *summary, GError **error);
