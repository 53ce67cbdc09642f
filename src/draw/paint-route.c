/* The route on a graph. */
#include "draw/paint-card.h"
#include "draw/paint-layers.h"
#include "world/weight-text.h"

#define HEAD_LENGTH 15
#define BADGE_OVERHANG 12
#define N_PLACES_NEAR_A_LINE 11

static void stroke_leg(const WgPainting *self, const WgLeg *leg, double head, WgStroke stroke)
{
    WgCurve shaft = wg_curve_shorten(&leg->curve, 0, head * 0.8);
    if (leg->detour == NULL) {
        wg_pen_stroke_curve(self->pen, &shaft, stroke);
        return;
    }
    g_autoptr(GArray) line = g_array_copy(leg->detour);
    g_array_index(line, WgVector, line->len - 1) = shaft.points[3];
    wg_pen_stroke_line(self->pen, (const WgVector *)line->data, line->len, stroke);
}

static void paint_leg(const WgPainting *self, const WgLeg *leg, gboolean selected)
{
    const WgPalette *palette = self->palette;
    double scale = self->route->scale;
    double length = wg_vector_distance(leg->curve.points[0], leg->curve.points[3]);
    double head = scale > 1 ? MIN(HEAD_LENGTH * scale, 0.6 * length) : HEAD_LENGTH;
    if (selected)
        stroke_leg(self, leg, head, (WgStroke){palette->text, 8 * scale, FALSE});
    stroke_leg(self, leg, head, (WgStroke){palette->paper, (selected ? 4 : 6) * scale, FALSE});
    stroke_leg(
        self, leg, head,
        (WgStroke){palette->accent, 3.6 * scale, leg->step->portal->kind == WG_PORTAL_TELEPORT});
    wg_pen_arrowhead(self->pen, &leg->curve, head, palette->accent);
}

static WgVector find_on_leg(gconstpointer leg, double share)
{
    return wg_leg_at(leg, share);
}

static void write_gate(WgLabels *labels, const WgLeg *leg, const WgTrack *track)
{
    const WgPalette *palette = labels->painting->palette;
    if (!wg_portal_is_gated(leg->step->portal))
        return;
    g_autofree char *gate = wg_portal_describe_gate(leg->step->portal);
    wg_labels_pill_on(labels, track, WG_N_TRACK_PLACES, gate,
                      wg_labels_letter(labels, WG_LINK_LABEL_SIZE, WG_WIDEST_LINK_LABEL),
                      wg_colour_mix(palette->paper, palette->gate, 0.18), palette->gate);
}

/* From afar, weights are left out where they are crowded, or only count the steps. */
static void write_weight(WgLabels *labels, const WgLeg *leg, const WgTrack *track)
{
    const WgPainting *self = labels->painting;
    const WgRoute *route = self->route->route;
    gboolean is_far = self->route->scale > 1;
    if (is_far && (route->weight == route->n_steps * WG_WEIGHT_ONE ||
                   route->n_steps >= WG_MOST_ENLARGED_STOPS))
        return;
    wg_labels_pill_on(labels, track, is_far ? N_PLACES_NEAR_A_LINE : WG_N_TRACK_PLACES,
                      wg_weight_show(route->world, leg->step->weight).text,
                      wg_labels_letter(labels, 11.5, 0), self->palette->accent,
                      self->palette->on_accent);
}

/* Later words keep off the line too. */
static void take_line(WgLabels *labels, const WgLeg *leg)
{
    const double stride = 8;
    double length = (leg->bounds.width + leg->bounds.height) * labels->painting->camera->zoom;
    int n_strides = (int)MIN(length / stride, 400) + 1;
    for (int i = 0; i <= n_strides; i++) {
        WgVector point = wg_leg_at(leg, (double)i / n_strides);
        WgBox box = wg_labels_to_pixels(labels, (WgBox){point.x, point.y, 0, 0});
        if (wg_box_contains(labels->window, wg_box_centre(box)))
            wg_room_take(labels->room, wg_box_grow(box, 1.5));
    }
}

void wg_paint_route_labels(WgLabels *labels)
{
    const WgPainting *self = labels->painting;
    const WgDrawnRoute *route = self->route;
    for (guint i = 0; i < route->stops->len; i++) {
        const WgStop *stop = &g_array_index(route->stops, WgStop, i);
        if (!wg_painting_sees(self, stop->box))
            continue;
        wg_room_take(labels->room, wg_labels_to_pixels(labels, stop->box));
        WgBox badge = {stop->box.x + stop->box.width / 2, stop->box.y - stop->box.height / 2,
                       2 * BADGE_OVERHANG * stop->scale, 4 * BADGE_OVERHANG * stop->scale};
        if (stop->is_start || stop->is_goal)
            wg_room_take(labels->room, wg_labels_to_pixels(labels, badge));
        WgBox flag = {stop->box.x, badge.y, badge.height, badge.height};
        if (stop->flag > 0)
            wg_room_take(labels->room, wg_labels_to_pixels(labels, flag));
    }
    const WgLeg *legs = (gconstpointer)route->legs->data;
    for (int gates = FALSE; gates <= TRUE; gates++) {
        for (guint i = 0; i < route->legs->len; i++) {
            WgTrack track = {find_on_leg, &legs[i], 2 * HEAD_LENGTH * route->scale};
            if (wg_painting_sees(self, legs[i].bounds))
                (gates ? write_gate : write_weight)(labels, &legs[i], &track);
        }
    }
    for (guint i = 0; labels->only_takes_room && i < route->legs->len; i++)
        if (wg_painting_sees(self, legs[i].bounds))
            take_line(labels, &legs[i]);
}

void wg_paint_stop_flag(const WgPainting *self, guint number, WgLettering lettering,
                        WgVector centre)
{
    g_autofree char *text = g_strdup_printf("⚑%u", number);
    wg_pen_pill(self->pen, text, lettering, centre, self->palette->text, self->palette->paper);
}

void wg_paint_drawn_route(const WgPainting *self, const WgSelection *selection)
{
    const WgDrawnRoute *route = self->route;
    if (route->stops->len == 0)
        return;
    for (guint i = 0; i < route->legs->len; i++) {
        const WgLeg *leg = &g_array_index(route->legs, WgLeg, i);
        if (wg_painting_sees(self, leg->bounds))
            paint_leg(self, leg, wg_selection_has_portal(selection, leg->step->portal->id));
    }
    for (guint i = 0; i < route->stops->len; i++)
        if (wg_painting_sees(self, g_array_index(route->stops, WgStop, i).box))
            wg_paint_stop(self, &g_array_index(route->stops, WgStop, i));
    WgLabels labels;
    wg_labels_begin(&labels, self);
    wg_paint_route_labels(&labels);
    wg_labels_end(&labels);
}
