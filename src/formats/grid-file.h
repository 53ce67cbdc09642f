/* Walk grids to and from files. These calls block. */
#pragma once

#include "base/error.h"
#include "world/grid.h"

/* Reads a Moving AI .map, an OpenKore .fld2 or .fld2.gz, or a PNG mask. */
WgGrid *wg_grid_load(const char *path, GError **error);

/* Writes a Moving AI .map, atomically. */
gboolean wg_grid_save(const WgGrid *grid, const char *path, GError **error);
