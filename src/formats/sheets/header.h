/* Finding a sheet's header row. */
#pragma once

#include "formats/sheets/columns.h"

#define WG_HEADER_SEARCH_ROWS 40

/* The best reading of `sheet` as one with portals or, if `of_maps`, as a plain sheet of maps.
 * `header` and `choices` are as in WgSource. */
WgColumns *wg_columns_find(const WgSheet *sheet, gboolean of_maps, gint64 header,
                           char *const *choices);

/* For a sheet without portals: whether it has the ids and names that a sheet of maps would. */
gboolean wg_columns_could_be_maps(const WgColumns *self);
