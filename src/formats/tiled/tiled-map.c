#include "formats/tiled/tiled-map.h"

#include "formats/tiled/tiled-outline.h"

typedef WgTiledVector Vector;

/* XML has even a template's one object and one tileset in arrays. */
static const WgJson *get_only(const WgJson *json, const char *one, const char *many)
{
    const WgJson *found = wg_json_get(json, one);
    return found != NULL ? found : wg_json_at(wg_json_get(json, many), 0);
}

WgTiledNode wg_tiled_open_tileset(WgTiledShelf *shelf, const WgTiledFile *file, const WgJson *entry)
{
    const char *source = wg_tiled_get_text(entry, "source");
    return source != NULL ? wg_tiled_shelf_load(shelf, file->folder, source, NULL)
                          : (WgTiledNode){file, entry};
}

static const WgJson *find_tileset_entry(const WgJson *root, guint32 tile)
{
    const WgJson *entries = wg_json_get(root, "tilesets");
    const WgJson *found = wg_json_get(root, "tileset");
    for (guint i = 0; i < wg_json_length(entries); i++) {
        double first = wg_tiled_get_number(wg_json_at(entries, i), "firstgid", 1);
        if (first <= tile && first >= wg_tiled_get_number(found, "firstgid", 1))
            found = wg_json_at(entries, i);
    }
    return found;
}

/* In a collection of pictures, each tile has a size of its own. */
static Vector measure_tile(const WgJson *tileset, const WgJson *tile)
{
    const Vector sizes[] = {wg_tiled_get_vector(tile, "width", "height"),
                            wg_tiled_get_vector(tile, "imagewidth", "imageheight"),
                            wg_tiled_get_vector(wg_json_get(tile, "image"), "width", "height")};
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++)
        if (!wg_tiled_size_is_empty(sizes[i]))
            return sizes[i];
    return wg_tiled_get_vector(tileset, "tilewidth", "tileheight");
}

/* A tile's number counts in the tilesets of the file that has it: the map, or the template. */
static WgTiledPicture take_tile(WgTiledShelf *shelf, WgTiledObject *object)
{
    WgTiledNode holder =
        wg_tiled_get_number(object->own.json, "gid", 0) != 0 ? object->own : object->template;
    double gid = wg_tiled_get_number(holder.json, "gid", 0);
    if (!(gid >= 1 && gid <= G_MAXUINT32))
        return (WgTiledPicture){0};
    guint32 number = (guint32)gid & WG_TILED_TILE_BITS;
    const WgJson *entry = find_tileset_entry(holder.file->root, number);
    double id = number - wg_tiled_get_number(entry, "firstgid", 1);
    if (entry == NULL || !(id >= 0 && id <= WG_TILED_TILE_BITS))
        return (WgTiledPicture){.is_tile = TRUE};
    WgTiledNode tileset = wg_tiled_open_tileset(shelf, holder.file, entry);
    if (tileset.json == NULL) {
        object->lost_tileset = wg_tiled_get_text(entry, "source");
        return (WgTiledPicture){.is_tile = TRUE};
    }
    const WgJson *tile = wg_tiled_shelf_find_tile(shelf, tileset.json, (guint32)id);
    const WgJson *apart = wg_json_get(wg_json_get(tileset.json, "tileproperties"),
                                      wg_integer_format((gint64)id).text);
    object->tile = (WgTiledNode){tileset.file, tile};
    object->tile_properties =
        (WgTiledNode){tileset.file, apart != NULL ? apart : wg_json_get(tile, "properties")};
    return (WgTiledPicture){
        .is_tile = TRUE,
        .size = measure_tile(tileset.json, tile),
        .offset = wg_tiled_get_vector(wg_json_get(tileset.json, "tileoffset"), "x", "y"),
        .alignment = wg_tiled_get_text(tileset.json, "objectalignment")};
}

static void read_object(WgTiledMap *self, WgTiledShelf *shelf, const WgJson *json,
                        WgTiledLayer layer)
{
    WgTiledObject object = {.own = {self->file, json}, .layer = layer};
    const char *template = wg_tiled_get_text(json, "template");
    if (template != NULL) {
        object.template = wg_tiled_shelf_load(shelf, self->file->folder, template, NULL);
        object.template.json = get_only(object.template.json, "object", "objects");
        object.lost_template = object.template.json == NULL ? template : NULL;
    }
    object.picture = take_tile(shelf, &object);
    object.cells = wg_tiled_object_locate(&object, &self->layout);
    const WgJson *holders[] = {json, object.template.json, object.tile.json};
    for (gsize i = 0; i < G_N_ELEMENTS(holders) && object.class == NULL; i++)
        object.class = wg_tiled_get_class(holders[i]);
    object.name = wg_tiled_get_text(json, "name");
    if (object.name == NULL)
        object.name = wg_tiled_get_text(object.template.json, "name");
    g_array_append_val(self->objects, object);
}

static void read_group(WgTiledMap *self, WgTiledShelf *shelf, const WgJson *group, Vector offset)
{
    const WgJson *objects = wg_json_get(group, "objects");
    for (guint i = 0; i < wg_json_length(objects); i++)
        read_object(self, shelf, wg_json_at(objects, i), (WgTiledLayer){group, offset});
    if (g_strcmp0(group->key, "objectgroup") == 0 ||
        g_strcmp0(wg_tiled_get_text(group, "type"), "objectgroup") == 0)
        g_array_append_vals(self->object_layers, &((WgTiledLayer){group, offset}), 1);
    const WgJson *layers = wg_json_get(group, "layers");
    for (guint i = 0; i < wg_json_length(layers); i++) {
        const WgJson *layer = wg_json_at(layers, i);
        Vector own = wg_tiled_get_vector(layer, "offsetx", "offsety");
        g_ptr_array_add(self->layers, (WgJson *)layer);
        read_group(self, shelf, layer, (Vector){offset.x + own.x, offset.y + own.y});
    }
}

static void read_layout(WgTiledMap *self)
{
    static const char *const NAMES[] = {[WG_TILED_ORTHOGONAL] = "orthogonal",
                                        [WG_TILED_ISOMETRIC] = "isometric",
                                        [WG_TILED_OBLIQUE] = "oblique",
                                        [WG_TILED_STAGGERED] = "staggered",
                                        [WG_TILED_HEXAGONAL] = "hexagonal"};
    const WgJson *root = self->file->root;
    self->layout = (WgTiledLayout){
        .tile = wg_tiled_get_vector(root, "tilewidth", "tileheight"),
        .skew = wg_tiled_get_vector(root, "skewx", "skewy"),
        .side = wg_tiled_get_number(root, "hexsidelength", 0),
        .staggers_columns = g_strcmp0(wg_tiled_get_text(root, "staggeraxis"), "x") == 0,
        .staggers_even = g_strcmp0(wg_tiled_get_text(root, "staggerindex"), "even") == 0};
    self->unknown_orientation = wg_tiled_get_text(root, "orientation");
    for (guint i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        if (g_strcmp0(self->unknown_orientation, NAMES[i]) == 0) {
            self->layout.orientation = i;
            self->unknown_orientation = NULL;
        }
    }
    const char *infinite = wg_tiled_get_text(root, "infinite");
    self->is_infinite = g_strcmp0(infinite, "1") == 0 || g_strcmp0(infinite, "true") == 0;
}

WgTiledMap *wg_tiled_map_read(WgFileSet *files, WgTiledShelf *shelf, const char *path,
                              GError **error)
{
    g_autoptr(WgTiledFile) file = wg_tiled_file_read(files, path, error);
    if (file == NULL)
        return NULL;
    if (!wg_tiled_file_is_map(file)) {
        wg_fail(error, WG_ERROR_INVALID, _("%s:1: this is not a Tiled map"), file->text->name);
        return NULL;
    }
    WgTiledMap *self = g_new(WgTiledMap, 1);
    *self = (WgTiledMap){.file = g_steal_pointer(&file),
                         .layers = g_ptr_array_new(),
                         .object_layers = g_array_new(FALSE, FALSE, sizeof(WgTiledLayer)),
                         .objects = g_array_new(FALSE, FALSE, sizeof(WgTiledObject))};
    read_layout(self);
    read_group(self, shelf, self->file->root, (Vector){0});
    return self;
}

void wg_tiled_map_free(WgTiledMap *self)
{
    g_array_unref(self->objects);
    g_array_unref(self->object_layers);
    g_ptr_array_unref(self->layers);
    wg_tiled_file_free(self->file);
    g_free(self);
}

gboolean wg_tiled_layer_has_tiles(const WgJson *layer)
{
    return g_strcmp0(layer->key, "layer") == 0 ||
           g_strcmp0(wg_tiled_get_text(layer, "type"), "tilelayer") == 0;
}
