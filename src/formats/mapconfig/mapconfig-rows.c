#include "formats/mapconfig/mapconfig-rows.h"

#include "world/record-json.h"

static gboolean has_key(const WgJson *member, const char *key)
{
    return member->key != NULL && g_ascii_strcasecmp(member->key, key) == 0;
}

/* Of repeated keys the last, as in the game's JSON parser. */
static const WgJson *find_member(const WgJson *object, const char *key)
{
    for (guint i = wg_json_length(object); i-- > 0;)
        if (has_key(wg_json_at(object, i), key))
            return wg_json_at(object, i);
    return NULL;
}

gboolean wg_mapconfig_is_extra(const WgJson *member)
{
    if (has_key(member, "name"))
        return member->children != NULL || member->type == WG_JSON_BOOLEAN;
    return !has_key(member, "mapid") && !has_key(member, "jumpmap");
}

gboolean wg_mapconfig_is_blank(const WgJson *jumpmap)
{
    return jumpmap->type == WG_JSON_NULL ||
           (jumpmap->type == WG_JSON_STRING && *jumpmap->text == '\0');
}

static char *read_id(const WgJson *json)
{
    g_autofree char *id = wg_map_id_from_json(json);
    return id != NULL && *g_strstrip(id) != '\0' ? g_steal_pointer(&id) : NULL;
}

static gboolean read_coordinate(const WgJson *json, gint32 *value)
{
    if (json->type != WG_JSON_NUMBER && json->type != WG_JSON_STRING)
        return FALSE;
    g_autofree char *text = g_strstrip(g_strdup(json->text));
    gint64 number = 0;
    if (!wg_decimal_parse(text, 0, &number) || number < G_MININT32 || number > G_MAXINT32)
        return FALSE;
    *value = (gint32)number;
    return TRUE;
}

GPtrArray *wg_mapconfig_list_elements(const WgJson *entry)
{
    guint length = wg_json_length(entry);
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    g_ptr_array_set_size(elements, (int)length);
    gint64 first_key = wg_json_get(entry, "0") != NULL ? 0 : 1;
    for (guint i = 0; i < length; i++) {
        const WgJson *element = wg_json_at(entry, i);
        gint64 key = first_key + i;
        if (entry->type == WG_JSON_OBJECT && !wg_map_id_is_number(element->key, &key))
            return NULL;
        gint64 index = key - first_key;
        if (index < 0 || index >= length || elements->pdata[index] != NULL)
            return NULL;
        elements->pdata[index] = (gpointer)element;
    }
    return g_steal_pointer(&elements);
}

WgPortal *wg_mapconfig_read_portal(const char *from, const WgJson *entry)
{
    g_autoptr(GPtrArray) elements = wg_mapconfig_list_elements(entry);
    WgPoint at = WG_POINT(0, 0);
    if (elements == NULL || elements->len < 3 || !read_coordinate(elements->pdata[0], &at.x) ||
        !read_coordinate(elements->pdata[1], &at.y))
        return NULL;
    g_autofree char *to = read_id(elements->pdata[2]);
    if (to == NULL)
        return NULL;
    WgPortal *portal = wg_portal_new(from, to);
    portal->at = at;
    if (elements->len > 3) {
        portal->extra = wg_json_new(WG_JSON_OBJECT, NULL);
        WgJson *more =
            wg_json_add(portal->extra, WG_MAPCONFIG_MORE, wg_json_new(WG_JSON_ARRAY, NULL));
        for (guint i = 3; i < elements->len; i++)
            wg_json_add(more, NULL, wg_json_copy(elements->pdata[i]));
    }
    return portal;
}

WgMap *wg_mapconfig_read_map(const WgMapConfigRow *row)
{
    gboolean named = row->name != NULL && row->name->type != WG_JSON_NULL;
    WgMap *map = wg_map_new(row->id, named ? row->name->text : NULL);
    for (guint i = 0; i < wg_json_length(row->json); i++) {
        const WgJson *member = wg_json_at(row->json, i);
        if (!wg_mapconfig_is_extra(member) || member == row->jumpmap)
            continue;
        if (map->extra == NULL)
            map->extra = wg_json_new(WG_JSON_OBJECT, NULL);
        wg_json_add(map->extra, NULL, wg_json_ref(member));
    }
    return map;
}

static void warn_unread(const WgText *text, const WgJson *json, GPtrArray *warnings,
                        const char *expected)
{
    g_autofree char *found = wg_json_to_excerpt(json);
    wg_text_warn(text, json->start, warnings, _("skipped %s: expected %s"), found, expected);
}

static void list_entries(WgMapConfigRow *row, const WgText *text, GPtrArray *warnings)
{
    const WgJson *jumpmap = row->jumpmap;
    row->entries = g_ptr_array_new();
    if (jumpmap != NULL && jumpmap->children == NULL && !wg_mapconfig_is_blank(jumpmap))
        warn_unread(text, jumpmap, warnings, _("a jumpmap such as [[x, y, target map]]"));
    for (guint i = 0; i < wg_json_length(jumpmap); i++) {
        const WgJson *entry = wg_json_at(jumpmap, i);
        g_autoptr(WgPortal) portal = wg_mapconfig_read_portal(row->id, entry);
        if (portal != NULL)
            g_ptr_array_add(row->entries, (gpointer)entry);
        else if (entry->type != WG_JSON_NULL)
            warn_unread(text, entry, warnings, _("[x, y, target map] with whole x and y"));
    }
    for (guint i = 0; i < wg_json_length(row->json); i++) {
        const WgJson *member = wg_json_at(row->json, i);
        if (has_key(member, "jumpmap") && member != jumpmap)
            warn_unread(text, member, warnings, _("only one jumpmap in a map"));
    }
}

static gboolean parse_row(WgMapConfigRow *row, const WgJson *json)
{
    *row = (WgMapConfigRow){.json = json};
    if (json->type != WG_JSON_OBJECT)
        return FALSE;
    row->mapid = find_member(json, "mapid");
    row->name = find_member(json, "name");
    row->jumpmap = find_member(json, "jumpmap");
    if (row->name != NULL && wg_mapconfig_is_extra(row->name))
        row->name = NULL;
    if (row->mapid != NULL && !wg_mapconfig_is_blank(row->mapid))
        row->id = read_id(row->mapid);
    else
        wg_text_set(&row->id, json->key);
    return row->id != NULL;
}

/* Without the wrapper, other JSON files must not pass for a world. */
static gboolean looks_like_table(const WgJson *json)
{
    for (guint i = 0; i < wg_json_length(json); i++) {
        const WgJson *row = wg_json_at(json, i);
        if (row->type == WG_JSON_OBJECT &&
            (find_member(row, "mapid") != NULL || find_member(row, "jumpmap") != NULL ||
             (row->key != NULL && wg_map_id_is_number(row->key, NULL))))
            return TRUE;
    }
    return FALSE;
}

static void clear_row(gpointer data)
{
    WgMapConfigRow *row = data;
    g_free(row->id);
    g_ptr_array_unref(row->entries);
}

static void parse_rows(WgMapConfig *self, const WgText *text, const char *alias,
                       GPtrArray *warnings)
{
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < wg_json_length(self->table); i++) {
        const WgJson *json = wg_json_at(self->table, i);
        WgMapConfigRow row;
        if (!parse_row(&row, json)) {
            if (json->type != WG_JSON_NULL)
                warn_unread(text, json, warnings, _("a map such as {\"mapid\": 7}"));
            continue;
        }
        if (row.jumpmap != NULL)
            self->jumpmap_key = "jumpmap";
        else if (alias != NULL)
            row.jumpmap = find_member(json, alias);
        row.repeats = !g_hash_table_add(ids, row.id);
        if (row.repeats)
            wg_text_warn(text, json->lead, warnings,
                         _("map %s is declared again; its portals join the first one's"), row.id);
        list_entries(&row, text, warnings);
        g_array_append_val(self->rows, row);
    }
}

WgMapConfig *wg_mapconfig_new(const WgText *text, WgJson *root, const char *alias,
                              GPtrArray *warnings, GError **error)
{
    g_autoptr(WgMapConfig) self = g_new0(WgMapConfig, 1);
    self->rows = g_array_new(FALSE, FALSE, sizeof(WgMapConfigRow));
    g_array_set_clear_func(self->rows, clear_row);
    self->root = root;
    self->table = find_member(self->root, "MapConfig");
    if (self->table == NULL && (has_key(root, "MapConfig") || looks_like_table(root)))
        self->table = self->root;
    self->jumpmap_key = alias != NULL && *alias != '\0' ? alias : "jumpmap";
    parse_rows(self, text, alias, warnings);
    if (self->rows->len > 0)
        return g_steal_pointer(&self);
    wg_text_fail(text, (self->table != NULL ? self->table : self->root)->start, error,
                 _("there are no maps here: expected a “MapConfig” table of rows with “mapid” and "
                   "“jumpmap”, or a “waygate” version"));
    return NULL;
}

void wg_mapconfig_free(WgMapConfig *self)
{
    g_clear_pointer(&self->root, wg_json_unref);
    g_array_unref(self->rows);
    g_free(self);
}

WgJson *wg_mapconfig_write_id(const char *id, gboolean quoted)
{
    return quoted ? wg_json_new_string(id) : wg_map_id_to_json(id);
}

WgJson *wg_mapconfig_write_portal(const WgPortal *portal, gboolean quoted)
{
    WgJson *entry = wg_json_new(WG_JSON_ARRAY, NULL);
    wg_json_add(entry, NULL, wg_mapconfig_write_id(wg_integer_format(portal->at.x).text, quoted));
    wg_json_add(entry, NULL, wg_mapconfig_write_id(wg_integer_format(portal->at.y).text, quoted));
    wg_json_add(entry, NULL, wg_mapconfig_write_id(portal->to, quoted));
    const WgJson *more = wg_json_get(portal->extra, WG_MAPCONFIG_MORE);
    for (guint i = 0; i < wg_json_length(more); i++)
        wg_json_add(entry, NULL, wg_json_ref(wg_json_at(more, i)));
    return entry;
}

WgJson *wg_mapconfig_write_map(const WgMap *map, const GPtrArray *portals, const char *jumpmap_key,
                               gboolean quoted)
{
    WgJson *row = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(row, "mapid", wg_mapconfig_write_id(map->id, quoted));
    if (map->name != NULL)
        wg_json_add(row, "name", wg_json_new_string(map->name));
    for (guint i = 0; i < wg_json_length(map->extra); i++)
        wg_json_add(row, NULL, wg_json_ref(wg_json_at(map->extra, i)));
    if (portals != NULL && portals->len > 0) {
        WgJson *jumpmap = wg_json_add(row, jumpmap_key, wg_json_new(WG_JSON_ARRAY, NULL));
        for (guint i = 0; i < portals->len; i++)
            wg_json_add(jumpmap, NULL, wg_mapconfig_write_portal(portals->pdata[i], quoted));
    }
    return row;
}

GHashTable *wg_mapconfig_group_portals(const WgWorld *world)
{
    GHashTable *groups =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < world->maps->length; i++)
        g_hash_table_insert(groups, ((WgMap *)world->maps->records[i])->id, g_ptr_array_new());
    for (guint i = 0; i < world->portals->length; i++) {
        WgPortal *portal = world->portals->records[i];
        g_ptr_array_add(g_hash_table_lookup(groups, portal->from), portal);
    }
    return groups;
}
