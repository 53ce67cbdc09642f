/* An object of a Tiled map, with what it takes from its template and tile. */
#pragma once

#include "formats/tiled/tiled-file.h"
#include "formats/tiled/tiled-geometry.h"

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

static inline WgTiledVector wg_tiled_get_vector(const WgJson *json, const char *x, const char *y)
{
    return (WgTiledVector){wg_tiled_get_number(json, x, 0), wg_tiled_get_number(json, y, 0)};
}

static inline gboolean wg_tiled_size_is_empty(WgTiledVector size)
{
    return size.x <= 0 || size.y <= 0;
}
