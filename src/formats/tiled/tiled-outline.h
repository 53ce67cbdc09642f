/* The cells that an object covers, and the place and size that make it cover others. */
#pragma once

#include "formats/tiled/tiled-object.h"

WgTiledCells wg_tiled_object_locate(const WgTiledObject *self, const WgTiledLayout *layout);

typedef struct {
    WgTiledBox box;
    gboolean is_resized; /* or else it is only moved, and keeps its shape */
    WgPoint centre;
} WgTiledFit;

/* Returns why it cannot be done, or NULL. An object that is in no file yet is a rectangle. */
const char *wg_tiled_object_fit(const WgTiledObject *self, const WgTiledLayout *layout,
                                WgArea cells, WgTiledFit *fit);
