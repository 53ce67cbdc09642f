#include "checks/analysis.h"

#include "routes/table.h"

WgRouteContext wg_route_context_retain(const WgRouteContext *context)
{
    return (WgRouteContext){.world = wg_record_ref(context->world),
                            .model = context->model,
                            .profile =
                                context->profile != NULL ? wg_record_ref(context->profile) : NULL,
                            .walker = wg_walker_ref(context->walker),
                            .on_foot = context->on_foot};
}

void wg_route_context_release(WgRouteContext *context)
{
    if (context->world == NULL)
        return;
    wg_record_unref((gpointer)context->world);
    wg_walker_unref(context->walker);
    if (context->profile != NULL)
        wg_record_unref((gpointer)context->profile);
    *context = (WgRouteContext){0};
}

/* Whether every route is the same under both. */
static gboolean play_alike(const WgRouteContext *a, const WgRouteContext *b)
{
    /* A portal's kind counts only on foot. */
    if (a->on_foot != b->on_foot || (a->on_foot && a->world->portals != b->world->portals))
        return FALSE;
    return a->model == b->model && wg_record_plays_alike(a->world, b->world) &&
           (a->profile == NULL || b->profile == NULL ? a->profile == b->profile
                                                     : wg_record_equal(a->profile, b->profile));
}

static gboolean fill_weights(WgAnalysis *self, WgGraph *graph, GError **error)
{
    gsize n_maps = graph->n_maps;
    WgWeight *weights = g_new(WgWeight, n_maps * n_maps + 1);
    self->weights = g_bytes_new_take(weights, (n_maps * n_maps + 1) * sizeof *weights);
    if (!wg_table_fill_weights(graph, weights, error))
        return FALSE;
    for (gsize i = 0; i < n_maps * n_maps; i++) {
        self->n_pairs += weights[i] != WG_BLOCKED;
        self->longest = MAX(self->longest, weights[i]);
    }
    for (gsize map = 0; map < n_maps; map++)
        self->n_pairs -= weights[map * n_maps + map] != WG_BLOCKED;
    return TRUE;
}

WgAnalysis *wg_analysis_new(const WgRouteContext *context, const WgCheckOptions *options,
                            gboolean keeps_weights, const WgAnalysis *earlier, GError **error)
{
    g_autoptr(WgAnalysis) self = g_atomic_rc_box_new0(WgAnalysis);
    g_autoptr(WgGraph) graph = wg_model_build_graph(context, NULL, error);
    self->context = wg_route_context_retain(context);
    self->findings = graph != NULL ? wg_check(context, graph, options, error) : NULL;
    if (self->findings == NULL)
        return NULL;
    self->home = wg_model_find_home(graph);
    if (earlier != NULL && earlier->weights != NULL && play_alike(context, &earlier->context)) {
        self->weights = g_bytes_ref(earlier->weights);
        self->n_pairs = earlier->n_pairs;
        self->longest = earlier->longest;
    } else if (keeps_weights && graph->n_maps <= WG_ANALYSIS_MOST_MAPS &&
               !fill_weights(self, graph, error)) {
        return NULL;
    }
    return g_steal_pointer(&self);
}

typedef struct {
    const WgList *maps;
    const WgWeight *weights; /* of the first map */
    gsize stride;
} Line;

static WgWeight weight_along(const Line *line, const WgMap *map)
{
    int index = wg_list_index_of(line->maps, map->id);
    return index >= 0 ? line->weights[(gsize)index * line->stride] : WG_BLOCKED;
}

static int compare_along(gconstpointer first, gconstpointer second, gpointer line)
{
    WgWeight a = weight_along(line, *(const WgMap *const *)first);
    WgWeight b = weight_along(line, *(const WgMap *const *)second);
    return (a < b) - (a > b);
}

void wg_analysis_sort_farthest(const WgAnalysis *self, GPtrArray *maps, const char *id,
                               gboolean inbound)
{
    const WgList *all = self->context.world->maps;
    const WgWeight *weights = g_bytes_get_data(self->weights, NULL);
    gsize index = (gsize)wg_list_index_of(all, id);
    Line line = {.maps = all,
                 .weights = weights + (inbound ? index * all->length : index),
                 .stride = inbound ? 1 : all->length};
    g_ptr_array_sort_with_data(maps, compare_along, &line);
}

WgAnalysis *wg_analysis_ref(const WgAnalysis *self)
{
    return g_atomic_rc_box_acquire((WgAnalysis *)self);
}

static void clear(gpointer data)
{
    WgAnalysis *self = data;
    wg_route_context_release(&self->context);
    g_clear_pointer(&self->findings, g_ptr_array_unref);
    g_clear_pointer(&self->weights, g_bytes_unref);
}

void wg_analysis_unref(WgAnalysis *self)
{
    g_atomic_rc_box_release_full(self, clear);
}
