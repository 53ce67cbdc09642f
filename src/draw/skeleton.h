/* Prepares a compass for laying out a graph: its larger groups are the bones that keep their shape.
 * Edges are of WgEdge. */
#pragma once

#include "draw/compass.h"
#include "draw/geography.h"
#include "graphviz/layout.h"

gboolean wg_skeleton_is_rigid(const WgCompass *compass, guint map);

/* Whether the maps are in one rigid group. */
gboolean wg_skeleton_holds_both(const WgCompass *compass, guint a, guint b);

/* Breaks up the groups that most of their own edges contradict, as in a maze. */
void wg_skeleton_loosen(WgCompass *compass, const GArray *edges, guint n_maps);

/* Without the ferries and shortcuts that would drag a region across the rigid land. */
GArray *wg_skeleton_choose_edges(const WgCompass *compass, const WgGeography *geography,
                                 const GArray *edges);

/* Moves rows and columns apart where a town needs room. Gives, per map and in squares, the radius
 * that its houses and caves need round it. */
double *wg_skeleton_make_room(WgCompass *compass, const GArray *edges, guint n_maps);
