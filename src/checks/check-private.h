#pragma once

#include "checks/check.h"

/* Where a portal and its maps are in the world's lists. */
typedef struct {
    guint32 portal;
    guint32 from;
    guint32 to;
} WgEnds;

typedef struct {
    const WgRouteContext *context;
    const WgWorld *world;
    const WgCheckOptions *options;
    WgGraph *graph;
    GPtrArray *open;    /* the portals that carry routes, in file order */
    const WgEnds *ends; /* for each of those */
    GPtrArray *findings;
} WgChecking;

void wg_check_records(const WgChecking *self);
void wg_check_members(const WgChecking *self);
void wg_check_cells(const WgChecking *self);
void wg_check_links(const WgChecking *self);
void wg_check_reach(const WgChecking *self);
void wg_check_legacy(const WgChecking *self);
gboolean wg_check_keys(const WgChecking *self, GError **error);
gboolean wg_check_rules(const WgChecking *self, GError **error);

/* `doors` are the open border portals that have a cell. */
void wg_check_arrivals(const WgChecking *self, const GPtrArray *doors);

/* A byte per place: whether a player who stands there is home, or can walk to its start point. */
guint8 *wg_find_home_places(const WgRouteContext *context, const WgGraph *graph, const WgMap *home);

/* The number of portals on some shortest route that has at least `limit`, and the places at its
 * ends; 0 if there is none. `graph` must be for the `hops` model. */
guint32 wg_find_long_route(const WgGraph *graph, guint32 limit, guint32 ends[2]);

/* Calls `visit` on each run of `portals` that `compare` finds equal, in file order within it. */
typedef void (*WgRunFunc)(const WgChecking *self, const WgPortal *const *run, guint length);
void wg_check_each_run(const WgChecking *self, const GPtrArray *portals,
                       int (*compare)(const WgPortal *, const WgPortal *), WgRunFunc visit);

int wg_compare_by_map(const WgPortal *a, const WgPortal *b);
int wg_compare_by_cell(const WgPortal *a, const WgPortal *b);
int wg_compare_by_way(const WgPortal *a, const WgPortal *b);

/* A finding on the map that a run stands in, and on its portals. */
WgFinding *wg_check_report_run(const WgChecking *self, WgCode code, const WgPortal *const *run,
                               guint length);
