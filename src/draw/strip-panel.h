/* One visit of a strip's route to a map: a heading, the terrain, a few lines, and an arrow onwards.
 */
#pragma once

#include "draw/figure.h"

#define WG_STRIP_GAP 24 /* across, for the arrow */
#define WG_STRIP_HEADING 26
#define WG_STRIP_LINE 17

typedef struct {
    const WgFigure *figure;
    WgPen *pen;
    const WgTrail *trail;
    guint visit;
    const WgMap *map;
    const WgStep *step; /* the one that leaves it, or NULL */
    const WgTerrain *terrain;
    WgVector size; /* of the terrain; without height if that is left out */
    WgColour tint;
} WgStripPanel;

/* These paint from the origin. The second stands for `count` visits that there is no room for. */
void wg_strip_paint_panel(const WgStripPanel *self);
void wg_strip_paint_skipped(const WgStripPanel *self, guint count);
