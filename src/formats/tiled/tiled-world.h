/* Tiled's maps as they were read. */
#pragma once

#include "formats/tiled/tiled-capacity.h"
#include "formats/tiled/tiled-portals.h"

typedef struct {
    WgTiledReader reader;
    WgTiledCapacity capacity;
    WgTiledShelf *shelf;
    GHashTable *tried; /* absolute paths */
    GPtrArray *maps;   /* of WgTiledMap, in step with the maps of the reading's world */
    guint n_listed;    /* those after these are here only because portals lead to them */
} WgTiledWorld;
