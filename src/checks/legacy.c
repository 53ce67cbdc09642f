/* What breaks a game that still runs the classic client, which sees only what is in its table. */
#include "checks/check-private.h"

#define CLIENT_INFINITY 99

static gint64 product_of(const WgPortal *portal)
{
    return (gint64)portal->at.x * portal->at.y;
}

static int compare_by_product(const WgPortal *a, const WgPortal *b)
{
    return product_of(a) != product_of(b) ? (product_of(a) < product_of(b) ? -1 : 1)
                                          : wg_compare_by_map(a, b);
}

static void report_order_id(const WgChecking *self, const WgPortal *const *run, guint length)
{
    const WgPortal *other = run[0];
    for (guint i = 1; i < length && wg_point_equal(other->at, run[0]->at); i++)
        other = run[i];
    if (wg_point_equal(other->at, run[0]->at))
        return;
    g_autofree char *map = wg_world_describe_map(self->world, run[0]->from);
    wg_finding_say(wg_check_report_run(self, WG_CODE_LEGACY_ORDER_ID, run, length),
                   _("In %s, the portals at %d, %d and at %d, %d get one id, which is x times y"),
                   map, run[0]->at.x, run[0]->at.y, other->at.x, other->at.y);
}

static void report_way(const WgChecking *self, const WgPortal *const *run, guint length)
{
    gboolean is_loop = g_str_equal(run[0]->from, run[0]->to);
    if (!is_loop && length == 1)
        return;
    g_autofree char *from = wg_world_describe_map(self->world, run[0]->from);
    g_autofree char *to = wg_world_describe_map(self->world, run[0]->to);
    if (is_loop)
        wg_finding_say(
            wg_check_report_run(self, WG_CODE_LEGACY_SELF_PORTAL, run, length),
            _("%s has a portal to itself, on which the classic client may recurse for ever"), from);
    if (length == 1)
        return;
    WgFinding *finding = wg_check_report_run(self, WG_CODE_LEGACY_PARALLEL, run, length);
    wg_finding_add_map(finding, run[0]->to);
    wg_finding_say(finding,
                   _("Of the %u portals from %s to %s, the classic client keeps only the last"),
                   length, from, to);
}

static void check_exits(const WgChecking *self, const GPtrArray *written)
{
    const WgList *maps = self->world->maps;
    g_autoptr(GHashTable) with_portals = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) with_entrances = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) leading_on = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < written->len; i++) {
        g_hash_table_add(with_portals, ((WgPortal *)written->pdata[i])->from);
        g_hash_table_add(with_entrances, ((WgPortal *)written->pdata[i])->to);
    }
    for (guint i = 0; i < written->len; i++) {
        WgPortal *portal = written->pdata[i];
        if (!g_str_equal(portal->from, portal->to) &&
            g_hash_table_contains(with_portals, portal->to))
            g_hash_table_add(leading_on, portal->from);
    }
    for (guint i = 0; i < maps->length; i++) {
        const char *id = ((const WgMap *)maps->records[i])->id;
        gboolean has_portals = g_hash_table_contains(with_portals, id);
        if (!wg_list_counts(maps, i) || (has_portals ? g_hash_table_contains(leading_on, id)
                                                     : !g_hash_table_contains(with_entrances, id)))
            continue;
        WgFinding *finding = wg_findings_add(self->findings, has_portals ? WG_CODE_LEGACY_CRASH
                                                                         : WG_CODE_LEGACY_NO_EXIT);
        g_autofree char *name = wg_world_describe_map(self->world, id);
        wg_finding_add_map(finding, id);
        wg_finding_say(finding,
                       has_portals
                           ? _("%s leads to no other map that has portals, so the classic client "
                               "throws at start-up")
                           : _("%s has no portals, so the classic client cannot route to it"),
                       name);
    }
}

static void check_hop_limit(const WgChecking *self, const GPtrArray *written)
{
    g_autoptr(WgWorld) table_world = wg_record_copy(self->world);
    wg_field_reset(wg_record_type_find(&wg_world_type, "portals"), table_world);
    for (guint i = 0; i < written->len; i++)
        wg_list_append(&table_world->portals, wg_record_ref(written->pdata[i]));
    g_autoptr(WgGraph) graph = wg_model_build_graph(
        &(WgRouteContext){table_world, WG_MODEL_HOPS, .progress = self->context->progress}, NULL,
        NULL);
    guint32 ends[2] = {0, 0};
    guint32 length = wg_find_long_route(graph, CLIENT_INFINITY, ends);
    if (length == 0)
        return;
    WgFinding *finding = wg_findings_add(self->findings, WG_CODE_LEGACY_HOP_LIMIT);
    for (int i = 0; i < 2; i++)
        wg_finding_add_map(finding,
                           ((const WgMap *)self->world->maps->records[graph->map_of[ends[i]]])->id);
    g_autofree char *from = wg_world_describe_map(self->world, finding->maps->pdata[0]);
    g_autofree char *to = wg_world_describe_map(self->world, finding->maps->pdata[1]);
    wg_finding_say(finding,
                   _("The classic client loses routes of 99 portals or more, such as the one from "
                     "%s to %s, which has %u"),
                   from, to, length);
}

void wg_check_legacy(const WgChecking *self)
{
    const WgList *portals = self->world->portals;
    g_autoptr(GPtrArray) written = g_ptr_array_new();
    g_autoptr(GPtrArray) placed = g_ptr_array_new();
    for (guint i = 0; i < portals->length; i++) {
        WgPortal *portal = portals->records[i];
        if (!portal->enabled || portal->scripted || !wg_list_counts(portals, i) ||
            wg_world_map(self->world, portal->from) == NULL)
            continue;
        g_ptr_array_add(written, portal);
        if (portal->at.known)
            g_ptr_array_add(placed, portal);
    }
    wg_check_each_run(self, placed, compare_by_product, report_order_id);
    wg_check_each_run(self, written, wg_compare_by_way, report_way);
    check_exits(self, written);
    if (self->world->maps->length > CLIENT_INFINITY)
        check_hop_limit(self, written);
}
