/* Sheets as text, with commas, semicolons or tabs between cells. */
#include "formats/core/cells.h"
#include "formats/sheets/header.h"

#include <string.h>

#define SAMPLE_BYTES ((gsize)1024 * 1024)

/* `data` is the input's text or the start of it. A row that is cut short there is left out. */
static WgSheet *read_with(const WgInput *input, const char *data, char separator, guint most_rows)
{
    WgSheet *sheet = wg_sheet_new(input, NULL, separator);
    for (gsize at = 0;
         data[at] != '\0' && sheet->rows->len < most_rows && wg_sheet_check_size(sheet, NULL);
         at += strspn(data + at, "\r\n")) {
        g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(guint32));
        guint number = wg_text_line_at(input->text, at);
        g_auto(GStrv) cells = wg_cells_read_row(data, &at, separator, starts);
        if (data[at] != '\0' || at == input->text->length)
            wg_sheet_add_row(sheet, number, g_steal_pointer(&cells), g_steal_pointer(&starts));
    }
    return sheet;
}

/* The separator that gives a header; failing that, the one that gives the most cells. */
static char find_separator(const WgInput *input, char *const *choices, gboolean *has_header)
{
    char best = ',';
    guint64 best_merit = 0;
    g_autofree char *sample = g_strndup(input->text->data, MIN(input->text->length, SAMPLE_BYTES));
    *has_header = FALSE;
    for (const char *separator = ",;\t|"; *separator != '\0'; separator++) {
        if (*separator != best && strchr(sample, *separator) == NULL)
            continue;
        g_autoptr(WgSheet) start = read_with(input, sample, *separator, WG_HEADER_SEARCH_ROWS);
        g_autoptr(WgColumns) portals = wg_columns_find(start, FALSE, 0, choices);
        g_autoptr(WgColumns) maps = wg_columns_find(start, TRUE, 0, choices);
        guint64 merit = ((guint64)portals->score << 48) + ((guint64)maps->score << 32) + 1;
        for (guint i = 0; i < start->rows->len; i++)
            merit += wg_sheet_row(start, i)->n_cells;
        *has_header |= portals->score > 0;
        if (merit > best_merit) {
            best_merit = merit;
            best = *separator;
        }
    }
    return best;
}

WgSheet *wg_csv_read(const WgInput *input, char *const *choices)
{
    gboolean has_header = FALSE;
    return read_with(input, input->text->data, find_separator(input, choices, &has_header),
                     G_MAXUINT);
}

gboolean wg_csv_has_header(const WgInput *input)
{
    gboolean has_header = FALSE;
    find_separator(input, NULL, &has_header);
    return has_header;
}
