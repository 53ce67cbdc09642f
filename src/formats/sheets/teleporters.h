/* Updating a sheet in which each row is a spot that may link to another. */
#pragma once

#include "formats/sheets/revision.h"

/* A deleted portal's row stays, unlinked, as a place to arrive at, unless its map has gone too.
 * A landing that no row stands on gets a row. `portal_rows` is as in WgBook. */
void wg_teleporters_update(WgSheetRevision *sheet, const GArray *portal_rows,
                           const WgRevision *revision);

/* Whether a row with this link is only for arrival, given that no row has it as its id. */
gboolean wg_teleporters_is_no_link(const char *link);
