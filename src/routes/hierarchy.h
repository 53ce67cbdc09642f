/* A graph prepared for finding all routes. Places are eliminated one by one, the least connected
 * first, and shortcuts keep the keys between those that remain. Worlds are nearly planar, so few
 * shortcuts arise. What would need too many is left as the core.
 *
 * Every best route then climbs to later places, crosses the core, and descends to earlier ones.
 * It never changes, so threads can share it. */
#pragma once

#include "routes/graph.h"
#include "routes/lanes.h"

/* Some links for each of a series of places. */
typedef struct {
    guint32 *first; /* per place, and one more */
    WgLaneArc *links;
} WgLinkLists;

typedef struct {
    const WgGraph *graph;
    guint hop_bits; /* the low bits of a WgPacked */
    guint32 *order; /* the places as they were eliminated, and then the core */
    guint32 n_eliminated;
    WgLinkLists down; /* by position in `order`: to places eliminated before it */
    WgLinkLists up;   /* by position in `order`: to later places, or within the core */
    WgLinkLists arcs; /* by place: the graph's own that are not blocked, in its order */
} WgHierarchy;

/* The graph must be weighed. NULL if some route's key might not fit a WgPacked. Cancelling the
 * graph's progress only leaves a larger core. */
WgHierarchy *wg_hierarchy_new(const WgGraph *graph);
void wg_hierarchy_free(WgHierarchy *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgHierarchy, wg_hierarchy_free)

static inline WgKey wg_hierarchy_unpack(const WgHierarchy *self, WgPacked key)
{
    /* The low bits of WG_PACKED_NONE are 0, like the hops of WG_KEY_NONE. */
    return (WgKey){key == WG_PACKED_NONE ? WG_BLOCKED : key >> self->hop_bits,
                   (guint32)key & ((1U << self->hop_bits) - 1)};
}
