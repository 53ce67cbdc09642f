/* The tables that an exporter has made of workbooks, in Lua or JSON, as sheets. */
#pragma once

#include "formats/sheets/sheet.h"

/* Adds a sheet for each list or dictionary of rows. Where the rows hold lists of portals, those
 * make one more, whose `owner` has the rows. */
gboolean wg_generated_read(GPtrArray *sheets, const WgInput *input, char *const *choices,
                           GError **error);

/* The values in `root`, and the named ones in those, that have objects for rows; outermost first.
 */
GPtrArray *wg_generated_list_tables(const WgJson *root);

/* The number of the cell that a coordinate is in; NULL if it is none. */
WgJson *wg_generated_floor(const WgJson *coordinate);
