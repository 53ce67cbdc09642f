/* From afar, a branch that hangs from one map folds into a count on that map. */
#pragma once

#include "draw/filter.h"
#include "draw/geography.h"

typedef struct {
    guint most_maps;             /* of a branch that folds; 0 folds none */
    const WgSelection *unfolded; /* a branch stays open if it or its host has one of these maps */
} WgFolding;

/* `most_maps` for a graph at this zoom. It changes in a few steps only. */
guint wg_folding_choose_size(const WgWorld *world, double zoom);

/* Per map, the shown map that it folds into, or WG_NO_HOST. A branch that has a town, a capital or
 * a map of `route`, never folds. `route` and the selection may be NULL. */
guint *wg_folding_apply(const WgFolding *self, const WgWorld *world, const WgGeography *geography,
                        const WgMapVisibility *visibility, const WgRoute *route);
