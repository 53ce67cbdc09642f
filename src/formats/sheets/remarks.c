#include "formats/sheets/remarks.h"

#include "formats/core/lines.h"
#include "formats/sheets/cell.h"

#include <string.h>

#define MOST_STACKED_ROWS 5
#define DIGITS "0123456789"

gboolean wg_row_is_types(const WgSheetRow *row)
{
    static const char pattern[] =
        "(?i)^(u?int(eger|\\d*)|long|short|byte|float|double|number|num|str(ing)?|text|bool(ean)?|"
        "json|table|lua|enum|list|array|vector\\d?|client|server|both|all|cs|"
        "整数|整型|数字|数值|字符串|文本|小数|布尔|数组)(\\s*[^\\w\\s'-].*)?$";
    static GRegex *regex;
    guint n_types = 0;
    guint n_sides = 0;
    guint n_filled = 0;
    for (guint i = 0; i < row->n_cells; i++) {
        n_filled += *row->cells[i] != '\0';
        g_autoptr(GMatchInfo) type = wg_line_match(&regex, pattern, row->cells[i]);
        n_types += type != NULL;
        n_sides += strlen(row->cells[i]) == 1 && strchr("csCS", *row->cells[i]) != NULL;
    }
    return n_types >= 2 && 4 * (n_types + n_sides) >= 3 * n_filled;
}

static gboolean is_phrase(const char *cell)
{
    return strpbrk(cell, " :") != NULL || !g_str_is_ascii(cell);
}

/* Whether a cell of the row `index` is a phrase in place of a map that no later row names. */
static gboolean explains_map(const WgColumns *self, guint index, int column)
{
    const char *cell = wg_row_cell(wg_sheet_row(self->sheet, index), column);
    int from = wg_columns_index(self, "from");
    int to = wg_columns_index(self, "to");
    if ((column != from && column != to) || !is_phrase(cell))
        return FALSE;
    g_autofree char *id = wg_cell_dup_id(cell);
    for (guint i = index + 1; i < self->sheet->rows->len; i++) {
        const WgSheetRow *row = wg_sheet_row(self->sheet, i);
        if (g_str_equal(wg_row_cell(row, from), cell) || g_str_equal(wg_row_cell(row, to), cell))
            return FALSE;
    }
    return !g_ascii_isdigit(*id);
}

static gboolean misfits(const WgColumns *self, guint index, int column)
{
    const WgRole *role = self->roles[column];
    const char *cell = wg_row_cell(wg_sheet_row(self->sheet, index), column);
    return role != NULL && (!wg_cell_suits(cell, role, self->has_decimal_comma, self->type) ||
                            explains_map(self, index, column));
}

/* Words in columns that hold numbers further down, and no number anywhere. Ids may be words or
 * numbers, so unless a row of types shows that headers are stacked, only unreadable words and
 * phrases count. */
static gboolean is_remark_row(const WgColumns *self, guint index, gboolean has_types)
{
    const WgSheetRow *row = wg_sheet_row(self->sheet, index);
    guint n_misfits = 0;
    if (!wg_columns_is_data(self, row))
        return FALSE;
    for (int column = 0; column < (int)self->n_columns; column++) {
        const char *cell = wg_row_cell(row, column);
        if (g_ascii_isdigit(cell[*cell == '-']) || wg_cell_is_error(cell))
            return FALSE;
        n_misfits += *cell != '\0' && wg_columns_has_numbers(self, column, index + 1) &&
                     (has_types || misfits(self, index, column));
    }
    return n_misfits >= (self->type == &wg_map_type ? 1 : 2);
}

/* The same headings again, as in another language, or their ends, as "map" under "From". */
static gboolean is_heading_row(const WgColumns *self, const WgSheetRow *row)
{
    guint n_known = 0;
    for (guint i = 0; i < MIN(row->n_cells, self->n_columns); i++) {
        g_autofree char *folded = wg_heading_fold(row->cells[i]);
        g_autofree char *both = g_strconcat(self->keys[i], folded, NULL);
        if (self->roles[i] != NULL && *folded != '\0')
            n_known += wg_role_has_heading(self->roles[i], folded) ||
                       wg_role_has_heading(self->roles[i], both);
    }
    return n_known >= 2;
}

/* Teams stack rows of comments, types and names in any order. */
guint wg_columns_skip_stacked_rows(WgColumns *self)
{
    const WgSheet *sheet = self->sheet;
    guint first = self->first_row;
    gboolean has_types = FALSE;
    for (guint i = first - MIN(first, MOST_STACKED_ROWS);
         self->header >= 0 && i < MIN(sheet->rows->len, first + MOST_STACKED_ROWS); i++) {
        const WgSheetRow *row = wg_sheet_row(sheet, i);
        gboolean is_types = wg_row_is_types(row);
        has_types |= is_types;
        if (i >= first && ((is_types && i <= self->first_row + 1) ||
                           (i == self->first_row &&
                            (is_heading_row(self, row) || wg_columns_is_aside(self, row)))))
            self->first_row = i + 1;
    }
    if (self->header < 0 || self->first_row >= sheet->rows->len ||
        !is_remark_row(self, self->first_row, has_types))
        return 0;
    self->first_row++;
    return has_types ? 0 : wg_sheet_row(sheet, self->first_row - 1)->number;
}

static gboolean has_number(const WgSheetRow *row)
{
    for (guint i = 0; i < row->n_cells; i++)
        if (*row->cells[i] != '\0' && row->cells[i][strspn(row->cells[i], DIGITS ".")] == '\0')
            return TRUE;
    return FALSE;
}

/* The ids in the rows that have a number, and so are surely data. */
static GHashTable *collect_sure_ids(const WgColumns *self, int from, int to)
{
    GHashTable *ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = self->first_row; i < self->sheet->rows->len; i++) {
        const WgSheetRow *row = wg_sheet_row(self->sheet, i);
        if (has_number(row)) {
            g_hash_table_add(ids, (char *)wg_row_cell(row, from));
            g_hash_table_add(ids, (char *)wg_row_cell(row, to));
        }
    }
    g_hash_table_remove(ids, "");
    return ids;
}

const WgSheetRow *wg_columns_find_notes(const WgColumns *self, GHashTable *notes)
{
    int from = wg_columns_index(self, "from");
    int to = wg_columns_index(self, "to");
    if (from < 0 || self->sheet->table != NULL)
        return NULL;
    g_autoptr(GHashTable) ids = NULL;
    const WgSheetRow *first = NULL;
    gint64 lead = 0; /* of the rows that begin at a numbered map, over the others */
    for (guint i = self->first_row; i < self->sheet->rows->len; i++) {
        const WgSheetRow *row = wg_sheet_row(self->sheet, i);
        if (!wg_columns_is_data(self, row))
            continue;
        gboolean is_apart =
            lead > 0 && (row->number > row[-1].number + 1 || g_hash_table_contains(notes, row - 1));
        if (!is_apart || has_number(row) || !is_phrase(wg_row_cell(row, 0)) ||
            wg_cell_is_error(wg_row_cell(row, 0))) {
            lead += g_ascii_isdigit(*wg_row_cell(row, from)) ? 1 : -1;
            continue;
        }
        if (ids == NULL)
            ids = collect_sure_ids(self, from, to);
        if (g_hash_table_contains(ids, wg_row_cell(row, from)) ||
            g_hash_table_contains(ids, wg_row_cell(row, to)))
            continue;
        g_hash_table_add(notes, (gpointer)row);
        first = first != NULL ? first : row;
    }
    return first;
}
