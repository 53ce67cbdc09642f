/* The inside of a map with its tools, and the buttons that follow the route from map to map. */
#pragma once

#include "app/canvas/interior-view.h"

#define WG_TYPE_INTERIOR_PAGE (wg_interior_page_get_type())
G_DECLARE_FINAL_TYPE(WgInteriorPage, wg_interior_page, WG, INTERIOR_PAGE, GtkBox)

WgInteriorPage *wg_interior_page_new(WgRouting *routing);
WgInteriorView *wg_interior_page_get_view(WgInteriorPage *self);

/* Shows the map in which this step begins; the number of steps gives the last map. */
void wg_interior_page_show_step(WgInteriorPage *self, guint step);

/* By -1 or 1 steps along the route. */
void wg_interior_page_follow_route(WgInteriorPage *self, int direction);

void wg_interior_page_attach_grid(WgInteriorPage *self, const char *path);
