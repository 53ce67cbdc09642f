#include "routes/hierarchy.h"

#include <string.h>

/* A place stays in the core if its entrances times its exits are more than this. */
#define MOST_PAIRS 2048

/* Bounds the memory on graphs that are nothing like a world. */
#define MOST_LINKS_PER_ARC 4

typedef struct {
    WgLink *links; /* first those to eliminated places, then the live ones */
    guint32 n_links;
    guint32 n_down;
    guint32 link_capacity;

    guint32 *sources; /* places that link here, eliminated ones included */
    guint32 n_sources;
    guint32 n_live_sources;
    guint32 source_capacity;
    gboolean eliminated;
} Node;

typedef struct {
    Node *nodes;
    guint32 *slot_of; /* per place: where the node in hand links to it; may be stale */
    gsize n_links;
} Elimination;

/* A best route leaves no place twice, which bounds both its weight and its hops. */
static gboolean keys_fit(const WgGraph *graph, guint hop_bits)
{
    WgWeight room = WG_PACKED_NONE >> hop_bits;
    for (guint32 place = 0; place < graph->n_places && room > 0; place++) {
        WgWeight heaviest = 0;
        for (guint32 i = graph->first_arc[place]; i < graph->first_arc[place + 1]; i++)
            heaviest = MAX(heaviest, graph->arcs[i].weight);
        room -= heaviest;
    }
    return room > 0;
}

static WgLinkLists new_lists(guint32 n_places, gsize n_links)
{
    return (WgLinkLists){g_new0(guint32, n_places + 1), g_new(WgLink, n_links + 1)};
}

static void pack_arcs(WgHierarchy *self)
{
    const WgGraph *graph = self->graph;
    self->arcs = new_lists(graph->n_places, graph->first_arc[graph->n_places]);
    guint32 n_links = 0;
    for (guint32 place = 0; place < graph->n_places; place++) {
        for (guint32 i = graph->first_arc[place]; i < graph->first_arc[place + 1]; i++) {
            const WgArc *arc = &graph->arcs[i];
            if (arc->weight != WG_BLOCKED && arc->to != place)
                self->arcs.links[n_links++] =
                    (WgLink){arc->weight << self->hop_bits | 1, arc->to, i};
        }
        self->arcs.first[place + 1] = n_links;
    }
}

static void add_link(Elimination *self, guint32 from, guint32 to, WgPacked key)
{
    Node *source = &self->nodes[from];
    if (source->n_links == source->link_capacity) {
        source->link_capacity = MAX(8, source->link_capacity * 2);
        source->links = g_renew(WgLink, source->links, source->link_capacity);
    }
    self->slot_of[to] = source->n_links;
    source->links[source->n_links++] = (WgLink){key, to, WG_NO_INDEX};

    Node *target = &self->nodes[to];
    if (target->n_sources == target->source_capacity) {
        target->source_capacity = MAX(14, target->source_capacity * 2);
        target->sources = g_renew(guint32, target->sources, target->source_capacity);
    }
    target->sources[target->n_sources++] = from;
    target->n_live_sources++;
    self->n_links++;
}

/* `slot_of` must have the live links of `from`. */
static inline void offer_link(Elimination *self, guint32 from, guint32 to, WgPacked key)
{
    Node *node = &self->nodes[from];
    guint32 slot = self->slot_of[to];
    if (slot < node->n_links && node->links[slot].to == to)
        node->links[slot].key = MIN(node->links[slot].key, key);
    else
        add_link(self, from, to, key);
}

/* Gives `from` a shortcut to wherever `via` leads. */
static void bypass(Elimination *self, guint32 from, guint32 via)
{
    Node *node = &self->nodes[from];
    for (guint32 i = node->n_down, end = node->n_links; i < end; i++)
        self->slot_of[node->links[i].to] = i;

    guint32 slot = self->slot_of[via];
    WgLink first = node->links[slot];
    node->links[slot] = node->links[node->n_down];
    self->slot_of[node->links[slot].to] = slot;
    node->links[node->n_down++] = first;

    const Node *middle = &self->nodes[via];
    for (guint32 i = middle->n_down; i < middle->n_links; i++)
        if (middle->links[i].to != from)
            offer_link(self, from, middle->links[i].to, first.key + middle->links[i].key);
}

static void eliminate(Elimination *self, guint32 place)
{
    Node *node = &self->nodes[place];
    node->eliminated = TRUE;
    for (guint32 i = 0; i < node->n_sources; i++)
        if (!self->nodes[node->sources[i]].eliminated)
            bypass(self, node->sources[i], place);
    for (guint32 i = node->n_down; i < node->n_links; i++)
        self->nodes[node->links[i].to].n_live_sources--;
}

/* Rounds with a rising limit give nearly the order that a priority queue would, for less. */
static void eliminate_in_rounds(WgHierarchy *self, Elimination *elimination)
{
    guint32 n_left = self->graph->n_places;
    g_autofree guint32 *left = g_new0(guint32, n_left + 1);
    for (guint32 place = 0; place < n_left; place++)
        left[place] = place;

    gsize most_links = MOST_LINKS_PER_ARC * elimination->n_links + MOST_PAIRS;
    guint64 limit = 1;
    while (n_left > 0 && limit <= MOST_PAIRS && wg_progress_go_on(self->graph->progress, NULL)) {
        guint32 n_kept = 0;
        for (guint32 i = 0; i < n_left; i++) {
            const Node *node = &elimination->nodes[left[i]];
            if ((guint64)node->n_live_sources * (node->n_links - node->n_down) <= limit &&
                elimination->n_links <= most_links) {
                eliminate(elimination, left[i]);
                self->order[self->n_eliminated++] = left[i];
            } else {
                left[n_kept++] = left[i];
            }
        }
        if (n_left - n_kept <= n_left / 16)
            limit += limit / 4 + 1;
        n_left = n_kept;
    }
    memcpy(self->order + self->n_eliminated, left, n_left * sizeof *left);
}

static void append_list(WgLinkLists *lists, guint32 position, const Node *node, guint32 start,
                        guint32 end)
{
    guint32 n_links = lists->first[position];
    for (guint32 i = start; i < end; i++)
        lists->links[n_links++] = node->links[i];
    lists->first[position + 1] = n_links;
}

/* Frees what the nodes own. */
static void collect_links(WgHierarchy *self, Elimination *elimination)
{
    guint32 n_places = self->graph->n_places;
    gsize n_down = 0;
    for (guint32 place = 0; place < n_places; place++)
        n_down += elimination->nodes[place].n_down;
    self->down = new_lists(n_places, n_down);
    self->up = new_lists(n_places, elimination->n_links - n_down);
    for (guint32 position = 0; position < n_places; position++) {
        Node *node = &elimination->nodes[self->order[position]];
        append_list(&self->down, position, node, 0, node->n_down);
        append_list(&self->up, position, node, node->n_down, node->n_links);
        g_free(node->links);
        g_free(node->sources);
    }
}

WgHierarchy *wg_hierarchy_new(const WgGraph *graph)
{
    guint hop_bits = g_bit_storage(graph->n_places);
    if (!keys_fit(graph, hop_bits))
        return NULL;
    WgHierarchy *self = g_new0(WgHierarchy, 1);
    self->graph = graph;
    self->hop_bits = hop_bits;
    self->order = g_new0(guint32, graph->n_places + 1);
    pack_arcs(self);

    g_autofree Node *nodes = g_new0(Node, graph->n_places + 1);
    g_autofree guint32 *slot_of = g_new0(guint32, graph->n_places + 1);
    Elimination elimination = {nodes, slot_of, 0};
    for (guint32 place = 0; place < graph->n_places; place++)
        for (guint32 i = self->arcs.first[place]; i < self->arcs.first[place + 1]; i++)
            offer_link(&elimination, place, self->arcs.links[i].to, self->arcs.links[i].key);
    eliminate_in_rounds(self, &elimination);
    collect_links(self, &elimination);
    return self;
}

static void clear_lists(WgLinkLists *lists)
{
    g_free(lists->first);
    g_free(lists->links);
}

void wg_hierarchy_free(WgHierarchy *self)
{
    clear_lists(&self->down);
    clear_lists(&self->up);
    clear_lists(&self->arcs);
    g_free(self->order);
    g_free(self);
}
