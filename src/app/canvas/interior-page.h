/* The inside of a map with its tools, and the buttons that follow the route from map to map. */
#pragma once

#include "app/canvas/viewer.h"
#include "app/panel.h"

#define WG_TYPE_INTERIOR_PAGE (wg_interior_page_get_type())
G_DECLARE_FINAL_TYPE(WgInteriorPage, wg_interior_page, WG, INTERIOR_PAGE, WgPanel)

WgViewer *wg_interior_page_get_viewer(WgInteriorPage *self);
