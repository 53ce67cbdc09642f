/* What in a workbook refers to the rows of a sheet whose rows come and go. */
#pragma once

#include "formats/sheets/xlsx-part.h"
#include "formats/sheets/xlsx-plan.h"

/* The last row that something refers to by its number. Tables, filters, validation and conditional
 * formats that cover all the data do not count, since they can follow it. */
guint wg_xlsx_find_pinned_row(GHashTable *parts, const WgPart *sheet, const WgSheetPlan *plan);

/* Makes those follow, in the sheet's own part or that of one of its tables. */
void wg_xlsx_resize_ranges(WgPart *part, const WgSheetPlan *plan);

void wg_xlsx_revise_merges(WgPart *sheet, const WgSheetPlan *plan);
