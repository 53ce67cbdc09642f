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
    WgCurve curve;
} WgLeg;

typedef struct {
    GArray *stops; /* a map that is passed twice has one */
    GArray *legs;
    double scale; /* for lines and labels */
    WgBox bounds;
} WgDrawnRoute;

/* It borrows from both `scene` and `route`. With a NULL route it is empty. Those that are given
 * the same `shifts` keep their stops in place through edits, at one zoom; it may be NULL. */
WgDrawnRoute *wg_drawn_route_new(const WgScene *scene, const WgRoute *route, double zoom,
                                 WgShifts *shifts);
void wg_drawn_route_free(WgDrawnRoute *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgDrawnRoute, wg_drawn_route_free)

/* These give NULL if there is none. */
const WgStop *wg_drawn_route_stop(const WgDrawnRoute *self, const WgCard *card);
const WgStop *wg_drawn_route_stop_at(const WgDrawnRoute *self, WgVector point);
const WgLeg *wg_drawn_route_leg_at(const WgDrawnRoute *self, WgVector point, double reach);
