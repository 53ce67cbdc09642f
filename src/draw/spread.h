/* Makes room for the stops of a route that are drawn larger than life. */
#pragma once

#include "draw/drawn-route.h"

/* `stops` begin in their cards' boxes. `shifts` may be NULL; it is replaced unless it was used. */
void wg_spread_stops(GArray *stops, double scale, WgShifts *shifts);
