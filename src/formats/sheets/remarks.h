/* Telling the rows of data from the remarks, types and notes that people put among them. */
#pragma once

#include "formats/sheets/columns.h"

/* Field types, or the marks that say whether a column goes to the client or the server. */
gboolean wg_row_is_types(const WgSheetRow *row);

/* Moves `first_row` past the rows that are stacked below the headings. Returns the number of one
 * that is taken for a comment with no row of types to vouch for that, or 0. */
guint wg_columns_skip_stacked_rows(WgColumns *self);

/* Adds to `notes` the WgSheetRows of words that stand apart from portals between numbered maps.
 * Returns the first, or NULL. */
const WgSheetRow *wg_columns_find_notes(const WgColumns *self, GHashTable *notes);
