/* A GListModel of WgRouteItem: the steps of a route, and then its last walk. A very long route is
 * cut short by a row that sums up the rest. An item is put into words only when it is asked for. */
#pragma once

#include "session/route-item.h"
#include "session/routing.h"

#define WG_TYPE_ROUTE_STEPS (wg_route_steps_get_type())
G_DECLARE_FINAL_TYPE(WgRouteSteps, wg_route_steps, WG, ROUTE_STEPS, GObject)

void wg_route_steps_show(WgRouteSteps *self, const WgRouteResult *result);
