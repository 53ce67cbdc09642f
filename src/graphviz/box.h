/* Plain geometry on the canvas. y grows downwards. */
#pragma once

#include <glib.h>

typedef struct {
    double x;
    double y;
} WgVector;

/* `x` and `y` are its centre. */
typedef struct {
    double x;
    double y;
    double width;
    double height;
} WgBox;

/* Holds nothing; a union with it is the other box. */
#define WG_BOX_EMPTY ((WgBox){0, 0, -1, -1})

static inline WgVector wg_box_centre(WgBox box)
{
    return (WgVector){box.x, box.y};
}

static inline WgBox wg_box_grow(WgBox box, double margin)
{
    return (WgBox){box.x, box.y, box.width + 2 * margin, box.height + 2 * margin};
}

/* About the origin. */
static inline WgBox wg_box_scale(WgBox box, double scale)
{
    return (WgBox){box.x * scale, box.y * scale, box.width * scale, box.height * scale};
}

static inline gboolean wg_box_contains(WgBox box, WgVector point)
{
    return 2 * ABS(point.x - box.x) <= box.width && 2 * ABS(point.y - box.y) <= box.height;
}

static inline gboolean wg_box_holds(WgBox outer, WgBox inner)
{
    outer.width -= inner.width;
    outer.height -= inner.height;
    return wg_box_contains(outer, (WgVector){inner.x, inner.y});
}

static inline gboolean wg_box_overlaps(WgBox a, WgBox b)
{
    return 2 * ABS(a.x - b.x) < a.width + b.width && 2 * ABS(a.y - b.y) < a.height + b.height;
}

WgBox wg_box_between(WgVector a, WgVector b);
WgBox wg_box_union(WgBox a, WgBox b);

/* Boxes that take up room, for finding where another fits. */
typedef struct WgRoom WgRoom;

/* `gap` is kept between boxes. `scale` is about the height of one. */
WgRoom *wg_room_new(double gap, double scale);
void wg_room_free(WgRoom *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgRoom, wg_room_free)

void wg_room_take(WgRoom *self, WgBox box);
gboolean wg_room_is_free(const WgRoom *self, WgBox box);

/* Takes a free place near `box`, or its own if that is free, and returns it. */
WgBox wg_room_take_near(WgRoom *self, WgBox box);

/* The same inside `bounds`. Empty if it finds no room there. */
WgBox wg_room_take_within(WgRoom *self, WgBox box, WgBox bounds);
