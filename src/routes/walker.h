/* Measures walks on the maps of any world, and remembers grids and distances. Distances are kept
 * by grid content and cell, so an edit costs only the floods that it makes necessary.
 * These calls block, and any thread may make them. */
#pragma once

#include "base/file-set.h"
#include "routes/walk.h"
#include "world/world.h"

typedef struct WgWalker WgWalker;
typedef WgGrid *(*WgGridLoader)(WgFileSet *files, const char *path, GError **error);

/* With a NULL `cache_folder` nothing is kept on disk. */
WgWalker *wg_walker_new(WgGridLoader load, const char *cache_folder);
WgWalker *wg_walker_ref(WgWalker *self);
void wg_walker_unref(WgWalker *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgWalker, wg_walker_unref)

/* The user's own folder for cached distances. */
char *wg_walker_default_cache_folder(void);

/* NULL stands for open ground: the map has no grid or, if `error` is set, an unreadable one.
 * A file is read again when it has changed, or another that was read for it has. */
WgGrid *wg_walker_dup_grid(WgWalker *self, const WgWorld *world, const WgMap *map, GError **error);

/* The same as it was last read, or NULL if it has not been. This one does not block. */
WgGrid *wg_walker_dup_known_grid(WgWalker *self, const WgWorld *world, const WgMap *map);

/* Messages about the grids of `world` that were needed so far and could not be read. */
GPtrArray *wg_walker_list_problems(WgWalker *self, const WgWorld *world);

typedef struct {
    const WgPoint *points;
    guint length;
    const WgArea *areas; /* of targets; NULL, or per point, which then counts only without one */
} WgPoints;

/* Fills `distances` with a row per origin and a column per target; WG_BLOCKED where there is no
 * path. Fails only when cancelled. */
gboolean wg_walker_measure(WgWalker *self, const WgWorld *world, const WgMap *map, WgPoints origins,
                           WgPoints targets, WgWeight *distances, const WgProgress *progress,
                           GError **error);

/* How many floods have been run. */
guint wg_walker_n_floods(const WgWalker *self);
