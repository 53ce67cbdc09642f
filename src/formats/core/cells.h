/* Text as spreadsheets exchange it: cells between separators, in quotes where needed. */
#pragma once

#include <glib.h>

#define WG_MAX_COLUMNS 16384

/* A text that a spreadsheet would run as a formula gets a leading apostrophe. */
char *wg_cell_spell_for_file(const char *text, char separator);
char *wg_cell_spell_for_pasting(const char *text);

/* Reads the row at `*offset`, taking those apostrophes off, and moves to the next. Adds to `starts`
 * the offset of each cell and of where one more would begin, as guint32. A row that is too wide
 * is cut to one cell more than WG_MAX_COLUMNS, and ends the text. */
GStrv wg_cells_read_row(const char *text, gsize *offset, char separator, GArray *starts);

/* A GStrv per row. */
GPtrArray *wg_cells_split(const char *text, char separator);
