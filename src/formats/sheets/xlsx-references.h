/* How a workbook names cells, alone and within formulas. */
#pragma once

#include "formats/sheets/marks.h"

#define WG_LAST_ROW 1048576

/* "B7" */
gboolean wg_place_parse(const char *place, guint *number, guint *column);
char *wg_place_spell(guint number, guint column);

/* "A2:C4", or a single place. `text` may be NULL. */
gboolean wg_range_parse(const char *text, WgCellRange *range);
char *wg_range_spell(WgCellRange range);

/* The formula as it is when copied to a cell so far away. */
char *wg_formula_shift(const char *formula, int down, int right);

/* The highest number of a row of `sheet` that the formula names, or 0. `is_local` says that it
 * stands in that sheet. */
guint wg_formula_find_last_row(const char *formula, const char *sheet, gboolean is_local);
