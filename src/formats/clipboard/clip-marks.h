/* The sticky notes and region styles that travel with copied maps. */
#pragma once

#include "world/selection.h"

/* `piece` has its maps already. */
void wg_clip_pack_marks(WgWorld *piece, const WgWorld *world, const WgSelection *selection);

/* `new_ids` leads from the piece's map ids to the draft's. Free notes are added to `pasted`. */
void wg_clip_paste_stickies(WgWorld *draft, const WgWorld *piece, GHashTable *new_ids,
                            WgSelection *pasted);

/* Before the maps are pasted, since a region that the draft has keeps its look. */
void wg_clip_paste_region_styles(WgWorld *draft, const WgWorld *piece);
