#include "formats/ldtk/ldtk-levels.h"

#include "formats/engine/engine.h"
#include "formats/ldtk/ldtk-choices.h"
#include "formats/ldtk/ldtk-grid.h"

#define GAP 8 /* in cells, between what has no place in common */
#define FARTHEST 100000000

void wg_ldtk_level_free(gpointer data)
{
    WgLdtkLevel *self = data;
    g_clear_pointer(&self->grid, wg_grid_unref);
    g_ptr_array_unref(self->entities);
    g_free(self);
}

WgJson *wg_ldtk_read_fields(const WgJson *owner)
{
    const WgJson *fields = wg_json_get(owner, "fieldInstances");
    WgJson *extra = NULL;
    for (guint i = 0; i < wg_json_length(fields); i++) {
        const WgJson *field = wg_json_at(fields, i);
        const char *name = wg_json_get_string(field, "__identifier");
        const WgJson *value = wg_json_get(field, "__value");
        gboolean has_value = value != NULL && (value->text != NULL ? value->type != WG_JSON_NULL
                                                                   : wg_json_length(value) > 0);
        if (name != NULL && has_value && !wg_ldtk_is_reference(field))
            wg_extra_add(&extra, name, wg_json_copy(value));
    }
    return extra;
}

static int get_pixels(const WgJson *json, const char *key)
{
    int pixels = wg_json_to_int(wg_json_get(json, key), 0);
    return CLAMP(pixels, -FARTHEST, FARTHEST);
}

static gboolean load_layers(WgLdtk *self, WgReading *reading, WgLdtkLevel *level, GError **error)
{
    const char *name = wg_json_get_string(level->json, "externalRelPath");
    if (name == NULL) {
        level->file = self->file;
        level->content = level->json;
        return TRUE;
    }
    g_autofree char *folder = g_path_get_dirname(reading->input.path);
    g_autofree char *path = wg_engine_resolve(folder, name);
    WgEngineFile *file = NULL;
    if (path == NULL)
        wg_text_warn(self->file->input.text, level->json->start, reading->warnings,
                     _("“%s” is outside the project's folder, and is not read"), name);
    else if (!wg_engine_file_try(reading, path, WG_JSON_OBJECT, &file, error))
        return FALSE;
    g_ptr_array_add(self->level_files, file);
    level->file = file;
    level->content = file != NULL ? file->root : NULL;
    return TRUE;
}

static void attach_grid(const WgLdtk *self, WgReading *reading, WgLdtkLevel *level, WgMap *map)
{
    if (self->collision == NULL || level->file == NULL)
        return;
    const WgText *text = level->file->input.text;
    level->grid = wg_ldtk_make_grid(text, level->content, self->collision, self->walls);
    if (level->grid == NULL) {
        wg_text_warn(text, level->content->start, reading->warnings,
                     _("the level has no readable layer “%s”"), self->collision);
        return;
    }
    g_autofree char *detail = g_strdup_printf(
        "%s@%s=%s", level->file == self->file ? level->id : "", self->collision, self->walls);
    wg_engine_attach_grid(reading, map, level->file->input.path, detail);
}

static gboolean read_level(WgLdtk *self, WgReading *reading, const WgJson *world,
                           const WgJson *json, GError **error)
{
    const char *id = wg_json_get_string(json, "identifier");
    WgArea box = WG_AREA(get_pixels(json, "worldX"), get_pixels(json, "worldY"),
                         get_pixels(json, "pxWid"), get_pixels(json, "pxHei"));
    WgArea cells = wg_ldtk_cover(self, WG_AREA(0, 0, box.width, box.height));
    g_autoptr(GError) problem = NULL;
    if (id == NULL || wg_world_map(reading->world, id) != NULL) {
        wg_text_warn(self->file->input.text, json->start, reading->warnings,
                     _("this map is skipped: it has no id of its own"));
        return TRUE;
    }
    if (!wg_grid_check_size(cells.width, cells.height, &problem)) {
        wg_text_warn(self->file->input.text, json->start, reading->warnings,
                     _("level %s is skipped: %s"), id, problem->message);
        return TRUE;
    }
    WgLdtkLevel *level = g_new(WgLdtkLevel, 1);
    *level = (WgLdtkLevel){.id = id,
                           .json = json,
                           .world = world,
                           .box = box,
                           .entities = g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_add(self->levels, level);
    if (!load_layers(self, reading, level, error))
        return FALSE;
    WgMap *map = wg_map_new(id, NULL);
    map->size = WG_POINT(cells.width, cells.height);
    map->extra = wg_ldtk_read_fields(json);
    if (world != self->file->root)
        wg_text_set(&map->region, wg_json_get_string(world, "identifier"));
    attach_grid(self, reading, level, map);
    return wg_engine_add_map(reading, map, wg_engine_file_locate(self->file, json), error);
}

static gboolean has_layout(const WgLdtkLevel *level, const char *layout)
{
    return g_strcmp0(wg_json_get_string(level->world, "worldLayout"), layout) == 0;
}

/* The maps of one depth of one world. */
typedef struct {
    GPtrArray *maps;
    WgArea bounds;
} Plane;

static void free_plane(gpointer data)
{
    g_ptr_array_unref(((Plane *)data)->maps);
    g_free(data);
}

static void place_in_plane(const WgLdtk *self, const WgLdtkLevel *level, WgMap *map, Plane *plane)
{
    map->origin =
        WG_POINT(wg_ldtk_to_cell(self, level->box.x), wg_ldtk_to_cell(self, level->box.y));
    int gap = plane->maps->len > 0 ? GAP : 0;
    if (has_layout(level, "LinearHorizontal"))
        map->origin = WG_POINT(plane->bounds.width + gap, 0);
    if (has_layout(level, "LinearVertical"))
        map->origin = WG_POINT(0, plane->bounds.height + gap);
    plane->bounds = wg_area_unite(plane->bounds,
                                  WG_AREA(map->origin.x, map->origin.y, map->size.x, map->size.y));
    g_ptr_array_add(plane->maps, map);
}

/* The first plane is where LDtk has it, and the others follow on its right. */
static void place_levels(const WgLdtk *self, const WgWorld *draft)
{
    g_autoptr(GPtrArray) planes = g_ptr_array_new_with_free_func(free_plane);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < self->levels->len; i++) {
        const WgLdtkLevel *level = self->levels->pdata[i];
        g_autofree char *key =
            g_strdup_printf("%u %d", level->world->start, get_pixels(level->json, "worldDepth"));
        Plane *plane = g_hash_table_lookup(known, key);
        if (plane == NULL) {
            plane = g_new0(Plane, 1);
            plane->maps = g_ptr_array_new();
            g_ptr_array_add(planes, plane);
            g_hash_table_insert(known, g_steal_pointer(&key), plane);
        }
        place_in_plane(self, level, draft->maps->records[i], plane);
    }
    gint64 right = 0;
    for (guint i = 0; i < planes->len; i++) {
        const Plane *plane = planes->pdata[i];
        gint64 shift = i > 0 ? right + 2 * (gint64)GAP - plane->bounds.x : 0;
        right = shift + plane->bounds.x + plane->bounds.width;
        for (guint j = 0; j < plane->maps->len; j++) {
            WgMap *map = plane->maps->pdata[j];
            map->origin =
                right < FARTHEST ? WG_POINT(map->origin.x + shift, map->origin.y) : WG_NOWHERE;
        }
    }
}

gboolean wg_ldtk_read_levels(WgLdtk *self, WgReading *reading, GError **error)
{
    g_autoptr(GPtrArray) worlds = wg_ldtk_list_worlds(self->file->root);
    for (guint i = 0; i < worlds->len; i++) {
        const WgJson *levels = wg_json_get(worlds->pdata[i], "levels");
        for (guint j = 0; j < wg_json_length(levels); j++)
            if (!read_level(self, reading, worlds->pdata[i], wg_json_at(levels, j), error))
                return FALSE;
    }
    place_levels(self, reading->world);
    return TRUE;
}

/* `side` is "n", "s", "w" or "e". The edge has no cells unless the levels share some of it. */
static WgEdge find_edge(const WgLdtk *self, const WgLdtkLevel *from, const WgLdtkLevel *to,
                        char side)
{
    WgEdge edge = {.from = from->id, .to = to->id, .from_grid = from->grid, .to_grid = to->grid};
    WgArea here = from->box;
    WgArea there = to->box;
    /* The other level is moved so that the two facing rows, or columns, of pixels coincide. */
    WgArea rim = here;
    if (side == 'n' || side == 's') {
        rim.y += side == 's' ? here.height - 1 : 0;
        rim.height = 1;
        there.y = rim.y - (side == 'n' ? there.height - 1 : 0);
    } else {
        rim.x += side == 'e' ? here.width - 1 : 0;
        rim.width = 1;
        there.x = rim.x - (side == 'w' ? there.width - 1 : 0);
    }
    WgArea shared = wg_area_intersect(rim, there);
    if (!wg_area_is_known(shared))
        return edge;
    edge.cells = wg_ldtk_cover(
        self, WG_AREA(shared.x - here.x, shared.y - here.y, shared.width, shared.height));
    edge.land = WG_POINT(wg_ldtk_to_cell(self, shared.x - there.x),
                         wg_ldtk_to_cell(self, shared.y - there.y));
    return edge;
}

static const char *get_text(const WgJson *object, const char *key)
{
    const WgJson *value = wg_json_get(object, key);
    return value != NULL && value->text != NULL ? value->text : "";
}

gboolean wg_ldtk_read_edges(const WgLdtk *self, WgReading *reading, GError **error)
{
    static const char *const sides[] = {"n", "s", "w", "e", NULL};
    g_autoptr(GHashTable) levels = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < 2 * self->levels->len; i++) {
        WgLdtkLevel *level = self->levels->pdata[i / 2];
        g_hash_table_insert(levels, (char *)get_text(level->json, i % 2 ? "uid" : "iid"), level);
    }
    g_hash_table_remove(levels, "");
    for (guint i = 0; i < self->levels->len; i++) {
        const WgLdtkLevel *level = self->levels->pdata[i];
        const WgJson *neighbours = wg_json_get(level->json, "__neighbours");
        for (guint j = 0; j < wg_json_length(neighbours); j++) {
            const WgJson *json = wg_json_at(neighbours, j);
            const char *side = get_text(json, "dir");
            const char *key =
                wg_json_get_string(json, "levelIid") != NULL ? "levelIid" : "levelUid";
            const WgLdtkLevel *other = g_hash_table_lookup(levels, get_text(json, key));
            if (other == NULL || !g_strv_contains(sides, side))
                continue;
            WgEdge edge = find_edge(self, level, other, *side);
            g_autofree char *place = g_strdup_printf("%s, __neighbours %s", level->id, side);
            if (wg_area_is_known(edge.cells) &&
                !wg_engine_add_seams(reading, &edge, wg_engine_file_locate(self->file, json), place,
                                     error))
                return FALSE;
        }
    }
    return TRUE;
}
