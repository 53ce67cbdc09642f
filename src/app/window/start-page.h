/* What a window shows before it has a world: New, Open, the sample and recent files. */
#pragma once

#include "app/widgets.h"

#define WG_TYPE_START_PAGE (wg_start_page_get_type())
G_DECLARE_FINAL_TYPE(WgStartPage, wg_start_page, WG, START_PAGE, AdwBin)
