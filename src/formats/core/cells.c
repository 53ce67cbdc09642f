#include "formats/core/cells.h"

#include "world/record-json.h"

#include <string.h>

static gboolean is_digits(const char *text)
{
    return *text != '\0' && text[strspn(text, "0123456789")] == '\0';
}

static gboolean could_run(const char *text)
{
    return *text != '\0' && strchr("=+-@\t\r'", *text) != NULL && !wg_map_id_is_number(text, NULL);
}

static char *spell(const char *text, char separator, gboolean is_guarded)
{
    g_autoptr(GString) cell = g_string_new(is_guarded ? "'" : "");
    g_string_append(cell, text);
    if (strpbrk(text, "\"\t\r\n") == NULL && strchr(text, separator) == NULL &&
        (separator != ',' || strchr(text, ';') == NULL))
        return g_strdup(cell->str);
    g_string_replace(cell, "\"", "\"\"", 0);
    return g_strconcat("\"", cell->str, "\"", NULL);
}

char *wg_cell_spell_for_file(const char *text, char separator)
{
    return spell(text, separator, could_run(text));
}

/* Pasting, unlike opening a file, also offers no way to keep the zero of "0101". */
char *wg_cell_spell_for_pasting(const char *text)
{
    return spell(text, '\t',
                 could_run(text) || (is_digits(text) && !wg_map_id_is_number(text, NULL)));
}

/* The closing quote of the cell that opens at `at`; NULL if it turns out not to be a quoted one. */
static const char *find_closing_quote(const char *at, const char *ends)
{
    at = strchr(at + 1, '"');
    while (at != NULL && at[1] == '"')
        at = strchr(at + 2, '"');
    return at != NULL && strchr(ends, at[1 + strspn(at + 1, " ")]) != NULL ? at : NULL;
}

static char *undouble_quotes(char *cell)
{
    char *kept = strchr(cell, '"');
    if (kept == NULL)
        return cell;
    for (const char *at = kept; *at != '\0'; at += *at == '"' ? 2 : 1)
        *kept++ = *at;
    *kept = '\0';
    return cell;
}

/* Takes `cell`. ="0101" is how some exporters keep a leading zero. */
static char *drop_guard(char *cell)
{
    g_autofree char *guarded = cell;
    if (cell[0] == '\'' && (could_run(cell + 1) || is_digits(cell + 1)))
        return g_strdup(cell + 1);
    const char *close = g_str_has_prefix(cell, "=\"") ? strchr(cell + 2, '"') : NULL;
    if (close != NULL && close[1] == '\0')
        return g_strndup(cell + 2, (gsize)(close - cell - 2));
    return g_steal_pointer(&guarded);
}

static char *read_cell(const char **at, char separator)
{
    const char ends[] = {separator, '\r', '\n', '\0'};
    const char *start = *at;
    const char *open = start + strspn(start, " ");
    const char *close = *open == '"' ? find_closing_quote(open, ends) : NULL;
    *at = close != NULL ? close + 1 + strspn(close + 1, " ") : start + strcspn(start, ends);
    return drop_guard(close != NULL
                          ? undouble_quotes(g_strndup(open + 1, (gsize)(close - open - 1)))
                          : g_strndup(start, (gsize)(*at - start)));
}

GStrv wg_cells_read_row(const char *text, gsize *offset, char separator, GArray *starts)
{
    GPtrArray *cells = g_ptr_array_new();
    const char *at = text + *offset;
    for (gboolean has_more = TRUE; has_more; at++) {
        g_array_append_vals(starts, &(guint32){(guint32)(at - text)}, 1);
        g_ptr_array_add(cells, read_cell(&at, separator));
        at += cells->len > WG_MAX_COLUMNS ? strlen(at) : 0;
        has_more = *at == separator;
    }
    g_array_append_vals(starts, &(guint32){(guint32)(at - text)}, 1);
    *offset = (gsize)(at - text) - (at[-1] == '\0') + (at[-1] == '\r' && *at == '\n');
    g_ptr_array_add(cells, NULL);
    return (GStrv)g_ptr_array_free(cells, FALSE);
}

GPtrArray *wg_cells_split(const char *text, char separator)
{
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (gsize offset = 0; text[offset] != '\0';)
        g_ptr_array_add(rows, wg_cells_read_row(text, &offset, separator, starts));
    return rows;
}
