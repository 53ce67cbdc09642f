#include "formats/clipboard/rows.h"

#include "formats/core/cells.h"
#include "formats/sync/source.h"
#include "world/edit.h"
#include "world/field-text.h"
#include "world/lookup.h"
#include "world/own-fields.h"
#include "world/version.h"

#define WHOLE (-1)
#define MOST_OWN_COLUMNS 1000

typedef struct {
    const char *name;
    const WgField *field; /* NULL for a column without a heading */
    int axis;             /* 0 or 1 for half of a point, else WHOLE */
} Column;

static const char *const HALVES[][3] = {{"at", "x", "y"},
                                        {"land", "to_x", "to_y"},
                                        {"start", "start_x", "start_y"},
                                        {"size", "width", "height"}};

static int put_new_fields_last(gconstpointer a, gconstpointer b)
{
    return wg_field_version(((const Column *)a)->field) -
           wg_field_version(((const Column *)b)->field);
}

/* Rows without a header rely on this order. */
static GArray *list_columns(const WgRecordType *type)
{
    GArray *columns = g_array_new(FALSE, FALSE, sizeof(Column));
    for (const WgField *field = type->fields; field < type->fields + type->n_fields; field++) {
        for (gsize i = 0; i < G_N_ELEMENTS(HALVES); i++)
            if (g_str_equal(HALVES[i][0], field->name))
                g_array_append_vals(
                    columns, ((Column[]){{HALVES[i][1], field, 0}, {HALVES[i][2], field, 1}}), 2);
        if (field->type != WG_FIELD_POINT && field->type != WG_FIELD_GRID)
            g_array_append_vals(columns, &((Column){field->name, field, WHOLE}), 1);
    }
    g_array_sort(columns, put_new_fields_last);
    return columns;
}

static char *spell_cell(const Column *column, gconstpointer record)
{
    if (column->axis == WHOLE) {
        g_autofree char *text = wg_field_to_text(column->field, record);
        return wg_cell_spell_for_pasting(text);
    }
    WgPoint point = WG_FIELD_VALUE(const WgPoint, record, column->field);
    return g_strdup(point.known ? wg_integer_format(column->axis == 0 ? point.x : point.y).text
                                : "");
}

char *wg_rows_copy(const WgRecordType *type, const GPtrArray *records)
{
    g_autoptr(GArray) columns = list_columns(type);
    int version = 1;
    for (guint i = 0; i < records->len && version == 1; i++)
        version = wg_record_version(records->pdata[i]);
    while (wg_field_version(g_array_index(columns, Column, columns->len - 1).field) > version)
        g_array_set_size(columns, columns->len - 1);
    GString *text = g_string_new(NULL);
    for (guint row = 0; row <= records->len; row++) {
        for (guint i = 0; i < columns->len; i++) {
            const Column *column = &g_array_index(columns, Column, i);
            g_autofree char *cell =
                row == 0 ? g_strdup(column->name) : spell_cell(column, records->pdata[row - 1]);
            g_string_append_printf(text, "%s%c", cell, i + 1 < columns->len ? '\t' : '\n');
        }
    }
    return g_string_free(text, FALSE);
}

static gboolean is_headed(const char *heading, const char *name)
{
    g_autofree char *folded = g_strdelimit(wg_search_fold(name), " ", '_');
    return name != NULL && g_str_equal(heading, folded);
}

/* By its name in files, or its label in the window. */
static Column find_column(const GArray *known, const char *cell)
{
    g_autofree char *heading = g_strdelimit(wg_search_fold(cell), " ", '_');
    for (guint i = 0; i < known->len; i++) {
        Column column = g_array_index(known, Column, i);
        const WgField *field = column.field;
        if (is_headed(heading, column.name))
            return column;
        if (is_headed(heading, field->name) ||
            (field->label != NULL &&
             (is_headed(heading, field->label) || is_headed(heading, wg_field_title(field)))))
            return (Column){field->name, field, WHOLE};
    }
    return (Column){cell, NULL, WHOLE};
}

/* A header may also name the team's own fields. */
static GArray *list_headings(const WgWorld *world, const WgRecordType *type)
{
    GArray *columns = list_columns(type);
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    wg_own_fields_gather(type == &wg_map_type ? world->maps : world->portals, own,
                         MOST_OWN_COLUMNS);
    for (guint i = 0; i < own->len; i++) {
        const WgField *field = own->pdata[i];
        g_array_append_vals(columns, &((Column){field->name, field, WHOLE}), 1);
    }
    return columns;
}

static gboolean is_blank(char *const *cells)
{
    for (guint i = 0; cells[i] != NULL; i++)
        if (*g_strstrip(cells[i]) != '\0')
            return FALSE;
    return TRUE;
}

/* The columns that a row names, or NULL if it is not a header: most of one's cells are known. */
static GArray *read_header(const GArray *known, char *const *cells)
{
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(Column));
    guint n_known = 0;
    guint n_filled = 0;
    for (guint i = 0; cells[i] != NULL; i++) {
        Column column = find_column(known, cells[i]);
        g_array_append_val(columns, column);
        n_known += column.field != NULL;
        n_filled += *cells[i] != '\0';
    }
    return n_known >= 2 && 2 * n_known > n_filled ? g_steal_pointer(&columns) : NULL;
}

typedef struct {
    WgWorld *draft;
    gint64 first_new_portal; /* ids from here on are given by this paste, so no row means them */
    const GArray *columns;
    char *const *cells;
    guint n_cells;
    guint number;
} Row;

/* NULL if the row has no cell for it. */
static const char *find_cell(const Row *row, const WgField *field, int axis)
{
    for (guint i = 0; i < MIN(row->n_cells, row->columns->len); i++) {
        const Column *column = &g_array_index(row->columns, Column, i);
        if (column->field == field && column->axis == axis)
            return row->cells[i];
    }
    return NULL;
}

static char *dup_value(const Row *row, const WgField *field)
{
    const char *x = find_cell(row, field, 0);
    const char *y = find_cell(row, field, 1);
    if (x == NULL && y == NULL)
        return g_strdup(find_cell(row, field, WHOLE));
    return g_strdup_printf("%s %s", x != NULL ? x : "", y != NULL ? y : "");
}

/* NULL if the row leaves it to be chosen. */
static const char *find_map_id(const Row *row)
{
    const char *cell = find_cell(row, &wg_map_type.fields[0], WHOLE);
    return cell != NULL && *cell != '\0' ? cell : NULL;
}

/* So that no map is given an id that a later row names. */
static int put_maps_without_ids_last(gconstpointer a, gconstpointer b)
{
    return (find_map_id(a) == NULL) - (find_map_id(b) == NULL);
}

static gconstpointer find_or_add_map(const Row *row, GError **error)
{
    const char *cell = find_map_id(row);
    g_autofree char *id = cell != NULL ? g_strdup(cell) : wg_edit_propose_map_id(row->draft);
    if (wg_world_map(row->draft, id) == NULL &&
        (!wg_source_check_map_id(row->draft, id, error) ||
         !wg_edit_add_map(row->draft, wg_map_new(id, NULL), error)))
        return NULL;
    return wg_world_map(row->draft, id);
}

static gconstpointer find_or_add_portal(const Row *row, GError **error)
{
    const char *id = find_cell(row, &wg_portal_type.fields[0], WHOLE);
    const WgPortal *portal =
        id != NULL ? wg_world_portal(row->draft, wg_portal_id_parse(id)) : NULL;
    if (portal != NULL && portal->id < row->first_new_portal)
        return portal;
    if (id != NULL && *id != '\0' && wg_portal_id_parse(id) == 0) {
        wg_fail(error, WG_ERROR_INVALID,
                _("“%s” is not a portal's id. Leave the cell empty for a new portal, or paste a "
                  "header row too"),
                id);
        return NULL;
    }
    const char *ends[] = {find_cell(row, wg_record_type_find(&wg_portal_type, "from"), WHOLE),
                          find_cell(row, wg_record_type_find(&wg_portal_type, "to"), WHOLE)};
    for (int i = 0; i < 2; i++) {
        if (ends[i] == NULL || *ends[i] == '\0') {
            wg_fail(error, WG_ERROR_INVALID, _("A new portal needs both “from” and “to”"));
            return NULL;
        }
        const WgMap *map = wg_world_look_up(row->draft, ends[i], error);
        if (map == NULL)
            return NULL;
        ends[i] = map->id;
    }
    return wg_world_portal(row->draft,
                           wg_edit_add_portal(row->draft, wg_portal_new(ends[0], ends[1]), error));
}

static gboolean paste_field(const Row *row, gconstpointer record, const WgField *field,
                            GError **error)
{
    g_autofree char *value = dup_value(row, field);
    if (value == NULL || wg_edit_set_text(row->draft, record, field, value, error))
        return TRUE;
    g_prefix_error(error, "%s: ", wg_field_title(field));
    return FALSE;
}

static gboolean paste_row(const Row *row, const WgRecordType *type, WgSelection *pasted,
                          GError **error)
{
    for (guint i = 0; i < row->n_cells; i++) {
        const Column *column =
            i < row->columns->len ? &g_array_index(row->columns, Column, i) : NULL;
        if (*row->cells[i] != '\0' && (column == NULL || column->field == NULL))
            return wg_fail(error, WG_ERROR_INVALID,
                           _("Column %u, “%s”, is not one of this table's"), i + 1,
                           column != NULL && *column->name != '\0' ? column->name : row->cells[i]);
    }
    gconstpointer found = (type == &wg_map_type ? find_or_add_map : find_or_add_portal)(row, error);
    if (found == NULL)
        return FALSE;
    wg_selection_set_record(pasted, found, TRUE);
    g_autoptr(WgRecord) record = wg_record_ref(found);
    for (const WgField *field = type->fields + 1; field < type->fields + type->n_fields; field++)
        if (!paste_field(row, record, field, error))
            return FALSE;
    for (guint i = 0; i < row->columns->len; i++) {
        const WgField *field = g_array_index(row->columns, Column, i).field;
        if (field != NULL && wg_field_is_own(field) && !paste_field(row, record, field, error))
            return FALSE;
    }
    return TRUE;
}

gboolean wg_rows_paste(WgWorld *draft, const WgRecordType *type, const char *text,
                       WgSelection *pasted, GError **error)
{
    g_autoptr(GPtrArray) rows = wg_cells_split(text, '\t');
    g_autoptr(GArray) known = list_columns(type);
    g_autoptr(GArray) headings = list_headings(draft, type);
    g_autoptr(GArray) header = NULL;
    g_autoptr(GArray) filled = g_array_new(FALSE, FALSE, sizeof(Row));
    for (guint i = 0; i < rows->len; i++) {
        if (is_blank(rows->pdata[i]))
            continue;
        if (header == NULL && filled->len == 0) {
            header = read_header(headings, rows->pdata[i]);
            if (header != NULL)
                continue;
        }
        Row row = {draft,          draft->next_portal_id,         header != NULL ? header : known,
                   rows->pdata[i], g_strv_length(rows->pdata[i]), i + 1};
        g_array_append_val(filled, row);
    }
    if (type == &wg_map_type)
        g_array_sort(filled, put_maps_without_ids_last);

    for (guint i = 0; i < filled->len; i++) {
        const Row *row = &g_array_index(filled, Row, i);
        if (!paste_row(row, type, pasted, error)) {
            g_prefix_error(error, _("Row %u: "), row->number);
            return FALSE;
        }
    }
    return filled->len > 0 || wg_fail(error, WG_ERROR_INVALID, _("The clipboard holds no rows"));
}
