/* All shortest routes, a destination at a time, so that no whole table need be in memory. */
#pragma once

#include "routes/lanes.h"
#include "routes/spread.h"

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

/* The same table for another thread, since each is for one at a time. `self` must outlive it. */
WgTable *wg_table_fork(const WgTable *self);

/* The key of the route from every place to `map`. Valid until the next call. Neighbouring maps are
 * solved together, so it is fastest to ask in order. */
const WgKey *wg_table_column(WgTable *self, guint32 map);

/* These set an entry for each map, about its route to `map`: the weight or WG_BLOCKED, and the next
 * hop as an index into the graph's arcs or WG_NO_INDEX. They count as calls for a column. */
void wg_table_read_weights(WgTable *self, guint32 map, WgWeight *weights);
void wg_table_read_first_hops(WgTable *self, guint32 map, guint32 *arcs);

/* The same for every place and the WG_N_LANES maps from `first_map`, which is a multiple of that.
 * The entry for a place and the map `first_map + lane` is at `place * WG_N_LANES + lane`. */
void wg_table_read_all_keys(WgTable *self, guint32 first_map, WgKey *keys);
void wg_table_read_all_hops(WgTable *self, guint32 first_map, guint32 *arcs);

/* Called on any thread, with that thread's own table, for the maps from `first` up to `end`. */
typedef void (*WgColumnsFunc)(WgTable *table, const WgGraph *graph, guint32 first, guint32 end,
                              gpointer data);

/* Calls `func` on the maps from `first` up to `end`, WG_N_LANES at a time. With `n_threads` 0 it
 * uses all cores when that pays. Fails only if cancelled. */
gboolean wg_table_sweep(const WgTable *self, guint32 first, guint32 end, guint n_threads,
                        WgColumnsFunc func, gpointer data, GError **error);
const WgGraph *wg_table_get_graph(const WgTable *self);

/* Over the routes to `map` from every map, itself included. It counts as a call for a column. */
WgTotals wg_table_read_totals(WgTable *self, guint32 map);

/* Weighs the graph and sets `weights[to * n_maps + from]` for every pair of maps: WG_BLOCKED if
 * there is no route or either map is disabled. Uses all cores when that pays. Fails only if
 * cancelled. */
gboolean wg_table_fill_weights(WgGraph *graph, WgWeight *weights, GError **error);

/* The same, and `first_hops` in the same order unless it is NULL. With `n_threads` 0 it chooses. */
gboolean wg_table_fill(WgGraph *graph, guint n_threads, WgWeight *weights, guint32 *first_hops,
                       GError **error);

/* Over the ordered pairs of two different maps that have a route. */
typedef struct {
    guint64 n_pairs;
    WgWeight longest;
    WgWeight mean; /* rounded half up */
} WgTableSummary;

gboolean wg_table_summarize(const WgRouteContext *context, WgTableSummary *summary, GError **error);
