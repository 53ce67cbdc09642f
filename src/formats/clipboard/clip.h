/* A piece of a world as clipboard text, which any window can paste: a small world file. */
#pragma once

#include "base/error.h"
#include "world/selection.h"

/* The selected maps with their places and grids, the portals between them, and selected portals. */
char *wg_clip_copy(const WgWorld *world, const WgSelection *selection);

/* Adds the piece under fresh ids, which go to `pasted`; the cards keep their positions. A portal to
 * a map outside the piece is left out unless the draft has that map. */
gboolean wg_clip_paste(WgWorld *draft, const char *text, WgSelection *pasted, GError **error);
