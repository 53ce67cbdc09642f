/* How a workbook spells texts, and what its number formats make of numbers (ECMA-376, part 1:
 * 22.9.2.19, 18.8.30 and 18.8.31). */
#pragma once

#include "formats/sheets/marks.h"
#include "formats/syntax/xml.h"

/* A character that XML cannot hold is spelled "_x000D_", in units of UTF-16. */
void wg_xlsx_append_unescaped(GString *text, const char *spelled);
char *wg_xlsx_escape(const char *text);

/* The WgCellMarks that each style gives a number. `styles` is the root of that part, or NULL. */
GArray *wg_xlsx_read_styles(const xmlNode *styles);

/* "2026-01-02", "12:30:00" or both, for a count of days. NULL if no date has that number. */
char *wg_xlsx_spell_date(double days, gboolean counts_from_1904);
