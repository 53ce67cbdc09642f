/* Maps from the Tiled editor: a folder of them, a .world file that lists them, or just one. */
#include "base/json-reader.h"
#include "base/path.h"
#include "base/spelling.h"
#include "formats/tiled/tiled-grid.h"
#include "formats/tiled/tiled-listing.h"
#include "formats/tiled/tiled-update.h"
#include "world/edit.h"

#include <math.h>

#define EXTENSIONS ".tmx .tmj .world"

typedef WgTiledWorld Loader;

static Loader *loader_new(WgReading *reading, const WgReadOptions *options)
{
    WgTiledShelf *shelf = wg_tiled_shelf_new(reading->files);
    const char *root = reading->input.bytes == NULL ? reading->input.path : reading->world->folder;
    Loader *self = g_new(Loader, 1);
    *self = (Loader){.reader = {.reading = reading,
                                .roles = wg_tiled_choose_roles(options->columns),
                                .projects = wg_tiled_projects_new(shelf, reading->doubts),
                                .ids = wg_tiled_ids_new(reading->files, root),
                                .doubts = wg_tiled_doubts_new(),
                                .places = g_array_new(FALSE, FALSE, sizeof(WgTiledPlace))},
                     .shelf = shelf,
                     .tried = g_hash_table_new_full(wg_path_hash, wg_path_equal, g_free, NULL),
                     .maps = g_ptr_array_new_with_free_func((GDestroyNotify)wg_tiled_map_free),
                     .n_listed = G_MAXUINT};
    return self;
}

static void loader_free(gpointer data)
{
    Loader *self = data;
    wg_tiled_capacity_clear(&self->capacity);
    g_array_unref(self->reader.places);
    wg_tiled_doubts_free(self->reader.doubts);
    wg_tiled_ids_free(self->reader.ids);
    wg_tiled_projects_free(self->reader.projects);
    g_ptr_array_unref(self->maps);
    g_hash_table_unref(self->tried);
    wg_tiled_shelf_free(self->shelf);
    g_free(self);
}

/* Fails only past a limit. A damaged map still claims its name, or its namesake's id would change
 * until it is mended. */
static gboolean load_map(Loader *self, const char *path, GError **error)
{
    WgReading *reading = self->reader.reading;
    if (!g_hash_table_add(self->tried, wg_path_absolute(path)))
        return TRUE;
    g_autoptr(GError) problem = NULL;
    g_autofree char *name = g_filename_display_name(path);
    WgTiledMap *map = NULL;
    if (wg_tiled_ids_add(self->reader.ids, path))
        map = wg_tiled_map_read(reading->files, self->shelf, path, &problem);
    else
        wg_fail(&problem, WG_ERROR_INVALID, _("%s:1: another map's file has this name"), name);
    if (g_error_matches(problem, WG_ERROR, WG_ERROR_LIMIT))
        return wg_fail(error, WG_ERROR_LIMIT, "%s", problem->message);
    if (map != NULL)
        g_ptr_array_add(self->maps, map);
    else
        wg_warn(reading->warnings, _("%s; the map is skipped"), problem->message);
    return TRUE;
}

static gboolean load_maps(Loader *self, const GPtrArray *paths, GError **error)
{
    for (guint i = 0; i < paths->len; i++)
        if (!load_map(self, paths->pdata[i], error))
            return FALSE;
    return TRUE;
}

/* A .world lists only the maps that lie side by side, and leaves out houses and caves. */
static gboolean load_unlisted_maps(Loader *self, GError **error)
{
    for (guint i = 0; i < self->maps->len; i++) {
        g_autoptr(GPtrArray) paths = wg_strings_new();
        wg_tiled_follow_portals(&self->reader, self->maps->pdata[i], paths);
        if (!load_maps(self, paths, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean is_json_map(const WgInput *input)
{
    return wg_path_has_extension(input->path, ".json") &&
           wg_tiled_json_is_map(input->path, input->bytes);
}

static gboolean is_list(const WgInput *input)
{
    return input->text != NULL && *wg_json_skip_blanks(input->text->data) == '{' &&
           !wg_path_has_extension(input->path, ".tmj") &&
           !wg_tiled_json_is_map(input->path, input->bytes);
}

/* Only square rows of cells lie on the screen as they do in the atlas. */
static void place_map(WgTiledMap *map, WgTiledVector pixels)
{
    double x = round(pixels.x / map->layout.tile.x);
    double y = round(pixels.y / map->layout.tile.y);
    double farthest = (double)wg_record_type_find(&wg_map_type, "origin")->max;
    if (map->layout.orientation == WG_TILED_ORTHOGONAL && fabs(x) <= farthest &&
        fabs(y) <= farthest)
        map->origin = WG_POINT(x, y);
}

static gboolean load_all(Loader *self, GError **error)
{
    WgReading *reading = self->reader.reading;
    g_autoptr(GPtrArray) paths = wg_strings_new();
    if (reading->input.bytes == NULL) {
        wg_tiled_list_folder(reading, paths);
        return load_maps(self, paths, error);
    }
    if (!is_list(&reading->input))
        return load_map(self, reading->input.path, error);
    g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(WgTiledVector));
    if (!wg_tiled_list_world(reading, paths, positions, error))
        return FALSE;
    for (guint i = 0; i < paths->len; i++) {
        guint index = self->maps->len;
        if (!load_map(self, paths->pdata[i], error))
            return FALSE;
        if (index < self->maps->len)
            place_map(self->maps->pdata[index], g_array_index(positions, WgTiledVector, i));
    }
    self->n_listed = self->maps->len;
    return load_unlisted_maps(self, error);
}

static void doubt_layers(const Loader *self, const WgTiledMap *map)
{
    for (guint i = 0; i < map->layers->len; i++) {
        const WgJson *layer = map->layers->pdata[i];
        const char *name = wg_tiled_get_text(layer, "name");
        if (name != NULL && wg_find_near_miss(name, (const char *[]){"collision", NULL}) != NULL)
            wg_tiled_doubts_note(self->reader.doubts, WG_TILED_DOUBT_WALLS,
                                 (WgTiledNode){map->file, layer}, name);
    }
}

static gboolean add_map(const Loader *self, const WgTiledMap *source, GError **error)
{
    WgReading *reading = self->reader.reading;
    WgTiledNode root = {source->file, source->file->root};
    g_autofree char *id = wg_tiled_ids_dup(self->reader.ids, root.file->path);
    g_autoptr(GArray) properties = wg_tiled_list_map_properties(
        source, wg_tiled_projects_find(self->reader.projects, root.file->folder));
    const WgTiledProperty *name = wg_tiled_find_property(properties, "name");
    WgMap *map = wg_map_new(id, NULL);
    map->origin = source->origin;
    map->name = wg_tiled_property_dup_text(name);
    map->extra = wg_tiled_properties_to_extra(properties, &name, 1);

    double width = wg_tiled_get_number(root.json, "width", 0);
    double height = wg_tiled_get_number(root.json, "height", 0);
    if (width >= 1 && height >= 1 && fmax(width, height) < G_MAXINT32 && !source->is_infinite)
        map->size = WG_POINT(width, height);
    if (wg_tiled_find_collision(source) != NULL) {
        map->grid = wg_world_refer_to(reading->world, root.file->path);
        /* Its tilesets have a say in the grid, so they are watched too. */
        wg_tiled_find_walkable_tile(self->shelf, source);
    } else {
        doubt_layers(self, source);
    }
    if (source->unknown_orientation != NULL)
        wg_tiled_doubts_note(self->reader.doubts, WG_TILED_DOUBT_ORIENTATION, root,
                             source->unknown_orientation);
    wg_tiled_doubts_note(self->reader.doubts, WG_TILED_DOUBT_NO_PORTALS, root, NULL);
    if (!wg_edit_add_map(reading->world, map, error))
        return wg_path_locate_error(root.file->path, error);
    wg_reading_note_origin(reading, root.file->path, wg_tiled_node_locate(root).line);
    return TRUE;
}

static gboolean read_world(WgReading *reading, const WgReadOptions *options, GError **error)
{
    Loader *self = loader_new(reading, options);
    reading->parsed = self;
    reading->free_parsed = loader_free;
    if (!load_all(self, error))
        return FALSE;
    if (self->maps->len == 0 && reading->warnings->len > 0)
        return wg_fail(error, WG_ERROR_INVALID, "%s", (const char *)reading->warnings->pdata[0]);
    /* Any folder that is no engine's comes here. */
    if (self->maps->len == 0 && options->format == NULL && reading->input.bytes == NULL)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("%s: this folder is no engine's project, and has no Tiled maps (.tmx, "
                         ".tmj or .json). For a table of portals, such as MapInfo.txt, portals.txt "
                         "or a spreadsheet, or one of several projects, open the file itself"),
                       reading->input.name);
    if (self->maps->len == 0)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("%s: there are no Tiled maps (.tmx, .tmj or .json) here"),
                       reading->input.name);
    for (guint i = 0; i < self->maps->len; i++)
        if (!add_map(self, self->maps->pdata[i], error))
            return FALSE;
    for (guint i = 0; i < self->maps->len; i++)
        if (!wg_tiled_add_portals(&self->reader, self->maps->pdata[i], error))
            return FALSE;
    wg_tiled_doubts_say(self->reader.doubts, &self->reader.roles,
                        reading->world->portals->length > 0, reading->doubts);
    wg_tiled_capacity_init(&self->capacity, reading->world);
    reading->capacity = &self->capacity.capacity;
    return TRUE;
}

static gboolean recognize(const WgInput *input)
{
    return input->bytes == NULL || wg_path_has_any_extension(input->path, EXTENSIONS) ||
           is_json_map(input);
}

const WgFormat wg_format_tiled = {
    .name = "tiled",
    .noun = N_("a folder of Tiled maps"),
    .extensions = EXTENSIONS,
    .recognize = recognize,
    .is_binary = TRUE,
    .read = read_world,
    .capacity = &wg_tiled_usual_capacity.capacity,
    .update = wg_tiled_update,
};
