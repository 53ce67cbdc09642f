/* Held and Karp's table, over the places of the stops: where one leg lands decides the next. */
#include "routes/stop-order.h"

#include "base/error.h"
#include "routes/spread.h"

#include <string.h>

typedef struct {
    const WgGraph *graph;
    const WgEntrances *entrances;
    guint *stops_of; /* per map, a bit for each stop that it is */
    guint all;
    GArray *places; /* those of the stops */
    WgKey *to_goal; /* per place of the graph */
    WgKey *rest;    /* per set of stops made and one of `places`: the best way to finish */
} Tour;

static guint32 place_at(const Tour *self, guint index)
{
    return g_array_index(self->places, guint32, index);
}

static guint stops_at(const Tour *self, guint32 place)
{
    return self->stops_of[self->graph->map_of[place]];
}

static WgKey *rest_at(const Tour *self, guint made, guint index)
{
    return &self->rest[(gsize)made * self->places->len + index];
}

static WgKey *measure_legs(const Tour *self)
{
    guint n = self->places->len;
    WgKey *legs = g_new0(WgKey, (gsize)n * n + 1);
    for (guint from = 0; from < n && wg_progress_go_on(self->graph->progress, NULL); from++) {
        g_autofree WgKey *keys = wg_spread_from(self->graph, place_at(self, from));
        for (guint to = 0; to < n; to++)
            legs[(gsize)from * n + to] = keys[place_at(self, to)];
    }
    return legs;
}

static void fill_row(const Tour *self, guint made, const WgKey *legs)
{
    guint n = self->places->len;
    for (guint from = 0; from < n; from++)
        *rest_at(self, made, from) =
            made == self->all ? self->to_goal[place_at(self, from)] : WG_KEY_NONE;
    for (guint to = 0; to < n; to++) {
        guint next = made | stops_at(self, place_at(self, to));
        WgKey onwards = *rest_at(self, next, to);
        for (guint from = 0; from < n && next != made; from++) {
            WgKey leg = legs[(gsize)from * n + to];
            WgKey whole = wg_key_add(onwards, leg.weight, leg.hops);
            if (wg_key_less(whole, *rest_at(self, made, from)))
                *rest_at(self, made, from) = whole;
        }
    }
}

/* The best way to finish from every place, with some stops still to make. */
static WgKey *spread_rest(const Tour *self, guint made)
{
    WgKey *keys = wg_keys_new(self->graph);
    for (guint i = 0; i < self->places->len; i++) {
        guint next = made | stops_at(self, place_at(self, i));
        if (next != made)
            keys[place_at(self, i)] = *rest_at(self, next, i);
    }
    wg_spread_back(self->graph, self->entrances, NULL, keys);
    return keys;
}

/* Follows the best route to its next new stop. WG_NO_INDEX if there is none. */
static guint32 go_to_next_stop(const Tour *self, guint32 place, guint made)
{
    g_autofree WgKey *keys = spread_rest(self, made);
    if (!wg_key_exists(keys[place]))
        return WG_NO_INDEX;
    while ((stops_at(self, place) & ~made) == 0)
        place = wg_spread_next_hop(self->graph, keys, place)->to;
    return place;
}

static void read_order(const Tour *self, guint32 place, guint32 *stops, guint n_stops)
{
    guint32 order[WG_MOST_STOPS_IN_ANY_ORDER];
    guint length = 0;
    for (guint made = 0; made != self->all; made |= stops_at(self, place)) {
        place = go_to_next_stop(self, place, made);
        if (place == WG_NO_INDEX)
            return;
        for (guint i = 0; i < n_stops; i++)
            if (stops[i] == self->graph->map_of[place])
                order[length++] = stops[i];
    }
    memcpy(stops, order, length * sizeof *stops);
}

gboolean wg_stops_choose_order(const WgGraph *graph, guint32 start, const WgGoal *goal,
                               guint32 *stops, guint n_stops, GError **error)
{
    g_return_val_if_fail(n_stops <= WG_MOST_STOPS_IN_ANY_ORDER, FALSE);
    g_autofree guint *stops_of = g_new0(guint, graph->n_maps + 1);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint i = 0; i < n_stops; i++)
        stops_of[stops[i]] |= 1U << i;
    for (guint32 place = 0; place < graph->n_places; place++)
        if (stops_of[graph->map_of[place]] != 0)
            g_array_append_val(places, place);
    if (places->len > WG_MOST_LANDINGS_IN_ANY_ORDER)
        return wg_fail(error, WG_ERROR_LIMIT,
                       _("these stops have %u landings, and the best order has a limit of %d"),
                       places->len, WG_MOST_LANDINGS_IN_ANY_ORDER);

    g_autoptr(WgEntrances) entrances = wg_entrances_new(graph);
    g_autofree WgKey *to_goal = wg_goal_list_keys(goal, graph);
    wg_spread_back(graph, entrances, NULL, to_goal);
    g_autofree WgKey *rest = g_new0(WgKey, ((gsize)places->len << n_stops) + 1);
    Tour self = {.graph = graph,
                 .entrances = entrances,
                 .stops_of = stops_of,
                 .all = (1U << n_stops) - 1,
                 .places = places,
                 .to_goal = to_goal,
                 .rest = rest};
    g_autofree WgKey *legs = measure_legs(&self);
    for (guint made = self.all; made > 0; made--) {
        if (!wg_progress_go_on(graph->progress, error))
            return FALSE;
        fill_row(&self, made, legs);
    }
    read_order(&self, start, stops, n_stops);
    return TRUE;
}
