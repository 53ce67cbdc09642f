/* One shortest path on a graph. Only the places that it explores are weighed. */
#pragma once

#include "routes/graph.h"

typedef struct {
    guint32 map;

    /* The weight of ending the route at a place of that map, or WG_BLOCKED. NULL makes it 0. */
    WgWeight (*finish)(guint32 place, gpointer data);
    gpointer data;
} WgGoal;

/* The key of ending the route at each place. */
WgKey *wg_goal_list_keys(const WgGoal *goal, const WgGraph *graph);

/* Sets `key`, to WG_KEY_NONE if there is no path, and appends the path's arc numbers to `arcs`.
 * Of equal paths it takes the one with the lowest portal id at the first step that differs.
 * Fails only when cancelled. */
gboolean wg_search(WgGraph *graph, guint32 start, const WgGoal *goal, WgKey *key, GArray *arcs,
                   GError **error);
