/* Tarjan's strongly connected components, with a stack of its own: a chain may be 50,000 long. */
#include "routes/groups.h"

typedef struct {
    guint32 order; /* from 1; 0 until it is visited */
    guint32 low;
    guint32 next_arc;
    guint32 parent;
} Node;

typedef struct {
    const WgGraph *graph;
    Node *nodes;
    guint32 *group_of;
    guint32 *open; /* visited places that have no group yet */
    guint32 n_open;
    guint32 n_visited;
    guint32 n_groups;
} Search;

static guint32 enter(Search *self, guint32 place, guint32 parent)
{
    self->n_visited++;
    self->nodes[place] =
        (Node){self->n_visited, self->n_visited, self->graph->first_arc[place], parent};
    self->group_of[place] = WG_NO_INDEX;
    self->open[self->n_open++] = place;
    return place;
}

static guint32 leave(Search *self, guint32 place)
{
    const Node *node = &self->nodes[place];
    while (node->low == node->order && self->group_of[place] == WG_NO_INDEX)
        self->group_of[self->open[--self->n_open]] = self->n_groups;
    self->n_groups += node->low == node->order;
    if (node->parent != WG_NO_INDEX)
        self->nodes[node->parent].low = MIN(self->nodes[node->parent].low, node->low);
    return node->parent;
}

static void search_from(Search *self, guint32 root)
{
    for (guint32 place = enter(self, root, WG_NO_INDEX); place != WG_NO_INDEX;) {
        Node *node = &self->nodes[place];
        if (node->next_arc == self->graph->first_arc[place + 1]) {
            place = leave(self, place);
            continue;
        }
        const WgArc *arc = &self->graph->arcs[node->next_arc++];
        if (arc->weight == WG_BLOCKED)
            continue;
        if (self->nodes[arc->to].order == 0)
            place = enter(self, arc->to, place);
        else if (self->group_of[arc->to] == WG_NO_INDEX)
            node->low = MIN(node->low, self->nodes[arc->to].order);
    }
}

guint32 *wg_graph_find_groups(const WgGraph *graph)
{
    g_autofree Node *nodes = g_new0(Node, graph->n_places);
    g_autofree guint32 *open = g_new0(guint32, graph->n_places);
    Search search = {graph, nodes, g_new0(guint32, graph->n_places), open, 0, 0, 0};
    for (guint32 place = 0; place < graph->n_places; place++)
        if (nodes[place].order == 0)
            search_from(&search, place);
    return search.group_of;
}

WgEntrances *wg_entrances_new(const WgGraph *graph)
{
    guint32 *ends = g_new0(guint32, graph->n_places + 1);
    for (guint32 i = 0; i < graph->first_arc[graph->n_places]; i++)
        ends[graph->arcs[i].to] += graph->arcs[i].weight != WG_BLOCKED;
    for (guint32 place = 0; place < graph->n_places; place++)
        ends[place + 1] += ends[place];

    /* Filling each range from its end leaves `ends` holding where the ranges begin. */
    WgEntrances *self = g_new(WgEntrances, 1);
    *self = (WgEntrances){ends, g_new0(WgArc, ends[graph->n_places] + 1)};
    for (guint32 place = 0; place < graph->n_places; place++)
        for (const WgArc *arc = graph->arcs + graph->first_arc[place];
             arc < graph->arcs + graph->first_arc[place + 1]; arc++)
            if (arc->weight != WG_BLOCKED)
                self->arcs[--ends[arc->to]] = (WgArc){arc->weight, place, arc->portal};
    return self;
}

void wg_entrances_free(WgEntrances *self)
{
    g_free(self->first);
    g_free(self->arcs);
    g_free(self);
}

static void mark_along(const guint32 *first, const WgArc *arcs, guint32 n_places, guint8 *is_marked)
{
    g_autofree guint32 *line = g_new0(guint32, n_places + 1);
    guint32 length = 0;
    for (guint32 place = 0; place < n_places; place++)
        if (is_marked[place])
            line[length++] = place;
    for (guint32 next = 0; next < length; next++) {
        for (guint32 i = first[line[next]]; i < first[line[next] + 1]; i++) {
            if (arcs[i].weight != WG_BLOCKED && !is_marked[arcs[i].to]) {
                is_marked[arcs[i].to] = TRUE;
                line[length++] = arcs[i].to;
            }
        }
    }
}

void wg_graph_mark_onwards(const WgGraph *graph, guint8 *is_marked)
{
    mark_along(graph->first_arc, graph->arcs, graph->n_places, is_marked);
}

void wg_graph_mark_backwards(const WgGraph *graph, guint8 *is_marked)
{
    g_autoptr(WgEntrances) entrances = wg_entrances_new(graph);
    mark_along(entrances->first, entrances->arcs, graph->n_places, is_marked);
}
