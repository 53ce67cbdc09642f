/* How two versions of a world differ: for the impact of an edit, and for diff. It never changes. */
#pragma once

#include "checks/analysis.h"

typedef enum {
    WG_ROUTE_LOST,
    WG_ROUTE_LONGER,
    WG_ROUTE_GAINED,
    WG_ROUTE_SHORTER,
    WG_N_ROUTE_FATES,
} WgRouteFate;

typedef struct {
    const char *from;
    const char *to;
    WgWeight before; /* these two may be WG_BLOCKED */
    WgWeight after;
} WgRouteChange;

/* A map, a portal, or the worlds themselves. */
typedef struct {
    gconstpointer before; /* NULL if it was added */
    gconstpointer after;  /* NULL if it was removed */
    char *details;        /* what changed in it; NULL unless both are set */
} WgRecordChange;

typedef struct {
    WgAnalysis *before;
    WgAnalysis *after;
    GArray *records; /* of WgRecordChange */

    /* Over the pairs of maps that are in both. */
    gboolean has_routes;
    guint64 n_routes[WG_N_ROUTE_FATES];
    GArray *worst[WG_N_ROUTE_FATES]; /* a few WgRouteChanges, the greatest first */
    WgWeight mean_change;            /* over the routes that both have */

    /* Neither has waived findings. */
    GPtrArray *new_findings;
    GPtrArray *fixed_findings;
} WgDifference;

typedef struct {
    const WgPortal *const
        *partners; /* each later portal's earlier self or NULL; NULL to go by id */
    gboolean skips_routes;
    WgProgress *progress;
} WgComparing;

/* Blocks. Without tables of weights, it works through the routes a destination at a time. */
WgDifference *wg_difference_new(const WgAnalysis *before, const WgAnalysis *after,
                                const WgComparing *how, GError **error);
WgDifference *wg_difference_ref(const WgDifference *self);
void wg_difference_unref(WgDifference *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgDifference, wg_difference_unref)

gboolean wg_difference_is_empty(const WgDifference *self);

/* "12 routes lost, 3 longer · 1 new problem"; NULL if routes and problems are as they were. */
char *wg_difference_summarize(const WgDifference *self);

/* "Portal 9, A → B at 1, 2: cost 1 → 5", and "A → B: 5 → no route" */
char *wg_difference_describe_record(const WgDifference *self, const WgRecordChange *change);
char *wg_difference_describe_route(const WgDifference *self, const WgRouteChange *change);

/* "12 routes are lost" */
char *wg_difference_describe_fate(const WgDifference *self, WgRouteFate fate);

/* Private: the part of making one that fills in the routes. */
gboolean wg_difference_compare_routes(WgDifference *self, WgProgress *progress, GError **error);
