/* Workbooks: a sheet of portals and a sheet of maps. */
#include "base/file.h"
#include "base/path.h"
#include "base/system.h"
#include "formats/core/holding.h"
#include "formats/core/unpack.h"
#include "formats/sheets/book.h"
#include "formats/sheets/xlsx-values.h"
#include "world/record-json.h"

#include <glib/gstdio.h>
#include <string.h>
#include <xlsxwriter.h>

/* A fixed time makes the bytes repeatable, and tells a file that nothing else has saved since. */
#define CREATION_TIME 946684800
#define UNTOUCHED_MARK "2000-01-01T00:00:00Z</dcterms:modified>"
#define WIDEST_COLUMN 40

/* Any archive, so that an .xls gets a useful message. */
static gboolean recognize(const WgInput *input)
{
    return wg_bytes_are_archive(input->bytes);
}

static gboolean is_foreign_workbook(WgFileSet *files, const char *path)
{
    g_autoptr(GBytes) bytes = wg_file_set_peek(files, path);
    g_autoptr(GHashTable) parts = bytes != NULL ? wg_unpack_zip(bytes, "core.xml", NULL) : NULL;
    GBytes *properties = parts != NULL ? g_hash_table_lookup(parts, "docprops/core.xml") : NULL;
    gsize size = 0;
    const char *data = properties != NULL ? g_bytes_get_data(properties, &size) : NULL;
    return wg_bytes_are_archive(bytes) &&
           (data == NULL || g_strstr_len(data, (gssize)size, UNTOUCHED_MARK) == NULL);
}

static lxw_error write_cell(lxw_worksheet *sheet, guint row, guint column, const char *text,
                            const WgRole *role, lxw_format *format)
{
    gboolean is_text = role != NULL && g_strv_contains((const char *[]){"name", "region", "note",
                                                                        "tags", "needs", NULL},
                                                       role->name);
    if (row > 0 && !is_text &&
        (wg_map_id_is_number(text, NULL) || (role != NULL && g_str_equal(role->name, "cost"))))
        return worksheet_write_number(sheet, row, (lxw_col_t)column, g_ascii_strtod(text, NULL),
                                      NULL);
    g_autofree char *escaped = wg_xlsx_escape(text);
    return worksheet_write_string(sheet, row, (lxw_col_t)column, escaped, format);
}

static lxw_error write_sheet(lxw_workbook *workbook, const char *name, const WgBook *book,
                             const WgColumns *columns, const WgWorld *held)
{
    lxw_worksheet *sheet = workbook_add_worksheet(workbook, name);
    lxw_format *bold = workbook_add_format(workbook);
    g_autoptr(GPtrArray) rows = wg_book_spell_rows(book, columns, held);
    lxw_error status = LXW_NO_ERROR;
    format_set_bold(bold);
    worksheet_freeze_panes(sheet, 1, 0);
    for (guint column = 0; column < columns->n_columns; column++) {
        gsize width = 6;
        for (guint row = 0; row < rows->len && status == LXW_NO_ERROR; row++) {
            const char *text = ((char **)rows->pdata[row])[column];
            status = write_cell(sheet, row, column, text, columns->roles[column],
                                row == 0 ? bold : NULL);
            width = MAX(width, strlen(text));
        }
        worksheet_set_column(sheet, (lxw_col_t)column, (lxw_col_t)column,
                             (double)MIN(width + 2, WIDEST_COLUMN), NULL);
    }
    return status;
}

/* Whether it ends by closing the element that follows its XML declaration. */
static gboolean is_whole(GBytes *part)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(part, &size);
    g_autofree char *head = g_strndup(size > 0 ? data : "", MIN(size, 100));
    const char *root = size > 0 ? strchr(head + 1, '<') : NULL;
    if (root == NULL)
        return FALSE;
    g_autofree char *end = g_strdup_printf("</%.*s>", (int)strcspn(root + 1, " >"), root + 1);
    size -= data[size - 1] == '\n';
    return size >= strlen(end) && memcmp(data + size - strlen(end), end, strlen(end)) == 0;
}

static gboolean fail_to_assemble(GError **error)
{
    return wg_fail(error, WG_ERROR_FAILED,
                   _("cannot be written: the folder for temporary files is full or unusable"));
}

/* The library puts each part in a temporary file, and packs it even if that was cut short. */
static gboolean check_parts(GBytes *workbook, GError **error)
{
    g_autoptr(GHashTable) parts = wg_unpack_zip(workbook, ".xml .rels", error);
    GHashTableIter iter;
    if (parts == NULL)
        return FALSE;
    g_hash_table_iter_init(&iter, parts);
    for (gpointer part = NULL; g_hash_table_iter_next(&iter, NULL, &part);)
        if (!is_whole(part))
            return fail_to_assemble(error);
    return TRUE;
}

typedef struct {
    lxw_workbook *workbook;
    lxw_error status;
} Closing;

static void close_cb(gpointer data)
{
    Closing *closing = data;
    closing->status = workbook_close(closing->workbook);
}

/* The library spells numbers with printf, and a decimal comma would spoil the file. */
static lxw_error close_workbook(lxw_workbook *workbook)
{
    Closing closing = {.workbook = workbook};
    wg_system_call_with_decimal_point(close_cb, &closing);
    return closing.status;
}

/* This library writes only to a file. */
static GBytes *make_workbook(const WgBook *book, const WgWorld *held, GError **error)
{
    g_autofree char *temporary = NULL;
    int descriptor = g_file_open_tmp("waygate-XXXXXX.xlsx", &temporary, error);
    if (descriptor < 0)
        return NULL;
    g_close(descriptor, NULL);
    lxw_workbook *workbook = workbook_new(temporary);
    workbook_set_properties(
        workbook, &(lxw_doc_properties){.author = (char *)"Waygate", .created = CREATION_TIME});
    lxw_error status = write_sheet(workbook, "Portals", book, book->portals, held);
    if (status == LXW_NO_ERROR)
        status = write_sheet(workbook, "Maps", book, book->maps, held);
    lxw_error closing = close_workbook(workbook);
    g_autoptr(GBytes) bytes = NULL;
    if (status == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED)
        wg_fail(error, WG_ERROR_INVALID,
                _("a text is longer than the 32,767 characters that a cell holds"));
    else if (status != LXW_NO_ERROR)
        wg_fail(error, WG_ERROR_FAILED, "%s", lxw_strerror(status));
    else if (closing != LXW_NO_ERROR)
        fail_to_assemble(error);
    else
        bytes = wg_file_read(temporary, error);
    g_unlink(temporary);
    return bytes != NULL && check_parts(bytes, error) ? g_steal_pointer(&bytes) : NULL;
}

static gboolean write_world(const WgWriting *writing, GError **error)
{
    const WgWorld *world = writing->world;
    g_autoptr(WgBook) book = wg_book_new_for(world, "xlsx", TRUE);
    g_autoptr(WgWorld) held = NULL;
    if (is_foreign_workbook(writing->files, writing->path))
        wg_fail(error, WG_ERROR_INVALID,
                _("this workbook was saved by another program, and replacing it would lose its "
                  "other sheets and formatting. Choose another name"));
    else
        held = wg_capacity_hold(&book->capacity, world, NULL, writing->warnings, error);
    g_autoptr(GBytes) bytes = held != NULL ? make_workbook(book, held, error) : NULL;
    if (bytes == NULL)
        return wg_path_locate_error(writing->path, error);
    wg_file_set_put(writing->files, writing->path, bytes);
    return TRUE;
}

const WgFormat wg_format_xlsx = {
    .name = "xlsx",
    .title = N_("Workbook (xlsx)…"),
    .extensions = ".xlsx",
    .is_binary = TRUE,
    .is_sheet = TRUE,
    .recognize = recognize,
    .read = wg_book_read,
    .write = write_world,
    .update = wg_book_update,
};
