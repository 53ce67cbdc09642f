/* Telling which portals of a file are ones that are already known. */
#pragma once

#include "world/selection.h"

typedef enum {
    WG_SAME_RECORD_AND_ID = 1 << 0,
    WG_SAME_RECORD = 1 << 1, /* in all but the id */
    WG_SAME_ID = 1 << 2,
    WG_SAME_WAY_AND_CELL = 1 << 3,
    WG_SAME_CELL = 1 << 4,             /* of the same map */
    WG_ONLY_ONE_TO_THAT_CELL = 1 << 5, /* that way, with that landing */
    WG_ONLY_ONE_THAT_WAY = 1 << 6,
} WgLikeness;

#define WG_IDENTICAL (WG_SAME_RECORD_AND_ID | WG_SAME_RECORD)

/* Leaves out the landing, which only a merge needs: there a portal has an id to lose. */
#define WG_ANY_LIKENESS \
    (WG_IDENTICAL | WG_SAME_ID | WG_SAME_WAY_AND_CELL | WG_SAME_CELL | WG_ONLY_ONE_THAT_WAY)

/* Fills the NULLs in `partners`, which has a place per portal of `file`, from `known`. Likenesses
 * are tried from the strongest down, and repeats pair off in order. Only the portals in `numbered`
 * have ids that count; one of those is never paired by its cell or its way alone. */
void wg_match_portals(const WgList *file, const WgSelection *numbered, const WgList *known,
                      WgLikeness likenesses, const WgPortal **partners);
