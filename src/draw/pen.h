/* The few shapes that pictures are made of: the only code that knows how they reach Cairo or SVG.
 */
#pragma once

#include "draw/camera.h"
#include "draw/curve.h"
#include "draw/palette.h"

#include <cairo.h>

typedef struct WgPen WgPen;

/* It keeps laid-out text between pictures, and must stay on the thread that made it. */
WgPen *wg_pen_new(void);
void wg_pen_free(WgPen *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgPen, wg_pen_free)

/* Until wg_pen_end(), coordinates are those that `camera` looks at; pixels if it is NULL. */
void wg_pen_begin(WgPen *self, cairo_t *cr, const WgCamera *camera);
void wg_pen_begin_svg(WgPen *self, GString *svg);

/* See tracing.h; clips and sharp images are not noted. Images get `resolution` at any scale. */
void wg_pen_begin_tracing(WgPen *self, GArray *traces, double resolution);
void wg_pen_end(WgPen *self);

/* Calls `paint` twice, and shows only the words that a proof within `frame` keeps. */
void wg_pen_proofread(WgPen *self, WgBox frame, void (*paint)(gconstpointer, WgPen *),
                      gconstpointer subject);

/* Until wg_pen_pop(), `origin` is 0, 0 and everything is `scale` times as large. */
void wg_pen_push(WgPen *self, WgVector origin, double scale);

/* Until wg_pen_pop(), nothing shows outside `box`. */
void wg_pen_push_clip(WgPen *self, WgBox box);
void wg_pen_pop(WgPen *self);

/* How many pixels of an image a unit deserves. */
double wg_pen_get_resolution(const WgPen *self);

/* In widths of the line. */
#define WG_DASH_LENGTH 4
#define WG_DASH_GAP 3

typedef struct {
    WgColour colour;
    double width;
    gboolean dashed;
} WgStroke;

void wg_pen_fill_box(WgPen *self, WgBox box, double radius, WgColour colour);
void wg_pen_stroke_box(WgPen *self, WgBox box, double radius, WgStroke stroke);
void wg_pen_fill_polygon(WgPen *self, const WgVector *points, guint n_points, WgColour colour);
void wg_pen_stroke_line(WgPen *self, const WgVector *points, guint n_points, WgStroke stroke);
void wg_pen_stroke_curve(WgPen *self, const WgCurve *curve, WgStroke stroke);

/* With its tip at the end of `curve`. */
void wg_pen_arrowhead(WgPen *self, const WgCurve *curve, double length, WgColour colour);

/* Stretches an image over `box`. */
void wg_pen_image(WgPen *self, cairo_surface_t *image, WgBox box, gboolean flipped);

/* The same with its pixels blended. An image that is only a mask is painted in `ink`. */
void wg_pen_smooth_image(WgPen *self, cairo_surface_t *image, WgBox box, WgColour ink);

#define WG_HALO_SHARE 0.26 /* of the text's size */

typedef struct {
    double size;
    gboolean bold;
    double most_width; /* longer text is cut with an ellipsis */
    gboolean has_halo; /* an outline, which keeps it readable on any ground */
    WgColour halo;
} WgLettering;

/* The start of `text`, with spaces for its line breaks and control characters. */
char *wg_pen_make_line(const char *text);

/* Text is one line, and never markup. `left` is the middle of its left edge. */
double wg_pen_measure(WgPen *self, const char *text, WgLettering lettering);
void wg_pen_text(WgPen *self, const char *text, WgLettering lettering, WgVector left,
                 WgColour colour);

/* The first lines of `text`, broken to fit the lettering's width. There is at least one. */
GPtrArray *wg_pen_wrap(WgPen *self, const char *text, WgLettering lettering, guint most_lines);

/* Text on a rounded ground. */
WgBox wg_pen_measure_pill(WgPen *self, const char *text, WgLettering lettering, WgVector centre);
void wg_pen_pill(WgPen *self, const char *text, WgLettering lettering, WgVector centre,
                 WgColour ground, WgColour ink);
