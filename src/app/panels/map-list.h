/* Search, and the maps by region: the canvas for keyboard and screen-reader users. */
#pragma once

#include "app/panel.h"

#define WG_TYPE_MAP_LIST (wg_map_list_get_type())
G_DECLARE_FINAL_TYPE(WgMapList, wg_map_list, WG, MAP_LIST, WgPanel)
