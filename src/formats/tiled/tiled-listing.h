/* The files of maps that a folder holds or a .world lists. Both add to `paths`. */
#pragma once

#include "formats/core/format.h"

void wg_tiled_list_folder(WgReading *reading, GPtrArray *paths);

/* `positions` gets a WgTiledVector for each path: where the map lies, in pixels, or NAN. */
gboolean wg_tiled_list_world(WgReading *reading, GPtrArray *paths, GArray *positions,
                             GError **error);

/* Whether there is a file at `path` whose name, or for .json whose content, makes it a map. */
gboolean wg_tiled_is_map_file(WgFileSet *files, const char *path);
