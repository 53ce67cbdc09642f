/* The walk grid of a Tiled map: its layer named Collision. */
#pragma once

#include "formats/tiled/tiled-map.h"
#include "world/grid.h"

/* NULL if the map has none. */
const WgJson *wg_tiled_find_collision(const WgTiledMap *map);

/* The first tile of the tileset named "collision", or 0. */
guint32 wg_tiled_find_walkable_tile(WgTiledShelf *shelf, const WgTiledMap *map);

/* Errors read "path:line: cause". */
WgGrid *wg_tiled_read_grid(WgFileSet *files, const char *path, GError **error);
