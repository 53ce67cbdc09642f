/* The links between a scene's cards. */
#include "draw/scene-private.h"
#include "world/doors.h"

#include <stdlib.h>

/* A portal between two cards, of which the first is the earlier. */
typedef struct {
    const WgCard *cards[2];
    const WgPortal *portal;
    int way;
} Strand;

static int compare_pairs(const void *first, const void *second)
{
    const WgCard *const *a = first;
    const WgCard *const *b = second;
    return (int)(a[0] != b[0] ? a[0] - b[0] : a[1] - b[1]);
}

static GArray *list_strands(WgScene *self)
{
    const WgList *portals = self->world->portals;
    GArray *strands = g_array_new(FALSE, FALSE, sizeof(Strand));
    for (guint i = 0; i < portals->length; i++) {
        const WgPortal *portal = portals->records[i];
        WgCard *from = (WgCard *)wg_scene_card(self, portal->from);
        const WgCard *to = wg_scene_card(self, portal->to);
        if (from == NULL || to == NULL || !wg_list_counts(portals, i) ||
            (self->hides_teleports && portal->kind == WG_PORTAL_TELEPORT))
            continue;
        Strand strand = {{MIN(from, to), MAX(from, to)}, portal, from > to};
        if (from != to)
            g_array_append_val(strands, strand);
        else if (from->map != NULL)
            from->n_loops++;
    }
    g_array_sort(strands, compare_pairs);
    return strands;
}

static gboolean is_open(const WgCard *card)
{
    return card->map == NULL || card->map->enabled;
}

static gboolean is_among(const WgPortal *portal, gconstpointer set)
{
    return g_hash_table_contains((GHashTable *)set, portal);
}

/* The portals of one door count once. */
static void count_doors(WgScene *self)
{
    g_autoptr(GHashTable) links = g_hash_table_new(NULL, NULL);
    for (WgLink *link = self->links; link < self->links + self->n_links; link++)
        for (guint i = 0; MAX(link->n_each_way[0], link->n_each_way[1]) > 1 && i < link->n_portals;
             i++)
            g_hash_table_insert(links, (gpointer)link->portals[i], link);
    if (g_hash_table_size(links) == 0)
        return;
    g_autoptr(WgDoors) doors = wg_doors_new_among(self->world, is_among, links);
    for (const WgDoor *door = doors->doors; door < doors->doors + doors->length; door++) {
        WgLink *link = g_hash_table_lookup(links, door->middle);
        link->n_each_way[wg_scene_card(self, door->middle->from) != link->cards[0]] -=
            door->n_portals - 1;
    }
}

void wg_scene_add_links(WgScene *self)
{
    g_autoptr(GArray) strands = list_strands(self);
    self->portals = g_new(const WgPortal *, strands->len + 1);
    self->links = g_new(WgLink, strands->len + 1);
    self->n_links = 0;
    WgLink *link = NULL;
    for (guint i = 0; i < strands->len; i++) {
        const Strand *strand = &g_array_index(strands, Strand, i);
        const WgPortal *portal = strand->portal;
        if (link == NULL || compare_pairs(link->cards, strand->cards) != 0) {
            link = &self->links[self->n_links++];
            *link = (WgLink){.cards = {strand->cards[0], strand->cards[1]},
                             .portals = self->portals + i,
                             .is_teleport = TRUE};
            ((WgCard *)link->cards[0])->n_links++;
            ((WgCard *)link->cards[1])->n_links++;
        }
        link->portals[link->n_portals++] = portal;
        link->n_each_way[strand->way]++;
        link->is_open[strand->way] |=
            portal->enabled && is_open(link->cards[0]) && is_open(link->cards[1]);
        link->is_teleport &= portal->kind == WG_PORTAL_TELEPORT;
        if (link->gate == NULL && wg_portal_is_gated(portal))
            link->gate = portal;
    }
    count_doors(self);
}

const WgLink *wg_scene_link(const WgScene *self, const WgCard *a, const WgCard *b)
{
    const WgCard *pair[] = {MIN(a, b), MAX(a, b)};
    if (a == NULL || b == NULL)
        return NULL;
    return bsearch(pair, self->links, self->n_links, sizeof(WgLink), compare_pairs);
}
