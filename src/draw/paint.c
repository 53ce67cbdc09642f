#include "draw/paint.h"

#include "draw/atlas-paint.h"
#include "draw/paint-card.h"
#include "draw/paint-marks.h"

#include <math.h>

#define DIMMED_FADE 0.3
#define HEAD_LENGTH 10
#define ROUTE_HEAD_LENGTH 15
#define LABEL_REACH 90 /* how far a label or a head may stick out of what it belongs to */
#define MOST_LANDMARKS 40
#define CROWD_OF_LINKS 200

static const WgLettering LINK_LETTERING = {11, TRUE, 130};

gboolean wg_painting_sees(const WgPainting *self, WgBox box)
{
    return wg_box_overlaps(wg_box_grow(wg_camera_sees(self->camera), LABEL_REACH), box);
}

double wg_painting_line_scale(const WgPainting *self)
{
    return fmax(1, 0.6 / self->camera->zoom);
}

/* `head_colours` has one for each way, the end of the curve first. */
static void paint_arrow(const WgPainting *self, const WgLink *link, WgStroke stroke,
                        const WgColour *head_colours)
{
    double head = HEAD_LENGTH * fmin(wg_painting_line_scale(self), 2);
    gboolean one_way = link->is_open[0] != link->is_open[1];
    gboolean has_heads = self->camera->zoom >= (one_way ? 0.08 : 0.2);
    WgCurve shaft =
        wg_curve_shorten(&link->curve, has_heads && link->n_each_way[1] ? head * 0.8 : 0,
                         has_heads && link->n_each_way[0] ? head * 0.8 : 0);
    wg_pen_stroke_curve(self->pen, &shaft, stroke);
    WgCurve ways[] = {link->curve, wg_curve_reverse(&link->curve)};
    for (int way = 0; way < 2 && has_heads; way++)
        if (link->n_each_way[way] > 0)
            wg_pen_arrowhead(self->pen, &ways[way],
                             one_way && link->is_open[way] ? head * 1.2 : head, head_colours[way]);
}

static void paint_link(const WgPainting *self, const WgLink *link, double fade)
{
    const WgPalette *palette = self->palette;
    gboolean crowds = link->is_teleport && self->scene->n_links > CROWD_OF_LINKS;
    WgColour open =
        link->is_open[0] != link->is_open[1] && !crowds ? palette->one_way_link : palette->link;
    open =
        wg_colour_mix(wg_colour_mix(open, palette->paper, crowds ? 0.4 : 0), palette->paper, fade);
    WgColour closed = wg_colour_mix(palette->link, palette->paper, 0.72);
    WgColour heads[] = {link->is_open[0] ? open : closed, link->is_open[1] ? open : closed};
    WgStroke stroke = {link->is_open[0] || link->is_open[1] ? open : closed,
                       1.4 * wg_painting_line_scale(self), link->is_teleport};
    paint_arrow(self, link, stroke, heads);
}

/* In the middle of a curve, or beside it if it would hide the arrowheads. */
static WgVector place_label(const WgCurve *curve, WgBox label, double heads)
{
    WgVector middle = wg_curve_at(curve, 0.5);
    WgVector start = curve->points[0];
    WgVector end = curve->points[3];
    double chord = fmax(wg_vector_distance(start, end), 1e-6);
    WgVector along = {(end.x - start.x) / chord, (end.y - start.y) / chord};
    double covered =
        fmin(label.width / fmax(fabs(along.x), 1e-6), label.height / fmax(fabs(along.y), 1e-6));
    if (wg_vector_distance(start, middle) + wg_vector_distance(middle, end) >= covered + heads)
        return middle;
    double aside = (fabs(along.y) * label.width + fabs(along.x) * label.height + heads / 3) / 2;
    aside *= along.x < 0 ? -1 : 1;
    return (WgVector){middle.x + along.y * aside, middle.y - along.x * aside};
}

static void paint_link_label(const WgPainting *self, const WgLink *link, double fade)
{
    guint count = MAX(link->n_each_way[0], link->n_each_way[1]);
    if (count < 2 && link->gate == NULL)
        return;
    const WgPalette *palette = self->palette;
    g_autofree char *gate = link->gate != NULL ? wg_portal_describe_gate(link->gate) : NULL;
    g_autofree char *label = count < 2      ? g_strdup(gate)
                             : gate != NULL ? g_strdup_printf("×%u · %s", count, gate)
                                            : g_strdup_printf("×%u", count);
    WgColour ground =
        gate != NULL ? wg_colour_mix(palette->paper, palette->gate, 0.18) : palette->pill;
    WgBox box = wg_pen_measure_pill(self->pen, label, LINK_LETTERING, (WgVector){0, 0});
    wg_pen_pill(
        self->pen, label, LINK_LETTERING, place_label(&link->curve, box, 2 * HEAD_LENGTH),
        wg_colour_mix(ground, palette->paper, fade),
        wg_colour_mix(gate != NULL ? palette->gate : palette->faint_text, palette->paper, fade));
}

static int compare_importance(gconstpointer first, gconstpointer second)
{
    const WgCard *a = *(const WgCard *const *)first;
    const WgCard *b = *(const WgCard *const *)second;
    return a->n_maps != b->n_maps ? (int)b->n_maps - (int)a->n_maps
                                  : (int)b->n_links - (int)a->n_links;
}

/* When cards are too small for names, the best connected are named as towns are on a map. */
static void paint_landmarks(const WgPainting *self, GPtrArray *cards, double fade)
{
    const WgLettering lettering = {11, TRUE, 140};
    double zoom = self->camera->zoom;
    g_autoptr(WgRoom) room = wg_room_new(30, lettering.size);
    g_ptr_array_sort(cards, compare_importance);
    wg_pen_push(self->pen, (WgVector){0, 0}, 1 / zoom);
    for (guint i = 0, n_named = 0; i < cards->len && n_named < MOST_LANDMARKS; i++) {
        const WgCard *card = cards->pdata[i];
        WgVector centre = {card->box.x * zoom, card->box.y * zoom};
        if (zoom * card->scale >= WG_ZOOM_FOR_NAMES ||
            !wg_room_is_free(room, (WgBox){centre.x, centre.y, 40, 18}))
            continue;
        WgBox box = wg_pen_measure_pill(self->pen, wg_card_title(card), lettering, centre);
        if (!wg_room_is_free(room, box))
            continue;
        wg_room_take(room, box);
        WgColour ground = wg_colour_mix(self->palette->card, wg_card_colour(self, card), 0.2);
        wg_pen_pill(self->pen, wg_card_title(card), lettering, centre,
                    wg_colour_mix(ground, self->palette->paper, fade),
                    wg_colour_mix(self->palette->text, self->palette->paper, fade));
        n_named++;
    }
    wg_pen_pop(self->pen);
}

static gboolean shows_card(const WgPainting *self, const WgCard *card)
{
    return self->omits_cut_cards ? wg_box_holds(wg_camera_sees(self->camera), card->box)
                                 : wg_painting_sees(self, card->box);
}

static gboolean shows_link(const WgPainting *self, const WgLink *link)
{
    return self->omits_cut_cards
               ? shows_card(self, link->cards[0]) && shows_card(self, link->cards[1])
               : wg_painting_sees(self, link->bounds);
}

void wg_paint_world(const WgPainting *self, gboolean dimmed)
{
    if (self->scene->atlas != NULL) {
        wg_paint_atlas(self, dimmed);
        return;
    }
    const WgScene *scene = self->scene;
    const WgLink *end = scene->links + scene->n_links;
    double fade = dimmed && self->marks == NULL ? DIMMED_FADE : 0;
    for (int teleports = TRUE; teleports >= FALSE; teleports--)
        for (const WgLink *link = scene->links; link < end; link++)
            if (link->is_teleport == teleports && shows_link(self, link))
                paint_link(self, link, fade);
    for (const WgLink *link = scene->links; link < end; link++)
        if (self->camera->zoom >= WG_ZOOM_FOR_DETAIL && shows_link(self, link))
            paint_link_label(self, link, fade);

    g_autoptr(GPtrArray) cards = g_ptr_array_new();
    for (WgCard *card = scene->cards; card < scene->cards + scene->n_cards; card++) {
        if (shows_card(self, card)) {
            wg_paint_card(self, card, fade);
            g_ptr_array_add(cards, card);
        }
    }
    if (self->marks != NULL)
        wg_paint_marks(self);
    if (self->camera->zoom < WG_ZOOM_FOR_NAMES)
        paint_landmarks(self, cards, fade);
}

static void paint_leg(const WgPainting *self, const WgLeg *leg, double scale, gboolean selected)
{
    WgColour accent = self->palette->accent;
    double head = ROUTE_HEAD_LENGTH * scale;
    WgCurve shaft = wg_curve_shorten(&leg->curve, 0, head * 0.8);
    if (selected)
        wg_pen_stroke_curve(self->pen, &shaft, (WgStroke){self->palette->text, 8 * scale, FALSE});
    wg_pen_stroke_curve(self->pen, &shaft,
                        (WgStroke){self->palette->paper, (selected ? 4 : 6) * scale, FALSE});
    wg_pen_stroke_curve(
        self->pen, &shaft,
        (WgStroke){accent, 3.6 * scale, leg->step->portal->kind == WG_PORTAL_TELEPORT});
    wg_pen_arrowhead(self->pen, &leg->curve, head, accent);
}

/* As near the middle of its leg as it can be without covering a stop or another weight. */
static void paint_leg_weight(const WgPainting *self, WgRoom *room, const WgLeg *leg, double scale)
{
    static const double fallbacks[] = {0.36, 0.64, 0.22, 0.78};
    const WgLettering lettering = {11.5, TRUE, 0};
    WgDigits weight = wg_weight_format(leg->step->weight);
    WgBox box = wg_pen_measure_pill(self->pen, weight.text, lettering, (WgVector){0, 0});
    box.width *= scale;
    box.height *= scale;
    WgVector middle = place_label(&leg->curve, box, 2 * ROUTE_HEAD_LENGTH * scale);
    box = (WgBox){middle.x, middle.y, box.width, box.height};
    for (gsize i = 0; i < G_N_ELEMENTS(fallbacks) && !wg_room_is_free(room, box); i++) {
        WgVector point = wg_curve_at(&leg->curve, fallbacks[i]);
        WgBox other = {point.x, point.y, box.width, box.height};
        if (wg_room_is_free(room, other))
            box = other;
    }
    wg_pen_push(self->pen, wg_box_centre(wg_room_take_near(room, box)), scale);
    wg_pen_pill(self->pen, weight.text, lettering, (WgVector){0, 0}, self->palette->accent,
                self->palette->on_accent);
    wg_pen_pop(self->pen);
}

static void paint_drawn_route(const WgPainting *self, const WgDrawnRoute *drawn_route,
                              const WgSelection *selection)
{
    for (guint i = 0; i < drawn_route->stops->len; i++) {
        const WgStop *stop = &g_array_index(drawn_route->stops, WgStop, i);
        WgVector tether[] = {wg_box_centre(stop->card->box), wg_box_centre(stop->box)};
        WgColour colour = wg_colour_mix(self->palette->accent, self->palette->paper, 0.72);
        if (stop->scale == 1)
            continue;
        /* It covers the card's own name, which would show beside one that stepped aside. */
        wg_pen_stroke_line(self->pen, tether, 2, (WgStroke){colour, drawn_route->scale, FALSE});
        wg_pen_fill_box(self->pen, wg_box_grow(stop->card->box, 1), WG_CARD_RADIUS, colour);
    }
    for (guint i = 0; i < drawn_route->legs->len; i++) {
        const WgLeg *leg = &g_array_index(drawn_route->legs, WgLeg, i);
        paint_leg(self, leg, drawn_route->scale,
                  wg_selection_has_portal(selection, leg->step->portal->id));
    }
    g_autoptr(WgRoom) room = wg_room_new(drawn_route->scale, 20 * drawn_route->scale);
    for (guint i = 0; i < drawn_route->stops->len; i++) {
        wg_paint_stop(self, &g_array_index(drawn_route->stops, WgStop, i));
        wg_room_take(room, g_array_index(drawn_route->stops, WgStop, i).box);
    }
    for (guint i = 0; i < drawn_route->legs->len; i++) {
        const WgLeg *leg = &g_array_index(drawn_route->legs, WgLeg, i);
        if (drawn_route->scale == 1 || drawn_route->legs->len < WG_MOST_ENLARGED_STOPS)
            paint_leg_weight(self, room, leg, drawn_route->scale);
    }
}

/* The links of selected maps stand out too, so that a map's neighbours can be told in a crowd. */
static void paint_selected_links(const WgPainting *self, const WgSelection *selection)
{
    const WgScene *scene = self->scene;
    gboolean shows_neighbours = wg_selection_n_maps(selection) == 1;
    WgColour text = self->palette->text;
    for (const WgLink *link = scene->links; link < scene->links + scene->n_links; link++) {
        gboolean selected = wg_link_is_selected(link, selection);
        gboolean touches = FALSE;
        for (int end = 0; end < 2 && shows_neighbours; end++)
            touches |= link->cards[end]->map != NULL &&
                       wg_selection_has_map(selection, link->cards[end]->map->id);
        if (!wg_painting_sees(self, link->bounds) || !(selected || touches))
            continue;
        WgColour closed = wg_colour_mix(text, self->palette->paper, 0.65);
        WgColour heads[] = {link->is_open[0] ? text : closed, link->is_open[1] ? text : closed};
        WgStroke stroke = {link->is_open[0] || link->is_open[1] ? text : closed,
                           (selected ? 2.8 : 1.4) * wg_painting_line_scale(self),
                           link->is_teleport};
        paint_arrow(self, link, stroke, heads);
        if (self->camera->zoom >= WG_ZOOM_FOR_DETAIL)
            paint_link_label(self, link, 0);
    }
}

/* Those that are stops of the route, or else the others. */
static void paint_selected_cards(const WgPainting *self, const WgDrawnRoute *drawn_route,
                                 const WgSelection *selection, gboolean stops)
{
    g_autoptr(GPtrArray) maps = wg_selection_records(selection, self->scene->world->maps);
    double scale = wg_painting_line_scale(self);
    for (guint i = 0; i < maps->len; i++) {
        const WgCard *card = wg_scene_card(self->scene, ((const WgMap *)maps->pdata[i])->id);
        const WgStop *stop = wg_drawn_route_stop(drawn_route, card);
        if (card == NULL || (stop != NULL) != stops ||
            (stop == NULL && !wg_painting_sees(self, card->box)))
            continue;
        WgBox ring = wg_box_grow(stop != NULL ? stop->box : card->box, 3.5 * scale);
        wg_pen_stroke_box(self->pen, ring, WG_CARD_RADIUS + 3.5 * scale,
                          (WgStroke){self->palette->text, 2 * scale, FALSE});
        if (stop != NULL)
            wg_paint_stop(self, stop);
        else
            wg_paint_card(self, card, 0);
    }
}

void wg_paint_highlights(const WgPainting *self, const WgDrawnRoute *drawn_route,
                         const WgSelection *selection)
{
    if (self->scene->atlas != NULL) {
        wg_paint_atlas_highlights(self, drawn_route, selection);
        return;
    }
    if (selection == NULL ||
        wg_selection_n_maps(selection) + wg_selection_n_portals(selection) == 0) {
        paint_drawn_route(self, drawn_route, selection);
        return;
    }
    /* One card must not be lost under the route, nor the route under many. */
    gboolean is_single = wg_selection_n_maps(selection) == 1;
    paint_selected_links(self, selection);
    if (!is_single)
        paint_selected_cards(self, drawn_route, selection, FALSE);
    paint_drawn_route(self, drawn_route, selection);
    if (is_single)
        paint_selected_cards(self, drawn_route, selection, FALSE);
    paint_selected_cards(self, drawn_route, selection, TRUE);
}
