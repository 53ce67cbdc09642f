/* A route's geometry on a scene at one zoom. Zoomed out, its cards are drawn larger than life so
 * that their names stay readable, and step aside where they would cover each other. */
#pragma once

#include "draw/scene.h"

typedef struct {
    const WgCard *card;
    WgBox box;
    double scale; /* of `box` against the card's own */
    gboolean is_start;
    gboolean is_goal;
    guint flag;      /* its first place among the stops that were asked for, from 1; else 0 */
    gboolean is_dot; /* a long route has no room for all its cards */
} WgStop;

#define WG_MOST_ENLARGED_STOPS 24

/* How far the stops of an earlier drawing stepped aside. All zeros is none. */
typedef struct {
    double scale;
    GHashTable *by_card;
} WgShifts;

void wg_shifts_clear(WgShifts *self);

typedef struct {
    const WgStep *step;
    WgCurve curve;  /* with a detour, only its last stretch */
    GArray *detour; /* of WgVector: the whole line, if it must wind between cards; or NULL */
    WgBox bounds;
} WgLeg;

/* The point at this share of its way. */
WgVector wg_leg_at(const WgLeg *self, double share);

typedef struct {
    GArray *stops; /* a map that is passed twice has one */
    GArray *legs;
    double scale; /* for lines and labels */
    WgBox bounds;
    WgRoute *route;

    /* Private. */
    GHashTable *parts; /* the links that it follows, and its cards to their stops, from 1 */
} WgDrawnRoute;

/* It borrows from `scene`, never changes, and any thread may read it. With a NULL route it is
 * empty. Those that are given the same `shifts` keep their stops in place through edits, at one
 * zoom; it may be NULL. */
WgDrawnRoute *wg_drawn_route_new(const WgScene *scene, const WgRoute *route, double zoom,
                                 WgShifts *shifts);
WgDrawnRoute *wg_drawn_route_ref(const WgDrawnRoute *self);
void wg_drawn_route_unref(WgDrawnRoute *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgDrawnRoute, wg_drawn_route_unref)

/* The `flag` of a map. */
guint wg_route_find_flag(const WgRoute *route, const char *id);

/* Whether a stop or a leg is in `box`. */
gboolean wg_drawn_route_touches(const WgDrawnRoute *self, WgBox box);

/* `self` may be NULL. */
gboolean wg_drawn_route_follows(const WgDrawnRoute *self, const WgLink *link);

/* These give NULL if there is none. */
const WgStop *wg_drawn_route_stop(const WgDrawnRoute *self, const WgCard *card);
const WgStop *wg_drawn_route_stop_at(const WgDrawnRoute *self, WgVector point);
const WgLeg *wg_drawn_route_leg_at(const WgDrawnRoute *self, WgVector point, double reach);
