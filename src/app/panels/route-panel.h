/* The two ends, the model and the profile, and the route that they give. */
#pragma once

#include "app/panels/nearest-list.h"
#include "session/routing.h"

#define WG_TYPE_ROUTE_PANEL (wg_route_panel_get_type())
G_DECLARE_FINAL_TYPE(WgRoutePanel, wg_route_panel, WG, ROUTE_PANEL, GtkBox)

WgRoutePanel *wg_route_panel_new(WgRouting *routing);

WgNearestList *wg_route_panel_get_nearest(WgRoutePanel *self);

/* Opens a menu below the Nearest button. */
void wg_route_panel_offer_nearest(WgRoutePanel *self, GMenuModel *menu);
