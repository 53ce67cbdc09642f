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

/* Fills `ends`, which must have room for every portal, in step with the result. */
static GPtrArray *list_open_portals(const WgWorld *world, const WgGraph *graph, WgEnds *ends)
{
    g_autofree guint8 *is_open = g_new0(guint8, world->portals->length + 1);
    for (guint32 map = 0; map < graph->n_maps; map++) {
        guint32 entry = wg_graph_entry(graph, map);
        for (guint32 i = entry != WG_NO_INDEX ? graph->first_arc[entry] : 0;
             entry != WG_NO_INDEX && i < graph->first_arc[entry + 1]; i++) {
            const WgArc *arc = &graph->arcs[i];
            is_open[arc->portal] = TRUE;
            ends[arc->portal] = (WgEnds){arc->portal, map, graph->map_of[arc->to]};
        }
    }
    GPtrArray *open = g_ptr_array_new();
    for (guint i = 0; i < world->portals->length; i++) {
        if (is_open[i]) {
            ends[open->len] = ends[i];
            g_ptr_array_add(open, world->portals->records[i]);
        }
    }
    return open;
}

/* By code; and of the unreachable groups, the larger matter more. */
static int compare_findings(gconstpointer first, gconstpointer second)
{
    const WgFinding *a = *(WgFinding *const *)first;
    const WgFinding *b = *(WgFinding *const *)second;
    if (a->code != b->code)
        return (int)a->code - (int)b->code;
    return a->code == WG_CODE_UNREACHABLE ? (int)b->maps->len - (int)a->maps->len : 0;
}

static void try_waivers(GHashTable *by_id, const char *id, WgFinding *finding)
{
    const GPtrArray *waivers = g_hash_table_lookup(by_id, id);
    for (guint i = 0; waivers != NULL && i < waivers->len && finding->waiver == NULL; i++)
        if (wg_waiver_covers(waivers->pdata[i], finding))
            finding->waiver = wg_record_ref(waivers->pdata[i]);
}

/* Each waiver is filed under an id that it names, so that a finding meets only the likely ones. */
static void apply_waivers(const WgList *waivers, GPtrArray *findings)
{
    g_autoptr(GHashTable) by_id =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < waivers->length; i++) {
        const WgWaiver *waiver = waivers->records[i];
        const char *id = waiver->portals != NULL ? waiver->portals[0]
                         : waiver->maps != NULL  ? waiver->maps[0]
                                                 : "";
        if (!g_hash_table_contains(by_id, id))
            g_hash_table_insert(by_id, (char *)id, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(by_id, id), waivers->records[i]);
    }
    for (guint i = 0; i < findings->len && waivers->length > 0; i++) {
        WgFinding *finding = findings->pdata[i];
        for (guint j = 0; j < finding->portals->len; j++)
            try_waivers(by_id, wg_integer_format(g_array_index(finding->portals, gint64, j)).text,
                        finding);
        for (guint j = 0; j < finding->maps->len; j++)
            try_waivers(by_id, finding->maps->pdata[j], finding);
        try_waivers(by_id, "", finding);
    }
}

GPtrArray *wg_check(const WgRouteContext *context, WgGraph *graph, const WgCheckOptions *options,
                    GError **error)
{
    const WgWorld *world = context->world;
    g_autoptr(WgGraph) own = graph == NULL ? wg_model_build_graph(context, NULL, error) : NULL;
    graph = graph != NULL ? graph : own;
    if (graph == NULL || !wg_graph_weigh_all(graph, error))
        return NULL;
    g_autoptr(GPtrArray) findings = wg_findings_new();
    g_autofree WgEnds *ends = g_new0(WgEnds, world->portals->length + 1);
    g_autoptr(GPtrArray) open = list_open_portals(world, graph, ends);
    WgChecking self = {context, world, options, graph, open, ends, findings};
    wg_check_records(&self);
    wg_check_members(&self);
    wg_check_cells(&self);
    wg_check_links(&self);
    wg_check_reach(&self);
    if (options->legacy ||
        (world->source != NULL && g_strcmp0(world->source->format, "mapconfig") == 0))
        wg_check_legacy(&self);
    if (!wg_check_rules(&self, error) || !wg_check_keys(&self, error) ||
        !wg_progress_go_on(context->progress, error))
        return NULL;
    g_ptr_array_sort(findings, compare_findings);
    apply_waivers(world->waivers, findings);
    return g_steal_pointer(&findings);
}
