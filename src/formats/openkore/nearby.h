/* What OpenKore keeps in the files around portals.txt. */
#pragma once

#include "formats/core/format.h"

/* Gives the reading's maps their names and grids. */
void wg_openkore_read_nearby(WgReading *reading);
