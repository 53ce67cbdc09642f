/* Worlds as sheets in text files. */
#include "base/path.h"
#include "formats/core/cells.h"
#include "formats/core/holding.h"
#include "formats/sheets/book.h"

#define EXTENSIONS ".csv .tsv"

static gboolean recognize(const WgInput *input)
{
    return wg_path_has_any_extension(input->path, EXTENSIONS) || wg_csv_has_header(input);
}

static void write_sheet(const WgBook *book, const WgColumns *columns, const WgWorld *held,
                        WgFileSet *files, const char *path)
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
    wg_file_set_put_text(files, path, text->str);
}

static gboolean spare_workbook(WgFileSet *files, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = wg_file_set_peek(files, path);
    if (!wg_bytes_are_archive(bytes))
        return TRUE;
    wg_fail(error, WG_ERROR_INVALID, _("this is a workbook, which CSV must not replace"));
    return wg_path_locate_error(path, error);
}

static gboolean write_world(const WgWriting *writing, GError **error)
{
    if (!spare_workbook(writing->files, writing->path, error))
        return FALSE;
    if (writing->maps != NULL && !spare_workbook(writing->files, writing->maps, error))
        return FALSE;
    g_autoptr(WgBook) book = wg_book_new_for(writing->world, "csv", writing->maps != NULL);
    g_autoptr(WgWorld) held =
        wg_capacity_hold(&book->capacity, writing->world, NULL, writing->warnings, error);
    if (held == NULL)
        return wg_path_locate_error(writing->path, error);
    if (writing->maps != NULL)
        write_sheet(book, book->maps, held, writing->files, writing->maps);
    write_sheet(book, book->portals, held, writing->files, writing->path);
    return TRUE;
}

const WgFormat wg_format_csv = {
    .name = "csv",
    .title = N_("CSV…"),
    .noun = N_("a spreadsheet"),
    .extensions = EXTENSIONS,
    .is_sheet = TRUE,
    .splits_maps = TRUE,
    .recognize = recognize,
    .read = wg_book_read,
    .write = write_world,
    .update = wg_book_update,
};
