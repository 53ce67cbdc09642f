/* The lines that portals are drawn as. */
#pragma once

#include "graphviz/box.h"

/* A cubic Bézier curve. */
typedef struct {
    WgVector points[4];
} WgCurve;

/* From the rim of one box to the rim of another, `gap` short of each. Its middle lies `bend` to
 * the left of the straight line. */
WgCurve wg_curve_between(WgBox from, WgBox to, double bend, double gap);

/* From the top of a box back to it. */
WgCurve wg_curve_loop(WgBox box, double size);

WgVector wg_curve_at(const WgCurve *self, double t);
WgCurve wg_curve_reverse(const WgCurve *self);

/* Without about these lengths at its ends. */
WgCurve wg_curve_shorten(const WgCurve *self, double at_start, double at_end);

WgBox wg_curve_bounds(const WgCurve *self);
double wg_curve_distance(const WgCurve *self, WgVector point);
gboolean wg_curve_crosses(const WgCurve *self, WgBox box);

gboolean wg_segment_crosses(WgVector a, WgVector b, WgBox box);
double wg_segment_distance(WgVector a, WgVector b, WgVector point);
double wg_vector_distance(WgVector a, WgVector b);
