/* Any of Tiled's files, in XML or JSON, as one tree in the shape of the JSON. Every value knows its
 * span in the file's text. A layer's list of tiles is a string in both. */
#pragma once

#include "base/file-set.h"
#include "base/json.h"
#include "base/text.h"
#include "formats/core/doubt.h"

/* In the order of preference, where files differ in nothing else. */
#define WG_TILED_MAP_EXTENSIONS ".tmx .tmj .json"

typedef struct {
    char *path;
    char *folder; /* absolute */
    gboolean is_xml;
    WgText *text;
    WgJson *root;
} WgTiledFile;

/* Errors read "path:line: cause". */
WgTiledFile *wg_tiled_file_read(WgFileSet *files, const char *path, GError **error);
void wg_tiled_file_free(WgTiledFile *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgTiledFile, wg_tiled_file_free)

gboolean wg_tiled_file_is_map(const WgTiledFile *self);

/* Whether a .json file is one of Tiled's maps, sound or damaged, and not a game's other data. */
gboolean wg_tiled_json_is_map(const char *path, GBytes *bytes);

/* The absolute path that a file in `folder` means by `reference`, with either kind of slash. */
char *wg_tiled_resolve(const char *folder, const char *reference);

/* A part of a file. Both are NULL for none. */
typedef struct {
    const WgTiledFile *file;
    const WgJson *json;
} WgTiledNode;

WgOrigin wg_tiled_node_locate(WgTiledNode node);

/* These take NULL as empty. The first gives NULL for a member that is missing or empty, and the
 * second NAN for one that is no number. */
const char *wg_tiled_get_text(const WgJson *json, const char *key);
double wg_tiled_get_number(const WgJson *json, const char *key, double fallback);

/* Tiled 1.9 saves a class as "class", and other versions as "type". */
const char *wg_tiled_get_class(const WgJson *json);

/* The files that maps refer to, each read once. It must outlive those maps. */
typedef struct WgTiledShelf WgTiledShelf;

WgTiledShelf *wg_tiled_shelf_new(WgFileSet *files);
void wg_tiled_shelf_free(WgTiledShelf *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgTiledShelf, wg_tiled_shelf_free)

/* The root of a file; none if it cannot be read. */
WgTiledNode wg_tiled_shelf_load(WgTiledShelf *self, const char *folder, const char *reference,
                                GError **error);

/* What a tileset says of one of its tiles, or NULL. */
const WgJson *wg_tiled_shelf_find_tile(WgTiledShelf *self, const WgJson *tileset, guint32 id);
