/* A cell of a map, a size in cells, or a position on the canvas. */
#pragma once

#include <glib.h>

typedef struct {
    gint32 x;
    gint32 y;
    gboolean known; /* an unknown point is all zeros */
} WgPoint;

#define WG_POINT(x, y) ((WgPoint){(gint32)(x), (gint32)(y), TRUE})
#define WG_NOWHERE ((WgPoint){0, 0, FALSE})

static inline gboolean wg_point_equal(WgPoint a, WgPoint b)
{
    return a.known == b.known && a.x == b.x && a.y == b.y;
}
