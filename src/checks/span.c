/* Whether any route has very many portals, without a search from every place. Each place gets a
 * bound on its longest route, from the groups that it leads to and from one search for many places
 * of its own group. Only a place whose bound is too high is searched from in full. */
#include "checks/check-private.h"

#include "routes/groups.h"

typedef struct {
    const guint32 *group_of;
    guint32 *bounds;
    guint32 *hops; /* of the last search; WG_NO_INDEX where it did not get */
    guint32 *queue;
    guint32 n_queued;
} Span;

/* Breadth first. Returns the most portals that a route from `start` can have: exactly, or if it
 * `stays` in the group, by the bounds of the places beyond. */
static guint32 search(Span *self, WgEntrances ways, guint32 start, gboolean stays)
{
    guint32 most = 0;
    while (self->n_queued > 0)
        self->hops[self->queue[--self->n_queued]] = WG_NO_INDEX;
    self->hops[start] = 0;
    self->queue[self->n_queued++] = start;
    for (guint32 next = 0; next < self->n_queued; next++) {
        guint32 place = self->queue[next];
        most = MAX(most, self->hops[place]);
        for (guint32 i = ways.first[place]; i < ways.first[place + 1]; i++) {
            guint32 to = ways.arcs[i].to;
            if (stays && self->group_of[to] != self->group_of[start]) {
                most = MAX(most, self->hops[place] + 1 + self->bounds[to]);
            } else if (self->hops[to] == WG_NO_INDEX) {
                self->hops[to] = self->hops[place] + 1;
                self->queue[self->n_queued++] = to;
            }
        }
    }
    return most;
}

static int compare_groups(gconstpointer a, gconstpointer b, gpointer data)
{
    const guint32 *group_of = data;
    return (int)group_of[*(const guint32 *)a] - (int)group_of[*(const guint32 *)b];
}

guint32 wg_find_long_route(const WgGraph *graph, guint32 limit, guint32 ends[2])
{
    g_autoptr(WgEntrances) entrances = wg_entrances_new(graph);
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autofree guint32 *group_of = wg_graph_find_groups(graph);
    g_autofree guint32 *bounds = g_new0(guint32, graph->n_places + 1);
    g_autofree guint32 *hops = g_new0(guint32, graph->n_places + 1);
    g_autofree guint32 *queue = g_new0(guint32, graph->n_places + 1);
    Span self = {group_of, bounds, hops, queue, 0};
    WgEntrances exits = {graph->first_arc, graph->arcs};
    for (guint32 place = 0; place < graph->n_places; place++) {
        bounds[place] = limit;
        hops[place] = WG_NO_INDEX;
        g_array_append_val(order, place);
    }
    g_array_sort_with_data(order, compare_groups, group_of);
    for (guint i = 0; i < order->len && wg_progress_go_on(graph->progress, NULL); i++) {
        guint32 place = g_array_index(order, guint32, i);
        if (bounds[place] < limit)
            continue;
        guint32 most = search(&self, exits, place, TRUE);
        most = most < limit ? most : search(&self, exits, place, FALSE);
        if (most >= limit) {
            ends[0] = place;
            ends[1] = queue[self.n_queued - 1];
            return most;
        }
        search(&self, *entrances, place, TRUE);
        for (guint32 j = 0; j < self.n_queued; j++)
            bounds[queue[j]] = MIN(bounds[queue[j]], hops[queue[j]] + most);
    }
    return 0;
}
