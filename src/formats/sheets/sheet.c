#include "formats/sheets/sheet.h"

#include "base/limits.h"
#include "formats/core/cells.h"

#include <string.h>

#define MOST_LETTERS 3
#define LONGEST_QUOTE 40

/* A portal between teleporters takes two rows. */
#define MOST_ROWS (2 * WG_MAX_PORTALS + WG_MAX_MAPS)
#define MOST_CELLS 16000000

static void clear_row(gpointer data)
{
    WgSheetRow *row = data;
    g_strfreev(row->cells);
    g_clear_pointer(&row->starts, g_array_unref);
}

WgSheet *wg_sheet_new(const WgInput *input, const char *name, char separator)
{
    WgSheet *self = g_new(WgSheet, 1);
    *self =
        (WgSheet){input, g_strdup(name), separator, g_array_new(FALSE, FALSE, sizeof(WgSheetRow))};
    g_array_set_clear_func(self->rows, clear_row);
    return self;
}

void wg_sheet_free(WgSheet *self)
{
    g_free(self->name);
    g_free(self->part);
    g_strfreev(self->choices);
    g_clear_pointer(&self->marks, wg_sheet_marks_free);
    g_clear_pointer(&self->table, wg_json_unref);
    g_array_unref(self->rows);
    g_free(self);
}

static gboolean is_blank(gunichar character)
{
    return g_unichar_isspace(character) || character == 0x200B || character == 0xFEFF;
}

char *wg_cell_trim(char *text)
{
    const char *start = text;
    while (is_blank(g_utf8_get_char(start)))
        start = g_utf8_next_char(start);
    const char *end = start + strlen(start);
    while (end > start && is_blank(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    memmove(text, start, (gsize)(end - start));
    text[end - start] = '\0';
    return text;
}

gboolean wg_cell_is_empty(const char *cell)
{
    static const char *const blanks[] = {"",     "-",   "–",    "—",   "/",  "n/a", "na",
                                         "null", "nil", "none", "nan", "无", NULL};
    g_autofree char *lower = strnlen(cell, 5) <= 4 ? g_ascii_strdown(cell, -1) : NULL;
    return lower != NULL && g_strv_contains(blanks, lower);
}

const char *wg_cell_unsaved_text(void)
{
    return _("#a formula with no saved value");
}

gboolean wg_cell_is_error(const char *cell)
{
    static const char *const errors[] = {"#N/A",    "#REF!",         "#VALUE!",   "#DIV/0!",
                                         "#NAME?",  "#NUM!",         "#NULL!",    "#SPILL!",
                                         "#CALC!",  "#FIELD!",       "#BLOCKED!", "#UNKNOWN!",
                                         "#ERROR!", "#GETTING_DATA", NULL};
    return *cell == '#' &&
           (g_strv_contains(errors, cell) || g_str_equal(cell, wg_cell_unsaved_text()));
}

char *wg_cell_quote(const char *cell)
{
    char *start = g_utf8_substring(cell, 0, MIN(g_utf8_strlen(cell, -1), LONGEST_QUOTE));
    return g_strdelimit(start, "\r\n", ' ');
}

void wg_sheet_add_row(WgSheet *self, guint number, GStrv cells, GArray *starts)
{
    WgSheetRow row = {number, cells, g_strv_length(cells), starts};
    for (guint i = 0; i < row.n_cells; i++)
        wg_cell_trim(cells[i]);
    if (row.n_cells <= WG_MAX_COLUMNS && wg_row_is_blank(&row)) {
        clear_row(&row);
        return;
    }
    g_array_append_val(self->rows, row);
    self->width = MAX(self->width, row.n_cells);
}

void wg_sheet_set_cell(WgSheet *self, guint index, guint column, const char *text)
{
    WgSheetRow *row = &g_array_index(self->rows, WgSheetRow, index);
    if (g_str_equal(wg_row_cell(row, (int)column), text))
        return;
    if (column >= row->n_cells) {
        row->cells = g_renew(char *, row->cells, column + 2);
        while (row->n_cells <= column)
            row->cells[row->n_cells++] = g_strdup("");
        row->cells[row->n_cells] = NULL;
        self->width = MAX(self->width, row->n_cells);
    }
    g_free(row->cells[column]);
    row->cells[column] = g_strdup(text);
}

gboolean wg_sheet_is_sideways(const WgSheet *self)
{
    const char *corner = self->rows->len > 0 ? wg_row_cell(wg_sheet_row(self, 0), 0) : "";
    return g_str_has_prefix(corner, "##") &&
           g_regex_match_simple("^#(#\\w*)*#(column|vertical)(#|$)", corner, 0, 0);
}

const char *wg_sheet_sideways_text(void)
{
    return _("“##column” says that each record is a column, but only rows are read. Copy the "
             "table, and paste it transposed");
}

gboolean wg_sheet_check_size(const WgSheet *self, GError **error)
{
    guint n_rows = self->rows->len;
    if (n_rows > MOST_ROWS)
        wg_fail(error, WG_ERROR_LIMIT,
                _("there are more rows than fit the limit of %d maps and %d portals"), WG_MAX_MAPS,
                WG_MAX_PORTALS);
    else if (self->width > WG_MAX_COLUMNS)
        wg_fail(error, WG_ERROR_LIMIT, _("the row is wider than the limit of %d columns"),
                WG_MAX_COLUMNS);
    else if ((guint64)n_rows * self->width > MOST_CELLS)
        wg_fail(error, WG_ERROR_LIMIT,
                _("the sheet reaches to column %s, and so passes the limit of %d cells"),
                wg_column_letters(self->width - 1).text, MOST_CELLS);
    else
        return TRUE;
    g_prefix_error(error, "%s:%u: ", self->input->name, wg_sheet_row(self, n_rows - 1)->number);
    return FALSE;
}

guint wg_sheet_find_row(const WgSheet *self, guint number)
{
    guint low = 0;
    for (guint high = self->rows->len; low < high;) {
        guint middle = (low + high) / 2;
        if (wg_sheet_row(self, middle)->number < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const char *wg_row_cell(const WgSheetRow *self, int column)
{
    return column >= 0 && (guint)column < self->n_cells ? self->cells[column] : "";
}

gboolean wg_row_is_blank(const WgSheetRow *self)
{
    for (guint i = 0; i < self->n_cells; i++)
        if (*self->cells[i] != '\0')
            return FALSE;
    return TRUE;
}

static char *name_sheet(const WgSheet *self)
{
    return self->name != NULL ? g_strdup_printf(_("in sheet “%s”, "), self->name) : g_strdup("");
}

void wg_sheet_doubt(const WgSheet *self, guint number, GPtrArray *doubts, const WgFix *fix,
                    const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *sheet = name_sheet(self);
    wg_doubts_add(doubts, (WgOrigin){self->input->path, number}, fix, "%s%s", sheet, cause);
}

void wg_sheet_warn(const WgSheet *self, guint number, GPtrArray *warnings, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *sheet = name_sheet(self);
    if (number > 0)
        wg_warn(warnings, "%s:%u: %s%s", self->input->name, number, sheet, cause);
    else
        wg_warn(warnings, "%s: %s%s", self->input->name, sheet, cause);
}

WgDigits wg_column_letters(guint column)
{
    WgDigits letters = {{0}};
    gsize length = 0;
    for (guint rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        letters.text[length++] = (char)('A' + (rest - 1) % 26);
    g_strreverse(letters.text);
    return letters;
}

int wg_column_from_letters(const char *letters)
{
    int column = 0;
    for (int i = 0; g_ascii_isupper(letters[i]); i++) {
        if (i == MOST_LETTERS)
            return -1;
        column = 26 * column + letters[i] - 'A' + 1;
    }
    return column - 1;
}
