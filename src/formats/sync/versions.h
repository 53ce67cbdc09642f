/* Lining up two files as versions of one world. */
#pragma once

#include "formats/core/format.h"

/* Whether the file gave every portal its id. */
gboolean wg_reading_has_ids(const WgReading *self);

/* For each portal of `later`, its earlier self or NULL. NULL if both `have_ids` to go by. */
const WgPortal **wg_match_versions(const WgWorld *earlier, const WgWorld *later, gboolean have_ids);

/* Version control hands over old versions in a temporary folder. If none of the grids of `draft`
 * is where it says, they are sought beside `other`. */
void wg_borrow_grid_folder(WgWorld *draft, const WgWorld *other);
