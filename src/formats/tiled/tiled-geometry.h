/* From the pixels of Tiled's objects to cells, in every orientation. */
#pragma once

#include "world/area.h"

typedef struct {
    double x;
    double y;
} WgTiledVector;

typedef enum {
    WG_TILED_ORTHOGONAL,
    WG_TILED_ISOMETRIC,
    WG_TILED_OBLIQUE,
    WG_TILED_STAGGERED,
    WG_TILED_HEXAGONAL,
} WgTiledOrientation;

/* How a map's cells lie. */
typedef struct {
    WgTiledOrientation orientation;
    WgTiledVector tile;
    WgTiledVector skew;        /* oblique: the shift for each row, and for each column */
    double side;               /* hexagonal: the length of the flat sides */
    gboolean staggers_columns; /* and not rows */
    gboolean staggers_even;
} WgTiledLayout;

typedef struct {
    WgTiledVector position;       /* as the file has it, which is along the axes of the cells */
    double rotation;              /* in degrees, clockwise on the screen about `position` */
    WgTiledVector offset;         /* of its layer and groups, on the screen */
    gboolean is_upright;          /* a tile or text, whose corners are on the screen as well */
    const WgTiledVector *corners; /* from `position`; at least one */
    guint n_corners;
} WgTiledOutline;

/* All three are unknown if a number is missing or out of range. */
typedef struct {
    WgPoint centre;
    WgPoint first; /* the least rectangle of cells that holds the corners */
    WgPoint last;
} WgTiledCells;

WgTiledCells wg_tiled_find_cells(const WgTiledLayout *layout, const WgTiledOutline *outline);

/* What a portal on these cells has for its area: none for one cell, or for too many. */
WgArea wg_tiled_cells_to_area(WgTiledCells cells);

/* The next two are in the coordinates that the file has for objects. */
WgTiledVector wg_tiled_find_cell_centre(const WgTiledLayout *layout, WgPoint cell);

typedef struct {
    WgTiledVector position;
    WgTiledVector size;
} WgTiledBox;

/* The rectangle that has just these cells, on a layer with this offset. */
WgTiledBox wg_tiled_frame_cells(const WgTiledLayout *layout, WgArea cells, WgTiledVector offset);
