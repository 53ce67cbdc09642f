/* Lining boxes up, and spacing them evenly. */
#pragma once

#include "graphviz/box.h"

typedef enum {
    WG_ALIGN_LEFT,
    WG_ALIGN_CENTRE,
    WG_ALIGN_RIGHT,
    WG_ALIGN_TOP,
    WG_ALIGN_MIDDLE,
    WG_ALIGN_BOTTOM,
    WG_SPACE_ACROSS,
    WG_SPACE_DOWN,
} WgAlignment;

/* Moves `boxes` within their common bounds. One that would then cover another, or what `room`
 * holds, slides at a right angle until it is clear, so that the lining up or spacing holds. */
void wg_align(WgBox *boxes, guint n_boxes, WgAlignment how, WgRoom *room);
