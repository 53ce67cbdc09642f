#pragma once

#include "base/file-set.h"
#include "world/grid.h"

#define WG_RPG_TILESETS "Tilesets.json"

/* The passability of a map, by the tilesets beside its file. */
WgGrid *wg_rpg_read_grid(WgFileSet *files, const char *path, const char *detail, GError **error);
