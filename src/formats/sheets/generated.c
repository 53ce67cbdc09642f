#include "formats/sheets/generated.h"

#include "base/json-reader.h"
#include "base/path.h"
#include "formats/sheets/json-table.h"
#include "formats/sheets/roles.h"
#include "formats/syntax/lua-reader.h"
#include "world/record-json.h"

#include <math.h>

#define MOST_TABLES 200
#define MOST_MEMBERS 200 /* that are looked at for ids and portals */
#define OWNER_HEADING "(map)"

static gboolean has_rows(const WgJson *table)
{
    int balance = 0;
    for (guint i = 0; i < wg_json_length(table); i++) {
        const WgJson *row = wg_json_at(table, i);
        balance += (row->type == WG_JSON_OBJECT) - (row->text != NULL && row->type != WG_JSON_NULL);
    }
    return balance > 0;
}

GPtrArray *wg_generated_list_tables(const WgJson *root)
{
    GPtrArray *tables = g_ptr_array_new();
    g_autoptr(GPtrArray) inner = g_ptr_array_new();
    for (guint i = 0; i < wg_json_length(root); i++) {
        const WgJson *value = wg_json_at(root, i);
        if (has_rows(value))
            g_ptr_array_add(tables, (gpointer)value);
        for (guint j = 0; value->type == WG_JSON_OBJECT && j < wg_json_length(value); j++) {
            const WgJson *member = wg_json_at(value, j);
            if (!wg_map_id_is_number(member->key, NULL) && has_rows(member))
                g_ptr_array_add(inner, (gpointer)member);
        }
    }
    g_ptr_array_extend(tables, inner, NULL, NULL);
    g_ptr_array_set_size(tables, (int)MIN(tables->len, MOST_TABLES));
    return tables;
}

WgJson *wg_generated_floor(const WgJson *coordinate)
{
    char *end = NULL;
    if (coordinate == NULL || coordinate->text == NULL)
        return NULL;
    double number = floor(g_ascii_strtod(coordinate->text, &end));
    gboolean is_number = end != coordinate->text && *end == '\0' && fabs(number) <= G_MAXINT32;
    return is_number ? wg_json_new_integer((gint64)number) : NULL;
}

static gboolean holds_cells(const WgRole *roles, const char *heading, char *const *choices)
{
    static const char *const fields[] = {"at", "land", "start", NULL};
    for (const WgRole *role = roles; role->name != NULL; role++) {
        if (role->field == NULL || !g_strv_contains(fields, role->field))
            continue;
        g_autofree char *name = g_strconcat(roles == wg_map_roles ? "map_" : "", role->name, NULL);
        const char *choice = wg_choices_get(choices, name);
        if (choice != NULL ? g_ascii_strcasecmp(choice, heading) == 0
                           : wg_role_has_heading(role, heading))
            return TRUE;
    }
    return FALSE;
}

/* Of one coordinate, or of a point such as {2.5, 7} or {x = 2.5, y = 7}. NULL for other values. */
static char *spell_cell(const WgJson *value)
{
    g_autoptr(WgJson) alone = wg_generated_floor(value);
    if (value == NULL || alone != NULL)
        return alone != NULL ? g_strdup(alone->text) : NULL;
    gboolean is_pair = value->type == WG_JSON_ARRAY && wg_json_length(value) == 2;
    g_autoptr(WgJson) x =
        wg_generated_floor(is_pair ? wg_json_at(value, 0) : wg_json_get(value, "x"));
    g_autoptr(WgJson) y =
        wg_generated_floor(is_pair ? wg_json_at(value, 1) : wg_json_get(value, "y"));
    return x != NULL && y != NULL ? g_strjoin(", ", x->text, y->text, NULL) : NULL;
}

static const char *heading_of(const WgSheet *sheet, guint column)
{
    return wg_row_cell(wg_sheet_row(sheet, 0), (int)column);
}

static WgSheet *add_sheet(GPtrArray *sheets, const WgInput *input, const WgJson *table,
                          const char *name, char *const *choices)
{
    WgSheet *sheet = wg_json_table_read(input, table);
    sheet->name = g_strdup(name);
    g_ptr_array_add(sheets, sheet);
    for (guint column = 0; column < sheet->width; column++) {
        const char *heading = heading_of(sheet, column);
        if (!holds_cells(wg_portal_roles, heading, choices) &&
            !holds_cells(wg_map_roles, heading, choices))
            continue;
        for (guint i = 1; i < sheet->rows->len; i++) {
            g_autofree char *cell = spell_cell(wg_json_get(wg_sheet_row(sheet, i)->json, heading));
            if (cell != NULL)
                wg_sheet_set_cell(sheet, i, column, cell);
        }
    }
    return sheet;
}

/* Portals in the rows of maps: which columns hold them and the ids, and which member the target. */
typedef struct {
    guint list;
    guint id;
    const char *target;
    guint n_linked; /* how many lead to a row */
} Nesting;

static const WgJson *list_in(const WgSheet *maps, guint row, guint column)
{
    return wg_json_get(wg_sheet_row(maps, row)->json, heading_of(maps, column));
}

/* Within a map's row, even a plain "map" is where a portal leads. */
static const char *find_target(const WgSheet *maps, guint column, char *const *choices)
{
    const WgJson *entry = NULL;
    for (guint i = 1; i < maps->rows->len && entry == NULL; i++)
        entry = wg_json_at(list_in(maps, i, column), 0);
    if (entry == NULL || entry->type != WG_JSON_OBJECT)
        return NULL;
    const char *chosen = wg_choices_get(choices, "to");
    if (chosen != NULL)
        return wg_json_get(entry, chosen) != NULL ? chosen : NULL;
    for (const char *const *role = (const char *[]){"to", "from", NULL}; *role != NULL; role++)
        for (guint i = 0; i < MIN(wg_json_length(entry), MOST_MEMBERS); i++)
            if (wg_role_has_heading(wg_role_find(wg_portal_roles, *role),
                                    wg_json_at(entry, i)->key))
                return wg_json_at(entry, i)->key;
    return NULL;
}

static guint count_linked(const WgSheet *maps, Nesting nesting)
{
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    guint count = 0;
    for (guint i = 1; i < maps->rows->len; i++)
        g_hash_table_add(ids, (char *)wg_row_cell(wg_sheet_row(maps, i), (int)nesting.id));
    for (guint i = 1; i < maps->rows->len; i++) {
        const WgJson *list = list_in(maps, i, nesting.list);
        for (guint j = 0; j < wg_json_length(list); j++) {
            const WgJson *to = wg_json_get(wg_json_at(list, j), nesting.target);
            count += to != NULL && to->text != NULL && g_hash_table_contains(ids, to->text);
        }
    }
    return count;
}

/* A scene's "map_id" may be only its terrain, so the ids are those that the portals name. */
static Nesting find_nesting(const WgSheet *maps, char *const *choices)
{
    const char *chosen = wg_choices_get(choices, "map_id");
    guint width = MIN(maps->width, MOST_MEMBERS);
    Nesting best = {0};
    for (guint list = 0; list < width; list++) {
        Nesting nesting = {.list = list, .target = find_target(maps, list, choices)};
        for (; nesting.target != NULL && nesting.id < width; nesting.id++) {
            const char *heading = heading_of(maps, nesting.id);
            if (chosen != NULL ? !g_str_equal(chosen, heading)
                               : !wg_role_has_heading(wg_map_roles, heading))
                continue;
            nesting.n_linked = count_linked(maps, nesting);
            best = nesting.n_linked > best.n_linked ? nesting : best;
        }
    }
    return best;
}

/* Takes the lists out of the sheet of maps. */
static WgJson *gather_portals(WgSheet *maps, Nesting nesting)
{
    WgJson *portals = wg_json_new(WG_JSON_ARRAY, NULL);
    portals->start = maps->table->start;
    for (guint i = 1; i < maps->rows->len; i++) {
        const WgJson *list = list_in(maps, i, nesting.list);
        const char *id = wg_row_cell(wg_sheet_row(maps, i), (int)nesting.id);
        for (guint j = 0; j < wg_json_length(list); j++) {
            const WgJson *entry = wg_json_at(list, j);
            if (entry->type == WG_JSON_NULL)
                continue;
            WgJson *row = wg_json_add(portals, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
            row->start = entry->start;
            wg_json_add(row, OWNER_HEADING, wg_json_new_string(id));
            for (guint k = 0; entry->type == WG_JSON_OBJECT && k < wg_json_length(entry); k++)
                wg_json_add(row, NULL, wg_json_ref(wg_json_at(entry, k)));
        }
        if (list != NULL && list->children != NULL)
            wg_sheet_set_cell(maps, i, nesting.list, "");
    }
    return portals;
}

static GStrv choose_map_columns(const WgSheet *maps, Nesting nesting)
{
    g_autoptr(GStrvBuilder) choices = g_strv_builder_new();
    g_autofree char *id = g_strconcat("map_id=", heading_of(maps, nesting.id), NULL);
    g_strv_builder_add_many(choices, id, "jumpmap=", NULL);
    for (guint i = 0; i < MIN(maps->width, MOST_MEMBERS); i++) {
        g_autofree char *folded = wg_heading_fold(heading_of(maps, i));
        g_autofree char *name = g_strconcat("map_name=", heading_of(maps, i), NULL);
        if (g_str_equal(folded, "scenename"))
            g_strv_builder_add(choices, name);
    }
    return g_strv_builder_end(choices);
}

static void add_nested_portals(GPtrArray *sheets, WgSheet *maps, char *const *choices)
{
    Nesting nesting = find_nesting(maps, choices);
    if (nesting.n_linked == 0)
        return;
    g_autoptr(WgJson) table = gather_portals(maps, nesting);
    g_autofree char *name = g_strjoin(".", maps->name, heading_of(maps, nesting.list), NULL);
    g_autofree char *target = g_strconcat("to=", nesting.target, NULL);
    WgSheet *portals = add_sheet(sheets, maps->input, table, name, choices);
    portals->owner = maps;
    portals->choices = g_strdupv((char *[]){"from=" OWNER_HEADING, target, NULL});
    maps->choices = choose_map_columns(maps, nesting);
}

static WgJson *parse(const WgInput *input, GError **error)
{
    g_autoptr(GArray) computed = g_array_new(FALSE, FALSE, sizeof(guint32));
    if (wg_path_has_extension(input->path, ".lua"))
        return wg_lua_read_tables(input->text, computed, error);
    WgJson *json = wg_json_read(input->text, WG_JSON_LENIENT, error);
    WgJson *root = json != NULL ? wg_json_new(WG_JSON_OBJECT, NULL) : NULL;
    if (json != NULL)
        wg_json_add(root, "", json);
    return root;
}

gboolean wg_generated_read(GPtrArray *sheets, const WgInput *input, char *const *choices,
                           GError **error)
{
    g_autoptr(WgJson) root = parse(input, error);
    if (root == NULL)
        return FALSE;
    g_autoptr(GPtrArray) tables = wg_generated_list_tables(root);
    g_autofree char *stem = wg_path_stem(input->name);
    for (guint i = 0; i < tables->len; i++) {
        const WgJson *table = tables->pdata[i];
        WgSheet *sheet =
            add_sheet(sheets, input, table, *table->key != '\0' ? table->key : stem, choices);
        if (!wg_sheet_check_size(sheet, error))
            return FALSE;
        if (sheet->rows->len > 0)
            add_nested_portals(sheets, sheet, choices);
        if (!wg_sheet_check_size(sheets->pdata[sheets->len - 1], error))
            return FALSE;
    }
    return tables->len > 0 ||
           wg_text_fail(input->text, 0, error,
                        _("there is no list or dictionary of rows with named members here"));
}
