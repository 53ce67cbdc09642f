/* The layout of a whole world. Graphviz starts from where the doors say that maps lie, and finds
 * the overall shape; maps that border on each other are then drawn true, and all are set in rows.
 */
#pragma once

#include "graphviz/layout.h"
#include "routes/model.h"

/* Moves `boxes`, one for each map, clear of each other. `ties`, of WgEdge, are the maps to keep
 * near each other. The context's walker reads the grids, and may be NULL. Blocks. */
gboolean wg_chart_lay_out(const WgRouteContext *context, const GArray *ties, WgBox *boxes,
                          GError **error);
