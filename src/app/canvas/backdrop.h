/* The world without highlights, kept as an image. In a large world a worker paints it, and
 * the last image stands in, moved and scaled, so that no frame waits for it. */
#pragma once

#include "app/widgets.h"
#include "draw/paint.h"

typedef struct WgBackdrop WgBackdrop;

/* It has `widget` redrawn whenever a worker has finished. */
WgBackdrop *wg_backdrop_new(GtkWidget *widget);
void wg_backdrop_free(WgBackdrop *self);

/* For a change of badges. It notices the other changes itself. */
void wg_backdrop_invalidate(WgBackdrop *self);

/* The pen must not have begun. */
void wg_backdrop_update(WgBackdrop *self, const WgPainting *painting, gboolean dimmed);

/* The pen must have begun with the camera. */
void wg_backdrop_paint(const WgBackdrop *self, const WgPainting *painting);
