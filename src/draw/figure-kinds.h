/* Each is defined in a file of its own. */
#pragma once

#include "draw/figure.h"

extern const WgFigureKind wg_figure_of_scene;
extern const WgFigureKind wg_figure_of_interior;
extern const WgFigureKind wg_figure_of_strip;

void wg_strip_free(WgStrip *self);
