/* Decides how a figure's scene lies in its picture: the zoom, what folds, and what moves. */
#pragma once

#include "draw/figure.h"

typedef struct {
    WgFigure *figure;
    WgPen *pen;
    WgVector room;       /* may be WG_ANY_ROOM */
    gboolean is_excerpt; /* it shows a few maps, which need not lie as far apart as in the world */

    /* `world` is the figure's, but perhaps with other places. */
    WgScene *(*make_scene)(const WgFigure *figure, const WgWorld *world, gboolean folds);
} WgFraming;

/* Sets the figure's scene, stubs, camera and scale. */
void wg_frame_scene(const WgFraming *self);
