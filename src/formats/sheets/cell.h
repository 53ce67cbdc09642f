/* What one cell of a sheet means. */
#pragma once

#include "formats/sheets/roles.h"
#include "world/record.h"

/* Sets the field of `record` that the role has, which must have one. */
gboolean wg_cell_read(const char *cell, const WgRole *role, gboolean has_decimal_comma,
                      gpointer record, GError **error);

/* Whether the role could be read from this cell into a record of `type`. */
gboolean wg_cell_suits(const char *cell, const WgRole *role, gboolean has_decimal_comma,
                       const WgRecordType *type);

/* A map's or teleporter's id as a cell gives it: "7.0" from a column of decimals is "7", and so is
 * a full-width 7. */
char *wg_cell_dup_id(const char *cell);

/* "1,250" or "1.250" */
gboolean wg_cell_could_be_thousands(const char *cell);

/* Whether a cost has more decimals than are kept. */
gboolean wg_cell_is_rounded(const char *cell);

/* Whether a list of words that is spelled so would be read as another. */
gboolean wg_cell_changes_words(const char *cell);

/* Any text can be an id, so this refuses what spreadsheets put in place of one. */
gboolean wg_cell_check_id(const char *id, GError **error);
