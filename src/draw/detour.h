/* Leads a line from one box to another round the boxes that lie between. */
#pragma once

#include "graphviz/box.h"

/* The corners of a short way, as WgVector, without its ends. It keeps `clearance` from each of
 * `obstacles`, which are WgBox. NULL if it finds none soon. */
GArray *wg_detour_find(WgVector from, WgVector to, const GArray *obstacles, double clearance);

/* Through `points`, with each corner cut round by at most `radius`. */
GArray *wg_detour_round_off(const GArray *points, double radius);
