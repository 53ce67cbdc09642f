/* The walk grid of a Tiled map: its layer named Collision. */
#pragma once

#include "formats/syntax/xml.h"
#include "world/grid.h"

/* NULL if the map has none. */
const xmlNode *wg_tiled_find_collision(const xmlNode *map);

/* Errors read "path:line: cause". */
WgGrid *wg_tiled_read_grid(const char *path, GBytes *bytes, GError **error);

/* The root of a file that `path` refers to, such as a tileset; NULL if it cannot be read. */
xmlDoc *wg_tiled_load_beside(const char *path, const char *reference);
