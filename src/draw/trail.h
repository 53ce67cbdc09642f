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

/* How far the stops of an earlier trail stepped aside. All zeros is none. */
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
} WgTrail;

/* It borrows from both `scene` and `route`. With a NULL route it is empty. Trails that are given
 * the same `shifts` keep their stops in place through edits, at one zoom; it may be NULL. */
WgTrail *wg_trail_new(const WgScene *scene, const WgRoute *route, double zoom, WgShifts *shifts);
void wg_trail_free(WgTrail *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgTrail, wg_trail_free)

/* These give NULL if there is none. */
const WgStop *wg_trail_stop(const WgTrail *self, const WgCard *card);
const WgStop *wg_trail_stop_at(const WgTrail *self, WgVector point);
const WgLeg *wg_trail_leg_at(const WgTrail *self, WgVector point, double reach);
