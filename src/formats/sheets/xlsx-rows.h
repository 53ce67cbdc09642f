/* Carries out a plan in the rows of a sheet's XML. */
#pragma once

#include "formats/sheets/xlsx-part.h"
#include "formats/sheets/xlsx-plan.h"

/* `styles` are from wg_xlsx_read_styles(). Returns whether a formula has moved or gone. */
gboolean wg_xlsx_revise_rows(WgPart *sheet, const WgSheetPlan *plan, const GArray *styles);
