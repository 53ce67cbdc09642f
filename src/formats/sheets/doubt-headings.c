/* Columns that were passed by, and may be wanted. */
#include "formats/sheets/doubts.h"

#include "base/spelling.h"
#include "formats/sheets/packed.h"

#include <string.h>

#define MOST_COLUMNS 500
#define MOST_LISTED 12

gboolean wg_row_hides_headings(const WgSheetRow *row)
{
    for (guint i = 0; i < row->n_cells; i++) {
        g_auto(GStrv) parts = g_regex_split_simple("，|；", row->cells[i], 0, 0);
        guint n_known = 0;
        for (char **part = parts; *part != NULL; part++)
            n_known += wg_heading_is_known(wg_portal_roles, *part) ||
                       wg_heading_is_known(wg_map_roles, *part);
        if (n_known >= 2)
            return TRUE;
    }
    return FALSE;
}

/* The first cell of data that is not empty, or "". */
static const char *find_sample(const WgColumns *columns, int column)
{
    for (guint i = columns->first_row; i < columns->sheet->rows->len; i++) {
        const WgSheetRow *row = wg_sheet_row(columns->sheet, i);
        if (!wg_cell_is_empty(wg_row_cell(row, column)) && wg_columns_is_data(columns, row))
            return wg_row_cell(row, column);
    }
    return "";
}

static gboolean is_filled(const WgColumns *columns, const WgRole *role)
{
    for (guint i = 0; i < columns->n_columns; i++) {
        const WgRole *other = columns->roles[i];
        if (other == role ||
            (other != NULL && role->field != NULL && g_strcmp0(other->field, role->field) == 0 &&
             (role->axis == WG_WHOLE || other->axis == WG_WHOLE)))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_wanted(const WgReading *reading, const WgColumns *columns, const WgRole *role)
{
    if (is_filled(columns, role) ||
        wg_columns_find_choice(columns, role, reading->options.columns) != NULL)
        return FALSE;
    /* Until there is a world, only what would make one is worth saying. */
    if (columns->score == 0)
        return g_strv_contains((const char *[]){"id", "from", "to", "link", "jumpmap", NULL},
                               role->name);
    /* The columns that make a shape have been found. */
    return !g_strv_contains((const char *[]){"to", "link", "jumpmap", NULL}, role->name);
}

/* `words` has spaces between. A vague word is too weak to be misspelt. */
static gboolean is_near(const char *folded, const char *words)
{
    g_auto(GStrv) known = g_strsplit(words, " ", -1);
    const char *word = wg_find_near_miss(folded, (const char *const *)known);
    return word != NULL && *word != '?';
}

static gboolean is_hinted(const char *folded, const WgRole *role)
{
    return role->hints != NULL && wg_role_has_heading(&(WgRole){.headings = role->hints}, folded);
}

/* One character turns 是否启用 into its opposite, and "isactive" too. */
static gboolean is_misspelt(const char *folded, const WgRole *role)
{
    if (g_strcmp0(role->field, "enabled") == 0 && !g_str_is_ascii(folded))
        return FALSE;
    for (const WgRole *other = wg_portal_roles; other->name != NULL; other++)
        if (is_hinted(folded, other))
            return FALSE;
    return is_near(folded, wg_role_is_inverse(role) ? role->name : role->headings);
}

static gboolean could_mean(const WgColumns *columns, int column, const WgRole *role)
{
    g_autofree char *folded = wg_heading_fold(columns->keys[column]);
    if (!is_hinted(folded, role) && !is_misspelt(folded, role))
        return FALSE;
    if (*find_sample(columns, column) == '\0')
        return FALSE;
    /* A tick in such a column cannot be read, but it still closes a portal. */
    return wg_role_is_inverse(role) || wg_columns_suit(columns, role, column);
}

static void offer(WgReading *reading, const WgColumns *columns, int column, const WgRole *role)
{
    g_autofree char *label = g_strdup_printf(_("Read as %s"), _(role->label));
    g_autofree char *choice = wg_columns_spell_choice(columns, role, column);
    guint number = wg_columns_header_row(columns)->number;
    WgFix fix = {label, WG_READ_COLUMN, choice};
    if (wg_role_is_inverse(role))
        wg_sheet_doubt(
            columns->sheet, number, reading->doubts, &fix,
            _("the column “%s” is only kept as other data, so it leaves every row enabled"),
            columns->keys[column]);
    else
        wg_sheet_doubt(columns->sheet, number, reading->doubts, &fix,
                       _("the column “%s” is only kept as other data, but may mean “%s”"),
                       columns->keys[column], role->name);
}

static void offer_role(WgReading *reading, const WgColumns *columns, const WgRole *role,
                       gboolean *is_settled)
{
    if (!is_wanted(reading, columns, role))
        return;
    for (int i = 0; i < (int)MIN(columns->n_columns, MOST_COLUMNS); i++) {
        if (!is_settled[i] && could_mean(columns, i, role)) {
            is_settled[i] = TRUE;
            offer(reading, columns, i, role);
            return;
        }
    }
}

/* "dest_z" is one slip from "dest_x", and "node" from "note", but they mean something else. */
static gboolean has_own_meaning(const char *heading)
{
    g_autofree char *folded = wg_heading_fold(heading);
    return g_str_has_suffix(folded, "z") || wg_heading_is_known(wg_portal_roles, heading) ||
           wg_heading_is_known(wg_map_roles, heading) ||
           g_strv_contains((const char *[]){"node", "game", "post", "host", "coast", NULL}, folded);
}

void wg_doubt_headings(WgReading *reading, const WgColumns *columns)
{
    gboolean is_settled[MOST_COLUMNS] = {0};
    if (columns->header < 0)
        return;
    for (guint i = 0; i < MIN(columns->n_columns, MOST_COLUMNS); i++)
        is_settled[i] = columns->roles[i] != NULL || has_own_meaning(columns->keys[i]);
    for (const WgRole *role = columns->type == &wg_map_type ? wg_map_roles : wg_portal_roles;
         role->name != NULL; role++)
        offer_role(reading, columns, role, is_settled);
    if (columns->score == 0 && columns->type == &wg_portal_type)
        offer_role(reading, columns, wg_role_find(wg_map_roles, "jumpmap"), is_settled);

    const WgSheetRow *header = wg_columns_header_row(columns);
    if (columns->score > 0 && columns->sheet->separator != 0 && wg_row_hides_headings(header))
        wg_sheet_doubt(columns->sheet, header->number, reading->doubts, NULL, "%s",
                       _("a full-width comma or semicolon does not separate cells"));
}

/* An unused column that holds what the column for `role` should, or -1. */
static int find_stand_in(const WgColumns *columns, const WgRole *role)
{
    gboolean is_packed = columns->shape == WG_SHAPE_PACKED;
    for (int i = 0; i < (int)MIN(columns->n_columns, MOST_COLUMNS); i++) {
        const char *sample = columns->roles[i] == NULL ? find_sample(columns, i) : "";
        if (is_packed ? strchr(sample, ',') != NULL && wg_packed_is_plausible(sample)
                      : *sample != '\0' && (wg_role_has_heading(role, columns->keys[i]) ||
                                            could_mean(columns, i, role)))
            return i;
    }
    return -1;
}

void wg_doubt_no_portals(WgReading *reading, const WgBook *book)
{
    static const char *const names[] = {
        [WG_SHAPE_PORTALS] = "to", [WG_SHAPE_TELEPORTERS] = "link", [WG_SHAPE_PACKED] = "jumpmap"};
    const WgColumns *columns = book->portals;
    if (reading->world->portals->length > 0)
        return;
    int column = wg_columns_index(columns, names[columns->shape]);
    const WgRole *role = columns->roles[column];
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    for (guint i = 0; i < columns->n_columns; i++)
        g_ptr_array_add(keys, columns->keys[i]);
    g_autofree char *seen = wg_strings_join(keys, ", ", MOST_LISTED);
    int other = find_stand_in(columns, role);
    if (other < 0) {
        wg_sheet_doubt(columns->sheet, 0, reading->doubts, NULL,
                       _("there are no portals. Looked for them in the column “%s”, of these: %s. "
                         "Another can be named, as with --column %s=HEADING"),
                       columns->keys[column], seen, role->name);
        return;
    }
    g_autofree char *label = g_strdup_printf(_("Use “%s”"), columns->keys[other]);
    g_autofree char *choice = wg_columns_spell_choice(columns, role, other);
    wg_sheet_doubt(columns->sheet, 0, reading->doubts, &(WgFix){label, WG_READ_COLUMN, choice},
                   _("there are no portals. Looked for them in the column “%s”, of these: %s"),
                   columns->keys[column], seen);
}
