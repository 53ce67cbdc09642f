/* A scene as an image, with no display. These calls block; any thread may make them. */
#pragma once

#include "draw/camera.h"
#include "draw/scene.h"

typedef struct {
    const WgScene *scene;
    const WgRoute *route;   /* may be NULL */
    const WgCamera *camera; /* NULL for the whole scene */
    gboolean dark;
} WgPicture;

/* Twice as fine as the canvas where that fits in memory. */
GBytes *wg_picture_to_png(const WgPicture *self, GError **error);
