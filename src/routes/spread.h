/* Searches that spread over a whole graph, which must be weighed, and rankings made from them. */
#pragma once

#include "routes/groups.h"
#include "routes/model.h"
#include "world/selection.h"

/* The key of the route from `start` to every place. With WG_NO_INDEX there are none. */
WgKey *wg_spread_from(const WgGraph *graph, guint32 start);

/* `keys` says what it weighs to end at each place, and is given the best way to an end from each.
 * `is_left_out`, a byte per place, may be NULL. */
void wg_spread_back(const WgGraph *graph, const WgEntrances *entrances, const guint8 *is_left_out,
                    WgKey *keys);

/* The first step from `place` by such keys: the lowest-id portal that keeps its key. NULL if there
 * is no route, or nothing more to do. */
const WgArc *wg_spread_next_hop(const WgGraph *graph, const WgKey *keys, guint32 place);

/* Where each place's route to the nearest goal leads. */
typedef struct {
    WgKey key;
    guint32 map; /* of that goal; of equally near ones, the first in the file */
} WgBearing;

/* `is_goal` has a byte per place. */
WgBearing *wg_spread_to(const WgGraph *graph, const guint8 *is_goal);

/* The same for all the places of some maps. */
WgBearing *wg_spread_to_maps(const WgGraph *graph, const WgWorld *world, const WgSelection *maps);

/* The first step of that route from `place`; NULL if there is none, or nothing more to do. */
const WgArc *wg_bearing_next_hop(const WgGraph *graph, const WgBearing *bearings, guint32 place);

typedef struct {
    const WgMap *map;
    WgKey key;
} WgRanked;

/* A GArray of WgRanked, best first: those of `among` that have a route from the first
 * map or, if `inbound`, to it. NULL for `among` is every map. It borrows from the world. */
GArray *wg_rank_nearest(const WgRouteContext *context, const WgRouteEnds *ends,
                        const WgSelection *among, gboolean inbound, GError **error);

/* The same over all maps, worst first. Those with no route are added to `unreachable`. */
GArray *wg_rank_farthest(const WgRouteContext *context, const WgRouteEnds *ends, gboolean inbound,
                         GPtrArray *unreachable, GError **error);

/* NULL for `set` selects every map. */
WgSelection *wg_select_map_set(const WgWorld *world, const WgMapSet *set);
