#include "draw/outlines.h"

#include "draw/curve.h"

#include <math.h>

#define REACH 92
#define FINEST_CELL 20
#define COARSEST_CELL 120
#define MOST_CELLS 500000
#define N_SMOOTHINGS 14
#define INSET 4 /* which leaves a gap between neighbours */

typedef struct {
    int owner;          /* its region, counted from 1; 0 for none */
    float nearness;     /* of its owner's claim; 0 is out of reach */
    gboolean is_traced; /* its top edge */
} Cell;

/* It has a margin of cells without an owner. */
typedef struct {
    double side;
    WgVector corner;
    int width;
    int height;
    Cell *cells;
} Land;

static Cell *cell_at(const Land *self, int x, int y)
{
    return &self->cells[(gsize)y * (gsize)self->width + (gsize)x];
}

static void stake(const Land *self, const WgClaim *claim)
{
    WgBox box = {claim->box.x - self->corner.x, claim->box.y - self->corner.y, claim->box.width,
                 claim->box.height};
    double reach = claim->is_weak ? 0.8 * REACH : REACH;
    WgVector half = {box.width / 2 + REACH, box.height / 2 + REACH};
    for (int y = (int)((box.y - half.y) / self->side); y * self->side < box.y + half.y; y++) {
        double down = MAX(0, fabs((y + 0.5) * self->side - box.y) - box.height / 2);
        for (int x = (int)((box.x - half.x) / self->side); x * self->side < box.x + half.x; x++) {
            double across = MAX(0, fabs((x + 0.5) * self->side - box.x) - box.width / 2);
            float nearness = (float)(reach * reach - across * across - down * down);
            Cell *cell = cell_at(self, x, y);
            if (nearness > cell->nearness)
                *cell = (Cell){MAX(claim->region + 1, 0), nearness};
        }
    }
}

/* Clockwise from the top edge of a cell, with its owner's land on the right. Gives the middles of
 * the edges. */
static GArray *trace(const Land *self, int start_x, int start_y)
{
    int owner = cell_at(self, start_x, start_y)->owner;
    GArray *points = g_array_new(FALSE, FALSE, sizeof(WgVector));
    int x = start_x;
    int y = start_y;
    int dx = 1;
    int dy = 0;
    do {
        WgVector point = {self->corner.x + (x + 0.5 + dy / 2.0) * self->side,
                          self->corner.y + (y + 0.5 - dx / 2.0) * self->side};
        g_array_append_val(points, point);
        cell_at(self, x, y)->is_traced |= dx == 1;
        int was_dx = dx;
        if (cell_at(self, x + dx, y + dy)->owner != owner) {
            dx = -dy;
            dy = was_dx;
        } else if (cell_at(self, x + dx + dy, y + dy - dx)->owner == owner) {
            x += dx + dy;
            y += dy - dx;
            dx = dy;
            dy = -was_dx;
        } else {
            x += dx;
            y += dy;
        }
    } while (x != start_x || y != start_y || dx != 1);
    return points;
}

/* Moves each point towards the middle of its neighbours, and then by `inset` to the right. */
static void smooth(GArray *ring, double inset)
{
    WgVector *points = (WgVector *)ring->data;
    WgVector first = points[0];
    WgVector before = points[ring->len - 1];
    for (guint i = 0; i < ring->len; i++) {
        WgVector here = points[i];
        WgVector after = i + 1 < ring->len ? points[i + 1] : first;
        double push = inset > 0 ? inset / fmax(wg_vector_distance(before, after), 1e-6) : 0;
        points[i] = (WgVector){(before.x + 2 * here.x + after.x) / 4 - (after.y - before.y) * push,
                               (before.y + 2 * here.y + after.y) / 4 + (after.x - before.x) * push};
        before = here;
    }
}

/* Takes `points`. The area of a hole is negative. */
static WgOutlineRing make_ring(const Land *land, GArray *points, int region)
{
    WgOutlineRing ring = {region, points, WG_BOX_EMPTY};
    for (int i = (int)(N_SMOOTHINGS * FINEST_CELL / land->side); i >= 0; i--)
        smooth(points, i == 0 ? INSET : 0);
    WgVector first = g_array_index(points, WgVector, 0);
    g_array_append_val(points, first);
    for (guint i = 1; i < points->len; i++) {
        WgVector a = g_array_index(points, WgVector, i - 1);
        WgVector b = g_array_index(points, WgVector, i);
        ring.area += (a.x - b.x) * (a.y + b.y) / 2;
        ring.bounds = wg_box_union(ring.bounds, (WgBox){b.x, b.y, 0, 0});
    }
    return ring;
}

static void clear_ring(gpointer data)
{
    g_array_unref(((WgOutlineRing *)data)->points);
}

static int compare_areas(gconstpointer first, gconstpointer second)
{
    const WgOutlineRing *a = first;
    const WgOutlineRing *b = second;
    return (a->area < b->area) - (a->area > b->area);
}

static void trace_all(const Land *self, GArray *rings)
{
    for (int y = 1; y < self->height; y++) {
        for (int x = 1; x < self->width; x++) {
            const Cell *cell = cell_at(self, x, y);
            if (cell->owner == 0 || cell->is_traced ||
                cell_at(self, x, y - 1)->owner == cell->owner)
                continue;
            WgOutlineRing ring = make_ring(self, trace(self, x, y), cell->owner - 1);
            if (ring.area > 0)
                g_array_append_val(rings, ring);
            else
                clear_ring(&ring);
        }
    }
}

GArray *wg_outlines_new(const GArray *claims)
{
    GArray *rings = g_array_new(FALSE, FALSE, sizeof(WgOutlineRing));
    g_array_set_clear_func(rings, clear_ring);
    WgBox bounds = WG_BOX_EMPTY;
    for (guint i = 0; i < claims->len; i++)
        bounds = wg_box_union(bounds, g_array_index(claims, WgClaim, i).box);
    bounds = wg_box_grow(bounds, REACH + 3 * COARSEST_CELL);
    double side = FINEST_CELL * ceil(sqrt(bounds.width * bounds.height / MOST_CELLS) / FINEST_CELL);
    if (claims->len == 0 || side > COARSEST_CELL)
        return rings;
    /* Cells keep their places when the bounds change, so that far outlines hold still in a drag. */
    Land land = {side,
                 {side * floor((bounds.x - bounds.width / 2) / side),
                  side * floor((bounds.y - bounds.height / 2) / side)},
                 (int)(bounds.width / side) + 1,
                 (int)(bounds.height / side) + 1};
    g_autofree Cell *cells = g_new0(Cell, (gsize)land.width * (gsize)land.height);
    land.cells = cells;
    for (guint i = 0; i < claims->len; i++)
        stake(&land, &g_array_index(claims, WgClaim, i));
    trace_all(&land, rings);
    g_array_sort(rings, compare_areas);
    return rings;
}

gboolean wg_outline_ring_contains(const WgOutlineRing *self, WgVector point)
{
    if (!wg_box_contains(self->bounds, point))
        return FALSE;
    gboolean is_inside = FALSE;
    for (guint i = 1; i < self->points->len; i++) {
        WgVector a = g_array_index(self->points, WgVector, i - 1);
        WgVector b = g_array_index(self->points, WgVector, i);
        if ((a.y > point.y) != (b.y > point.y))
            is_inside ^= point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
    }
    return is_inside;
}
