/* The cost models: the only code that knows how a world becomes a graph. */
#pragma once

#include "routes/graph.h"
#include "routes/walker.h"

/* The world, model and profile that routes are found under. It borrows all that it points to. */
typedef struct {
    const WgWorld *world;
    WgModel model;
    const WgProfile *profile; /* NULL opens every gate */
    WgWalker *walker;         /* needed under `start` and `walk`, and to check or export */
    WgProgress *progress;     /* may be NULL */
    gboolean on_foot;         /* as if every teleport were disabled */
} WgRouteContext;

/* What a route is asked for. Positions count only under `walk`, and may be unknown. */
typedef struct {
    const char *from;
    const char *to;
    WgPoint at;
    WgPoint to_at;
    GStrv via; /* the maps to stop in on the way; may be NULL */
    gboolean in_any_order;
} WgRouteEnds;

/* Whether the context's player can take a portal, if it and its maps are enabled. */
static inline gboolean wg_route_context_passes(const WgRouteContext *self, const WgPortal *portal)
{
    return !(self->on_foot && portal->kind == WG_PORTAL_TELEPORT) &&
           wg_profile_passes(self->profile, portal);
}

/* With `ends`, the entry of its first map is where it begins. Fails past WG_MAX_ARCS. */
WgGraph *wg_model_build_graph(const WgRouteContext *context, const WgRouteEnds *ends,
                              GError **error);

/* Where a player at this place stands, as far as the model cares. */
WgPoint wg_model_standing_point(const WgGraph *graph, guint32 place);

/* What a portal weighs apart from the walk to it. */
WgWeight wg_model_portal_weight(WgModel model, const WgPortal *portal);

/* The cells that a walk to a portal may end on; no area if it ends at `at`. */
static inline WgArea wg_model_portal_area(const WgPortal *portal)
{
    return portal->seam ? WG_NO_AREA : portal->area;
}

static inline gboolean wg_model_walks(WgModel model)
{
    return model == WG_MODEL_START || model == WG_MODEL_WALK;
}

/* A sentence on why the model has nothing to measure in this world, or NULL if it has. */
const char *wg_model_describe_lack(const WgWorld *world, WgModel model);

/* The world's `home`, or else the first map of the largest group of maps that can all reach each
 * other. NULL for a world without enabled maps. */
const WgMap *wg_world_find_home(const WgWorld *world);

/* The same for the graph's world, but without building another graph if this one will do. */
const WgMap *wg_model_find_home(const WgGraph *graph);
