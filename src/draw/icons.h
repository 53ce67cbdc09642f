#pragma once

#include "draw/pen.h"
#include "world/icon.h"

/* Fills a square of this size. `ground` is the colour behind it, which shows through its openings.
 */
void wg_paint_icon(WgPen *pen, WgIcon icon, WgVector centre, double size, WgColour ground,
                   WgColour ink);

/* The icon on a disc, in whichever of black and white shows on that. Nothing for WG_ICON_NONE. */
void wg_paint_icon_badge(WgPen *pen, WgIcon icon, WgVector centre, double diameter,
                         WgColour ground);
