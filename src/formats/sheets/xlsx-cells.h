/* The elements of a workbook's sheets, as rows of texts. Formulas count as the values that were
 * saved with them. */
#pragma once

#include "formats/sheets/sheet.h"
#include "formats/syntax/xml.h"

typedef struct {
    GPtrArray *strings;
    GArray *styles; /* of WgCellMarks */
    gboolean counts_from_1904;
    gboolean recalculates; /* its formulas are to be worked out when it is opened */
    gsize room;            /* the bytes that cells may still take; 0 once they have passed that */

    WgSheet *sheet; /* the one being read */
    guint number;   /* of its last row */
    GArray *arrays; /* the WgCellRanges that its array formulas fill */
} WgXlsxCells;

/* For the elements "si", "row" and "mergeCell". */
void wg_xlsx_read_shared_string(WgXlsxCells *self, const xmlNode *item);
void wg_xlsx_read_row(WgXlsxCells *self, const xmlNode *row);
void wg_xlsx_read_merge(WgXlsxCells *self, const xmlNode *merge);

/* After a sheet's last element. */
void wg_xlsx_end_sheet(WgXlsxCells *self);
