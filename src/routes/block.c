#include "routes/block.h"

#include <string.h>

#define CACHE_LINE 64

/* Dijkstra's time for a whole block, as a number of links relaxed across all lanes. */
#define DIJKSTRA_WORK_PER_ARC 6
#define DIJKSTRA_WORK_PER_PLACE 250

/* How many links can be passed over in the time that relaxing one takes. */
#define SKIPS_PER_WORK 4

struct WgBlock {
    const WgHierarchy *hierarchy;
    const WgKernels *kernels;
    WgLanes *rows;       /* per place, and one without routes */
    guint32 *row_of;     /* per map: its entry, or else that last row */
    guint32 *changed_in; /* per place: the pass that last lowered a key; 0 if it has none */
    WgLaneArc *useful;   /* room for one place's links */
    guint32 *first_hops; /* per map and lane */
    gboolean has_first_hops;
    WgLaneTotals totals;
    gboolean has_totals;
};

WgBlock *wg_block_new(const WgHierarchy *hierarchy, const WgKernels *kernels)
{
    const WgGraph *graph = hierarchy->graph;
    WgBlock *self = g_new0(WgBlock, 1);
    self->hierarchy = hierarchy;
    self->kernels = kernels;
    self->rows = g_aligned_alloc(graph->n_places + 1, sizeof(WgLanes), CACHE_LINE);
    self->changed_in = g_new(guint32, graph->n_places + 1);
    self->useful = g_new(WgLaneArc, graph->n_places + 1);
    self->first_hops = g_new(guint32, ((gsize)graph->n_maps + 1) * WG_N_LANES);
    self->row_of = g_new(guint32, graph->n_maps + 1);
    for (guint32 map = 0; map < graph->n_maps; map++)
        self->row_of[map] = MIN(wg_graph_entry(graph, map), graph->n_places);
    return self;
}

void wg_block_free(WgBlock *self)
{
    g_aligned_free(self->rows);
    g_free(self->row_of);
    g_free(self->changed_in);
    g_free(self->useful);
    g_free(self->first_hops);
    g_free(self);
}

static void set_goals(WgBlock *self, guint32 first_map)
{
    const WgGraph *graph = self->hierarchy->graph;
    WgLanes none;
    for (int lane = 0; lane < WG_N_LANES; lane++)
        none.keys[lane] = WG_PACKED_NONE;
    for (guint32 place = 0; place <= graph->n_places; place++)
        self->rows[place] = none;
    memset(self->changed_in, 0, graph->n_places * sizeof *self->changed_in);

    guint32 end = graph->first_place[MIN(first_map + WG_N_LANES, graph->n_maps)];
    for (guint32 place = graph->first_place[first_map]; place < end; place++) {
        self->rows[place].keys[graph->map_of[place] - first_map] = 0;
        self->changed_in[place] = 1;
    }
}

/* Keeps the links that are lighter than `limit` and lead to a place changed in or after `pass`. */
static inline gsize list_useful(WgBlock *self, const WgLinkLists *lists, guint32 position,
                                guint32 pass, WgPacked limit)
{
    gsize n_useful = 0;
    const WgLaneArc *end = lists->links + lists->first[position + 1];
    for (const WgLaneArc *link = lists->links + lists->first[position]; link < end; link++) {
        self->useful[n_useful] = *link;
        n_useful += (self->changed_in[link->to] >= pass) & (link->key < limit);
    }
    return n_useful;
}

/* Finds the routes that only descend. Few places have one. */
static void find_descents(WgBlock *self)
{
    const WgHierarchy *hierarchy = self->hierarchy;
    for (guint32 position = 0; position < hierarchy->graph->n_places; position++) {
        guint32 place = hierarchy->order[position];
        gsize n_useful = list_useful(self, &hierarchy->down, position, 1, WG_PACKED_NONE);
        if (n_useful > 0 && self->kernels->relax(self->rows, place, self->useful, n_useful))
            self->changed_in[place] = 1;
    }
}

static WgPacked worst_key(const WgLanes *row)
{
    WgPacked worst = 0;
    for (int lane = 0; lane < WG_N_LANES; lane++)
        worst = MAX(worst, row->keys[lane]);
    return worst;
}

/* Bellman-Ford, in passes that go to and fro. */
static gboolean cross_core(WgBlock *self)
{
    const WgHierarchy *hierarchy = self->hierarchy;
    guint32 start = hierarchy->n_eliminated;
    guint32 end = hierarchy->graph->n_places;
    gint64 work_left = (gint64)hierarchy->arcs.first[end] * DIJKSTRA_WORK_PER_ARC +
                       (gint64)end * DIJKSTRA_WORK_PER_PLACE;
    for (guint32 pass = 2; work_left >= 0; pass++) {
        gboolean changed = FALSE;
        for (guint32 i = start; i < end; i++) {
            guint32 position = pass % 2 == 0 ? i : end - 1 - (i - start);
            guint32 place = hierarchy->order[position];
            gsize n_useful = list_useful(self, &hierarchy->up, position, pass - 1,
                                         worst_key(&self->rows[place]));
            if (n_useful > 0 && self->kernels->relax(self->rows, place, self->useful, n_useful)) {
                self->changed_in[place] = pass;
                changed = TRUE;
            }
            work_left -= (gint64)n_useful + 1;
        }
        if (!changed)
            return TRUE;
        work_left -= (hierarchy->up.first[end] - hierarchy->up.first[start]) / SKIPS_PER_WORK;
    }
    return FALSE;
}

static void find_climbs(WgBlock *self)
{
    const WgHierarchy *hierarchy = self->hierarchy;
    const WgLinkLists *up = &hierarchy->up;
    for (guint32 position = hierarchy->n_eliminated; position-- > 0;)
        self->kernels->relax(self->rows, hierarchy->order[position],
                             up->links + up->first[position],
                             up->first[position + 1] - up->first[position]);
}

gboolean wg_block_solve(WgBlock *self, guint32 first_map)
{
    self->has_first_hops = FALSE;
    self->has_totals = FALSE;
    set_goals(self, first_map);
    find_descents(self);
    if (!cross_core(self))
        return FALSE;
    find_climbs(self);
    return TRUE;
}

/* The readers work on copies, which the compiler knows that their output cannot overwrite. */

void wg_block_read_keys(const WgBlock *self, guint lane, WgKey *keys)
{
    WgHierarchy hierarchy = *self->hierarchy;
    const WgLanes *rows = self->rows;
    for (guint32 place = 0, end = hierarchy.graph->n_places; place < end; place++)
        keys[place] = wg_hierarchy_unpack(&hierarchy, rows[place].keys[lane]);
}

void wg_block_read_all_keys(const WgBlock *self, WgKey *keys)
{
    WgHierarchy hierarchy = *self->hierarchy;
    const WgLanes *rows = self->rows;
    for (gsize place = 0, end = hierarchy.graph->n_places; place < end; place++)
        for (gsize lane = 0; lane < WG_N_LANES; lane++)
            keys[place * WG_N_LANES + lane] =
                wg_hierarchy_unpack(&hierarchy, rows[place].keys[lane]);
}

void wg_block_read_all_hops(const WgBlock *self, guint32 *arcs)
{
    const WgLinkLists *lists = &self->hierarchy->arcs;
    for (guint32 place = 0; place < self->hierarchy->graph->n_places; place++)
        self->kernels->choose(self->rows, place, lists->links + lists->first[place],
                              lists->first[place + 1] - lists->first[place],
                              arcs + (gsize)place * WG_N_LANES);
}

void wg_block_read_weights(const WgBlock *self, guint lane, WgWeight *weights)
{
    WgHierarchy hierarchy = *self->hierarchy;
    const WgLanes *rows = self->rows;
    const guint32 *row_of = self->row_of;
    for (guint32 map = 0, end = hierarchy.graph->n_maps; map < end; map++)
        weights[map] = wg_hierarchy_unpack(&hierarchy, rows[row_of[map]].keys[lane]).weight;
}

WgTotals wg_block_read_totals(WgBlock *self, guint lane)
{
    guint32 n_maps = self->hierarchy->graph->n_maps;
    if (!self->has_totals)
        self->totals =
            self->kernels->total(self->rows, self->row_of, n_maps, self->hierarchy->hop_bits);
    self->has_totals = TRUE;
    WgTotals totals = {0, 0, 0, 0};
    wg_totals_add(&totals, n_maps - (guint64)self->totals.n_none[lane], self->totals.longest[lane],
                  self->totals.sum[lane]);
    return totals;
}

static void choose_first_hops(WgBlock *self)
{
    const WgGraph *graph = self->hierarchy->graph;
    const WgLinkLists *arcs = &self->hierarchy->arcs;
    for (guint32 map = 0; map < graph->n_maps; map++) {
        guint32 place = graph->first_place[map];
        gsize n_links = wg_graph_entry(graph, map) != WG_NO_INDEX
                            ? arcs->first[place + 1] - arcs->first[place]
                            : 0;
        self->kernels->choose(self->rows, place, arcs->links + arcs->first[place], n_links,
                              self->first_hops + (gsize)map * WG_N_LANES);
    }
    self->has_first_hops = TRUE;
}

void wg_block_read_first_hops(WgBlock *self, guint lane, guint32 *arcs)
{
    if (!self->has_first_hops)
        choose_first_hops(self);
    const guint32 *first_hops = self->first_hops + lane;
    for (gsize map = 0, end = self->hierarchy->graph->n_maps; map < end; map++)
        arcs[map] = first_hops[map * WG_N_LANES];
}
