/* One page of a picture: a title, a figure and a caption. It is measured in the canvas's pixels. */
#pragma once

#include "draw/figure.h"

typedef struct {
    WgFigure *figure;
    char *title; /* these two may be NULL */
    char *subtitle;
    gboolean is_fixed; /* it was composed for its size */
    WgVector size;
    double word_scale;
    double margin;
    WgVector corner; /* of the figure */
    double caption_top;
    double caption_room;
} WgPlate;

/* Takes the figure, and frames it. `size` may be WG_ANY_ROOM. */
WgPlate *wg_plate_new(WgFigure *figure, WgPen *pen, const char *title, const char *subtitle,
                      WgVector size);
void wg_plate_free(WgPlate *self);

/* Without paper. */
void wg_plate_paint(const WgPlate *self, WgPen *pen);

/* What other pages share with a plate of a fixed size. */
#define WG_PAGE_TITLE_HEIGHT 40
double wg_page_margin(WgVector size);
void wg_page_paint_title(WgPen *pen, const WgPalette *palette, const char *title, WgVector size);
