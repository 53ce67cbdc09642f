#include "formats/sheets/columns.h"

#include "formats/sheets/cell.h"
#include "world/record-json.h"

#include <string.h>

#define MOST_SAMPLED_ROWS 200

int wg_columns_index(const WgColumns *self, const char *role)
{
    for (guint i = 0; i < self->n_columns; i++)
        if (self->roles[i] != NULL && g_str_equal(self->roles[i]->name, role))
            return (int)i;
    return -1;
}

const WgSheetRow *wg_columns_header_row(const WgColumns *self)
{
    static const WgSheetRow none = {0};
    return self->header >= 0 ? wg_sheet_row(self->sheet, (guint)self->header) : &none;
}

gboolean wg_columns_only_describe(const WgColumns *self, guint column)
{
    static const char *const names[] = {"name",   "from_name", "to_name", "note",
                                        "region", "tags",      NULL};
    return self->roles[column] == NULL || g_strv_contains(names, self->roles[column]->name);
}

gboolean wg_columns_keep_zeros(const WgColumns *self, guint column)
{
    static const char *const texts[] = {"from", "to",    "from_name", "to_name",
                                        "name", "needs", NULL};
    const WgRole *role = self->roles[column];
    return role != NULL && (role == wg_map_roles || g_strv_contains(texts, role->name));
}

WgCellFlags wg_columns_flags(const WgColumns *self, const WgSheetRow *row, guint column)
{
    return self->sheet != NULL ? wg_sheet_marks_get(self->sheet->marks, row->number, column).flags
                               : 0;
}

/* Luban marks every row that is not data with "##" in the first column. */
gboolean wg_columns_is_aside(const WgColumns *self, const WgSheetRow *row)
{
    return g_str_has_prefix(wg_row_cell(row, 0), "##") ||
           (self->header >= 0 && g_strv_equal((const char **)row->cells,
                                              (const char **)wg_columns_header_row(self)->cells));
}

static gboolean lacks(const WgColumns *self, const WgSheetRow *row, const char *role)
{
    int column = wg_columns_index(self, role);
    return column >= 0 && *wg_row_cell(row, column) == '\0';
}

/* A name or a colour may begin with "#" too, so in such a column the row must also lack a map. */
static gboolean is_remark(const WgColumns *self, const WgSheetRow *row)
{
    const char *first = wg_row_cell(row, 0);
    if ((*first != '#' && !g_str_has_prefix(first, "//")) || wg_cell_is_error(first))
        return FALSE;
    if (!wg_columns_only_describe(self, 0))
        return TRUE;
    if (self->type == &wg_map_type)
        return lacks(self, row, "id");
    return lacks(self, row, "from") || lacks(self, row, "to");
}

gboolean wg_columns_is_data(const WgColumns *self, const WgSheetRow *row)
{
    return !wg_columns_is_aside(self, row) && !is_remark(self, row);
}

static gboolean cell_suits(const WgColumns *self, const WgRole *role, const char *cell)
{
    return wg_cell_suits(cell, role, self->has_decimal_comma, self->type);
}

gboolean wg_columns_suit(const WgColumns *self, const WgRole *role, int column)
{
    int balance = 0;
    guint end = MIN(self->sheet->rows->len, self->first_row + MOST_SAMPLED_ROWS);
    for (guint i = self->first_row; i < end; i++) {
        const WgSheetRow *row = wg_sheet_row(self->sheet, i);
        if (*wg_row_cell(row, column) != '\0' && wg_columns_is_data(self, row))
            balance += cell_suits(self, role, wg_row_cell(row, column)) ? 1 : -1;
    }
    return balance >= 0;
}

char *wg_columns_spell_choice(const WgColumns *self, const WgRole *role, int column)
{
    gboolean is_of_maps = self->type == &wg_map_type && role->field != NULL;
    return g_strconcat(is_of_maps ? "map_" : "", role->name, "=", self->keys[column], NULL);
}

static const char *find_choice(const WgColumns *self, const WgRole *role, char *const *choices)
{
    g_autofree char *own = g_strconcat("map_", role->name, NULL);
    if (self->type == &wg_portal_type)
        return wg_choices_get(choices, role->name);
    if (wg_choices_get(choices, own) != NULL || self->shape == WG_SHAPE_MAPS)
        return wg_choices_get(choices, own);
    if (g_str_equal(role->name, "id") && wg_choices_get(choices, "from") != NULL)
        return wg_choices_get(choices, "from");
    return wg_choices_get(choices, role->name);
}

const char *wg_columns_find_choice(const WgColumns *self, const WgRole *role, char *const *choices)
{
    const char *choice = find_choice(self, role, choices);
    return choice != NULL ? choice : find_choice(self, role, self->sheet->choices);
}

gboolean wg_columns_has_numbers(const WgColumns *self, int column, guint first_row)
{
    int balance = 0;
    for (guint i = first_row; i < MIN(self->sheet->rows->len, first_row + MOST_SAMPLED_ROWS); i++) {
        const char *cell = wg_row_cell(wg_sheet_row(self->sheet, i), column);
        balance += *cell == '\0' ? 0 : g_ascii_isdigit(cell[*cell == '-']) ? 1 : -1;
    }
    return balance > 0;
}

void wg_columns_free(WgColumns *self)
{
    g_free(self->roles);
    g_strfreev(self->keys);
    g_ptr_array_unref(self->doubts);
    g_free(self);
}
