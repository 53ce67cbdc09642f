/* Sheets as text, with commas, semicolons or tabs between cells. */
#include "base/file.h"
#include "base/path.h"
#include "formats/core/cells.h"
#include "formats/sheets/book.h"
#include "world/edit.h"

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

static gboolean recognize(const WgInput *input)
{
    gboolean has_header = wg_format_has_extension(&wg_format_csv, input->path);
    if (!has_header)
        find_separator(input, NULL, &has_header);
    return has_header;
}

static gboolean write_sheet(const WgBook *book, const WgColumns *columns, const WgWorld *held,
                            const char *path, GError **error)
{
    char separator = wg_path_has_extension(path, ".tsv") ? '\t' : ',';
    g_autoptr(GPtrArray) rows = wg_book_spell_rows(book, columns, held);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < rows->len; i++) {
        for (char **cells = rows->pdata[i]; *cells != NULL; cells++) {
            g_autofree char *cell = wg_cell_spell_for_file(*cells, separator);
            g_string_append_printf(text, "%s%c", cell, cells[1] != NULL ? separator : '\n');
        }
    }
    /* Without the mark, Excel takes UTF-8 for the local code page. */
    if (!g_str_is_ascii(text->str))
        g_string_prepend(text, "\xEF\xBB\xBF");
    return wg_file_replace_text(path, text->str, error);
}

static gboolean spare_workbook(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? wg_file_read(path, NULL) : NULL;
    if (!wg_format_xlsx.recognize(&(WgInput){.bytes = bytes}))
        return TRUE;
    wg_fail(error, WG_ERROR_INVALID, _("this is a workbook, which CSV must not replace"));
    return wg_path_locate_error(path, error);
}

gboolean wg_csv_write(const WgWorld *world, const char *path, const char *maps_path,
                      GPtrArray *warnings, GError **error)
{
    if (!spare_workbook(path, error) || (maps_path != NULL && !spare_workbook(maps_path, error)))
        return FALSE;
    g_autofree char *folder = wg_path_folder(path);
    g_autoptr(WgWorld) moved = wg_record_copy(world);
    wg_edit_rebase(moved, folder);
    g_autoptr(WgBook) book = wg_book_new_for(moved, "csv", maps_path != NULL);
    g_autoptr(WgWorld) held = wg_capacity_hold(&book->capacity, moved, NULL, warnings, error);
    if (held == NULL)
        return wg_path_locate_error(path, error);
    return (maps_path == NULL || write_sheet(book, book->maps, held, maps_path, error)) &&
           write_sheet(book, book->portals, held, path, error);
}

static gboolean write_world(const WgWorld *world, const char *path, GPtrArray *warnings,
                            GError **error)
{
    return wg_csv_write(world, path, NULL, warnings, error);
}

const WgFormat wg_format_csv = {
    .name = "csv",
    .extensions = ".csv .tsv",
    .recognize = recognize,
    .read = wg_book_read,
    .write = write_world,
    .update = wg_book_update,
};
