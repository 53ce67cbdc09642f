#include "routes/floyd-warshall.h"

static WgKey *start_matrix(const WgGraph *graph)
{
    gsize n = graph->n_places;
    WgKey *matrix = g_new0(WgKey, n * n + 1);
    for (gsize from = 0; from < n; from++) {
        WgKey *row = matrix + from * n;
        for (gsize to = 0; to < n; to++)
            row[to] = from == to ? WG_KEY_ZERO : WG_KEY_NONE;
        for (guint32 i = graph->first_arc[from]; i < graph->first_arc[from + 1]; i++) {
            WgKey key = wg_key_add(WG_KEY_ZERO, graph->arcs[i].weight, 1);
            if (wg_key_less(key, row[graph->arcs[i].to]))
                row[graph->arcs[i].to] = key;
        }
    }
    return matrix;
}

static int compare_exits(gconstpointer a, gconstpointer b, gpointer data)
{
    const guint32 *first_arc = ((const WgGraph *)data)->first_arc;
    guint32 first = *(const guint32 *)a;
    guint32 second = *(const guint32 *)b;
    return (int)(first_arc[first + 1] - first_arc[first]) -
           (int)(first_arc[second + 1] - first_arc[second]);
}

WgKey *wg_floyd_warshall(const WgGraph *graph)
{
    gsize n = graph->n_places;
    WgKey *matrix = start_matrix(graph);

    /* Any order is right. With hubs last, most pairs have no route yet and are skipped. */
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint32 place = 0; place < n; place++)
        g_array_append_val(order, place);
    g_array_sort_with_data(order, compare_exits, (gpointer)graph);

    g_autofree guint32 *reached = g_new0(guint32, n + 1);
    for (gsize k = 0; k < n && wg_progress_go_on(graph->progress, NULL); k++) {
        gsize via = g_array_index(order, guint32, k);
        const WgKey *onward = matrix + via * n;
        gsize n_reached = 0;
        for (guint32 to = 0; to < n; to++)
            if (wg_key_exists(onward[to]))
                reached[n_reached++] = to;
        for (WgKey *row = matrix; row < matrix + n * n; row += n) {
            WgKey first = row[via];
            for (gsize i = 0; wg_key_exists(first) && i < n_reached; i++) {
                guint32 to = reached[i];
                /* Unsigned, because two longest paths together can pass 63 bits. */
                WgKey key = {(WgWeight)((guint64)first.weight + (guint64)onward[to].weight),
                             first.hops + onward[to].hops};
                if (wg_key_less(key, row[to]))
                    row[to] = key;
            }
        }
    }
    return matrix;
}
