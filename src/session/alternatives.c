#include "session/alternatives.h"

#include "world/lookup.h"
#include "world/weight-text.h"

#define MOST_ROWS 5
#define MOST_NAMED 2

struct _WgAlternatives {
    WgObservable parent_instance;
    WgRouting *routing;
    gboolean is_open;
    WgRoute *best; /* what the routes or the job are for */
    WgJob *job;
    GPtrArray *routes;
    GListStore *items;
    guint shown;
    char *message;
};

G_DEFINE_FINAL_TYPE(WgAlternatives, wg_alternatives, WG_TYPE_OBSERVABLE)

typedef struct {
    WgRouteContext context;
    WgRoute *best;
    WgAlternativesQuestion question;
    GPtrArray *routes;
} Work;

static gboolean search_work(gpointer data, WgProgress *progress, GError **error)
{
    Work *work = data;
    work->context.progress = progress;
    work->routes = wg_route_find_alternatives(&work->context, work->best, &work->question, error);
    return work->routes != NULL;
}

static void free_work(gpointer data)
{
    Work *work = data;
    wg_route_context_release(&work->context);
    wg_route_unref(work->best);
    g_clear_pointer(&work->routes, g_ptr_array_unref);
    g_free(work);
}

/* The first step that leads to another map than the best route's does. */
static guint find_parting(const WgRoute *route, const WgRoute *best)
{
    guint step = 0;
    while (step + 1 < route->n_steps && step < best->n_steps &&
           g_str_equal(route->steps[step].portal->to, best->steps[step].portal->to))
        step++;
    return step;
}

/* It goes by the maps that the best route does not enter, or else by where it turns aside to. */
static void name_route(WgRouteWords *words, const WgRoute *route, const WgRoute *best)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    g_hash_table_add(seen, best->from->id);
    for (guint i = 0; i < best->n_steps; i++)
        g_hash_table_add(seen, best->steps[i].portal->to);
    for (guint i = 0; i < route->n_steps; i++)
        if (g_hash_table_add(seen, route->steps[i].portal->to))
            g_ptr_array_add(ids, route->steps[i].portal->to);
    if (ids->len > 0) {
        g_autoptr(GPtrArray) names = wg_world_name_maps(route->world, ids);
        g_autofree char *list = wg_strings_join(names, C_("between names", ", "), MOST_NAMED);
        words->title = g_strdup_printf(_("By %s"), list);
        return;
    }
    const WgMap *turn = route->to;
    if (route->n_steps > 0)
        turn = wg_world_map(route->world, route->steps[find_parting(route, best)].portal->to);
    words->title = g_strdup_printf("→ %s", wg_map_title(turn));
    words->id = g_strdup(turn->name != NULL ? turn->id : NULL);
}

static WgRouteWords describe(const WgRoute *route, const WgRoute *best)
{
    g_autofree char *weight = wg_weight_describe(route->world, route->model, route->weight);
    WgDigits more = wg_weight_show(route->world, route->weight - best->weight);
    WgRouteWords words = {
        /* Translators: the last number is the step at which a route leaves the best one. */
        .detail = g_strdup_printf(
            ngettext("%s, %u portal, from step %u", "%s, %u portals, from step %u", route->n_steps),
            weight, route->n_steps, find_parting(route, best) + 1),
        .weight = g_strconcat("+", more.text, NULL),
        .whole = wg_route_list_maps(route)};
    name_route(&words, route, best);
    return words;
}

static void forget(WgAlternatives *self)
{
    g_clear_pointer(&self->routes, g_ptr_array_unref);
    g_clear_pointer(&self->message, g_free);
    self->shown = G_MAXUINT;
    g_list_store_remove_all(self->items);
}

static void search_done(gpointer owner, gpointer data, const GError *error)
{
    WgAlternatives *self = owner;
    Work *work = data;
    forget(self);
    self->routes = g_steal_pointer(&work->routes);
    if (error != NULL)
        self->message = g_strdup(error->message);
    else if (!work->question.is_complete)
        self->message =
            g_strdup(_("The search for alternatives stopped at its limit; there may be more."));
    else if (self->routes->len == 0)
        self->message = g_strdup(_("There is no other way."));
    for (guint i = 0; self->routes != NULL && i < self->routes->len; i++)
        wg_route_items_append(self->items, describe(self->routes->pdata[i], work->best));
    wg_observable_changed(self);
}

static void refresh(WgAlternatives *self)
{
    static const WgJobKind kind = {
        .work = search_work, .done = search_done, .free_data = free_work, .yields_to_frame = TRUE};
    const WgRoute *best = wg_routing_get_result(self->routing)->route;
    if (!self->is_open || best == NULL || !best->reachable)
        best = NULL;
    if (best == self->best || (best != NULL && !wg_routing_is_current(self->routing)))
        return;
    wg_job_cancel(&self->job);
    g_clear_pointer(&self->best, wg_route_unref);
    self->shown = G_MAXUINT;
    if (best == NULL) {
        forget(self);
    } else {
        self->best = wg_route_ref(best);
        Work *work = g_new(Work, 1);
        *work = (Work){.context = wg_routing_capture(self->routing),
                       .best = wg_route_ref(best),
                       .question = {.most = MOST_ROWS, .skips_detours = TRUE}};
        wg_job_start(&self->job, &kind, self, work);
    }
    wg_observable_changed(self);
}

GListModel *wg_alternatives_get_items(WgAlternatives *self)
{
    return G_LIST_MODEL(self->items);
}

void wg_alternatives_show(WgAlternatives *self, guint index)
{
    if (index == self->shown)
        return;
    self->shown = index;
    wg_observable_changed(self);
}

static gboolean is_current(WgAlternatives *self)
{
    return self->job == NULL && wg_routing_is_current(self->routing);
}

const WgRoute *wg_alternatives_get_shown(WgAlternatives *self)
{
    if (!is_current(self) || self->routes == NULL || self->shown >= self->routes->len)
        return NULL;
    return self->routes->pdata[self->shown];
}

static void finalize(GObject *object)
{
    WgAlternatives *self = WG_ALTERNATIVES(object);
    wg_job_cancel(&self->job);
    forget(self);
    g_clear_pointer(&self->best, wg_route_unref);
    g_object_unref(self->items);
    g_object_unref(self->routing);
    G_OBJECT_CLASS(wg_alternatives_parent_class)->finalize(object);
}

static void wg_alternatives_class_init(WgAlternativesClass *klass)
{
    const WgProperty properties[] = {
        {"open", G_TYPE_BOOLEAN, .offset = offsetof(WgAlternatives, is_open)},
        {"current", G_TYPE_BOOLEAN, .get = G_CALLBACK(is_current)},
        {"message", G_TYPE_STRING, .offset = offsetof(WgAlternatives, message)},
    };
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
}

static void wg_alternatives_init(WgAlternatives *self)
{
    self->items = g_list_store_new(WG_TYPE_ROUTE_ITEM);
    self->shown = G_MAXUINT;
}

WgAlternatives *wg_alternatives_new(WgRouting *routing)
{
    WgAlternatives *self = g_object_new(WG_TYPE_ALTERNATIVES, NULL);
    self->routing = g_object_ref(routing);
    wg_observable_update(self);
    wg_observe(routing, "changed", G_CALLBACK(refresh), self);
    g_signal_connect(self, "notify::open", G_CALLBACK(refresh), NULL);
    return self;
}
