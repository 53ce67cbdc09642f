/* data/maps/map_groups.json, a map.json for each map, and the layouts. */
#include "formats/porymap/porymap.h"

#include "formats/porymap/porymap-grid.h"

#define GROUPS "data/maps/map_groups.json"
#define LAYOUTS "data/layouts/layouts.json"
#define GROUP_PREFIX "gMapGroup_"

static char *find_root(WgFileSet *files, const char *path, WgReadOptions *options)
{
    return wg_engine_find_root(files, path, (const char *const[]){GROUPS, NULL},
                               "porymap\\.[a-z]+\\.(cfg|json)|data|data/maps|" GROUPS "|" LAYOUTS
                               "|data/maps/[^/]+(/map\\.json)?");
}

static void free_map(gpointer data)
{
    WgPoryMap *self = data;
    wg_engine_file_free(self->file);
    g_free(self->blocks);
    g_clear_pointer(&self->grid, wg_grid_unref);
    g_free(self);
}

static void free_project(gpointer data)
{
    WgPoryProject *self = data;
    g_ptr_array_unref(self->maps);
    g_array_unref(self->spots);
    g_free(self);
}

typedef struct {
    WgReading *reading;
    WgPoryProject *project;
    const WgEngineFile *groups;
    GHashTable *layouts; /* id to WgJson; NULL if they could not be read */
    GHashTable *folders; /* a folder's name to its WgPoryMap */
} Loader;

static GHashTable *index_layouts(const WgEngineFile *file)
{
    GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);
    const WgJson *layouts = wg_json_get(file->root, "layouts");
    for (guint i = wg_json_length(layouts); i-- > 0;) {
        const char *id = wg_json_get_string(wg_json_at(layouts, i), "id");
        if (id != NULL)
            g_hash_table_insert(index, (gpointer)id, (gpointer)wg_json_at(layouts, i));
    }
    return index;
}

static void read_layout(const Loader *self, WgPoryMap *map)
{
    WgReading *reading = self->reading;
    const char *id = wg_json_get_string(map->file->root, "layout");
    if (self->layouts == NULL)
        return;
    const WgJson *layout = id != NULL ? g_hash_table_lookup(self->layouts, id) : NULL;
    const char *blocks = wg_json_get_string(layout, "blockdata_filepath");
    map->map->size = wg_json_get_size(layout);
    if (map->map->size.known && blocks != NULL)
        map->blocks = wg_engine_resolve(reading->input.path, blocks);
    if (map->blocks == NULL) {
        wg_text_warn(map->file->input.text, 0, reading->warnings,
                     _("map %s has no layout with a size and a map.bin inside the project"),
                     map->map->id);
        return;
    }
    g_autofree char *detail = wg_porymap_describe_grid(map->map->size, self->project->mask);
    wg_engine_attach_grid(reading, map->map, map->blocks, detail);
}

static gboolean load_map(const Loader *self, const WgJson *folder, WgEngineFile **file,
                         GError **error)
{
    WgReading *reading = self->reading;
    g_autofree char *name = g_strconcat("data/maps/", folder->text, "/map.json", NULL);
    g_autofree char *path =
        folder->type == WG_JSON_STRING ? wg_engine_resolve(reading->input.path, name) : NULL;
    if (path != NULL)
        return wg_engine_file_try(reading, path, WG_JSON_OBJECT, file, error);
    wg_text_warn(self->groups->input.text, folder->start, reading->warnings,
                 _("this map is skipped: it names no folder inside the project"));
    return TRUE;
}

static gboolean read_map(const Loader *self, const WgJson *folder, const char *region,
                         GError **error)
{
    WgReading *reading = self->reading;
    g_autoptr(WgEngineFile) file = NULL;
    if (!load_map(self, folder, &file, error))
        return FALSE;
    const char *id = file != NULL ? wg_json_get_string(file->root, "id") : NULL;
    if (id == NULL || wg_world_map(reading->world, id) != NULL) {
        self->project->has_gaps = TRUE;
        if (file != NULL)
            wg_text_warn(file->input.text, 0, reading->warnings,
                         _("%s is skipped: it has no id of its own"), folder->text);
        return TRUE;
    }
    WgMap *record = wg_map_new(id, folder->text);
    wg_text_set(&record->region, region);
    if (!wg_engine_add_map(reading, record, wg_engine_file_locate(file, file->root), error))
        return FALSE;
    WgPoryMap *map = g_new(WgPoryMap, 1);
    *map = (WgPoryMap){.map = record, .file = g_steal_pointer(&file), .owner = map};
    g_ptr_array_add(self->project->maps, map);
    g_hash_table_insert(self->folders, folder->text, map);
    read_layout(self, map);
    return TRUE;
}

static gboolean read_maps(const Loader *self, GError **error)
{
    const WgJson *order = wg_json_get(self->groups->root, "group_order");
    for (guint i = 0; i < wg_json_length(order); i++) {
        const char *group = wg_json_at(order, i)->text;
        if (group == NULL)
            continue;
        const WgJson *folders = wg_json_get(self->groups->root, group);
        if (g_str_has_prefix(group, GROUP_PREFIX))
            group += sizeof GROUP_PREFIX - 1;
        for (guint j = 0; j < wg_json_length(folders); j++)
            if (!read_map(self, wg_json_at(folders, j), group, error))
                return FALSE;
    }
    return TRUE;
}

static void find_owner(const Loader *self, WgPoryMap *map)
{
    const char *shared = wg_json_get_string(map->file->root, "shared_events_map");
    if (shared == NULL)
        return;
    const WgPoryMap *owner = g_hash_table_lookup(self->folders, shared);
    if (owner != NULL)
        map->owner = owner;
    else
        wg_text_warn(map->file->input.text, 0, self->reading->warnings,
                     _("map %s shares the events of %s, which is not there"), map->map->id, shared);
}

static gboolean read_warp(WgReading *reading, const WgPoryMap *map, int index, GError **error)
{
    static const char *const NOWHERE[] = {"MAP_DYNAMIC", "MAP_NONE", "MAP_UNDEFINED", NULL};
    const WgJson *warp = wg_json_at(wg_porymap_get_warps(map), (guint)index);
    const char *to = wg_json_get_string(warp, "dest_map");
    WgOrigin origin = wg_engine_file_locate(map->owner->file, warp);
    g_autofree char *place = g_strdup_printf("warp_events[%d]", index);
    WgPoint at = wg_json_get_cell(warp);
    if (to == NULL || !at.known || g_strv_contains(NOWHERE, to)) {
        g_autofree char *whole = g_strconcat(map->map->id, " ", place, NULL);
        wg_engine_report_unresolved(reading, origin, whole,
                                    to == NULL || !at.known
                                        ? _("it needs a whole x and y, and a dest_map")
                                        : _("the game chooses its target while it is played"));
        return TRUE;
    }
    const WgPoryMap *target = wg_porymap_find_map(reading, to);
    int destination = wg_porymap_find_destination(warp, target);
    WgPortal *portal = wg_portal_new(map->map->id, to);
    portal->at = at;
    if (destination >= 0)
        portal->land =
            wg_json_get_cell(wg_json_at(wg_porymap_get_warps(target), (guint)destination));
    g_array_append_vals(((WgPoryProject *)reading->parsed)->spots, &(WgPorySpot){map, index}, 1);
    return wg_engine_add_portal(reading, portal, origin, place, error);
}

static gboolean read_portals(WgReading *reading, GError **error)
{
    const WgPoryProject *project = reading->parsed;
    g_autoptr(GArray) joins = g_array_new(FALSE, FALSE, sizeof(WgPoryJoin));
    for (guint i = 0; i < project->maps->len; i++) {
        WgPoryMap *map = project->maps->pdata[i];
        for (guint j = 0; j < wg_json_length(wg_porymap_get_warps(map)); j++)
            if (!read_warp(reading, map, (int)j, error))
                return FALSE;
        if (!wg_porymap_read_connections(reading, map, joins, error))
            return FALSE;
        while (project->spots->len < reading->world->portals->length)
            g_array_append_vals(project->spots, &(WgPorySpot){map, -1}, 1);
    }
    wg_porymap_place_maps(reading->world, joins);
    return TRUE;
}

static gboolean read_world(WgReading *reading, const WgReadOptions *options, GError **error)
{
    g_autofree char *groups_path = g_build_filename(reading->input.path, GROUPS, NULL);
    g_autofree char *layouts_path = g_build_filename(reading->input.path, LAYOUTS, NULL);
    if (wg_file_set_probe(reading->files, groups_path) != WG_FILE_PLAIN)
        return wg_engine_fail_as_foreign(reading, GROUPS, error);
    g_autoptr(WgEngineFile) groups =
        wg_engine_file_read(reading->files, groups_path, WG_JSON_OBJECT, error);
    g_autoptr(WgEngineFile) layouts = NULL;
    if (groups == NULL ||
        !wg_engine_file_try(reading, layouts_path, WG_JSON_OBJECT, &layouts, error))
        return FALSE;

    WgPoryProject *project = g_new(WgPoryProject, 1);
    *project = (WgPoryProject){.maps = g_ptr_array_new_with_free_func(free_map),
                               .spots = g_array_new(FALSE, FALSE, sizeof(WgPorySpot)),
                               .mask = wg_porymap_find_mask(reading->files, reading->input.path)};
    reading->parsed = project;
    reading->free_parsed = free_project;
    g_autoptr(GHashTable) index = layouts != NULL ? index_layouts(layouts) : NULL;
    g_autoptr(GHashTable) folders = g_hash_table_new(g_str_hash, g_str_equal);
    Loader self = {reading, project, groups, index, folders};
    if (!read_maps(&self, error))
        return FALSE;
    for (guint i = 0; i < project->maps->len; i++)
        find_owner(&self, project->maps->pdata[i]);
    reading->world->moves = 4;
    return read_portals(reading, error) &&
           wg_engine_finish(reading, _("warp events and connections"), error);
}

const WgFormat wg_format_porymap = {
    .name = "porymap",
    .noun = N_("the folder of a Porymap project"),
    .extensions = ".json",
    .unseen = N_("Waygate does not see the warps in a Porymap project's scripts, such as ferries, "
                 "lifts and Fly, and takes ledges for walls."),
    .is_binary = TRUE,
    .find_root = find_root,
    .is_game_folder = TRUE,
    .read = read_world,
    .capacity = &wg_porymap_capacity,
    .update = wg_porymap_update,
};
