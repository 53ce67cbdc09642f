/* Ranks some maps by the route to or from one end of the chosen route, and makes the nearest the
 * other end. It follows edits, and goes when the user chooses that end in another way. */
#pragma once

#include "app/widgets.h"
#include "session/routing.h"

#define WG_TYPE_NEAREST_LIST (wg_nearest_list_get_type())
G_DECLARE_FINAL_TYPE(WgNearestList, wg_nearest_list, WG, NEAREST_LIST, GtkBox)

WgNearestList *wg_nearest_list_new(WgRouting *routing);

/* Among the maps with `tag`, or if that is NULL among `maps`. With `inbound` it finds the From end.
 */
void wg_nearest_list_ask(WgNearestList *self, const char *tag, const WgSelection *maps,
                         gboolean inbound);
