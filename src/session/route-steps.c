#include "session/route-steps.h"

#include "world/weight-text.h"

#define MOST_STEPS 500

struct _WgRouteSteps {
    GObject parent_instance;
    WgRoute *route;
    int wall;
};

/* A row names only where it leads: it begins where the row above ends, and names are long. */
static WgRouteWords describe_step(const WgRoute *route, guint index)
{
    const WgStep *step = &route->steps[index];
    const WgMap *to = wg_world_map(route->world, step->portal->to);
    WgRouteWords words = {
        .badge = g_strdup(wg_integer_format(index + 1).text),
        .title =
            g_strdup_printf("%s %s", wg_route_stops_at(route, index) ? "⚑" : "→", wg_map_title(to)),
        .id = g_strdup(to->name != NULL ? to->id : NULL),
        .detail = wg_portal_describe_briefly(step->portal),
        .weight = g_strdup(wg_weight_show(route->world, step->weight).text),
        .whole = wg_world_describe_portal(route->world, step->portal)};
    gboolean lacks_start = index == 0 && !route->at.known && !route->from->start.known;
    if (wg_model_walks(route->model) && lacks_start && step->walk == 0)
        words.split = g_strdup(_("no start point to walk from"));
    else if (wg_model_walks(route->model))
        words.split =
            g_strdup_printf(_("walk %s + portal %s"), wg_weight_show(route->world, step->walk).text,
                            wg_weight_show(route->world, step->weight - step->walk).text);
    return words;
}

static WgRouteWords describe_rest(const WgRoute *route, guint index)
{
    guint n_more = route->n_steps - index;
    WgWeight weight = route->weight;
    for (guint i = 0; i < index; i++)
        weight -= route->steps[i].weight;
    return (WgRouteWords){
        .badge = g_strdup(n_more > 0 ? "…" : C_("badge", "B")),
        .title = n_more > 0
                     ? g_strdup_printf(ngettext("and %u more", "and %u more", n_more), n_more)
                     : g_strdup_printf(_("Walk to %d, %d"), route->to_at.x, route->to_at.y),
        .weight = g_strdup(wg_weight_show(route->world, weight).text)};
}

static guint get_n_items(GListModel *model)
{
    const WgRoute *route = WG_ROUTE_STEPS(model)->route;
    if (route == NULL)
        return 0;
    if (route->n_steps > MOST_STEPS)
        return MOST_STEPS + 1;
    return route->n_steps + (route->reachable && route->to_at.known);
}

static gpointer get_item(GListModel *model, guint index)
{
    WgRouteSteps *self = WG_ROUTE_STEPS(model);
    if (index >= get_n_items(model))
        return NULL;
    WgRouteWords words = index < MIN(self->route->n_steps, MOST_STEPS)
                             ? describe_step(self->route, index)
                             : describe_rest(self->route, index);
    words.is_walled = (int)index == self->wall;
    return wg_route_item_new(words);
}

static GType get_item_type(GListModel *model)
{
    return WG_TYPE_ROUTE_ITEM;
}

static void list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(WgRouteSteps, wg_route_steps, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

void wg_route_steps_show(WgRouteSteps *self, const WgRouteResult *result)
{
    if (self->route == result->route && self->wall == result->wall)
        return;
    guint n_before = get_n_items(G_LIST_MODEL(self));
    g_clear_pointer(&self->route, wg_route_unref);
    self->route = result->route != NULL ? wg_route_ref(result->route) : NULL;
    self->wall = result->wall;
    g_list_model_items_changed(G_LIST_MODEL(self), 0, n_before, get_n_items(G_LIST_MODEL(self)));
}

static void finalize(GObject *object)
{
    g_clear_pointer(&WG_ROUTE_STEPS(object)->route, wg_route_unref);
    G_OBJECT_CLASS(wg_route_steps_parent_class)->finalize(object);
}

static void wg_route_steps_class_init(WgRouteStepsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void wg_route_steps_init(WgRouteSteps *self)
{
}
