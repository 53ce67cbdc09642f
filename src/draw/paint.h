/* Paints a scene, for the canvas and for pictures alike. The pen must have begun with `camera`. */
#pragma once

#include "draw/pen.h"
#include "draw/trail.h"

typedef struct {
    WgPen *pen;
    const WgPalette *palette;
    const WgCamera *camera;
    const WgScene *scene;
} WgPainting;

/* The paper and everything on it; `dimmed` when a route will be painted on top. Detail drops away
 * with the zoom, and only what the camera sees costs time. */
void wg_paint_world(const WgPainting *self, gboolean dimmed);

/* `selection` may be NULL. */
void wg_paint_highlights(const WgPainting *self, const WgTrail *trail,
                         const WgSelection *selection);
