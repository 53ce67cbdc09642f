#pragma once

#include "base/file-set.h"
#include "world/grid.h"

#define WG_PORYMAP_USUAL_MASK 0x0C00

/* The bits of a block that make it impassable, as the project at `root` has them. */
guint wg_porymap_find_mask(WgFileSet *files, const char *root);

/* What a map.bin does not say of itself: "24x20", or with another mask "24x20,3000". */
char *wg_porymap_describe_grid(WgPoint size, guint mask);
WgGrid *wg_porymap_read_grid(WgFileSet *files, const char *path, const char *detail,
                             GError **error);
