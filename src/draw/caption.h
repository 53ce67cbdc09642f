/* The words under a figure: its legend and its route's steps. */
#pragma once

#include "draw/figure.h"

typedef struct {
    WgPen *pen;
    const WgFigure *figure;
    double width;
    double height; /* the most that it may take */
    gboolean only_measures;
} WgCaption;

/* These paint from the origin downwards, and return the height that they take. */
double wg_caption_paint_legend(const WgCaption *self);
double wg_caption_paint_steps(const WgCaption *self);
