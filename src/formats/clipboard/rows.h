/* Maps or portals as rows on the clipboard, to and from a spreadsheet. */
#pragma once

#include "base/error.h"
#include "world/selection.h"

/* A header and a row per record, with tabs between cells. A point takes two cells. */
char *wg_rows_copy(const WgRecordType *type, const GPtrArray *records);

/* A row whose id is in the world changes that record, in the columns that are given; any other adds
 * one. Without a header, columns are in the order of wg_rows_copy(). The records are added to
 * `pasted`. An error names the row and column, and the draft must then be dropped. */
gboolean wg_rows_paste(WgWorld *draft, const WgRecordType *type, const char *text,
                       WgSelection *pasted, GError **error);
