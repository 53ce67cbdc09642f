/* Slips that a reader takes as they stand, because any word is a good id or attribute. Each
 * function adds doubts to a reading whose world is complete. */
#pragma once

#include "formats/core/format.h"

/* For formats in which naming a map makes it exist: ids that differ only in letter case. */
void wg_doubt_twin_ids(WgReading *reading);

/* Members of portals' extras that are one slip from a field which routes depend on. */
void wg_doubt_portal_extras(WgReading *reading);

/* The cause of a doubt about ids that are nearly the same. */
char *wg_describe_twin_ids(const char *list);
