/* The folder of an rAthena, Hercules or eAthena server: its lists, scripts and map caches. */
#include "formats/athena/athena.h"

#include "base/path.h"
#include "formats/athena/athena-grid.h"
#include "formats/athena/athena-lists.h"

#include <string.h>

#define MAP_LIST "conf/maps_athena.conf"
#define HERCULES_MAP_LIST "conf/map/maps.conf"
#define MODE_ROLE "mode"
#define PRE_RENEWAL "pre-re"
#define MOST_NAMED 3

static const WgAthenaListing MAPS = {"map", "delmap", "map_list", "map_removed"};
static const WgAthenaListing SCRIPTS = {"npc", "delnpc", "npc_global_list", "npc_removed_list"};

static char *find_root(WgFileSet *files, const char *path, WgReadOptions *options)
{
    char *root =
        wg_engine_find_root(files, path, (const char *const[]){MAP_LIST, HERCULES_MAP_LIST, NULL},
                            "conf|conf/(map/)?map[^/]*\\.conf|db/([^/]+/)?map_(cache\\.dat|index\\."
                            "txt)|npc|npc/(pre-)?re|npc/.*\\.(conf|txt)");
    g_autofree char *way = root != NULL ? wg_path_relative(root, path) : NULL;
    if (way != NULL && g_str_has_prefix(way, "npc/" PRE_RENEWAL) &&
        wg_choices_get(options->columns, MODE_ROLE) == NULL)
        wg_read_options_set(options, WG_READ_COLUMN, MODE_ROLE "=" PRE_RENEWAL);
    return root;
}

typedef struct {
    WgReading *reading;
    const char *mode;
    gboolean is_hercules;
} Loader;

static gboolean has_file(const WgReading *reading, const char *name)
{
    g_autofree char *path = g_build_filename(reading->input.path, name, NULL);
    return wg_file_set_probe(reading->files, path) == WG_FILE_PLAIN;
}

/* Gives grids to those maps of the cache that have none yet, or to `only`. */
static gboolean read_cache(const Loader *self, const char *name, WgMap *only, GError **error)
{
    WgReading *reading = self->reading;
    g_autofree char *path = wg_engine_resolve(reading->input.path, name);
    if (path == NULL || wg_file_set_probe(reading->files, path) == WG_FILE_MISSING)
        return TRUE;
    GError *cause = NULL;
    g_autoptr(GBytes) bytes = wg_engine_read_file(reading->files, path, &cause);
    if (bytes == NULL)
        return wg_engine_skip_file(reading, cause, error);
    gboolean is_whole = FALSE;
    g_autoptr(GArray) maps = wg_athena_list_cache(path, bytes, &is_whole);
    for (guint i = 0; i < maps->len; i++) {
        const WgAthenaCachedMap *cached = &g_array_index(maps, WgAthenaCachedMap, i);
        WgMap *map = only != NULL ? only : (WgMap *)wg_world_map(reading->world, cached->name);
        if (map == NULL || map->grid != NULL)
            continue;
        map->size = cached->size;
        wg_engine_attach_grid(reading, map, path, cached->name);
    }
    g_autofree char *shown = g_filename_display_name(path);
    if (!is_whole && g_bytes_get_size(bytes) > 0)
        wg_warn(reading->warnings, _("%s:1: the cache is damaged or cut short"), shown);
    return TRUE;
}

static gboolean read_caches(const Loader *self, GError **error)
{
    const char *const folders[] = {"import", self->mode, "."};
    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *name = g_strdup_printf("db/%s/map_cache.dat", folders[i]);
        if (!read_cache(self, name, NULL, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_maps(const Loader *self, GError **error)
{
    WgReading *reading = self->reading;
    g_autoptr(GPtrArray) entries = wg_athena_read_list(
        reading, self->is_hercules ? HERCULES_MAP_LIST : MAP_LIST, &MAPS, self->is_hercules, error);
    for (guint i = 0; entries != NULL && i < entries->len; i++) {
        const WgAthenaEntry *entry = entries->pdata[i];
        g_autofree char *id =
            wg_athena_dup_map_name((WgSlice){entry->name, entry->name + strlen(entry->name)});
        if (*id == '\0' || wg_world_map(reading->world, id) != NULL)
            continue;
        WgMap *map = wg_map_new(id, NULL);
        g_autofree char *cache = g_strdup_printf("maps/%s/%s.mcache", self->mode, id);
        if (!wg_engine_add_map(reading, map, (WgOrigin){entry->path, entry->line}, error) ||
            (self->is_hercules && !read_cache(self, cache, map, error)))
            return FALSE;
    }
    return entries != NULL && read_caches(self, error);
}

static gboolean read_script(WgReading *reading, const WgAthenaEntry *entry, GHashTable *seen,
                            GPtrArray *missing, GError **error)
{
    const WgAthenaServer *server = reading->parsed;
    g_autofree char *path = wg_engine_resolve(reading->input.path, entry->name);
    if (path == NULL) {
        g_autofree char *list = g_filename_display_name(entry->path);
        wg_warn(reading->warnings,
                _("%s:%u: only files inside the server's folder are read, and no links"), list,
                entry->line);
        return TRUE;
    }
    /* It may be listed again under another spelling. */
    if (!g_hash_table_add(seen, g_strdup(path)))
        return TRUE;
    if (wg_file_set_probe(reading->files, path) == WG_FILE_MISSING)
        g_ptr_array_add(missing, g_utf8_make_valid(entry->name, -1));
    GError *cause = NULL;
    char *text = wg_athena_read_text(reading, path, &cause);
    if (cause != NULL)
        g_propagate_error(error, cause);
    if (text == NULL)
        return cause == NULL;
    WgAthenaFile *file = g_memdup2(&(WgAthenaFile){g_steal_pointer(&path), text}, sizeof *file);
    g_ptr_array_add(server->files, file);
    wg_athena_read_statements(reading, file);
    return TRUE;
}

static gboolean read_scripts(const Loader *self, GError **error)
{
    WgReading *reading = self->reading;
    g_autofree char *own = g_strdup_printf("npc/%s/scripts_main.conf", self->mode);
    const char *list = has_file(reading, own) ? own : "npc/scripts_main.conf";
    g_autoptr(GPtrArray) entries =
        wg_athena_read_list(reading, list, &SCRIPTS, self->is_hercules, error);
    g_autoptr(GPtrArray) missing = wg_strings_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; entries != NULL && i < entries->len; i++)
        if (!read_script(reading, entries->pdata[i], seen, missing, error))
            return FALSE;
    g_autofree char *names = wg_strings_join(missing, ", ", MOST_NAMED);
    if (missing->len > 0)
        wg_doubts_add(reading->doubts, (WgOrigin){.path = reading->input.path}, NULL,
                      _("these scripts are listed, but are not there: %s"), names);
    return entries != NULL;
}

/* What players see: the part before "#" or "::". */
static char *dup_shown_name(const char *whole)
{
    char *name = g_strndup(whole, strcspn(whole, "#"));
    char *mark = strstr(name, "::");
    if (mark != NULL)
        *mark = '\0';
    return g_strstrip(name);
}

static gboolean add_portals(WgReading *reading, WgAthenaNpc *npc, GError **error)
{
    WgOrigin origin = {.path = npc->file->path, .line = npc->line};
    WgSlice field = npc->fields[WG_ATHENA_NAME];
    gboolean is_text = g_utf8_validate_len(field.start, (gsize)(field.end - field.start), NULL);
    g_autofree char *whole = g_utf8_make_valid(field.start, field.end - field.start);
    g_autofree char *name = npc->is_warp || !is_text ? NULL : dup_shown_name(whole);
    if (!npc->at.known && npc->targets->len > 0)
        wg_engine_report_unresolved(reading, origin, whole, _("its place needs a whole x and y"));
    if (npc->unresolved != NULL)
        wg_engine_report_unresolved(reading, origin, whole, npc->unresolved);
    npc->first_portal = reading->world->portals->length;
    for (guint i = 0; i < npc->targets->len && npc->at.known; i++) {
        const WgAthenaTarget *target = &g_array_index(npc->targets, WgAthenaTarget, i);
        WgPortal *portal = wg_portal_new(npc->map, target->map);
        portal->at = npc->at;
        portal->area = npc->area;
        portal->land = target->land;
        portal->kind = npc->is_warp ? WG_PORTAL_BORDER : WG_PORTAL_TELEPORT;
        portal->scripted = !npc->is_warp;
        wg_text_set(&portal->name, name);
        if (!wg_engine_add_portal(reading, portal, origin, whole, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_world(WgReading *reading, const WgReadOptions *options, GError **error)
{
    const char *mode = wg_choices_get(options->columns, MODE_ROLE);
    Loader self = {.reading = reading,
                   .mode = mode != NULL ? mode : "re",
                   .is_hercules = has_file(reading, HERCULES_MAP_LIST)};
    if (!self.is_hercules && !has_file(reading, MAP_LIST))
        return wg_engine_fail_as_foreign(reading, MAP_LIST, error);
    if (!g_str_equal(self.mode, "re") && !g_str_equal(self.mode, PRE_RENEWAL))
        return wg_fail(error, WG_ERROR_INVALID, _("%s: the mode must be re or pre-re"),
                       reading->input.name);
    WgAthenaServer *server = wg_athena_server_new();
    reading->parsed = server;
    reading->free_parsed = wg_athena_server_free;
    reading->world->y_up = TRUE;
    if (!read_maps(&self, error) || !read_scripts(&self, error))
        return FALSE;
    g_autofree char *unlisted = wg_strings_join(server->unlisted, ", ", MOST_NAMED);
    if (server->unlisted->len > 0)
        wg_doubts_add(
            reading->doubts, (WgOrigin){.path = reading->input.path}, NULL,
            _("the warps on these maps are skipped, since the list of maps lacks them: %s"),
            unlisted);
    for (guint i = 0; i < server->npcs->len; i++) {
        WgAthenaNpc *npc = server->npcs->pdata[i];
        if (npc->map != NULL && !add_portals(reading, npc, error))
            return FALSE;
    }
    return wg_engine_finish(reading, _("warps in the scripts that scripts_main.conf lists"), error);
}

const WgFormat wg_format_athena = {
    .name = "athena",
    .noun = N_("the folder of an rAthena, Hercules or eAthena server"),
    .extensions = ".conf",
    .unseen = N_("Waygate does not see the warps that an Athena server's scripts compute or make "
                 "through functions, such as Kafra teleports, nor instances, skills or items."),
    .is_binary = TRUE,
    .find_root = find_root,
    .is_game_folder = TRUE,
    .read = read_world,
    .capacity = &wg_athena_capacity,
    .update = wg_athena_update,
};
