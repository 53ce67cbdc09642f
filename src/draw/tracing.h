/* What a pen drew, as a list that something else can draw again. All of it is in pixels. */
#pragma once

#include "draw/pen.h"

typedef enum {
    WG_TRACE_FILL,
    WG_TRACE_STROKE,
    WG_TRACE_TEXT,
    WG_TRACE_IMAGE,
} WgTraceKind;

typedef struct {
    WgTraceKind kind;
    WgColour colour;
    WgVector origin; /* a path's first point, the start of a baseline, or an image's corner */
    WgVector size;   /* of text or an image; `y` is also the width of a stroke */
    char *text;      /* or a path as SVG spells it, in whole tenths of a pixel from `origin` */
    gboolean is_dashed;
    gboolean is_bold;
    gboolean has_halo;
    WgColour halo;
    cairo_surface_t *image;
} WgTrace;

/* Of WgTrace. */
GArray *wg_traces_new(void);

/* These work in the coordinates of `cr`. The first takes its current path; a stroke without width
 * fills it. */
void wg_traces_add_path(GArray *traces, cairo_t *cr, WgStroke stroke);
void wg_traces_add_text(GArray *traces, cairo_t *cr, const char *text, WgLettering lettering,
                        WgVector origin, double width, WgColour colour);
void wg_traces_add_image(GArray *traces, cairo_t *cr, cairo_surface_t *image, WgBox box,
                         WgColour ink);
