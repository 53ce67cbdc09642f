/* The steps of the route, each with its portal, its cell and its weight. */
#pragma once

#include "app/panel.h"

#define WG_TYPE_STEP_LIST (wg_step_list_get_type())
G_DECLARE_FINAL_TYPE(WgStepList, wg_step_list, WG, STEP_LIST, WgPanel)
