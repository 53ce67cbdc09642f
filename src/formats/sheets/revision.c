#include "formats/sheets/revision.h"

#include "formats/core/cells.h"
#include "formats/sheets/row.h"

WgSheetRevision *wg_sheet_revision_new(const WgColumns *columns, GHashTable *skipped)
{
    WgSheetRevision *self = g_new(WgSheetRevision, 1);
    *self = (WgSheetRevision){columns, skipped,
                              g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev)};
    for (guint i = 0; i < columns->sheet->rows->len; i++) {
        GStrv cells = g_new0(char *, columns->n_columns + 1);
        for (guint column = 0; column < columns->n_columns; column++)
            cells[column] = g_strdup(wg_row_cell(wg_sheet_row(columns->sheet, i), (int)column));
        g_ptr_array_add(self->rows, cells);
    }
    return self;
}

void wg_sheet_revision_free(WgSheetRevision *self)
{
    g_ptr_array_unref(self->rows);
    g_free(self);
}

gboolean wg_sheet_revision_has_row(const WgSheetRevision *self, guint row)
{
    const WgSheet *sheet = self->columns->sheet;
    return row >= self->columns->first_row && self->rows->pdata[row] != NULL &&
           (row >= sheet->rows->len ||
            (wg_columns_is_data(self->columns, wg_sheet_row(sheet, row)) &&
             !g_hash_table_contains(self->skipped, wg_sheet_row(sheet, row))));
}

const char *wg_sheet_revision_get(const WgSheetRevision *self, guint row, const char *role)
{
    int column = wg_columns_index(self->columns, role);
    return column >= 0 ? ((char **)self->rows->pdata[row])[column] : "";
}

static void set_cell(WgSheetRevision *self, guint row, guint column, const char *text)
{
    char **cell = &((char **)self->rows->pdata[row])[column];
    char *copy = g_strdup(text != NULL ? text : "");
    g_free(*cell);
    *cell = copy;
}

void wg_sheet_revision_set(WgSheetRevision *self, guint row, const char *role, const char *text)
{
    if (wg_columns_index(self->columns, role) >= 0)
        set_cell(self, row, (guint)wg_columns_index(self->columns, role), text);
}

void wg_sheet_revision_respell(WgSheetRevision *self, guint row, gconstpointer old,
                               gconstpointer record)
{
    if (wg_record_equal(old, record))
        return;
    for (guint i = 0; i < self->columns->n_columns; i++) {
        g_autofree char *was = wg_row_spell_cell(self->columns, i, old);
        g_autofree char *is = wg_row_spell_cell(self->columns, i, record);
        if (g_strcmp0(was, is) != 0)
            set_cell(self, row, i, is);
    }
}

guint wg_sheet_revision_append(WgSheetRevision *self, GStrv cells)
{
    g_ptr_array_add(self->rows, cells);
    return self->rows->len - 1;
}

void wg_sheet_revision_remove(WgSheetRevision *self, guint row)
{
    g_strfreev(g_steal_pointer(&self->rows->pdata[row]));
}

/* How many cells there are up to the last changed one. */
static guint count_changed_cells(const WgSheetRevision *self, guint index)
{
    char *const *cells = self->rows->pdata[index];
    guint count = self->columns->n_columns;
    while (count > 0 &&
           g_str_equal(cells[count - 1],
                       wg_row_cell(wg_sheet_row(self->columns->sheet, index), (int)count - 1)))
        count--;
    return count;
}

static guint32 start_of(const WgSheetRow *row, guint column)
{
    return g_array_index(row->starts, guint32, column);
}

/* In quotation marks if the cell of `model` is, as in a file that quotes everything. */
static void append_cell(const WgSheet *sheet, GString *out, const char *text,
                        const WgSheetRow *model, guint column)
{
    g_autofree char *cell = wg_cell_spell_for_file(text, sheet->separator);
    gboolean is_quoted = column < model->n_cells &&
                         sheet->input->text->data[start_of(model, column)] == '"' &&
                         strpbrk(model->cells[column], "\",;\t\r\n") == NULL;
    g_string_append_printf(out, is_quoted && *cell != '"' ? "\"%s\"" : "%s", cell);
}

static void append_revised_row(const WgSheetRevision *self, GString *out, guint index)
{
    const WgSheet *sheet = self->columns->sheet;
    const WgSheetRow *row = wg_sheet_row(sheet, index);
    char *const *cells = self->rows->pdata[index];
    guint n_changed = count_changed_cells(self, index);
    for (guint i = 0; i < MAX(row->n_cells, n_changed); i++) {
        g_string_append_len(out, &sheet->separator, i > 0);
        if (i < n_changed && !g_str_equal(cells[i], wg_row_cell(row, (int)i)))
            append_cell(sheet, out, cells[i], row, i);
        else if (i < row->n_cells)
            g_string_append_len(out, sheet->input->text->data + start_of(row, i),
                                start_of(row, i + 1) - 1 - start_of(row, i));
    }
}

char *wg_sheet_revision_to_text(const WgSheetRevision *self)
{
    const WgSheet *sheet = self->columns->sheet;
    const WgText *text = sheet->input->text;
    GString *out = g_string_new(NULL);
    const char *copied = text->data;
    for (guint i = 0; i < sheet->rows->len; i++) {
        const WgSheetRow *row = wg_sheet_row(sheet, i);
        g_string_append_len(out, copied, text->data + start_of(row, 0) - copied);
        copied = text->data + start_of(row, row->n_cells) - 1;
        if (self->rows->pdata[i] != NULL) {
            append_revised_row(self, out, i);
        } else {
            copied += *copied == '\r';
            copied += *copied == '\n';
        }
    }
    g_string_append(out, copied);

    g_autoptr(GString) added = g_string_new(NULL);
    const char *newline = wg_text_newline(text);
    for (guint i = sheet->rows->len; i < self->rows->len; i++) {
        for (guint column = 0; self->rows->pdata[i] != NULL && column < self->columns->n_columns;
             column++) {
            g_string_append_len(added, &sheet->separator, column > 0);
            append_cell(sheet, added, ((char **)self->rows->pdata[i])[column],
                        wg_sheet_row(sheet, sheet->rows->len - 1), column);
        }
        g_string_append(added, self->rows->pdata[i] != NULL ? newline : "");
    }
    wg_text_append_lines(text, out, added->str);
    return g_string_free(out, FALSE);
}
