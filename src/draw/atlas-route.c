/* The route across an atlas, and what is selected in it. */
#include "draw/atlas-paint.h"
#include "draw/paint-card.h"

#include <math.h>

#define LEAST_PIXELS_FOR_A_HEAD 36
#define MOST_TRACED_PORTALS 400

static double pixels(const WgPainting *self, double count)
{
    return count / self->camera->zoom;
}

gboolean wg_scene_locate_route_end(const WgScene *self, gboolean is_goal, WgVector *point)
{
    const WgTrail *trail = self->trail;
    if (trail == NULL)
        return FALSE;
    const WgRoute *route = trail->route;
    const WgMap *map = is_goal ? route->to : route->from;
    const WgCard *card = wg_scene_tile(self, map->id);
    WgPoint cell = is_goal ? route->to_at : route->at;
    const GArray *cells =
        trail->n_walks > 0 ? trail->walks[is_goal ? trail->n_walks - 1 : 0].cells : NULL;
    if (cells != NULL && cells->len > 0)
        cell = g_array_index(cells, WgPoint, is_goal ? cells->len - 1 : 0);
    if (card != NULL)
        *point = wg_card_locate_cell(card, cell.known ? cell : map->start);
    return card != NULL;
}

static void start_at(WgCurve *curve, WgVector start)
{
    WgVector shift = {start.x - curve->points[0].x, start.y - curve->points[0].y};
    for (int i = 0; i < 3; i++) {
        curve->points[i].x += shift.x * (3 - i) / 3;
        curve->points[i].y += shift.y * (3 - i) / 3;
    }
}

void wg_drawn_route_trace_atlas(WgDrawnRoute *self, const WgScene *scene, double zoom)
{
    const WgRoute *route = scene->trail != NULL ? scene->trail->route : NULL;
    self->scale = 1 / zoom;
    for (const WgCard *card = scene->cards; card < scene->cards + scene->n_cards; card++) {
        WgStop stop = {.card = card, .box = card->box, .scale = 1};
        if (!card->is_on_route)
            continue;
        g_array_append_val(self->stops, stop);
        self->bounds = wg_box_union(self->bounds, card->box);
    }
    for (guint i = 0; route != NULL && route->reachable && i < route->n_steps; i++) {
        WgLeg leg = {.step = &route->steps[i]};
        if (!wg_scene_trace_portal(scene, leg.step->portal, &leg.curve))
            continue;
        const WgTrailWalk *walk = &scene->trail->walks[i];
        const WgCard *card = wg_scene_tile(scene, walk->map->id);
        if (card != NULL && wg_area_is_known(walk->area))
            start_at(&leg.curve, wg_card_locate_cell(card, g_array_index(walk->cells, WgPoint,
                                                                         walk->cells->len - 1)));
        g_array_append_val(self->legs, leg);
        self->bounds = wg_box_union(self->bounds, wg_curve_bounds(&leg.curve));
    }
}

static void paint_arc(const WgPainting *self, const WgCurve *curve, WgStroke stroke)
{
    double head = 3 * stroke.width + pixels(self, 4);
    gboolean has_head = wg_vector_distance(curve->points[0], curve->points[3]) >
                        pixels(self, LEAST_PIXELS_FOR_A_HEAD);
    WgCurve shaft = wg_curve_shorten(curve, 0, has_head ? head * 0.8 : 0);
    wg_pen_stroke_curve(self->pen, &shaft, stroke);
    if (has_head)
        wg_pen_arrowhead(self->pen, curve, head, stroke.colour);
}

static void paint_end(const WgPainting *self, gboolean is_goal)
{
    WgVector point;
    if (!wg_scene_locate_route_end(self->scene, is_goal, &point))
        return;
    wg_pen_push(self->pen, point, pixels(self, 1));
    wg_pen_fill_box(self->pen, (WgBox){0, 0, 22, 22}, 11, self->palette->paper);
    wg_pen_pill(self->pen, is_goal ? C_("badge", "B") : C_("badge", "A"),
                (WgLettering){11.5, TRUE, 0}, (WgVector){0, 0}, self->palette->accent,
                self->palette->on_accent);
    wg_pen_pop(self->pen);
}

static void paint_flags(const WgPainting *self)
{
    const WgRoute *route = self->scene->trail->route;
    for (char **id = route->stops; id != NULL && *id != NULL; id++) {
        const WgCard *card = wg_scene_tile(self->scene, *id);
        if (card == NULL)
            continue;
        wg_pen_push(self->pen, wg_box_centre(card->box), pixels(self, 1));
        wg_paint_stop_flag(self, wg_route_find_flag(route, *id), (WgLettering){11.5, TRUE, 0},
                           (WgVector){0, 0});
        wg_pen_pop(self->pen);
    }
}

static void paint_route(const WgPainting *self, const WgDrawnRoute *drawn_route)
{
    const WgTrail *trail = self->scene->trail;
    const WgPalette *palette = self->palette;
    double scale = pixels(self, CLAMP(0.75 + self->camera->zoom, 0.8, 1.2));
    const WgLeg *legs = (gconstpointer)drawn_route->legs->data;
    for (guint i = 0; i < drawn_route->legs->len; i++)
        wg_pen_stroke_curve(self->pen, &legs[i].curve,
                            (WgStroke){palette->paper, 4.5 * scale, FALSE});
    for (guint i = 0; i < trail->n_walks; i++) {
        const WgCard *card = wg_scene_tile(self->scene, trail->walks[i].map->id);
        if (card != NULL && wg_painting_sees(self, card->box))
            wg_trail_paint_walk(trail, i, card->tile->terrain, self->pen, palette,
                                wg_tile_get_ground(card->tile, card->box), scale);
    }
    for (guint i = 0; i < drawn_route->legs->len; i++) {
        const WgVector *ends = legs[i].curve.points;
        gboolean leaps = legs[i].step->portal->kind == WG_PORTAL_TELEPORT;
        paint_arc(self, &legs[i].curve,
                  (WgStroke){palette->accent, (leaps ? 2.2 : 3) * scale, leaps});
        if (leaps || WG_TILE_WIDTH >= pixels(self, 2 * WG_PIXELS_FOR_DOORS))
            wg_paint_door(self, (WgBox){ends[0].x, ends[0].y, 0, 0}, 7, palette->accent);
    }
}

/* The selected doors, and those of a map that is selected alone, with where each leads. */
static void paint_selected_doors(const WgPainting *self, const WgSelection *selection)
{
    const WgScene *scene = self->scene;
    const WgDoors *doors = scene->atlas->doors;
    WgColour ink = self->palette->text;
    gboolean shows_exits = wg_selection_n_maps(selection) == 1;
    if (!shows_exits && wg_selection_n_portals(selection) == 0)
        return;
    for (guint i = 0, n_traced = 0; i < doors->length && n_traced < MOST_TRACED_PORTALS; i++) {
        const WgDoor *door = &doors->doors[i];
        const WgPortal *portal = door->middle;
        gboolean selected = FALSE;
        for (guint j = 0; j < door->n_portals; j++)
            selected |= wg_selection_has_portal(selection, door->portals[j]->id);
        gboolean is_exit = shows_exits && wg_selection_has_map(selection, portal->from) &&
                           !g_str_equal(portal->from, portal->to) &&
                           !(scene->hides_teleports && portal->kind == WG_PORTAL_TELEPORT);
        WgCurve curve;
        if (!selected && !is_exit)
            continue;
        n_traced++;
        if (wg_scene_trace_portal(scene, portal, &curve))
            paint_arc(self, &curve,
                      (WgStroke){wg_colour_mix(ink, self->palette->paper, selected ? 0 : 0.25),
                                 pixels(self, selected ? 2 : 1),
                                 portal->kind == WG_PORTAL_TELEPORT});
        WgBox box = wg_scene_locate_door(scene, door);
        if (selected && box.width >= 0)
            wg_paint_door(self, box, 10, ink);
    }
}

static void paint_selected_tiles(const WgPainting *self, const WgSelection *selection)
{
    const WgScene *scene = self->scene;
    for (const WgCard *card = scene->cards; card < scene->cards + scene->n_cards; card++)
        if (card->map != NULL && wg_painting_sees(self, card->box) &&
            wg_selection_has_map(selection, card->map->id))
            wg_pen_stroke_box(self->pen, card->box, 0,
                              (WgStroke){self->palette->text, pixels(self, 2), FALSE});
}

void wg_paint_atlas_highlights(const WgPainting *self, const WgDrawnRoute *drawn_route,
                               const WgSelection *selection)
{
    if (selection != NULL && wg_selection_n_maps(selection) > 0)
        paint_selected_tiles(self, selection);
    if (self->scene->trail != NULL)
        paint_route(self, drawn_route);
    if (selection != NULL)
        paint_selected_doors(self, selection);
    if (self->scene->trail == NULL)
        return;
    paint_flags(self);
    paint_end(self, FALSE);
    paint_end(self, TRUE);
    wg_paint_atlas_labels(self, TRUE);
}
