/* The exits of a picture that shows part of a world: an arrow to the name of each map beyond. */
#pragma once

#include "draw/figure.h"

typedef struct {
    const WgMap *beyond;
    GPtrArray *portals; /* those that lead to it from maps that are shown */
    char *label;
    WgBox box; /* in the camera's pixels; empty if it found no room */
} WgStub;

/* A GArray of WgStub for the figure's scene, borders first. */
GArray *wg_stubs_new(const WgFigure *figure);

/* The area that their labels need. */
double wg_stubs_measure(const GArray *stubs, WgPen *pen);

/* Puts each beside a map that it leads from, on the side where it lies in the world, clear of maps
 * and of the others, and within `frame` unless that is empty. Returns their bounds. */
WgBox wg_stubs_place(GArray *stubs, const WgFigure *figure, WgPen *pen, WgBox frame);
void wg_stubs_move(GArray *stubs, WgVector offset);

/* For a figure that has no stubs these do nothing. */
void wg_stubs_paint_arrows(const WgFigure *figure, WgPen *pen);
void wg_stubs_paint_labels(const WgFigure *figure, WgPen *pen);
void wg_stub_paint_label(WgPen *pen, const WgPalette *palette, const char *label, WgVector centre);
WgBox wg_stub_measure_label(WgPen *pen, const char *label);
