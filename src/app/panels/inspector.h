/* Every field of the selected maps and portals; with nothing selected, the world's settings. */
#pragma once

#include "app/panel.h"

#define WG_TYPE_INSPECTOR (wg_inspector_get_type())
G_DECLARE_FINAL_TYPE(WgInspector, wg_inspector, WG, INSPECTOR, WgPanel)
