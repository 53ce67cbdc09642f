/* Draws the few cards that a filter leaves near enough to be read at once. */
#include "draw/arrange.h"
#include "draw/scene-private.h"

#include <math.h>

#define GATHERED_SPACING 110
#define LEG_LENGTH 84
#define SCREEN_WIDTH 1400 /* what a small screen shows while cards have their names */
#define SCREEN_HEIGHT 1100

static int compare_distances(gconstpointer first, gconstpointer second, gpointer centre)
{
    double a =
        wg_vector_distance(wg_box_centre((*(WgCard *const *)first)->box), *(WgVector *)centre);
    double b =
        wg_vector_distance(wg_box_centre((*(WgCard *const *)second)->box), *(WgVector *)centre);
    return (a > b) - (a < b);
}

/* Teleports join maps that lie far apart, so that a few neighbours could not be read at once. Each
 * keeps its direction from the centre, and its order by distance. */
void wg_scene_gather_round(WgScene *self, WgVector centre)
{
    g_autoptr(GPtrArray) cards = g_ptr_array_new();
    for (guint i = 0; i < self->n_cards; i++)
        g_ptr_array_add(cards, &self->cards[i]);
    g_ptr_array_sort_with_data(cards, compare_distances, &centre);
    const WgCard *farthest = cards->pdata[cards->len - 1];
    if (wg_vector_distance(wg_box_centre(farthest->box), centre) <
        2 * GATHERED_SPACING * sqrt(cards->len + 2))
        return;
    g_autoptr(WgRoom) room = wg_room_new(WG_CARD_HEIGHT * 0.8, WG_CARD_HEIGHT);
    for (guint i = 0; i < cards->len; i++) {
        WgBox *box = &((WgCard *)cards->pdata[i])->box;
        double pull = fmin(1, GATHERED_SPACING * sqrt(i + 2) /
                                  fmax(wg_vector_distance(wg_box_centre(*box), centre), 1));
        *box = wg_room_take_near(room, (WgBox){centre.x + (box->x - centre.x) * pull,
                                               centre.y + (box->y - centre.y) * pull, box->width,
                                               box->height});
    }
    self->is_gathered = TRUE;
}

static gboolean fits_a_screen(const WgScene *self)
{
    WgBox bounds = WG_BOX_EMPTY;
    for (guint i = 0; i < self->n_cards; i++)
        bounds = wg_box_union(bounds, self->cards[i].box);
    return bounds.width <= SCREEN_WIDTH && bounds.height <= SCREEN_HEIGHT;
}

/* In the order in which the route first comes to them. */
static GPtrArray *list_stops(const WgScene *self, const WgRoute *route)
{
    GPtrArray *cards = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < route->n_steps + 2; i++) {
        const WgMap *end = i == 0 ? route->from : route->to;
        gboolean is_end = i == 0 || i > route->n_steps;
        WgCard *card =
            (WgCard *)wg_scene_card(self, is_end ? end->id : route->steps[i - 1].portal->to);
        if (card != NULL && g_hash_table_add(seen, card))
            g_ptr_array_add(cards, card);
    }
    return cards;
}

/* Each leg keeps its direction. */
static void shorten_legs(const GPtrArray *cards)
{
    g_autoptr(WgRoom) room = wg_room_new(LEG_LENGTH / 2.0, WG_CARD_HEIGHT);
    WgBox was = ((const WgCard *)cards->pdata[0])->box;
    WgBox is = wg_room_take_near(room, was);
    for (guint i = 1; i < cards->len; i++) {
        WgBox *box = &((WgCard *)cards->pdata[i])->box;
        WgVector way = {box->x - was.x, box->y - was.y};
        double pull = fmin(((box->width + was.width) / 2 + LEG_LENGTH) / fmax(fabs(way.x), 1),
                           (WG_CARD_HEIGHT + LEG_LENGTH) / fmax(fabs(way.y), 1));
        was = *box;
        *box = is = wg_room_take_near(
            room, (WgBox){is.x + way.x * pull, is.y + way.y * pull, box->width, box->height});
    }
}

/* To the right, and back along the next row. */
static void wind_in_rows(const GPtrArray *cards)
{
    WgVector pitch = {0, WG_CARD_HEIGHT + LEG_LENGTH};
    for (guint i = 0; i < cards->len; i++)
        pitch.x = fmax(pitch.x, ((const WgCard *)cards->pdata[i])->box.width + LEG_LENGTH);
    guint n_columns =
        (guint)fmax(1, round(sqrt(cards->len * pitch.y / pitch.x * SCREEN_WIDTH / SCREEN_HEIGHT)));
    WgBox first = ((const WgCard *)cards->pdata[0])->box;
    for (guint i = 0; i < cards->len; i++) {
        WgBox *box = &((WgCard *)cards->pdata[i])->box;
        guint row = i / n_columns;
        box->x = first.x + pitch.x * (row % 2 == 0 ? i % n_columns : n_columns - 1 - i % n_columns);
        box->y = first.y + pitch.y * row;
    }
}

void wg_scene_gather_route(WgScene *self, const WgRoute *route)
{
    g_autoptr(GPtrArray) cards = list_stops(self, route);
    if (cards->len == 0 || fits_a_screen(self))
        return;
    shorten_legs(cards);
    if (!fits_a_screen(self))
        wind_in_rows(cards);
    self->is_gathered = TRUE;
}
