#include "draw/atlas-scene.h"

#include <math.h>

#define TOUCHING 4
#define LONGEST_STEP_ACROSS 0.6 /* in tiles */
#define ARC_SHARE 0.13
#define MOST_LINKS_SHOWN 60
#define MOST_CARDS_WITH_ALL_LINKS 100
#define LONGEST_LINK_IN_A_CROWD (3.6 * WG_TILE_WIDTH)

WgVector wg_card_locate_cell(const WgCard *self, WgPoint cell)
{
    if (self->tile == NULL)
        return wg_box_centre(self->box);
    return wg_terrain_locate(self->tile->terrain, wg_tile_get_ground(self->tile, self->box), cell);
}

WgPoint wg_card_find_cell(const WgCard *self, WgVector point)
{
    if (self->tile == NULL)
        return WG_NOWHERE;
    return wg_terrain_cell_at(self->tile->terrain, wg_tile_get_ground(self->tile, self->box),
                              point);
}

const WgCard *wg_scene_tile(const WgScene *self, const char *map_id)
{
    const WgCard *card = wg_scene_card(self, map_id);
    return card != NULL && card->map != NULL && g_str_equal(card->map->id, map_id) ? card : NULL;
}

WgBox wg_scene_locate_door(const WgScene *self, const WgDoor *door)
{
    const WgCard *card = wg_scene_tile(self, door->middle->from);
    if (card == NULL || !wg_area_is_known(door->bounds))
        return WG_BOX_EMPTY;
    return wg_box_between(wg_card_locate_cell(card, WG_POINT(door->bounds.x, door->bounds.y)),
                          wg_card_locate_cell(card, wg_area_last_cell(door->bounds)));
}

const WgDoor *wg_scene_door_at(const WgScene *self, WgVector point, double reach)
{
    const WgDoors *doors = self->atlas->doors;
    const WgDoor *nearest = NULL;
    for (const WgDoor *door = doors->doors; door < doors->doors + doors->length; door++) {
        if (self->hides_teleports && door->middle->kind == WG_PORTAL_TELEPORT)
            continue;
        WgBox box = wg_scene_locate_door(self, door);
        double distance = hypot(fmax(0, fabs(point.x - box.x) - box.width / 2),
                                fmax(0, fabs(point.y - box.y) - box.height / 2));
        if (box.width >= 0 && distance < reach) {
            reach = distance;
            nearest = door;
        }
    }
    return nearest;
}

static gboolean touch(const WgCard *a, const WgCard *b)
{
    return wg_box_overlaps(wg_box_grow(a->box, TOUCHING), b->box);
}

/* `card` is that of the map, or of what it is folded into. */
static WgVector locate_end(const WgCard *card, const char *map_id, WgPoint cell)
{
    if (card->map == NULL || !g_str_equal(card->map->id, map_id))
        return wg_box_centre(card->box);
    return wg_card_locate_cell(card, cell.known ? cell : card->map->start);
}

gboolean wg_scene_trace_portal(const WgScene *self, const WgPortal *portal, WgCurve *curve)
{
    const WgCard *from = wg_scene_card(self, portal->from);
    const WgCard *to = wg_scene_card(self, portal->to);
    if (from == NULL || to == NULL)
        return FALSE;
    WgVector start = locate_end(from, portal->from, portal->at);
    WgVector end = locate_end(to, portal->to, portal->land);
    gboolean is_straight =
        portal->kind == WG_PORTAL_BORDER && from != to && touch(from, to) &&
        wg_vector_distance(start, end) < LONGEST_STEP_ACROSS * fmax(from->box.width, to->box.width);
    double bow = is_straight ? 0 : ARC_SHARE * (end.x >= start.x ? 4 : -4) / 3;
    WgVector way = {end.x - start.x, end.y - start.y};
    WgVector aside = {way.y * bow, -way.x * bow};
    *curve = (WgCurve){{start,
                        {start.x + way.x / 3 + aside.x, start.y + way.y / 3 + aside.y},
                        {end.x - way.x / 3 + aside.x, end.y - way.y / 3 + aside.y},
                        end}};
    return TRUE;
}

static void keep_open(const WgAtlas *atlas, gboolean *is_open, const char *id)
{
    const WgTile *tile = wg_atlas_find(atlas, id);
    if (tile != NULL)
        is_open[tile->host != WG_NO_HOST ? tile->host : tile - atlas->tiles] = TRUE;
}

static gboolean *find_route_maps(const WgWorld *world, const WgTrail *trail)
{
    gboolean *is_on_route = g_new0(gboolean, world->maps->length + 1);
    const WgRoute *route = trail != NULL ? trail->route : NULL;
    for (guint i = 0; route != NULL && i < route->n_steps + 2; i++) {
        const WgMap *end = i == route->n_steps ? route->from : route->to;
        int index = wg_list_index_of(world->maps,
                                     i < route->n_steps ? route->steps[i].portal->to : end->id);
        if (index >= 0)
            is_on_route[index] = TRUE;
    }
    return is_on_route;
}

/* Per map, the one that it is folded into, or -1. */
static int *fold_branches(const WgWorld *world, const WgAtlasStaging *staging,
                          const WgMapVisibility *visibility, const gboolean *is_on_route)
{
    const WgAtlas *atlas = staging->atlas;
    const WgList *old_maps = atlas->world->maps;
    g_autofree gboolean *is_open = g_new0(gboolean, old_maps->length + 1);
    for (guint i = 0; staging->unfolded != NULL && i < old_maps->length; i++)
        if (wg_selection_has_record(staging->unfolded, old_maps->records[i]))
            keep_open(atlas, is_open, ((const WgMap *)old_maps->records[i])->id);
    int *hosts = g_new0(int, world->maps->length + 1);
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        const WgTile *tile = wg_atlas_find(atlas, map->id);
        hosts[i] = -1;
        if (!staging->folds || visibility[i] != WG_MAP_SHOWN || is_on_route[i])
            continue;
        if (tile->host == WG_NO_HOST || is_open[tile->host] ||
            wg_world_is_pinned_in_atlas(world, map->id))
            continue;
        int host =
            wg_list_index_of(world->maps, ((const WgMap *)old_maps->records[tile->host])->id);
        hosts[i] = host >= 0 && visibility[host] == WG_MAP_SHOWN ? host : -1;
    }
    return hosts;
}

/* A folded region is one tile, near the middle of its maps. */
static void place_cards(WgScene *self, const gboolean *is_on_route)
{
    const WgList *maps = self->world->maps;
    g_autoptr(WgRoom) room = wg_room_new(0, WG_TILE_WIDTH / 4.0);
    gboolean has_regions = FALSE;
    for (WgCard *card = self->cards; card < self->cards + self->n_cards; card++) {
        card->box = WG_BOX_EMPTY;
        card->scale = 1;
        has_regions |= card->map == NULL;
    }
    for (guint i = 0; i < maps->length; i++) {
        WgCard *card = (WgCard *)self->card_of[i];
        const char *id = ((const WgMap *)maps->records[i])->id;
        if (card == NULL)
            continue;
        card->box = wg_box_union(card->box, wg_atlas_locate(self->atlas, self->world, id));
        card->tile = card->map != NULL ? wg_atlas_find(self->atlas, id) : NULL;
        card->is_on_route = is_on_route[i];
        if (has_regions && card->map != NULL)
            wg_room_take(room, card->box);
    }
    for (WgCard *card = self->cards; card < self->cards + self->n_cards; card++) {
        if (card->map == NULL)
            card->box =
                wg_room_take_near(room, (WgBox){card->box.x, card->box.y, self->atlas->pitch.x,
                                                self->atlas->pitch.y});
        self->bounds = wg_box_union(self->bounds, card->box);
    }
}

static gboolean joins_landmarks(const WgLink *link)
{
    const WgTile *a = link->cards[0]->tile;
    const WgTile *b = link->cards[1]->tile;
    return a != NULL && b != NULL && a->is_landmark && b->is_landmark;
}

/* Tiles that touch need no line between them, and a crowd has room only for the short ones. */
static void trace_links(WgScene *self)
{
    guint n_apart = 0;
    for (WgLink *link = self->links; link < self->links + self->n_links; link++) {
        const WgPortal *portal = link->portals[0];
        for (guint i = 1; i < link->n_portals && portal->kind != WG_PORTAL_BORDER; i++)
            portal = link->portals[i];
        wg_scene_trace_portal(self, portal, &link->curve);
        if (wg_scene_card(self, portal->from) != link->cards[0])
            link->curve = wg_curve_reverse(&link->curve);
        link->bounds = wg_curve_bounds(&link->curve);
        link->is_latent = !link->is_teleport && touch(link->cards[0], link->cards[1]);
        n_apart += !link->is_latent;
    }
    for (WgLink *link = self->links; link < self->links + self->n_links; link++) {
        double length = wg_vector_distance(link->curve.points[0], link->curve.points[3]);
        if (n_apart > MOST_LINKS_SHOWN || self->n_cards > MOST_CARDS_WITH_ALL_LINKS)
            link->is_latent |=
                link->is_teleport || (length > LONGEST_LINK_IN_A_CROWD && !joins_landmarks(link));
        if (!link->is_latent)
            self->bounds = wg_box_union(self->bounds, link->bounds);
    }
}

WgScene *wg_scene_new_for_atlas(const WgWorld *world, const WgFilter *filter,
                                const WgAtlasStaging *staging, const char *home)
{
    const WgTrail *trail = staging->trail;
    guint n_maps = world->maps->length;
    g_autofree WgMapVisibility *visibility =
        wg_filter_apply(filter, world, trail != NULL ? trail->route : NULL);
    guint n_unhidden = 0;
    for (guint i = 0; i < n_maps; i++) {
        if (visibility[i] == WG_MAP_HIDDEN ||
            wg_atlas_find(staging->atlas, ((const WgMap *)world->maps->records[i])->id) != NULL)
            continue;
        visibility[i] = WG_MAP_HIDDEN;
        n_unhidden++;
    }
    g_autofree gboolean *is_on_route = find_route_maps(world, trail);
    g_autofree int *hosts = fold_branches(world, staging, visibility, is_on_route);
    for (guint i = 0; i < n_maps; i++)
        if (hosts[i] >= 0)
            visibility[i] = WG_MAP_HIDDEN;

    WgScene *self = wg_scene_new_unplaced(world, filter, visibility, home);
    self->atlas = wg_atlas_ref(staging->atlas);
    self->trail = trail != NULL ? wg_trail_ref(trail) : NULL;
    place_cards(self, is_on_route);
    for (guint i = 0; i < n_maps; i++) {
        if (hosts[i] < 0)
            continue;
        self->card_of[i] = self->card_of[hosts[i]];
        ((WgCard *)self->card_of[i])->n_folded++;
        n_unhidden++;
    }
    self->n_hidden -= n_unhidden;
    trace_links(self);
    return self;
}

WgScene *wg_scene_new_retraced(const WgScene *self, const WgTrail *trail)
{
    WgScene *copy = wg_scene_copy(self);
    g_autofree gboolean *is_on_route = find_route_maps(self->world, trail);
    copy->trail = trail != NULL ? wg_trail_ref(trail) : NULL;
    for (guint i = 0; i < copy->n_cards; i++)
        copy->cards[i].is_on_route = FALSE;
    for (guint i = 0; i < self->world->maps->length; i++)
        if (is_on_route[i] && copy->card_of[i] != NULL)
            ((WgCard *)copy->card_of[i])->is_on_route = TRUE;
    return copy;
}
