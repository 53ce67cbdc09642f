/* Whether a portal of one of OpenKore's groups is open depends on the way so far, which no route
 * table can hold. So routes take them as open, and say when that matters. */
#pragma once

#include "routes/route.h"

/* A sentence if the route uses a group that an earlier step has closed, or else NULL. */
char *wg_route_describe_closed_group(const WgRoute *route);
