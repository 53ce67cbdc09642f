/* The foldable panel below the canvas: problems, changes, rules, and the tables.
 *
 * A page is any widget in the stack of drawer.ui that has a string property "query", which the
 * filter reads and sets. One with a title is given a tab. */
#pragma once

#include "app/panel.h"

#define WG_TYPE_DRAWER (wg_drawer_get_type())
G_DECLARE_FINAL_TYPE(WgDrawer, wg_drawer, WG, DRAWER, WgPanel)
