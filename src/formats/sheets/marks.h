/* What a workbook knows of its cells besides their text. Cells go by their true place: the row's
 * number, from 1, and the column's index. */
#pragma once

#include <glib.h>

typedef enum {
    WG_CELL_FORMULA = 1 << 0,
    WG_CELL_UNSAVED = 1 << 1,   /* a formula that was saved without its value */
    WG_CELL_STALE = 1 << 2,     /* one saved as 0, to be worked out when the workbook is opened */
    WG_CELL_BELOW = 1 << 3,     /* covered by a merged cell above it, whose text it repeats */
    WG_CELL_BESIDE = 1 << 4,    /* covered by a merged cell that begins further left */
    WG_CELL_DATE = 1 << 5,      /* a date or a time */
    WG_CELL_DECORATED = 1 << 6, /* a number that is shown with letters or dashes */
    WG_CELL_SPILLED = 1 << 7,   /* filled by a formula that spans several rows */
} WgCellFlags;

typedef struct {
    guint8 flags;
    guint8 n_digits; /* to which a whole number is shown filled with zeros */
} WgCellMarks;

typedef struct {
    guint top;
    guint bottom;
    guint left;
    guint right;
} WgCellRange;

typedef struct {
    GHashTable *rows; /* a row's number to a GArray of WgCellMarks */
    GArray *merges;   /* of WgCellRange; their cells are flagged only in rows that have text */
    gboolean has_formulas;
} WgSheetMarks;

WgSheetMarks *wg_sheet_marks_new(void);
void wg_sheet_marks_free(WgSheetMarks *self);

/* Nothing is marked if `self` is NULL. */
WgCellMarks wg_sheet_marks_get(const WgSheetMarks *self, guint number, guint column);

/* Adds to what the cell has. Returns the bytes that this took. */
gsize wg_sheet_marks_add(WgSheetMarks *self, guint number, guint column, WgCellMarks marks);
