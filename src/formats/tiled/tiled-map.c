#include "formats/tiled/tiled-map.h"

#include <math.h>
#include <string.h>

typedef WgTiledVector Vector;

/* What a tile object's picture brings to its outline. */
typedef struct {
    gboolean is_tile;
    Vector size;
    Vector offset;
    const char *alignment;
} Picture;

static Vector get_vector(const WgJson *json, const char *x, const char *y)
{
    return (Vector){wg_tiled_get_number(json, x, 0), wg_tiled_get_number(json, y, 0)};
}

static gboolean is_empty(Vector size)
{
    return size.x <= 0 || size.y <= 0;
}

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
    const Vector sizes[] = {get_vector(tile, "width", "height"),
                            get_vector(tile, "imagewidth", "imageheight"),
                            get_vector(wg_json_get(tile, "image"), "width", "height")};
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++)
        if (!is_empty(sizes[i]))
            return sizes[i];
    return get_vector(tileset, "tilewidth", "tileheight");
}

/* A tile's number counts in the tilesets of the file that has it: the map, or the template. */
static Picture take_tile(WgTiledShelf *shelf, WgTiledObject *object)
{
    WgTiledNode holder =
        wg_tiled_get_number(object->own.json, "gid", 0) != 0 ? object->own : object->template;
    double gid = wg_tiled_get_number(holder.json, "gid", 0);
    if (!(gid >= 1 && gid <= G_MAXUINT32))
        return (Picture){0};
    guint32 number = (guint32)gid & WG_TILED_TILE_BITS;
    const WgJson *entry = find_tileset_entry(holder.file->root, number);
    double id = number - wg_tiled_get_number(entry, "firstgid", 1);
    if (entry == NULL || !(id >= 0 && id <= WG_TILED_TILE_BITS))
        return (Picture){.is_tile = TRUE};
    WgTiledNode tileset = wg_tiled_open_tileset(shelf, holder.file, entry);
    if (tileset.json == NULL) {
        object->lost_tileset = wg_tiled_get_text(entry, "source");
        return (Picture){.is_tile = TRUE};
    }
    const WgJson *tile = wg_tiled_shelf_find_tile(shelf, tileset.json, (guint32)id);
    const WgJson *apart = wg_json_get(wg_json_get(tileset.json, "tileproperties"),
                                      wg_integer_format((gint64)id).text);
    object->tile = (WgTiledNode){tileset.file, tile};
    object->tile_properties =
        (WgTiledNode){tileset.file, apart != NULL ? apart : wg_json_get(tile, "properties")};
    return (Picture){.is_tile = TRUE,
                     .size = measure_tile(tileset.json, tile),
                     .offset = get_vector(wg_json_get(tileset.json, "tileoffset"), "x", "y"),
                     .alignment = wg_tiled_get_text(tileset.json, "objectalignment")};
}

/* Where in a tile object its position lies, in parts of its size. */
static Vector find_anchor(const WgTiledLayout *layout, const char *alignment)
{
    static const char *const NAMES[3][3] = {{"topleft", "top", "topright"},
                                            {"left", "center", "right"},
                                            {"bottomleft", "bottom", "bottomright"}};
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            if (g_strcmp0(alignment, NAMES[y][x]) == 0)
                return (Vector){x / 2.0, y / 2.0};
    return (Vector){layout->orientation == WG_TILED_ISOMETRIC ? 0.5 : 0, 1};
}

static void add_box(GArray *corners, Vector from, Vector size)
{
    const Vector box[] = {from,
                          {from.x + size.x, from.y},
                          {from.x + size.x, from.y + size.y},
                          {from.x, from.y + size.y}};
    g_array_append_vals(corners, box, G_N_ELEMENTS(box));
}

static void add_picture(GArray *corners, const WgTiledLayout *layout, Picture picture, Vector size)
{
    size = (Vector){size.x != 0 ? size.x : picture.size.x, size.y != 0 ? size.y : picture.size.y};
    Vector anchor = find_anchor(layout, picture.alignment);
    if (!is_empty(picture.size)) {
        anchor.x -= picture.offset.x / picture.size.x;
        anchor.y -= picture.offset.y / picture.size.y;
    }
    add_box(corners, (Vector){-anchor.x * size.x, -anchor.y * size.y}, size);
}

static double parse_coordinate(const char **at, const char *separators)
{
    char *end = NULL;
    double number = g_ascii_strtod(*at, &end);
    if (end == *at || strchr(separators, *end) == NULL) {
        *at += strlen(*at);
        return NAN;
    }
    *at = end + strspn(end, separators);
    return number;
}

/* An array in JSON, and points="0,0 4,2" in XML. */
static void add_polygon(GArray *corners, const WgJson *polygon)
{
    for (guint i = 0; polygon->type == WG_JSON_ARRAY && i < wg_json_length(polygon); i++) {
        Vector corner = get_vector(wg_json_at(polygon, i), "x", "y");
        g_array_append_val(corners, corner);
    }
    for (const char *at = wg_tiled_get_text(polygon, "points"); at != NULL && *at != '\0';) {
        Vector corner = {.x = parse_coordinate(&at, ",")};
        corner.y = parse_coordinate(&at, " ");
        g_array_append_val(corners, corner);
    }
}

/* The member that makes an object something other than a rectangle, or NULL. */
static const WgJson *find_shape(const WgJson *object)
{
    static const char *const SHAPES[] = {"polygon", "polyline", "point",
                                         "ellipse", "capsule",  "text"};
    for (gsize i = 0; i < G_N_ELEMENTS(SHAPES); i++) {
        const WgJson *shape = wg_json_get(object, SHAPES[i]);
        if (shape != NULL && shape->type != WG_JSON_NULL && g_strcmp0(shape->text, "false") != 0)
            return shape;
    }
    return NULL;
}

static double inherit_number(const WgTiledObject *object, const char *key)
{
    return wg_tiled_get_number(object->own.json, key,
                               wg_tiled_get_number(object->template.json, key, 0));
}

static WgTiledCells locate(const WgTiledLayout *layout, const WgTiledObject *object,
                           Picture picture)
{
    const WgJson *shape = find_shape(object->own.json);
    if (shape == NULL)
        shape = find_shape(object->template.json);
    const char *kind = shape != NULL ? shape->key : "";
    Vector size = get_vector(object->own.json, "width", "height");
    if (object->template.json != NULL && is_empty(size))
        size = get_vector(object->template.json, "width", "height");

    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(Vector));
    if (picture.is_tile)
        add_picture(corners, layout, picture, size);
    else if (shape != NULL && g_str_has_prefix(kind, "poly"))
        add_polygon(corners, shape);
    if (corners->len == 0)
        add_box(corners, (Vector){0}, g_str_equal(kind, "point") ? (Vector){0} : size);
    return wg_tiled_find_cells(
        layout, &(WgTiledOutline){.position = get_vector(object->own.json, "x", "y"),
                                  .rotation = inherit_number(object, "rotation"),
                                  .offset = object->offset,
                                  .is_upright = picture.is_tile || g_str_equal(kind, "text"),
                                  .corners = &g_array_index(corners, Vector, 0),
                                  .n_corners = corners->len});
}

static void read_object(WgTiledMap *self, WgTiledShelf *shelf, const WgJson *json, Vector offset)
{
    WgTiledObject object = {.own = {self->file, json}, .offset = offset};
    const char *template = wg_tiled_get_text(json, "template");
    if (template != NULL) {
        object.template = wg_tiled_shelf_load(shelf, self->file->folder, template, NULL);
        object.template.json = get_only(object.template.json, "object", "objects");
        object.lost_template = object.template.json == NULL ? template : NULL;
    }
    object.cells = locate(&self->layout, &object, take_tile(shelf, &object));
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
        read_object(self, shelf, wg_json_at(objects, i), offset);
    const WgJson *layers = wg_json_get(group, "layers");
    for (guint i = 0; i < wg_json_length(layers); i++) {
        const WgJson *layer = wg_json_at(layers, i);
        Vector own = get_vector(layer, "offsetx", "offsety");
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
        .tile = get_vector(root, "tilewidth", "tileheight"),
        .skew = get_vector(root, "skewx", "skewy"),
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
                         .objects = g_array_new(FALSE, FALSE, sizeof(WgTiledObject))};
    read_layout(self);
    read_group(self, shelf, self->file->root, (Vector){0});
    return self;
}

void wg_tiled_map_free(WgTiledMap *self)
{
    g_array_unref(self->objects);
    g_ptr_array_unref(self->layers);
    wg_tiled_file_free(self->file);
    g_free(self);
}

gboolean wg_tiled_layer_has_tiles(const WgJson *layer)
{
    return g_strcmp0(layer->key, "layer") == 0 ||
           g_strcmp0(wg_tiled_get_text(layer, "type"), "tilelayer") == 0;
}
