#include "formats/sheets/book.h"

#include "formats/sheets/packed.h"
#include "formats/sheets/row.h"

#define MOST_EXTRA_COLUMNS 200

static WgMap *hold_map(const WgCapacity *capacity, const WgMap *map)
{
    const WgBook *self = (const WgBook *)capacity;
    if (self->maps != NULL)
        return wg_row_hold(self->maps, map);
    g_autofree char *name = map->name != NULL && wg_columns_index(self->portals, "from_name") >= 0
                                ? wg_cell_trim(g_strdup(map->name))
                                : NULL;
    return wg_map_new(map->id, name);
}

static WgPortal *hold_portal(const WgCapacity *capacity, const WgPortal *portal)
{
    const WgColumns *columns = ((const WgBook *)capacity)->portals;
    if (columns->shape == WG_SHAPE_PACKED)
        return wg_packed_hold(portal);
    WgPortal *held = wg_row_hold(columns, portal);
    if (columns->shape == WG_SHAPE_TELEPORTERS) {
        wg_text_set(&held->to, portal->to);
        if (wg_columns_index(columns, "x") >= 0 || wg_columns_index(columns, "at") >= 0)
            held->land = portal->land;
    }
    return held;
}

static void find_capacity(WgBook *self, const char *format)
{
    gboolean is_packed = self->portals->shape == WG_SHAPE_PACKED;
    self->capacity = (WgCapacity){format,
                                  hold_map,
                                  hold_portal,
                                  .needs_cell = is_packed,
                                  .nests_portals = is_packed,
                                  .implies_maps = self->maps == NULL &&
                                                  wg_columns_index(self->portals, "from_name") < 0};
}

static WgBook *book_new(void)
{
    WgBook *self = g_new0(WgBook, 1);
    self->sheets = g_ptr_array_new_with_free_func((GDestroyNotify)wg_sheet_free);
    self->portal_rows = g_array_new(FALSE, FALSE, sizeof(guint));
    self->skipped = g_hash_table_new(NULL, NULL);
    return self;
}

void wg_book_free(WgBook *self)
{
    if (self->maps != self->portals)
        g_clear_pointer(&self->maps, wg_columns_free);
    g_clear_pointer(&self->portals, wg_columns_free);
    g_ptr_array_unref(self->sheets);
    wg_input_clear(&self->maps_input);
    g_array_unref(self->portal_rows);
    g_hash_table_unref(self->skipped);
    g_free(self);
}

static void choose_portals(WgBook *self, const WgReadOptions *options)
{
    g_autoptr(GPtrArray) rivals = g_ptr_array_new();
    for (guint i = 0; i < self->sheets->len; i++) {
        const WgSheet *sheet = self->sheets->pdata[i];
        if (options->sheet != NULL && g_strcmp0(sheet->name, options->sheet) != 0 &&
            sheet->name != NULL)
            continue;
        g_autoptr(WgColumns) columns =
            wg_columns_find(sheet, FALSE, options->header, options->columns);
        if (columns->score > 0 && sheet->name != NULL)
            g_ptr_array_add(rivals, sheet->name);
        if (self->portals == NULL || columns->score > self->portals->score) {
            g_clear_pointer(&self->portals, wg_columns_free);
            self->portals = g_steal_pointer(&columns);
        }
    }
    g_autofree char *list = wg_strings_join(rivals, ", ", 10);
    if (rivals->len > 1 && self->portals != NULL)
        wg_warn(self->portals->doubts,
                _("only this sheet's portals are read, of several that have some: %s"), list);
}

static GHashTable *collect_ids(const WgColumns *columns, const char *role)
{
    GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int column = wg_columns_index(columns, role);
    for (guint i = columns->first_row; i < columns->sheet->rows->len; i++)
        g_hash_table_add(ids, wg_cell_dup_id(wg_row_cell(wg_sheet_row(columns->sheet, i), column)));
    g_hash_table_remove(ids, "");
    return ids;
}

static guint count_shared_ids(const WgColumns *maps, GHashTable *named)
{
    g_autoptr(GHashTable) listed = collect_ids(maps, "id");
    g_autoptr(GList) ids = g_hash_table_get_keys(listed);
    guint count = 0;
    for (const GList *link = ids; link != NULL; link = link->next)
        count += (guint)g_hash_table_contains(named, link->data);
    return count;
}

/* A sheet of items has ids and names too, so one that nothing vouches for must share the ids. */
static void choose_maps(WgBook *self, const WgReadOptions *options)
{
    g_autoptr(GHashTable) named = collect_ids(self->portals, "from");
    guint best = 0;
    for (guint i = 0; i < self->sheets->len; i++) {
        const WgSheet *sheet = self->sheets->pdata[i];
        gboolean is_given = sheet->input != self->portals->sheet->input;
        if (sheet == self->portals->sheet || is_given != (options->maps != NULL))
            continue;
        g_autoptr(WgColumns) columns = wg_columns_find(sheet, TRUE, 0, options->columns);
        gboolean says_so =
            sheet->name != NULL &&
            g_regex_match_simple("map|scene|地图|场景", sheet->name, G_REGEX_CASELESS, 0);
        guint n_shared = columns->score > 0 ? count_shared_ids(columns, named) : 0;
        guint merit = 1 + n_shared + (says_so ? G_MAXUINT / 2 : 0);
        if (columns->score == 0 || merit <= best ||
            !(is_given || says_so || 2 * n_shared > g_hash_table_size(named)))
            continue;
        if (!is_given && !says_so)
            wg_warn(columns->doubts, _("the rows are taken for the maps, because they have the ids "
                                       "that the portals name"));
        best = merit;
        g_clear_pointer(&self->maps, wg_columns_free);
        self->maps = g_steal_pointer(&columns);
    }
}

static gboolean load_sheets(GPtrArray *sheets, const WgInput *input, char *const *choices,
                            GError **error)
{
    if (input->bytes == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("%s: this is a folder, not a spreadsheet"),
                       input->name);
    if (input->text == NULL)
        return wg_xlsx_read(sheets, input, error);
    g_ptr_array_add(sheets, wg_csv_read(input, choices));
    return wg_sheet_check_size(sheets->pdata[sheets->len - 1], error);
}

WgBook *wg_book_new(WgFileSet *files, const WgInput *input, const WgReadOptions *options,
                    GError **error)
{
    g_autoptr(WgBook) self = book_new();
    if (options->maps != NULL &&
        !wg_input_load(&self->maps_input, files, options->maps, options, error))
        return NULL;
    if (!wg_choices_check(options->columns, error))
        return NULL;
    if (!load_sheets(self->sheets, input, options->columns, error))
        return NULL;
    if (options->maps != NULL &&
        !load_sheets(self->sheets, &self->maps_input, options->columns, error))
        return NULL;
    choose_portals(self, options);
    if (self->portals == NULL) {
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        for (guint i = 0; i < self->sheets->len; i++)
            g_ptr_array_add(names, ((WgSheet *)self->sheets->pdata[i])->name);
        g_autofree char *list = wg_strings_join(names, ", ", 20);
        wg_fail(error, WG_ERROR_INVALID, _("%s: no sheet is named “%s”; there are %s"), input->name,
                options->sheet, list);
        return NULL;
    }
    if (self->portals->shape == WG_SHAPE_PACKED)
        self->maps = self->portals;
    else if (self->portals->score > 0)
        choose_maps(self, options);
    find_capacity(self, input->text != NULL ? "csv" : "xlsx");
    return g_steal_pointer(&self);
}

static gboolean is_used(const WgList *records, const char *name)
{
    const WgField *field = wg_record_type_find(records->type, name);
    for (guint i = 0; i < records->length; i++)
        if (!wg_field_is_default(field, records->records[i]))
            return TRUE;
    return FALSE;
}

/* The members of `extra` that can have columns of their own. TRUE if there are others too. */
static gboolean list_extra_keys(const WgList *records, const WgRole *roles, GPtrArray *keys)
{
    const WgField *field = wg_record_type_find(records->type, "extra");
    gboolean has_others = FALSE;
    for (guint i = 0; i < records->length; i++) {
        const WgJson *extra = WG_FIELD_VALUE(WgJson *, records->records[i], field);
        for (guint j = 0; j < wg_json_length(extra); j++) {
            const WgJson *member = wg_json_at(extra, j);
            g_autofree char *heading = wg_cell_trim(g_strdup(member->key));
            gboolean is_listed =
                g_ptr_array_find_with_equal_func(keys, member->key, g_str_equal, NULL);
            gboolean fits = wg_extra_fits_cell(member) &&
                            (is_listed || (keys->len < MOST_EXTRA_COLUMNS && *heading != '\0' &&
                                           g_str_equal(heading, member->key) &&
                                           !wg_heading_is_known(roles, heading) &&
                                           !wg_heading_is_known(wg_portal_roles, heading)));
            if (fits && !is_listed)
                g_ptr_array_add(keys, member->key);
            has_others |= !fits;
        }
    }
    return has_others;
}

static gboolean wants_column(const WgRole *role, const WgList *records, gboolean names_maps)
{
    if (role->field == NULL)
        return g_str_equal(role->name, "id") ||
               (names_maps && g_str_has_suffix(role->name, "_name"));
    const WgField *field = wg_record_type_find(records->type, role->field);
    if (field->type == WG_FIELD_OBJECT || (field->type == WG_FIELD_POINT && role->axis == WG_WHOLE))
        return FALSE;
    return (field->flags & WG_FIELD_REQUIRED) || is_used(records, role->field);
}

static WgColumns *choose_columns(const WgList *records, gboolean names_maps)
{
    gboolean of_maps = records->type == &wg_map_type;
    const WgRole *all = of_maps ? wg_map_roles : wg_portal_roles;
    g_autoptr(GPtrArray) extra_keys = g_ptr_array_new();
    gboolean has_others = list_extra_keys(records, all, extra_keys);
    GPtrArray *roles = g_ptr_array_new();
    GPtrArray *keys = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    for (const WgRole *role = all; role->name != NULL; role++) {
        if (wants_column(role, records, names_maps) ||
            (has_others && g_str_equal(role->name, "extra"))) {
            g_ptr_array_add(roles, (gpointer)role);
            g_ptr_array_add(keys, g_strdup(role->name));
        }
    }
    for (guint i = 0; i < extra_keys->len; i++) {
        g_ptr_array_add(roles, NULL);
        g_ptr_array_add(keys, g_strdup(extra_keys->pdata[i]));
    }
    WgColumns *self = g_new0(WgColumns, 1);
    *self = (WgColumns){NULL, of_maps ? WG_SHAPE_MAPS : WG_SHAPE_PORTALS, records->type,
                        .n_columns = roles->len, .doubts = wg_strings_new()};
    self->roles = (const WgRole **)g_ptr_array_free(roles, FALSE);
    self->keys = (GStrv)g_ptr_array_free(keys, FALSE);
    return self;
}

static GHashTable *collect_named_maps(const WgWorld *world)
{
    GHashTable *named = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        g_hash_table_add(named, portal->from);
        g_hash_table_add(named, portal->to);
    }
    return named;
}

WgBook *wg_book_new_for(const WgWorld *world, const char *format, gboolean has_maps)
{
    WgBook *self = book_new();
    g_autoptr(GHashTable) named = collect_named_maps(world);
    gboolean names_maps = is_used(world->maps, "name");
    for (guint i = 0; i < world->maps->length; i++)
        names_maps |= !g_hash_table_contains(named, ((const WgMap *)world->maps->records[i])->id);
    self->portals = choose_columns(world->portals, names_maps && !has_maps);
    self->maps = has_maps ? choose_columns(world->maps, FALSE) : NULL;
    find_capacity(self, format);
    return self;
}

static char *dup_name(const WgWorld *world, const char *id)
{
    const WgMap *map = wg_world_map(world, id);
    return g_strdup(map != NULL && map->name != NULL ? map->name : "");
}

/* Among portals, a map has a row with nothing but its id and name. */
static char *spell_cell(const WgColumns *columns, guint column, const WgWorld *world,
                        gconstpointer record)
{
    const char *role = columns->roles[column] != NULL ? columns->roles[column]->name : "";
    if (((const WgRecord *)record)->type != columns->type) {
        const char *id = ((const WgMap *)record)->id;
        return g_str_equal(role, "from_name") ? dup_name(world, id)
                                              : g_strdup(g_str_equal(role, "from") ? id : "");
    }
    char *cell = wg_row_spell_cell(columns, column, record);
    const WgPortal *portal = record;
    if (cell != NULL)
        return cell;
    if (g_str_has_suffix(role, "_name"))
        return dup_name(world, *role == 'f' ? portal->from : portal->to);
    return g_strdup(g_str_equal(role, "id") ? wg_integer_format(portal->id).text : "");
}

GStrv wg_book_spell_row(const WgColumns *columns, const WgWorld *world, gconstpointer record)
{
    GStrv cells = g_new0(char *, columns->n_columns + 1);
    for (guint i = 0; i < columns->n_columns; i++)
        cells[i] = spell_cell(columns, i, world, record);
    return cells;
}

GPtrArray *wg_book_spell_rows(const WgBook *self, const WgColumns *columns, const WgWorld *held)
{
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    const WgList *records = columns == self->maps ? held->maps : held->portals;
    g_autoptr(GHashTable) named = collect_named_maps(held);
    g_ptr_array_add(rows, g_strdupv(columns->keys));
    for (guint i = 0; i < records->length; i++)
        g_ptr_array_add(rows, wg_book_spell_row(columns, held, records->records[i]));
    for (guint i = 0; i < held->maps->length && self->maps == NULL; i++)
        if (!g_hash_table_contains(named, ((const WgMap *)held->maps->records[i])->id))
            g_ptr_array_add(rows, wg_book_spell_row(columns, held, held->maps->records[i]));
    return rows;
}
