/* The layout of a whole world. Graphviz starts from where the doors say that maps lie, and finds the
 * overall shape; maps that border on each other are then drawn true, and all are set in rows. */
#pragma once

#include "graphviz/layout.h"
#include "routes/model.h"

/* Moves `boxes`, one for each map, clear of each other. `edges` are of WgEdge. The context's walker
 * reads the grids, and may be NULL. Blocks. */
gboolean wg_chart_lay_out(const WgRouteContext *context, const GArray *edges, WgBox *boxes,
                          GError **error);
