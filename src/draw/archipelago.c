#include "draw/archipelago.h"

#include "base/limits.h"

#include <math.h>

#define SCREEN_SHAPE 1.3
#define BORDER_WEIGHT 12.0
#define TELEPORT_WEIGHT 0.01
#define STRAY_SPRAWL_COST 12 /* for an island that no portal leads to */
#define SPRAWL_COST 1.0 /* of making the whole larger, against that of lying far from the wish */

/* Beyond so many rings the search takes longer steps. A huge world cannot afford to fill every gap.
 */
#define FINE_RINGS 24
#define FINE_RINGS_IN_A_HUGE_WORLD 4
#define MOST_MAPS_PACKED_FINELY 1200

typedef struct {
    const WgRoom *room;
    const GArray *boxes;
    double sea;
    WgVector wish;
    WgVector stride;
    WgBox whole; /* what should not grow; may be empty */
    double sprawl_cost;
    gboolean is_coarse;

    WgBox bounds;  /* of `boxes` */
    guint blocker; /* the box that last found no room, and so is tried first */
    WgVector best;
    double least_cost;
} Search;

static WgBox shift(WgBox box, WgVector offset)
{
    return (WgBox){box.x + offset.x, box.y + offset.y, box.width, box.height};
}

static gboolean fits(Search *self, WgVector offset)
{
    for (guint i = 0; i < self->boxes->len; i++) {
        guint index = (self->blocker + i) % self->boxes->len;
        WgBox box = shift(g_array_index(self->boxes, WgBox, index), offset);
        if (!wg_room_is_free(self->room, wg_box_grow(box, self->sea))) {
            self->blocker = index;
            return FALSE;
        }
    }
    return TRUE;
}

/* How much of a screen it takes. The sum keeps the side that has room to spare from sprawling. */
static double measure_span(WgBox box)
{
    return fmax(box.width, box.height * SCREEN_SHAPE) + (box.width + box.height) / 4;
}

static void try_offset(Search *self, int column, int row)
{
    WgVector offset = {(round(self->wish.x / self->stride.x) + column) * self->stride.x,
                       (round(self->wish.y / self->stride.y) + row) * self->stride.y};
    double cost = wg_vector_distance(offset, self->wish);
    if (self->whole.width >= 0 && cost < self->least_cost)
        cost += self->sprawl_cost *
                (measure_span(wg_box_union(self->whole, shift(self->bounds, offset))) -
                 measure_span(self->whole));
    if (cost < self->least_cost && fits(self, offset)) {
        self->least_cost = cost;
        self->best = offset;
    }
}

static WgVector search(Search *self)
{
    self->bounds = WG_BOX_EMPTY;
    for (guint i = 0; i < self->boxes->len; i++)
        self->bounds = wg_box_union(self->bounds, g_array_index(self->boxes, WgBox, i));
    self->least_cost = INFINITY;
    try_offset(self, 0, 0);
    double stride = fmin(self->stride.x, self->stride.y);
    for (int ring = 1, step = 1; (ring - 1) * stride < self->least_cost; ring += step) {
        step = 1 + ring / (self->is_coarse ? FINE_RINGS_IN_A_HUGE_WORLD : FINE_RINGS);
        for (int along = -ring; along < ring; along += step) {
            try_offset(self, along, -ring);
            try_offset(self, ring, along);
            try_offset(self, -along, ring);
            try_offset(self, -ring, -along);
        }
    }
    return self->best;
}

WgVector wg_find_berth(const WgRoom *room, const GArray *boxes, double sea, WgVector wish,
                       WgVector stride)
{
    return search(&(Search){room, boxes, sea, wish, stride, WG_BOX_EMPTY});
}

/* In the order in which they are emptied. A stray is one that nothing has attracted yet. */
enum {
    ATTRACTED,
    STRAYS,
    LATE_ATTRACTED,
    LATE_STRAYS,
    N_QUEUES
};

typedef struct {
    WgVector sum;
    double weight;
} Wish;

typedef struct {
    const WgArchipelago *plan;
    WgBox *boxes;
    WgRoom *room;
    WgBox whole;
    GHashTable *borders; /* by their pairs of maps */
    Wish *wishes;        /* these two are per island */
    gboolean *is_settled;
    WgQueue queues[N_QUEUES];
    guint32 n_queued;
} Settling;

static gpointer pair_key(guint a, guint b)
{
    return GUINT_TO_POINTER(MIN(a, b) << 16 | MAX(a, b));
}

static void enqueue(Settling *self, guint island, int queue)
{
    WgKey key = {G_MAXINT - self->plan->islands[island].rank, self->n_queued++};
    queue += self->plan->islands[island].is_late ? LATE_ATTRACTED : 0;
    wg_queue_push(&self->queues[queue], key, island);
}

/* The island of `neighbour` would like to lie by `map`, on the side that a border says. */
static void attract(Settling *self, guint map, WgNeighbour neighbour)
{
    guint island = self->plan->island_of[neighbour.map];
    if (self->is_settled[island])
        return;
    WgBox here = self->boxes[map];
    WgBox there = self->boxes[neighbour.map];
    WgVector offset = {here.x - there.x, here.y - there.y};
    double weight = neighbour.by_border ? 1 : TELEPORT_WEIGHT;
    const WgBorder *border = g_hash_table_lookup(self->borders, pair_key(map, neighbour.map));
    if (border != NULL) {
        int way = border->from == map ? 1 : -1;
        offset.x += way * border->dx * (here.width + there.width) / 2;
        offset.y += way * border->dy * (here.height + there.height) / 2;
        weight = BORDER_WEIGHT;
    }
    Wish *wish = &self->wishes[island];
    if (wish->weight == 0)
        enqueue(self, island, ATTRACTED);
    wish->sum.x += weight * offset.x;
    wish->sum.y += weight * offset.y;
    wish->weight += weight;
}

/* An island that no portal leads to goes to the lower right corner. */
static WgVector find_wish(const Settling *self, guint island, WgBox first)
{
    const Wish *wish = &self->wishes[island];
    if (wish->weight > 0)
        return (WgVector){wish->sum.x / wish->weight, wish->sum.y / wish->weight};
    if (self->whole.width < 0)
        return (WgVector){0, 0};
    return (WgVector){self->whole.x + self->whole.width / 2 - first.x,
                      self->whole.y + self->whole.height / 2 - first.y};
}

static void settle_island(Settling *self, guint index)
{
    const WgIsland *island = &self->plan->islands[index];
    const WgNeighbours *neighbours = self->plan->neighbours;
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(WgBox));
    for (guint i = 0; i < island->maps->len; i++)
        g_array_append_val(boxes, self->boxes[g_array_index(island->maps, guint, i)]);
    Search berth = {
        .room = self->room,
        .boxes = boxes,
        .sea = island->sea,
        .wish = find_wish(self, index, g_array_index(boxes, WgBox, 0)),
        .stride = self->plan->stride,
        .whole = self->whole,
        .sprawl_cost = self->wishes[index].weight > 0 ? SPRAWL_COST : STRAY_SPRAWL_COST,
        .is_coarse = neighbours->n_maps > MOST_MAPS_PACKED_FINELY,
    };
    WgVector offset = search(&berth);
    self->is_settled[index] = TRUE;
    for (guint i = 0; i < island->maps->len; i++) {
        guint map = g_array_index(island->maps, guint, i);
        self->boxes[map] = shift(self->boxes[map], offset);
        wg_room_take(self->room, self->boxes[map]);
        self->whole = wg_box_union(self->whole, self->boxes[map]);
        for (guint j = neighbours->starts[map]; j < neighbours->starts[map + 1]; j++)
            attract(self, map, neighbours->all[j]);
    }
}

void wg_archipelago_settle(const WgArchipelago *self, WgBox *boxes, const WgProgress *progress)
{
    G_STATIC_ASSERT(WG_MAX_MAPS < 1 << 16);
    guint n_maps = self->neighbours->n_maps;
    g_autoptr(WgRoom) room = wg_room_new(0, self->stride.x);
    g_autoptr(GHashTable) borders = g_hash_table_new(NULL, NULL);
    g_autofree Wish *wishes = g_new0(Wish, n_maps + 1);
    g_autofree gboolean *is_settled = g_new0(gboolean, n_maps + 1);
    Settling settling = {self, boxes, room, WG_BOX_EMPTY, borders, wishes, is_settled};
    for (guint i = 0; i < self->borders->len; i++) {
        WgBorder *border = &g_array_index(self->borders, WgBorder, i);
        g_hash_table_insert(borders, pair_key(border->from, border->to), border);
    }
    for (guint i = 0; i < n_maps; i++)
        if (self->islands[i].maps->len > 0)
            enqueue(&settling, i, STRAYS);
    for (int queue = 0; queue < N_QUEUES && wg_progress_go_on(progress, NULL);) {
        WgKey key;
        guint32 island = 0;
        if (!wg_queue_pop(&settling.queues[queue++], &key, &island))
            continue;
        if (!is_settled[island])
            settle_island(&settling, island);
        queue = 0;
    }
    for (int queue = 0; queue < N_QUEUES; queue++)
        wg_queue_clear(&settling.queues[queue]);
}
