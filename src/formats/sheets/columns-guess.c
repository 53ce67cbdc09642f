/* Giving roles to columns, by the user's choices and by their headings. */
#include "formats/sheets/remarks.h"

#define NEEDED_SCORE 100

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

static void doubt_rival(WgColumns *self, const WgRole *role, int used, int rival)
{
    g_autofree char *label = g_strdup_printf(_("Use “%s”"), self->keys[rival]);
    g_autofree char *choice = wg_columns_spell_choice(self, role, rival);
    wg_sheet_doubt(self->sheet, 0, self->doubts, &(WgFix){label, WG_READ_COLUMN, choice},
                   _("both “%s” and “%s” could be the column for %s; “%s” is used"),
                   self->keys[used], self->keys[rival], role->name, self->keys[used]);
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
            !(is_vague && looks_at_data && !wg_columns_suit(self, role, column))) {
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
            doubt_rival(self, role, found, column);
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
            wg_sheet_doubt(self->sheet, 0, self->doubts, NULL,
                           _("“%s” is not used, because there is no column for %s"),
                           self->keys[MAX(columns[0], columns[1])], x[columns[0] >= 0].name);
            self->roles[MAX(columns[0], columns[1])] = NULL;
        }
    }
    if (wg_columns_index(self, "from_name") < 0)
        drop_role(self, "to_name");
    if (wg_columns_index(self, "disabled") >= 0)
        drop_role(self, "enabled");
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

static const WgRole *roles_of(const WgColumns *self)
{
    return self->type == &wg_map_type ? wg_map_roles : wg_portal_roles;
}

static void assign_roles(WgColumns *self, char *const *folded, char *const *choices,
                         gboolean looks_at_data)
{
    const WgRole *roles = roles_of(self);
    gboolean has_chosen = TRUE;
    g_ptr_array_set_size(self->doubts, 0);
    for (guint i = 0; i < self->n_columns; i++)
        self->roles[i] = NULL;
    for (const WgRole *role = roles; role->name != NULL; role++) {
        const char *choice = wg_columns_find_choice(self, role, choices);
        int column = choice != NULL ? find_chosen(self, folded, choice) : -1;
        if (is_free(self, column))
            self->roles[column] = role;
        else if (choice != NULL && *choice != '\0')
            has_chosen = FALSE;
    }
    for (const WgRole *role = roles + 1; role->name != NULL; role++)
        if (wg_columns_find_choice(self, role, choices) == NULL)
            guess_role(self, role, folded, looks_at_data);
    /* A teleporter's id may be any text. */
    gboolean has_link = wg_columns_index(self, "link") >= 0 && wg_columns_index(self, "to") < 0;
    if (wg_columns_find_choice(self, roles, choices) == NULL)
        guess_role(self, roles, folded, looks_at_data && !has_link);
    for (const WgRole *role = roles; role->name != NULL; role++)
        if (g_strcmp0(role->field, "land") == 0 && role->axis != WG_WHOLE &&
            wg_columns_find_choice(self, role, choices) == NULL)
            claim_repeat(self, folded, role->axis == 0 ? "x" : "y", role);
    drop_loose_ends(self, roles);

    self->score =
        settle_shape(self) && has_chosen && !wg_sheet_is_sideways(self->sheet) ? NEEDED_SCORE : 0;
    for (guint i = 0; i < self->n_columns && self->score > 0; i++)
        self->score += self->roles[i] != NULL;
    if (self->score > 0 && g_str_equal(wg_row_cell(wg_columns_header_row(self), 0), "##var"))
        self->score += NEEDED_SCORE;
}

/* Returns the headings, folded. */
static GStrv name_columns(WgColumns *self, WgHeader header)
{
    g_auto(GStrv) texts = g_new0(char *, self->n_columns + 1);
    g_auto(GStrv) meanings = g_new0(char *, self->n_columns + 1);
    GStrv folded = g_new0(char *, self->n_columns + 1);
    wg_headings_read(self->sheet, header, roles_of(self), self->n_columns, texts, meanings);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < self->n_columns; i++) {
        folded[i] = wg_heading_fold(meanings[i]);
        WgDigits letters = wg_column_letters(i);
        self->keys[i] = g_strdup(*texts[i] != '\0' ? texts[i] : letters.text);
        while (g_hash_table_contains(taken, self->keys[i])) {
            g_autofree char *repeated = self->keys[i];
            self->keys[i] = g_strdup_printf("%s (%s)", repeated, letters.text);
        }
        g_hash_table_add(taken, self->keys[i]);
    }
    return folded;
}

WgColumns *wg_columns_new(const WgSheet *sheet, WgShape shape, WgHeader header,
                          char *const *choices)
{
    WgColumns *self = g_new0(WgColumns, 1);
    *self = (WgColumns){sheet, shape, shape == WG_SHAPE_PORTALS ? &wg_portal_type : &wg_map_type,
                        header.upper, (guint)(MAX(header.upper, header.lower) + 1)};
    self->n_columns = header.upper >= 0 && sheet->separator != 0
                          ? wg_columns_header_row(self)->n_cells
                          : sheet->width;
    if (header.lower >= 0)
        self->n_columns = MAX(self->n_columns, wg_sheet_row(sheet, (guint)header.lower)->n_cells);
    self->roles = g_new0(const WgRole *, self->n_columns + 1);
    self->keys = g_new0(char *, self->n_columns + 1);
    self->doubts = wg_doubts_new();
    g_auto(GStrv) folded = name_columns(self, header);
    assign_roles(self, folded, choices, FALSE);
    guint remark = self->score > 0 ? wg_columns_skip_stacked_rows(self) : 0;
    if (self->score > 0) {
        self->shape = shape;
        assign_roles(self, folded, choices, TRUE);
    }
    if (remark != 0)
        wg_sheet_doubt(
            sheet, 0, self->doubts, NULL,
            _("row %u has words where the others have numbers, and is taken for part of the "
              "header"),
            remark);
    return self;
}
