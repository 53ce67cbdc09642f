/* A Tiled map and its objects, with what those take from their templates and tiles. */
#pragma once

#include "formats/tiled/tiled-file.h"
#include "formats/tiled/tiled-geometry.h"

/* The other four bits of a tile's number say how it is flipped. */
#define WG_TILED_TILE_BITS 0x0FFFFFFFU

/* What a tile object's picture brings to its outline. */
typedef struct {
    gboolean is_tile;
    WgTiledVector size;
    WgTiledVector offset;
    const char *alignment;
} WgTiledPicture;

typedef struct {
    const WgJson *json;
    WgTiledVector offset; /* its own and its groups' */
} WgTiledLayer;

typedef struct {
    WgTiledNode own;
    WgTiledNode template;        /* the object in it */
    WgTiledNode tile;            /* its `json` is NULL if the tileset says nothing of the tile */
    WgTiledNode tile_properties; /* which old files keep apart from the tile */

    /* As the files name them, if they cannot be read. */
    const char *lost_template;
    const char *lost_tileset;

    const char *class; /* these two may be NULL */
    const char *name;
    WgTiledLayer layer;
    WgTiledPicture picture;
    WgTiledCells cells;
} WgTiledObject;

typedef struct {
    WgTiledFile *file;
    WgTiledLayout layout;
    const char *unknown_orientation; /* which is taken for orthogonal */
    gboolean is_infinite;
    WgPoint origin;        /* in cells, from the .world that lists it */
    GPtrArray *layers;     /* of WgJson, from all groups, in the file's order */
    GArray *object_layers; /* of WgTiledLayer, likewise */
    GArray *objects;       /* of WgTiledObject, likewise */
} WgTiledMap;

static inline WgTiledVector wg_tiled_get_vector(const WgJson *json, const char *x, const char *y)
{
    return (WgTiledVector){wg_tiled_get_number(json, x, 0), wg_tiled_get_number(json, y, 0)};
}

static inline gboolean wg_tiled_size_is_empty(WgTiledVector size)
{
    return size.x <= 0 || size.y <= 0;
}

/* Errors read "path:line: cause". */
WgTiledMap *wg_tiled_map_read(WgFileSet *files, WgTiledShelf *shelf, const char *path,
                              GError **error);
void wg_tiled_map_free(WgTiledMap *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgTiledMap, wg_tiled_map_free)

gboolean wg_tiled_layer_has_tiles(const WgJson *layer);

/* The tileset that an entry in the list of `file` holds or names; none if it cannot be read. */
WgTiledNode wg_tiled_open_tileset(WgTiledShelf *shelf, const WgTiledFile *file,
                                  const WgJson *entry);
