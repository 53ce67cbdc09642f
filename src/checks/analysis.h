/* All that is worked out about one world under one model and profile. It never changes. */
#pragma once

#include "checks/check.h"

/* Larger worlds get no table of weights. */
#define WG_ANALYSIS_MOST_MAPS 2000

typedef struct {
    WgRouteContext context; /* with references of its own, and no progress */
    const WgMap *home;
    GPtrArray *findings;

    GBytes *weights; /* of WgWeight: [to * n_maps + from], WG_BLOCKED for no route; may be NULL */
    guint64 n_pairs;
    WgWeight longest;
} WgAnalysis;

/* Blocks. The weights of `earlier`, which may be NULL, are shared if they still hold. */
WgAnalysis *wg_analysis_new(const WgRouteContext *context, const WgCheckOptions *options,
                            gboolean keeps_weights, const WgAnalysis *earlier, GError **error);
WgAnalysis *wg_analysis_ref(const WgAnalysis *self);
void wg_analysis_unref(WgAnalysis *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgAnalysis, wg_analysis_unref)

/* Sorts some maps by the route to each from the map `id` or, if `inbound`, from each to it: the
 * heaviest first, and those with none last. The analysis must have weights. */
void wg_analysis_sort_farthest(const WgAnalysis *self, GPtrArray *maps, const char *id,
                               gboolean inbound);

/* A copy with references of its own, for another thread or a later time. */
WgRouteContext wg_route_context_retain(const WgRouteContext *context);
void wg_route_context_release(WgRouteContext *context);
