/* Finding a MapConfig table among those of a Lua file. */
#include "formats/mapconfig/mapconfig-rows.h"
#include "formats/sheets/generated.h"
#include "formats/syntax/lua-reader.h"

/* A table that says what it is comes first, and then one whose rows may list [x, y, target map]. */
static int rate_table(const WgJson *table, const char *alias)
{
    int best = g_ascii_strcasecmp(table->key, "MapConfig") == 0 ? 2 : 0;
    for (guint i = 0; i < wg_json_length(table); i++) {
        const WgJson *row = wg_json_at(table, i);
        for (guint j = 0; row->type == WG_JSON_OBJECT && j < wg_json_length(row); j++) {
            const WgJson *member = wg_json_at(row, j);
            if (g_ascii_strcasecmp(member->key, "jumpmap") == 0 ||
                g_strcmp0(member->key, alias) == 0)
                return 2 + best;
            if (best == 0 && wg_mapconfig_holds_portals(member))
                best = 1;
        }
    }
    return best;
}

static void floor_coordinate(const WgJson *entry, guint index)
{
    const WgJson *old = wg_json_at(entry, index);
    WgJson *cell = old != NULL && old->type == WG_JSON_NUMBER ? wg_generated_floor(old) : NULL;
    if (cell == NULL)
        return;
    cell->lead = old->lead;
    cell->start = old->start;
    cell->end = old->end;
    cell->comma = old->comma;
    wg_json_unref(entry->children->pdata[index]);
    entry->children->pdata[index] = cell;
}

static void settle_row(WgJson *row, const char *alias)
{
    if (row->type == WG_JSON_ARRAY && wg_json_length(row) == 0)
        row->type = WG_JSON_OBJECT;
    for (guint i = 0; row->type == WG_JSON_OBJECT && i < wg_json_length(row); i++) {
        const WgJson *list = wg_json_at(row, i);
        if (g_ascii_strcasecmp(list->key, "jumpmap") != 0 && g_strcmp0(list->key, alias) != 0)
            continue;
        for (guint j = 0; j < 2 * wg_json_length(list); j++)
            if (wg_json_at(list, j / 2)->type == WG_JSON_ARRAY)
                floor_coordinate(wg_json_at(list, j / 2), j % 2);
    }
}

WgJson *wg_mapconfig_read_lua(WgReading *reading, const char *alias, GError **error)
{
    const WgText *text = reading->input.text;
    g_autoptr(GArray) computed = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autoptr(WgJson) root = wg_lua_read_tables(text, computed, error);
    if (root == NULL)
        return NULL;
    g_autoptr(GPtrArray) tables = wg_generated_list_tables(root);
    const WgJson *table = NULL;
    int best = 0;
    for (guint i = 0; i < tables->len; i++) {
        int rating = rate_table(tables->pdata[i], alias);
        table = rating > best ? tables->pdata[i] : table;
        best = MAX(best, rating);
    }
    if (table == NULL)
        return wg_json_new_string(NULL);
    for (guint i = 0; i < wg_json_length(table); i++)
        settle_row(table->children->pdata[i], alias);
    for (guint i = 0; i < computed->len; i++) {
        guint32 offset = g_array_index(computed, guint32, i);
        if (offset < table->start || offset > wg_json_at(table, wg_json_length(table) - 1)->end)
            continue;
        wg_doubts_add(reading->doubts,
                      (WgOrigin){reading->input.path, wg_text_line_at(text, offset)}, NULL,
                      _("Lua is not run, so values that code gives, as here, are read as text"));
        break;
    }
    return wg_json_ref(table);
}
