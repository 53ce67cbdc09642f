/* The classic client's table: MapConfig[id].jumpmap = [[x, y, target map]]. */
#include "base/file.h"
#include "base/json-reader.h"
#include "base/path.h"
#include "formats/format.h"
#include "formats/mapconfig-rows.h"
#include "world/edit.h"

static gboolean recognize(const WgText *text, const char *path)
{
    const char *first = wg_json_skip_blanks(text->data);
    const char *second = *first == '[' ? wg_json_skip_blanks(first + 1) : "";
    return *first == '{' || *second == '{' || *second == 'n' ||
           wg_path_has_extension(path, ".json");
}

static gboolean read_row(WgWorld *draft, const WgMapConfigRow *row, GError **error)
{
    if (!row->repeats && !wg_edit_add_map(draft, wg_mapconfig_read_map(row), error))
        return FALSE;
    for (guint i = 0; i < row->entries->len; i++)
        if (!wg_edit_add_portal(draft, wg_mapconfig_read_portal(row->id, row->entries->pdata[i]),
                                error))
            return FALSE;
    return TRUE;
}

static WgWorld *read_world(const WgText *text, const WgReadRequest *request, GError **error)
{
    g_autoptr(WgMapConfig) config = wg_mapconfig_parse(text, request->warnings, error);
    if (config == NULL)
        return NULL;
    g_autoptr(WgWorld) world = wg_world_new_beside(request->path);
    for (guint i = 0; i < config->rows->len; i++) {
        const WgMapConfigRow *row = &g_array_index(config->rows, WgMapConfigRow, i);
        if (!read_row(world, row, error)) {
            wg_text_locate_error(text, row->json->start, error);
            return NULL;
        }
    }
    return g_steal_pointer(&world);
}

static WgMap *hold_map(const WgMap *map)
{
    WgMap *held = wg_map_new(map->id, map->name);
    for (guint i = 0; i < wg_json_length(map->extra); i++) {
        const WgJson *member = wg_json_at(map->extra, i);
        if (!wg_mapconfig_is_extra(member) ||
            (map->name != NULL && g_ascii_strcasecmp(member->key, "name") == 0))
            continue;
        if (held->extra == NULL)
            held->extra = wg_json_new(WG_JSON_OBJECT, NULL);
        wg_json_add(held->extra, NULL, wg_json_ref(member));
    }
    return held;
}

static WgPortal *hold_portal(const WgPortal *portal)
{
    WgPortal *held = wg_portal_new(portal->from, portal->to);
    const WgJson *more = wg_json_get(portal->extra, WG_MAPCONFIG_MORE);
    held->id = portal->id;
    held->at = portal->at;
    if (wg_json_length(more) > 0 && more->type == WG_JSON_ARRAY) {
        held->extra = wg_json_new(WG_JSON_OBJECT, NULL);
        wg_json_add(held->extra, NULL, wg_json_ref(more));
    }
    return held;
}

static gboolean write_world(const WgWorld *world, const char *path, GError **error)
{
    g_autoptr(GHashTable) portals = wg_mapconfig_group_portals(world);
    g_autoptr(GString) text = g_string_new("{\n\"MapConfig\": {");
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        g_autoptr(WgJson) row =
            wg_mapconfig_write_map(map, g_hash_table_lookup(portals, map->id), FALSE);
        g_string_append(text, i > 0 ? ",\n  " : "\n  ");
        wg_json_write_string(text, map->id);
        g_string_append(text, ": ");
        wg_json_write(text, row);
    }
    g_string_append(text, "\n}\n}\n");
    return wg_file_replace_text(path, text->str, error);
}

const WgFormat wg_format_mapconfig = {
    .name = "mapconfig",
    .extension = ".json",
    .recognize = recognize,
    .read = read_world,
    .write = write_world,
    .hold_map = hold_map,
    .hold_portal = hold_portal,
    .needs_cells = TRUE,
    .prefers_numeric_ids = TRUE,
    .update = wg_mapconfig_update,
};
