/* A message across the top of a window. Its buttons are its children, and one with the action
 * "banner.dismiss" sets the note to NULL.
 *
 * Property: "note", without which it is hidden. */
#pragma once

#include "app/widgets.h"

#define WG_TYPE_BANNER (wg_banner_get_type())
G_DECLARE_FINAL_TYPE(WgBanner, wg_banner, WG, BANNER, GtkBox)
