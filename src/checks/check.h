/* Looking a world over. These calls block. */
#pragma once

#include "checks/finding.h"
#include "routes/model.h"

typedef struct {
    gboolean legacy; /* also what breaks the classic client; always so for a MapConfig source */

    /* What the project's source needs of every portal that is written to it. */
    gboolean needs_cell;
    gboolean needs_landing;
} WgCheckOptions;

/* All findings, waived ones too, the most severe first. `graph` is the weighed one for `context`,
 * or NULL to have it built. Fails past a limit, or when cancelled. */
GPtrArray *wg_check(const WgRouteContext *context, WgGraph *graph, const WgCheckOptions *options,
                    GError **error);

/* "From every map to the nearest tagged “town”: at most 90" */
char *wg_rule_describe(const WgRule *rule, const WgWorld *world);

/* A sentence if the rule names a tag or a region that no map has, and so may hold only because of a
 * slip; otherwise NULL. */
char *wg_rule_describe_doubt(const WgRule *rule, const WgWorld *world);

/* How many maps lose their route from home, or their route to it, without each map and portal. */
typedef struct {
    guint32 *by_map; /* these have a count per record of the world */
    guint32 *by_portal;
} WgBottlenecks;

WgBottlenecks *wg_bottlenecks_find(const WgRouteContext *context, GError **error);
void wg_bottlenecks_free(WgBottlenecks *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgBottlenecks, wg_bottlenecks_free)
