/* What a view shows of a world, worked out and framed: the body of a picture. */
#pragma once

#include "draw/atlas.h"
#include "draw/drawn-route.h"
#include "draw/interior.h"
#include "draw/marks.h"
#include "draw/stickies.h"
#include "draw/trail.h"

/* Where a figure shows a map. */
typedef struct {
    const WgMap *map;
    const WgMap *into; /* the map that it is folded into, or NULL */
    WgBox box;         /* unless it is folded */
} WgMapPlace;

typedef struct WgFigureKind WgFigureKind;
typedef struct WgStrip WgStrip;

typedef struct {
    const WgFigureKind *kind;
    WgWorld *world;
    WgView *view;
    const WgPalette *palette;
    WgRoute *route; /* these two may be NULL */
    WgMarks *marks;
    int wall;                 /* the route's first step that cannot be walked, or -1 */
    GPtrArray *problems;      /* what an atlas lacks, and the images that cannot be used */
    GHashTable *page_numbers; /* in a booklet, by region, for its exits; borrowed */

    /* Set by framing. */
    WgCamera camera;
    double scale; /* of the camera's pixels against the figure's */

    /* Its kind has one of these three. */
    WgScene *scene;
    WgInterior *interior;
    WgStrip *strip;

    /* With a scene. */
    WgAtlas *atlas; /* NULL for a graph */
    WgTrail *trail; /* in an atlas with a route */
    gboolean is_on_page;
    GArray *stubs; /* of WgStub; NULL unless it shows a region */
} WgFigure;

struct WgFigureKind {
    gboolean (*stage)(WgFigure *self, const WgRouteContext *context, GError **error);
    void (*frame)(WgFigure *self, WgPen *pen, WgVector room);

    /* These two work in the camera's pixels. */
    void (*paint)(const WgFigure *self, WgPen *pen);
    void (*list_places)(const WgFigure *self, GArray *places);
};

/* Blocks. The maps must have places. `context` gives the model and profile that the view leaves
 * open. `marks` take the place of the view's colouring, and may be NULL. Fails if the view names
 * what the world lacks. */
WgFigure *wg_figure_new(const WgRouteContext *context, const WgView *view, const WgMarks *marks,
                        GError **error);

/* One region of `whole`, with the same route and marks. */
WgFigure *wg_figure_new_for_region(const WgFigure *whole, const WgRouteContext *context,
                                   const char *region, GError **error);
void wg_figure_free(WgFigure *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgFigure, wg_figure_free)

#define WG_ANY_ROOM ((WgVector){0, 0})

/* Composes it to fill `room`, or to be as large as it needs. It may be framed again. */
void wg_figure_frame(WgFigure *self, WgPen *pen, WgVector room);

/* These three are for a framed figure, with its corner at the origin. It has no paper. */
WgVector wg_figure_get_size(const WgFigure *self);
void wg_figure_paint(const WgFigure *self, WgPen *pen);
GArray *wg_figure_list_places(const WgFigure *self);

/* For a framed figure with a scene. */
WgDrawnRoute *wg_figure_draw_route(const WgFigure *self, double zoom);
WgStickies *wg_figure_place_stickies(const WgFigure *self, WgPen *pen, double zoom);
gboolean wg_figure_shows_card(const WgFigure *self, const WgCard *card);

/* Fails if the view names what the world lacks, or lacks what its subject needs. */
gboolean wg_view_check_names(const WgView *view, const WgWorld *world, GError **error);

/* With the view's model and profile, where it has them. It borrows. */
WgRouteContext wg_view_adapt_context(const WgView *view, const WgRouteContext *context);

/* Whether the view has a route, in a world so large that it would be lost in the whole. */
gboolean wg_view_frames_route(const WgView *view, const WgWorld *world);

/* A copy without the members that its subject has no use for. */
WgView *wg_view_new_trimmed(const WgView *view);
