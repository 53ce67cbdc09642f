/* A rectangle of cells. */
#pragma once

#include "world/point.h"

/* A portal's area stays within these, so that its cells are points and their count is an int. */
#define WG_MAX_AREA_SIDE 8192
#define WG_FARTHEST_AREA 1000000000

typedef struct {
    gint32 x; /* the lowest corner */
    gint32 y;
    gint32 width; /* no area is all zeros */
    gint32 height;
} WgArea;

#define WG_AREA(x, y, width, height) \
    ((WgArea){(gint32)(x), (gint32)(y), (gint32)(width), (gint32)(height)})
#define WG_NO_AREA ((WgArea){0, 0, 0, 0})

static inline gboolean wg_area_is_known(WgArea self)
{
    return self.width > 0;
}

static inline gboolean wg_area_equal(WgArea a, WgArea b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline gint64 wg_area_count_cells(WgArea self)
{
    return (gint64)self.width * self.height;
}

/* No area for an unknown point. */
static inline WgArea wg_area_of_cell(WgPoint cell)
{
    return cell.known ? WG_AREA(cell.x, cell.y, 1, 1) : WG_NO_AREA;
}

/* Whether a portal may have it. */
gboolean wg_area_is_valid(WgArea self);

gboolean wg_area_holds(WgArea self, WgPoint cell);

/* These three give an unknown point for no area. */
WgPoint wg_area_centre(WgArea self);
WgPoint wg_area_last_cell(WgArea self);
WgPoint wg_area_nearest_cell(WgArea self, WgPoint to);

/* No area if they share no cell. */
WgArea wg_area_intersect(WgArea a, WgArea b);

/* The least that holds both, which must fit a gint32 on each side. Either may be no area. */
WgArea wg_area_unite(WgArea a, WgArea b);
