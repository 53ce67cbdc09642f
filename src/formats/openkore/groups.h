/* OpenKore's portal groups. The portals whose scripts have "[Exit]" share one door, which only
 * leads back to where the player was before taking a portal with "[^Exit]". */
#pragma once

#include "world/world.h"

/* The member of a portal's `extra` that has its fare and dialogue. */
#define WG_OPENKORE_SCRIPT "script"

/* The group that a portal is in, and the one that it closes. NULL for none. */
char *wg_openkore_dup_own_group(const WgPortal *portal);
char *wg_openkore_dup_closed_group(const WgPortal *portal);
