/* The project file: JSON with a record per line. Painted grids are files in a folder beside it. */
#pragma once

#include "formats/format.h"

/* The text that would be saved in the world's own folder, without painted grids. */
char *wg_world_file_to_text(const WgWorld *world);

/* Where a project saved as `path` keeps its painted grids. */
char *wg_world_file_grid_folder(const char *path);
