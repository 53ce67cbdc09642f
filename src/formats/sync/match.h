/* Telling which portals of a file are ones that are already known. */
#pragma once

#include "world/selection.h"

/* A portal's way is its two maps. */
typedef enum {
    WG_SAME_RECORD_AND_ID = 1 << 0,
    WG_SAME_RECORD = 1 << 1,     /* in all but the id */
    WG_SAME_ID_AND_WAY = 1 << 2, /* or id and name */
    WG_SAME_WAY_AND_CELL = 1 << 3,
    WG_SAME_ID = 1 << 4,              /* and a map or the cell: else the id has been used again */
    WG_SAME_WAY_AND_LANDING = 1 << 5, /* for these two, all that are left have moved alike */
    WG_SAME_WAY = 1 << 6,
    WG_SAME_CELL = 1 << 7, /* of the same map, with nothing left that goes the way of either */
} WgLikeness;

#define WG_IDENTICAL (WG_SAME_RECORD_AND_ID | WG_SAME_RECORD)
#define WG_ANY_LIKENESS (2 * WG_SAME_CELL - 1)

/* Fills the NULLs in `partners`, which has a place per portal of `file`, from those of `known`
 * whose ids no partner has yet. Likenesses are tried from the strongest down, and repeats pair off
 * in order. Only the portals in `numbered` have ids that count; one of those is never paired by its
 * cell or its way alone. */
void wg_match_portals(const WgList *file, const WgSelection *numbered, const WgList *known,
                      WgLikeness likenesses, const WgPortal **partners);
