#include "checks/check-private.h"

typedef struct {
    int (*compare)(const WgPortal *, const WgPortal *);
} Order;

static int compare_in_order(gconstpointer a, gconstpointer b, gpointer order)
{
    return ((const Order *)order)
        ->compare(*(const WgPortal *const *)a, *(const WgPortal *const *)b);
}

void wg_check_each_run(const WgChecking *self, const GPtrArray *portals,
                       int (*compare)(const WgPortal *, const WgPortal *), WgRunFunc visit)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    g_ptr_array_extend(sorted, (GPtrArray *)portals, NULL, NULL);
    g_ptr_array_sort_with_data(sorted, compare_in_order, &(Order){compare});
    for (guint start = 0, end = 1; start < sorted->len; start = end++) {
        while (end < sorted->len && compare(sorted->pdata[start], sorted->pdata[end]) == 0)
            end++;
        visit(self, (const WgPortal *const *)sorted->pdata + start, end - start);
    }
}

int wg_compare_by_map(const WgPortal *a, const WgPortal *b)
{
    return strcmp(a->from, b->from);
}

int wg_compare_by_way(const WgPortal *a, const WgPortal *b)
{
    int order = strcmp(a->from, b->from);
    return order != 0 ? order : strcmp(a->to, b->to);
}

WgFinding *wg_check_report_run(const WgChecking *self, WgCode code, const WgPortal *const *run,
                               guint length)
{
    WgFinding *finding = wg_findings_add(self->findings, code);
    wg_finding_add_map(finding, run[0]->from);
    for (guint i = 0; i < length; i++)
        wg_finding_add_portal(finding, run[i]->id);
    return finding;
}

static GPtrArray *list_open_portals(const WgWorld *world, const WgGraph *graph)
{
    g_autofree guint8 *is_open = g_new0(guint8, world->portals->length + 1);
    for (guint32 map = 0; map < graph->n_maps; map++) {
        guint32 entry = wg_graph_entry(graph, map);
        for (guint32 i = entry != WG_NO_INDEX ? graph->first_arc[entry] : 0;
             entry != WG_NO_INDEX && i < graph->first_arc[entry + 1]; i++)
            is_open[graph->arcs[i].portal] = TRUE;
    }
    GPtrArray *open = g_ptr_array_new();
    for (guint i = 0; i < world->portals->length; i++)
        if (is_open[i])
            g_ptr_array_add(open, world->portals->records[i]);
    return open;
}

static int compare_codes(gconstpointer a, gconstpointer b)
{
    return (int)(*(WgFinding *const *)a)->code - (int)(*(WgFinding *const *)b)->code;
}

static void apply_waivers(const WgList *waivers, GPtrArray *findings)
{
    for (guint i = 0; i < findings->len; i++) {
        WgFinding *finding = findings->pdata[i];
        for (guint j = 0; j < waivers->length && finding->waiver == NULL; j++)
            if (wg_waiver_covers(waivers->records[j], finding))
                finding->waiver = wg_record_ref(waivers->records[j]);
    }
}

GPtrArray *wg_check(const WgTravel *travel, WgGraph *graph, const WgCheckOptions *options,
                    GError **error)
{
    const WgWorld *world = travel->world;
    g_autoptr(WgGraph) own = graph == NULL ? wg_model_build_graph(travel, NULL, error) : NULL;
    graph = graph != NULL ? graph : own;
    if (graph == NULL || !wg_graph_weigh_all(graph, error))
        return NULL;
    g_autoptr(GPtrArray) findings = wg_findings_new();
    g_autoptr(GPtrArray) open = list_open_portals(world, graph);
    WgChecking self = {travel, world, options, graph, open, findings};
    wg_check_records(&self);
    wg_check_cells(&self);
    wg_check_links(&self);
    wg_check_reach(&self);
    if (options->legacy ||
        (world->source != NULL && g_strcmp0(world->source->format, "mapconfig") == 0))
        wg_check_legacy(&self);
    if (!wg_check_rules(&self, error) || !wg_progress_go_on(travel->progress, error))
        return NULL;
    g_ptr_array_sort(findings, compare_codes);
    apply_waivers(world->waivers, findings);
    return g_steal_pointer(&findings);
}
