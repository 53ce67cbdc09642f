/* A record to and from the cells of a row. */
#pragma once

#include "formats/sheets/cell.h"
#include "formats/sheets/columns.h"

/* Sets the fields that the columns give. The error names the column and its value. */
gboolean wg_row_read(const WgColumns *columns, const WgSheetRow *row, gpointer record,
                     GError **error);

/* A column's cell for `record`; NULL for a role that is read in a way of its own. */
char *wg_row_spell_cell(const WgColumns *columns, guint column, gconstpointer record);

/* A new record: `record` as a row would hold it. A portal keeps its id. */
gpointer wg_row_hold(const WgColumns *columns, gconstpointer record);

/* Whether a member of `extra` reads back the same from a column of its own. */
gboolean wg_extra_fits_cell(const WgJson *member);
