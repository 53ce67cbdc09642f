#include "routes/spread.h"

/* Dijkstra from every place that has a key. */
static void spread(const guint32 *first, const WgArc *arcs, guint32 n_places,
                   const guint8 *is_left_out, WgKey *keys)
{
    g_auto(WgQueue) queue = {NULL, 0, 0};
    for (guint32 place = 0; place < n_places; place++)
        if (wg_key_exists(keys[place]))
            wg_queue_push(&queue, keys[place], place);
    WgKey key;
    for (guint32 place = 0; wg_queue_pop(&queue, &key, &place);) {
        for (guint32 i = first[place]; i < first[place + 1] && wg_key_equal(key, keys[place]);
             i++) {
            WgKey next = wg_key_add(key, arcs[i].weight, 1);
            guint32 to = arcs[i].to;
            if (wg_key_less(next, keys[to]) && (is_left_out == NULL || !is_left_out[to])) {
                keys[to] = next;
                wg_queue_push(&queue, next, to);
            }
        }
    }
}

WgKey *wg_spread_from(const WgGraph *graph, guint32 start)
{
    WgKey *keys = wg_keys_new(graph);
    if (start != WG_NO_INDEX)
        keys[start] = WG_KEY_ZERO;
    spread(graph->first_arc, graph->arcs, graph->n_places, NULL, keys);
    return keys;
}

void wg_spread_back(const WgGraph *graph, const WgEntrances *entrances, const guint8 *is_left_out,
                    WgKey *keys)
{
    spread(entrances->first, entrances->arcs, graph->n_places, is_left_out, keys);
}

const WgArc *wg_spread_next_hop(const WgGraph *graph, const WgKey *keys, guint32 place)
{
    const WgArc *end = graph->arcs + graph->first_arc[place + 1];
    for (const WgArc *arc = graph->arcs + graph->first_arc[place];
         arc < end && keys[place].hops > 0; arc++)
        if (wg_key_equal(wg_key_add(keys[arc->to], arc->weight, 1), keys[place]))
            return arc;
    return NULL;
}

WgBearing *wg_spread_to(const WgGraph *graph, const guint8 *is_goal)
{
    g_autoptr(WgEntrances) entrances = wg_entrances_new(graph);
    WgBearing *bearings = g_new0(WgBearing, graph->n_places + 1);
    g_auto(WgQueue) queue = {NULL, 0, 0};
    for (guint32 place = 0; place < graph->n_places; place++) {
        bearings[place] = (WgBearing){is_goal[place] ? WG_KEY_ZERO : WG_KEY_NONE,
                                      is_goal[place] ? graph->map_of[place] : WG_NO_INDEX};
        if (is_goal[place])
            wg_queue_push(&queue, WG_KEY_ZERO, place);
    }
    WgKey key;
    for (guint32 place = 0; wg_queue_pop(&queue, &key, &place);) {
        for (guint32 i = entrances->first[place];
             i < entrances->first[place + 1] && wg_key_equal(key, bearings[place].key); i++) {
            const WgArc *arc = &entrances->arcs[i];
            WgBearing *before = &bearings[arc->to];
            WgKey longer = wg_key_add(key, arc->weight, 1);
            if (wg_key_less(longer, before->key)) {
                *before = (WgBearing){longer, bearings[place].map};
                wg_queue_push(&queue, longer, arc->to);
            } else if (wg_key_equal(longer, before->key)) {
                before->map = MIN(before->map, bearings[place].map);
            }
        }
    }
    return bearings;
}

WgBearing *wg_spread_to_maps(const WgGraph *graph, const WgWorld *world, const WgSelection *maps)
{
    g_autofree guint8 *is_goal = g_new0(guint8, graph->n_places + 1);
    for (guint32 place = 0; place < graph->n_places; place++)
        is_goal[place] =
            (guint8)wg_selection_has_record(maps, world->maps->records[graph->map_of[place]]);
    return wg_spread_to(graph, is_goal);
}

const WgArc *wg_bearing_next_hop(const WgGraph *graph, const WgBearing *bearings, guint32 place)
{
    for (guint32 i = graph->first_arc[place];
         i < graph->first_arc[place + 1] && bearings[place].key.hops > 0; i++) {
        const WgArc *arc = &graph->arcs[i];
        if (bearings[arc->to].map == bearings[place].map &&
            wg_key_equal(wg_key_add(bearings[arc->to].key, arc->weight, 1), bearings[place].key))
            return arc;
    }
    return NULL;
}

static int compare_ranked(gconstpointer first, gconstpointer second)
{
    WgKey a = ((const WgRanked *)first)->key;
    WgKey b = ((const WgRanked *)second)->key;
    return wg_key_less(b, a) - wg_key_less(a, b);
}

GArray *wg_rank_nearest(const WgRouteContext *context, const WgRouteEnds *ends,
                        const WgSelection *among, gboolean inbound, GError **error)
{
    const WgList *maps = context->world->maps;
    g_autoptr(WgGraph) graph = wg_model_build_graph(context, inbound ? NULL : ends, error);
    if (graph == NULL || !wg_graph_weigh_all(graph, error))
        return NULL;
    g_autoptr(WgSelection) origin = wg_selection_new();
    wg_selection_set_map(origin, ends->from, TRUE);
    g_autofree WgBearing *bearings =
        inbound ? wg_spread_to_maps(graph, context->world, origin) : NULL;
    g_autofree WgKey *keys =
        inbound ? NULL
                : wg_spread_from(
                      graph, wg_graph_entry(graph, (guint32)wg_list_index_of(maps, ends->from)));
    GArray *ranking = g_array_new(FALSE, FALSE, sizeof(WgRanked));
    for (guint32 map = 0; map < graph->n_maps; map++) {
        WgRanked ranked = {maps->records[map], WG_KEY_NONE};
        if (inbound && wg_graph_entry(graph, map) != WG_NO_INDEX)
            ranked.key = bearings[wg_graph_entry(graph, map)].key;
        for (guint32 place = graph->first_place[map];
             !inbound && place < graph->first_place[map + 1]; place++)
            ranked.key = wg_key_less(keys[place], ranked.key) ? keys[place] : ranked.key;
        if (wg_key_exists(ranked.key) &&
            (among == NULL || wg_selection_has_map(among, ranked.map->id)))
            g_array_append_val(ranking, ranked);
    }
    g_array_sort(ranking, compare_ranked);
    return ranking;
}

static int compare_farthest(gconstpointer first, gconstpointer second)
{
    return -compare_ranked(first, second);
}

GArray *wg_rank_farthest(const WgRouteContext *context, const WgRouteEnds *ends, gboolean inbound,
                         GPtrArray *unreachable, GError **error)
{
    const WgList *maps = context->world->maps;
    GArray *ranking = wg_rank_nearest(context, ends, NULL, inbound, error);
    if (ranking == NULL)
        return NULL;
    g_autoptr(GHashTable) ranked = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < ranking->len; i++)
        g_hash_table_add(ranked, (gpointer)g_array_index(ranking, WgRanked, i).map);
    for (guint i = 0; i < maps->length; i++)
        if (!g_hash_table_contains(ranked, maps->records[i]) && wg_list_counts(maps, i))
            g_ptr_array_add(unreachable, maps->records[i]);
    g_array_sort(ranking, compare_farthest);
    return ranking;
}

WgSelection *wg_select_map_set(const WgWorld *world, const WgMapSet *set)
{
    WgSelection *selection = wg_selection_new();
    for (guint i = 0; i < world->maps->length; i++)
        if (wg_map_set_has(set, world->maps->records[i]) && wg_list_counts(world->maps, i))
            wg_selection_set_record(selection, world->maps->records[i], TRUE);
    return selection;
}
