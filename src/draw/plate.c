#include "draw/plate.h"

#include "draw/caption.h"

#include <math.h>

#define MARGIN 32
#define TITLE_SIZE 22
#define TITLE_HEIGHT 62
#define SUBTITLE_HEIGHT 18
#define GAP 12
#define LEAST_WIDTH_FOR_WORDS 720
#define WIDTH_FOR_PLAIN_WORDS 1500 /* on a wider page they grow with it */
#define MOST_CAPTION_SHARE 0.36
#define MOST_FRAMINGS 3

/* That is also where a missing route is explained. A strip is its own list. */
static gboolean lists_steps(const WgFigure *figure)
{
    return figure->route != NULL &&
           (!figure->route->reachable || (figure->view->steps && figure->strip == NULL));
}

/* From the origin downwards, in units of `word_scale`. Returns the height. */
static double paint_caption(const WgPlate *self, WgPen *pen, gboolean only_measures)
{
    const WgFigure *figure = self->figure;
    WgCaption caption = {pen, figure, (self->size.x - 2 * self->margin) / self->word_scale,
                         self->caption_room / self->word_scale, TRUE};
    double legend = figure->view->legend ? wg_caption_paint_legend(&caption) : 0;
    WgCaption above = caption;
    above.height -= legend;
    above.only_measures = caption.only_measures = only_measures;
    if (!only_measures)
        wg_pen_push(pen, (WgVector){0, GAP}, 1);
    double steps = lists_steps(figure) ? wg_caption_paint_steps(&above) : 0;
    steps += steps > 0 && legend > 0 ? GAP : 0;
    if (!only_measures) {
        wg_pen_push(pen, (WgVector){0, steps}, 1);
        if (legend > 0)
            wg_caption_paint_legend(&caption);
        wg_pen_pop(pen);
        wg_pen_pop(pen);
    }
    return steps + legend > 0 ? GAP + steps + legend : 0;
}

static double measure_caption(const WgPlate *self, WgPen *pen)
{
    return ceil(paint_caption(self, pen, TRUE) * self->word_scale);
}

static void grow_round_figure(WgPlate *self, WgPen *pen)
{
    const WgFigure *figure = self->figure;
    wg_figure_frame(self->figure, pen, WG_ANY_ROOM);
    WgVector body = wg_figure_get_size(figure);
    gboolean has_words = self->title != NULL || figure->view->legend || lists_steps(figure);
    self->size.x = fmax(body.x, has_words ? LEAST_WIDTH_FOR_WORDS : 0);
    self->word_scale = fmax(1, self->size.x / WIDTH_FOR_PLAIN_WORDS);
    self->margin = MARGIN * self->word_scale;
    self->corner.x = floor((self->size.x - body.x) / 2);
    self->corner.y = self->title != NULL ? ceil(TITLE_HEIGHT * self->word_scale) : 0;
    self->caption_top = self->corner.y + body.y;
    self->caption_room = INFINITY;
    double caption = measure_caption(self, pen);
    self->size.y =
        self->caption_top + (caption > 0 ? caption + ceil(2 * GAP * self->word_scale) : 0);
}

double wg_page_margin(WgVector size)
{
    return fmin(size.x, size.y) / 21;
}

/* The caption explains what the figure shows, and the figure shows what the caption leaves room
 * for, so they are settled in turn. */
static void fit_figure(WgPlate *self, WgPen *pen)
{
    self->word_scale = fmax(1, fmin(self->size.x, self->size.y * 1.5) / WIDTH_FOR_PLAIN_WORDS);
    self->margin = wg_page_margin(self->size);
    double heading = (self->title != NULL ? WG_PAGE_TITLE_HEIGHT : 0) +
                     (self->subtitle != NULL ? SUBTITLE_HEIGHT : 0);
    self->corner = (WgVector){self->margin, self->margin + heading * self->word_scale};
    double bottom = self->size.y - self->margin;
    self->caption_room = (bottom - self->corner.y) * MOST_CAPTION_SHARE;
    self->caption_top = bottom;
    for (int round = 1; round <= MOST_FRAMINGS; round++) {
        double gap = self->caption_top < bottom ? GAP : 0;
        wg_figure_frame(
            self->figure, pen,
            (WgVector){self->size.x - 2 * self->margin, self->caption_top - gap - self->corner.y});
        double needed = measure_caption(self, pen);
        if (needed <= bottom - self->caption_top)
            return;
        if (round < MOST_FRAMINGS)
            self->caption_top = bottom - needed;
    }
    self->caption_room = bottom - self->caption_top - 2 * GAP * self->word_scale;
}

WgPlate *wg_plate_new(WgFigure *figure, WgPen *pen, const char *title, const char *subtitle,
                      WgVector size)
{
    WgPlate *self = g_new(WgPlate, 1);
    *self = (WgPlate){figure, g_strdup(title), g_strdup(subtitle), size.x > 0, size};
    (self->is_fixed ? fit_figure : grow_round_figure)(self, pen);
    return self;
}

void wg_plate_free(WgPlate *self)
{
    wg_figure_free(self->figure);
    g_free(self->title);
    g_free(self->subtitle);
    g_free(self);
}

void wg_page_paint_title(WgPen *pen, const WgPalette *palette, const char *title, WgVector size)
{
    double margin = wg_page_margin(size);
    wg_pen_text(pen, title, (WgLettering){TITLE_SIZE, TRUE, size.x - 2 * margin},
                (WgVector){margin, margin + TITLE_SIZE * 0.6}, palette->text);
}

static void paint_heading(const WgPlate *self, WgPen *pen)
{
    const WgPalette *palette = self->figure->palette;
    double scale = self->word_scale;
    double width = self->size.x - 2 * self->margin;
    double y = self->is_fixed ? self->margin + TITLE_SIZE * 0.6 * scale : self->corner.y * 0.55;
    if (self->title != NULL)
        wg_pen_text(pen, self->title, (WgLettering){TITLE_SIZE * scale, TRUE, width},
                    (WgVector){self->margin, y}, palette->text);
    if (self->subtitle != NULL)
        wg_pen_text(pen, self->subtitle, (WgLettering){11.5 * scale, FALSE, width},
                    (WgVector){self->margin, y + 25 * scale}, palette->faint_text);
}

static void paint_rule(const WgPlate *self, WgPen *pen, double y)
{
    double inset = self->is_fixed ? self->margin : 0;
    wg_pen_stroke_line(pen, (WgVector[]){{inset, y}, {self->size.x - inset, y}}, 2,
                       (WgStroke){self->figure->palette->pill, 1.5 * self->word_scale, FALSE});
}

static void paint_figure(gconstpointer figure, WgPen *pen)
{
    wg_figure_paint(figure, pen);
}

void wg_plate_paint(const WgPlate *self, WgPen *pen)
{
    const WgFigure *figure = self->figure;
    wg_pen_push(pen, self->corner, 1);
    if (self->is_fixed)
        wg_pen_proofread(pen, wg_box_between((WgVector){0, 0}, wg_figure_get_size(figure)),
                         paint_figure, figure);
    else
        wg_figure_paint(figure, pen);
    wg_pen_pop(pen);
    paint_heading(self, pen);

    gboolean is_cropped = figure->scene != NULL && (figure->view->show == WG_SHOW_AREA ||
                                                    figure->view->show == WG_SHOW_ROUTE);
    if (self->title != NULL && is_cropped && !self->is_fixed)
        paint_rule(self, pen, self->corner.y);
    if (measure_caption(self, pen) == 0)
        return;
    paint_rule(self, pen, self->caption_top);
    wg_pen_push(pen, (WgVector){self->margin, self->caption_top}, self->word_scale);
    paint_caption(self, pen, FALSE);
    wg_pen_pop(pen);
}
