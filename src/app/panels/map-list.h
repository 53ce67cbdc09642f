/* Search, and the maps by region: the canvas for keyboard and screen-reader users. */
#pragma once

#include "app/canvas/canvas.h"

#define WG_TYPE_MAP_LIST (wg_map_list_get_type())
G_DECLARE_FINAL_TYPE(WgMapList, wg_map_list, WG, MAP_LIST, GtkBox)

WgMapList *wg_map_list_new(WgDocument *document, WgCanvas *canvas);
void wg_map_list_focus_search(WgMapList *self);
