/* A graph from afar. Sizes here are in pixels. */
#include "draw/icons.h"
#include "draw/paint-card.h"
#include "draw/paint-layers.h"
#include "world/regions.h"

#include <math.h>

#define ICON_SIDE 17
#define WIDEST_NAME 150
#define CAPITAL_SIZE 12.5
#define TOWN_SIZE 10.5
#define ZOOM_FOR_ALL_NAMES 0.24 /* further out, lesser names keep a distance and are said once */
#define ZOOM_FOR_SIGNS 0.085    /* icons and arrowheads */
#define ZOOM_FOR_LESSER_LABELS 0.15 /* in a crowd */
#define MOST_DOTS_WITH_NAMES 600
#define FEW_DOTS 50
#define LONG_LINK 900 /* in the scene's units */
#define SPECK_SHARE 0.55
#define CROWD_OF_LINKS 200

static gboolean is_capital(const WgScene *scene, const WgCard *card)
{
    const WgRegion *region = wg_geography_region(scene->geography, card->region_number);
    return card->map == NULL || (scene->geography->is_derived && region != NULL &&
                                 card->standing == &scene->geography->standings[region->capital]);
}

static gboolean is_major(const WgScene *scene, const WgCard *card)
{
    return is_capital(scene, card) || card->standing->is_town || card->is_home;
}

static gboolean is_dot(const WgPainting *self, const WgCard *card)
{
    return self->camera->zoom * card->scale < WG_ZOOM_FOR_NAMES &&
           wg_painting_sees(self, card->box);
}

static double find_side(const WgPainting *self, const WgCard *card)
{
    double side = CLAMP(2.5 + 22 * self->camera->zoom, 2.5, 10);
    if (card->map != NULL && card->map->icon != WG_ICON_NONE &&
        self->camera->zoom >= ZOOM_FOR_SIGNS)
        return ICON_SIDE;
    return is_major(self->scene, card) ? side * 1.55 : side;
}

/* In the scene's units. */
static WgBox find_dot(const WgPainting *self, const WgCard *card)
{
    double side = find_side(self, card) / self->camera->zoom;
    return (WgBox){card->box.x, card->box.y, side, side};
}

WgBox wg_painting_locate_card(const WgPainting *self, const WgCard *card)
{
    const WgStop *stop = wg_drawn_route_stop(self->route, card);
    if (stop != NULL)
        return stop->box;
    return self->camera->zoom * card->scale < WG_ZOOM_FOR_NAMES ? find_dot(self, card) : card->box;
}

void wg_paint_thread(const WgPainting *self, const WgLink *link, WgColour colour, double pixels)
{
    double zoom = self->camera->zoom;
    WgCurve curve = wg_curve_between(wg_painting_locate_card(self, link->cards[0]),
                                     wg_painting_locate_card(self, link->cards[1]), link->bend, 0);
    wg_pen_stroke_curve(self->pen, &curve, (WgStroke){colour, pixels / zoom, link->is_teleport});
    if (link->is_open[0] == link->is_open[1] || zoom < ZOOM_FOR_SIGNS)
        return;
    if (link->is_open[1])
        curve = wg_curve_reverse(&curve);
    wg_pen_arrowhead(self->pen, &curve, (4 + 9 * zoom) / zoom, colour);
}

static void paint_threads(const WgPainting *self, gboolean teleports, double fade)
{
    const WgScene *scene = self->scene;
    const WgPalette *palette = self->palette;
    gboolean crowds = scene->n_links > CROWD_OF_LINKS;
    for (const WgLink *link = scene->links; link < scene->links + scene->n_links; link++) {
        if (link->is_teleport != teleports || link->is_latent ||
            !wg_painting_sees(self, link->bounds) || wg_drawn_route_follows(self->route, link))
            continue;
        WgColour colour = palette->link;
        if (link->gate != NULL)
            colour = palette->gate;
        else if (link->cards[0]->region_number == link->cards[1]->region_number && !teleports)
            colour = wg_colour_mix(colour, wg_card_colour(self, link->cards[0]), 0.45);
        gboolean is_long = link->bounds.width + link->bounds.height > LONG_LINK;
        double paleness = crowds && (teleports || is_long) ? 0.5 : 0.1;
        if (!link->is_open[0] && !link->is_open[1])
            paleness = 0.72;
        colour =
            wg_colour_mix(wg_colour_mix(colour, palette->paper, paleness), palette->paper, fade);
        wg_paint_thread(self, link, colour, CLAMP(0.6 + 3 * self->camera->zoom, 0.6, 1.3));
    }
}

static void paint_dot(const WgPainting *self, const WgCard *card, double fade)
{
    WgBox dot = find_dot(self, card);
    double pixel = 1 / self->camera->zoom;
    gboolean is_disabled = card->map != NULL && !card->map->enabled;
    WgColour colour = wg_colour_mix(wg_card_colour(self, card), self->palette->paper, fade);
    if (card->map != NULL && find_side(self, card) == ICON_SIDE) {
        wg_paint_icon_badge(self->pen, card->map->icon, wg_box_centre(dot), dot.width,
                            wg_colour_mix(colour, self->palette->paper, is_disabled ? 0.6 : 0));
        return;
    }
    wg_pen_fill_box(self->pen, dot, dot.width / 2, is_disabled ? self->palette->paper : colour);
    if (is_disabled)
        wg_pen_stroke_box(self->pen, dot, dot.width / 2, (WgStroke){self->palette->link, pixel});
    else if (is_major(self->scene, card))
        wg_pen_stroke_box(self->pen, dot, dot.width / 2,
                          (WgStroke){wg_colour_mix(colour, self->palette->text, 0.6), 1.2 * pixel});
}

/* Folded maps leave faint specks, which tell what their region's land is for. */
static void paint_specks(const WgPainting *self)
{
    const WgScene *scene = self->scene;
    double side = SPECK_SHARE * (2.5 / self->camera->zoom + 22);
    for (guint i = 0; i < scene->world->maps->length; i++) {
        const WgMap *map = scene->world->maps->records[i];
        const WgCard *card = wg_scene_card(scene, map->id);
        if (card == NULL || card->n_folded == 0 || card->map == map || scene->is_gathered)
            continue;
        WgPoint place = wg_world_position(scene->world, map->id);
        WgBox speck = {place.x, place.y, side, side};
        if (wg_painting_sees(self, speck))
            wg_pen_fill_box(
                self->pen, speck, side / 2,
                wg_colour_mix(self->palette->paper,
                              wg_scene_region_colour(scene, scene->geography->standings[i].region),
                              0.55));
    }
}

void wg_paint_overview(const WgPainting *self, double fade)
{
    const WgScene *scene = self->scene;
    paint_specks(self);
    paint_threads(self, TRUE, fade);
    paint_threads(self, FALSE, fade);
    for (const WgCard *card = scene->cards; card < scene->cards + scene->n_cards; card++) {
        if (wg_drawn_route_stop(self->route, card) != NULL)
            continue;
        if (is_dot(self, card))
            paint_dot(self, card, fade);
        else if (wg_painting_sees(self, card->box))
            wg_paint_card(self, card, fade);
    }
}

static char *dup_name(const WgScene *scene, const WgCard *card)
{
    return card->map != NULL ? wg_map_dup_short_title(card->map)
                             : g_strdup(wg_world_region_title(scene->world, card->region));
}

void wg_paint_selected_dot(const WgPainting *self, const WgCard *card, gboolean with_name)
{
    double zoom = self->camera->zoom;
    WgBox ring = wg_box_grow(find_dot(self, card), 2 / zoom);
    paint_dot(self, card, 0);
    wg_pen_stroke_box(self->pen, ring, ring.width / 2, (WgStroke){self->palette->text, 1.6 / zoom});
    if (!with_name)
        return;
    g_autofree char *name = dup_name(self->scene, card);
    wg_pen_push(self->pen, (WgVector){ring.x, ring.y - ring.height / 2}, 1 / zoom);
    wg_pen_pill(self->pen, name, (WgLettering){CAPITAL_SIZE, TRUE, WIDEST_NAME}, (WgVector){0, -10},
                self->palette->text, self->palette->paper);
    wg_pen_pop(self->pen);
}

/* It takes the place of the dot. Returns what the map now covers. */
static WgBox write_count(WgLabels *labels, const WgCard *card)
{
    const WgPainting *self = labels->painting;
    WgBox dot = wg_labels_to_pixels(labels, find_dot(self, card));
    if (card->n_folded == 0)
        return dot;
    g_autofree char *text = g_strdup_printf("+%u", card->n_folded);
    WgLettering lettering = {WG_LEAST_LABEL_SIZE - 1, TRUE};
    WgBox box = {dot.x, dot.y, wg_pen_measure(self->pen, text, lettering) + 6,
                 1.45 * lettering.size};
    if (dot.width >= ICON_SIDE - 0.01)
        box.x += (dot.width + box.width) / 2;
    if (!wg_labels_take(labels, box))
        return dot;
    WgColour tint = wg_card_colour(self, card);
    gboolean is_strong = is_major(self->scene, card);
    WgColour ground = wg_colour_mix(tint, is_strong ? self->palette->text : self->palette->card,
                                    is_strong ? 0.3 : 0.85);
    wg_pen_fill_box(self->pen, box, box.height / 2, ground);
    if (!is_strong)
        wg_pen_stroke_box(self->pen, box, box.height / 2, (WgStroke){tint, 1});
    wg_pen_text(self->pen, text, lettering, (WgVector){box.x - box.width / 2 + 3, box.y},
                is_strong ? self->palette->paper : wg_colour_mix(tint, self->palette->text, 0.55));
    return wg_box_union(box, dot);
}

/* `elbow_room` must be free round it. */
static gboolean write_name(WgLabels *labels, const WgCard *card, const char *name, WgBox subject,
                           double elbow_room)
{
    const WgPainting *self = labels->painting;
    WgLettering lettering = {WG_LEAST_LABEL_SIZE, FALSE, WIDEST_NAME * 0.7, TRUE,
                             wg_colour_mix(self->palette->paper, card->tint, 0.08)};
    WgColour ink = wg_colour_mix(self->palette->text, self->palette->paper, 0.22);
    if (is_major(self->scene, card)) {
        gboolean is_title = is_capital(self->scene, card);
        gboolean is_town = card->map == NULL || card->standing->is_town || card->is_home;
        lettering.bold = is_town || self->scene->geography->regions->len <= WG_N_REGION_COLOURS;
        lettering.size = is_title && is_town ? CAPITAL_SIZE : TOWN_SIZE;
        lettering.most_width = WIDEST_NAME;
        if (is_title)
            ink = wg_painting_title_ink(self, card->region_number);
    }
    double width = wg_pen_measure(self->pen, name, lettering);
    WgBox box = wg_labels_take_beside(
        labels, (WgBox){0, 0, width + 2 * elbow_room + 2, 1.46 * lettering.size}, subject);
    if (box.width >= 0)
        wg_pen_text(self->pen, name, lettering, (WgVector){box.x - width / 2, box.y}, ink);
    return box.width >= 0;
}

static guint64 rank(const WgScene *scene, const WgCard *card)
{
    if (card->map == NULL)
        return G_MAXUINT;
    return (guint64)card->standing->importance * (is_capital(scene, card) ? 3 : 2) + card->n_folded;
}

static int compare_ranks(gconstpointer first, gconstpointer second, gpointer scene)
{
    guint64 a = rank(scene, *(const WgCard *const *)first);
    guint64 b = rank(scene, *(const WgCard *const *)second);
    return (a < b) - (a > b);
}

/* The dots in view, major or not, the most important first. */
static GPtrArray *list_dots(const WgPainting *self, gboolean major)
{
    const WgScene *scene = self->scene;
    GPtrArray *cards = g_ptr_array_new();
    for (WgCard *card = scene->cards; card < scene->cards + scene->n_cards; card++)
        if (is_dot(self, card) && is_major(scene, card) == major &&
            wg_drawn_route_stop(self->route, card) == NULL)
            g_ptr_array_add(cards, card);
    g_ptr_array_sort_with_data(cards, compare_ranks, (gpointer)scene);
    return cards;
}

/* Gives the boxes that the cards then cover. */
static WgBox *write_counts(WgLabels *labels, const GPtrArray *cards)
{
    WgBox *boxes = g_new0(WgBox, cards->len + 1);
    for (guint i = 0; i < cards->len; i++)
        boxes[i] = write_count(labels, cards->pdata[i]);
    for (guint i = 0; i < cards->len; i++)
        wg_room_take(labels->room, boxes[i]);
    return boxes;
}

void wg_paint_overview_labels(WgLabels *labels)
{
    const WgPainting *self = labels->painting;
    double zoom = self->camera->zoom;
    g_autoptr(GPtrArray) majors = list_dots(self, TRUE);
    g_autofree WgBox *boxes = write_counts(labels, majors);
    for (guint i = 0; i < majors->len; i++) {
        g_autofree char *name = dup_name(self->scene, majors->pdata[i]);
        write_name(labels, majors->pdata[i], name, boxes[i], 2);
    }
    wg_paint_region_titles(labels);
    if (zoom < ZOOM_FOR_LESSER_LABELS && self->scene->n_cards > MOST_DOTS_WITH_NAMES)
        return;
    g_autoptr(GPtrArray) minors = list_dots(self, FALSE);
    g_autofree WgBox *dots = write_counts(labels, minors);
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gboolean is_sparing = zoom < ZOOM_FOR_ALL_NAMES && self->scene->n_cards > FEW_DOTS;
    for (guint i = 0; i < minors->len; i++) {
        g_autofree char *name = dup_name(self->scene, minors->pdata[i]);
        if (is_sparing && g_hash_table_contains(said, name))
            continue;
        if (write_name(labels, minors->pdata[i], name, dots[i], is_sparing ? 12 : 2))
            g_hash_table_add(said, g_steal_pointer(&name));
    }
}
