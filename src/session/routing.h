/* The chosen route of a document, kept up with every edit. Under `hops` and `cost` it is searched
 * at once; what has stops or may need walks measured is left to a worker.
 *
 * Properties: "has-an-end", "has-route" and "on-foot".
 * Signal: "chosen", just before the "changed" for other ends, positions or another profile. */
#pragma once

#include "checks/analysis.h"
#include "routes/route.h"
#include "session/document.h"
#include "session/job.h"

#define WG_TYPE_ROUTING (wg_routing_get_type())
G_DECLARE_FINAL_TYPE(WgRouting, wg_routing, WG, ROUTING, WgObservable)

WgRouting *wg_routing_new(WgDocument *document);
WgDocument *wg_routing_get_document(WgRouting *self);

/* Either end may be NULL. An end or a stop may name a map that has been deleted and that undo may
 * bring back. */
const WgRouteEnds *wg_routing_get_ends(WgRouting *self);
void wg_routing_set_ends(WgRouting *self, const WgRouteEnds *ends);
void wg_routing_set_from(WgRouting *self, const char *id, WgPoint at);
void wg_routing_set_to(WgRouting *self, const char *id, WgPoint at);

/* Moves an end because of an edit, which is not the user's choice. */
void wg_routing_move_end(WgRouting *self, gboolean is_from, const char *id);

/* NULL opens every gate. */
const WgProfile *wg_routing_get_profile(WgRouting *self);
void wg_routing_set_profile(WgRouting *self, const char *name);

/* On foot, no teleport is taken. */
gboolean wg_routing_is_on_foot(WgRouting *self);
void wg_routing_set_on_foot(WgRouting *self, gboolean on_foot);

/* Puts the ends and the stops in a view. */
void wg_routing_store(WgRouting *self, WgView *view);

/* The current world, model and profile with references of their own, for a worker. */
WgRouteContext wg_routing_capture(WgRouting *self);

typedef struct {
    WgRoute *route; /* NULL unless both ends exist */
    WgWeight back;  /* of the return trip; WG_BLOCKED if there is none */
    int wall;       /* the first step that cannot be walked, or -1 */
    char *error;
} WgRouteResult;

/* While it is not current, this is the result for an earlier world, and must be shown as such. */
const WgRouteResult *wg_routing_get_result(WgRouting *self);
gboolean wg_routing_is_current(WgRouting *self);

/* The job that the route is waiting for, or NULL. */
const WgJob *wg_routing_get_job(WgRouting *self);
void wg_routing_stop(WgRouting *self);
