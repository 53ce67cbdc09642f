/* The land round each region's cards. */
#pragma once

#include "graphviz/box.h"

typedef struct {
    int region;
    GArray *points; /* of WgVector; the last is the first again */
    WgBox bounds;
    double area;
} WgOutlineRing;

/* Something that claims the land near it. */
typedef struct {
    WgBox box;
    int region; /* a negative one keeps the land from others, and gets no outline */
    gboolean is_weak;
} WgClaim;

/* Rings, the largest first. Each place belongs to the nearest claim within reach. A region may
 * have several rings, and they have no holes. None if the claims lie too far apart. */
GArray *wg_outlines_new(const GArray *claims);

gboolean wg_outline_ring_contains(const WgOutlineRing *self, WgVector point);
