/* Making the objects of one map say what its portals now are. */
#pragma once

#include "formats/tiled/tiled-edit.h"
#include "formats/tiled/tiled-world.h"

/* What all maps of an update share. */
typedef struct {
    const WgTiledWorld *world;
    WgRevision *revision;
    WgTiledIds *ids;
    GHashTable *models; /* as in WgTiledEdit */
} WgTiledUpdate;

typedef struct {
    const WgTiledUpdate *update;
    const WgTiledMap *map;
    WgTiledPatch *patch;
    int model; /* the portal of `before` that new objects take after; -1 if there is none */

    /* Private. */
    gint64 next_id;      /* 0 until an object is added */
    WgJson *new_objects; /* for a new layer */
} WgTiledMapEdit;

/* `index` is that of the portal in `before`. */
void wg_tiled_change_object(WgTiledMapEdit *self, guint index, const WgPortal *portal);
void wg_tiled_add_object(WgTiledMapEdit *self, const WgPortal *portal);

/* After the last of those. */
void wg_tiled_finish_objects(WgTiledMapEdit *self);
