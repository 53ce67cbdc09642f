/* A world laid out as the game has it: each map is a tile of its terrain, beside its neighbours.
 * It follows from the world alone, never changes, and any thread may read it. */
#pragma once

#include "draw/neighbours.h"
#include "draw/terrain.h"
#include "world/doors.h"
#include "world/selection.h"

#define WG_TILE_WIDTH 400 /* of a usual map */

typedef struct {
    const WgTerrain *terrain;
    WgBox box;        /* where it lies unless it is pinned */
    WgBox ground;     /* of a map that is to scale, from the centre of its box; else of no size */
    guint host;       /* the map that it folds into, or WG_NO_HOST */
    guint importance; /* how much it looks like a town */
    gboolean is_landmark;
} WgTile;

typedef struct {
    WgWorld *world;
    WgTile *tiles; /* per map */
    WgDoors *doors;
    WgVector pitch;      /* from a usual tile to the next */
    gboolean has_hosts;  /* whether anything can fold */
    char *lack;          /* what the world must be given to have a true atlas, or NULL */
    GPtrArray *problems; /* a message on each image that is not used */

    /* Private. */
    GPtrArray *terrains;
} WgAtlas;

/* Blocks. The terrains of `earlier`, which may be NULL, are used again where they still hold. Fails
 * only when cancelled. */
WgAtlas *wg_atlas_new(const WgRouteContext *context, const WgAtlas *earlier, GError **error);
WgAtlas *wg_atlas_ref(const WgAtlas *self);
void wg_atlas_unref(WgAtlas *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgAtlas, wg_atlas_unref)

/* Tiles move by whole ones, which keeps them in line. */
static inline WgVector wg_atlas_get_stride(const WgAtlas *self)
{
    return (WgVector){self->pitch.x / 4, self->pitch.y / 4};
}

/* NULL if it has no such map. */
const WgTile *wg_atlas_find(const WgAtlas *self, const char *id);

/* Where a map lies, with the pins of `world`, which may be a later one than its own. Empty if it
 * has no such map. */
WgBox wg_atlas_locate(const WgAtlas *self, const WgWorld *world, const char *id);

/* Where a tile's terrain lies: over its box, unless that would stretch it too far, or the box lacks
 * a margin that the map shares with another. */
WgBox wg_tile_get_ground(const WgTile *self, WgBox box);

/* The centre of a usual tile near `point` that would cover no other. */
WgPoint wg_atlas_find_free_place(const WgAtlas *self, const WgWorld *world, WgVector point);

/* Moves the selected maps and pins them. */
void wg_atlas_move(const WgAtlas *self, WgWorld *draft, const WgSelection *selection,
                   WgVector offset);

/* The same, to the nearest place where they line up with the other tiles and cover none. */
void wg_atlas_drop(const WgAtlas *self, WgWorld *draft, const WgSelection *selection,
                   WgVector offset);

/* The same, by a quarter of a tile or a whole one, as often as it takes to cover none. */
void wg_atlas_stride(const WgAtlas *self, WgWorld *draft, const WgSelection *selection,
                     WgVector direction, gboolean is_long);
