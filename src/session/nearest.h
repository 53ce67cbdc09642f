/* Ranks some maps by the route to or from one end of the chosen route, and makes the nearest the
 * other end. It follows edits, and stops when the user chooses that end in another way.
 *
 * Properties: "active"; "current", unless the ranking is being replaced; "heading"; and "has-rows",
 * unless it was found that there are none.
 * Signal: "moved", when it has changed an end. */
#pragma once

#include "session/route-item.h"
#include "session/routing.h"

#define WG_TYPE_NEAREST (wg_nearest_get_type())
G_DECLARE_FINAL_TYPE(WgNearest, wg_nearest, WG, NEAREST, WgObservable)

WgNearest *wg_nearest_new(WgRouting *routing);

/* Among the maps with `tag`, or if that is NULL among the selected. With `inbound` it finds the
 * From end. If there is no map to start from, or none to choose among, it tells the user. */
void wg_nearest_ask(WgNearest *self, const char *tag, gboolean inbound);
void wg_nearest_stop(WgNearest *self);

/* Of WgRouteItem: the best few, with their ids as keys. */
GListModel *wg_nearest_get_ranking(WgNearest *self);

/* The row that is the route's end; G_MAXUINT if none is. Any but the first stays through edits. */
guint wg_nearest_get_chosen(WgNearest *self);
void wg_nearest_choose(WgNearest *self, guint index);
