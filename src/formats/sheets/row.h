/* A record to and from the cells of a row. */
#pragma once

#include "formats/sheets/columns.h"

/* Sets the fields that the columns give. The error names the column and its value. */
gboolean wg_row_read(const WgColumns *columns, const WgSheetRow *row, gpointer record,
                     GError **error);

/* A column's cell for `record`; NULL for a role that is read in a way of its own. */
char *wg_row_spell_cell(const WgColumns *columns, guint column, gconstpointer record);

/* A new record: `record` as a row would hold it. A portal keeps its id. */
gpointer wg_row_hold(const WgColumns *columns, gconstpointer record);

/* A map's or teleporter's id as a cell gives it: "7.0" from a column of decimals is "7", and so is
 * a full-width 7. */
char *wg_cell_dup_id(const char *cell);

gboolean wg_cell_suits(const WgColumns *columns, const WgRole *role, const char *cell);

/* Also "-", "n/a", "null" and the like. */
gboolean wg_cell_is_empty(const char *cell);

/* "1,250" or "1.250" */
gboolean wg_cell_could_be_thousands(const char *cell);

/* Whether a member of `extra` reads back the same from a column of its own. */
gboolean wg_extra_fits_cell(const WgJson *member);

/* Any text can be an id, so this refuses what spreadsheets put in place of one. */
gboolean wg_cell_check_id(const char *id, GError **error);
