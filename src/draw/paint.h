/* Paints a scene, for the canvas and for pictures alike. The pen must have begun with `camera`. */
#pragma once

#include "draw/drawn-route.h"
#include "draw/marks.h"
#include "draw/pen.h"

typedef struct WgStickies WgStickies;

typedef struct {
    WgPen *pen;
    const WgPalette *palette;
    const WgCamera *camera;
    const WgScene *scene;
    const WgMarks *marks; /* these two may be NULL */
    const WgBadges *badges;
    gboolean omits_cut_cards; /* those that the camera sees only in part, and their links */

    /* What will be painted on top, for labels to avoid. Either may be NULL. */
    const WgDrawnRoute *route;
    const WgStickies *stickies;
} WgPainting;

/* Whether something with these bounds, or its label, is in view. */
gboolean wg_painting_sees(const WgPainting *self, WgBox box);

/* What a card of a graph covers as it is drawn: as itself, a dot, or a stop of the route. */
WgBox wg_painting_locate_card(const WgPainting *self, const WgCard *card);

/* Lines thin out with the zoom, but never vanish. */
double wg_painting_line_scale(const WgPainting *self);

/* Everything on the paper; `dimmed` when a route will be painted on top. Detail drops away
 * with the zoom, and only what the camera sees costs time. */
void wg_paint_world(const WgPainting *self, gboolean dimmed);

/* `selection` may be NULL. */
void wg_paint_highlights(const WgPainting *self, const WgDrawnRoute *drawn_route,
                         const WgSelection *selection);
