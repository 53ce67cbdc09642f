#pragma once

#include "routes/graph.h"

/* A number per place, below `n_places`, that is equal for places that can all reach each other.
 * No arc leads to a higher number. The graph must be weighed. */
guint32 *wg_graph_find_groups(const WgGraph *graph);

/* The arcs of a weighed graph that no wall blocks, turned round: `to` is where each comes from. */
typedef struct {
    guint32 *first; /* per place, and one more */
    WgArc *arcs;
} WgEntrances;

WgEntrances *wg_entrances_new(const WgGraph *graph);
void wg_entrances_free(WgEntrances *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgEntrances, wg_entrances_free)

/* `is_marked` has a byte per place. These also mark all that the marked places lead to, or all that
 * lead to them. The graph must be weighed. */
void wg_graph_mark_onwards(const WgGraph *graph, guint8 *is_marked);
void wg_graph_mark_backwards(const WgGraph *graph, guint8 *is_marked);
