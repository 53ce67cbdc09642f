#include "formats/sheets/sheet.h"

#include "base/limits.h"
#include "formats/core/cells.h"

#include <string.h>

#define MOST_LETTERS 3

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

void wg_sheet_warn(const WgSheet *self, guint number, GPtrArray *warnings, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *sheet =
        self->name != NULL ? g_strdup_printf(_("in sheet “%s”, "), self->name) : g_strdup("");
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
