/* What was nearly understood in a book. Each cause is said once, at its first row. */
#pragma once

#include "formats/sheets/book.h"

/* Unused columns whose headings are a slip from a known one, or another word for it. */
void wg_doubt_headings(WgReading *reading, const WgColumns *columns);

/* Whether a cell holds several headings, with full-width separators between them. */
gboolean wg_row_hides_headings(const WgSheetRow *row);

/* These three are for after the rows have been read. */
void wg_doubt_no_portals(WgReading *reading, const WgBook *book);
void wg_doubt_cells(WgReading *reading, const WgBook *book);
void wg_doubt_ids(WgReading *reading, const WgBook *book);

/* Whether a row below the header was read. */
gboolean wg_book_has_read(const WgBook *self, const WgColumns *columns, const WgSheetRow *row);

/* For a book with no sheet of maps: a file beside it that looks like one. */
void wg_offer_sibling_maps(WgReading *reading, const WgBook *book);
