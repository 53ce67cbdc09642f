/* The columns and rows of a new book. */
#include "formats/sheets/book.h"

#include "formats/sheets/cell.h"
#include "formats/sheets/row.h"

#define MOST_EXTRA_COLUMNS 200

static gboolean is_used(const WgList *records, const char *name)
{
    const WgField *field = wg_record_type_find(records->type, name);
    for (guint i = 0; i < records->length; i++)
        if (!wg_field_is_default(field, records->records[i]))
            return TRUE;
    return FALSE;
}

/* "area" is more often a team's word for a region, which no reader takes for a portal's cells. */
static gboolean is_free_heading(const WgList *records, const WgRole *roles, const WgJson *member)
{
    const WgRole *area = wg_role_find(wg_portal_roles, "area");
    if (!wg_role_has_heading(area, member->key))
        return !wg_heading_is_known(roles, member->key) &&
               !wg_heading_is_known(wg_portal_roles, member->key);
    return records->type != &wg_portal_type ||
           (!is_used(records, "area") && !wg_cell_suits(member->text, area, FALSE, records->type));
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
                                           is_free_heading(records, roles, member)));
            if (fits && !is_listed)
                g_ptr_array_add(keys, member->key);
            has_others |= !fits;
        }
    }
    return has_others;
}

static gboolean wants_column(const WgRole *role, const WgList *records, gboolean names_maps)
{
    if (wg_role_is_inverse(role))
        return FALSE;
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
                        .n_columns = roles->len, .doubts = wg_doubts_new()};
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
    WgBook *self = wg_book_new_empty();
    g_autoptr(GHashTable) named = collect_named_maps(world);
    gboolean names_maps = is_used(world->maps, "name");
    for (guint i = 0; i < world->maps->length; i++)
        names_maps |= !g_hash_table_contains(named, ((const WgMap *)world->maps->records[i])->id);
    self->portals = choose_columns(world->portals, names_maps && !has_maps);
    self->maps = has_maps ? choose_columns(world->maps, FALSE) : NULL;
    wg_book_find_capacity(self, format);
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
