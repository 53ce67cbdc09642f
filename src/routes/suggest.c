/* With a teleport from u to v, the route from s to t weighs reach(s, u) + cost + onwards(v, t). No
 * route gains by both directions, so each is summed alone. For one s and v, every t is counted once
 * among the maps sorted by reach(s, u), which takes n³ log n steps in all and not n⁴. */
#include "routes/suggest.h"

#include "base/error.h"
#include "routes/spread.h"
#include "routes/workers.h"

#include <stdlib.h>

typedef struct {
    WgWeight weight; /* to the new door, and through it */
    guint32 map;
} Reach;

typedef struct {
    WgWeight *weights; /* per map, as the routes are now */
    Reach *reaches;    /* lightest first */
    guint32 n_reaches;
} Origin;

typedef struct {
    WgWeight saving;
    guint64 n_pairs;
} Gain;

typedef struct {
    const WgRouteContext *context;
    const WgGraph *graph;
    gsize n_maps;
    WgPoint *ends;   /* per map */
    WgWeight *walks; /* per place: to its map's end */
    GArray *origins;
    Gain *gains; /* [v * n_maps + u] */
    int next_map;
} Survey;

static void clear_origin(gpointer data)
{
    g_free(((Origin *)data)->weights);
    g_free(((Origin *)data)->reaches);
}

static int compare_landings(gconstpointer first, gconstpointer second)
{
    WgPoint a = (*(const WgPortal *const *)first)->land;
    WgPoint b = (*(const WgPortal *const *)second)->land;
    return a.y != b.y ? (a.y > b.y) - (a.y < b.y) : (a.x > b.x) - (a.x < b.x);
}

/* Of equally used ones, that of the portal with the lowest id. */
static WgPoint find_most_used_landing(GPtrArray *arrivals)
{
    const WgPortal *best = NULL;
    guint most_uses = 0;
    g_ptr_array_sort(arrivals, compare_landings);
    for (guint start = 0, end = 0; start < arrivals->len; start = end) {
        const WgPortal *first = arrivals->pdata[start];
        for (; end < arrivals->len &&
               compare_landings(&arrivals->pdata[start], &arrivals->pdata[end]) == 0;
             end++)
            if (((const WgPortal *)arrivals->pdata[end])->id < first->id)
                first = arrivals->pdata[end];
        if (best == NULL || end - start > most_uses ||
            (end - start == most_uses && first->id < best->id)) {
            best = first;
            most_uses = end - start;
        }
    }
    return best != NULL ? best->land : WG_NOWHERE;
}

static void place_ends(const Survey *self)
{
    const WgGraph *graph = self->graph;
    const WgWorld *world = self->context->world;
    g_autoptr(GPtrArray) arrivals =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint32 map = 0; map < graph->n_maps; map++)
        g_ptr_array_add(arrivals, g_ptr_array_new());
    for (guint32 map = 0; map < graph->n_maps; map++) {
        guint32 entry = wg_graph_entry(graph, map);
        if (entry == WG_NO_INDEX)
            continue;
        for (guint32 i = graph->first_arc[entry]; i < graph->first_arc[entry + 1]; i++) {
            WgPortal *portal = world->portals->records[graph->arcs[i].portal];
            if (portal->land.known)
                g_ptr_array_add(arrivals->pdata[graph->map_of[graph->arcs[i].to]], portal);
        }
    }
    for (guint32 map = 0; map < graph->n_maps; map++) {
        WgPoint start = ((const WgMap *)world->maps->records[map])->start;
        self->ends[map] = start.known ? start : find_most_used_landing(arrivals->pdata[map]);
    }
}

static gboolean measure_walks(const Survey *self, GError **error)
{
    const WgRouteContext *context = self->context;
    const WgGraph *graph = self->graph;
    g_autofree WgPoint *points = g_new0(WgPoint, graph->n_places + 1);
    for (guint32 place = 0; place < graph->n_places; place++)
        points[place] = wg_model_standing_point(graph, place);
    for (guint32 map = 0; map < graph->n_maps && wg_model_walks(context->model); map++) {
        guint32 first = graph->first_place[map];
        WgPoints origins = {points + first, graph->first_place[map + 1] - first};
        if (origins.length > 0 &&
            !wg_walker_measure(context->walker, context->world, context->world->maps->records[map],
                               origins, (WgPoints){&self->ends[map], 1}, self->walks + first,
                               context->progress, error))
            return FALSE;
    }
    return TRUE;
}

/* Per map, the least weight from `start` to any of its places, plus that place's `walks` if any. */
static WgWeight *fold_into_maps(const Survey *self, const WgKey *keys, const WgWeight *walks)
{
    const WgGraph *graph = self->graph;
    WgWeight *weights = g_new0(WgWeight, self->n_maps + 1);
    for (guint32 map = 0; map < graph->n_maps; map++) {
        WgKey best = WG_KEY_NONE;
        for (guint32 place = graph->first_place[map]; place < graph->first_place[map + 1];
             place++) {
            WgKey key = wg_key_add(keys[place], walks != NULL ? walks[place] : 0, 0);
            best = wg_key_less(key, best) ? key : best;
        }
        weights[map] = best.weight;
    }
    return weights;
}

static int compare_reaches(const void *first, const void *second)
{
    WgWeight a = ((const Reach *)first)->weight;
    WgWeight b = ((const Reach *)second)->weight;
    return (a > b) - (a < b);
}

static void add_origin(const Survey *self, guint32 entry, WgWeight portal_weight)
{
    g_autofree WgKey *keys = wg_spread_from(self->graph, entry);
    g_autofree WgWeight *to_ends = fold_into_maps(self, keys, self->walks);
    Origin origin = {.weights = fold_into_maps(self, keys, NULL),
                     .reaches = g_new(Reach, self->n_maps + 1)};
    for (guint32 map = 0; map < self->n_maps; map++)
        if (to_ends[map] != WG_BLOCKED)
            origin.reaches[origin.n_reaches++] = (Reach){to_ends[map] + portal_weight, map};
    qsort(origin.reaches, origin.n_reaches, sizeof(Reach), compare_reaches);
    g_array_append_val(self->origins, origin);
}

static gboolean check_total(const Survey *self, GError **error)
{
    WgWeight total = 0;
    for (guint i = 0; i < self->origins->len; i++) {
        const WgWeight *weights = g_array_index(self->origins, Origin, i).weights;
        for (gsize map = 0; map < self->n_maps; map++) {
            if (weights[map] > G_MAXINT64 - total)
                return wg_fail(error, WG_ERROR_LIMIT,
                               _("together the routes weigh more than 9×10^15, which is the "
                                 "limit for suggestions"));
            total += MAX(weights[map], 0);
        }
    }
    return TRUE;
}

static guint32 find_landing(const Survey *self, guint32 map)
{
    const WgGraph *graph = self->graph;
    for (guint32 place = graph->first_place[map]; place < graph->first_place[map + 1]; place++)
        if (wg_point_equal(wg_model_standing_point(graph, place), self->ends[map]))
            return place;
    return wg_graph_entry(graph, map);
}

/* How many doors are reached with less than `weight`. There is at least one. */
static guint32 count_nearer(const Origin *origin, WgWeight weight)
{
    const Reach *low = origin->reaches;
    for (guint32 length = origin->n_reaches; length > 1; length -= length / 2)
        low += low[length / 2].weight < weight ? length / 2 : 0;
    return (guint32)(low - origin->reaches) + 1;
}

/* `bins` is all zeros, before and after. */
static void add_gains(const Survey *self, const Origin *origin, const WgWeight *onwards, Gain *bins,
                      Gain *gains)
{
    if (origin->n_reaches == 0)
        return;
    for (gsize map = 0; map < self->n_maps; map++) {
        WgWeight slack = origin->weights[map] - onwards[map];
        if (onwards[map] == WG_BLOCKED || slack <= origin->reaches[0].weight)
            continue;
        Gain *bin = &bins[count_nearer(origin, slack) - 1];
        bin->saving += slack;
        bin->n_pairs++;
    }
    Gain farther = {0};
    for (guint32 i = origin->n_reaches; i-- > 0;) {
        const Reach *reach = &origin->reaches[i];
        farther.saving += bins[i].saving;
        farther.n_pairs += bins[i].n_pairs;
        bins[i] = (Gain){0};
        gains[reach->map].saving += farther.saving - (WgWeight)farther.n_pairs * reach->weight;
        gains[reach->map].n_pairs += farther.n_pairs;
    }
}

static gpointer survey_landings(gpointer data)
{
    Survey *self = data;
    g_autofree Gain *bins = g_new0(Gain, self->n_maps + 1);
    for (;;) {
        guint32 map = (guint32)g_atomic_int_add(&self->next_map, 1);
        if (map >= self->n_maps || !wg_progress_go_on(self->context->progress, NULL))
            return NULL;
        g_autofree WgKey *keys = wg_spread_from(self->graph, find_landing(self, map));
        g_autofree WgWeight *onwards = fold_into_maps(self, keys, NULL);
        for (guint i = 0; i < self->origins->len; i++)
            add_gains(self, &g_array_index(self->origins, Origin, i), onwards, bins,
                      self->gains + map * self->n_maps);
        wg_progress_advance(self->context->progress);
    }
}

static int compare_suggestions(gconstpointer first, gconstpointer second)
{
    WgWeight a = ((const WgSuggestion *)first)->saving;
    WgWeight b = ((const WgSuggestion *)second)->saving;
    return (a < b) - (a > b);
}

static void keep_best(GArray *suggestions, guint most)
{
    g_array_sort(suggestions, compare_suggestions);
    g_array_set_size(suggestions, MIN(suggestions->len, most));
}

static GArray *rank(const Survey *self, const WgSuggestOptions *options)
{
    const WgList *maps = self->context->world->maps;
    GArray *best = g_array_new(FALSE, FALSE, sizeof(WgSuggestion));
    for (gsize a = 0; a < self->n_maps; a++) {
        for (gsize b = a + 1; b < self->n_maps; b++) {
            Gain there = self->gains[b * self->n_maps + a];
            Gain back = self->gains[a * self->n_maps + b];
            gboolean is_turned = options->origin != NULL && back.saving > there.saving;
            gsize from = is_turned ? b : a;
            gsize to = is_turned ? a : b;
            WgSuggestion suggestion = {.from = maps->records[from],
                                       .to = maps->records[to],
                                       .at = self->ends[from],
                                       .land = self->ends[to],
                                       .saving = there.saving + back.saving,
                                       .n_pairs = there.n_pairs + back.n_pairs};
            if (suggestion.saving > 0)
                g_array_append_val(best, suggestion);
        }
        if (best->len / 2 > options->most)
            keep_best(best, options->most);
    }
    keep_best(best, options->most);
    return best;
}

GArray *wg_suggest(const WgRouteContext *context, const WgSuggestOptions *options, GError **error)
{
    const WgList *maps = context->world->maps;
    if (maps->length > WG_SUGGEST_MOST_MAPS) {
        wg_fail(error, WG_ERROR_LIMIT,
                _("suggestions have a limit of %d maps, and this world has %u"),
                WG_SUGGEST_MOST_MAPS, maps->length);
        return NULL;
    }
    g_autoptr(WgGraph) graph = wg_model_build_graph(context, NULL, error);
    if (graph == NULL || !wg_graph_weigh_all(graph, error))
        return NULL;
    g_autofree WgPoint *ends = g_new0(WgPoint, maps->length + 1);
    g_autofree WgWeight *walks = g_new0(WgWeight, graph->n_places + 1);
    g_autofree Gain *gains = g_new0(Gain, (gsize)maps->length * maps->length + 1);
    g_autoptr(GArray) origins = g_array_new(FALSE, FALSE, sizeof(Origin));
    g_array_set_clear_func(origins, clear_origin);
    Survey self = {.context = context,
                   .graph = graph,
                   .n_maps = maps->length,
                   .ends = ends,
                   .walks = walks,
                   .origins = origins,
                   .gains = gains};
    place_ends(&self);
    if (!measure_walks(&self, error))
        return NULL;
    WgWeight weight = wg_model_portal_weight(context->model, &(WgPortal){.cost = options->cost});
    for (guint32 map = 0; map < maps->length && wg_progress_go_on(context->progress, NULL); map++)
        if (options->origin == NULL || (int)map == wg_list_index_of(maps, options->origin))
            add_origin(&self, wg_graph_entry(graph, map), weight);
    if (!check_total(&self, error))
        return NULL;
    wg_progress_begin(context->progress, maps->length);
    wg_workers_run(g_get_num_processors(), survey_landings, &self);
    return wg_progress_go_on(context->progress, error) ? rank(&self, options) : NULL;
}

char *wg_suggestion_describe(const WgSuggestion *self, const WgWorld *world,
                             WgDigits (*spell)(const WgWorld *, WgWeight))
{
    g_autofree char *from = wg_map_describe(self->from);
    g_autofree char *to = wg_map_describe(self->to);
    return g_strdup_printf(
        ngettext("%s ↔ %s: saves %s in all, on %s route, %s on average",
                 "%s ↔ %s: saves %s in all, on %s routes, %s on average", (gulong)self->n_pairs),
        from, to, spell(world, self->saving).text, wg_integer_format((gint64)self->n_pairs).text,
        spell(world, self->saving / (WgWeight)self->n_pairs).text);
}

WgPortal *wg_suggestion_new_portal(const WgSuggestion *self, WgWeight cost, gboolean is_return)
{
    WgPortal *portal = is_return ? wg_portal_new(self->to->id, self->from->id)
                                 : wg_portal_new(self->from->id, self->to->id);
    portal->at = is_return ? self->land : self->at;
    portal->land = is_return ? self->at : self->land;
    portal->kind = WG_PORTAL_TELEPORT;
    portal->cost = cost;
    return portal;
}
