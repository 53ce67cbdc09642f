#include "formats/sheets/json-table.h"

#include "base/json-patch.h"
#include "formats/core/cells.h"
#include "world/record-json.h"

/* The heading of a column for a dictionary's keys, if the rows have no ids of their own. */
#define KEY_HEADING "(key)"

static GStrv list_members(const WgJson *table, GHashTable *columns)
{
    GPtrArray *names = g_ptr_array_new();
    gboolean has_ids = table->type != WG_JSON_OBJECT;
    for (guint i = 0; i < wg_json_length(table); i++) {
        const WgJson *row = wg_json_at(table, i);
        for (guint j = 0; row->type == WG_JSON_OBJECT && j < wg_json_length(row); j++) {
            char *name = wg_json_at(row, j)->key;
            if (g_hash_table_contains(columns, name) || names->len > WG_MAX_COLUMNS)
                continue;
            g_hash_table_insert(columns, name, GUINT_TO_POINTER(names->len + 1));
            g_ptr_array_add(names, g_strdup(name));
            has_ids |= wg_role_has_heading(wg_role_find(wg_portal_roles, "id"), name);
        }
    }
    if (!has_ids)
        g_ptr_array_add(names, g_strdup(KEY_HEADING));
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

static char *spell_value(const WgJson *value)
{
    if (value->type == WG_JSON_NULL)
        return g_strdup("");
    return value->text != NULL ? g_strdup(value->text) : wg_json_to_text(value);
}

static GStrv spell_row(const WgJson *row, GHashTable *columns, guint width)
{
    GStrv cells = g_new0(char *, width + 1);
    for (guint i = 0; i < wg_json_length(row); i++) {
        const WgJson *member = wg_json_at(row, i);
        guint column = GPOINTER_TO_UINT(g_hash_table_lookup(columns, member->key));
        if (column-- == 0)
            continue;
        g_free(cells[column]);
        cells[column] = spell_value(member);
    }
    for (guint i = 0; i < width; i++)
        if (cells[i] == NULL)
            cells[i] = g_strdup(i < g_hash_table_size(columns) ? "" : row->key);
    return cells;
}

WgSheet *wg_json_table_read(const WgInput *input, const WgJson *table)
{
    WgSheet *sheet = wg_sheet_new(input, NULL, 0);
    g_autoptr(GHashTable) columns = g_hash_table_new(g_str_hash, g_str_equal);
    sheet->table = wg_json_ref(table);
    wg_sheet_add_row(sheet, wg_text_line_at(input->text, table->start),
                     list_members(table, columns), NULL);
    guint width = sheet->width;
    for (guint i = 0; i < wg_json_length(table) && wg_sheet_check_size(sheet, NULL); i++) {
        const WgJson *row = wg_json_at(table, i);
        guint index = sheet->rows->len;
        if (row->type == WG_JSON_OBJECT && width > 0)
            wg_sheet_add_row(sheet, wg_text_line_at(input->text, row->start),
                             spell_row(row, columns, width), NULL);
        if (sheet->rows->len > index)
            g_array_index(sheet->rows, WgSheetRow, index).json = row;
    }
    return sheet;
}

static const char *name_of(const WgColumns *columns, guint column)
{
    return wg_row_cell(wg_sheet_row(columns->sheet, 0), (int)column);
}

/* In the type that the column has in its first row. NULL for a member that is left out. */
static WgJson *make_value(const WgColumns *columns, guint column, const char *cell)
{
    const WgJson *model = wg_json_get(wg_sheet_row(columns->sheet, columns->first_row)->json,
                                      name_of(columns, column));
    WgJsonType type = model != NULL ? model->type : WG_JSON_NULL;
    gint64 number = 0;
    if (*cell == '\0') {
        gboolean is_link = wg_columns_index(columns, "link") == (int)column;
        return is_link && type == WG_JSON_NUMBER ? wg_json_new_integer(0) : NULL;
    }
    if (type == WG_JSON_STRING)
        return wg_json_new_string(cell);
    if (g_str_equal(cell, "true") || g_str_equal(cell, "false"))
        return wg_json_new_boolean(*cell == 't');
    if (wg_columns_index(columns, "cost") == (int)column && wg_decimal_parse(cell, 3, &number))
        return wg_json_new_weight(number);
    return wg_map_id_to_json(cell);
}

static void revise_row(WgJsonPatch *patch, const WgColumns *columns, const WgSheetRow *row,
                       char *const *cells)
{
    for (guint i = 0; i < columns->n_columns; i++) {
        const char *name = name_of(columns, i);
        if (g_str_equal(cells[i], wg_row_cell(row, (int)i)))
            continue;
        const WgJson *member = wg_json_get(row->json, name);
        g_autoptr(WgJson) value = make_value(columns, i, cells[i]);
        gboolean is_key = g_strcmp0(row->json->key, wg_row_cell(row, (int)i)) == 0 &&
                          wg_columns_index(columns, "id") == (int)i;
        if (is_key)
            wg_json_patch_rename(patch, row->json, cells[i]);
        if (member != NULL && value != NULL)
            wg_json_patch_replace(patch, member, value);
        else if (member != NULL)
            wg_json_patch_remove(patch, row->json, member);
        else if (value != NULL && !is_key)
            wg_json_patch_append(patch, row->json, name, value);
    }
}

/* In a dictionary it goes under its id, or else under the next free number. */
static void append_row(WgJsonPatch *patch, const WgSheetRevision *revision, guint index,
                       GHashTable *keys)
{
    const WgColumns *columns = revision->columns;
    char *const *cells = revision->rows->pdata[index];
    g_autoptr(WgJson) row = wg_json_new(WG_JSON_OBJECT, NULL);
    for (guint i = 0; i < columns->n_columns; i++) {
        if (g_str_equal(name_of(columns, i), KEY_HEADING))
            continue;
        WgJson *value = make_value(columns, i, cells[i]);
        if (value != NULL)
            wg_json_add(row, name_of(columns, i), value);
    }
    char *key = g_strdup(wg_sheet_revision_get(revision, index, "id"));
    for (guint n = g_hash_table_size(keys) + 1; *key == '\0' || g_hash_table_contains(keys, key);
         n++) {
        g_free(key);
        key = g_strdup(wg_integer_format(n).text);
    }
    g_hash_table_add(keys, key);
    wg_json_patch_append(patch, columns->sheet->table, key, row);
}

char *wg_json_table_revise(const WgSheetRevision *revision)
{
    const WgSheet *sheet = revision->columns->sheet;
    g_autoptr(WgJsonPatch) patch = wg_json_patch_new(sheet->input->text);
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; sheet->table->type == WG_JSON_OBJECT && i < wg_json_length(sheet->table); i++)
        g_hash_table_add(keys, g_strdup(wg_json_at(sheet->table, i)->key));
    for (guint i = revision->columns->first_row; i < revision->rows->len; i++) {
        char *const *cells = revision->rows->pdata[i];
        if (i < sheet->rows->len && cells != NULL)
            revise_row(patch, revision->columns, wg_sheet_row(sheet, i), cells);
        else if (i < sheet->rows->len)
            wg_json_patch_remove(patch, sheet->table, wg_sheet_row(sheet, i)->json);
        else if (cells != NULL)
            append_row(patch, revision, i, keys);
    }
    return wg_json_patch_finish(patch);
}
