/* The lines of a MapInfo.txt, as the servers' LoadMapInfo splits them. */
#pragma once

#include "formats/core/lines.h"

/* The servers are Windows programs that read the Chinese code page, so that is what a new file is
 * in, and what one that is all ASCII so far becomes. */
#define WG_MIR_ENCODING "GB18030"

extern const WgLineSyntax wg_mir_syntax;

/* Whether no other format would have these lines. */
gboolean wg_mir_recognize(const WgText *text);

/* For a WgCapacity. */
WgMap *wg_mir_hold_map(const WgCapacity *capacity, const WgMap *map);
WgPortal *wg_mir_hold_portal(const WgCapacity *capacity, const WgPortal *portal);
