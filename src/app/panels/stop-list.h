#pragma once

#include "app/panel.h"

#define WG_TYPE_STOP_LIST (wg_stop_list_get_type())
G_DECLARE_FINAL_TYPE(WgStopList, wg_stop_list, WG, STOP_LIST, WgPanel)
