#include "draw/drawn-route.h"

#include "draw/arrange.h"
#include "draw/atlas-paint.h"
#include "draw/detour.h"
#include "draw/spread.h"

#include <math.h>

#define READABLE_ZOOM 0.55
#define CLEARANCE 9
#define CORRIDOR 420 /* to each side of a leg, in which it looks for a way between the cards */
#define TURN_RADIUS 26
#define LEG_GAP 3
#define RETURN_BEND 20
#define LOOP_SIZE 36

const WgStop *wg_drawn_route_stop(const WgDrawnRoute *self, const WgCard *card)
{
    guint number = self != NULL ? GPOINTER_TO_UINT(g_hash_table_lookup(self->parts, card)) : 0;
    return number > 0 ? &g_array_index(self->stops, WgStop, number - 1) : NULL;
}

gboolean wg_drawn_route_follows(const WgDrawnRoute *self, const WgLink *link)
{
    return self != NULL && g_hash_table_contains(self->parts, link);
}

static WgVector point_of(const WgLeg *leg, guint index)
{
    return g_array_index(leg->detour, WgVector, index);
}

WgVector wg_leg_at(const WgLeg *self, double share)
{
    if (self->detour == NULL)
        return wg_curve_at(&self->curve, share);
    double left = 0;
    for (guint i = 1; i < self->detour->len; i++)
        left += share * wg_vector_distance(point_of(self, i - 1), point_of(self, i));
    for (guint i = 1; i < self->detour->len; i++) {
        WgVector a = point_of(self, i - 1);
        WgVector b = point_of(self, i);
        double length = wg_vector_distance(a, b);
        if (left < length)
            return (WgVector){a.x + (b.x - a.x) * left / length, a.y + (b.y - a.y) * left / length};
        left -= length;
    }
    return point_of(self, self->detour->len - 1);
}

guint wg_route_find_flag(const WgRoute *route, const char *id)
{
    for (guint i = 0; route->stops != NULL && route->stops[i] != NULL; i++)
        if (g_str_equal(route->stops[i], id))
            return i + 1;
    return 0;
}

static void add_stop(WgDrawnRoute *self, const WgScene *scene, const WgRoute *route, const char *id)
{
    const WgCard *card = wg_scene_card(scene, id);
    if (card == NULL || wg_drawn_route_stop(self, card) != NULL)
        return;
    WgStop stop = {card,
                   card->box,
                   1,
                   g_str_equal(id, route->from->id),
                   g_str_equal(id, route->to->id),
                   wg_route_find_flag(route, id)};
    g_array_append_val(self->stops, stop);
    g_hash_table_insert(self->parts, (gpointer)card, GUINT_TO_POINTER(self->stops->len));
}

/* How many steps among the first `n_steps` go from one map to another. */
static guint count_passes(const WgRoute *route, guint n_steps, const char *from, const char *to)
{
    guint count = 0;
    gboolean can_come_back = route->model == WG_MODEL_WALK || route->stops != NULL;
    for (guint i = 0; i < n_steps && can_come_back; i++)
        count += g_str_equal(route->steps[i].portal->from, from) &&
                 g_str_equal(route->steps[i].portal->to, to);
    return count;
}

static GArray *list_obstacles(const WgScene *scene, const WgStop *from, const WgStop *to)
{
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(WgBox));
    WgBox reach = wg_box_grow(wg_box_union(from->box, to->box), CORRIDOR);
    for (const WgCard *card = scene->cards; card < scene->cards + scene->n_cards; card++)
        if (wg_box_overlaps(reach, card->box) && card != from->card && card != to->card &&
            wg_segment_distance(wg_box_centre(from->box), wg_box_centre(to->box),
                                wg_box_centre(card->box)) < CORRIDOR + card->box.width)
            g_array_append_val(boxes, card->box);
    return boxes;
}

static gboolean crosses_any(const WgCurve *curve, const GArray *boxes)
{
    WgBox bounds = wg_box_grow(wg_curve_bounds(curve), CLEARANCE);
    for (guint i = 0; i < boxes->len; i++) {
        WgBox box = wg_box_grow(g_array_index(boxes, WgBox, i), CLEARANCE / 2.0);
        if (wg_box_overlaps(bounds, box) && wg_curve_crosses(curve, box))
            return TRUE;
    }
    return FALSE;
}

static WgBox box_at(WgVector point)
{
    return (WgBox){point.x, point.y, 0, 0};
}

static void keep_clear_of_cards(WgLeg *leg, const WgScene *scene, const WgStop *from,
                                const WgStop *to)
{
    g_autoptr(GArray) obstacles = list_obstacles(scene, from, to);
    if (!crosses_any(&leg->curve, obstacles))
        return;
    g_autoptr(GArray) corners =
        wg_detour_find(wg_box_centre(from->box), wg_box_centre(to->box), obstacles, CLEARANCE);
    if (corners == NULL)
        return;
    if (corners->len == 0) {
        leg->curve = wg_curve_between(from->box, to->box, 0, LEG_GAP);
        return;
    }
    WgCurve first =
        wg_curve_between(from->box, box_at(g_array_index(corners, WgVector, 0)), 0, LEG_GAP);
    leg->curve = wg_curve_between(box_at(g_array_index(corners, WgVector, corners->len - 1)),
                                  to->box, 0, LEG_GAP);
    g_array_prepend_val(corners, first.points[0]);
    g_array_append_val(corners, leg->curve.points[3]);
    leg->detour = wg_detour_round_off(corners, TURN_RADIUS);
}

static void add_leg(WgDrawnRoute *self, const WgScene *scene, const WgRoute *route, guint index)
{
    const WgPortal *portal = route->steps[index].portal;
    const WgStop *from = wg_drawn_route_stop(self, wg_scene_card(scene, portal->from));
    const WgStop *to = wg_drawn_route_stop(self, wg_scene_card(scene, portal->to));
    if (from == NULL || to == NULL)
        return;
    WgLeg leg = {.step = &route->steps[index]};
    guint n_before = count_passes(route, index, portal->from, portal->to);
    if (from == to) {
        leg.curve = wg_curve_loop(from->box, LOOP_SIZE * self->scale * (1 + 0.8 * n_before));
    } else {
        const WgLink *link = wg_scene_link(scene, from->card, to->card);
        double bend = link == NULL ? 0 : link->cards[0] == from->card ? link->bend : -link->bend;
        gboolean returns = count_passes(route, route->n_steps, portal->to, portal->from) > 0;
        bend += RETURN_BEND * self->scale * (returns + 1.5 * n_before);
        leg.curve = wg_curve_between(from->box, to->box, bend, LEG_GAP * self->scale);
        if (self->scale == 1)
            keep_clear_of_cards(&leg, scene, from, to);
        if (link != NULL)
            g_hash_table_add(self->parts, (gpointer)link);
    }
    leg.bounds = wg_curve_bounds(&leg.curve);
    for (guint i = 0; leg.detour != NULL && i < leg.detour->len; i++)
        leg.bounds = wg_box_union(leg.bounds, box_at(point_of(&leg, i)));
    g_array_append_val(self->legs, leg);
    self->bounds = wg_box_union(self->bounds, leg.bounds);
}

WgDrawnRoute *wg_drawn_route_new(const WgScene *scene, const WgRoute *route, double zoom,
                                 WgShifts *shifts)
{
    WgDrawnRoute *self = g_atomic_rc_box_new(WgDrawnRoute);
    *self = (WgDrawnRoute){.stops = g_array_new(FALSE, FALSE, sizeof(WgStop)),
                           .legs = g_array_new(FALSE, FALSE, sizeof(WgLeg)),
                           .scale = zoom < WG_ZOOM_FOR_NAMES ? READABLE_ZOOM / zoom : 1,
                           .bounds = WG_BOX_EMPTY,
                           .route = route != NULL ? wg_route_ref(route) : NULL,
                           .parts = g_hash_table_new(NULL, NULL)};
    if (scene->atlas != NULL)
        wg_drawn_route_trace_atlas(self, scene, zoom);
    for (guint i = 0; i < self->stops->len; i++)
        g_hash_table_insert(self->parts, (gpointer)g_array_index(self->stops, WgStop, i).card,
                            GUINT_TO_POINTER(i + 1));
    if (route == NULL || scene->atlas != NULL)
        return self;
    add_stop(self, scene, route, route->from->id);
    for (guint i = 0; i < route->n_steps; i++)
        add_stop(self, scene, route, route->steps[i].portal->to);
    for (char **id = route->stops; id != NULL && *id != NULL; id++)
        add_stop(self, scene, route, *id);
    add_stop(self, scene, route, route->to->id);
    if (self->scale > 1)
        wg_spread_stops(self->stops, self->scale, shifts);
    for (guint i = 0; i < self->stops->len; i++)
        self->bounds = wg_box_union(self->bounds, g_array_index(self->stops, WgStop, i).box);
    for (guint i = 0; i < route->n_steps; i++)
        add_leg(self, scene, route, i);
    return self;
}

WgDrawnRoute *wg_drawn_route_ref(const WgDrawnRoute *self)
{
    return g_atomic_rc_box_acquire((WgDrawnRoute *)self);
}

static void clear(gpointer data)
{
    WgDrawnRoute *self = data;
    for (guint i = 0; i < self->legs->len; i++)
        g_clear_pointer(&g_array_index(self->legs, WgLeg, i).detour, g_array_unref);
    g_array_unref(self->stops);
    g_array_unref(self->legs);
    g_clear_pointer(&self->route, wg_route_unref);
    g_hash_table_unref(self->parts);
}

void wg_drawn_route_unref(WgDrawnRoute *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

gboolean wg_drawn_route_touches(const WgDrawnRoute *self, WgBox box)
{
    gboolean touches = FALSE;
    for (guint i = 0; i < self->stops->len; i++)
        touches |= wg_box_overlaps(g_array_index(self->stops, WgStop, i).box, box);
    for (guint i = 0; i < self->legs->len; i++) {
        const WgLeg *leg = &g_array_index(self->legs, WgLeg, i);
        touches |= wg_curve_crosses(&leg->curve, box);
        for (guint j = 1; leg->detour != NULL && j < leg->detour->len; j++)
            touches |= wg_segment_crosses(point_of(leg, j - 1), point_of(leg, j), box);
    }
    return touches;
}

const WgStop *wg_drawn_route_stop_at(const WgDrawnRoute *self, WgVector point)
{
    for (guint i = self->stops->len; i-- > 0;)
        if (wg_box_contains(g_array_index(self->stops, WgStop, i).box, point))
            return &g_array_index(self->stops, WgStop, i);
    return NULL;
}

const WgLeg *wg_drawn_route_leg_at(const WgDrawnRoute *self, WgVector point, double reach)
{
    for (guint i = 0; i < self->legs->len; i++) {
        const WgLeg *leg = &g_array_index(self->legs, WgLeg, i);
        double distance = wg_curve_distance(&leg->curve, point);
        for (guint j = 1; leg->detour != NULL && j < leg->detour->len; j++)
            distance =
                fmin(distance, wg_segment_distance(point_of(leg, j - 1), point_of(leg, j), point));
        if (distance <= reach)
            return leg;
    }
    return NULL;
}
