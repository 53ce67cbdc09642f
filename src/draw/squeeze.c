#include "draw/squeeze.h"

#include "draw/arrange.h"
#include "world/edit.h"

#include <math.h>

#define WIDEST_BAND_ACROSS (WG_WIDEST_CARD + 50)
#define WIDEST_BAND_DOWN (WG_CARD_HEIGHT + 64)
#define CARD_GAP 34
#define LOST_SHARE 0.07   /* of their bounds, which cards cover */
#define CROWDED_SHARE 0.5 /* the same, with their gaps */
#define EVENNESS 0.5      /* how far a squeeze goes towards equal steps from card to card */

static int compare_numbers(gconstpointer first, gconstpointer second)
{
    double a = **(double *const *)first;
    double b = **(double *const *)second;
    return (a > b) - (a < b);
}

static GPtrArray *sort_along(WgBox *boxes, guint n_boxes, gboolean down)
{
    GPtrArray *sorted = g_ptr_array_new();
    for (guint i = 0; i < n_boxes; i++)
        g_ptr_array_add(sorted, down ? &boxes[i].y : &boxes[i].x);
    g_ptr_array_sort(sorted, compare_numbers);
    return sorted;
}

/* The first ends up at 0. Returns where the last does. */
static double close_bands(const GPtrArray *sorted, double widest)
{
    double before = *(double *)sorted->pdata[0];
    double after = 0;
    for (guint i = 0; i < sorted->len; i++) {
        double *value = sorted->pdata[i];
        after += fmin(*value - before, widest);
        before = *value;
        *value = after;
    }
    return after;
}

/* To lie within `length` about 0, but no more than twice as far apart as they were. */
static void stretch(const GPtrArray *sorted, double widest, double length)
{
    double span = close_bands(sorted, widest);
    length = fmin(length, 2 * span);
    for (guint first = 0, end = 0; first < sorted->len && span > 0; first = end) {
        double value = *(double *)sorted->pdata[first];
        while (end < sorted->len && *(double *)sorted->pdata[end] == value)
            end++;
        double rank = (first + end - 1) / 2.0 / (sorted->len - 1);
        for (guint i = first; i < end; i++)
            *(double *)sorted->pdata[i] =
                (EVENNESS * rank + (1 - EVENNESS) * value / span - 0.5) * length;
    }
}

/* NULL if there is nothing to move, or a card that is not a map's. */
static WgBox *copy_boxes(const WgScene *scene, double gap, double *area)
{
    g_autofree WgBox *boxes = g_new(WgBox, scene->n_cards + 1);
    for (guint i = 0; i < scene->n_cards; i++) {
        if (scene->cards[i].map == NULL)
            return NULL;
        boxes[i] = scene->cards[i].box;
        *area += (boxes[i].width + gap) * (boxes[i].height + gap);
    }
    return scene->n_cards > 1 ? g_steal_pointer(&boxes) : NULL;
}

static WgWorld *place_cards(const WgScene *scene, const WgBox *boxes)
{
    WgWorld *draft = wg_record_copy(scene->world);
    for (guint i = 0; i < scene->n_cards; i++)
        wg_edit_place(draft, scene->cards[i].map->id,
                      WG_POINT(round(boxes[i].x), round(boxes[i].y)), FALSE);
    return draft;
}

WgWorld *wg_squeeze_voids(const WgScene *scene)
{
    double area = 0;
    g_autofree WgBox *boxes = copy_boxes(scene, 0, &area);
    if (boxes == NULL || area > LOST_SHARE * scene->bounds.width * scene->bounds.height)
        return NULL;
    for (int down = FALSE; down <= TRUE; down++) {
        g_autoptr(GPtrArray) sorted = sort_along(boxes, scene->n_cards, down);
        close_bands(sorted, down ? WIDEST_BAND_DOWN : WIDEST_BAND_ACROSS);
    }
    return place_cards(scene, boxes);
}

static int compare_links(gconstpointer a, gconstpointer b)
{
    return (int)(*(const WgCard *const *)b)->n_links - (int)(*(const WgCard *const *)a)->n_links;
}

WgWorld *wg_squeeze_into(const WgScene *scene, WgVector size)
{
    double area = 0;
    g_autofree WgBox *boxes = copy_boxes(scene, CARD_GAP, &area);
    if (boxes == NULL || size.x < WG_WIDEST_CARD || area > CROWDED_SHARE * size.x * size.y)
        return NULL;
    g_autoptr(GPtrArray) across = sort_along(boxes, scene->n_cards, FALSE);
    g_autoptr(GPtrArray) down = sort_along(boxes, scene->n_cards, TRUE);
    stretch(across, WIDEST_BAND_ACROSS, size.x - WG_WIDEST_CARD * 0.7);
    stretch(down, WIDEST_BAND_DOWN, size.y - WG_CARD_HEIGHT);

    /* The best connected stay where they belong, and the others make way. */
    g_autoptr(GPtrArray) cards = g_ptr_array_new();
    for (guint i = 0; i < scene->n_cards; i++)
        g_ptr_array_add(cards, &scene->cards[i]);
    g_ptr_array_sort(cards, compare_links);
    g_autoptr(WgRoom) room = wg_room_new(CARD_GAP, WG_CARD_HEIGHT);
    for (guint i = 0; i < cards->len; i++) {
        WgBox *box = &boxes[(const WgCard *)cards->pdata[i] - scene->cards];
        *box = wg_room_take_within(room, *box, (WgBox){0, 0, size.x, size.y});
        if (box->width < 0)
            return NULL;
    }
    return place_cards(scene, boxes);
}
