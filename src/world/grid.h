/* Which cells of a map can be walked on. A grid never changes; painted copies share its tiles. */
#pragma once

#include "world/point.h"

typedef struct WgGrid WgGrid;

/* `walkable` has a byte per cell, row by row; NULL makes every cell walkable. */
WgGrid *wg_grid_new(int width, int height, const guint8 *walkable);

/* The same, with its first cell at `origin`. It must hold the cell 0,0. */
WgGrid *wg_grid_new_at(WgPoint origin, int width, int height, const guint8 *walkable);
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
