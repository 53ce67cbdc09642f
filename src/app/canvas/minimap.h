/* The whole scene in a corner, with the part in view marked. It hides while all is in view. */
#pragma once

#include "app/canvas/canvas.h"

GtkWidget *wg_minimap_new(WgCanvas *canvas);
