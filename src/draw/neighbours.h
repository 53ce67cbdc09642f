/* The maps that each map shares a portal with, either way, open or not. Maps are indexes into the
 * world's list. */
#pragma once

#include "world/world.h"

typedef struct {
    guint map;
    gboolean by_border; /* and not only by teleports, or by doors that act like them */
    gboolean leads_here;
    gboolean is_led_to;
} WgNeighbour;

typedef struct {
    guint n_maps;
    guint *starts; /* those of map i run from starts[i] to starts[i + 1] */
    WgNeighbour *all;
} WgNeighbours;

WgNeighbours *wg_neighbours_new(const WgWorld *world);
void wg_neighbours_free(WgNeighbours *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgNeighbours, wg_neighbours_free)

static inline guint wg_neighbours_count(const WgNeighbours *self, guint map)
{
    return self->starts[map + 1] - self->starts[map];
}

/* Many maps lead in and no portal leads out, as the game takes players back to where they were. */
gboolean wg_neighbours_is_shared_room(const WgNeighbours *self, guint map);

#define WG_NO_HOST G_MAXUINT

/* Per map, the nearest map that every way to it from the hub of its part of the world must pass, or
 * WG_NO_HOST. A hub is the map with the most neighbours. No branch is the larger part. */
guint *wg_neighbours_find_hosts(const WgNeighbours *self);
