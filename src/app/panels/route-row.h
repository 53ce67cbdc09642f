/* A row that shows a WgRouteItem.
 *
 * Property: "item". */
#pragma once

#include "app/widgets.h"
#include "session/route-item.h"

#define WG_TYPE_ROUTE_ROW (wg_route_row_get_type())
G_DECLARE_FINAL_TYPE(WgRouteRow, wg_route_row, WG, ROUTE_ROW, GtkListBoxRow)
