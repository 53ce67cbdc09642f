/* The chosen route in words.
 *
 * Properties, of which a text is NULL if there is nothing to say: "weight" and "count" of a route
 * that exists, or else "unreachable"; "has-outcome", for either; "return-trip"; "message", for why
 * there is no route, or which gates it goes round; "caution", and "walled" if that is about a wall;
 * "current"; and "has-profiles". */
#pragma once

#include "session/route-steps.h"

#define WG_TYPE_ROUTE_REPORT (wg_route_report_get_type())
G_DECLARE_FINAL_TYPE(WgRouteReport, wg_route_report, WG, ROUTE_REPORT, WgObservable)

WgRouteReport *wg_route_report_new(WgRouting *routing);

/* Catches up with the routing, and emits "changed". The owner chooses when. */
void wg_route_report_refresh(WgRouteReport *self);

GListModel *wg_route_report_get_steps(WgRouteReport *self);

/* Of WgRouteItem, the first of which opens all gates. Other profiles give another store, so that a
 * position in one always means the same profile. */
GListStore *wg_route_report_get_profiles(WgRouteReport *self);
