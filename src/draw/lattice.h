/* Settles maps on a staggered lattice: one place at each corner of a square and one in its middle.
 * Cards there never overlap, lines along the squares pass between them, and rows stay in line. */
#pragma once

#include "draw/skeleton.h"

typedef struct {
    const WgCompass *compass;
    const WgGeography *geography;
    const GArray *edges; /* of WgEdge: the maps that should lie near each other */
    WgVector pitch;      /* the sides of a square */
} WgLattice;

/* `places` has one for each map. They begin in squares, and end in the units of the pitch. */
void wg_lattice_settle(const WgLattice *self, WgVector *places);
