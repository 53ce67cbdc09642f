#include "routes/table.h"

#include "routes/block.h"
#include "routes/floyd-warshall.h"
#include "routes/groups.h"

struct WgTable {
    WgGraph *graph;
    WgKey *column;
    guint32 column_map; /* the one that `column` leads to, or WG_NO_INDEX */
    gboolean is_fork;   /* then `matrix` and `hierarchy` are borrowed */
    WgKey *matrix;      /* Floyd-Warshall's result */

    WgHierarchy *hierarchy;
    WgBlock *block;      /* NULL once it has given up */
    guint32 block_start; /* the first map that it holds, or WG_NO_INDEX */

    /* For Dijkstra, which is used when there is neither a matrix nor a block. */
    WgEntrances *entrances;
    WgQueue queue;
};

static WgTable *table_new(WgGraph *graph, WgKey *matrix, WgHierarchy *hierarchy)
{
    WgTable *self = g_new0(WgTable, 1);
    self->graph = graph;
    self->column = g_new(WgKey, graph->n_places + 1);
    self->matrix = matrix;
    self->hierarchy = hierarchy;
    self->block = hierarchy != NULL ? wg_block_new(hierarchy, wg_best_kernels()) : NULL;
    self->block_start = WG_NO_INDEX;
    self->column_map = WG_NO_INDEX;
    return self;
}

WgTable *wg_table_new(WgGraph *graph, WgAlgorithm algorithm, GError **error)
{
    if (algorithm == WG_ALGORITHM_FLOYD_WARSHALL &&
        graph->n_places > WG_FLOYD_WARSHALL_MOST_PLACES) {
        wg_fail(error, WG_ERROR_LIMIT,
                _("Floyd-Warshall has a limit of %d places, and this world has %u; use dijkstra"),
                WG_FLOYD_WARSHALL_MOST_PLACES, graph->n_places);
        return NULL;
    }
    if (!wg_graph_weigh_all(graph, error))
        return NULL;
    g_autoptr(WgTable) self =
        table_new(graph, algorithm == WG_ALGORITHM_FLOYD_WARSHALL ? wg_floyd_warshall(graph) : NULL,
                  algorithm == WG_ALGORITHM_AUTO ? wg_hierarchy_new(graph) : NULL);
    return wg_progress_go_on(graph->progress, error) ? g_steal_pointer(&self) : NULL;
}

WgTable *wg_table_fork(const WgTable *self)
{
    WgTable *fork = table_new(self->graph, self->matrix, self->hierarchy);
    fork->is_fork = TRUE;
    return fork;
}

void wg_table_free(WgTable *self)
{
    g_clear_pointer(&self->block, wg_block_free);
    if (!self->is_fork) {
        g_free(self->matrix);
        g_clear_pointer(&self->hierarchy, wg_hierarchy_free);
    }
    g_free(self->column);
    g_clear_pointer(&self->entrances, wg_entrances_free);
    wg_queue_clear(&self->queue);
    g_free(self);
}

static void search_backwards(WgTable *self, guint32 first_goal, guint32 end_goal)
{
    if (self->entrances == NULL)
        self->entrances = wg_entrances_new(self->graph);
    const WgEntrances entrances = *self->entrances;
    WgKey key = WG_KEY_ZERO;
    for (guint32 goal = first_goal; goal < end_goal; goal++) {
        self->column[goal] = key;
        wg_queue_push(&self->queue, key, goal);
    }
    for (guint32 place = 0; wg_queue_pop(&self->queue, &key, &place);) {
        if (!wg_key_equal(key, self->column[place]))
            continue;
        for (guint32 i = entrances.first[place]; i < entrances.first[place + 1]; i++) {
            const WgArc *entrance = &entrances.arcs[i];
            WgKey before = {key.weight + entrance->weight, key.hops + 1};
            if (wg_key_less(before, self->column[entrance->to])) {
                self->column[entrance->to] = before;
                wg_queue_push(&self->queue, before, entrance->to);
            }
        }
    }
}

static void read_matrix(WgTable *self, guint32 first_goal, guint32 end_goal)
{
    gsize n_places = self->graph->n_places;
    for (gsize place = 0; place < n_places; place++)
        for (guint32 goal = first_goal; goal < end_goal; goal++)
            if (wg_key_less(self->matrix[place * n_places + goal], self->column[place]))
                self->column[place] = self->matrix[place * n_places + goal];
}

/* FALSE if the routes to `map` must be found in another way. */
static gboolean solve_block(WgTable *self, guint32 map)
{
    guint32 start = map - map % WG_N_LANES;
    if (self->block != NULL && self->block_start != start && !wg_block_solve(self->block, start))
        g_clear_pointer(&self->block, wg_block_free);
    self->block_start = start;
    return self->block != NULL;
}

const WgKey *wg_table_column(WgTable *self, guint32 map)
{
    const WgGraph *graph = self->graph;
    if (self->column_map == map)
        return self->column;
    self->column_map = map;
    if (solve_block(self, map)) {
        wg_block_read_keys(self->block, map % WG_N_LANES, self->column);
        return self->column;
    }
    for (guint32 place = 0; place < graph->n_places; place++)
        self->column[place] = WG_KEY_NONE;
    if (self->matrix != NULL)
        read_matrix(self, graph->first_place[map], graph->first_place[map + 1]);
    else
        search_backwards(self, graph->first_place[map], graph->first_place[map + 1]);
    return self->column;
}

void wg_table_read_weights(WgTable *self, guint32 map, WgWeight *weights)
{
    if (solve_block(self, map)) {
        wg_block_read_weights(self->block, map % WG_N_LANES, weights);
        return;
    }
    const WgKey *column = wg_table_column(self, map);
    for (guint32 from = 0; from < self->graph->n_maps; from++) {
        guint32 entry = wg_graph_entry(self->graph, from);
        weights[from] = entry != WG_NO_INDEX ? column[entry].weight : WG_BLOCKED;
    }
}

void wg_table_read_first_hops(WgTable *self, guint32 map, guint32 *arcs)
{
    if (solve_block(self, map)) {
        wg_block_read_first_hops(self->block, map % WG_N_LANES, arcs);
        return;
    }
    const WgGraph *graph = self->graph;
    const WgKey *column = wg_table_column(self, map);
    for (guint32 from = 0; from < graph->n_maps; from++) {
        guint32 entry = wg_graph_entry(graph, from);
        const WgArc *hop = entry != WG_NO_INDEX ? wg_spread_next_hop(graph, column, entry) : NULL;
        arcs[from] = hop != NULL ? (guint32)(hop - graph->arcs) : WG_NO_INDEX;
    }
}

void wg_table_read_all_keys(WgTable *self, guint32 first_map, WgKey *keys)
{
    const WgGraph *graph = self->graph;
    if (solve_block(self, first_map)) {
        wg_block_read_all_keys(self->block, keys);
        return;
    }
    for (guint32 lane = 0; lane < WG_N_LANES && first_map + lane < graph->n_maps; lane++) {
        const WgKey *column = wg_table_column(self, first_map + lane);
        for (gsize place = 0; place < graph->n_places; place++)
            keys[place * WG_N_LANES + lane] = column[place];
    }
}

void wg_table_read_all_hops(WgTable *self, guint32 first_map, guint32 *arcs)
{
    const WgGraph *graph = self->graph;
    if (solve_block(self, first_map)) {
        wg_block_read_all_hops(self->block, arcs);
        return;
    }
    for (guint32 lane = 0; lane < WG_N_LANES && first_map + lane < graph->n_maps; lane++) {
        const WgKey *column = wg_table_column(self, first_map + lane);
        for (guint32 place = 0; place < graph->n_places; place++) {
            const WgArc *hop = wg_spread_next_hop(graph, column, place);
            arcs[(gsize)place * WG_N_LANES + lane] =
                hop != NULL ? (guint32)(hop - graph->arcs) : WG_NO_INDEX;
        }
    }
}

const WgGraph *wg_table_get_graph(const WgTable *self)
{
    return self->graph;
}

WgTotals wg_table_read_totals(WgTable *self, guint32 map)
{
    if (solve_block(self, map))
        return wg_block_read_totals(self->block, map % WG_N_LANES);
    const WgKey *column = wg_table_column(self, map);
    WgTotals totals = {0, 0, 0, 0};
    for (guint32 from = 0; from < self->graph->n_maps; from++) {
        guint32 entry = wg_graph_entry(self->graph, from);
        if (entry != WG_NO_INDEX && wg_key_exists(column[entry]))
            wg_totals_add(&totals, 1, column[entry].weight, column[entry].weight);
    }
    return totals;
}
