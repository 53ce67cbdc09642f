/* A picture together with the files that its view names. */
#pragma once

#include "draw/picture.h"

/* Blocks. See wg_picture_new(). What could not be read of a compared file goes to `warnings`. */
WgPicture *wg_project_draw(const WgRouteContext *context, const WgView *view, GPtrArray *warnings,
                           GError **error);
