#include "draw/squeeze.h"

#include "draw/arrange.h"
#include "draw/stickies.h"
#include "world/edit.h"

#include <math.h>

#define WIDEST_BAND_ACROSS (WG_WIDEST_CARD + 50)
#define WIDEST_BAND_DOWN (WG_CARD_HEIGHT + 64)
#define CARD_GAP 34
#define LOST_SHARE 0.07    /* of their bounds, which cards cover */
#define CROWDED_SHARE 0.56 /* the same, with their gaps */
#define EVENNESS 0.5       /* how far a squeeze goes towards equal steps from card to card */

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

typedef struct {
    const WgScene *scene;
    WgStickies *stickies;
    WgBox *boxes; /* of the cards, and then of the notes */
    guint n_boxes;
} Arrangement;

static void clear_arrangement(Arrangement *self)
{
    wg_stickies_unref(self->stickies);
    g_free(self->boxes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arrangement, clear_arrangement)

/* FALSE if there is nothing to move, or a card that is not a map's. */
static gboolean init_arrangement(Arrangement *self, const WgScene *scene, WgPen *pen)
{
    *self = (Arrangement){scene, wg_stickies_new(scene, pen)};
    self->boxes = g_new0(WgBox, scene->n_cards + self->stickies->n_slips + 1);
    for (guint i = 0; i < scene->n_cards; i++) {
        if (scene->cards[i].map == NULL)
            return FALSE;
        self->boxes[self->n_boxes++] = scene->cards[i].box;
    }
    for (guint i = 0; i < self->stickies->n_slips; i++)
        self->boxes[self->n_boxes++] = self->stickies->slips[i].box;
    return scene->n_cards > 1;
}

static double measure_area(const Arrangement *self, double gap)
{
    double area = 0;
    for (guint i = 0; i < self->n_boxes; i++)
        area += (self->boxes[i].width + gap) * (self->boxes[i].height + gap);
    return area;
}

static gboolean is_hidden(gconstpointer placement, gconstpointer scene)
{
    return wg_scene_card(scene, ((const WgPlacement *)placement)->map) == NULL;
}

/* Hidden maps and notes lose their places, so that no free note takes one for its nearest map. */
static WgWorld *apply(const Arrangement *self)
{
    const WgScene *scene = self->scene;
    WgWorld *draft = wg_record_copy(scene->world);
    wg_list_remove_if(&draft->layout, is_hidden, scene);
    wg_field_reset(wg_record_type_find(&wg_world_type, "stickies"), draft);
    const WgBox *box = self->boxes;
    for (guint i = 0; i < scene->n_cards; i++, box++)
        wg_edit_place(draft, scene->cards[i].map->id, WG_POINT(round(box->x), round(box->y)),
                      FALSE);
    for (guint i = 0; i < self->stickies->n_slips; i++, box++) {
        WgSticky *sticky = wg_record_copy(self->stickies->slips[i].sticky);
        WgPoint origin = wg_world_position(draft, sticky->map);
        sticky->pos = WG_POINT(round(box->x - origin.x), round(box->y - origin.y));
        wg_list_append(&draft->stickies, sticky);
    }
    return draft;
}

WgWorld *wg_squeeze_voids(const WgScene *scene, WgPen *pen)
{
    g_auto(Arrangement) self;
    if (!init_arrangement(&self, scene, pen) ||
        measure_area(&self, 0) > LOST_SHARE * scene->bounds.width * scene->bounds.height)
        return NULL;
    double tallest = 0;
    for (guint i = 0; i < self.n_boxes; i++)
        tallest = fmax(tallest, self.boxes[i].height);
    for (int down = FALSE; down <= TRUE; down++) {
        g_autoptr(GPtrArray) sorted = sort_along(self.boxes, self.n_boxes, down);
        close_bands(sorted,
                    down ? WIDEST_BAND_DOWN + tallest - WG_CARD_HEIGHT : WIDEST_BAND_ACROSS);
    }
    return apply(&self);
}

static guint count_links(const Arrangement *self, const WgBox *box)
{
    guint index = (guint)(box - self->boxes);
    guint n_cards = self->scene->n_cards;
    const WgCard *card =
        index < n_cards ? &self->scene->cards[index] : self->stickies->slips[index - n_cards].card;
    return card != NULL ? card->n_links : 0;
}

static int compare_links(gconstpointer a, gconstpointer b, gpointer self)
{
    return (int)count_links(self, *(const WgBox *const *)b) -
           (int)count_links(self, *(const WgBox *const *)a);
}

WgWorld *wg_squeeze_into(const WgScene *scene, WgPen *pen, WgVector size)
{
    g_auto(Arrangement) self;
    if (!init_arrangement(&self, scene, pen) || size.x < WG_WIDEST_CARD ||
        measure_area(&self, CARD_GAP) > CROWDED_SHARE * size.x * size.y)
        return NULL;
    g_autoptr(GPtrArray) across = sort_along(self.boxes, self.n_boxes, FALSE);
    g_autoptr(GPtrArray) down = sort_along(self.boxes, self.n_boxes, TRUE);
    stretch(across, WIDEST_BAND_ACROSS, size.x - WG_WIDEST_CARD * 0.7);
    stretch(down, WIDEST_BAND_DOWN, size.y - WG_CARD_HEIGHT);

    /* The best connected stay where they belong, and the others make way. */
    g_autoptr(GPtrArray) boxes = g_ptr_array_new();
    for (guint i = 0; i < self.n_boxes; i++)
        g_ptr_array_add(boxes, &self.boxes[i]);
    g_ptr_array_sort_with_data(boxes, compare_links, &self);
    g_autoptr(WgRoom) room = wg_room_new(CARD_GAP, WG_CARD_HEIGHT);
    for (guint i = 0; i < boxes->len; i++) {
        WgBox *box = boxes->pdata[i];
        *box = wg_room_take_within(room, *box, (WgBox){0, 0, size.x, size.y});
        if (box->width < 0)
            return NULL;
    }
    return apply(&self);
}

WgWorld *wg_squeeze_to_shape(const WgScene *scene, WgPen *pen, WgVector size, double most)
{
    g_auto(Arrangement) self;
    if (!init_arrangement(&self, scene, pen))
        return NULL;
    double tallness = (size.y / scene->bounds.height) / (size.x / scene->bounds.width);
    for (guint i = 0; i < self.n_boxes; i++) {
        self.boxes[i].x = (self.boxes[i].x - scene->bounds.x) * CLAMP(1 / tallness, 1, most);
        self.boxes[i].y = (self.boxes[i].y - scene->bounds.y) * CLAMP(tallness, 1, most);
    }
    return apply(&self);
}
