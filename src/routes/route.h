/* The route between two maps, in the world's own terms. It never changes. */
#pragma once

#include "routes/model.h"
#include "world/selection.h"

typedef struct {
    const WgPortal *portal;
    WgPoint stands; /* where the walk to the portal begins; unknown if the model counts none */
    WgWeight walk;
    WgWeight weight; /* the walk and the portal together */
} WgStep;

typedef struct {
    WgWorld *world; /* the one that it was found in */
    WgModel model;
    const WgMap *from;
    const WgMap *to;
    WgPoint at;
    WgPoint to_at;
    GStrv stops; /* in the order in which it makes them; NULL for none */
    gboolean on_foot;
    gboolean reachable;
    WgWeight weight;
    WgStep *steps;
    guint n_steps;
    WgPoint arrives;    /* where the last walk begins */
    WgWeight last_walk; /* to `to_at`; counted in the weight, but no step */

    /* Set if it is not reachable: the cause, and the maps and portals that it names. */
    char *why;
    WgSelection *culprits;

    /* Of the route with every gate open: the portals that the profile cannot pass, in order, and
     * its weight if there are any. NULL without a profile. */
    GPtrArray *gates_avoided;
    WgWeight open_weight;
} WgRoute;

/* Whether both ends and all the stops are maps. */
gboolean wg_world_has_ends(const WgWorld *world, const WgRouteEnds *ends);

/* One that is not reachable, for a search to fill in. */
WgRoute *wg_route_new(const WgRouteContext *context, const WgRouteEnds *ends);

/* All the maps must exist. Blocks while it measures walks. */
WgRoute *wg_route_find(const WgRouteContext *context, const WgRouteEnds *ends, GError **error);

/* Also sets `back` to the weight of the return trip, with no stops, or WG_BLOCKED. */
WgRoute *wg_route_find_with_return(const WgRouteContext *context, const WgRouteEnds *ends,
                                   WgWeight *back, GError **error);

typedef struct {
    guint most;
    gboolean skips_detours; /* see alternatives.h */
    gboolean is_complete;   /* set by the search, unless it passed its limit */
} WgAlternativesQuestion;

/* The next best WgRoutes with the ends and stops of `best`, which was found under `context`. */
GPtrArray *wg_route_find_alternatives(const WgRouteContext *context, const WgRoute *best,
                                      WgAlternativesQuestion *question, GError **error);

/* It borrows from the route. */
WgRouteEnds wg_route_get_ends(const WgRoute *self);

/* Whether a step enters the next of the route's stops. */
gboolean wg_route_stops_at(const WgRoute *self, guint step);

WgRoute *wg_route_ref(const WgRoute *self);
void wg_route_unref(WgRoute *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgRoute, wg_route_unref)

/* "A → B: weight 3 under cost, 2 portals", or why there is none. */
char *wg_route_describe(const WgRoute *self);
char *wg_route_describe_briefly(const WgRoute *self); /* rounded, and the model translated */

/* "Harbour → Market → Pit" */
char *wg_route_list_maps(const WgRoute *self);

/* A sentence on the gates that the route goes round. NULL if there are none, or if there is no
 * route, since `why` then names the gates. */
char *wg_route_describe_gates(const WgRoute *self);

/* Where a player really stands before step `index`, or at the end if that is `n_steps`. */
WgPoint wg_route_position_before(const WgRoute *self, guint index);

/* Follows a route from any model on foot. Returns the first step whose portal is behind a wall;
 * -1 if there is none, or if `progress` was cancelled. */
int wg_route_find_wall(const WgRoute *self, WgWalker *walker, const WgProgress *progress);

char *wg_route_describe_wall(const WgRoute *self, int step);
