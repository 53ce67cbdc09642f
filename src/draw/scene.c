#include "draw/scene.h"

#include "draw/arrange.h"
#include "world/doors.h"
#include "world/regions.h"

#include <math.h>
#include <stdlib.h>

#define LINK_GAP 3
#define MOST_CARDS_FOR_BENDS 150
#define MOST_LINKS_FOR_BENDS 500
#define BEND_STEP 22
#define N_BENDS 14
#define BEND_CLEARANCE 7
#define LEAST_FOLDED_SCALE 1.2
#define MOST_FOLDED_SCALE 5.0
#define GATHERED_SPACING 110

/* A folded region stands at the centre of its maps, or as near as other cards allow. */
static void settle_folded_cards(WgScene *self)
{
    g_autoptr(WgRoom) room = wg_room_new(WG_CARD_HEIGHT, WG_CARD_HEIGHT);
    for (WgCard *card = self->cards; card < self->cards + self->n_cards; card++)
        if (card->map != NULL)
            wg_room_take(room, card->box);
    for (WgCard *card = self->cards; card < self->cards + self->n_cards; card++) {
        if (card->map != NULL)
            continue;
        card->scale = CLAMP(sqrt(card->n_maps), LEAST_FOLDED_SCALE, MOST_FOLDED_SCALE);
        card->box.width = wg_card_width(card->region, "") * card->scale;
        card->box.height *= card->scale;
        card->box = wg_room_take_near(room, card->box);
    }
}

static int compare_distances(gconstpointer first, gconstpointer second, gpointer centre)
{
    double a =
        wg_vector_distance(wg_box_centre((*(WgCard *const *)first)->box), *(WgVector *)centre);
    double b =
        wg_vector_distance(wg_box_centre((*(WgCard *const *)second)->box), *(WgVector *)centre);
    return (a > b) - (a < b);
}

/* Teleports join maps that lie far apart, so that a few neighbours could not be read at once. Each
 * keeps its direction from the centre, and its order by distance. */
static void gather_cards(WgScene *self, WgVector centre)
{
    g_autoptr(GPtrArray) cards = g_ptr_array_new();
    for (guint i = 0; i < self->n_cards; i++)
        g_ptr_array_add(cards, &self->cards[i]);
    g_ptr_array_sort_with_data(cards, compare_distances, &centre);
    const WgCard *farthest = cards->pdata[cards->len - 1];
    if (wg_vector_distance(wg_box_centre(farthest->box), centre) <
        2 * GATHERED_SPACING * sqrt(cards->len + 2))
        return;
    g_autoptr(WgRoom) room = wg_room_new(WG_CARD_HEIGHT * 0.8, WG_CARD_HEIGHT);
    for (guint i = 0; i < cards->len; i++) {
        WgBox *box = &((WgCard *)cards->pdata[i])->box;
        double pull = fmin(1, GATHERED_SPACING * sqrt(i + 2) /
                                  fmax(wg_vector_distance(wg_box_centre(*box), centre), 1));
        *box = wg_room_take_near(room, (WgBox){centre.x + (box->x - centre.x) * pull,
                                               centre.y + (box->y - centre.y) * pull, box->width,
                                               box->height});
    }
    self->is_gathered = TRUE;
}

WgColour wg_scene_region_colour(const WgScene *self, int region_number)
{
    const WgRegion *region = wg_geography_region(self->geography, region_number);
    if (region == NULL)
        return wg_region_colour(WG_NO_REGION);
    return wg_world_region_colour(self->world, region->name, wg_region_colour(region->colour));
}

/* For a map, or else for its region. */
static WgCard make_card(const WgScene *self, guint index, gboolean is_for_map)
{
    const WgStanding *standing = &self->geography->standings[index];
    const WgRegion *region = wg_geography_region(self->geography, standing->region);
    WgCard card = {.scale = 1,
                   .region = region != NULL ? region->name : NULL,
                   .region_number = standing->region,
                   .tint = wg_scene_region_colour(self, standing->region)};
    if (is_for_map) {
        card.map = self->world->maps->records[index];
        card.standing = standing;
        card.tint = wg_world_map_colour(self->world, card.map, card.tint);
    }
    return card;
}

static void add_cards(WgScene *self, const WgMapVisibility *visibility, const char *home)
{
    const WgWorld *world = self->world;
    g_autoptr(GHashTable) folded = g_hash_table_new(g_str_hash, g_str_equal);
    self->cards = g_new0(WgCard, world->maps->length + 1);
    self->card_of = g_new0(const WgCard *, world->maps->length + 1);
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        if (visibility[i] == WG_MAP_HIDDEN) {
            self->n_hidden += (guint)wg_list_counts(world->maps, i);
            continue;
        }
        WgBox box = wg_card_box(world, map);
        WgCard *card =
            visibility[i] == WG_MAP_FOLDED ? g_hash_table_lookup(folded, map->region) : NULL;
        if (card == NULL) {
            card = &self->cards[self->n_cards++];
            *card = make_card(self, i, visibility[i] == WG_MAP_SHOWN);
            card->box = box;
        }
        if (visibility[i] == WG_MAP_FOLDED)
            g_hash_table_insert(folded, map->region, card);
        card->n_maps++;
        card->box.x += (box.x - card->box.x) / card->n_maps;
        card->box.y += (box.y - card->box.y) / card->n_maps;
        card->is_home |= g_strcmp0(map->id, home) == 0;
        self->card_of[i] = card;
    }
    if (g_hash_table_size(folded) > 0)
        settle_folded_cards(self);
}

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

static GArray *list_strands(WgScene *self, gboolean hide_teleports)
{
    const WgList *portals = self->world->portals;
    GArray *strands = g_array_new(FALSE, FALSE, sizeof(Strand));
    for (guint i = 0; i < portals->length; i++) {
        const WgPortal *portal = portals->records[i];
        WgCard *from = (WgCard *)wg_scene_card(self, portal->from);
        const WgCard *to = wg_scene_card(self, portal->to);
        if (from == NULL || to == NULL || !wg_list_counts(portals, i) ||
            (hide_teleports && portal->kind == WG_PORTAL_TELEPORT))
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

static void add_links(WgScene *self, gboolean hide_teleports)
{
    g_autoptr(GArray) strands = list_strands(self, hide_teleports);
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

static void bend_link(WgLink *link, double bend)
{
    link->bend = bend;
    link->curve = wg_curve_between(link->cards[0]->box, link->cards[1]->box, bend, LINK_GAP);
    link->bounds = wg_curve_bounds(&link->curve);
}

static guint count_crossed_cards(const WgScene *self, const WgLink *link)
{
    guint count = 0;
    for (const WgCard *card = self->cards; card < self->cards + self->n_cards; card++) {
        WgBox box = wg_box_grow(card->box, BEND_CLEARANCE);
        count += card != link->cards[0] && card != link->cards[1] &&
                 wg_box_overlaps(link->bounds, box) && wg_curve_crosses(&link->curve, box);
    }
    return count;
}

/* The gentlest bend, to either side, that crosses the fewest cards. */
static void bend_round_cards(const WgScene *self, WgLink *link)
{
    double best = 0;
    guint fewest = count_crossed_cards(self, link);
    for (int i = 0; i < 2 * N_BENDS && fewest > 0; i++) {
        int steps = (i / 2 + 1) * (i % 2 == 0 ? 1 : -1);
        bend_link(link, steps * BEND_STEP);
        guint count = count_crossed_cards(self, link);
        if (count < fewest) {
            fewest = count;
            best = link->bend;
        }
    }
    bend_link(link, best);
}

WgScene *wg_scene_new_unplaced(const WgWorld *world, const WgFilter *filter,
                               const WgMapVisibility *visibility, const char *home)
{
    WgScene *self = g_atomic_rc_box_new0(WgScene);
    self->world = wg_record_ref(world);
    self->geography = wg_geography_new(world);
    self->bounds = WG_BOX_EMPTY;
    self->hides_teleports = filter != NULL && filter->hide_teleports;
    add_cards(self, visibility, home);
    add_links(self, self->hides_teleports);
    return self;
}

WgScene *wg_scene_new(const WgWorld *world, const WgFilter *filter, const WgRoute *route,
                      const char *home)
{
    g_autofree WgMapVisibility *visibility = wg_filter_apply(filter, world, route);
    WgScene *self = wg_scene_new_unplaced(world, filter, visibility, home);
    const WgCard *centre = filter != NULL ? wg_scene_card(self, filter->around) : NULL;
    if (centre != NULL)
        gather_cards(self, wg_box_centre(centre->box));
    for (guint i = 0; i < self->n_cards; i++)
        self->bounds = wg_box_union(self->bounds, self->cards[i].box);
    for (WgLink *link = self->links; link < self->links + self->n_links; link++) {
        bend_link(link, 0);
        if (self->n_cards <= MOST_CARDS_FOR_BENDS && self->n_links <= MOST_LINKS_FOR_BENDS)
            bend_round_cards(self, link);
        WgVector middle = wg_curve_at(&link->curve, 0.5);
        self->bounds = wg_box_union(self->bounds, (WgBox){middle.x, middle.y, 0, 0});
    }
    return self;
}

WgScene *wg_scene_ref(const WgScene *self)
{
    return g_atomic_rc_box_acquire((WgScene *)self);
}

static void clear(gpointer data)
{
    WgScene *self = data;
    wg_record_unref(self->world);
    g_clear_pointer(&self->atlas, wg_atlas_unref);
    g_clear_pointer(&self->trail, wg_trail_unref);
    wg_geography_free(self->geography);
    g_free(self->cards);
    g_free(self->links);
    g_free(self->card_of);
    g_free(self->portals);
}

void wg_scene_unref(WgScene *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

const WgCard *wg_scene_card(const WgScene *self, const char *map_id)
{
    int index = wg_list_index_of(self->world->maps, map_id);
    return index >= 0 ? self->card_of[index] : NULL;
}

const WgLink *wg_scene_link(const WgScene *self, const WgCard *a, const WgCard *b)
{
    const WgCard *pair[] = {MIN(a, b), MAX(a, b)};
    if (a == NULL || b == NULL)
        return NULL;
    return bsearch(pair, self->links, self->n_links, sizeof(WgLink), compare_pairs);
}

const WgCard *wg_scene_card_at(const WgScene *self, WgVector point, double reach)
{
    const WgCard *near = NULL;
    for (guint i = self->n_cards; i-- > 0;) {
        if (wg_box_contains(self->cards[i].box, point))
            return &self->cards[i];
        if (near == NULL && wg_box_contains(wg_box_grow(self->cards[i].box, reach), point))
            near = &self->cards[i];
    }
    return near;
}

const WgLink *wg_scene_link_at(const WgScene *self, WgVector point, double reach)
{
    const WgLink *nearest = NULL;
    double least = reach;
    for (const WgLink *link = self->links; link < self->links + self->n_links; link++) {
        if (link->is_latent || !wg_box_contains(wg_box_grow(link->bounds, reach), point))
            continue;
        double distance = wg_curve_distance(&link->curve, point);
        if (distance < least) {
            least = distance;
            nearest = link;
        }
    }
    return nearest;
}

void wg_scene_select_card(const WgScene *self, const WgCard *card, WgSelection *selection,
                          gboolean selected)
{
    if (card->map != NULL)
        wg_selection_set_map(selection, card->map->id, selected);
    for (guint i = 0; card->map == NULL && i < self->world->maps->length; i++)
        if (self->card_of[i] == card)
            wg_selection_set_record(selection, self->world->maps->records[i], selected);
}

gboolean wg_link_is_selected(const WgLink *self, const WgSelection *selection)
{
    for (guint i = 0; i < self->n_portals; i++)
        if (wg_selection_has_portal(selection, self->portals[i]->id))
            return TRUE;
    return FALSE;
}

static WgBox add_card_of(const WgScene *self, WgBox bounds, const char *id)
{
    const WgCard *card = wg_scene_card(self, id);
    return card != NULL ? wg_box_union(bounds, card->box) : bounds;
}

WgBox wg_scene_bound_selection(const WgScene *self, const WgSelection *selection)
{
    g_autoptr(GPtrArray) maps = wg_selection_records(selection, self->world->maps);
    g_autoptr(GPtrArray) portals = wg_selection_records(selection, self->world->portals);
    WgBox bounds = WG_BOX_EMPTY;
    for (guint i = 0; i < maps->len; i++)
        bounds = add_card_of(self, bounds, ((const WgMap *)maps->pdata[i])->id);
    for (guint i = 0; i < portals->len; i++) {
        const WgPortal *portal = portals->pdata[i];
        bounds = add_card_of(self, add_card_of(self, bounds, portal->from), portal->to);
    }
    return bounds;
}
