#include "draw/labels.h"

#include "draw/stickies.h"

#include <math.h>

#define GAP 1

WgBox wg_labels_to_pixels(const WgLabels *self, WgBox box)
{
    return wg_box_scale(box, self->painting->camera->zoom);
}

void wg_labels_begin(WgLabels *self, const WgPainting *painting)
{
    const WgScene *scene = painting->scene;
    double zoom = painting->camera->zoom;
    *self = (WgLabels){painting, wg_room_new(GAP, WG_LEAST_LABEL_SIZE * fmax(1, 2 * zoom)),
                       wg_box_scale(wg_camera_sees(painting->camera), zoom)};
    wg_pen_push(painting->pen, (WgVector){0, 0}, 1 / zoom);
    for (guint i = 0; scene->atlas == NULL && i < scene->n_cards; i++) {
        const WgCard *card = &scene->cards[i];
        if (zoom * card->scale >= WG_ZOOM_FOR_NAMES && wg_painting_sees(painting, card->box))
            wg_room_take(self->room, wg_labels_to_pixels(self, card->box));
    }
    for (guint i = 0; zoom >= WG_ZOOM_FOR_DETAIL && i < scene->n_links; i++) {
        const WgLink *link = &scene->links[i];
        if (link->label.width > 0 && wg_painting_sees(painting, link->label) &&
            !wg_drawn_route_follows(painting->route, link))
            wg_room_take(self->room, wg_labels_to_pixels(self, link->label));
    }
    for (guint i = 0; painting->stickies != NULL && i < painting->stickies->n_slips; i++)
        if (wg_painting_sees(painting, painting->stickies->slips[i].box))
            wg_room_take(self->room, wg_labels_to_pixels(self, painting->stickies->slips[i].box));
}

void wg_labels_end(WgLabels *self)
{
    wg_pen_pop(self->painting->pen);
    wg_room_free(self->room);
}

WgLettering wg_labels_letter(const WgLabels *self, double size, double most_width)
{
    /* Half sizes, so that the pen's laid-out text serves many zooms. */
    double grown = fmax(WG_LEAST_LABEL_SIZE, round(2 * size * self->painting->camera->zoom) / 2);
    return (WgLettering){.size = grown, .bold = TRUE, .most_width = most_width * grown / size};
}

gboolean wg_labels_take(WgLabels *self, WgBox box)
{
    if (box.width < 0 || !wg_box_holds(self->window, box) || !wg_room_is_free(self->room, box))
        return FALSE;
    wg_room_take(self->room, box);
    return TRUE;
}

WgBox wg_labels_take_beside(WgLabels *self, WgBox label, WgBox subject)
{
    static const WgVector sides[] = {{0, -1},   {0, 1},     {1, 0},   {-1, 0},
                                     {0.7, -1}, {-0.7, -1}, {0.7, 1}, {-0.7, 1}};
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
        label.x = subject.x + sides[i].x * ((subject.width + label.width) / 2 + 2 * GAP);
        label.y = subject.y + sides[i].y * ((subject.height + label.height) / 2 + GAP + 0.01);
        if (wg_labels_take(self, label))
            return label;
    }
    return WG_BOX_EMPTY;
}

WgBox wg_track_place(const WgTrack *self, WgBox label, guint index)
{
    static const struct {
        double share;
        double aside;
    } places[WG_N_TRACK_PLACES] = {{0.5, 0},   {0.38, 0},  {0.62, 0},   {0.25, 0},  {0.75, 0},
                                   {0.5, 1},   {0.5, -1},  {0.3, 1},    {0.7, -1},  {0.7, 1},
                                   {0.3, -1},  {0.5, 1.7}, {0.5, -1.7}, {0.5, 2.5}, {0.5, -2.5},
                                   {0.5, 3.5}, {0.5, -3.5}};
    WgVector point = self->at(self->line, places[index].share);
    WgVector before = self->at(self->line, places[index].share - 0.05);
    double stride = fmax(wg_vector_distance(before, point), 1e-6);
    WgVector along = {(point.x - before.x) / stride, (point.y - before.y) / stride};
    double aside = places[index].aside * (along.x < 0 ? -1 : 1) *
                   (fabs(along.y) * label.width + fabs(along.x) * label.height + self->heads / 3) /
                   2;
    label.x = point.x + along.y * aside;
    label.y = point.y - along.x * aside;
    for (int end = 0; end < 2 && aside == 0; end++)
        if (wg_box_contains(wg_box_grow(label, self->heads / 2), self->at(self->line, end)))
            return WG_BOX_EMPTY;
    return label;
}

static WgVector find_on_curve(gconstpointer curve, double share)
{
    return wg_curve_at(curve, share);
}

WgTrack wg_track_for_curve(const WgCurve *curve, double heads)
{
    return (WgTrack){find_on_curve, curve, heads};
}

void wg_labels_pill_on(WgLabels *self, const WgTrack *track, guint n_places, const char *text,
                       WgLettering lettering, WgColour ground, WgColour ink)
{
    WgPen *pen = self->painting->pen;
    WgBox label = wg_box_scale(wg_pen_measure_pill(pen, text, lettering, (WgVector){0, 0}),
                               1 / self->painting->camera->zoom);
    for (guint i = 0; i < n_places; i++) {
        WgBox box = wg_labels_to_pixels(self, wg_track_place(track, label, i));
        if (!wg_labels_take(self, box))
            continue;
        if (!self->only_takes_room)
            wg_pen_pill(pen, text, lettering, wg_box_centre(box), ground, ink);
        return;
    }
}
