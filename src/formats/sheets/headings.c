#include "formats/sheets/headings.h"

static gboolean is_marker(const char *cell)
{
    return g_str_has_prefix(cell, "##");
}

static gboolean names_role(const char *heading, const char *role)
{
    return wg_role_has_heading(wg_role_find(wg_portal_roles, role), heading);
}

/* Luban's rows of types and comments may come between the two. */
static int find_next_names(const WgSheet *sheet, guint upper)
{
    if (!is_marker(wg_row_cell(wg_sheet_row(sheet, upper), 0)))
        return upper + 1 < sheet->rows->len ? (int)upper + 1 : -1;
    for (guint i = upper + 1; i < sheet->rows->len; i++) {
        const char *marker = wg_row_cell(wg_sheet_row(sheet, i), 0);
        if (!is_marker(marker))
            break;
        if (g_str_equal(marker, "##var") || g_str_equal(marker, "##+"))
            return (int)i;
    }
    return -1;
}

int wg_headings_find_lower(const WgSheet *sheet, int upper)
{
    int lower = upper >= 0 ? find_next_names(sheet, (guint)upper) : -1;
    if (lower < 0)
        return -1;
    const WgSheetRow *groups = wg_sheet_row(sheet, (guint)upper);
    const WgSheetRow *parts = wg_sheet_row(sheet, (guint)lower);
    gboolean divides = FALSE;
    const char *group = "";
    for (int i = 0; i < (int)parts->n_cells; i++) {
        const char *own = wg_row_cell(groups, i);
        if (g_ascii_isdigit(*parts->cells[i]))
            return -1;
        if (*own != '\0' && !g_str_equal(own, group))
            group = own;
        else if (*group != '\0' && !divides)
            divides = wg_heading_is_known(wg_portal_roles, parts->cells[i]) ||
                      wg_heading_is_known(wg_map_roles, parts->cells[i]);
    }
    return divides ? lower : -1;
}

/* The role of a part of one end of a portal, such as "x" under "Destination"; or NULL. */
static const char *find_role_at_end(const char *group, const char *part)
{
    static const WgRole near = {.headings = "start entrance departure 入口 出发"};
    static const WgRole far = {.headings = "end exit arrival landing 出口 到达"};
    static const char *const roles[][3] = {
        {"from", "from", "to"}, {"id", "from", "to"}, {"name", "from_name", "to_name"},
        {"x", "x", "to_x"},     {"y", "y", "to_y"},   {"at", "at", "land"},
    };
    gboolean is_far =
        names_role(group, "to") || names_role(group, "land") || wg_role_has_heading(&far, group);
    if (!is_far && !names_role(group, "from") && !wg_role_has_heading(&near, group))
        return NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(roles); i++)
        if (names_role(part, roles[i][0]))
            return roles[i][is_far ? 2 : 1];
    return NULL;
}

/* In Luban a part is a member of its group, so a reward's "name" is not the portal's. */
static const char *find_meaning(const WgRole *roles, const char *group, const char *part,
                                const char *both, gboolean is_member)
{
    if (wg_heading_is_known(roles, both))
        return both;
    const char *role = roles == wg_portal_roles ? find_role_at_end(group, part) : NULL;
    if (role != NULL)
        return role;
    if (names_role(part, "x") || names_role(part, "y"))
        return part;
    return !is_member && wg_heading_is_known(roles, part) ? part : NULL;
}

static gboolean is_covered(const WgSheet *sheet, const WgSheetRow *row, guint column)
{
    return (wg_sheet_marks_get(sheet->marks, row->number, column).flags & WG_CELL_BESIDE) != 0;
}

void wg_headings_read(const WgSheet *sheet, WgHeader header, const WgRole *roles, guint n_columns,
                      char **texts, char **meanings)
{
    static const WgSheetRow none = {0};
    const WgSheetRow *groups = header.upper >= 0 ? wg_sheet_row(sheet, (guint)header.upper) : &none;
    const WgSheetRow *parts = header.lower >= 0 ? wg_sheet_row(sheet, (guint)header.lower) : &none;
    gboolean has_merges = FALSE;
    for (guint i = 0; i < n_columns && header.lower >= 0; i++)
        has_merges |= is_covered(sheet, groups, i);

    /* Where no cell is merged, a group reaches to the next one. */
    const char *group = "";
    for (guint i = 0; i < n_columns; i++) {
        const char *own = wg_row_cell(groups, (int)i);
        const char *part = wg_row_cell(parts, (int)i);
        if (*own != '\0' || (has_merges && !is_covered(sheet, groups, i)))
            group = is_marker(own) ? "" : own;
        if (*part == '\0' || *group == '\0' || g_str_equal(part, group)) {
            texts[i] = g_strdup(*own != '\0' ? own : part);
            meanings[i] = g_strdup(is_marker(texts[i]) ? "" : texts[i]);
            continue;
        }
        texts[i] = g_strjoin(" ", group, part, NULL);
        const char *meaning =
            find_meaning(roles, group, part, texts[i], is_marker(wg_row_cell(groups, 0)));
        meanings[i] = g_strdup(meaning != NULL ? meaning : own);
    }
}
