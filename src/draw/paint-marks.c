#include "draw/paint-marks.h"

#include "draw/arrange.h"
#include "draw/atlas-scene.h"
#include "draw/paint-card.h"
#include "world/weight-text.h"

#include <math.h>

#define ALTERNATIVE_COLOUR 0x9141AC
#define HEAD_LENGTH 13
#define N_PLACES_FOR_A_PORTAL 11
#define ASIDE 16 /* an arrow bends this far from the link that it is about */

void wg_paint_mark_label(const WgPainting *self, const WgMark *mark, WgVector centre, double scale)
{
    wg_pen_push(self->pen, centre, scale);
    wg_pen_pill(self->pen, mark->label, (WgLettering){11, TRUE, 170}, (WgVector){0, 0},
                wg_colour_mix(mark->colour, self->palette->paper, 0.55), self->palette->text);
    wg_pen_pop(self->pen);
}

/* Tiles touch, so arrows run between their middles. A map that is gone lies on the edge of one that
 * it had a portal with. */
static WgBox locate_in_atlas(const WgScene *scene, const WgWorld *earlier, const char *id)
{
    const WgCard *card = wg_scene_card(scene, id);
    if (card != NULL)
        return (WgBox){card->box.x, card->box.y, card->box.width / 3, card->box.height / 3};
    if (earlier == NULL || wg_world_map(scene->world, id) != NULL)
        return WG_BOX_EMPTY;
    for (guint i = 0; i < earlier->portals->length; i++) {
        const WgPortal *portal = earlier->portals->records[i];
        card = g_str_equal(portal->to, id) ? wg_scene_tile(scene, portal->from) : NULL;
        if (card == NULL)
            continue;
        WgVector door = wg_card_locate_cell(card, portal->at);
        return (WgBox){door.x + (door.x - card->box.x) / 2, door.y + (door.y - card->box.y) / 2,
                       WG_TILE_WIDTH * 0.4, WG_TILE_WIDTH * 0.2};
    }
    return WG_BOX_EMPTY;
}

/* A map that is gone has the place that it had in `earlier`. Empty if it has none. */
static WgBox locate(const WgPainting *self, const WgDrawnRoute *drawn_route, const WgWorld *earlier,
                    const char *id)
{
    const WgCard *card = wg_scene_card(self->scene, id);
    const WgStop *stop = drawn_route != NULL ? wg_drawn_route_stop(drawn_route, card) : NULL;
    if (self->scene->atlas != NULL)
        return locate_in_atlas(self->scene, earlier, id);
    if (card != NULL)
        return stop != NULL ? stop->box : wg_painting_locate_card(self, card);
    gboolean is_gone = earlier != NULL && wg_world_map(self->scene->world, id) == NULL &&
                       wg_world_map(earlier, id) != NULL && wg_world_position(earlier, id).known;
    return is_gone ? wg_card_box(earlier, wg_world_map(earlier, id)) : WG_BOX_EMPTY;
}

static WgCurve trace_arrow(const WgPainting *self, WgBox from, WgBox to)
{
    if (from.x == to.x && from.y == to.y)
        return wg_curve_loop(from, 40);
    return wg_curve_between(from, to, ASIDE * wg_painting_line_scale(self), 3);
}

static void paint_arrow(const WgPainting *self, WgBox from, WgBox to, const WgMark *mark)
{
    if (from.width < 0 || to.width < 0 || !wg_painting_sees(self, wg_box_union(from, to)))
        return;
    double scale = wg_painting_line_scale(self);
    WgCurve curve = trace_arrow(self, from, to);
    WgCurve shaft = wg_curve_shorten(&curve, 0, 0.8 * HEAD_LENGTH * scale);
    wg_pen_stroke_curve(self->pen, &shaft,
                        (WgStroke){mark->colour, 2.4 * scale, mark->is_gone || mark->is_ghost});
    wg_pen_arrowhead(self->pen, &curve, HEAD_LENGTH * scale, mark->colour);
    WgCurve back = wg_curve_reverse(&curve);
    if (mark->is_ghost)
        wg_pen_arrowhead(self->pen, &back, HEAD_LENGTH * scale, mark->colour);
    if (mark->is_answer)
        wg_paint_mark_label(self, mark, wg_curve_at(&curve, 0.5), fmax(1, 1 / self->camera->zoom));
    else if (mark->label != NULL && self->camera->zoom >= WG_ZOOM_FOR_DETAIL &&
             wg_vector_distance(curve.points[0], curve.points[3]) > 6 * HEAD_LENGTH)
        wg_paint_mark_label(self, mark, wg_curve_at(&curve, 0.5), 1);
}

static void paint_ghost(const WgPainting *self, WgBox box, const WgMap *map, const WgMark *mark)
{
    if (box.width < 0 || !wg_painting_sees(self, box))
        return;
    wg_pen_fill_box(self->pen, box, WG_CARD_RADIUS,
                    wg_colour_mix(self->palette->paper, mark->colour, 0.08));
    wg_pen_stroke_box(self->pen, box, WG_CARD_RADIUS,
                      (WgStroke){mark->colour, 1.4 * wg_painting_line_scale(self), TRUE});
    if (self->scene->atlas != NULL) {
        wg_pen_push(self->pen, wg_box_centre(box), 1 / self->camera->zoom);
        wg_pen_pill(self->pen, wg_map_title(map), (WgLettering){10, TRUE, 120}, (WgVector){0, 0},
                    wg_colour_mix(self->palette->paper, mark->colour, 0.08), mark->colour);
        wg_pen_pop(self->pen);
    }
    if (self->scene->atlas != NULL || self->camera->zoom < WG_ZOOM_FOR_NAMES)
        return;
    wg_pen_text(self->pen, wg_map_title(map), (WgLettering){14, FALSE, box.width - 20},
                (WgVector){box.x - box.width / 2 + 12, box.y - 2}, self->palette->faint_text);
    wg_paint_mark_label(self, mark, (WgVector){box.x, box.y + box.height / 2 + 4}, 1);
}

void wg_paint_marks(const WgPainting *self)
{
    const WgWorld *earlier = self->marks->earlier;
    for (guint i = 0; earlier != NULL && i < earlier->maps->length; i++) {
        const WgMap *map = earlier->maps->records[i];
        const WgMark *mark = wg_marks_find(self->marks, map);
        if (mark != NULL && mark->is_gone)
            paint_ghost(self, locate(self, NULL, earlier, map->id), map, mark);
    }
    for (guint i = 0; i < self->marks->portals->len; i++) {
        WgMark mark = *(const WgMark *)self->marks->portals->pdata[i];
        if (!mark.is_answer && self->scene->atlas == NULL)
            mark.label = NULL;
        paint_arrow(self, locate(self, NULL, earlier, mark.from),
                    locate(self, NULL, earlier, mark.to), &mark);
    }
}

static WgColour find_ground(const WgPainting *self, const WgMark *mark)
{
    return wg_colour_mix(mark->colour, self->palette->paper, 0.55);
}

/* Under its card if there is room. */
static void label_card(WgLabels *labels, const WgCard *card, WgLettering lettering)
{
    const WgPainting *self = labels->painting;
    const WgMark *mark = wg_marks_find(self->marks, card->map);
    if (mark == NULL || mark->label == NULL || !wg_painting_sees(self, card->box))
        return;
    WgBox subject = wg_labels_to_pixels(labels, card->box);
    WgBox box = wg_pen_measure_pill(self->pen, mark->label, lettering, wg_box_centre(subject));
    box.y += (subject.height + box.height) / 2 + 1.5;
    if (!wg_labels_take(labels, box))
        box = wg_labels_take_beside(labels, box, subject);
    if (box.width >= 0)
        wg_pen_pill(self->pen, mark->label, lettering, wg_box_centre(box), find_ground(self, mark),
                    self->palette->text);
}

void wg_paint_mark_labels(WgLabels *labels)
{
    const WgPainting *self = labels->painting;
    WgLettering lettering = wg_labels_letter(labels, 11, 170);
    for (guint i = 0; i < self->scene->n_cards; i++)
        label_card(labels, &self->scene->cards[i], lettering);
    for (guint i = 0; self->camera->zoom >= WG_ZOOM_FOR_DETAIL && i < self->marks->portals->len;
         i++) {
        const WgMark *mark = self->marks->portals->pdata[i];
        WgBox from = locate(self, NULL, self->marks->earlier, mark->from);
        WgBox to = locate(self, NULL, self->marks->earlier, mark->to);
        if (mark->label == NULL || mark->is_answer || MIN(from.width, to.width) < 0 ||
            !wg_painting_sees(self, wg_box_union(from, to)))
            continue;
        WgCurve curve = trace_arrow(self, from, to);
        WgTrack track = wg_track_for_curve(&curve, 2 * HEAD_LENGTH);
        wg_labels_pill_on(labels, &track, N_PLACES_FOR_A_PORTAL, mark->label, lettering,
                          find_ground(self, mark), self->palette->text);
    }
}

void wg_paint_culprits(const WgPainting *self, const WgDrawnRoute *drawn_route,
                       const WgSelection *culprits)
{
    g_autoptr(GPtrArray) maps = wg_selection_records(culprits, self->scene->world->maps);
    g_autoptr(GPtrArray) portals = wg_selection_records(culprits, self->scene->world->portals);
    double scale = wg_painting_line_scale(self);
    for (guint i = 0; i < portals->len; i++) {
        const WgPortal *portal = portals->pdata[i];
        g_autofree char *label =
            g_strdup_printf(_("portal %s"), wg_integer_format(portal->id).text);
        paint_arrow(self, locate(self, drawn_route, NULL, portal->from),
                    locate(self, drawn_route, NULL, portal->to),
                    &(WgMark){self->palette->danger, label});
    }
    for (guint i = 0; i < maps->len; i++) {
        const char *id = ((const WgMap *)maps->pdata[i])->id;
        const WgCard *tile = self->scene->atlas != NULL ? wg_scene_card(self->scene, id) : NULL;
        WgBox box = tile != NULL ? tile->box : locate(self, drawn_route, NULL, id);
        if (box.width >= 0)
            wg_pen_stroke_box(self->pen, wg_box_grow(box, 6 * scale), WG_CARD_RADIUS + 6 * scale,
                              (WgStroke){self->palette->danger, 2 * scale, TRUE});
    }
}

static void paint_side_route(const WgPainting *self, const WgDrawnRoute *drawn_route,
                             const WgRoute *route, WgMark mark, char *label)
{
    for (guint i = 0; i < route->n_steps; i++) {
        const WgPortal *portal = route->steps[i].portal;
        paint_arrow(self, locate(self, drawn_route, route->world, portal->from),
                    locate(self, drawn_route, route->world, portal->to), &mark);
    }
    WgBox goal = locate(self, drawn_route, route->world, route->to->id);
    double scale = fmax(1, 1 / self->camera->zoom);
    mark.label = label;
    if (goal.width >= 0 && route->reachable)
        wg_paint_mark_label(self, &mark, (WgVector){goal.x, goal.y + goal.height / 2 + 14 * scale},
                            scale);
}

void wg_paint_former_route(const WgPainting *self, const WgDrawnRoute *drawn_route,
                           const WgRoute *route)
{
    g_autofree char *label =
        g_strdup_printf(_("before: %s"), wg_weight_show(route->world, route->weight).text);
    paint_side_route(self, drawn_route, route,
                     (WgMark){.colour = self->palette->danger, .is_gone = TRUE}, label);
}

void wg_paint_alternative(const WgPainting *self, const WgDrawnRoute *drawn_route,
                          const WgRoute *route)
{
    g_autofree char *label =
        g_strdup_printf(_("this way: %s"), wg_weight_show(route->world, route->weight).text);
    paint_side_route(self, drawn_route, route, (WgMark){.colour = ALTERNATIVE_COLOUR}, label);
}
