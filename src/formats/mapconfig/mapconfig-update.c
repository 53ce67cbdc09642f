/* Updates a MapConfig file in place: only values whose meaning changed get new bytes. */
#include "base/json-patch.h"
#include "formats/core/renaming.h"
#include "formats/mapconfig/mapconfig-rows.h"
#include "world/record-json.h"

typedef struct {
    const WgText *text;
    const WgWorld *before;
    const WgWorld *after;
    WgJsonPatch *patch;
    GHashTable *new_ids; /* old id to new id, for maps that have been given another */
    GHashTable *written; /* the maps and portals of `after` that have their place in the text */
    GHashTable *removed; /* rows and entries */
    GHashTable *portals; /* those of `after`, by map */
    gboolean quoted;     /* this file writes its numbers as strings */
    guint n_entries;     /* passed so far, and so the index of the next portal of `before` */
    const char *jumpmap_key;
    gboolean is_lua;
} Update;

static const WgMap *map_for_row(const Update *self, const WgMapConfigRow *row)
{
    return wg_world_map(self->after, wg_follow_map_id(self->new_ids, row->id));
}

static void replace_id(Update *self, const WgJson *target, const char *id)
{
    gboolean quoted =
        target->type == WG_JSON_STRING && (self->quoted || wg_map_id_is_number(target->text, NULL));
    g_autoptr(WgJson) value = wg_mapconfig_write_id(id, quoted);
    wg_json_patch_replace(self->patch, target, value);
}

static void update_entry(Update *self, const WgJson *entry, const WgPortal *old,
                         const WgPortal *portal)
{
    if (!wg_json_equal(old->extra, portal->extra)) {
        g_autoptr(WgJson) value = wg_mapconfig_write_portal(portal, self->quoted);
        wg_json_patch_replace(self->patch, entry, value);
        return;
    }
    g_autoptr(GPtrArray) elements = wg_mapconfig_list_elements(entry);
    if (old->at.x != portal->at.x)
        replace_id(self, elements->pdata[0], wg_integer_format(portal->at.x).text);
    if (old->at.y != portal->at.y)
        replace_id(self, elements->pdata[1], wg_integer_format(portal->at.y).text);
    if (!g_str_equal(old->to, portal->to))
        replace_id(self, elements->pdata[2], portal->to);
}

static void remove_element(Update *self, const WgJson *container, const WgJson *element)
{
    wg_json_patch_remove(self->patch, container, element);
    g_hash_table_add(self->removed, (gpointer)element);
}

static void update_entries(Update *self, const WgMapConfigRow *row, const WgMap *map)
{
    for (guint i = 0; i < row->entries->len; i++) {
        const WgPortal *old = self->before->portals->records[self->n_entries + i];
        const WgPortal *portal = wg_world_portal(self->after, old->id);
        if (portal != NULL && g_str_equal(portal->from, map->id) &&
            g_hash_table_add(self->written, (WgPortal *)portal))
            update_entry(self, row->entries->pdata[i], old, portal);
        else
            remove_element(self, row->jumpmap, row->entries->pdata[i]);
    }
}

/* `member` is NULL to add one, and `value` to remove it. */
static void set_member(Update *self, const WgJson *row, const WgJson *member, const char *key,
                       const WgJson *value)
{
    if (member == NULL && value != NULL)
        wg_json_patch_append(self->patch, row, key, value);
    else if (member != NULL && value == NULL)
        wg_json_patch_remove(self->patch, row, member);
    else if (!wg_json_equal(member, value))
        wg_json_patch_replace(self->patch, member, value);
}

static void update_fields(Update *self, const WgMapConfigRow *row, const WgMap *map)
{
    const WgMap *old = wg_world_map(self->before, row->id);
    if (g_strcmp0(old->name, map->name) != 0) {
        g_autoptr(WgJson) name = map->name != NULL ? wg_json_new_string(map->name) : NULL;
        set_member(self, row->json, row->name, "name", name);
    }
    if (wg_json_equal(old->extra, map->extra))
        return;
    for (guint i = 0; i < wg_json_length(row->json); i++) {
        const WgJson *member = wg_json_at(row->json, i);
        if (wg_mapconfig_is_extra(member) && member != row->jumpmap)
            set_member(self, row->json, member, NULL, wg_json_get(map->extra, member->key));
    }
    for (guint i = 0; i < wg_json_length(map->extra); i++) {
        const WgJson *value = wg_json_at(map->extra, i);
        if (wg_json_get(old->extra, value->key) == NULL)
            set_member(self, row->json, NULL, value->key, value);
    }
}

static void update_row(Update *self, const WgJson *table, const WgMapConfigRow *row)
{
    const WgMap *map = map_for_row(self, row);
    if (map == NULL) {
        remove_element(self, table, row->json);
        return;
    }
    g_hash_table_add(self->written, (WgMap *)map);
    if (!g_str_equal(map->id, row->id) && row->mapid != NULL)
        replace_id(self, row->mapid, map->id);
    if (!g_str_equal(map->id, row->id) && g_strcmp0(row->json->key, row->id) == 0)
        wg_json_patch_rename(self->patch, row->json, map->id);
    if (!row->repeats)
        update_fields(self, row, map);
    update_entries(self, row, map);
}

/* For an object that stands for an array. */
static gint64 highest_key(const WgJson *container)
{
    gint64 highest = 0;
    for (guint i = 0; container->type == WG_JSON_OBJECT && i < wg_json_length(container); i++) {
        gint64 number = 0;
        if (wg_map_id_is_number(wg_json_at(container, i)->key, &number))
            highest = MAX(highest, number);
    }
    return highest;
}

/* Lua's loops stop at a hole, so a list with the keys [1], [2], … closes up. Returns its last key.
 */
static gint64 close_up(Update *self, const WgJson *list)
{
    gboolean is_sequence = self->is_lua && list->type == WG_JSON_OBJECT;
    for (guint i = 0; is_sequence && i < wg_json_length(list); i++)
        is_sequence = g_str_equal(wg_json_at(list, i)->key, wg_integer_format(i + 1).text);
    if (!is_sequence)
        return highest_key(list);
    guint count = 0;
    for (guint i = 0; i < wg_json_length(list); i++)
        if (!g_hash_table_contains(self->removed, wg_json_at(list, i)) && count++ != i)
            wg_json_patch_rename(self->patch, wg_json_at(list, i), wg_integer_format(count).text);
    return count;
}

static gboolean append_entries(Update *self, const WgMapConfigRow *row, const WgMap *map,
                               GError **error)
{
    const GPtrArray *portals = g_hash_table_lookup(self->portals, map->id);
    gint64 key = row->jumpmap != NULL ? close_up(self, row->jumpmap) : 0;
    g_autoptr(WgJson) added = wg_json_new(WG_JSON_ARRAY, NULL);
    for (guint i = 0; i < portals->len; i++)
        if (g_hash_table_add(self->written, portals->pdata[i]))
            wg_json_add(added, NULL, wg_mapconfig_write_portal(portals->pdata[i], self->quoted));
    if (wg_json_length(added) == 0)
        return TRUE;

    if (row->jumpmap == NULL || wg_mapconfig_is_blank(row->jumpmap)) {
        set_member(self, row->json, row->jumpmap, self->jumpmap_key, added);
        return TRUE;
    }
    if (row->jumpmap->children == NULL)
        return wg_text_fail(self->text, row->jumpmap->start, error,
                            _("the jumpmap of map %s cannot be read, so no portal can be added"),
                            row->id);
    for (guint i = 0; i < wg_json_length(added); i++)
        wg_json_patch_append(self->patch, row->jumpmap, wg_integer_format(++key).text,
                             wg_json_at(added, i));
    return TRUE;
}

static void append_rows(Update *self, const WgMapConfig *config)
{
    gboolean keys_are_ids = TRUE;
    for (guint i = 0; i < config->rows->len; i++) {
        const WgMapConfigRow *row = &g_array_index(config->rows, WgMapConfigRow, i);
        keys_are_ids &= g_strcmp0(row->json->key, row->id) == 0;
    }
    gint64 key = keys_are_ids ? 0 : close_up(self, config->table);
    for (guint i = 0; i < self->after->maps->length; i++) {
        const WgMap *map = self->after->maps->records[i];
        if (g_hash_table_contains(self->written, map))
            continue;
        g_autoptr(WgJson) row = wg_mapconfig_write_map(
            map, g_hash_table_lookup(self->portals, map->id), self->jumpmap_key, self->quoted);
        wg_json_patch_append(self->patch, config->table,
                             keys_are_ids ? map->id : wg_integer_format(++key).text, row);
    }
}

static gboolean keeps_rows(const Update *self, const WgMapConfig *config)
{
    for (guint i = 0; i < config->rows->len; i++)
        if (map_for_row(self, &g_array_index(config->rows, WgMapConfigRow, i)) == NULL)
            return FALSE;
    return self->after->maps->length == self->before->maps->length;
}

static gboolean quotes_numbers(const GArray *rows)
{
    for (guint i = 0; i < rows->len; i++) {
        const GPtrArray *entries = g_array_index(rows, WgMapConfigRow, i).entries;
        if (entries->len > 0)
            return wg_json_at(entries->pdata[0], 0)->type == WG_JSON_STRING;
    }
    return FALSE;
}

gboolean wg_mapconfig_update(const WgReading *reading, WgRevision *revision, GError **error)
{
    const WgText *text = reading->input.text;
    const WgMapConfig *config = reading->parsed;
    const WgWorld *after = revision->after;
    g_autoptr(WgJsonPatch) patch =
        config->is_lua ? wg_json_patch_new_for_lua(text) : wg_json_patch_new(text);
    g_autoptr(GHashTable) written = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) removed = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) portals = wg_mapconfig_group_portals(after);
    Update self = {.text = text,
                   .before = revision->before,
                   .after = after,
                   .patch = patch,
                   .new_ids = revision->renamed,
                   .written = written,
                   .removed = removed,
                   .portals = portals,
                   .quoted = quotes_numbers(config->rows),
                   .jumpmap_key = config->jumpmap_key,
                   .is_lua = config->is_lua};

    for (guint i = 0; i < config->rows->len; i++) {
        const WgMapConfigRow *row = &g_array_index(config->rows, WgMapConfigRow, i);
        update_row(&self, config->table, row);
        self.n_entries += row->entries->len;
    }
    for (guint i = 0; i < config->rows->len; i++) {
        const WgMapConfigRow *row = &g_array_index(config->rows, WgMapConfigRow, i);
        const WgMap *map = map_for_row(&self, row);
        if (map != NULL && !append_entries(&self, row, map, error))
            return FALSE;
    }
    if (config->table->end == 0 && !keeps_rows(&self, config))
        return wg_text_fail(text, wg_json_at(config->table, 0)->start, error,
                            _("these rows are assigned one by one, so maps must be added and "
                              "deleted in the file itself"));
    append_rows(&self, config);
    return wg_revision_take_text(revision, &reading->input, wg_json_patch_finish(patch), error);
}
