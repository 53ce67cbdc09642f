#include "draw/archipelago.h"

#include "base/limits.h"
#include "draw/sets.h"
#include "draw/shelf.h"

#include <math.h>

#define BORDER_WEIGHT 12.0
#define TELEPORT_WEIGHT 0.01
#define STRAY_SPRAWL_COST 12 /* for an island that no portal leads to */
#define SPRAWL_COST 1.0 /* of making the whole larger, against that of lying far from the wish */

/* Beyond so many rings the search takes longer steps. A huge world cannot afford to fill every gap.
 */
#define FINE_RINGS 24
#define FINE_RINGS_IN_A_HUGE_WORLD 4
#define MOST_MAPS_PACKED_FINELY 1200

/* A part is all that portals join. More would clutter every bay, and then trail off in a line. */
#define MOST_SCATTERED_PARTS 30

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

static void try_offset(Search *self, int column, int row)
{
    WgVector offset = {(round(self->wish.x / self->stride.x) + column) * self->stride.x,
                       (round(self->wish.y / self->stride.y) + row) * self->stride.y};
    double cost = wg_vector_distance(offset, self->wish);
    if (self->whole.width >= 0 && cost < self->least_cost)
        cost += self->sprawl_cost *
                (wg_box_measure_span(wg_box_union(self->whole, shift(self->bounds, offset))) -
                 wg_box_measure_span(self->whole));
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

/* What ties an island to those that have settled. A teleport says little of where it lies, so such
 * an island waits while others can still be reached on foot, which may be its own neighbours. */
typedef enum {
    NO_TIE,
    BY_TELEPORT,
    BY_BORDER,
    N_TIES
} Tie;

/* They are emptied in order: the strongest ties first, and then the same for late islands. */
#define N_QUEUES (2 * N_TIES)

typedef struct {
    WgVector sum;
    double weight;
    Tie tie;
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

static void enqueue(Settling *self, guint island)
{
    WgKey key = {G_MAXINT - self->plan->islands[island].rank, self->n_queued++};
    guint queue = BY_BORDER - self->wishes[island].tie;
    queue += self->plan->islands[island].is_late ? N_TIES : 0;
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
    Tie tie = neighbour.by_border ? BY_BORDER : BY_TELEPORT;
    if (wish->tie < tie) {
        wish->tie = tie;
        enqueue(self, island);
    }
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

/* Those of the part that `first` is in. */
static void enqueue_part(Settling *self, const WgSets *parts, guint first)
{
    guint map = first;
    do {
        if (self->plan->islands[map].maps->len > 0)
            enqueue(self, map);
        map = parts->nexts[map];
    } while (map != first);
}

/* In a sea of their own. Returns the box round them. */
static WgBox settle_queued(Settling *self, const WgProgress *progress)
{
    g_autoptr(WgRoom) room = wg_room_new(0, self->plan->stride.x);
    self->room = room;
    self->whole = WG_BOX_EMPTY;
    for (int queue = 0; queue < N_QUEUES && wg_progress_go_on(progress, NULL);) {
        WgKey key;
        guint32 island = 0;
        if (!wg_queue_pop(&self->queues[queue++], &key, &island))
            continue;
        if (!self->is_settled[island])
            settle_island(self, island);
        queue = 0;
    }
    self->room = NULL;
    return self->whole;
}

static WgSets *find_parts(const WgArchipelago *self)
{
    const WgNeighbours *neighbours = self->neighbours;
    WgSets *parts = wg_sets_new(neighbours->n_maps);
    for (guint map = 0; map < neighbours->n_maps; map++) {
        wg_sets_join(parts, map, self->island_of[map]);
        for (guint i = neighbours->starts[map]; i < neighbours->starts[map + 1]; i++)
            wg_sets_join(parts, map, neighbours->all[i].map);
    }
    return parts;
}

static int compare_part_sizes(gconstpointer a, gconstpointer b, gpointer parts)
{
    const guint *sizes = ((const WgSets *)parts)->sizes;
    return (int)sizes[*(const guint *)b] - (int)sizes[*(const guint *)a];
}

/* By their names, the largest first. Parts of one size are all listed or not at all. */
static GArray *list_parts_to_shelve(WgSets *parts, guint n_maps)
{
    GArray *names = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint map = 0; map < n_maps; map++)
        if (wg_sets_find(parts, map) == map)
            g_array_append_val(names, map);
    g_array_sort_with_data(names, compare_part_sizes, parts);
    guint n_kept = MIN(names->len, MOST_SCATTERED_PARTS);
    while (n_kept > 0 && n_kept < names->len &&
           compare_part_sizes(&g_array_index(names, guint, n_kept - 1),
                              &g_array_index(names, guint, n_kept), parts) == 0)
        n_kept--;
    return g_array_remove_range(names, 0, n_kept);
}

static void shelve_parts(Settling *self, const WgSets *parts, const GArray *names, WgBox whole,
                         const WgProgress *progress)
{
    const WgArchipelago *plan = self->plan;
    g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(WgBox));
    for (guint i = 0; i < names->len; i++) {
        guint name = g_array_index(names, guint, i);
        enqueue_part(self, parts, name);
        WgBox block = settle_queued(self, progress);
        block = block.width >= 0 ? wg_box_grow(block, plan->islands[plan->island_of[name]].sea / 2)
                                 : (WgBox){0};
        g_array_append_val(blocks, block);
    }
    if (!wg_progress_go_on(progress, NULL))
        return;
    g_autoptr(GArray) moved = g_array_copy(blocks);
    wg_shelve(moved, whole, plan->stride);
    for (guint i = 0; i < names->len; i++) {
        WgBox from = g_array_index(blocks, WgBox, i);
        WgBox to = g_array_index(moved, WgBox, i);
        guint map = g_array_index(names, guint, i);
        for (guint n_left = parts->sizes[map]; n_left > 0; n_left--, map = parts->nexts[map])
            self->boxes[map] = shift(self->boxes[map], (WgVector){to.x - from.x, to.y - from.y});
    }
}

void wg_archipelago_settle(const WgArchipelago *self, WgBox *boxes, const WgProgress *progress)
{
    G_STATIC_ASSERT(WG_MAX_MAPS < 1 << 16);
    guint n_maps = self->neighbours->n_maps;
    g_autoptr(GHashTable) borders = g_hash_table_new(NULL, NULL);
    g_autofree Wish *wishes = g_new0(Wish, n_maps + 1);
    g_autofree gboolean *is_settled = g_new0(gboolean, n_maps + 1);
    Settling settling = {.plan = self,
                         .boxes = boxes,
                         .borders = borders,
                         .wishes = wishes,
                         .is_settled = is_settled};
    for (guint i = 0; i < self->borders->len; i++) {
        WgBorder *border = &g_array_index(self->borders, WgBorder, i);
        g_hash_table_insert(borders, pair_key(border->from, border->to), border);
    }
    g_autoptr(WgSets) parts = find_parts(self);
    g_autoptr(GArray) shelved = list_parts_to_shelve(parts, n_maps);
    guint largest_shelved = shelved->len > 0 ? parts->sizes[g_array_index(shelved, guint, 0)] : 0;
    for (guint i = 0; i < n_maps; i++)
        if (self->islands[i].maps->len > 0 &&
            parts->sizes[wg_sets_find(parts, i)] > largest_shelved)
            enqueue(&settling, i);
    shelve_parts(&settling, parts, shelved, settle_queued(&settling, progress), progress);
    for (int queue = 0; queue < N_QUEUES; queue++)
        wg_queue_clear(&settling.queues[queue]);
}
