/* Work on every column of a table, shared between threads. */
#include "routes/table.h"

#include "routes/workers.h"

/* In maps times arcs: about a millisecond, below which starting a thread does not pay. */
#define LEAST_WORK_PER_THREAD 1000000

typedef struct {
    const WgGraph *graph;
    const WgTable *table;
    WgColumnsFunc func;
    gpointer data;
    int next_map;
    guint32 end;
} Sweep;

static gpointer sweep_blocks(gpointer data)
{
    Sweep *sweep = data;
    const WgGraph *graph = sweep->graph;
    g_autoptr(WgTable) table = wg_table_fork(sweep->table);
    for (;;) {
        guint32 first = (guint32)g_atomic_int_add(&sweep->next_map, WG_N_LANES);
        if (first >= sweep->end || !wg_progress_go_on(graph->progress, NULL))
            return NULL;
        sweep->func(table, graph, first, MIN(first + WG_N_LANES, sweep->end), sweep->data);
    }
}

static guint count_useful_threads(const WgGraph *graph)
{
    guint64 work = (guint64)graph->n_maps * (graph->n_places + graph->first_arc[graph->n_places]);
    return (guint)MIN(work / LEAST_WORK_PER_THREAD + 1, g_get_num_processors());
}

gboolean wg_table_sweep(const WgTable *self, guint32 first, guint32 end, guint n_threads,
                        WgColumnsFunc func, gpointer data, GError **error)
{
    const WgGraph *graph = wg_table_get_graph(self);
    Sweep sweep = {.graph = graph,
                   .table = self,
                   .func = func,
                   .data = data,
                   .next_map = (int)first,
                   .end = end};
    wg_workers_run(n_threads > 0 ? n_threads : count_useful_threads(graph), sweep_blocks, &sweep);
    return wg_progress_go_on(graph->progress, error);
}

static gboolean for_all_columns(WgGraph *graph, guint n_threads, WgColumnsFunc func, gpointer data,
                                GError **error)
{
    g_autoptr(WgTable) table = wg_table_new(graph, WG_ALGORITHM_AUTO, error);
    return table != NULL && wg_table_sweep(table, 0, graph->n_maps, n_threads, func, data, error);
}

typedef struct {
    WgWeight *weights;
    guint32 *first_hops;
} Matrices;

static void fill_columns(WgTable *table, const WgGraph *graph, guint32 first, guint32 end,
                         gpointer data)
{
    const Matrices *matrices = data;
    for (guint32 to = first; to < end; to++) {
        gsize start = (gsize)to * graph->n_maps;
        wg_table_read_weights(table, to, matrices->weights + start);
        if (matrices->first_hops != NULL)
            wg_table_read_first_hops(table, to, matrices->first_hops + start);
    }
}

gboolean wg_table_fill(WgGraph *graph, guint n_threads, WgWeight *weights, guint32 *first_hops,
                       GError **error)
{
    return for_all_columns(graph, n_threads, fill_columns, &(Matrices){weights, first_hops}, error);
}

gboolean wg_table_fill_weights(WgGraph *graph, WgWeight *weights, GError **error)
{
    return wg_table_fill(graph, 0, weights, NULL, error);
}

/* `data` has an entry per map. */
static void total_columns(WgTable *table, const WgGraph *graph, guint32 first, guint32 end,
                          gpointer data)
{
    for (guint32 to = first; to < end; to++)
        ((WgTotals *)data)[to] = wg_table_read_totals(table, to);
}

gboolean wg_table_summarize(const WgRouteContext *context, WgTableSummary *summary, GError **error)
{
    g_autoptr(WgGraph) graph = wg_model_build_graph(context, NULL, error);
    if (graph == NULL)
        return FALSE;
    g_autofree WgTotals *columns = g_new0(WgTotals, graph->n_maps + 1);
    if (!for_all_columns(graph, 0, total_columns, columns, error))
        return FALSE;

    guint64 high = 0;
    guint64 low = 0;
    *summary = (WgTableSummary){0, 0, 0};
    for (guint32 to = 0; to < graph->n_maps; to++) {
        summary->n_pairs += columns[to].n_routes - (wg_graph_entry(graph, to) != WG_NO_INDEX);
        summary->longest = MAX(summary->longest, columns[to].longest);
        high += columns[to].high;
        low += columns[to].low;
    }
    guint64 n = summary->n_pairs;
    if (n > 0)
        summary->mean = (WgWeight)((high / n << WG_TOTALS_LOW_BITS) +
                                   ((high % n << WG_TOTALS_LOW_BITS) + low + n / 2) / n);
    return TRUE;
}
