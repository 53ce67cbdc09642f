/* Each map, and each portal that a first search relies on, is taken away in turn. */
#include "checks/check-private.h"

#include "routes/groups.h"

typedef struct {
    const WgGraph *graph;
    WgEntrances ways[2]; /* outwards, and homewards */
    guint8 *starts[2];
    guint32 *queue;
    guint8 *is_seen;
    guint8 *is_relied_on; /* per portal */
} Flood;

/* Sets bit `way` of each map that is reached from home, or that reaches it. */
static void flood(const Flood *self, int way, guint32 lost_map, guint32 lost_portal, guint8 *joined)
{
    const WgGraph *graph = self->graph;
    guint32 n_queued = 0;
    memcpy(self->is_seen, self->starts[way], graph->n_places);
    for (guint32 place = 0; place < graph->n_places; place++)
        if (self->is_seen[place])
            self->queue[n_queued++] = place;
    for (guint32 next = 0; next < n_queued; next++) {
        guint32 place = self->queue[next];
        if (way == 0 || place == graph->first_place[graph->map_of[place]])
            joined[graph->map_of[place]] |= (guint8)(1 << way);
        for (const WgArc *arc = self->ways[way].arcs + self->ways[way].first[place];
             arc < self->ways[way].arcs + self->ways[way].first[place + 1]; arc++) {
            if (self->is_seen[arc->to] || arc->weight == WG_BLOCKED || arc->portal == lost_portal ||
                graph->map_of[arc->to] == lost_map)
                continue;
            self->is_seen[arc->to] = TRUE;
            self->queue[n_queued++] = arc->to;
            self->is_relied_on[arc->portal] |=
                lost_map == WG_NO_INDEX && lost_portal == WG_NO_INDEX;
        }
    }
}

static guint32 count_cut_off(const Flood *self, const guint8 *before, guint32 lost_map,
                             guint32 lost_portal)
{
    g_autofree guint8 *joined = g_new0(guint8, self->graph->n_maps + 1);
    guint32 count = 0;
    for (int way = 0; way < 2; way++)
        flood(self, way, lost_map, lost_portal, joined);
    for (guint32 map = 0; map < self->graph->n_maps; map++)
        count += map != lost_map && joined[map] != before[map];
    return count;
}

WgBottlenecks *wg_bottlenecks_find(const WgRouteContext *context, GError **error)
{
    const WgWorld *world = context->world;
    const WgMap *home = wg_world_find_home(world);
    g_autoptr(WgGraph) graph = wg_model_build_graph(context, NULL, error);
    if (graph == NULL || !wg_graph_weigh_all(graph, error))
        return NULL;
    g_autoptr(WgBottlenecks) self = g_new(WgBottlenecks, 1);
    *self = (WgBottlenecks){g_new0(guint32, world->maps->length + 1),
                            g_new0(guint32, world->portals->length + 1)};
    if (home == NULL || !home->enabled)
        return g_steal_pointer(&self);

    guint32 home_index = (guint32)wg_list_index_of(world->maps, home->id);
    g_autoptr(WgEntrances) entrances = wg_entrances_new(graph);
    g_autofree guint8 *start = g_new0(guint8, graph->n_places + 1);
    g_autofree guint8 *is_home = wg_find_home_places(context, graph, home);
    g_autofree guint32 *queue = g_new0(guint32, graph->n_places + 1);
    g_autofree guint8 *is_seen = g_new0(guint8, graph->n_places + 1);
    g_autofree guint8 *is_relied_on = g_new0(guint8, world->portals->length + 1);
    g_autofree guint8 *before = g_new0(guint8, graph->n_maps + 1);
    Flood floods = {graph,
                    {{graph->first_arc, graph->arcs}, *entrances},
                    {start, is_home},
                    queue,
                    is_seen,
                    is_relied_on};
    start[wg_graph_entry(graph, home_index)] = TRUE;
    for (int way = 0; way < 2; way++)
        flood(&floods, way, WG_NO_INDEX, WG_NO_INDEX, before);
    for (guint32 map = 0; map < graph->n_maps && wg_progress_go_on(context->progress, NULL); map++)
        if (map != home_index && wg_graph_entry(graph, map) != WG_NO_INDEX)
            self->by_map[map] = count_cut_off(&floods, before, map, WG_NO_INDEX);
    for (guint32 portal = 0;
         portal < world->portals->length && wg_progress_go_on(context->progress, NULL); portal++)
        if (is_relied_on[portal])
            self->by_portal[portal] = count_cut_off(&floods, before, WG_NO_INDEX, portal);
    return wg_progress_go_on(context->progress, error) ? g_steal_pointer(&self) : NULL;
}

void wg_bottlenecks_free(WgBottlenecks *self)
{
    g_free(self->by_map);
    g_free(self->by_portal);
    g_free(self);
}
