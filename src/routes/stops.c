#include "routes/stops.h"

#include "base/error.h"
#include "base/limits.h"

#include <string.h>

/* The places of a map are those of the base, once for each layer. */
typedef struct {
    const WgGraph *base;
    guint32 *stops;
    guint n_stops;
} Layers;

static void free_layers(gpointer data)
{
    g_free(((Layers *)data)->stops);
    g_free(data);
}

static guint32 count_places(const WgGraph *graph, guint32 map)
{
    return graph->first_place[map + 1] - graph->first_place[map];
}

static guint32 layered_place(const WgGraph *graph, guint32 base_place, guint layer)
{
    const WgGraph *base = ((const Layers *)graph->model)->base;
    guint32 map = base->map_of[base_place];
    return graph->first_place[map] + layer * count_places(base, map) + base_place -
           base->first_place[map];
}

guint32 wg_stops_base_place(const WgGraph *graph, guint32 place)
{
    const WgGraph *base = ((const Layers *)graph->model)->base;
    guint32 map = graph->map_of[place];
    return base->first_place[map] + (place - graph->first_place[map]) % count_places(base, map);
}

static guint advance(const Layers *layers, guint n_made, guint32 map)
{
    while (n_made < layers->n_stops && layers->stops[n_made] == map)
        n_made++;
    return n_made;
}

static guint count_made(const WgGraph *graph, guint32 place)
{
    const Layers *layers = graph->model;
    guint32 map = graph->map_of[place];
    return advance(layers, (place - graph->first_place[map]) / count_places(layers->base, map),
                   map);
}

gboolean wg_stops_are_made(const WgGraph *graph, guint32 place)
{
    return count_made(graph, place) == ((const Layers *)graph->model)->n_stops;
}

static void add_arcs(WgGraph *graph)
{
    const Layers *layers = graph->model;
    const WgGraph *base = layers->base;
    guint32 n_arcs = 0;
    for (guint32 place = 0; place < graph->n_places; place++) {
        guint32 original = wg_stops_base_place(graph, place);
        guint n_made = count_made(graph, place);
        for (guint32 i = base->first_arc[original]; i < base->first_arc[original + 1]; i++) {
            WgArc arc = base->arcs[i];
            arc.to = layered_place(graph, arc.to, advance(layers, n_made, base->map_of[arc.to]));
            graph->arcs[n_arcs++] = arc;
        }
        graph->first_arc[place + 1] = n_arcs;
    }
}

WgGraph *wg_stops_build_graph(const WgGraph *base, const WgWorld *world, char *const *stops,
                              GError **error)
{
    guint n_stops = g_strv_length((char **)stops);
    guint32 n_layers = n_stops + 1;
    guint64 n_arcs = (guint64)base->first_arc[base->n_places] * n_layers;
    if (n_arcs > WG_MAX_ARCS) {
        wg_fail(error, WG_ERROR_LIMIT,
                _("with these stops the search has %s arcs, more than the limit of %d"),
                wg_integer_format((gint64)n_arcs).text, WG_MAX_ARCS);
        return NULL;
    }
    Layers *layers = g_new(Layers, 1);
    *layers = (Layers){.base = base, .stops = g_new0(guint32, n_stops + 1), .n_stops = n_stops};
    for (guint i = 0; i < n_stops; i++)
        layers->stops[i] = (guint32)wg_list_index_of(world->maps, stops[i]);
    guint32 n_places = base->n_places * n_layers;
    WgGraph *graph = g_new(WgGraph, 1);
    *graph = (WgGraph){.n_maps = base->n_maps,
                       .n_places = n_places,
                       .first_place = g_new0(guint32, base->n_maps + 1),
                       .map_of = g_new0(guint32, n_places + 1),
                       .first_arc = g_new0(guint32, n_places + 1),
                       .arcs = g_new(WgArc, n_arcs + 1),
                       .weighed = memset(g_malloc(n_places + 1), TRUE, n_places),
                       .progress = base->progress,
                       .model = layers,
                       .free_model = free_layers};
    for (guint32 map = 0; map < base->n_maps; map++) {
        graph->first_place[map + 1] = base->first_place[map + 1] * n_layers;
        for (guint32 place = graph->first_place[map]; place < graph->first_place[map + 1]; place++)
            graph->map_of[place] = map;
    }
    add_arcs(graph);
    return graph;
}
