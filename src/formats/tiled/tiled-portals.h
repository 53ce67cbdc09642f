/* Which of a map's objects are portals, and what they hold. */
#pragma once

#include "formats/core/format.h"
#include "formats/tiled/tiled-doubts.h"
#include "formats/tiled/tiled-ids.h"

typedef struct {
    const WgTiledMap *map;
    const WgTiledObject *object;
} WgTiledPlace;

typedef struct {
    WgReading *reading;
    WgTiledRoles roles;
    WgTiledProjects *projects;
    WgTiledIds *ids;
    WgTiledDoubts *doubts;
    GArray *places; /* of WgTiledPlace, for each portal of the world */
} WgTiledReader;

WgTiledRoles wg_tiled_choose_roles(char *const *choices);

/* Adds to `paths` the files that the portals of `map` lead to, and that are not among the ids. */
void wg_tiled_follow_portals(const WgTiledReader *self, const WgTiledMap *map, GPtrArray *paths);

/* Once the world has all its maps. Fails only past a limit. */
gboolean wg_tiled_add_portals(const WgTiledReader *self, const WgTiledMap *map, GError **error);
