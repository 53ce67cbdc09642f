#include "formats/cells.h"

#include "world/record-json.h"

#include <string.h>

/* Pasting, unlike opening a file, also offers no way to keep the zero of "0101". */
static gboolean needs_guard(const char *text, char separator)
{
    if (*text == '\0' || wg_map_id_is_number(text, NULL))
        return FALSE;
    return strchr("=+-@\t\r'", *text) != NULL ||
           (separator == '\t' && text[strspn(text, "0123456789")] == '\0');
}

char *wg_cell_spell(const char *text, char separator)
{
    g_autoptr(GString) cell = g_string_new(needs_guard(text, separator) ? "'" : "");
    g_string_append(cell, text);
    if (strpbrk(text, "\"\t\r\n") == NULL && (separator == '\t' || strpbrk(text, ",;") == NULL))
        return g_strdup(cell->str);
    g_string_replace(cell, "\"", "\"\"", 0);
    return g_strconcat("\"", cell->str, "\"", NULL);
}

/* Returns what follows the closing quote; NULL if the cell turns out not to be a quoted one. */
static const char *read_quoted(const char *at, const char *ends, GString *cell)
{
    for (at++; *at != '\0'; at++) {
        if (at[0] == '"' && at[1] != '"')
            return strchr(ends, at[1]) != NULL ? at + 1 : NULL;
        at += *at == '"';
        g_string_append_c(cell, *at);
    }
    return NULL;
}

static char *read_cell(const char **at, char separator)
{
    const char ends[] = {separator, '\r', '\n', '\0'};
    GString *cell = g_string_new(NULL);
    const char *after = **at == '"' ? read_quoted(*at, ends, cell) : NULL;
    if (after == NULL) {
        after = *at + strcspn(*at, ends);
        g_string_append_len(g_string_truncate(cell, 0), *at, after - *at);
    }
    *at = after;
    if (cell->str[0] == '\'' && needs_guard(cell->str + 1, separator))
        g_string_erase(cell, 0, 1);
    return g_string_free(cell, FALSE);
}

GPtrArray *wg_cells_split(const char *text, char separator)
{
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (const char *at = text; *at != '\0';) {
        GPtrArray *cells = g_ptr_array_new();
        g_ptr_array_add(cells, read_cell(&at, separator));
        while (*at == separator) {
            at++;
            g_ptr_array_add(cells, read_cell(&at, separator));
        }
        g_ptr_array_add(cells, NULL);
        g_ptr_array_add(rows, g_ptr_array_free(cells, FALSE));
        at += *at == '\r';
        at += *at == '\n';
    }
    return rows;
}
