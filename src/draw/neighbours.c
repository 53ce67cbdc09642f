#include "draw/neighbours.h"

#define FEWEST_WAYS_INTO_A_SHARED_ROOM 4

typedef struct {
    guint from;
    WgNeighbour to;
} Tie;

static int compare_ties(gconstpointer first, gconstpointer second)
{
    const Tie *a = first;
    const Tie *b = second;
    return a->from != b->from ? (int)a->from - (int)b->from : (int)a->to.map - (int)b->to.map;
}

gboolean wg_neighbours_is_shared_room(const WgNeighbours *self, guint map)
{
    for (guint i = self->starts[map]; i < self->starts[map + 1]; i++)
        if (self->all[i].is_led_to)
            return FALSE;
    return wg_neighbours_count(self, map) >= FEWEST_WAYS_INTO_A_SHARED_ROOM;
}

/* A shared room lies beside none of its entrances, and would pull them all together. */
static void detach_shared_rooms(WgNeighbours *self)
{
    g_autofree gboolean *is_shared = g_new0(gboolean, self->n_maps + 1);
    for (guint map = 0; map < self->n_maps; map++)
        is_shared[map] = wg_neighbours_is_shared_room(self, map);
    for (guint map = 0; map < self->n_maps; map++)
        for (guint i = self->starts[map]; i < self->starts[map + 1]; i++)
            self->all[i].by_border &= !is_shared[map] && !is_shared[self->all[i].map];
}

WgNeighbours *wg_neighbours_new(const WgWorld *world)
{
    g_autoptr(GArray) ties = g_array_new(FALSE, FALSE, sizeof(Tie));
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        int from = wg_list_index_of(world->maps, portal->from);
        int to = wg_list_index_of(world->maps, portal->to);
        gboolean by_border = portal->kind == WG_PORTAL_BORDER;
        Tie both[] = {{(guint)from, {(guint)to, by_border, .is_led_to = TRUE}},
                      {(guint)to, {(guint)from, by_border, .leads_here = TRUE}}};
        if (from >= 0 && to >= 0 && from != to)
            g_array_append_vals(ties, both, 2);
    }
    g_array_sort(ties, compare_ties);
    WgNeighbours *self = g_new(WgNeighbours, 1);
    *self = (WgNeighbours){world->maps->length, g_new0(guint, world->maps->length + 1),
                           g_new0(WgNeighbour, ties->len + 1)};
    for (guint i = 0, n_kept = 0; i < ties->len; i++) {
        const Tie *tie = &g_array_index(ties, Tie, i);
        if (i == 0 || compare_ties(tie, tie - 1) != 0) {
            self->all[n_kept++].map = tie->to.map;
            self->starts[tie->from + 1]++;
        }
        self->all[n_kept - 1].by_border |= tie->to.by_border;
        self->all[n_kept - 1].leads_here |= tie->to.leads_here;
        self->all[n_kept - 1].is_led_to |= tie->to.is_led_to;
    }
    for (guint i = 0; i < self->n_maps; i++)
        self->starts[i + 1] += self->starts[i];
    detach_shared_rooms(self);
    return self;
}

void wg_neighbours_free(WgNeighbours *self)
{
    g_free(self->starts);
    g_free(self->all);
    g_free(self);
}

/* A map in a depth-first search. */
typedef struct {
    guint order;  /* from 1; 0 until it is reached */
    guint lowest; /* the earliest order that the maps below it have a portal with */
    guint parent;
    guint n_below;
    guint n_tried;
} Visit;

static void search(const WgNeighbours *self, guint hub, Visit *visits, GArray *reached)
{
    g_array_append_val(reached, hub);
    visits[hub] = (Visit){reached->len, reached->len, WG_NO_HOST};
    for (guint map = hub; map != WG_NO_HOST;) {
        Visit *visit = &visits[map];
        if (visit->n_tried == wg_neighbours_count(self, map)) {
            map = visit->parent;
            if (map != WG_NO_HOST) {
                visits[map].lowest = MIN(visits[map].lowest, visit->lowest);
                visits[map].n_below += visit->n_below + 1;
            }
            continue;
        }
        guint next = self->all[self->starts[map] + visit->n_tried++].map;
        if (visits[next].order != 0) {
            visit->lowest = MIN(visit->lowest, visits[next].order);
            continue;
        }
        g_array_append_val(reached, next);
        visits[next] = (Visit){reached->len, reached->len, map};
        map = next;
    }
}

static int compare_counts(gconstpointer a, gconstpointer b, gpointer self)
{
    return (int)wg_neighbours_count(self, *(const guint *)b) -
           (int)wg_neighbours_count(self, *(const guint *)a);
}

guint *wg_neighbours_find_hosts(const WgNeighbours *self)
{
    g_autoptr(GArray) hubs = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint map = 0; map < self->n_maps; map++)
        g_array_append_val(hubs, map);
    g_array_sort_with_data(hubs, compare_counts, (gpointer)self);
    g_autofree Visit *visits = g_new0(Visit, self->n_maps + 1);
    guint *hosts = g_new0(guint, self->n_maps + 1);
    for (guint i = 0; i < hubs->len; i++) {
        guint hub = g_array_index(hubs, guint, i);
        if (visits[hub].order != 0)
            continue;
        g_autoptr(GArray) reached = g_array_new(FALSE, FALSE, sizeof(guint));
        search(self, hub, visits, reached);
        hosts[hub] = WG_NO_HOST;
        for (guint j = 1; j < reached->len; j++) {
            guint map = g_array_index(reached, guint, j);
            const Visit *visit = &visits[map];
            gboolean hangs =
                visit->lowest >= visits[visit->parent].order && 2 * visit->n_below < reached->len;
            hosts[map] = hangs ? visit->parent : hosts[visit->parent];
        }
    }
    return hosts;
}
