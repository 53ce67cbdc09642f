#include "session/route-report.h"

#include "formats/sync/source.h"
#include "project/closed-group.h"
#include "world/weight-text.h"

struct _WgRouteReport {
    WgObservable parent_instance;
    WgRouting *routing;
    WgRouteSteps *steps;
    GListStore *profiles;
    WgList *listed; /* the profiles in that store */
};

G_DEFINE_FINAL_TYPE(WgRouteReport, wg_route_report, WG_TYPE_OBSERVABLE)

static const WgWorld *get_world(WgRouteReport *self)
{
    return wg_document_get_world(wg_routing_get_document(self->routing));
}

static gboolean is_current(WgRouteReport *self)
{
    return wg_routing_is_current(self->routing);
}

static gboolean has_outcome(WgRouteReport *self)
{
    return wg_routing_get_result(self->routing)->route != NULL;
}

static gboolean is_unreachable(WgRouteReport *self)
{
    const WgRoute *route = wg_routing_get_result(self->routing)->route;
    return route != NULL && !route->reachable;
}

static char *dup_weight(WgRouteReport *self)
{
    const WgRoute *route = wg_routing_get_result(self->routing)->route;
    if (route == NULL || !route->reachable)
        return NULL;
    return g_strdup(wg_weight_show(route->world, route->weight).text);
}

static char *dup_count(WgRouteReport *self)
{
    const WgRoute *route = wg_routing_get_result(self->routing)->route;
    if (route == NULL || !route->reachable)
        return NULL;
    const char *unit = wg_weight_unit(route->world, route->model, route->weight);
    g_autofree char *count =
        g_strdup_printf(ngettext("%u portal", "%u portals", route->n_steps), route->n_steps);
    if (unit == NULL || route->model == WG_MODEL_HOPS)
        return g_steal_pointer(&count);
    return g_strjoin(" · ", unit, count, NULL);
}

static char *dup_return_trip(WgRouteReport *self)
{
    const WgRouteResult *result = wg_routing_get_result(self->routing);
    if (result->route == NULL)
        return NULL;
    gboolean has_stops = result->route->stops != NULL;
    if (has_stops && result->route->from == result->route->to)
        return NULL;
    if (result->back != WG_BLOCKED)
        return g_strdup_printf(has_stops ? _("Straight back: %s") : _("Return trip: %s"),
                               wg_weight_show(result->route->world, result->back).text);
    return result->route->reachable ? g_strdup(_("No way back")) : NULL;
}

static char *dup_message(WgRouteReport *self)
{
    const WgRouteResult *result = wg_routing_get_result(self->routing);
    const WgRouteEnds *ends = wg_routing_get_ends(self->routing);
    if (result->error != NULL)
        return g_strdup(result->error);
    if (result->route != NULL && result->route->reachable)
        return wg_route_describe_gates(result->route);
    if (result->route != NULL)
        return wg_source_explain(result->route->world, result->route->why);
    if (!is_current(self))
        return g_strdup(wg_model_walks(get_world(self)->model) ? _("Measuring walks…")
                                                               : _("Computing routes…"));
    if (ends->from == NULL || ends->to == NULL)
        return g_strdup(_("Choose two maps above, or press S and G on selected maps."));
    for (char **stop = ends->via; stop != NULL && *stop != NULL; stop++)
        if (wg_world_map(get_world(self), *stop) == NULL)
            return g_strdup_printf(_("Map %s no longer exists."), *stop);
    gboolean has_from = wg_world_map(get_world(self), ends->from) != NULL;
    return g_strdup_printf(_("Map %s no longer exists."), has_from ? ends->to : ends->from);
}

static gboolean is_walled(WgRouteReport *self)
{
    const WgRouteResult *result = wg_routing_get_result(self->routing);
    return result->route != NULL && result->wall >= 0 && is_current(self);
}

static char *dup_caution(WgRouteReport *self)
{
    const WgRouteResult *result = wg_routing_get_result(self->routing);
    if (is_walled(self))
        return wg_route_describe_wall(result->route, result->wall);
    char *group = result->route != NULL && is_current(self)
                      ? wg_route_describe_closed_group(result->route)
                      : NULL;
    if (group != NULL)
        return group;
    return g_strdup(wg_model_describe_lack(get_world(self), get_world(self)->model));
}

static gboolean has_profiles(WgRouteReport *self)
{
    return get_world(self)->profiles->length > 0;
}

static void list_profiles(WgRouteReport *self, const WgList *profiles)
{
    g_clear_pointer(&self->listed, wg_list_unref);
    self->listed = wg_list_ref(profiles);
    g_clear_object(&self->profiles);
    self->profiles = g_list_store_new(WG_TYPE_ROUTE_ITEM);
    wg_route_items_append(self->profiles, (WgRouteWords){.title = g_strdup(_("All gates open"))});
    for (guint i = 0; i < profiles->length; i++) {
        const char *name = ((const WgProfile *)profiles->records[i])->name;
        wg_route_items_append(
            self->profiles,
            (WgRouteWords){.key = g_strdup(name), .title = g_strdup(name != NULL ? name : "")});
    }
}

void wg_route_report_refresh(WgRouteReport *self)
{
    if (self->listed != get_world(self)->profiles)
        list_profiles(self, get_world(self)->profiles);
    wg_route_steps_show(self->steps, wg_routing_get_result(self->routing));
    wg_observable_changed(self);
}

GListModel *wg_route_report_get_steps(WgRouteReport *self)
{
    return G_LIST_MODEL(self->steps);
}

GListStore *wg_route_report_get_profiles(WgRouteReport *self)
{
    return self->profiles;
}

static void finalize(GObject *object)
{
    WgRouteReport *self = WG_ROUTE_REPORT(object);
    wg_list_unref(self->listed);
    g_object_unref(self->profiles);
    g_object_unref(self->steps);
    g_object_unref(self->routing);
    G_OBJECT_CLASS(wg_route_report_parent_class)->finalize(object);
}

static void wg_route_report_class_init(WgRouteReportClass *klass)
{
    const WgProperty properties[] = {
        {"weight", G_TYPE_STRING, .dup = G_CALLBACK(dup_weight)},
        {"count", G_TYPE_STRING, .dup = G_CALLBACK(dup_count)},
        {"unreachable", G_TYPE_BOOLEAN, .get = G_CALLBACK(is_unreachable)},
        {"has-outcome", G_TYPE_BOOLEAN, .get = G_CALLBACK(has_outcome)},
        {"return-trip", G_TYPE_STRING, .dup = G_CALLBACK(dup_return_trip)},
        {"message", G_TYPE_STRING, .dup = G_CALLBACK(dup_message)},
        {"caution", G_TYPE_STRING, .dup = G_CALLBACK(dup_caution)},
        {"walled", G_TYPE_BOOLEAN, .get = G_CALLBACK(is_walled)},
        {"current", G_TYPE_BOOLEAN, .get = G_CALLBACK(is_current)},
        {"has-profiles", G_TYPE_BOOLEAN, .get = G_CALLBACK(has_profiles)},
    };
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
}

static void wg_route_report_init(WgRouteReport *self)
{
    self->steps = g_object_new(WG_TYPE_ROUTE_STEPS, NULL);
}

WgRouteReport *wg_route_report_new(WgRouting *routing)
{
    WgRouteReport *self = g_object_new(WG_TYPE_ROUTE_REPORT, NULL);
    self->routing = g_object_ref(routing);
    wg_route_report_refresh(self);
    return self;
}
