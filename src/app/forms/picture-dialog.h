/* The choices that make a picture, beside a preview of it. */
#pragma once

#include "app/widgets.h"
#include "session/routing.h"

/* `extension` is that of the chosen format, or NULL for the clipboard. */
typedef void (*WgPictureChosen)(gpointer owner, const WgView *view, const char *extension);

/* It begins with the choices of `view`, and lasts no longer than `owner`, a widget in a window. */
void wg_picture_dialog_show(gpointer owner, WgRouting *routing, const WgView *view,
                            WgPictureChosen chosen);
