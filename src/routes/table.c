#include "routes/table.h"

#include "routes/floyd-warshall.h"

/* An arc seen from where it leads. */
typedef struct {
    WgWeight weight;
    guint32 from;
} Entrance;

struct WgTable {
    WgGraph *graph;
    WgKey *column;
    WgKey *matrix; /* Floyd-Warshall's result; NULL for Dijkstra */
    guint32 *first_entrance;
    Entrance *entrances;
    WgQueue queue;
};

static void reverse_arcs(WgTable *self)
{
    const WgGraph *graph = self->graph;
    guint32 n_arcs = graph->first_arc[graph->n_places];
    guint32 *ends = g_new0(guint32, graph->n_places + 1);
    for (guint32 i = 0; i < n_arcs; i++)
        ends[graph->arcs[i].to] += graph->arcs[i].weight != WG_BLOCKED;
    for (guint32 place = 0; place < graph->n_places; place++)
        ends[place + 1] += ends[place];

    /* Filling each range from its end leaves `ends` holding where the ranges begin. */
    self->entrances = g_new(Entrance, ends[graph->n_places] + 1);
    for (guint32 place = 0; place < graph->n_places; place++)
        for (guint32 i = graph->first_arc[place]; i < graph->first_arc[place + 1]; i++)
            if (graph->arcs[i].weight != WG_BLOCKED)
                self->entrances[--ends[graph->arcs[i].to]] =
                    (Entrance){graph->arcs[i].weight, place};
    self->first_entrance = ends;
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
    g_autoptr(WgTable) self = g_new0(WgTable, 1);
    self->graph = graph;
    self->column = g_new(WgKey, graph->n_places + 1);
    if (algorithm == WG_ALGORITHM_FLOYD_WARSHALL)
        self->matrix = wg_floyd_warshall(graph);
    else
        reverse_arcs(self);
    return wg_progress_go_on(graph->progress, error) ? g_steal_pointer(&self) : NULL;
}

void wg_table_free(WgTable *self)
{
    g_free(self->column);
    g_free(self->matrix);
    g_free(self->first_entrance);
    g_free(self->entrances);
    wg_queue_clear(&self->queue);
    g_free(self);
}

static void search_backwards(WgTable *self, guint32 first_goal, guint32 end_goal)
{
    WgKey key = WG_KEY_ZERO;
    for (guint32 goal = first_goal; goal < end_goal; goal++) {
        self->column[goal] = key;
        wg_queue_push(&self->queue, key, goal);
    }
    for (guint32 place = 0; wg_queue_pop(&self->queue, &key, &place);) {
        if (!wg_key_equal(key, self->column[place]))
            continue;
        for (guint32 i = self->first_entrance[place]; i < self->first_entrance[place + 1]; i++) {
            const Entrance *entrance = &self->entrances[i];
            WgKey before = {key.weight + entrance->weight, key.hops + 1};
            if (wg_key_less(before, self->column[entrance->from])) {
                self->column[entrance->from] = before;
                wg_queue_push(&self->queue, before, entrance->from);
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

const WgKey *wg_table_column(WgTable *self, guint32 map)
{
    const WgGraph *graph = self->graph;
    for (guint32 place = 0; place < graph->n_places; place++)
        self->column[place] = WG_KEY_NONE;
    if (self->matrix != NULL)
        read_matrix(self, graph->first_place[map], graph->first_place[map + 1]);
    else
        search_backwards(self, graph->first_place[map], graph->first_place[map + 1]);
    return self->column;
}

const WgArc *wg_table_next_hop(const WgGraph *graph, const WgKey *column, guint32 place)
{
    if (column[place].hops == 0)
        return NULL;
    for (guint32 i = graph->first_arc[place]; i < graph->first_arc[place + 1]; i++) {
        const WgArc *arc = &graph->arcs[i];
        if (wg_key_equal(wg_key_add(column[arc->to], arc->weight, 1), column[place]))
            return arc;
    }
    g_return_val_if_reached(NULL);
}

gboolean wg_table_fill_weights(WgGraph *graph, WgWeight *weights, GError **error)
{
    g_autoptr(WgTable) self = wg_table_new(graph, WG_ALGORITHM_AUTO, error);
    if (self == NULL)
        return FALSE;
    for (guint32 to = 0; to < graph->n_maps; to++) {
        if (!wg_progress_go_on(graph->progress, error))
            return FALSE;
        const WgKey *column = wg_table_column(self, to);
        for (guint32 from = 0; from < graph->n_maps; from++) {
            guint32 entry = wg_graph_entry(graph, from);
            *weights++ = entry != WG_NO_INDEX ? column[entry].weight : WG_BLOCKED;
        }
    }
    return TRUE;
}

gboolean wg_table_summarize(const WgTravel *travel, WgTableSummary *summary, GError **error)
{
    g_autoptr(WgGraph) graph = wg_model_build_graph(travel, NULL, error);
    g_autoptr(WgTable) self = graph != NULL ? wg_table_new(graph, WG_ALGORITHM_AUTO, error) : NULL;
    if (self == NULL)
        return FALSE;
    /* The weights' upper and lower halves are summed apart: the total can pass 64 bits. */
    guint64 high = 0;
    guint64 low = 0;
    *summary = (WgTableSummary){0, 0, 0};
    for (guint32 to = 0; to < graph->n_maps; to++) {
        if (!wg_progress_go_on(graph->progress, error))
            return FALSE;
        const WgKey *column = wg_table_column(self, to);
        for (guint32 from = 0; from < graph->n_maps; from++) {
            guint32 entry = wg_graph_entry(graph, from);
            if (from == to || entry == WG_NO_INDEX || !wg_key_exists(column[entry]))
                continue;
            summary->n_pairs++;
            summary->longest = MAX(summary->longest, column[entry].weight);
            high += (guint64)column[entry].weight >> 31;
            low += (guint64)column[entry].weight & G_MAXINT32;
        }
    }
    guint64 n = summary->n_pairs;
    if (n > 0)
        summary->mean = (WgWeight)((high / n << 31) + ((high % n << 31) + low + n / 2) / n);
    return TRUE;
}
