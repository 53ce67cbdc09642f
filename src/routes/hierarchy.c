#include "routes/hierarchy.h"

#include <string.h>

/* Eliminating a place joins pairs: its entrances times its exits. If a core must be left, it is
 * crossed fastest when only places with up to this many pairs have gone. */
#define FEW_PAIRS 48

/* These bound the sweeps and the memory on graphs that are nothing like a world. */
#define MOST_SHORTCUTS_PER_ARC 10
#define MOST_SHORTCUTS 6000000

/* Any graph can afford to join this many pairs. */
#define LEAST_WORK 200000

typedef struct {
    WgLaneArc *links; /* first those to eliminated places, then the live ones */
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
    guint32 n_nodes;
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
    return (WgLinkLists){g_new0(guint32, n_places + 1), g_new(WgLaneArc, n_links + 1)};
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
                    (WgLaneArc){arc->weight << self->hop_bits | 1, arc->to, i};
        }
        self->arcs.first[place + 1] = n_links;
    }
}

static void add_link(Elimination *self, guint32 from, guint32 to, WgPacked key)
{
    Node *source = &self->nodes[from];
    if (source->n_links == source->link_capacity) {
        source->link_capacity = MAX(8, source->link_capacity * 2);
        source->links = g_renew(WgLaneArc, source->links, source->link_capacity);
    }
    self->slot_of[to] = source->n_links;
    source->links[source->n_links++] = (WgLaneArc){key, to, WG_NO_INDEX};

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
    WgLaneArc first = node->links[slot];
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

static void elimination_clear(Elimination *self)
{
    for (guint32 place = 0; place < self->n_nodes; place++) {
        g_free(self->nodes[place].links);
        g_free(self->nodes[place].sources);
    }
    g_free(self->nodes);
    g_free(self->slot_of);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Elimination, elimination_clear)

static Elimination start_elimination(const WgLinkLists *arcs, guint32 n_places)
{
    Elimination self = {g_new0(Node, n_places + 1), g_new0(guint32, n_places + 1), n_places, 0};
    for (guint32 place = 0; place < n_places; place++)
        for (guint32 i = arcs->first[place]; i < arcs->first[place + 1]; i++)
            offer_link(&self, place, arcs->links[i].to, arcs->links[i].key);
    return self;
}

/* Rounds with a rising limit give nearly the order that a priority queue would, for less. They stop
 * early if going on would cost more than the table itself. Sets the hierarchy's order. */
static Elimination eliminate_in_rounds(WgHierarchy *self, guint64 most_pairs)
{
    const WgGraph *graph = self->graph;
    Elimination elimination = start_elimination(&self->arcs, graph->n_places);
    guint32 n_left = graph->n_places;
    g_autofree guint32 *left = g_new0(guint32, n_left + 1);
    for (guint32 place = 0; place < n_left; place++)
        left[place] = place;

    gsize most_links =
        elimination.n_links + MIN(MOST_SHORTCUTS_PER_ARC * elimination.n_links, MOST_SHORTCUTS);
    guint64 most_work = (guint64)graph->n_maps * elimination.n_links / 4 + LEAST_WORK;
    self->n_eliminated = 0;
    for (guint64 limit = 1; n_left > 0 && limit <= most_pairs && limit * n_left <= most_work &&
                            wg_progress_go_on(graph->progress, NULL);) {
        guint32 n_kept = 0;
        for (guint32 i = 0; i < n_left; i++) {
            const Node *node = &elimination.nodes[left[i]];
            if ((guint64)node->n_live_sources * (node->n_links - node->n_down) <= limit &&
                elimination.n_links <= most_links) {
                eliminate(&elimination, left[i]);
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
    return elimination;
}

static void append_list(WgLinkLists *lists, guint32 position, const Node *node, guint32 start,
                        guint32 end)
{
    guint32 n_links = lists->first[position];
    for (guint32 i = start; i < end; i++)
        lists->links[n_links++] = node->links[i];
    lists->first[position + 1] = n_links;
}

static void collect_links(WgHierarchy *self, const Elimination *elimination)
{
    guint32 n_places = self->graph->n_places;
    gsize n_down = 0;
    for (guint32 place = 0; place < n_places; place++)
        n_down += elimination->nodes[place].n_down;
    self->down = new_lists(n_places, n_down);
    self->up = new_lists(n_places, elimination->n_links - n_down);
    for (guint32 position = 0; position < n_places; position++) {
        const Node *node = &elimination->nodes[self->order[position]];
        append_list(&self->down, position, node, 0, node->n_down);
        append_list(&self->up, position, node, node->n_down, node->n_links);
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

    g_auto(Elimination) elimination = eliminate_in_rounds(self, G_MAXUINT64);
    if (self->n_eliminated < graph->n_places) {
        elimination_clear(&elimination);
        elimination = eliminate_in_rounds(self, FEW_PAIRS);
    }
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
