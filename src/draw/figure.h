/* What a view shows of a world, worked out and framed: the body of a picture. */
#pragma once

#include "draw/interior.h"
#include "draw/marks.h"
#include "draw/scene.h"

typedef struct {
    WgWorld *world;
    const WgPalette *palette;
    WgCamera camera;
    gboolean omits_cut_cards;
    WgRoute *route; /* these two may be NULL */
    WgMarks *marks;
    int wall; /* the route's first step that cannot be walked, or -1 */

    /* One of these is NULL. */
    WgScene *scene;
    WgInterior *interior;
} WgFigure;

/* Blocks. The maps must have places. `context` gives the model and profile that the view leaves
 * open. Fails if the view names what the world lacks. */
WgFigure *wg_figure_new(const WgRouteContext *context, const WgView *view, GError **error);
void wg_figure_free(WgFigure *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgFigure, wg_figure_free)

/* Without paper, in the camera's pixels. */
void wg_figure_paint(const WgFigure *self, WgPen *pen);

/* Whether the view has a route, in a world so large that it would be lost in the whole. */
gboolean wg_view_frames_route(const WgView *view, const WgWorld *world);

/* A copy without the members that its subject has no use for. */
WgView *wg_view_new_trimmed(const WgView *view);
