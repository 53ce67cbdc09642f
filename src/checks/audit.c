#include "checks/audit.h"

#include "routes/table.h"

WgTravel wg_travel_retain(const WgTravel *travel)
{
    return (WgTravel){wg_record_ref(travel->world), travel->model,
                      travel->profile != NULL ? wg_record_ref(travel->profile) : NULL,
                      wg_walker_ref(travel->walker), NULL};
}

void wg_travel_release(WgTravel *travel)
{
    if (travel->world == NULL)
        return;
    wg_record_unref((gpointer)travel->world);
    wg_walker_unref(travel->walker);
    if (travel->profile != NULL)
        wg_record_unref((gpointer)travel->profile);
    *travel = (WgTravel){0};
}

/* Whether every route is the same under both. */
static gboolean play_alike(const WgTravel *a, const WgTravel *b)
{
    return a->model == b->model && wg_record_plays_alike(a->world, b->world) &&
           (a->profile == NULL || b->profile == NULL ? a->profile == b->profile
                                                     : wg_record_equal(a->profile, b->profile));
}

static gboolean fill_weights(WgAudit *self, WgGraph *graph, GError **error)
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

WgAudit *wg_audit_new(const WgTravel *travel, const WgCheckOptions *options, gboolean keeps_weights,
                      const WgAudit *earlier, GError **error)
{
    g_autoptr(WgAudit) self = g_atomic_rc_box_new0(WgAudit);
    g_autoptr(WgGraph) graph = wg_model_build_graph(travel, NULL, error);
    self->travel = wg_travel_retain(travel);
    self->findings = graph != NULL ? wg_check(travel, graph, options, error) : NULL;
    if (self->findings == NULL)
        return NULL;
    self->home = wg_model_find_home(graph);
    if (earlier != NULL && earlier->weights != NULL && play_alike(travel, &earlier->travel)) {
        self->weights = g_bytes_ref(earlier->weights);
        self->n_pairs = earlier->n_pairs;
        self->longest = earlier->longest;
    } else if (keeps_weights && graph->n_maps <= WG_AUDIT_MOST_MAPS &&
               !fill_weights(self, graph, error)) {
        return NULL;
    }
    return g_steal_pointer(&self);
}

WgAudit *wg_audit_ref(const WgAudit *self)
{
    return g_atomic_rc_box_acquire((WgAudit *)self);
}

static void clear(gpointer data)
{
    WgAudit *self = data;
    wg_travel_release(&self->travel);
    g_clear_pointer(&self->findings, g_ptr_array_unref);
    g_clear_pointer(&self->weights, g_bytes_unref);
}

void wg_audit_unref(WgAudit *self)
{
    g_atomic_rc_box_release_full(self, clear);
}
