/* A level's collision layer as a grid. */
#pragma once

#include "base/file-set.h"
#include "base/json.h"
#include "base/text.h"
#include "world/grid.h"

/* NULL if the level has no such layer, or it is damaged. `walls` has the values that block, with
 * commas between. */
WgGrid *wg_ldtk_make_grid(const WgText *text, const WgJson *level, const char *layer,
                          const char *walls);

/* `detail` is "LEVEL@LAYER=WALLS", in which a level's own file needs no LEVEL. */
WgGrid *wg_ldtk_read_grid(WgFileSet *files, const char *path, const char *detail, GError **error);
