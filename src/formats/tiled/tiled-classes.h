/* The classes of a .tiled-project, whose members are the defaults of properties. Tiled saves in a
 * map only the values that were set there. */
#pragma once

#include "formats/tiled/tiled-file.h"

typedef struct WgTiledProjects WgTiledProjects;

/* `doubts` is told of projects that cannot be read, or told apart. */
WgTiledProjects *wg_tiled_projects_new(WgTiledShelf *shelf, GPtrArray *doubts);
void wg_tiled_projects_free(WgTiledProjects *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgTiledProjects, wg_tiled_projects_free)

typedef struct {
    WgTiledNode types;
    WgTiledNode object_types; /* from the file that held objects' classes before Tiled 1.9 */
} WgTiledClasses;

/* From the nearest project in or above an absolute folder. Empty if there is none. */
const WgTiledClasses *wg_tiled_projects_find(WgTiledProjects *self, const char *folder);

/* The list of a class's members, if it may be used as an "object", a "map" or, with a NULL `use`,
 * anything. `name` may be NULL. */
WgTiledNode wg_tiled_classes_find(const WgTiledClasses *self, const char *name, const char *use);
