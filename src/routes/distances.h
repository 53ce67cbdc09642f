/* The walking distances known for one grid, kept in a file between runs. A walk is as long in
 * both directions, so one flood answers for both. Any thread may call these. */
#pragma once

#include "routes/walk.h"

typedef struct WgDistances WgDistances;

/* `path` may be NULL. A file that is missing or damaged counts as empty. */
WgDistances *wg_distances_new(const char *path);
WgDistances *wg_distances_ref(WgDistances *self);
void wg_distances_unref(WgDistances *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgDistances, wg_distances_unref)

/* FALSE if it has not been measured. Both lie on the grid, and one at least is a single cell. */
gboolean wg_distances_get(WgDistances *self, WgArea a, WgArea b, WgWeight *distance);

void wg_distances_add(WgDistances *self, WgArea from, const WgArea *targets, guint n_targets,
                      const WgWeight *distances);

/* A failure is ignored: the distances will be measured again. */
void wg_distances_save(WgDistances *self);

/* Deletes the files in `folder` that have not been written for a long time. */
void wg_distances_prune(const char *folder);
