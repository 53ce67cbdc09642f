/* Each map and portal is taken away in turn. Only the places below it in a tree of shortest ways
 * can be cut off, so only those are searched again. A dominator tree would not do: under `walk` a
 * map is several places, and none of them need dominate what they cut off together. */
#include "checks/check-private.h"

#include "routes/groups.h"

/* The ways from home, or the ways to it turned round. */
typedef struct {
    const WgGraph *graph;
    gboolean is_homewards;
    WgEntrances onwards;
    WgEntrances backwards;
    guint32 *first_child; /* these two are per place, and end with WG_NO_INDEX */
    guint32 *next_sibling;
    guint32 *first_of_portal; /* the places that the tree reaches by a portal, in the same way */
    guint32 *next_of_portal;
    guint8 *is_joined; /* per place */
    GArray *cut;
    GArray *queue;
} Tree;

typedef struct {
    guint32 map; /* one of these is WG_NO_INDEX */
    guint32 portal;
} Loss;

static guint32 *links_new(gsize count)
{
    return memset(g_new(guint32, count + 1), 0xFF, (count + 1) * sizeof(guint32));
}

static void tree_clear(Tree *self)
{
    g_free(self->first_child);
    g_free(self->next_sibling);
    g_free(self->first_of_portal);
    g_free(self->next_of_portal);
    g_free(self->is_joined);
    g_array_unref(self->cut);
    g_array_unref(self->queue);
}

static gboolean survives(const Tree *self, const WgArc *arc, Loss loss)
{
    return arc->weight != WG_BLOCKED && arc->portal != loss.portal &&
           self->graph->map_of[arc->to] != loss.map;
}

static void adopt(Tree *self, guint32 parent, const WgArc *arc)
{
    self->next_sibling[arc->to] = self->first_child[parent];
    self->first_child[parent] = arc->to;
    self->next_of_portal[arc->to] = self->first_of_portal[arc->portal];
    self->first_of_portal[arc->portal] = arc->to;
}

/* From the places in the queue, which it empties. */
static void flood(Tree *self, Loss loss, gboolean grows_tree)
{
    for (guint next = 0; next < self->queue->len; next++) {
        guint32 place = g_array_index(self->queue, guint32, next);
        for (const WgArc *arc = self->onwards.arcs + self->onwards.first[place];
             arc < self->onwards.arcs + self->onwards.first[place + 1]; arc++) {
            if (self->is_joined[arc->to] || !survives(self, arc, loss))
                continue;
            self->is_joined[arc->to] = TRUE;
            g_array_append_val(self->queue, arc->to);
            if (grows_tree)
                adopt(self, place, arc);
        }
    }
    g_array_set_size(self->queue, 0);
}

/* Takes `roots`, a byte per place. */
static void grow(Tree *self, guint8 *roots, guint n_portals)
{
    guint32 n_places = self->graph->n_places;
    self->first_child = links_new(n_places);
    self->next_sibling = links_new(n_places);
    self->first_of_portal = links_new(n_portals);
    self->next_of_portal = links_new(n_places);
    self->is_joined = roots;
    self->cut = g_array_new(FALSE, FALSE, sizeof(guint32));
    self->queue = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint32 place = 0; place < n_places; place++)
        if (roots[place])
            g_array_append_val(self->queue, place);
    flood(self, (Loss){WG_NO_INDEX, WG_NO_INDEX}, TRUE);
}

static void cut_off(Tree *self, guint32 place)
{
    if (self->is_joined[place])
        g_array_append_val(self->cut, place);
    self->is_joined[place] = FALSE;
}

static gboolean has_other_way(const Tree *self, guint32 place, Loss loss)
{
    for (const WgArc *arc = self->backwards.arcs + self->backwards.first[place];
         arc < self->backwards.arcs + self->backwards.first[place + 1]; arc++)
        if (self->is_joined[arc->to] && survives(self, arc, loss))
            return self->graph->map_of[place] != loss.map;
    return FALSE;
}

/* Leaves in `cut` the places that may have lost their way, and `is_joined` true of the world
 * without `loss`. */
static void take_away(Tree *self, Loss loss)
{
    const WgGraph *graph = self->graph;
    if (loss.map != WG_NO_INDEX) {
        for (guint32 place = graph->first_place[loss.map]; place < graph->first_place[loss.map + 1];
             place++)
            cut_off(self, place);
    } else {
        for (guint32 place = self->first_of_portal[loss.portal]; place != WG_NO_INDEX;
             place = self->next_of_portal[place])
            cut_off(self, place);
    }
    for (guint i = 0; i < self->cut->len; i++)
        for (guint32 child = self->first_child[g_array_index(self->cut, guint32, i)];
             child != WG_NO_INDEX; child = self->next_sibling[child])
            cut_off(self, child);
    for (guint i = 0; i < self->cut->len; i++) {
        guint32 place = g_array_index(self->cut, guint32, i);
        if (self->is_joined[place] || !has_other_way(self, place, loss))
            continue;
        self->is_joined[place] = TRUE;
        g_array_append_val(self->queue, place);
        flood(self, loss, FALSE);
    }
}

/* A route from home may end at any place of a map, and a route home begins at its entry. */
static gboolean is_lost_with(const Tree *self, guint32 place)
{
    const WgGraph *graph = self->graph;
    guint32 map = graph->map_of[place];
    if (self->is_joined[place] || (self->is_homewards && place != graph->first_place[map]))
        return FALSE;
    for (guint32 other = graph->first_place[map];
         other < graph->first_place[map + 1] && !self->is_homewards; other++)
        if (self->is_joined[other])
            return FALSE;
    return TRUE;
}

/* `counted_in` is per map: the last turn that counted it. */
static guint32 count_cut_off(Tree *trees, Loss loss, guint32 *counted_in, guint32 turn)
{
    guint32 count = 0;
    for (Tree *tree = trees; tree < trees + 2; tree++) {
        take_away(tree, loss);
        for (guint i = 0; i < tree->cut->len; i++) {
            guint32 place = g_array_index(tree->cut, guint32, i);
            guint32 map = tree->graph->map_of[place];
            if (map != loss.map && counted_in[map] != turn && is_lost_with(tree, place)) {
                counted_in[map] = turn;
                count++;
            }
        }
        for (guint i = 0; i < tree->cut->len; i++)
            tree->is_joined[g_array_index(tree->cut, guint32, i)] = TRUE;
        g_array_set_size(tree->cut, 0);
    }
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
    WgEntrances exits = {graph->first_arc, graph->arcs};
    Tree trees[] = {
        {.graph = graph, .onwards = exits, .backwards = *entrances},
        {.graph = graph, .onwards = *entrances, .backwards = exits, .is_homewards = TRUE}};
    guint8 *start = g_new0(guint8, graph->n_places + 1);
    start[wg_graph_entry(graph, home_index)] = TRUE;
    grow(&trees[0], start, world->portals->length);
    grow(&trees[1], wg_find_home_places(context, graph, home), world->portals->length);

    g_autofree guint32 *counted_in = g_new0(guint32, graph->n_maps + 1);
    guint32 turn = 0;
    for (guint32 map = 0; map < graph->n_maps && wg_progress_go_on(context->progress, NULL); map++)
        if (map != home_index)
            self->by_map[map] = count_cut_off(trees, (Loss){map, WG_NO_INDEX}, counted_in, ++turn);
    for (guint32 portal = 0;
         portal < world->portals->length && wg_progress_go_on(context->progress, NULL); portal++)
        self->by_portal[portal] =
            count_cut_off(trees, (Loss){WG_NO_INDEX, portal}, counted_in, ++turn);
    tree_clear(&trees[0]);
    tree_clear(&trees[1]);
    return wg_progress_go_on(context->progress, error) ? g_steal_pointer(&self) : NULL;
}

void wg_bottlenecks_free(WgBottlenecks *self)
{
    g_free(self->by_map);
    g_free(self->by_portal);
    g_free(self);
}
