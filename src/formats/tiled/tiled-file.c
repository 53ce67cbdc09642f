#include "formats/tiled/tiled-file.h"

#include "base/json-reader.h"
#include "base/path.h"
#include "formats/syntax/xml-tree.h"

#include <math.h>
#include <string.h>

#define BLANKS " \t\r\n"
#define DATA_KEY "\"data\""

static const WgXmlGathering GATHERINGS[] = {
    {"object", "objects"}, {"properties", NULL},      {"property", "properties"},
    {"item", "value"},     {"tile", "tiles"},         {"tileset", "tilesets"},
    {"layer", "layers"},   {"objectgroup", "layers"}, {"group", "layers"},
    {"chunk", "chunks"},   {"objecttypes", NULL},     {NULL, NULL},
};

/* Turns each "data": [1, 2] into "data": "1, 2", and moves nothing. As values, the tiles of a large
 * map would take fifty times their size, and pass the limit on an array's length. */
static void quote_tiles(char *text)
{
    for (char *at = strstr(text, DATA_KEY); at != NULL; at = strstr(at, DATA_KEY)) {
        at += strlen(DATA_KEY);
        at += strspn(at, BLANKS ":");
        char *end = *at == '[' ? at + 1 + strspn(at + 1, BLANKS ",0123456789") : at;
        if (*at != '[' || *end != ']')
            continue;
        for (*at = *end = '"'; at < end; at++)
            *at = g_ascii_isspace(*at) ? ' ' : *at;
    }
}

static WgJson *read_json(const char *path, GBytes *bytes, WgText **text, GError **error)
{
    *text = wg_text_decode(path, bytes, "UTF-8", error);
    if (*text == NULL)
        return NULL;
    g_autofree char *data = g_strdup((*text)->data);
    quote_tiles(data);
    WgText quoted = **text;
    quoted.data = data;
    return wg_json_read(&quoted, WG_JSON_LENIENT, error);
}

/* By its first bracket, which is one byte in every encoding that either syntax allows. */
static gboolean is_xml(const char *path, GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    for (gsize i = 0; i < size; i++)
        if (data[i] == '<' || data[i] == '{' || data[i] == '[')
            return data[i] == '<';
    return !wg_path_has_any_extension(path, ".json .tmj .tsj .tj .tiled-project");
}

static WgTiledFile *parse(const char *path, GBytes *bytes, GError **error)
{
    g_autoptr(WgTiledFile) self = g_new0(WgTiledFile, 1);
    self->path = g_strdup(path);
    self->folder = wg_path_folder(path);
    self->is_xml = is_xml(path, bytes);
    self->root = self->is_xml ? wg_xml_read_tree(path, bytes, GATHERINGS, &self->text, error)
                              : read_json(path, bytes, &self->text, error);
    return self->root != NULL ? g_steal_pointer(&self) : NULL;
}

WgTiledFile *wg_tiled_file_read(WgFileSet *files, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = wg_file_set_read(files, path, error);
    return bytes != NULL ? parse(path, bytes, error) : NULL;
}

void wg_tiled_file_free(WgTiledFile *self)
{
    g_free(self->path);
    g_free(self->folder);
    g_clear_pointer(&self->text, wg_text_free);
    g_clear_pointer(&self->root, wg_json_unref);
    g_free(self);
}

gboolean wg_tiled_file_is_map(const WgTiledFile *self)
{
    if (self->is_xml)
        return g_str_equal(self->root->key, "map");
    /* Before Tiled 1.0, a map did not say that it was one. */
    return wg_json_get(self->root, "layers") != NULL &&
           (g_strcmp0(wg_tiled_get_text(self->root, "type"), "map") == 0 ||
            wg_json_get(self->root, "tilewidth") != NULL);
}

gboolean wg_tiled_json_is_map(const char *path, GBytes *bytes)
{
    g_autoptr(WgText) text = wg_text_decode(path, bytes, NULL, NULL);
    if (text == NULL || strstr(text->data, "\"layers\"") == NULL)
        return FALSE;
    g_autoptr(WgTiledFile) file = parse(path, bytes, NULL);
    if (file != NULL)
        return wg_tiled_file_is_map(file);
    return g_regex_match_simple("\"(tilewidth|tilelayer|objectgroup)\"", text->data, G_REGEX_RAW,
                                0);
}

char *wg_tiled_resolve(const char *folder, const char *reference)
{
    g_autofree char *slashed = g_strdelimit(g_strdup(reference), "\\", '/');
    return g_canonicalize_filename(slashed, folder);
}

WgOrigin wg_tiled_node_locate(WgTiledNode node)
{
    return (WgOrigin){.path = node.file->path,
                      .line = wg_text_line_at(node.file->text, node.json->start)};
}

const char *wg_tiled_get_text(const WgJson *json, const char *key)
{
    const WgJson *value = wg_json_get(json, key);
    if (value == NULL || value->type == WG_JSON_NULL || value->text == NULL)
        return NULL;
    return *value->text != '\0' ? value->text : NULL;
}

double wg_tiled_get_number(const WgJson *json, const char *key, double fallback)
{
    if (wg_json_get(json, key) == NULL)
        return fallback;
    const char *text = wg_tiled_get_text(json, key);
    char *end = NULL;
    double number = text != NULL ? g_ascii_strtod(text, &end) : NAN;
    return isfinite(number) && end != text && end[strspn(end, BLANKS)] == '\0' ? number : NAN;
}

const char *wg_tiled_get_class(const WgJson *json)
{
    const char *class = wg_tiled_get_text(json, "class");
    return class != NULL ? class : wg_tiled_get_text(json, "type");
}

typedef struct {
    WgTiledFile *file;
    GError *error;
} Loaded;

struct WgTiledShelf {
    WgFileSet *files;
    GHashTable *loaded; /* by absolute path */
    GHashTable *tiles;  /* a tileset to a table of its tiles by id */
};

static void loaded_free(gpointer data)
{
    Loaded *self = data;
    g_clear_pointer(&self->file, wg_tiled_file_free);
    g_clear_error(&self->error);
    g_free(self);
}

WgTiledShelf *wg_tiled_shelf_new(WgFileSet *files)
{
    WgTiledShelf *self = g_new(WgTiledShelf, 1);
    *self = (WgTiledShelf){.files = files,
                           .loaded =
                               g_hash_table_new_full(g_str_hash, g_str_equal, g_free, loaded_free),
                           .tiles = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)wg_json_unref,
                                                          (GDestroyNotify)g_hash_table_unref)};
    return self;
}

void wg_tiled_shelf_free(WgTiledShelf *self)
{
    g_hash_table_unref(self->tiles);
    g_hash_table_unref(self->loaded);
    g_free(self);
}

WgTiledNode wg_tiled_shelf_load(WgTiledShelf *self, const char *folder, const char *reference,
                                GError **error)
{
    g_autofree char *path = wg_tiled_resolve(folder, reference);
    Loaded *loaded = g_hash_table_lookup(self->loaded, path);
    if (loaded == NULL) {
        loaded = g_new0(Loaded, 1);
        /* Reading a pipe might never end. */
        if (wg_file_set_probe(self->files, path) == WG_FILE_PLAIN)
            loaded->file = wg_tiled_file_read(self->files, path, &loaded->error);
        else
            wg_file_fail_as_missing(path, &loaded->error);
        g_hash_table_insert(self->loaded, g_steal_pointer(&path), loaded);
    }
    if (loaded->file != NULL)
        return (WgTiledNode){loaded->file, loaded->file->root};
    g_propagate_error(error, g_error_copy(loaded->error));
    return (WgTiledNode){0};
}

const WgJson *wg_tiled_shelf_find_tile(WgTiledShelf *self, const WgJson *tileset, guint32 id)
{
    GHashTable *by_id = g_hash_table_lookup(self->tiles, tileset);
    if (by_id == NULL) {
        by_id = g_hash_table_new(g_str_hash, g_str_equal);
        g_hash_table_insert(self->tiles, wg_json_ref(tileset), by_id);
        const WgJson *tiles = wg_json_get(tileset, "tiles");
        for (guint i = 0; i < wg_json_length(tiles); i++) {
            const WgJson *tile = wg_json_at(tiles, i);
            /* Before Tiled 1.2, JSON had the ids as keys. */
            const char *key =
                tiles->type == WG_JSON_OBJECT ? tile->key : wg_tiled_get_text(tile, "id");
            if (key != NULL)
                g_hash_table_insert(by_id, (char *)key, (WgJson *)tile);
        }
    }
    return g_hash_table_lookup(by_id, wg_integer_format(id).text);
}
