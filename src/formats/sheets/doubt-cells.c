/* Cells that were read, but perhaps not as they were meant. */
#include "formats/sheets/doubts.h"

#include "formats/core/lines.h"
#include "formats/sheets/cell.h"

#include <string.h>

typedef enum {
    CAUSE_NONE,
    CAUSE_UNSAVED,
    CAUSE_STALE,
    CAUSE_ERROR,
    CAUSE_DATE,
    CAUSE_DECORATED,
    CAUSE_COVERED,
    CAUSE_NO_COST,
    CAUSE_NO_VALUE,
    CAUSE_ROUNDED,
    CAUSE_JOINED,
    CAUSE_REMARK,
    N_CAUSES
} Cause;

static const char *const CAUSES[N_CAUSES] = {
    [CAUSE_UNSAVED] = N_("this formula has no saved value, and is read as empty"),
    [CAUSE_STALE] = N_("this formula may never have been worked out; open the workbook in a "
                       "spreadsheet program and save it"),
    [CAUSE_ERROR] = N_("this is the error of a formula"),
    [CAUSE_DATE] = N_("this may be something else that a spreadsheet program turned into a date"),
    [CAUSE_DECORATED] = N_("the cell's format shows more than this number, which alone is read"),
    [CAUSE_COVERED] = N_("the cell is merged with the one to its left, and is read as empty"),
    [CAUSE_NO_COST] = N_("this is read as empty, so the cost is 1"),
    [CAUSE_NO_VALUE] = N_("this is read as empty"),
    [CAUSE_ROUNDED] = N_("a cost is rounded to thousandths"),
    [CAUSE_JOINED] = N_("this is read as one need; put commas between several"),
    [CAUSE_REMARK] = N_("the row is read; if it is a remark, begin it with ##"),
};

gboolean wg_book_has_read(const WgBook *self, const WgColumns *columns, const WgSheetRow *row)
{
    return wg_columns_is_data(columns, row) && !g_hash_table_contains(self->skipped, row);
}

/* What Excel makes of "1-2" or "3/4", as it then saves it in CSV. */
static gboolean looks_like_date(const char *cell)
{
    static GRegex *regex;
    if (cell[strspn(cell, "0123456789")] == '\0')
        return FALSE;
    g_autoptr(GMatchInfo) match =
        wg_line_match(&regex,
                      "^(?:\\d\\d?-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)|(?1)-\\d\\d|"
                      "(?:\\d{4}年)?\\d\\d?月\\d\\d?日|20\\d\\d[-/]\\d\\d?[-/]\\d\\d?|\\d\\d?[/"
                      ".]\\d\\d?[/.]20\\d\\d)$",
                      cell);
    return match != NULL;
}

/* Not known, where a dash or "none" says that there is nothing. */
static gboolean is_unknown(const char *cell)
{
    return g_ascii_strcasecmp(cell, "n/a") == 0 || g_ascii_strcasecmp(cell, "nan") == 0;
}

static Cause judge_text(const WgRole *role, const char *cell, gboolean is_map_id)
{
    if (is_map_id)
        return looks_like_date(cell) ? CAUSE_DATE : CAUSE_NONE;
    if (g_str_equal(role->name, "cost") && wg_cell_is_empty(cell))
        return CAUSE_NO_COST;
    if (g_str_equal(role->name, "cost"))
        return wg_cell_is_rounded(cell) ? CAUSE_ROUNDED : CAUSE_NONE;
    if (g_str_equal(role->name, "enabled"))
        return wg_cell_is_empty(cell) ? CAUSE_NO_VALUE : CAUSE_NONE;
    if (g_str_equal(role->name, "level"))
        return is_unknown(cell) ? CAUSE_NO_VALUE : CAUSE_NONE;
    if (g_str_equal(role->name, "needs") && *cell != '[' && strpbrk(cell + 1, "|&+") != NULL)
        return CAUSE_JOINED;
    return CAUSE_NONE;
}

static Cause judge(const WgColumns *columns, const WgSheetRow *row, guint column)
{
    const WgRole *role = columns->roles[column];
    const char *cell = wg_row_cell(row, (int)column);
    WgCellFlags flags = wg_columns_flags(columns, row, column);
    if (flags & WG_CELL_UNSAVED)
        return CAUSE_UNSAVED;
    if (column == 0 && (g_str_has_prefix(cell, "//") || g_str_has_prefix(cell, "# ")))
        return CAUSE_REMARK;
    if (role == NULL)
        return CAUSE_NONE;
    if (flags & WG_CELL_STALE)
        return CAUSE_STALE;
    if (*cell == '\0')
        return (flags & WG_CELL_BESIDE) && !wg_columns_only_describe(columns, column)
                   ? CAUSE_COVERED
                   : CAUSE_NONE;
    if (wg_cell_is_error(cell))
        return CAUSE_ERROR;
    if ((flags & WG_CELL_DATE) && !g_str_equal(role->name, "note"))
        return CAUSE_DATE;
    gboolean is_map_id =
        role == wg_map_roles || g_str_equal(role->name, "from") || g_str_equal(role->name, "to");
    if (is_map_id && (flags & WG_CELL_DECORATED))
        return CAUSE_DECORATED;
    return judge_text(role, cell, is_map_id);
}

static void doubt_column(WgReading *reading, const WgColumns *columns, const GPtrArray *rows,
                         guint column)
{
    const WgSheetRow *firsts[N_CAUSES] = {0};
    guint counts[N_CAUSES] = {0};
    for (guint i = 0; i < rows->len; i++) {
        Cause cause = judge(columns, rows->pdata[i], column);
        if (counts[cause]++ == 0)
            firsts[cause] = rows->pdata[i];
    }
    for (int cause = CAUSE_NONE + 1; cause < N_CAUSES; cause++) {
        if (firsts[cause] == NULL)
            continue;
        guint n_others = counts[cause] - 1;
        g_autofree char *start = wg_cell_quote(wg_row_cell(firsts[cause], (int)column));
        g_autofree char *place = g_strdup_printf(_("“%s” is “%s”: "), columns->keys[column], start);
        g_autofree char *others = g_strdup_printf(
            ngettext(" (and so in %u more row)", " (and so in %u more rows)", n_others), n_others);
        wg_sheet_doubt(columns->sheet, firsts[cause]->number, reading->doubts, NULL, "%s%s%s",
                       place, _(CAUSES[cause]), n_others > 0 ? others : "");
    }
}

static void doubt_sheet(WgReading *reading, const WgBook *book, const WgColumns *columns)
{
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    for (guint i = columns->first_row; i < columns->sheet->rows->len; i++)
        if (wg_book_has_read(book, columns, wg_sheet_row(columns->sheet, i)))
            g_ptr_array_add(rows, (gpointer)wg_sheet_row(columns->sheet, i));
    for (guint column = 0; column < columns->n_columns; column++)
        doubt_column(reading, columns, rows, column);
}

void wg_doubt_cells(WgReading *reading, const WgBook *book)
{
    doubt_sheet(reading, book, book->portals);
    if (book->maps != NULL && book->maps != book->portals)
        doubt_sheet(reading, book, book->maps);
}
