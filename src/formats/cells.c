#include "formats/cells.h"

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

/* Returns what follows the closing quote; NULL if the cell turns out not to be a quoted one. */
static const char *read_quoted(const char *at, const char *ends, GString *cell)
{
    for (at++; *at != '\0'; at++) {
        if (at[0] == '"' && at[1] != '"') {
            at += 1 + strspn(at + 1, " ");
            return strchr(ends, *at) != NULL ? at : NULL;
        }
        at += *at == '"';
        g_string_append_c(cell, *at);
    }
    return NULL;
}

static char *read_cell(const char **at, char separator)
{
    const char ends[] = {separator, '\r', '\n', '\0'};
    g_autoptr(GString) cell = g_string_new(NULL);
    const char *start = *at + strspn(*at, " ");
    const char *after = *start == '"' ? read_quoted(start, ends, cell) : NULL;
    if (after == NULL) {
        after = *at + strcspn(*at, ends);
        g_string_append_len(g_string_truncate(cell, 0), *at, after - *at);
    }
    *at = after;
    if (cell->str[0] == '\'' && (could_run(cell->str + 1) || is_digits(cell->str + 1)))
        g_string_erase(cell, 0, 1);
    /* ="0101" is how some exporters keep a leading zero. */
    else if (g_str_has_prefix(cell->str, "=\"") && cell->len > 2 &&
             strchr(cell->str + 2, '"') == cell->str + cell->len - 1)
        g_string_erase(g_string_truncate(cell, cell->len - 1), 0, 2);
    /* A copy, because a GString takes far more room than a cell needs. */
    return g_strdup(cell->str);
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
