/* The XML of a cell that is written. Texts go in the cell itself, so that the workbook's shared
 * strings stay as they are. */
#pragma once

#include "formats/sheets/columns.h"

typedef struct {
    const char *prefix; /* of the sheet's elements */
    const WgColumns *columns;
    const GArray *styles; /* from wg_xlsx_read_styles() */
} WgCellSpeller;

typedef struct {
    guint number;
    guint column;
    const char *style; /* may be NULL */
    const char *text;
    const char *formula; /* NULL, or one whose value is `text` */

    /* The type and text of a cell to imitate, as when a column keeps its numbers as text. */
    const char *model_type;
    const char *model_text;
} WgNewCell;

void wg_xlsx_append_cell(GString *xml, const WgCellSpeller *speller, const WgNewCell *cell);

/* An element with this text, and no attributes. */
void wg_xlsx_append_element(GString *xml, const char *prefix, const char *name, const char *text);
