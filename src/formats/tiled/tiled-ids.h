/* The ids of the maps in one world, and which of them a portal's target means. An id is the file's
 * stem or, where folders share that, its path from the root without the extension. */
#pragma once

#include "formats/tiled/tiled-properties.h"

typedef struct WgTiledIds WgTiledIds;

WgTiledIds *wg_tiled_ids_new(WgFileSet *files, const char *root);
void wg_tiled_ids_free(WgTiledIds *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgTiledIds, wg_tiled_ids_free)

/* FALSE if a file that differs at most in its extension is there already. */
gboolean wg_tiled_ids_add(WgTiledIds *self, const char *path);

/* The file that `target`, in `map`, names if that is not among the maps so far; or else NULL. */
char *wg_tiled_ids_find_unlisted(const WgTiledIds *self, const WgTiledMap *map,
                                 const WgTiledProperty *target);

/* The rest are for when all maps are added. */
char *wg_tiled_ids_dup(const WgTiledIds *self, const char *path);

/* The map need not exist. NULL if `target` is NULL or empty. */
char *wg_tiled_ids_dup_target(const WgTiledIds *self, const WgTiledMap *map,
                              const WgTiledProperty *target);

/* How many maps have this stem. */
guint wg_tiled_ids_count(const WgTiledIds *self, const char *stem);
