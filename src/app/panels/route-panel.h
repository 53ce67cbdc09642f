/* The two ends, the model and the profile, and the route that they give. */
#pragma once

#include "app/panel.h"

#define WG_TYPE_ROUTE_PANEL (wg_route_panel_get_type())
G_DECLARE_FINAL_TYPE(WgRoutePanel, wg_route_panel, WG, ROUTE_PANEL, WgPanel)
