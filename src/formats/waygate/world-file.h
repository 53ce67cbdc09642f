/* The project file: JSON with a record per line. Painted grids are files in a folder beside it. */
#pragma once

#include "formats/core/format.h"
#include "formats/waygate/world-text.h"

/* Where a project saved as `path` keeps its painted grids. */
char *wg_world_file_grid_folder(const char *path);
