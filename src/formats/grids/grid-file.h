/* Walk grids to and from files. These calls block. */
#pragma once

#include "base/file-set.h"
#include "base/text.h"
#include "world/grid.h"

/* Reads a Moving AI .map, an OpenKore .fld2 or .fld2.gz, a PNG mask, a Tiled map, or a part of
 * one of an engine's files. */
WgGrid *wg_grid_load(const char *path, GError **error);
WgGrid *wg_grid_read(WgFileSet *files, const char *path, GError **error);

/* In the Moving AI format, which has no cells left of or above 0,0. */
char *wg_grid_to_text(const WgGrid *grid);
WgGrid *wg_grid_from_text(const WgText *text, GError **error);
