#include "draw/spread.h"

#include "draw/arrange.h"

#include <math.h>

#define GROWTH 1.15
#define PUSHES_WHILE_GROWING 16
#define MOST_PUSHES 100
#define STOP_GAP 40
#define STOP_HEIGHT 38
#define STOP_PADDING 24
#define FEWEST_CARDS 10
#define ROUTE_PER_CARD 170 /* the length that each needs, at its own scale */
#define WIDEST_STOP 240
#define DOT_SIZE 13

static WgStop *stop_at(GArray *stops, guint index)
{
    return &g_array_index(stops, WgStop, index);
}

static const char *name_of(const WgStop *stop)
{
    return stop->card->map != NULL ? stop->card->map->id : stop->card->region;
}

static WgVector shift_of(const WgStop *stop)
{
    return (WgVector){stop->box.x - stop->card->box.x, stop->box.y - stop->card->box.y};
}

static void set_shift(WgStop *stop, WgVector shift)
{
    stop->box.x = stop->card->box.x + shift.x;
    stop->box.y = stop->card->box.y + shift.y;
}

/* Moves two boxes apart along the line between them. FALSE if they were clear. */
static gboolean push_apart(WgBox *a, WgBox *b, double gap)
{
    WgVector apart = {b->x - a->x, b->y - a->y};
    if (apart.x == 0 && apart.y == 0)
        apart.y = 1;
    if (fabs(apart.x) >= (a->width + b->width) / 2 + gap ||
        fabs(apart.y) >= (a->height + b->height) / 2 + gap)
        return FALSE;
    double stretch = fmin(((a->width + b->width) / 2 + gap) / fmax(fabs(apart.x), 1e-9),
                          ((a->height + b->height) / 2 + gap) / fmax(fabs(apart.y), 1e-9));
    if (stretch <= 1.01)
        return FALSE;
    WgVector push = {apart.x * (stretch - 1) / 2, apart.y * (stretch - 1) / 2};
    *a = (WgBox){a->x - push.x, a->y - push.y, a->width, a->height};
    *b = (WgBox){b->x + push.x, b->y + push.y, b->width, b->height};
    return TRUE;
}

/* From afar a stop has nothing but its name. */
static void fit_to_name(WgStop *stop)
{
    const WgMap *map = stop->card->map;
    if (map == NULL)
        return;
    g_autofree char *name = wg_map_dup_short_title(map);
    stop->box.width = fmin(WIDEST_STOP, WG_FAR_TITLE_SIZE * wg_estimate_ems(name) + STOP_PADDING);
    stop->box.width += map->icon != WG_ICON_NONE ? WG_CARD_ICON_WIDTH : 0;
    stop->box.height = STOP_HEIGHT;
}

static void enlarge(GPtrArray *cards, double scale, int most_rounds)
{
    for (guint i = 0; i < cards->len; i++) {
        WgStop *stop = cards->pdata[i];
        stop->box.width *= scale / stop->scale;
        stop->box.height *= scale / stop->scale;
        stop->scale = scale;
    }
    gboolean moved = TRUE;
    for (int round = 0; round < most_rounds && moved; round++) {
        moved = FALSE;
        for (guint i = 0; i < cards->len; i++)
            for (guint j = i + 1; j < cards->len; j++)
                moved |= push_apart(&((WgStop *)cards->pdata[i])->box,
                                    &((WgStop *)cards->pdata[j])->box, STOP_GAP * scale);
    }
}

/* Those between two stops move with both, so that the line does not run out and back. */
static void shift_between(GArray *stops, guint first, guint last)
{
    WgVector from = shift_of(stop_at(stops, first));
    WgVector to = shift_of(stop_at(stops, last));
    for (guint i = first + 1; i < last; i++) {
        double t = (double)(i - first) / (last - first);
        set_shift(stop_at(stops, i),
                  (WgVector){from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t});
    }
}

/* In even steps along the straight line from rim to rim. */
static void line_up_between(GArray *stops, guint first, guint last)
{
    WgCurve line = wg_curve_between(stop_at(stops, first)->box, stop_at(stops, last)->box, 0, 0);
    double length = wg_vector_distance(line.points[0], line.points[3]);
    for (guint i = first + 1; i < last; i++) {
        WgVector point = wg_curve_at(&line, (double)(i - first) / (last - first));
        double side = fmin(stop_at(stops, i)->box.width, 0.6 * length / (last - first));
        stop_at(stops, i)->box = (WgBox){point.x, point.y, side, side};
    }
}

static gboolean covers_a_dot(GArray *stops, guint first, guint last, double gap)
{
    for (guint i = first + 1; i < last; i++) {
        WgVector point = wg_box_centre(stop_at(stops, i)->box);
        if (wg_box_contains(wg_box_grow(stop_at(stops, first)->box, gap), point) ||
            wg_box_contains(wg_box_grow(stop_at(stops, last)->box, gap), point))
            return TRUE;
    }
    return FALSE;
}

static void place_dots(GArray *stops, double scale)
{
    for (guint i = 1, last_card = 0; i < stops->len; i++) {
        WgStop *stop = stop_at(stops, i);
        if (stop->is_dot) {
            stop->box.width = stop->box.height = DOT_SIZE * scale;
            continue;
        }
        shift_between(stops, last_card, i);
        if (covers_a_dot(stops, last_card, i, DOT_SIZE * scale))
            line_up_between(stops, last_card, i);
        last_card = i;
    }
}

/* FALSE, with nothing moved, if they were for another zoom or for mostly other maps. */
static gboolean recall(const WgShifts *shifts, GArray *stops, double scale)
{
    if (shifts == NULL || shifts->scale != scale)
        return FALSE;
    guint n_known = 0;
    for (guint i = 0; i < stops->len; i++)
        n_known += g_hash_table_contains(shifts->by_card, name_of(stop_at(stops, i)));
    if (2 * n_known <= MAX(stops->len, g_hash_table_size(shifts->by_card)))
        return FALSE;
    for (guint i = 0, last_known = 0; i < stops->len; i++) {
        const WgVector *shift = g_hash_table_lookup(shifts->by_card, name_of(stop_at(stops, i)));
        if (shift != NULL) {
            set_shift(stop_at(stops, i), *shift);
            shift_between(stops, last_known, i);
            last_known = i;
        }
    }
    return TRUE;
}

static void remember(WgShifts *shifts, GArray *stops, double scale)
{
    wg_shifts_clear(shifts);
    *shifts = (WgShifts){scale, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    for (guint i = 0; i < stops->len; i++) {
        WgVector shift = shift_of(stop_at(stops, i));
        g_hash_table_insert(shifts->by_card, g_strdup(name_of(stop_at(stops, i))),
                            g_memdup2(&shift, sizeof shift));
    }
}

void wg_shifts_clear(WgShifts *self)
{
    g_clear_pointer(&self->by_card, g_hash_table_unref);
    self->scale = 0;
}

static guint rank(const WgStop *stop)
{
    return stop->card->standing != NULL ? stop->card->standing->importance : G_MAXUINT;
}

/* Where a route has no room for all its cards, each stretch keeps that of its chief map. */
static void choose_dots(GArray *stops, double scale)
{
    double length = 0;
    for (guint i = 1; i < stops->len; i++)
        length += wg_vector_distance(wg_box_centre(stop_at(stops, i - 1)->box),
                                     wg_box_centre(stop_at(stops, i)->box));
    double n_cards = CLAMP(length / (ROUTE_PER_CARD * scale), FEWEST_CARDS, WG_MOST_ENLARGED_STOPS);
    guint stride = (guint)ceil(stops->len / n_cards);
    for (guint first = 0; first < stops->len; first += stride) {
        guint end = MIN(first + stride, stops->len);
        guint chief = end == stops->len ? end - 1 : first;
        for (guint i = first; first > 0 && end < stops->len && i < end; i++)
            if (rank(stop_at(stops, i)) > rank(stop_at(stops, chief)))
                chief = i;
        for (guint i = first; i < end; i++)
            stop_at(stops, i)->is_dot =
                i != chief && !stop_at(stops, i)->is_goal && stop_at(stops, i)->flag == 0;
    }
}

void wg_spread_stops(GArray *stops, double scale, WgShifts *shifts)
{
    g_autoptr(GPtrArray) cards = g_ptr_array_new();
    choose_dots(stops, scale);
    for (guint i = 0; i < stops->len; i++) {
        WgStop *stop = stop_at(stops, i);
        if (stop->is_dot)
            continue;
        fit_to_name(stop);
        g_ptr_array_add(cards, stop);
    }
    gboolean is_recalled = recall(shifts, stops, scale);
    /* Little by little, so that few are pushed past another and the route keeps its shape. */
    for (int stage = 0; !is_recalled && pow(GROWTH, stage) < scale; stage++)
        enlarge(cards, pow(GROWTH, stage), PUSHES_WHILE_GROWING);
    enlarge(cards, scale, MOST_PUSHES);
    place_dots(stops, scale);
    if (shifts != NULL && !is_recalled)
        remember(shifts, stops, scale);
}
