/* Worlds that are hard on an exported table. Each is a draft. */
#pragma once

#include "world/world.h"

/* Several of random_world() with bridges between them: long routes, and blocks of many lines. */
WgWorld *joined_world(guint32 first_seed, guint n_parts);

/* A ring of maps whose ids, and a profile whose name, look like code in one language or another. */
WgWorld *awkward_world(void);

/* The largest ids, cells and costs that there may be. */
WgWorld *extreme_world(void);

/* Maps "0", "1"… each with a portal of this cost to the next. */
WgWorld *chain_world(guint n_maps, WgWeight cost);

/* With the next id. The caller may still change it. */
WgPortal *add_portal(WgWorld *draft, const char *from, const char *to, WgWeight cost);
