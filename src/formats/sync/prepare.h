/* Changes to a draft of a project that come before its merge with a source. */
#pragma once

#include "world/world.h"

/* A portal that the project moved to another map becomes a new one there, and an old one that it
 * deleted. So it does not matter which of the two files an interrupted update had written. */
void wg_part_moved_portals(WgWorld *ours, GHashTable *renamed);

/* A project from before areas and positions were read takes them from the source, where that is
 * otherwise as it was, without a change to each record and so without conflicts. `file` must have
 * the project's portal ids. Returns how many records of the source have such news. */
guint wg_learn_shapes(WgWorld *ours, const WgSynced *file);
