/* Which way maps lie from each other, as far as their doors tell: a door near one side of a map
 * that lands near the opposite side of another, with a way back, makes the two neighbours. */
#pragma once

#include "draw/terrain.h"

/* Maps are indexes into the world's list. `to` is a square away from `from`; y grows downwards. */
typedef struct {
    guint from;
    guint to;
    int dx;
    int dy;
    double slack; /* how far its door and landing are from their sides, in shares of their maps */
} WgBorder;

/* A map's square within a group. No two maps of a group have the same. */
typedef struct {
    guint group; /* the index of one of its maps */
    int column;
    int row;
} WgSpot;

typedef struct {
    GArray *borders;    /* of WgBorder, one for a pair of maps, the surest first */
    WgSpot *spots;      /* per map */
    guint *group_sizes; /* per map; 0 unless it names a group */
} WgCompass;

/* Blocks. Without a walker it goes by sizes and doors alone. */
WgCompass *wg_compass_new(const WgWorld *world, WgWalker *walker, WgProgress *progress);

/* The same from wg_terrains_new(). The maps that `apart` marks border nothing; it may be NULL. */
WgCompass *wg_compass_new_for_terrains(const WgWorld *world, const GPtrArray *terrains,
                                       const gboolean *apart);
void wg_compass_free(WgCompass *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgCompass, wg_compass_free)
