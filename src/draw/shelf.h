/* Sets things that have nothing to do with each other in rows, beside or under all else. */
#pragma once

#include "graphviz/box.h"

#define WG_SCREEN_SHAPE 1.3

/* How much of a screen it takes. The sum keeps the side that has room to spare from sprawling. */
static inline double wg_box_measure_span(WgBox box)
{
    return MAX(box.width, box.height * WG_SCREEN_SHAPE) + (box.width + box.height) / 4;
}

/* Moves `blocks`, an array of WgBox, by whole strides, in order and clear of each other and of
 * `whole`, which may be empty. */
void wg_shelve(GArray *blocks, WgBox whole, WgVector stride);
