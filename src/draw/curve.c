#include "draw/curve.h"

#include <math.h>

#define N_PIECES 12

double wg_vector_distance(WgVector a, WgVector b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static WgVector mix(WgVector a, WgVector b, double t)
{
    return (WgVector){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t};
}

/* De Casteljau's steps with a parameter each, which also gives the control points of a part. */
static WgVector blossom(const WgCurve *self, double r, double s, double t)
{
    const WgVector *p = self->points;
    WgVector middle = mix(p[1], p[2], r);
    return mix(mix(mix(p[0], p[1], r), middle, s), mix(middle, mix(p[2], p[3], r), s), t);
}

WgVector wg_curve_at(const WgCurve *self, double t)
{
    return blossom(self, t, t, t);
}

static WgCurve cut(const WgCurve *self, double a, double b)
{
    return (WgCurve){{blossom(self, a, a, a), blossom(self, a, a, b), blossom(self, a, b, b),
                      blossom(self, b, b, b)}};
}

WgCurve wg_curve_reverse(const WgCurve *self)
{
    return cut(self, 1, 0);
}

static double find_rim(const WgCurve *self, WgBox box, double inside, double outside)
{
    for (int i = 0; i < 14; i++) {
        double middle = (inside + outside) / 2;
        if (wg_box_contains(box, wg_curve_at(self, middle)))
            inside = middle;
        else
            outside = middle;
    }
    return outside;
}

/* The share of a straight way from the box's centre that lies within it. */
static double find_straight_rim(WgBox box, WgVector end)
{
    return MIN(box.width / 2 / MAX(fabs(end.x - box.x), 1e-9),
               box.height / 2 / MAX(fabs(end.y - box.y), 1e-9));
}

WgCurve wg_curve_between(WgBox from, WgBox to, double bend, double gap)
{
    WgVector start = wg_box_centre(from);
    WgVector end = wg_box_centre(to);
    double pull = 2 * bend / fmax(wg_vector_distance(start, end), 1);
    WgVector control = mix(start, end, 0.5);
    control.x += (end.y - start.y) * pull;
    control.y -= (end.x - start.x) * pull;
    WgCurve whole = {{start, mix(start, control, 2.0 / 3), mix(end, control, 2.0 / 3), end}};
    double leaves = bend == 0 ? find_straight_rim(wg_box_grow(from, gap), end)
                              : find_rim(&whole, wg_box_grow(from, gap), 0, 1);
    double arrives = bend == 0 ? 1 - find_straight_rim(wg_box_grow(to, gap), start)
                               : find_rim(&whole, wg_box_grow(to, gap), 1, 0);
    return leaves < arrives ? cut(&whole, leaves, arrives) : cut(&whole, 0.49, 0.51);
}

WgCurve wg_curve_loop(WgBox box, double size)
{
    double top = box.y - box.height / 2 - size / 16;
    return (WgCurve){{{box.x - size / 3, top},
                      {box.x - size, top - size * 1.2},
                      {box.x + size, top - size * 1.2},
                      {box.x + size / 3, top}}};
}

WgCurve wg_curve_shorten(const WgCurve *self, double at_start, double at_end)
{
    const WgVector *p = self->points;
    double start_speed = fmax(3 * wg_vector_distance(p[0], p[1]), 1e-6);
    double end_speed = fmax(3 * wg_vector_distance(p[2], p[3]), 1e-6);
    return cut(self, fmin(at_start / start_speed, 0.5), 1 - fmin(at_end / end_speed, 0.5));
}

WgBox wg_curve_bounds(const WgCurve *self)
{
    const WgVector *p = self->points;
    return wg_box_union(wg_box_between(p[0], p[3]), wg_box_between(p[1], p[2]));
}

double wg_segment_distance(WgVector a, WgVector b, WgVector point)
{
    double length = fmax(wg_vector_distance(a, b), 1e-6);
    double along =
        ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / (length * length);
    return wg_vector_distance(point, mix(a, b, CLAMP(along, 0, 1)));
}

double wg_curve_distance(const WgCurve *self, WgVector point)
{
    double least = G_MAXDOUBLE;
    WgVector a = self->points[0];
    for (int i = 1; i <= N_PIECES; i++) {
        WgVector b = wg_curve_at(self, (double)i / N_PIECES);
        least = fmin(least, wg_segment_distance(a, b, point));
        a = b;
    }
    return least;
}

/* They meet unless an axis of the box, or the normal of the segment, parts them. */
gboolean wg_segment_crosses(WgVector a, WgVector b, WgBox box)
{
    double aside = (b.x - a.x) * (box.y - a.y) - (b.y - a.y) * (box.x - a.x);
    return wg_box_overlaps(wg_box_between(a, b), box) &&
           2 * fabs(aside) <= fabs(b.x - a.x) * box.height + fabs(b.y - a.y) * box.width;
}

gboolean wg_curve_crosses(const WgCurve *self, WgBox box)
{
    WgVector a = self->points[0];
    for (int i = 1; i <= N_PIECES; i++) {
        WgVector b = wg_curve_at(self, (double)i / N_PIECES);
        if (wg_segment_crosses(a, b, box))
            return TRUE;
        a = b;
    }
    return FALSE;
}
