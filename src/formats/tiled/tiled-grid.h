/* The walk grid of a Tiled map: its layer named Collision. */
#pragma once

#include "base/file-set.h"
#include "formats/syntax/xml.h"
#include "world/grid.h"

/* NULL if the map has none. */
const xmlNode *wg_tiled_find_collision(const xmlNode *map);

/* Errors read "path:line: cause". */
WgGrid *wg_tiled_read_grid(WgFileSet *files, const char *path, GBytes *bytes, GError **error);

/* A file that `path` refers to, such as a template; NULL if it cannot be read. */
xmlDoc *wg_tiled_load_beside(WgFileSet *files, const char *path, const char *reference);

/* Adds the tilesets to `files`, since they have a say in the grid. */
void wg_tiled_note_tilesets(WgFileSet *files, const char *path, const xmlNode *map);
