/* A Tiled map, with its layers and objects. */
#pragma once

#include "formats/tiled/tiled-object.h"

/* The other four bits of a tile's number say how it is flipped. */
#define WG_TILED_TILE_BITS 0x0FFFFFFFU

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

/* Errors read "path:line: cause". */
WgTiledMap *wg_tiled_map_read(WgFileSet *files, WgTiledShelf *shelf, const char *path,
                              GError **error);
void wg_tiled_map_free(WgTiledMap *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgTiledMap, wg_tiled_map_free)

gboolean wg_tiled_layer_has_tiles(const WgJson *layer);

/* The tileset that an entry in the list of `file` holds or names; none if it cannot be read. */
WgTiledNode wg_tiled_open_tileset(WgTiledShelf *shelf, const WgTiledFile *file,
                                  const WgJson *entry);
