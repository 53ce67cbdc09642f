#include "formats/sheets/marks.h"

#define BYTES_PER_ROW 64

WgSheetMarks *wg_sheet_marks_new(void)
{
    WgSheetMarks *self = g_new(WgSheetMarks, 1);
    *self = (WgSheetMarks){
        .rows = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
        .merges = g_array_new(FALSE, FALSE, sizeof(WgCellRange)),
    };
    return self;
}

void wg_sheet_marks_free(WgSheetMarks *self)
{
    g_hash_table_unref(self->rows);
    g_array_unref(self->merges);
    g_free(self);
}

WgCellMarks wg_sheet_marks_get(const WgSheetMarks *self, guint number, guint column)
{
    const GArray *row =
        self != NULL ? g_hash_table_lookup(self->rows, GUINT_TO_POINTER(number)) : NULL;
    if (row == NULL || column >= row->len)
        return (WgCellMarks){0};
    return g_array_index(row, WgCellMarks, column);
}

gsize wg_sheet_marks_add(WgSheetMarks *self, guint number, guint column, WgCellMarks marks)
{
    if (marks.flags == 0 && marks.n_digits == 0)
        return 0;
    GArray *row = g_hash_table_lookup(self->rows, GUINT_TO_POINTER(number));
    gsize taken = 0;
    if (row == NULL) {
        row = g_array_new(FALSE, TRUE, sizeof marks);
        g_hash_table_insert(self->rows, GUINT_TO_POINTER(number), row);
        taken = BYTES_PER_ROW;
    }
    if (column >= row->len) {
        taken += (column + 1 - row->len) * sizeof marks;
        g_array_set_size(row, column + 1);
    }
    WgCellMarks *cell = &g_array_index(row, WgCellMarks, column);
    cell->flags |= marks.flags;
    cell->n_digits = MAX(cell->n_digits, marks.n_digits);
    return taken;
}
