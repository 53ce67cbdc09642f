/* Text as spreadsheets exchange it: cells between separators, in quotes where needed. */
#pragma once

#include <glib.h>

/* A text that a spreadsheet would run as a formula gets a leading apostrophe. */
char *wg_cell_spell(const char *text, char separator);

/* A GStrv per row. It takes off the apostrophes that wg_cell_spell() adds. */
GPtrArray *wg_cells_split(const char *text, char separator);
