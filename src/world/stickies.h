/* Sticky notes as records. draw/stickies.h places them in a scene. */
#pragma once

#include "world/selection.h"

/* With a fresh id. `original` is what to copy, or NULL. */
WgSticky *wg_sticky_new(const WgSticky *original);

/* Its centre in the graph. */
WgPoint wg_sticky_locate(const WgWorld *world, const WgSticky *sticky);

/* Ties it to a map, or frees it if that is NULL, where it lies in the graph. */
void wg_sticky_tie(WgSticky *self, const WgWorld *world, const char *map);

/* Whether it is selected, or is tied to a map that is. */
gboolean wg_sticky_goes_with(gconstpointer sticky, gconstpointer selection);

/* Frees the notes whose map is in `before` and no longer in the draft. */
void wg_edit_free_orphaned_stickies(WgWorld *draft, const WgWorld *before);
