/* The ids of the maps in one world, and which of them a portal's target means. An id is the file's
 * stem or, where folders share that, its path from the root without the extension. */
#pragma once

#include "formats/tiled/tiled-properties.h"

typedef struct WgTiledIds WgTiledIds;

WgTiledIds *wg_tiled_ids_new(WgFileSet *files, const char *root);

/* Once all maps are added: the same ids, which look for other files in another set. */
WgTiledIds *wg_tiled_ids_share(const WgTiledIds *self, WgFileSet *files);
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

/* A target of a portal in `map`. */
typedef struct {
    const WgTiledMap *map;
    const char *id;
    const char *path; /* of that map's file; NULL if it has none */
} WgTiledWay;

/* A text that means `way`, spelled as `text` spells `model` if that can be done: as an id or a
 * path, with an extension or without. `text` may be NULL. NULL if no text would do. */
char *wg_tiled_ids_spell_target(const WgTiledIds *self, WgTiledWay way, WgTiledWay model,
                                const char *text);
