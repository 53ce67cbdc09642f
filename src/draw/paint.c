#include "draw/paint.h"

#include "draw/atlas-paint.h"
#include "draw/paint-card.h"
#include "draw/paint-layers.h"
#include "draw/paint-marks.h"

#include <math.h>

#define HEAD_LENGTH 10
#define LABEL_REACH 90 /* how far a label or a head may stick out of what it belongs to */
#define CROWD_OF_LINKS 200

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
    WgCurve shaft = wg_curve_shorten(&link->curve, link->n_each_way[1] ? head * 0.8 : 0,
                                     link->n_each_way[0] ? head * 0.8 : 0);
    wg_pen_stroke_curve(self->pen, &shaft, stroke);
    WgCurve ways[] = {link->curve, wg_curve_reverse(&link->curve)};
    for (int way = 0; way < 2; way++)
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
        wg_colour_mix(wg_colour_mix(open, palette->paper, crowds ? 0.55 : 0), palette->paper, fade);
    WgColour closed = wg_colour_mix(palette->link, palette->paper, 0.72);
    WgColour heads[] = {link->is_open[0] ? open : closed, link->is_open[1] ? open : closed};
    WgStroke stroke = {link->is_open[0] || link->is_open[1] ? open : closed,
                       1.4 * wg_painting_line_scale(self), link->is_teleport};
    paint_arrow(self, link, stroke, heads);
}

static void paint_link_label(const WgPainting *self, const WgLink *link, double fade)
{
    if (link->label.width <= 0 || self->camera->zoom < WG_ZOOM_FOR_DETAIL ||
        wg_drawn_route_follows(self->route, link))
        return;
    const WgPalette *palette = self->palette;
    gboolean is_gated = link->gate != NULL;
    g_autofree char *label = wg_link_dup_label(link);
    WgColour ground = is_gated ? wg_colour_mix(palette->paper, palette->gate, 0.18) : palette->pill;
    WgLettering lettering = {WG_LINK_LABEL_SIZE, TRUE, WG_WIDEST_LINK_LABEL};
    wg_pen_pill(
        self->pen, label, lettering, wg_box_centre(link->label),
        wg_colour_mix(ground, palette->paper, fade),
        wg_colour_mix(is_gated ? palette->gate : palette->faint_text, palette->paper, fade));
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

static void paint_cards_and_links(const WgPainting *self, double fade)
{
    const WgScene *scene = self->scene;
    const WgLink *end = scene->links + scene->n_links;
    for (int teleports = TRUE; teleports >= FALSE; teleports--)
        for (const WgLink *link = scene->links; link < end; link++)
            if (link->is_teleport == teleports && shows_link(self, link) &&
                !wg_drawn_route_follows(self->route, link))
                paint_link(self, link, fade);
    for (const WgLink *link = scene->links; link < end; link++)
        if (shows_link(self, link))
            paint_link_label(self, link, fade);
    for (const WgCard *card = scene->cards; card < scene->cards + scene->n_cards; card++)
        if (shows_card(self, card) && wg_drawn_route_stop(self->route, card) == NULL)
            wg_paint_card(self, card, fade);
}

static gboolean is_far(const WgPainting *self)
{
    return self->camera->zoom < WG_ZOOM_FOR_NAMES;
}

static void paint_labels(const WgPainting *self)
{
    WgLabels labels;
    wg_labels_begin(&labels, self);
    labels.only_takes_room = TRUE;
    if (self->route != NULL)
        wg_paint_route_labels(&labels);
    labels.only_takes_room = FALSE;
    if (self->marks != NULL && !is_far(self))
        wg_paint_mark_labels(&labels);
    (is_far(self) ? wg_paint_overview_labels : wg_paint_region_titles)(&labels);
    wg_labels_end(&labels);
}

void wg_paint_world(const WgPainting *self, gboolean dimmed)
{
    if (self->scene->atlas != NULL) {
        wg_paint_atlas(self, dimmed);
        return;
    }
    double fade = dimmed && self->marks == NULL ? WG_DIMMED_FADE : 0;
    wg_paint_outlines(self, fade);
    (is_far(self) ? wg_paint_overview : paint_cards_and_links)(self, fade);
    if (self->marks != NULL)
        wg_paint_marks(self);
    paint_labels(self);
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
        if (!wg_painting_sees(self, link->bounds) || !(selected || touches) ||
            wg_drawn_route_follows(self->route, link))
            continue;
        WgColour closed = wg_colour_mix(text, self->palette->paper, 0.65);
        WgColour heads[] = {link->is_open[0] ? text : closed, link->is_open[1] ? text : closed};
        WgStroke stroke = {link->is_open[0] || link->is_open[1] ? text : closed,
                           (selected ? 2.8 : 1.4) * wg_painting_line_scale(self),
                           link->is_teleport};
        if (is_far(self))
            wg_paint_thread(self, link, stroke.colour, selected ? 2.2 : 1);
        else
            paint_arrow(self, link, stroke, heads);
        paint_link_label(self, link, 0);
    }
}

/* Those that are stops of the route, or else the others. */
static void paint_selected_cards(const WgPainting *self, const WgSelection *selection,
                                 gboolean stops)
{
    g_autoptr(GPtrArray) maps = wg_selection_records(selection, self->scene->world->maps);
    double scale = wg_painting_line_scale(self);
    for (guint i = 0; i < maps->len; i++) {
        const WgCard *card = wg_scene_card(self->scene, ((const WgMap *)maps->pdata[i])->id);
        const WgStop *stop = wg_drawn_route_stop(self->route, card);
        if (card == NULL || (stop != NULL) != stops ||
            (stop == NULL && !wg_painting_sees(self, card->box)))
            continue;
        if (stop == NULL && self->camera->zoom * card->scale < WG_ZOOM_FOR_NAMES) {
            wg_paint_selected_dot(self, card, maps->len == 1);
            continue;
        }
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
    WgPainting painting = *self;
    painting.route = drawn_route;
    if (selection == NULL ||
        wg_selection_n_maps(selection) + wg_selection_n_portals(selection) == 0) {
        wg_paint_drawn_route(&painting, selection);
        return;
    }
    /* One card must not be lost under the route, nor the route under many. */
    gboolean is_single = wg_selection_n_maps(selection) == 1;
    paint_selected_links(&painting, selection);
    if (!is_single)
        paint_selected_cards(&painting, selection, FALSE);
    wg_paint_drawn_route(&painting, selection);
    if (is_single)
        paint_selected_cards(&painting, selection, FALSE);
    paint_selected_cards(&painting, selection, TRUE);
}
