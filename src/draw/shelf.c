#include "draw/shelf.h"

#include <math.h>

#define AISLE_SHARE 0.03 /* of the whole's longer side, between it and the rows */

static double measure_area(const GArray *blocks, WgVector stride)
{
    double area = 0;
    for (guint i = 0; i < blocks->len; i++) {
        WgBox block = g_array_index(blocks, WgBox, i);
        area += ceil(block.width / stride.x) * ceil(block.height / stride.y);
    }
    return area * stride.x * stride.y;
}

/* Where rows of this area leave the two together nearest to the shape of a screen. */
static WgBox choose_shelf(WgBox whole, double area)
{
    double aisle = AISLE_SHARE * fmax(whole.width, whole.height);
    double width = fmax(whole.width, sqrt((area + whole.width * whole.height) * WG_SCREEN_SHAPE));
    WgBox under = {whole.x + (width - whole.width) / 2,
                   whole.y + (whole.height + area / width) / 2 + aisle, width, area / width};
    if (whole.height <= 0)
        return under;
    width = area / whole.height;
    WgBox beside = {whole.x + (whole.width + width) / 2 + aisle, whole.y, width, whole.height};
    gboolean is_better_beside = wg_box_measure_span(wg_box_union(whole, beside)) <
                                wg_box_measure_span(wg_box_union(whole, under));
    return is_better_beside ? beside : under;
}

/* The least move in whole strides that takes `edge` as far as `goal`. */
static double step_to(double edge, double goal, double stride)
{
    return ceil((goal - edge) / stride) * stride;
}

void wg_shelve(GArray *blocks, WgBox whole, WgVector stride)
{
    if (blocks->len == 0)
        return;
    WgBox shelf = choose_shelf(whole.width >= 0 ? whole : (WgBox){0}, measure_area(blocks, stride));
    double left = shelf.x - shelf.width / 2;
    WgVector corner = {left, shelf.y - shelf.height / 2};
    double bottom = corner.y;
    for (guint i = 0; i < blocks->len; i++) {
        WgBox *block = &g_array_index(blocks, WgBox, i);
        if (i > 0 && corner.x + block->width > left + shelf.width + stride.x)
            corner = (WgVector){left, bottom};
        block->x += step_to(block->x - block->width / 2, corner.x, stride.x);
        block->y += step_to(block->y - block->height / 2, corner.y, stride.y);
        corner.x = block->x + block->width / 2;
        bottom = fmax(bottom, block->y + block->height / 2);
    }
}
