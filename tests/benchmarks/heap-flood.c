#include "benchmarks/heap-flood.h"

#include "routes/walk.h"

#include <string.h>

struct HeapFlood {
    int stride; /* there is a blocked rim all round */
    gsize n_cells;
    guint8 *walkable;
    guint64 *distances; /* WG_BLOCKED is the greatest */
    WgQueue queue;
};

static int cell_of(const HeapFlood *self, WgPoint point)
{
    return (point.y + 1) * self->stride + point.x + 1;
}

HeapFlood *heap_flood_new(const WgGrid *grid)
{
    WgPoint size = wg_grid_size(grid);
    HeapFlood *self = g_new0(HeapFlood, 1);
    self->stride = size.x + 2;
    self->n_cells = (gsize)self->stride * (gsize)(size.y + 2);
    self->walkable = g_malloc0(self->n_cells);
    self->distances = g_new(guint64, self->n_cells);
    for (int y = 0; y < size.y; y++)
        wg_grid_unpack_row(grid, y, self->walkable + cell_of(self, WG_POINT(0, y)));
    return self;
}

void heap_flood_free(HeapFlood *self)
{
    g_free(self->walkable);
    g_free(self->distances);
    wg_queue_clear(&self->queue);
    g_free(self);
}

static inline void offer(HeapFlood *self, int cell, WgWeight distance)
{
    if ((guint64)distance < self->distances[cell]) {
        self->distances[cell] = (guint64)distance;
        wg_queue_push(&self->queue, (WgKey){distance, 0}, (guint32)cell);
    }
}

void heap_flood_run(HeapFlood *self, WgPoint from)
{
    const int steps[] = {1, self->stride, -1, -self->stride, 1};
    memset(self->distances, 0xFF, self->n_cells * sizeof *self->distances);
    offer(self, cell_of(self, from), 0);
    WgKey key = WG_KEY_ZERO;
    for (guint32 cell = 0; wg_queue_pop(&self->queue, &key, &cell);) {
        if ((guint64)key.weight != self->distances[cell])
            continue;
        const guint8 *here = self->walkable + cell;
        for (int i = 0; i < 4; i++) {
            if (!here[steps[i]])
                continue;
            offer(self, (int)cell + steps[i], key.weight + WG_STRAIGHT_STEP);
            if (here[steps[i + 1]] && here[steps[i] + steps[i + 1]])
                offer(self, (int)cell + steps[i] + steps[i + 1], key.weight + WG_DIAGONAL_STEP);
        }
    }
}

WgWeight heap_flood_distance(const HeapFlood *self, WgPoint to)
{
    return (WgWeight)self->distances[cell_of(self, to)];
}
