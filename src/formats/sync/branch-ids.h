/* Giving each portal one id in all three versions of a project. */
#pragma once

#include "base/error.h"
#include "world/world.h"

typedef enum {
    WG_SIDE_BASE,
    WG_SIDE_OURS,
    WG_SIDE_THEIRS,
    WG_N_SIDES,
} WgSide;

/* `drafts` has a world for each side, which are all given the merged `next_portal_id` too. Adds to
 * `notes` a line on each portal that loses its id to another. */
void wg_line_up_branches(WgWorld *const *drafts, gboolean has_base, GPtrArray *notes);
