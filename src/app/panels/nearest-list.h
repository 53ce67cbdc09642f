/* The ranking of the nearest maps, while there is one. */
#pragma once

#include "app/panel.h"

#define WG_TYPE_NEAREST_LIST (wg_nearest_list_get_type())
G_DECLARE_FINAL_TYPE(WgNearestList, wg_nearest_list, WG, NEAREST_LIST, WgPanel)
