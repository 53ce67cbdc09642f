/* The maps of an atlas whose positions the game gives. */
#pragma once

#include "draw/atlas.h"

#define WG_SEAM 1 /* between tiles that touch */

/* Puts them in `boxes`, to scale, and marks them in `placed`; both are per map. Two that share a
 * margin meet in its middle, and one that lies well over an earlier one is left out. */
void wg_atlas_place_origins(WgAtlas *self, WgBox *boxes, gboolean *placed);

/* It sorts `values`, which are doubles. */
double wg_find_median(GArray *values, double fallback);
