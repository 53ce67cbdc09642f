/* Dijkstra runs forwards, so that far maps are never measured. That alone cannot break ties, so a
 * pass backwards marks the places on best paths, and the path is read off forwards among those. */
#include "routes/search.h"

typedef struct {
    WgKey key;
    WgKey finished; /* the key of ending here */
    gboolean on_best_path;
} Label;

typedef struct {
    WgGraph *graph;
    Label *labels;
    GArray *settled; /* places, by rising key */
    WgKey best;
} Search;

static WgWeight finish_at(const WgGoal *goal, guint32 place)
{
    return goal->finish != NULL ? goal->finish(place, goal->data) : 0;
}

WgKey *wg_goal_list_keys(const WgGoal *goal, const WgGraph *graph)
{
    WgKey *keys = wg_keys_new(graph);
    for (guint32 place = graph->first_place[goal->map]; place < graph->first_place[goal->map + 1];
         place++)
        keys[place] = wg_key_add(WG_KEY_ZERO, finish_at(goal, place), 0);
    return keys;
}

static gboolean explore(Search *self, guint32 start, const WgGoal *goal, GError **error)
{
    WgGraph *graph = self->graph;
    g_auto(WgQueue) queue = {NULL, 0, 0};
    WgKey key = WG_KEY_ZERO;
    guint32 place = start;
    self->labels[start].key = key;
    wg_queue_push(&queue, key, start);
    while (wg_queue_pop(&queue, &key, &place) && !wg_key_less(self->best, key)) {
        Label *label = &self->labels[place];
        if (!wg_key_equal(key, label->key))
            continue;
        g_array_append_val(self->settled, place);
        if (graph->map_of[place] == goal->map) {
            label->finished = wg_key_add(key, finish_at(goal, place), 0);
            if (wg_key_less(label->finished, self->best))
                self->best = label->finished;
        }
        if (wg_key_equal(key, self->best))
            continue;
        if (!wg_graph_weigh_place(graph, place, error))
            return FALSE;
        for (guint32 i = graph->first_arc[place]; i < graph->first_arc[place + 1]; i++) {
            const WgArc *arc = &graph->arcs[i];
            WgKey next = wg_key_add(key, arc->weight, 1);
            if (wg_key_less(next, self->labels[arc->to].key)) {
                self->labels[arc->to].key = next;
                wg_queue_push(&queue, next, arc->to);
            }
        }
    }
    return wg_progress_go_on(graph->progress, error);
}

/* The first arc from `place` that stays on a best path, or WG_NO_INDEX. */
static guint32 best_arc(const Search *self, guint32 place)
{
    const WgGraph *graph = self->graph;
    for (guint32 i = graph->first_arc[place]; i < graph->first_arc[place + 1]; i++) {
        const Label *next = &self->labels[graph->arcs[i].to];
        if (next->on_best_path &&
            wg_key_equal(wg_key_add(self->labels[place].key, graph->arcs[i].weight, 1), next->key))
            return i;
    }
    return WG_NO_INDEX;
}

gboolean wg_search(WgGraph *graph, guint32 start, const WgGoal *goal, WgKey *key, GArray *arcs,
                   GError **error)
{
    g_autofree Label *labels = g_new(Label, graph->n_places);
    g_autoptr(GArray) settled = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint32 i = 0; i < graph->n_places; i++)
        labels[i] = (Label){WG_KEY_NONE, WG_KEY_NONE, FALSE};
    Search search = {graph, labels, settled, WG_KEY_NONE};
    if (!explore(&search, start, goal, error))
        return FALSE;
    *key = search.best;
    if (!wg_key_exists(search.best))
        return TRUE;

    for (guint i = settled->len; i-- > 0;) {
        guint32 place = g_array_index(settled, guint32, i);
        labels[place].on_best_path = wg_key_equal(labels[place].finished, search.best) ||
                                     best_arc(&search, place) != WG_NO_INDEX;
    }
    for (guint32 place = start; !wg_key_equal(labels[place].finished, search.best);) {
        guint32 arc = best_arc(&search, place);
        g_array_append_val(arcs, arc);
        place = graph->arcs[arc].to;
    }
    return TRUE;
}
