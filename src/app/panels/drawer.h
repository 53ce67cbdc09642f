/* The foldable panel below the canvas: problems, changes, rules, and the tables. */
#pragma once

#include "app/panel.h"

#define WG_TYPE_DRAWER (wg_drawer_get_type())
G_DECLARE_FINAL_TYPE(WgDrawer, wg_drawer, WG, DRAWER, WgPanel)
