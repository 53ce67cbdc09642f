#include "checks/difference.h"

#include "routes/table.h"

#include <math.h>

#define MOST_KEPT 25

/* The weights to one map after another, from a kept table or from searches. */
typedef struct {
    const WgWeight *kept;
    gsize n_maps;
    WgGraph *graph;
    WgTable *table;
    WgWeight *column;
} Side;

static void clear_side(Side *self)
{
    g_clear_pointer(&self->table, wg_table_free);
    g_clear_pointer(&self->graph, wg_graph_free);
    g_free(self->column);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Side, clear_side)

static gboolean open_side(Side *self, const WgAnalysis *analysis, WgProgress *progress,
                          GError **error)
{
    WgRouteContext context = analysis->context;
    context.progress = progress;
    self->n_maps = context.world->maps->length;
    if (analysis->weights != NULL) {
        self->kept = g_bytes_get_data(analysis->weights, NULL);
        return TRUE;
    }
    self->column = g_new0(WgWeight, self->n_maps + 1);
    self->graph = wg_model_build_graph(&context, NULL, error);
    self->table = self->graph != NULL ? wg_table_new(self->graph, WG_ALGORITHM_AUTO, error) : NULL;
    return self->table != NULL;
}

static const WgWeight *get_column(Side *self, guint32 to)
{
    if (self->graph == NULL)
        return self->kept + to * self->n_maps;
    wg_table_read_weights(self->table, to, self->column);
    return self->column;
}

/* Of routes that come or go, the shortest are nearest to the cause. */
static WgWeight gravity_of(const WgRouteChange *change)
{
    if (change->before == WG_BLOCKED || change->after == WG_BLOCKED)
        return -MAX(change->before, change->after);
    return ABS(change->after - change->before);
}

static void note(WgDifference *self, WgRouteChange change)
{
    WgRouteFate fate = change.after == WG_BLOCKED     ? WG_ROUTE_LOST
                       : change.before == WG_BLOCKED  ? WG_ROUTE_GAINED
                       : change.after > change.before ? WG_ROUTE_LONGER
                                                      : WG_ROUTE_SHORTER;
    GArray *worst = self->worst[fate];
    guint rank = worst->len;
    self->n_routes[fate]++;
    for (; rank > 0; rank--) {
        const WgRouteChange *other = &g_array_index(worst, WgRouteChange, rank - 1);
        if (gravity_of(other) > gravity_of(&change) ||
            (gravity_of(other) == gravity_of(&change) && other->before <= change.before))
            break;
    }
    if (rank < MOST_KEPT) {
        g_array_insert_val(worst, rank, change);
        g_array_set_size(worst, MIN(worst->len, MOST_KEPT));
    }
}

gboolean wg_difference_compare_routes(WgDifference *self, WgProgress *progress, GError **error)
{
    const WgList *maps = self->after->context.world->maps;
    g_auto(Side) before = {0};
    g_auto(Side) after = {0};
    self->has_routes = TRUE;
    if (self->before->weights != NULL && self->before->weights == self->after->weights)
        return TRUE;
    if (!open_side(&before, self->before, progress, error) ||
        !open_side(&after, self->after, progress, error))
        return FALSE;
    g_autofree int *earlier = g_new0(int, maps->length + 1);
    for (guint i = 0; i < maps->length; i++)
        earlier[i] = wg_list_counts(maps, i)
                         ? wg_list_index_of(self->before->context.world->maps,
                                            ((const WgMap *)maps->records[i])->id)
                         : -1;
    guint64 n_kept = 0;
    double change = 0;
    for (guint32 to = 0; to < maps->length && wg_progress_go_on(progress, NULL); to++) {
        if (earlier[to] < 0)
            continue;
        const WgWeight *was = get_column(&before, (guint32)earlier[to]);
        const WgWeight *is = get_column(&after, to);
        for (guint32 from = 0; from < maps->length; from++) {
            if (earlier[from] < 0 || from == to)
                continue;
            WgWeight old = was[earlier[from]];
            gboolean is_kept = old != WG_BLOCKED && is[from] != WG_BLOCKED;
            n_kept += is_kept;
            if (old == is[from])
                continue;
            change += is_kept ? (double)(is[from] - old) : 0;
            note(self, (WgRouteChange){((const WgMap *)maps->records[from])->id,
                                       ((const WgMap *)maps->records[to])->id, old, is[from]});
        }
    }
    self->mean_change = n_kept > 0 ? llround(change / (double)n_kept) : 0;
    return wg_progress_go_on(progress, error);
}
