/* The names of an atlas's maps, the most important first. */
#include "draw/atlas-details.h"

#include "base/limits.h"
#include "draw/icons.h"
#include "draw/paint-card.h"
#include "world/regions.h"

#include <math.h>
#include <string.h>

#define LANDMARK_EMS 11
#define ICON_SHARE 1.45
#define MOST_TILES_ALL_NAMED 80 /* in a part of a world, even if the names overhang them */
#define BADGE_SIDE 22
#define WORD_GAP 8

static gboolean has_flag(const WgScene *scene, const WgCard *card)
{
    return card->is_on_route && card->map != NULL &&
           wg_route_find_flag(scene->trail->route, card->map->id) > 0;
}

/* Its stops count too. */
static gboolean is_route_end(const WgScene *scene, const WgCard *card)
{
    if (has_flag(scene, card))
        return TRUE;
    return card->is_on_route && (card == wg_scene_card(scene, scene->trail->route->from->id) ||
                                 card == wg_scene_card(scene, scene->trail->route->to->id));
}

static gboolean is_landmark(const WgScene *scene, const WgCard *card)
{
    return card->tile == NULL || card->tile->is_landmark || is_route_end(scene, card);
}

static guint rank(const WgScene *scene, const WgCard *card)
{
    if (is_route_end(scene, card) || card->tile == NULL)
        return G_MAXINT;
    return card->tile->importance + (card->map->icon != WG_ICON_NONE ? WG_MAX_MAPS : 0) +
           (card->tile->is_landmark ? WG_MAX_MAPS : 0) + card->n_folded / 4;
}

static int compare_ranks(gconstpointer a, gconstpointer b, gpointer scene)
{
    return (int)rank(scene, *(const WgCard *const *)b) -
           (int)rank(scene, *(const WgCard *const *)a);
}

/* A name that is too long loses its epithet, as in "Hugel, the Quaint Garden Village", and an id
 * its prefixes, which its neighbours share. */
static char *dup_name(WgLabels *self, const WgCard *card, WgLettering lettering)
{
    const WgPainting *painting = self->painting;
    const char *title = card->map != NULL
                            ? wg_map_title(card->map)
                            : wg_world_region_title(painting->scene->world, card->region);
    WgLettering uncut = {lettering.size, lettering.bold, 0};
    g_autofree char *brief =
        card->map != NULL ? wg_map_dup_short_title(card->map) : g_strdup(title);
    const char *rest = brief;
    gboolean has_room =
        wg_labels_to_pixels(self, card->box).width > wg_pen_measure(painting->pen, title, uncut);
    char *name = g_strdup(has_room ? title : brief);
    while (wg_pen_measure(painting->pen, name, uncut) > lettering.most_width) {
        rest = strchr(rest, '_');
        if (rest == NULL || *++rest == '\0')
            break;
        g_free(name);
        name = g_strconcat("…", rest, NULL);
    }
    return name;
}

/* Tries each of `heights`, which are shares of the tile from its middle. */
static gboolean write_name(WgLabels *self, const WgCard *card, WgLettering lettering,
                           const double *heights, guint n_heights)
{
    const WgPainting *painting = self->painting;
    WgBox tile = wg_labels_to_pixels(self, card->box);
    WgIcon icon = card->map != NULL ? card->map->icon : WG_ICON_NONE;
    double icon_side = icon != WG_ICON_NONE ? lettering.size * ICON_SHARE : 0;
    double indent = icon != WG_ICON_NONE ? icon_side + 3 : 0;
    if (!wg_room_is_free(self->room, (WgBox){tile.x, tile.y + heights[0] * tile.height, 1, 1}) &&
        tile.height < lettering.size && !is_route_end(painting->scene, card))
        return FALSE;
    g_autofree char *name = dup_name(self, card, lettering);
    /* From afar, half a name says too little for the room that it takes. */
    if (tile.width < PIXELS_FOR_NAMES && lettering.bold && !card->is_on_route &&
        icon == WG_ICON_NONE && card->map != NULL &&
        wg_pen_measure(painting->pen, name, (WgLettering){lettering.size, TRUE, 0}) >
            lettering.most_width)
        return FALSE;
    WgBox box = {tile.x, 0, indent + wg_pen_measure(painting->pen, name, lettering),
                 fmax(icon_side, lettering.size * LINE_SHARE)};
    double slack = fmax(0, (self->window.width - box.width - WORD_GAP) / 2 - 1);
    if (!lettering.bold)
        box.x += fmin(0, (box.width - tile.width) / 2 + find_inset(tile));
    else if (fabs(box.x - self->window.x) - slack < box.width / 2)
        box.x = CLAMP(box.x, self->window.x - slack, self->window.x + slack);
    /* A name that is wider than its tile may also stick out on one side only. */
    double overhang = fmax(0, box.width - tile.width) / 2;
    double places[] = {box.x, tile.x + overhang, tile.x - overhang};
    for (guint i = 0; i < n_heights * (overhang > 0 ? G_N_ELEMENTS(places) : 1); i++) {
        box.x = places[i / n_heights];
        box.y = tile.y + heights[i % n_heights] * tile.height;
        if (!wg_labels_take(self, (WgBox){box.x, box.y, box.width + (lettering.bold ? WORD_GAP : 0),
                                          box.height}))
            continue;
        double left = box.x - box.width / 2;
        if (self->only_takes_room)
            return TRUE;
        wg_paint_icon_badge(painting->pen, icon, (WgVector){left + icon_side / 2, box.y}, icon_side,
                            wg_card_colour(painting, card));
        wg_pen_text(painting->pen, name, lettering, (WgVector){left + indent, box.y},
                    wg_colour_mix(painting->palette->text, painting->palette->paper,
                                  lettering.bold ? 0 : 0.12));
        return TRUE;
    }
    return FALSE;
}

static void name_landmark(WgLabels *self, const WgCard *card)
{
    WgBox tile = wg_labels_to_pixels(self, card->box);
    double size = CLAMP(10 + tile.width / 24, 11, 18);
    double line = size * 1.5 / tile.height;
    double width = wg_pen_measure(self->painting->pen, wg_card_title(card),
                                  (WgLettering){WG_LEAST_LABEL_SIZE, TRUE, 0}) /
                   WG_LEAST_LABEL_SIZE;
    width += card->map != NULL && card->map->icon != WG_ICON_NONE ? ICON_SHARE + 0.3 : 0;
    size = fmin(size, fmax(floor((tile.width - 2 * INSET) / width), fmax(size - 4, 11)));
    double depth = fmin(size * 0.75 + INSET, tile.height / 2);
    /* On a small tile it rises, to leave room for the count of folded maps. */
    if (tile.width >= PIXELS_FOR_COUNTS && card->n_folded > 0)
        depth = fmin(depth, tile.height - (size / 2 + WG_LEAST_LABEL_SIZE) * LINE_SHARE - INSET);
    double top = depth / tile.height - 0.5;
    /* The badge of a route's end can hide all of a small tile, and may stand at its edge. */
    double clear = ((BADGE_SIDE + size * ICON_SHARE) / 2 + 1) / tile.height;
    double heights[] = {top,    0,     -top,         top - line, line - top,
                        -clear, clear, -clear - 0.5, clear + 0.5};
    write_name(self, card, letter(self, size, TRUE, fmax(size * LANDMARK_EMS, tile.width - 40)),
               heights, is_route_end(self->painting->scene, card) ? G_N_ELEMENTS(heights) : 3);
}

/* In a part of a world, a name that its small tile would cut is written across it instead. */
static gboolean name_across(WgLabels *self, const WgCard *card)
{
    WgBox tile = wg_labels_to_pixels(self, card->box);
    const WgScene *scene = self->painting->scene;
    WgLettering lettering = letter(self, WG_LEAST_LABEL_SIZE, FALSE, 2 * PIXELS_FOR_NAMES);
    if (scene->n_hidden == 0 || scene->n_cards > MOST_TILES_ALL_NAMED ||
        tile.width < PIXELS_FOR_NAMES / 3.0)
        return FALSE;
    double width = wg_pen_measure(self->painting->pen, wg_card_title(card), lettering);
    if (tile.width >= PIXELS_FOR_NAMES && width < tile.width - INSET)
        return FALSE;
    double aside = 0.5 + WG_LEAST_LABEL_SIZE * LINE_SHARE / 2 / tile.height;
    return write_name(self, card, lettering, (double[]){0, aside, -aside}, 3);
}

static void name_map(WgLabels *self, const WgCard *card)
{
    WgBox tile = wg_labels_to_pixels(self, card->box);
    if (name_across(self, card) || tile.width < PIXELS_FOR_NAMES)
        return;
    double size = CLAMP(7.5 + tile.width / 40, WG_LEAST_LABEL_SIZE, 14);
    double top = (size * 0.55 + find_inset(tile)) / tile.height - 0.5;
    double heights[] = {top, -top, 0};
    write_name(self, card, letter(self, size, FALSE, tile.width - find_inset(tile) - 1), heights,
               3);
}

/* The cards in view that are on the route, or else the others, the most important first. */
static GPtrArray *list_cards(const WgPainting *painting, gboolean on_route)
{
    const WgScene *scene = painting->scene;
    GPtrArray *cards = g_ptr_array_new();
    for (WgCard *card = scene->cards; card < scene->cards + scene->n_cards; card++)
        if (card->is_on_route == on_route &&
            wg_box_overlaps(wg_camera_sees(painting->camera), card->box))
            g_ptr_array_add(cards, card);
    g_ptr_array_sort_with_data(cards, compare_ranks, (gpointer)scene);
    return cards;
}

static void name_cards(WgLabels *self, const GPtrArray *cards)
{
    for (guint i = 0; i < cards->len; i++)
        (is_landmark(self->painting->scene, cards->pdata[i]) ? name_landmark
                                                             : name_map)(self, cards->pdata[i]);
}

void wg_paint_atlas_labels(const WgPainting *self, gboolean of_route)
{
    const WgScene *scene = self->scene;
    double zoom = self->camera->zoom;
    WgLabels labels;
    wg_labels_begin(&labels, self);
    labels.only_takes_room = !of_route;
    for (int is_goal = FALSE; is_goal <= TRUE; is_goal++) {
        WgVector end;
        if (wg_scene_locate_route_end(scene, is_goal, &end))
            wg_room_take(labels.room, (WgBox){end.x * zoom, end.y * zoom, BADGE_SIDE, BADGE_SIDE});
    }
    g_autoptr(GPtrArray) stops = list_cards(self, TRUE);
    for (guint i = 0; i < stops->len; i++) {
        const WgCard *card = stops->pdata[i];
        if (has_flag(scene, card))
            wg_room_take(labels.room, (WgBox){card->box.x * zoom, card->box.y * zoom,
                                              1.5 * BADGE_SIDE, BADGE_SIDE});
    }
    name_cards(&labels, stops);
    if (!of_route) {
        g_autoptr(GPtrArray) cards = list_cards(self, FALSE);
        labels.only_takes_room = FALSE;
        name_cards(&labels, cards);
        g_ptr_array_extend(cards, stops, NULL, NULL);
        for (guint i = 0; i < cards->len; i++) {
            wg_atlas_badge_tile(&labels, cards->pdata[i]);
            wg_atlas_write_id(&labels, cards->pdata[i]);
        }
        for (guint i = 0; i < scene->atlas->doors->length; i++)
            wg_atlas_name_door(&labels, &scene->atlas->doors->doors[i]);
    }
    wg_labels_end(&labels);
}
