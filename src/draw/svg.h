/* The elements that a pen writes. Cairo's own SVG turns text into outlines, which cannot be
 * searched or edited. */
#pragma once

#include "draw/pen.h"

/* `unit` is "pt", or empty for pixels. */
void wg_svg_open(GString *svg, WgVector size, double scale, const char *unit, const char *title);
void wg_svg_close(GString *svg);

/* These two begin a group. */
void wg_svg_push(GString *svg, WgVector origin, double scale);
void wg_svg_clip(GString *svg, WgBox box);
void wg_svg_pop(GString *svg);

/* These take the current path of `cr`. */
void wg_svg_fill(GString *svg, cairo_t *cr, WgColour colour);
void wg_svg_stroke(GString *svg, cairo_t *cr, WgStroke stroke);

/* The text is made `width` wide, whatever font shows it. */
void wg_svg_text(GString *svg, const char *text, WgLettering lettering, WgVector origin,
                 double width, WgColour colour);
void wg_svg_image(GString *svg, cairo_surface_t *image, WgBox box, gboolean flipped);
void wg_svg_smooth_image(GString *svg, cairo_surface_t *image, WgBox box);

/* NULL if the surface is in error. */
GBytes *wg_surface_to_png(cairo_surface_t *image);

/* A cairo_write_func_t for a GByteArray. */
cairo_status_t wg_append_bytes(void *array, const unsigned char *data, unsigned int length);
