#include "draw/icons.h"

#define SIDE 20.0 /* of the square, about 0, 0, that the shapes are given in */
#define SHARE_OF_DISC 0.66
#define MOST_SHAPES 8

typedef enum {
    END,
    POLYGON,
    LINE,
    BOX
} Form;

typedef struct {
    Form form;
    gboolean is_opening;
    const WgVector *points;
    guint n_points;
    WgBox box;
    double radius;
} Shape;

#define POINTS(...) \
    .points = (const WgVector[]){__VA_ARGS__}, .n_points = G_N_ELEMENTS(((WgVector[]){__VA_ARGS__}))

/* clang-format off */
#define SOLID(...) {POLYGON, FALSE, POINTS(__VA_ARGS__)}
#define CUT(...) {POLYGON, TRUE, POINTS(__VA_ARGS__)}
#define STROKE(...) {LINE, FALSE, POINTS(__VA_ARGS__)}
#define SLAB(x, y, width, height, r) {BOX, FALSE, .box = {x, y, width, height}, .radius = (r)}
#define HOLE(x, y, width, height, r) {BOX, TRUE, .box = {x, y, width, height}, .radius = (r)}
#define WAVE(y) STROKE({-9.5, (y) + 1}, {-7, (y) - 1}, {-4.5, (y) - 1}, {-1.2, (y) + 1}, \
                       {1.2, (y) + 1}, {4.5, (y) - 1}, {7, (y) - 1}, {9.5, (y) + 1})

static const Shape SHAPES[WG_N_ICONS][MOST_SHAPES] = {
    [WG_ICON_TOWN] = {SOLID({-10, 8}, {-10, 0}, {-5.5, -4}, {-1, 0}, {-1, 8}),
                      SOLID({0.5, 8}, {0.5, -4.5}, {5.25, -9.5}, {10, -4.5}, {10, 8}),
                      HOLE(-5.5, 5.6, 3, 5, 0), HOLE(5.25, -2, 3, 3, 0), HOLE(5.25, 3.4, 3, 3, 0)},
    [WG_ICON_CASTLE] = {SOLID({-9, 8}, {-9, -8}, {-5, -8}, {-5, -4}, {-2, -4}, {-2, -8}, {2, -8},
                              {2, -4}, {5, -4}, {5, -8}, {9, -8}, {9, 8}),
                        HOLE(0, 3.5, 6, 7, 3), HOLE(0, 6, 6, 4.4, 0)},
    [WG_ICON_TOWER] = {SOLID({-6, 10}, {-3.5, -3}, {-6, -3}, {0, -10.5}, {6, -3}, {3.5, -3},
                             {6, 10}),
                       HOLE(0, 0.5, 2.4, 4, 1.2), HOLE(0, 8, 3.4, 4.4, 0)},
    [WG_ICON_TEMPLE] = {SOLID({-10, -3.5}, {0, -10}, {10, -3.5}), SLAB(-6, 1.5, 3, 7.6, 0),
                        SLAB(0, 1.5, 3, 7.6, 0), SLAB(6, 1.5, 3, 7.6, 0), SLAB(0, 7.5, 18, 2.4, 0)},
    [WG_ICON_PORT] = {STROKE({0, -5}, {0, 8.5}), STROKE({-4.5, -2}, {4.5, -2}),
                      STROKE({-8, 2}, {-6.5, 5.6}, {-3.5, 7.9}, {0, 8.7}, {3.5, 7.9}, {6.5, 5.6},
                             {8, 2}),
                      SLAB(0, -7.4, 6, 6, 3), HOLE(0, -7.4, 2.4, 2.4, 1.2)},
    [WG_ICON_SHOP] = {SOLID({-5, -9.5}, {5, -9.5}, {2.4, -5}, {-2.4, -5}),
                      SLAB(0, 2.8, 16, 13.4, 6.2), CUT({0, -1}, {3, 3}, {0, 7}, {-3, 3})},
    [WG_ICON_CAMP] = {SOLID({-10, 7}, {0, -7}, {10, 7}), STROKE({-2.5, -10}, {0, -6}, {2.5, -10}),
                      CUT({-3.6, 7.2}, {0, -0.5}, {3.6, 7.2})},
    [WG_ICON_FOREST] = {SOLID({0, -10.5}, {6, -2}, {3.4, -2}, {8.5, 5.5}, {1.5, 5.5}, {1.5, 10},
                              {-1.5, 10}, {-1.5, 5.5}, {-8.5, 5.5}, {-3.4, -2}, {-6, -2})},
    [WG_ICON_MOUNTAIN] = {SOLID({-11, 7}, {-2.5, -9}, {2.5, 0}, {5, -3.5}, {11, 7}),
                          CUT({-2.5, -5.4}, {-0.4, -1.4}, {-2.5, -2.2}, {-4.6, -1.4})},
    [WG_ICON_WATER] = {WAVE(-5.5), WAVE(0), WAVE(5.5)},
    [WG_ICON_CAVE] = {SOLID({-10.5, 7}, {-8.5, -2}, {-4, -7.5}, {3, -8.5}, {8, -3.5}, {10.5, 7}),
                      HOLE(0, 2.5, 9, 9, 4.5), HOLE(0, 5, 9, 4.4, 0)},
    [WG_ICON_DUNGEON] = {SOLID({-8, -8}, {-3.5, -8}, {-3.5, -4}, {0.7, -4}, {0.7, 0}, {4.9, 0},
                               {4.9, 4}, {9, 4}, {9, 8}, {-8, 8})},
    [WG_ICON_BOSS] = {SLAB(0, -2.4, 17, 14.4, 7), SLAB(0, 6, 10, 7, 1.5),
                      HOLE(-3.6, -1.6, 4.6, 4.6, 2.3), HOLE(3.6, -1.6, 4.6, 4.6, 2.3),
                      HOLE(-1.7, 7.9, 1.2, 3.6, 0), HOLE(1.7, 7.9, 1.2, 3.6, 0)},
    [WG_ICON_TREASURE] = {SLAB(0, -3, 18, 9, 4.5), SLAB(0, 2, 18, 11, 0), HOLE(0, -1, 18.4, 1.5, 0),
                          HOLE(0, 0, 5.4, 6.4, 1), SLAB(0, 0, 2.4, 3.6, 1)},
    [WG_ICON_FLAG] = {STROKE({-6, -9}, {-6, 10}), SOLID({-6, -9}, {9, -9}, {5, -4}, {9, 1}, {-6, 1})},
    [WG_ICON_STAR] = {SOLID({0, -10.5}, {2.7, -3.7}, {10, -3.2}, {4.4, 1.4}, {6.2, 8.5}, {0, 4.6},
                            {-6.2, 8.5}, {-4.4, 1.4}, {-10, -3.2}, {-2.7, -3.7})},
};
/* clang-format on */

void wg_paint_icon(WgPen *pen, WgIcon icon, WgVector centre, double size, WgColour ground,
                   WgColour ink)
{
    wg_pen_push(pen, centre, size / SIDE);
    for (const Shape *shape = SHAPES[icon]; shape->form != END; shape++) {
        WgColour colour = shape->is_opening ? ground : ink;
        if (shape->form == POLYGON)
            wg_pen_fill_polygon(pen, shape->points, shape->n_points, colour);
        else if (shape->form == LINE)
            wg_pen_stroke_line(pen, shape->points, shape->n_points, (WgStroke){colour, 2.3, FALSE});
        else
            wg_pen_fill_box(pen, shape->box, shape->radius, colour);
    }
    wg_pen_pop(pen);
}

void wg_paint_icon_badge(WgPen *pen, WgIcon icon, WgVector centre, double diameter, WgColour ground)
{
    if (icon == WG_ICON_NONE)
        return;
    wg_pen_fill_box(pen, (WgBox){centre.x, centre.y, diameter, diameter}, diameter / 2, ground);
    wg_paint_icon(pen, icon, centre, diameter * SHARE_OF_DISC, ground, wg_colour_ink_on(ground));
}
