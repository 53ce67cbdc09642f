/* Lays islands, which are rigid groups of tiles, close to those that they have portals with. A
 * layout of plain boxes would not do: coasts must interlock, and rows stay in line. If the
 * world is in many parts that no portal joins, the smallest of them go on a shelf. */
#pragma once

#include "draw/compass.h"
#include "draw/neighbours.h"

typedef struct {
    GArray *maps;     /* of guint; empty for none */
    double sea;       /* kept clear round it */
    int rank;         /* of those that could go next, the highest does */
    gboolean is_late; /* it waits for all that are not */
} WgIsland;

typedef struct {
    const WgIsland *islands; /* as many as there are maps */
    const guint *island_of;  /* per map */
    const WgNeighbours *neighbours;
    const GArray *borders; /* of WgBorder */
    WgVector stride;       /* islands move by whole ones */
} WgArchipelago;

/* `boxes`, one for each map, begin where they lie within their islands. */
void wg_archipelago_settle(const WgArchipelago *self, WgBox *boxes, const WgProgress *progress);

/* The least move, near `wish` and in whole strides, that keeps `boxes` this far from all in `room`.
 */
WgVector wg_find_berth(const WgRoom *room, const GArray *boxes, double sea, WgVector wish,
                       WgVector stride);
