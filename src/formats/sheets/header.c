#include "formats/sheets/header.h"

#include "formats/sheets/cell.h"
#include "formats/sheets/remarks.h"

#include <string.h>

#define LONGEST_HEADER_CELL 65536

static gboolean uses_decimal_comma(const WgColumns *self)
{
    int balance = self->sheet->separator == ';';
    int column = wg_columns_index(self, "cost");
    for (guint i = self->first_row; i < self->sheet->rows->len; i++) {
        const char *cell = wg_row_cell(wg_sheet_row(self->sheet, i), column);
        const char *mark = strpbrk(cell, ".,");
        if (mark != NULL && !wg_cell_could_be_thousands(cell))
            balance += *mark == ',' ? 2 : -2;
    }
    return balance > 0;
}

static void doubt_two_way_column(WgColumns *self)
{
    static const WgRole two_way[] = {
        {"", NULL, NULL, WG_WHOLE, "twoway bidirectional bothways 双向 是否双向"}, {NULL}};
    for (guint i = 0; i < self->n_columns && self->type == &wg_portal_type; i++)
        if (self->roles[i] == NULL && wg_heading_is_known(two_way, self->keys[i]))
            wg_sheet_doubt(self->sheet, 0, self->doubts, NULL,
                           _("“%s” is not understood: every row is read as a portal one way"),
                           self->keys[i]);
}

static guint count_filled(const WgSheetRow *row)
{
    guint count = 0;
    for (guint i = 0; i < row->n_cells; i++)
        count += *row->cells[i] != '\0';
    return count;
}

static guint count_known(const WgSheetRow *row)
{
    guint count = 0;
    for (guint i = 0; i < row->n_cells; i++)
        count += *row->cells[i] != '\0' && (wg_heading_is_known(wg_portal_roles, row->cells[i]) ||
                                            wg_heading_is_known(wg_map_roles, row->cells[i]));
    return count;
}

static gboolean is_numbers(const WgSheetRow *row)
{
    guint count = 0;
    for (guint i = 0; i < row->n_cells; i++)
        count += g_ascii_isdigit(row->cells[i][*row->cells[i] == '-']) != 0;
    return count > 0 && 2 * count >= count_filled(row) && count_known(row) == 0;
}

/* How much the header of `self` looks like one. */
static guint rate_header(const WgColumns *self)
{
    const WgSheetRow *row = wg_sheet_row(self->sheet, (guint)self->header);
    guint n_roles = 0;
    for (guint i = 0; i < self->n_columns; i++)
        n_roles += self->roles[i] != NULL;
    return is_numbers(row) || wg_row_is_types(row) ? 0 : count_filled(row) + 2 * n_roles;
}

/* Of rows that serve equally the first is kept, unless it is only a title. Of rows that do not
 * serve, the user is shown the likeliest. */
static gboolean is_better(const WgColumns *self, const WgColumns *best)
{
    if (self->score != best->score || self->header < 0)
        return self->score > best->score;
    if (self->score == 0)
        return self->shape == best->shape && rate_header(self) > rate_header(best);
    return count_filled(wg_sheet_row(best->sheet, (guint)best->header)) < 2 &&
           count_filled(wg_sheet_row(self->sheet, (guint)self->header)) >= 2;
}

/* Two rows must give more than either does alone, so they are tried last. */
static void try_header(WgColumns **best, const WgSheet *sheet, gboolean of_maps, WgHeader header,
                       char *const *choices)
{
    static const WgShape shapes[] = {WG_SHAPE_PORTALS, WG_SHAPE_PACKED};
    for (gsize i = 0; i < (of_maps ? 1 : G_N_ELEMENTS(shapes)); i++) {
        g_autoptr(WgColumns) columns =
            wg_columns_new(sheet, of_maps ? WG_SHAPE_MAPS : shapes[i], header, choices);
        if (*best == NULL ||
            (header.lower < 0 ? is_better(columns, *best) : columns->score > (*best)->score)) {
            g_clear_pointer(best, wg_columns_free);
            *best = g_steal_pointer(&columns);
        }
    }
}

static void try_row(WgColumns **best, const WgSheet *sheet, gboolean of_maps, int row,
                    char *const *choices)
{
    try_header(best, sheet, of_maps, (WgHeader){row, -1}, choices);
}

static void try_two_rows(WgColumns **best, const WgSheet *sheet, gboolean of_maps, int upper,
                         char *const *choices)
{
    WgHeader header = {upper, wg_headings_find_lower(sheet, upper)};
    if (header.lower >= 0)
        try_header(best, sheet, of_maps, header, choices);
}

/* A letter finds its column under any row, so nothing vouches for that row being the header. */
static void doubt_header(WgColumns *self, char *const *choices)
{
    const WgSheetRow *row = wg_sheet_row(self->sheet, (guint)self->header);
    const char *choice = wg_choices_get(choices, "from");
    int column = wg_columns_index(self, self->type == &wg_map_type ? "id" : "from");
    if (self->score > 0 && self->shape != WG_SHAPE_MAPS && choice != NULL &&
        count_known(row) == 0 && g_str_equal(choice, wg_column_letters((guint)column).text) &&
        !g_str_equal(choice, wg_row_cell(row, column)) &&
        !wg_columns_has_numbers(self, column, self->first_row))
        wg_sheet_doubt(self->sheet, 0, self->doubts,
                       &(WgFix){_("Read Without Headings"), WG_READ_HEADER, "0"},
                       _("row %u is taken for the headings"), row->number);
}

static gboolean could_be_header(const WgSheetRow *row)
{
    for (guint i = 0; i < row->n_cells; i++)
        if (strnlen(row->cells[i], LONGEST_HEADER_CELL) == LONGEST_HEADER_CELL)
            return FALSE;
    return TRUE;
}

static WgColumns *search(const WgSheet *sheet, gboolean of_maps, char *const *choices)
{
    g_autoptr(WgColumns) best = NULL;
    g_autoptr(WgColumns) bare = NULL;
    for (int row = 0; row < (int)MIN(sheet->rows->len, WG_HEADER_SEARCH_ROWS); row++)
        if (row == 0 || could_be_header(wg_sheet_row(sheet, (guint)row)))
            try_row(&best, sheet, of_maps, row, choices);
    for (int row = 0; row < (int)MIN(sheet->rows->len, WG_HEADER_SEARCH_ROWS); row++)
        if (could_be_header(wg_sheet_row(sheet, (guint)row)))
            try_two_rows(&best, sheet, of_maps, row, choices);
    if (best == NULL || is_numbers(wg_sheet_row(sheet, (guint)best->header)))
        try_row(&bare, sheet, of_maps, -1, choices);
    if (best == NULL || (bare != NULL && bare->score >= best->score))
        return g_steal_pointer(&bare);
    doubt_header(best, choices);
    return g_steal_pointer(&best);
}

/* The first row with at least that number, or else the last. */
static int find_row(const WgSheet *sheet, gint64 number)
{
    int row = 0;
    while (row + 1 < (int)sheet->rows->len && wg_sheet_row(sheet, (guint)row)->number < number)
        row++;
    return number < 0 || sheet->rows->len == 0 ? -1 : row;
}

WgColumns *wg_columns_find(const WgSheet *sheet, gboolean of_maps, gint64 header,
                           char *const *choices)
{
    header = sheet->table != NULL ? 1 : header;
    WgColumns *self = header == 0 ? search(sheet, of_maps, choices) : NULL;
    if (header != 0) {
        try_row(&self, sheet, of_maps, find_row(sheet, header), choices);
        try_two_rows(&self, sheet, of_maps, find_row(sheet, header), choices);
    }
    self->has_decimal_comma = uses_decimal_comma(self);
    doubt_two_way_column(self);
    return self;
}

gboolean wg_columns_could_be_maps(const WgColumns *self)
{
    return wg_columns_index(self, "id") >= 0 && wg_columns_index(self, "name") >= 0;
}
