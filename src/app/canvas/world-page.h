/* The world's canvas, with its zoom buttons, its minimap and the notices on what it shows. */
#pragma once

#include "app/canvas/viewer.h"
#include "app/panel.h"

#define WG_TYPE_WORLD_PAGE (wg_world_page_get_type())
G_DECLARE_FINAL_TYPE(WgWorldPage, wg_world_page, WG, WORLD_PAGE, WgPanel)

WgViewer *wg_world_page_get_viewer(WgWorldPage *self);
