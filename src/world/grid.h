/* Which cells of a map can be walked on. A grid never changes; painted copies share its tiles. */
#pragma once

#include "world/point.h"

typedef struct WgGrid WgGrid;

/* Whether a grid may have this size. */
gboolean wg_grid_check_size(gint64 width, gint64 height, GError **error);

/* `walkable` has a byte per cell, row by row; NULL makes every cell walkable. */
WgGrid *wg_grid_new(int width, int height, const guint8 *walkable);

/* The same, with its first cell at `origin`. It must hold the cell 0,0. */
WgGrid *wg_grid_new_at(WgPoint origin, int width, int height, const guint8 *walkable);

/* In the order of a walk's directions. */
typedef enum {
    WG_CLOSED_RIGHT = 1 << 0,
    WG_CLOSED_BELOW = 1 << 1, /* towards greater y */
    WG_CLOSED_LEFT = 1 << 2,
    WG_CLOSED_ABOVE = 1 << 3,
    WG_ALL_SIDES = 15,
} WgCellSides;

/* `closed` has the WgCellSides of each cell that no step may cross, either way. A cell with all
 * four is blocked. Painting such a grid leaves only its cells. */
WgGrid *wg_grid_new_with_sides(int width, int height, const guint8 *closed);

/* For each cell, row by row, the closed sides that part it from a walkable one, whichever of the
 * two has them. NULL if no cell has any. */
const guint8 *wg_grid_get_fences(const WgGrid *self);

WgGrid *wg_grid_ref(const WgGrid *self);
void wg_grid_unref(WgGrid *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgGrid, wg_grid_unref)

WgPoint wg_grid_size(const WgGrid *self);

/* The first cell, which is 0,0 in all but infinite maps, and that plus the size. */
WgPoint wg_grid_origin(const WgGrid *self);
WgPoint wg_grid_end(const WgGrid *self);

/* FALSE off the grid. */
gboolean wg_grid_is_walkable(const WgGrid *self, gint64 x, gint64 y);

/* Writes 1 or 0 for each cell of row `y`, counting from the first. */
void wg_grid_unpack_row(const WgGrid *self, int y, guint8 *walkable);

/* Cells off the grid are ignored. Returns `self` again if no cell changes. */
WgGrid *wg_grid_paint(const WgGrid *self, const WgPoint *cells, guint n_cells, gboolean walkable);

/* Hexadecimal, and equal exactly when place, size and cells are. */
const char *wg_grid_checksum(const WgGrid *self);

/* The memory that `self` does not share with `other`, which may be NULL. */
gsize wg_grid_own_bytes(const WgGrid *self, const WgGrid *other);
