#include "draw/arrange.h"
#include "draw/scene-private.h"
#include "world/regions.h"

#include <math.h>

#define LEAST_FOLDED_SCALE 1.2
#define MOST_FOLDED_SCALE 5.0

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

static WgScene *begin_scene(const WgWorld *world, const WgFilter *filter)
{
    WgScene *self = g_atomic_rc_box_new0(WgScene);
    self->world = wg_record_ref(world);
    self->geography = wg_geography_new(world);
    self->bounds = WG_BOX_EMPTY;
    self->hides_teleports = filter != NULL && filter->hide_teleports;
    return self;
}

WgScene *wg_scene_new_unplaced(const WgWorld *world, const WgFilter *filter,
                               const WgMapVisibility *visibility, const char *home)
{
    WgScene *self = begin_scene(world, filter);
    add_cards(self, visibility, home);
    wg_scene_add_links(self);
    return self;
}

/* A branch has portals with its host alone, so no link is lost by leaving it out. */
static void add_cards_and_links(WgScene *self, WgMapVisibility *visibility, const guint *hosts,
                                const char *home)
{
    guint n_maps = self->world->maps->length;
    for (guint i = 0; i < n_maps; i++)
        if (hosts[i] != WG_NO_HOST)
            visibility[i] = WG_MAP_HIDDEN;
    add_cards(self, visibility, home);
    wg_scene_add_links(self);
    for (guint i = 0; i < n_maps; i++) {
        if (hosts[i] == WG_NO_HOST)
            continue;
        self->card_of[i] = self->card_of[hosts[i]];
        ((WgCard *)self->card_of[i])->n_folded++;
        self->n_hidden--;
        self->bounds =
            wg_box_union(self->bounds, wg_card_box(self->world, self->world->maps->records[i]));
    }
}

WgScene *wg_scene_new_folded(const WgWorld *world, const WgFilter *filter, const WgRoute *route,
                             const char *home, const WgFolding *folding)
{
    WgScene *self = begin_scene(world, filter);
    g_autofree WgMapVisibility *visibility = wg_filter_apply(filter, world, route);
    g_autofree guint *hosts = wg_folding_apply(folding, world, self->geography, visibility, route);
    add_cards_and_links(self, visibility, hosts, home);
    const WgCard *centre = filter != NULL ? wg_scene_card(self, filter->around) : NULL;
    if (filter != NULL && filter->route_only && route != NULL)
        wg_scene_gather_route(self, route);
    else if (centre != NULL)
        wg_scene_gather_round(self, wg_box_centre(centre->box));
    for (guint i = 0; i < self->n_cards; i++)
        self->bounds = wg_box_union(self->bounds, self->cards[i].box);
    wg_scene_shape_links(self, folding->most_maps > 0);
    return self;
}

WgScene *wg_scene_new(const WgWorld *world, const WgFilter *filter, const WgRoute *route,
                      const char *home)
{
    return wg_scene_new_folded(world, filter, route, home, &(WgFolding){0});
}

WgScene *wg_scene_copy(const WgScene *self)
{
    guint n_maps = self->world->maps->length;
    WgScene *copy = g_atomic_rc_box_new(WgScene);
    *copy = (WgScene){
        .world = wg_record_ref(self->world),
        .geography = self->geography,
        .cards = g_memdup2(self->cards, self->n_cards * sizeof(WgCard)),
        .n_cards = self->n_cards,
        .links = g_memdup2(self->links, (self->n_links + 1) * sizeof(WgLink)),
        .n_links = self->n_links,
        .n_hidden = self->n_hidden,
        .bounds = self->bounds,
        .is_gathered = self->is_gathered,
        .hides_teleports = self->hides_teleports,
        .atlas = self->atlas != NULL ? wg_atlas_ref(self->atlas) : NULL,
        .card_of = g_new0(const WgCard *, n_maps + 1),
        .portals = self->portals,
        .original = wg_scene_ref(self->original != NULL ? self->original : self),
    };
    for (guint i = 0; i < n_maps; i++)
        if (self->card_of[i] != NULL)
            copy->card_of[i] = copy->cards + (self->card_of[i] - self->cards);
    for (guint i = 0; i < self->n_links; i++)
        for (int end = 0; end < 2; end++)
            copy->links[i].cards[end] = copy->cards + (self->links[i].cards[end] - self->cards);
    return copy;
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
    if (self->original != NULL) {
        wg_scene_unref(self->original);
    } else {
        wg_geography_free(self->geography);
        g_free(self->portals);
    }
    g_clear_pointer(&self->outlines, g_array_unref);
    g_free(self->cards);
    g_free(self->links);
    g_free(self->card_of);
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
