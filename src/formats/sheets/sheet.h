/* A table of texts, from a CSV file or a workbook. */
#pragma once

#include "formats/core/format.h"
#include "formats/sheets/marks.h"

typedef struct {
    guint number; /* the line or row that messages cite, from 1 */
    GStrv cells;  /* without white space at their ends */
    guint n_cells;
    GArray *starts;     /* in CSV: the offset of each cell, and of where one more would begin */
    const WgJson *json; /* in a JSON table: the object that it stands for */
} WgSheetRow;

typedef struct WgSheet WgSheet;

struct WgSheet {
    const WgInput *input;
    char *name;     /* NULL in CSV */
    char separator; /* 0 unless it is CSV */
    GArray *rows;   /* empty ones may be left out */
    guint width;    /* of the widest row */

    /* Of a workbook's sheet, in which a row's number and a cell's index are their true place. */
    char *part; /* the member of the archive that holds it */
    gboolean is_hidden;
    WgSheetMarks *marks;

    WgJson *table;        /* the JSON value that holds the rows, if they are such */
    const WgSheet *owner; /* the maps in whose rows these portals stand, or NULL */
    GStrv choices;        /* of columns, for where the user has made none; may be NULL */
};

WgSheet *wg_sheet_new(const WgInput *input, const char *name, char separator);
void wg_sheet_free(WgSheet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgSheet, wg_sheet_free)

/* Takes `cells` and `starts`, which may be NULL. */
void wg_sheet_add_row(WgSheet *self, guint number, GStrv cells, GArray *starts);

/* Lengthens the row of that index if need be. Not for CSV, whose rows know their bytes. */
void wg_sheet_set_cell(WgSheet *self, guint index, guint column, const char *text);

/* Whether Luban's "##column" says that each record is a column; and a message on that. */
gboolean wg_sheet_is_sideways(const WgSheet *self);
const char *wg_sheet_sideways_text(void);

/* Refuses a sheet with more rows than the largest world has, or with too many cells. */
gboolean wg_sheet_check_size(const WgSheet *self, GError **error);

static inline const WgSheetRow *wg_sheet_row(const WgSheet *self, guint index)
{
    return &g_array_index(self->rows, WgSheetRow, index);
}

/* The index of the first row with at least this number. */
guint wg_sheet_find_row(const WgSheet *self, guint number);

/* Empty past either end of the row. */
const char *wg_row_cell(const WgSheetRow *self, int column);
gboolean wg_row_is_blank(const WgSheetRow *self);

/* "file:7: ", with the sheet's name in a workbook, and then the message. */
void wg_sheet_warn(const WgSheet *self, guint number, GPtrArray *warnings, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The same for a doubt. `fix` may be NULL. */
void wg_sheet_doubt(const WgSheet *self, guint number, GPtrArray *doubts, const WgFix *fix,
                    const char *format, ...) G_GNUC_PRINTF(5, 6);

/* "A", "B", … "AA" for an index from 0, and back; -1 if `letters` does not begin with any. */
WgDigits wg_column_letters(guint column);
int wg_column_from_letters(const char *letters);

/* Cuts off white space, the wide and the unbreakable kind too, in place. */
char *wg_cell_trim(char *text);

/* Also "-", "n/a", "null" and the like. */
gboolean wg_cell_is_empty(const char *cell);

/* "#N/A", "#REF!" and the like, or the text that stands for a formula with no saved value. */
gboolean wg_cell_is_error(const char *cell);
const char *wg_cell_unsaved_text(void);

/* The start of a cell on one line, for a message. */
char *wg_cell_quote(const char *cell);

/* The input must outlive its sheets. The first stops at the row that makes one too large. */
WgSheet *wg_csv_read(const WgInput *input, char *const *choices);
gboolean wg_xlsx_read(GPtrArray *sheets, const WgInput *input, GError **error);

/* Whether a text has the headings of a sheet of portals. */
gboolean wg_csv_has_header(const WgInput *input);
