#include "formats/sheets/columns.h"

#include "formats/core/lines.h"
#include "formats/sheets/cell.h"
#include "world/record-json.h"

#include <string.h>

#define MOST_STACKED_ROWS 5
#define MOST_SAMPLED_ROWS 200
#define NEEDED_SCORE 100

int wg_columns_index(const WgColumns *self, const char *role)
{
    for (guint i = 0; i < self->n_columns; i++)
        if (self->roles[i] != NULL && g_str_equal(self->roles[i]->name, role))
            return (int)i;
    return -1;
}

static const WgSheetRow *header_of(const WgColumns *self)
{
    static const WgSheetRow none = {0};
    return self->header >= 0 ? wg_sheet_row(self->sheet, (guint)self->header) : &none;
}

/* Luban marks every row that is not data with "##" in the first column. */
gboolean wg_columns_is_data(const WgColumns *self, const WgSheetRow *row)
{
    return !g_str_has_prefix(wg_row_cell(row, 0), "##") &&
           (self->header < 0 ||
            !g_strv_equal((const char **)row->cells, (const char **)header_of(self)->cells));
}

static gboolean cell_suits(const WgColumns *self, const WgRole *role, const char *cell)
{
    return wg_cell_suits(cell, role, self->has_decimal_comma, self->type);
}

static gboolean is_free(const WgColumns *self, int column)
{
    return column >= 0 && (guint)column < self->n_columns && self->roles[column] == NULL;
}

static int find_chosen(const WgColumns *self, char *const *folded, const char *choice)
{
    g_autofree char *wanted = wg_heading_fold(choice);
    for (guint i = 0; i < self->n_columns; i++)
        if (g_str_equal(self->keys[i], choice))
            return (int)i;
    for (guint i = 0; i < self->n_columns && *wanted != '\0'; i++)
        if (g_str_equal(folded[i], wanted))
            return (int)i;
    int column = wg_column_from_letters(choice);
    return column >= 0 && g_str_equal(wg_column_letters((guint)column).text, choice) ? column : -1;
}

/* Whether most of a column's cells suit a role. */
static gboolean suits(const WgColumns *self, const WgRole *role, int column)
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

static void guess_role(WgColumns *self, const WgRole *role, char *const *folded,
                       gboolean looks_at_data)
{
    int found = -1;
    int best_rank = G_MAXINT;
    gboolean is_vague = FALSE;
    for (int column = 0; column < (int)self->n_columns; column++) {
        int rank =
            is_free(self, column) ? wg_role_rank_heading(role, folded[column], &is_vague) : -1;
        if (rank >= 0 && rank < best_rank &&
            !(is_vague && looks_at_data && !suits(self, role, column))) {
            found = column;
            best_rank = rank;
        }
    }
    if (found < 0)
        return;
    self->roles[found] = role;
    if (role->field == NULL || self->type != &wg_portal_type)
        return;
    for (int column = 0; column < (int)self->n_columns; column++)
        if (is_free(self, column) && wg_role_rank_heading(role, folded[column], &is_vague) >= 0 &&
            !is_vague && (role->axis == WG_WHOLE || !g_str_equal(folded[column], folded[found])))
            wg_warn(self->doubts, _("both “%s” and “%s” could be the column for %s; “%s” is used"),
                    self->keys[found], self->keys[column], role->name, self->keys[found]);
}

/* In "from, x, y, to, x, y" the second pair is the landing. */
static void claim_repeat(WgColumns *self, char *const *folded, const char *first,
                         const WgRole *second)
{
    int original = wg_columns_index(self, first);
    for (int column = original + 1; original >= 0 && column < (int)self->n_columns; column++)
        if (is_free(self, column) && g_str_equal(folded[column], folded[original]) &&
            wg_columns_index(self, second->name) < 0)
            self->roles[column] = second;
}

static void drop_role(WgColumns *self, const char *role)
{
    if (wg_columns_index(self, role) >= 0)
        self->roles[wg_columns_index(self, role)] = NULL;
}

/* Half a point is of no use, and a whole one gives way to two halves. */
static void drop_loose_ends(WgColumns *self, const WgRole *roles)
{
    for (const WgRole *x = roles; x->name != NULL; x++) {
        if (x->axis != 0)
            continue;
        int columns[] = {wg_columns_index(self, x[0].name), wg_columns_index(self, x[1].name)};
        if (columns[0] >= 0 && columns[1] >= 0) {
            drop_role(self, x[2].name);
        } else if (columns[0] >= 0 || columns[1] >= 0) {
            wg_warn(self->doubts, _("“%s” is not used, because there is no column for %s"),
                    self->keys[MAX(columns[0], columns[1])], x[columns[0] >= 0].name);
            self->roles[MAX(columns[0], columns[1])] = NULL;
        }
    }
    if (wg_columns_index(self, "from_name") < 0)
        drop_role(self, "to_name");
}

static gboolean settle_shape(WgColumns *self)
{
    gboolean has_id = wg_columns_index(self, "id") >= 0;
    if (self->shape == WG_SHAPE_MAPS)
        drop_role(self, "jumpmap");
    if (self->type == &wg_map_type)
        return has_id && (self->shape == WG_SHAPE_MAPS || wg_columns_index(self, "jumpmap") >= 0);
    if (wg_columns_index(self, "to") >= 0 || wg_columns_index(self, "link") < 0) {
        drop_role(self, "link");
        return wg_columns_index(self, "from") >= 0 && wg_columns_index(self, "to") >= 0;
    }
    static const char *const unused[] = {"to_x", "to_y", "land", "from_name", "to_name"};
    for (gsize i = 0; i < G_N_ELEMENTS(unused); i++)
        drop_role(self, unused[i]);
    self->shape = WG_SHAPE_TELEPORTERS;
    return has_id && wg_columns_index(self, "from") >= 0;
}

static void assign_roles(WgColumns *self, char *const *choices, gboolean looks_at_data)
{
    const WgRole *roles = self->type == &wg_map_type ? wg_map_roles : wg_portal_roles;
    g_auto(GStrv) folded = g_new0(char *, self->n_columns + 1);
    gboolean has_chosen = TRUE;
    g_ptr_array_set_size(self->doubts, 0);
    for (guint i = 0; i < self->n_columns; i++) {
        const char *heading = wg_row_cell(header_of(self), (int)i);
        folded[i] = wg_heading_fold(g_str_has_prefix(heading, "##") ? "" : heading);
        self->roles[i] = NULL;
    }
    for (const WgRole *role = roles; role->name != NULL; role++) {
        const char *choice = find_choice(self, role, choices);
        int column = choice != NULL ? find_chosen(self, folded, choice) : -1;
        if (is_free(self, column))
            self->roles[column] = role;
        else if (choice != NULL && *choice != '\0')
            has_chosen = FALSE;
    }
    for (const WgRole *role = roles + 1; role->name != NULL; role++)
        if (find_choice(self, role, choices) == NULL)
            guess_role(self, role, folded, looks_at_data);
    /* A teleporter's id may be any text. */
    gboolean has_link = wg_columns_index(self, "link") >= 0 && wg_columns_index(self, "to") < 0;
    if (find_choice(self, roles, choices) == NULL)
        guess_role(self, roles, folded, looks_at_data && !has_link);
    for (const WgRole *role = roles; role->name != NULL; role++)
        if (g_strcmp0(role->field, "land") == 0 && role->axis != WG_WHOLE &&
            find_choice(self, role, choices) == NULL)
            claim_repeat(self, folded, role->axis == 0 ? "x" : "y", role);
    drop_loose_ends(self, roles);

    self->score = settle_shape(self) && has_chosen ? NEEDED_SCORE : 0;
    for (guint i = 0; i < self->n_columns && self->score > 0; i++)
        self->score += self->roles[i] != NULL;
    if (self->score > 0 && g_str_equal(wg_row_cell(header_of(self), 0), "##var"))
        self->score += NEEDED_SCORE;
}

gboolean wg_row_is_types(const WgSheetRow *row)
{
    static const char pattern[] =
        "(?i)^(u?int(eger|\\d*)|long|short|byte|float|double|number|num|str(ing)?|text|bool(ean)?|"
        "json|table|lua|enum|list|array|vector\\d?|client|server|both|all|cs|"
        "整数|整型|数字|数值|字符串|文本|小数|布尔|数组)(\\s*[^\\w\\s'-].*)?$";
    static GRegex *regex;
    guint n_types = 0;
    guint n_sides = 0;
    guint n_filled = 0;
    for (guint i = 0; i < row->n_cells; i++) {
        n_filled += *row->cells[i] != '\0';
        g_autoptr(GMatchInfo) type = wg_line_match(&regex, pattern, row->cells[i]);
        n_types += type != NULL;
        n_sides += strlen(row->cells[i]) == 1 && strchr("csCS", *row->cells[i]) != NULL;
    }
    return n_types >= 2 && 4 * (n_types + n_sides) >= 3 * n_filled;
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

/* Words in columns that hold numbers further down, and no number anywhere. Ids may be words or
 * numbers, so unless a row of types shows that headers are stacked, only unreadable words count. */
static gboolean is_remark_row(const WgColumns *self, guint index, gboolean has_types)
{
    const WgSheetRow *row = wg_sheet_row(self->sheet, index);
    guint n_misfits = 0;
    for (int column = 0; column < (int)self->n_columns; column++) {
        const char *cell = wg_row_cell(row, column);
        if (g_ascii_isdigit(cell[*cell == '-']))
            return FALSE;
        const WgRole *role = self->roles[column];
        n_misfits += *cell != '\0' && wg_columns_has_numbers(self, column, index + 1) &&
                     (has_types || (role != NULL && !cell_suits(self, role, cell)));
    }
    return n_misfits >= (self->type == &wg_map_type ? 1 : 2);
}

/* The same headings again, as in another language. */
static gboolean is_heading_row(const WgColumns *self, const WgSheetRow *row)
{
    guint n_known = 0;
    for (guint i = 0; i < MIN(row->n_cells, self->n_columns); i++)
        n_known += self->roles[i] != NULL &&
                   wg_heading_is_known((WgRole[]){*self->roles[i], {NULL}}, row->cells[i]);
    return n_known >= 2;
}

/* Teams stack rows of comments, types and names in any order. Returns the number of a row that is
 * taken for a comment with no row of types to vouch for that, or 0. */
static guint skip_stacked_rows(WgColumns *self)
{
    const WgSheet *sheet = self->sheet;
    guint first = (guint)(self->header + 1);
    gboolean has_types = FALSE;
    self->first_row = first;
    for (guint i = first - MIN(first, MOST_STACKED_ROWS);
         self->header >= 0 && i < MIN(sheet->rows->len, first + MOST_STACKED_ROWS); i++) {
        const WgSheetRow *row = wg_sheet_row(sheet, i);
        gboolean is_types = wg_row_is_types(row);
        has_types |= is_types;
        if (i >= first && ((is_types && i <= self->first_row + 1) ||
                           (i == self->first_row &&
                            (is_heading_row(self, row) || !wg_columns_is_data(self, row)))))
            self->first_row = i + 1;
    }
    if (self->header < 0 || self->first_row >= sheet->rows->len ||
        !is_remark_row(self, self->first_row, has_types))
        return 0;
    self->first_row++;
    return has_types ? 0 : wg_sheet_row(sheet, self->first_row - 1)->number;
}

static void name_columns(WgColumns *self)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < self->n_columns; i++) {
        const char *heading = wg_row_cell(header_of(self), (int)i);
        WgDigits letters = wg_column_letters(i);
        self->keys[i] = g_strdup(*heading != '\0' ? heading : letters.text);
        while (g_hash_table_contains(taken, self->keys[i])) {
            g_autofree char *repeated = self->keys[i];
            self->keys[i] = g_strdup_printf("%s (%s)", repeated, letters.text);
        }
        g_hash_table_add(taken, self->keys[i]);
    }
}

WgColumns *wg_columns_new(const WgSheet *sheet, WgShape shape, int header, char *const *choices)
{
    WgColumns *self = g_new0(WgColumns, 1);
    *self = (WgColumns){sheet, shape, shape == WG_SHAPE_PORTALS ? &wg_portal_type : &wg_map_type,
                        header};
    self->n_columns =
        header >= 0 && sheet->separator != 0 ? header_of(self)->n_cells : sheet->width;
    self->roles = g_new0(const WgRole *, self->n_columns + 1);
    self->keys = g_new0(char *, self->n_columns + 1);
    self->doubts = wg_strings_new();
    name_columns(self);
    assign_roles(self, choices, FALSE);
    guint remark = self->score > 0 ? skip_stacked_rows(self) : 0;
    self->first_row = MAX(self->first_row, (guint)(header + 1));
    if (self->score > 0) {
        self->shape = shape;
        assign_roles(self, choices, TRUE);
    }
    if (remark != 0)
        wg_warn(self->doubts,
                _("row %u has words where the others have numbers, and is taken for part of the "
                  "header"),
                remark);
    return self;
}

void wg_columns_free(WgColumns *self)
{
    g_free(self->roles);
    g_strfreev(self->keys);
    g_ptr_array_unref(self->doubts);
    g_free(self);
}
