/* The next best ways between the chosen route's ends, kept up with every edit while they are open.
 *
 * Properties: "open", which can be set; "current", unless they are being replaced; and "message",
 * which is NULL if the list says it all. */
#pragma once

#include "session/route-item.h"
#include "session/routing.h"

#define WG_TYPE_ALTERNATIVES (wg_alternatives_get_type())
G_DECLARE_FINAL_TYPE(WgAlternatives, wg_alternatives, WG, ALTERNATIVES, WgObservable)

WgAlternatives *wg_alternatives_new(WgRouting *routing);

/* Of WgRouteItem. */
GListModel *wg_alternatives_get_items(WgAlternatives *self);

/* The one that the canvas draws beside the route; an index past the list, or NULL, for none. */
void wg_alternatives_show(WgAlternatives *self, guint index);
const WgRoute *wg_alternatives_get_shown(WgAlternatives *self);
