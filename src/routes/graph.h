/* Places joined by weighted arcs: all that a search or a table knows of a world.
 * model.h builds one. A place is a map or, under `walk`, a point that a player can stand on. */
#pragma once

#include "base/progress.h"
#include "routes/key.h"

#define WG_NO_INDEX G_MAXUINT32

typedef struct {
    WgWeight weight; /* WG_BLOCKED if a wall is in the way; set once its place is weighed */
    guint32 to;
    guint32 portal; /* an index into the world's portals */
} WgArc;

typedef struct WgGraph WgGraph;

/* Sets the weights of the arcs that leave `count` places of one map, starting at `first`. */
typedef gboolean (*WgWeighFunc)(WgGraph *graph, guint32 first, guint32 count, GError **error);

struct WgGraph {
    guint32 n_maps;
    guint32 n_places;
    guint32 *first_place; /* per map, and one more; a disabled map has no places */
    guint32 *map_of;      /* per place */
    guint32 *first_arc;   /* per place, and one more */
    WgArc *arcs;          /* those of a place are in order of portal id */

    guint8 *weighed; /* per place */
    WgWeighFunc weigh;
    WgProgress *progress;
    gpointer model;
    GDestroyNotify free_model;
};

void wg_graph_free(WgGraph *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgGraph, wg_graph_free)

/* Where a route from this map begins, or WG_NO_INDEX. */
static inline guint32 wg_graph_entry(const WgGraph *self, guint32 map)
{
    return self->first_place[map] < self->first_place[map + 1] ? self->first_place[map]
                                                               : WG_NO_INDEX;
}

/* WG_KEY_NONE for each place. */
WgKey *wg_keys_new(const WgGraph *self);

/* Weighing may be slow, so it is put off until a search gets there. Both fail only if cancelled. */
gboolean wg_graph_weigh_place(WgGraph *self, guint32 place, GError **error);

/* Uses all cores, and reports progress in maps. */
gboolean wg_graph_weigh_all(WgGraph *self, GError **error);
