#include "formats/tiled/tiled-ids.h"

#include "base/path.h"
#include "formats/tiled/tiled-listing.h"

#include <string.h>

/* A key is the absolute path of a map's file without its extension. So a target of "b.tmx" still
 * finds its map after both were exported as JSON. */
struct WgTiledIds {
    WgFileSet *files;
    char *root;
    GHashTable *keys;
    GHashTable *stem_counts;
};

WgTiledIds *wg_tiled_ids_new(WgFileSet *files, const char *root)
{
    WgTiledIds *self = g_new(WgTiledIds, 1);
    *self =
        (WgTiledIds){.files = files,
                     .root = wg_path_absolute(root),
                     .keys = g_hash_table_new_full(wg_path_hash, wg_path_equal, g_free, NULL),
                     .stem_counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return self;
}

WgTiledIds *wg_tiled_ids_share(const WgTiledIds *self, WgFileSet *files)
{
    WgTiledIds *shared = g_new(WgTiledIds, 1);
    *shared = (WgTiledIds){.files = files,
                           .root = g_strdup(self->root),
                           .keys = g_hash_table_ref(self->keys),
                           .stem_counts = g_hash_table_ref(self->stem_counts)};
    return shared;
}

void wg_tiled_ids_free(WgTiledIds *self)
{
    g_free(self->root);
    g_hash_table_unref(self->keys);
    g_hash_table_unref(self->stem_counts);
    g_free(self);
}

static char *dup_key(const char *path)
{
    g_autofree char *folder = wg_path_folder(path);
    g_autofree char *stem = wg_path_stem(path);
    return g_build_filename(folder, stem, NULL);
}

guint wg_tiled_ids_count(const WgTiledIds *self, const char *stem)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(self->stem_counts, stem));
}

gboolean wg_tiled_ids_add(WgTiledIds *self, const char *path)
{
    if (!g_hash_table_add(self->keys, dup_key(path)))
        return FALSE;
    char *stem = wg_path_stem(path);
    g_hash_table_insert(self->stem_counts, stem,
                        GUINT_TO_POINTER(wg_tiled_ids_count(self, stem) + 1));
    return TRUE;
}

static char *dup_id(const WgTiledIds *self, const char *key)
{
    g_autofree char *stem = g_path_get_basename(key);
    guint n_others = wg_tiled_ids_count(self, stem) - (guint)g_hash_table_contains(self->keys, key);
    g_autofree char *id = n_others > 0 ? wg_path_relative(self->root, key) : g_strdup(stem);
    return g_filename_display_name(id);
}

char *wg_tiled_ids_dup(const WgTiledIds *self, const char *path)
{
    g_autofree char *key = dup_key(path);
    return dup_id(self, key);
}

typedef struct {
    char *text;
    const char *extension; /* in `text`, or NULL */
    char *keys[3];         /* that it may mean, the likeliest first */
} Target;

static void target_clear(Target *self)
{
    g_free(self->text);
    for (gsize i = 0; i < G_N_ELEMENTS(self->keys); i++)
        g_free(self->keys[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Target, target_clear)

static Target read_target(const WgTiledIds *self, const WgTiledMap *map,
                          const WgTiledProperty *property)
{
    Target target = {.text = wg_tiled_property_dup_text(property)};
    if (target.text == NULL)
        return target;
    if (wg_path_has_any_extension(target.text, WG_TILED_MAP_EXTENSIONS))
        target.extension = strrchr(target.text, '.');
    const char *folders[] = {property->is_path ? property->value.file->folder : map->file->folder,
                             map->file->folder, self->root};
    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *path = wg_tiled_resolve(folders[i], target.text);
        target.keys[i] = target.extension != NULL ? dup_key(path) : g_steal_pointer(&path);
    }
    return target;
}

static char *find_file(const WgTiledIds *self, const char *key, const char *extension)
{
    g_autofree char *list =
        g_strjoin(" ", extension != NULL ? extension : ".tmx", WG_TILED_MAP_EXTENSIONS, NULL);
    g_auto(GStrv) extensions = g_strsplit(list, " ", -1);
    for (guint i = 0; extensions[i] != NULL; i++) {
        g_autofree char *path = g_strconcat(key, extensions[i], NULL);
        if (wg_tiled_is_map_file(self->files, path))
            return g_steal_pointer(&path);
    }
    return NULL;
}

char *wg_tiled_ids_find_unlisted(const WgTiledIds *self, const WgTiledMap *map,
                                 const WgTiledProperty *target)
{
    g_auto(Target) read = read_target(self, map, target);
    if (read.text == NULL || wg_tiled_ids_count(self, read.text) == 1)
        return NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(read.keys); i++) {
        if (g_hash_table_contains(self->keys, read.keys[i]))
            return NULL;
        char *path = find_file(self, read.keys[i], read.extension);
        if (path != NULL)
            return path;
    }
    return NULL;
}

/* A file outside the world is not the map in it that has the same stem. */
static gboolean is_namesake(const WgTiledIds *self, const char *key, const char *extension)
{
    g_autofree char *stem = g_path_get_basename(key);
    if (extension == NULL || wg_tiled_ids_count(self, stem) == 0)
        return FALSE;
    g_autofree char *path = g_strconcat(key, extension, NULL);
    return wg_file_set_probe(self->files, path) == WG_FILE_PLAIN;
}

char *wg_tiled_ids_dup_target(const WgTiledIds *self, const WgTiledMap *map,
                              const WgTiledProperty *target)
{
    g_auto(Target) read = read_target(self, map, target);
    if (read.text == NULL)
        return NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(read.keys); i++)
        if (g_hash_table_contains(self->keys, read.keys[i]) ||
            is_namesake(self, read.keys[i], read.extension))
            return dup_id(self, read.keys[i]);
    return read.extension != NULL ? g_filename_display_basename(read.keys[0])
                                  : g_steal_pointer(&read.text);
}

typedef enum {
    FROM_MAP,
    FROM_ROOT,
    BY_ID,
    N_STYLES,
} Style;

static char *spell(const WgTiledIds *self, WgTiledWay way, Style style, const char *extension)
{
    if (style == BY_ID || way.path == NULL)
        return g_strconcat(way.id, extension, NULL);
    g_autofree char *key = dup_key(way.path);
    g_autofree char *path =
        wg_path_relative(style == FROM_MAP ? way.map->file->folder : self->root, key);
    g_autofree char *shown = g_filename_display_name(path);
    return g_strconcat(shown, extension, NULL);
}

static gboolean means(const WgTiledIds *self, const char *text, WgTiledWay way)
{
    g_autofree char *id = wg_tiled_ids_dup_target(self, way.map, &(WgTiledProperty){.text = text});
    return g_strcmp0(id, way.id) == 0;
}

char *wg_tiled_ids_spell_target(const WgTiledIds *self, WgTiledWay way, WgTiledWay model,
                                const char *text)
{
    gboolean names_file = text != NULL && wg_path_has_any_extension(text, WG_TILED_MAP_EXTENSIONS);
    const char *extension = names_file ? strrchr(text, '.') : "";
    Style usual = names_file ? FROM_MAP : BY_ID;
    Style liked = usual;
    for (guint i = N_STYLES; text != NULL && i-- > 0;) {
        g_autofree char *again = spell(self, model, (usual + i) % N_STYLES, extension);
        liked = g_str_equal(again, text) ? (usual + i) % N_STYLES : liked;
    }
    /* An extension that is not the file's own is that of the export which the game loads. */
    if (names_file && way.path != NULL &&
        wg_path_has_any_extension(way.path, WG_TILED_MAP_EXTENSIONS) &&
        (model.path == NULL || wg_path_has_extension(model.path, extension)))
        extension = strrchr(way.path, '.');
    for (guint i = 0; i < N_STYLES; i++) {
        g_autofree char *spelled = spell(self, way, (liked + i) % N_STYLES, extension);
        if (means(self, spelled, way))
            return g_steal_pointer(&spelled);
    }
    return NULL;
}
