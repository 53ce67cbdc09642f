/* Headings in two rows: "From" and "To" above "map, x, y, map, x, y". */
#pragma once

#include "formats/sheets/roles.h"
#include "formats/sheets/sheet.h"

/* Indexes into a sheet's rows, or -1 for none. */
typedef struct {
    int upper;
    int lower;
} WgHeader;

/* The row that could divide the headings of the row `upper` among several columns, or -1. */
int wg_headings_find_lower(const WgSheet *sheet, int upper);

/* For each of `n_columns`, a new text for what its heading says, and one for the heading of a
 * single row that would mean the same. */
void wg_headings_read(const WgSheet *sheet, WgHeader header, const WgRole *roles, guint n_columns,
                      char **texts, char **meanings);
