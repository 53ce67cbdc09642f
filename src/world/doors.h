/* Doors: what a designer sees as one way through. A door is a portal, or a run of one-cell portals
 * that touch, by a side or a corner, and have the same two maps, kind, gate and `enabled`. They are
 * derived from a world, and never change. Every portal is in exactly one. */
#pragma once

#include "world/world.h"

typedef struct {
    const WgPortal **portals; /* along the longer side of `bounds`, lowest first */
    guint n_portals;
    const WgPortal *middle; /* the one nearest to the centre of `bounds` */
    WgArea bounds;          /* no area for a portal without a cell; a slanting run leaves gaps */
} WgDoor;

typedef struct {
    WgDoor *doors; /* in the order in which the file first has a portal of each */
    guint length;

    /* Private. */
    WgList *list;
    const WgPortal **portals;
    guint *door_of; /* per portal of `list`, counted from 1 */
} WgDoors;

/* The doors that stand in one map, or in all if `map_id` is NULL. They keep their portals alive. */
WgDoors *wg_doors_new(const WgWorld *world, const char *map_id);

/* Those that stand in a map or lead to it. */
WgDoors *wg_doors_new_touching(const WgWorld *world, const char *map_id);

/* The doors that the portals which `is_wanted` chooses make by themselves. */
WgDoors *wg_doors_new_among(const WgWorld *world,
                            gboolean (*is_wanted)(const WgPortal *portal, gconstpointer data),
                            gconstpointer data);

WgDoors *wg_doors_ref(const WgDoors *self);
void wg_doors_unref(WgDoors *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgDoors, wg_doors_unref)

/* NULL if none of these doors has the portal. */
const WgDoor *wg_doors_find(const WgDoors *self, gint64 portal_id);

/* "12, 30", or for a door of several cells "12, 30 · 3 cells". Empty if `cell` is unknown. */
char *wg_door_describe_place(const WgDoor *self, WgPoint cell);

/* As wg_world_describe_portal() does, and with the size. */
char *wg_world_describe_door(const WgWorld *self, const WgDoor *door);

/* Whether `world` has the very portals that these doors were found among. */
gboolean wg_doors_are_current(const WgDoors *self, const WgWorld *world);
