#include "draw/drawn-route.h"

#include "draw/atlas-paint.h"
#include "draw/spread.h"

#define READABLE_ZOOM 0.8
#define LEG_GAP 3
#define RETURN_BEND 20
#define LOOP_SIZE 36

const WgStop *wg_drawn_route_stop(const WgDrawnRoute *self, const WgCard *card)
{
    for (guint i = 0; i < self->stops->len; i++)
        if (g_array_index(self->stops, WgStop, i).card == card)
            return &g_array_index(self->stops, WgStop, i);
    return NULL;
}

static void add_stop(WgDrawnRoute *self, const WgScene *scene, const WgRoute *route, const char *id)
{
    const WgCard *card = wg_scene_card(scene, id);
    if (card == NULL || wg_drawn_route_stop(self, card) != NULL)
        return;
    WgStop stop = {card, card->box, 1, g_str_equal(id, route->from->id),
                   g_str_equal(id, route->to->id)};
    g_array_append_val(self->stops, stop);
}

/* How many steps among the first `n_steps` go from one map to another. */
static guint count_passes(const WgRoute *route, guint n_steps, const char *from, const char *to)
{
    guint count = 0;
    /* Only a walker ever comes back to a map. */
    for (guint i = 0; i < n_steps && route->model == WG_MODEL_WALK; i++)
        count += g_str_equal(route->steps[i].portal->from, from) &&
                 g_str_equal(route->steps[i].portal->to, to);
    return count;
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
    }
    g_array_append_val(self->legs, leg);
    self->bounds = wg_box_union(self->bounds, wg_curve_bounds(&leg.curve));
}

WgDrawnRoute *wg_drawn_route_new(const WgScene *scene, const WgRoute *route, double zoom,
                                 WgShifts *shifts)
{
    WgDrawnRoute *self = g_new(WgDrawnRoute, 1);
    *self = (WgDrawnRoute){g_array_new(FALSE, FALSE, sizeof(WgStop)),
                           g_array_new(FALSE, FALSE, sizeof(WgLeg)),
                           zoom < WG_ZOOM_FOR_DETAIL ? READABLE_ZOOM / zoom : 1, WG_BOX_EMPTY};
    if (scene->atlas != NULL)
        wg_drawn_route_trace_atlas(self, scene, zoom);
    if (route == NULL || scene->atlas != NULL)
        return self;
    add_stop(self, scene, route, route->from->id);
    for (guint i = 0; i < route->n_steps; i++)
        add_stop(self, scene, route, route->steps[i].portal->to);
    add_stop(self, scene, route, route->to->id);
    /* A dot would say less than a card whose name can still be read. */
    if (self->stops->len > WG_MOST_ENLARGED_STOPS && zoom >= WG_ZOOM_FOR_NAMES)
        self->scale = 1;
    if (self->scale > 1)
        wg_spread_stops(self->stops, self->scale, shifts);
    for (guint i = 0; i < self->stops->len; i++)
        self->bounds = wg_box_union(self->bounds, g_array_index(self->stops, WgStop, i).box);
    for (guint i = 0; i < route->n_steps; i++)
        add_leg(self, scene, route, i);
    return self;
}

void wg_drawn_route_free(WgDrawnRoute *self)
{
    g_array_unref(self->stops);
    g_array_unref(self->legs);
    g_free(self);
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
    for (guint i = 0; i < self->legs->len; i++)
        if (wg_curve_distance(&g_array_index(self->legs, WgLeg, i).curve, point) <= reach)
            return &g_array_index(self->legs, WgLeg, i);
    return NULL;
}
