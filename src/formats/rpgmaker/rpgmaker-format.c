/* RPG Maker MV and MZ: data/MapInfos.json, and a MapNNN.json for each map. */
#include "formats/rpgmaker/rpgmaker.h"

#include "formats/rpgmaker/rpgmaker-grid.h"

static const char *const LISTS[] = {"data/MapInfos.json", "www/data/MapInfos.json", "MapInfos.json",
                                    NULL};

static char *find_root(WgFileSet *files, const char *path, WgReadOptions *options)
{
    return wg_engine_find_root(files, path, LISTS,
                               "[^/]*\\.(rpg|rmmz)project|www|(www/)?data|((www/)?data/)?"
                               "(Map\\d+|MapInfos|System|CommonEvents|Tilesets|Items)\\.json");
}

static void free_project(gpointer data)
{
    WgRpgProject *self = data;
    wg_engine_file_free(self->commons);
    wg_engine_file_free(self->system);
    wg_engine_file_free(self->items);
    g_hash_table_unref(self->maps);
    g_array_unref(self->transfers);
    g_ptr_array_unref(self->setters);
    g_hash_table_unref(self->entered);
    g_free(self);
}

static WgRpgProject *new_project(void)
{
    WgRpgProject *self = g_new0(WgRpgProject, 1);
    self->maps =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)wg_engine_file_free);
    self->transfers = g_array_new(FALSE, FALSE, sizeof(WgRpgTransfer));
    self->setters = g_ptr_array_new_with_free_func(g_free);
    self->entered = g_hash_table_new(NULL, NULL);
    return self;
}

static char *find_list(WgReading *reading)
{
    for (const char *const *name = LISTS; *name != NULL; name++) {
        g_autofree char *path = g_build_filename(reading->input.path, *name, NULL);
        if (wg_file_set_probe(reading->files, path) == WG_FILE_PLAIN)
            return g_steal_pointer(&path);
    }
    return NULL;
}

/* A game can be read without these. */
static gboolean read_table(WgReading *reading, const char *folder, const char *name,
                           WgJsonType type, WgEngineFile **file, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return wg_file_set_probe(reading->files, path) == WG_FILE_MISSING ||
           wg_engine_file_try(reading, path, type, file, error);
}

static gboolean has_tilesets(WgReading *reading, const char *folder)
{
    g_autofree char *path = g_build_filename(folder, WG_RPG_TILESETS, NULL);
    if (wg_file_set_probe(reading->files, path) == WG_FILE_PLAIN)
        return TRUE;
    wg_doubts_add(reading->doubts, (WgOrigin){.path = path}, NULL,
                  _("there is no such file, so the maps are taken as open ground"));
    return FALSE;
}

typedef struct {
    WgReading *reading;
    const WgEngineFile *infos;
    const char *folder;
    gboolean has_grids;
} Loader;

static gboolean read_map(const Loader *self, const WgJson *info, GError **error)
{
    WgReading *reading = self->reading;
    const WgRpgProject *project = reading->parsed;
    int number = wg_json_to_int(wg_json_get(info, "id"), 0);
    WgDigits id = wg_integer_format(number);
    if (number <= 0 || wg_world_map(reading->world, id.text) != NULL) {
        wg_text_warn(self->infos->input.text, info->start, reading->warnings,
                     _("this map is skipped: it has no id of its own"));
        return TRUE;
    }
    g_autofree char *name = g_strdup_printf("Map%03d.json", number);
    g_autofree char *path = g_build_filename(self->folder, name, NULL);
    WgEngineFile *file = NULL;
    if (!wg_engine_file_try(reading, path, WG_JSON_OBJECT, &file, error))
        return FALSE;
    WgMap *map = wg_map_new(id.text, wg_json_get_string(info, "name"));
    if (file == NULL)
        return wg_engine_add_map(reading, map, wg_engine_file_locate(self->infos, info), error);
    g_hash_table_insert(project->maps, g_strdup(id.text), file);
    map->size = wg_json_get_size(file->root);
    if (self->has_grids && map->size.known)
        wg_engine_attach_grid(reading, map, path, "");
    return wg_engine_add_map(reading, map, wg_engine_file_locate(file, file->root), error) &&
           wg_rpg_read_events(reading, id.text, file, error);
}

static void read_start(WgWorld *draft, const WgJson *system)
{
    WgDigits id = wg_integer_format(wg_json_to_int(wg_json_get(system, "startMapId"), 0));
    WgMap *home = (WgMap *)wg_world_map(draft, id.text);
    int x = 0;
    int y = 0;
    if (home == NULL)
        return;
    wg_text_set(&draft->home, id.text);
    if (wg_json_read_int(wg_json_get(system, "startX"), &x) &&
        wg_json_read_int(wg_json_get(system, "startY"), &y))
        home->start = WG_POINT(x, y);
}

static gboolean read_world(WgReading *reading, const WgReadOptions *options, GError **error)
{
    g_autofree char *list = find_list(reading);
    if (list == NULL)
        return wg_engine_fail_as_foreign(reading, LISTS[0], error);
    g_autoptr(WgEngineFile) infos = wg_engine_file_read(reading->files, list, WG_JSON_ARRAY, error);
    g_autofree char *folder = g_path_get_dirname(list);
    WgRpgProject *project = new_project();
    reading->parsed = project;
    reading->free_parsed = free_project;
    if (infos == NULL ||
        !read_table(reading, folder, "System.json", WG_JSON_OBJECT, &project->system, error) ||
        !read_table(reading, folder, "Items.json", WG_JSON_ARRAY, &project->items, error) ||
        !read_table(reading, folder, "CommonEvents.json", WG_JSON_ARRAY, &project->commons, error))
        return FALSE;

    Loader self = {reading, infos, folder, has_tilesets(reading, folder)};
    for (guint i = 0; i < wg_json_length(infos->root); i++) {
        const WgJson *info = wg_json_at(infos->root, i);
        if (info->type != WG_JSON_NULL && !read_map(&self, info, error))
            return FALSE;
    }
    wg_rpg_report_uncalled_transfers(reading);
    wg_rpg_assign_regions(reading->world, infos->root);
    reading->world->moves = 4;
    if (project->system != NULL) {
        wg_text_set(&reading->world->name, wg_json_get_string(project->system->root, "gameTitle"));
        read_start(reading->world, project->system->root);
    }
    return wg_engine_finish(reading, _("events with Transfer Player"), error);
}

const WgFormat wg_format_rpgmaker = {
    .name = "rpgmaker",
    .noun = N_("the folder of an RPG Maker MV or MZ game"),
    .extensions = ".rpgproject .rmmzproject .json",
    .unseen =
        N_("Waygate does not see RPG Maker's plugins, scripts, battle events or vehicles, nor "
           "maps that loop."),
    .is_binary = TRUE,
    .find_root = find_root,
    .is_game_folder = TRUE,
    .read = read_world,
    .capacity = &wg_rpg_capacity,
    .update = wg_rpg_update,
};
