#include "routes/route.h"

#include "routes/search.h"
#include "routes/why.h"

#define MOST_GATES_NAMED 3

static void clear(gpointer data)
{
    WgRoute *self = data;
    wg_record_unref(self->world);
    g_free(self->steps);
    g_free(self->why);
    g_clear_pointer(&self->gates_avoided, g_ptr_array_unref);
    g_clear_pointer(&self->culprits, wg_selection_free);
}

WgRoute *wg_route_ref(const WgRoute *self)
{
    return g_atomic_rc_box_acquire((WgRoute *)self);
}

void wg_route_unref(WgRoute *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

static WgWeight measure(const WgRouteContext *context, const WgMap *map, WgPoint from, WgPoint to,
                        WgArea area)
{
    WgWeight walk = WG_BLOCKED;
    gboolean done = wg_walker_measure(context->walker, context->world, map, (WgPoints){&from, 1},
                                      (WgPoints){&to, 1, &area}, &walk, context->progress, NULL);
    return done ? walk : WG_BLOCKED;
}

typedef struct {
    const WgRouteContext *context;
    const WgGraph *graph;
    const WgRoute *route;
} LastWalk;

static WgWeight measure_last_walk(guint32 place, gpointer data)
{
    const LastWalk *last = data;
    return measure(last->context, last->route->to, wg_model_standing_point(last->graph, place),
                   last->route->to_at, WG_NO_AREA);
}

static void list_steps(WgRoute *self, const WgGraph *graph, guint32 place, const GArray *arcs)
{
    self->n_steps = arcs->len;
    self->steps = g_new(WgStep, arcs->len);
    self->last_walk = self->weight;
    for (guint i = 0; i < arcs->len; i++) {
        const WgArc *arc = &graph->arcs[g_array_index(arcs, guint32, i)];
        const WgPortal *portal = self->world->portals->records[arc->portal];
        self->steps[i] =
            (WgStep){portal, wg_model_standing_point(graph, place),
                     arc->weight - wg_model_portal_weight(self->model, portal), arc->weight};
        self->last_walk -= arc->weight;
        place = arc->to;
    }
    self->arrives = wg_model_standing_point(graph, place);
}

/* Builds `*built` if it is needed and NULL. */
static WgRoute *search_route(const WgRouteContext *context, const WgRouteEnds *ends,
                             WgGraph **built, GError **error)
{
    const WgList *maps = context->world->maps;
    gboolean has_positions = context->model == WG_MODEL_WALK;
    g_autoptr(WgRoute) self = g_atomic_rc_box_new0(WgRoute);
    self->world = wg_record_ref(context->world);
    self->model = context->model;
    self->from = wg_list_find(maps, ends->from);
    self->to = wg_list_find(maps, ends->to);
    self->at = has_positions ? ends->at : WG_NOWHERE;
    self->to_at = has_positions ? ends->to_at : WG_NOWHERE;
    if (!self->from->enabled || !self->to->enabled)
        return g_steal_pointer(&self);

    WgGraph *graph = *built = *built != NULL ? *built : wg_model_build_graph(context, ends, error);
    if (graph == NULL)
        return NULL;
    guint32 start = wg_graph_entry(graph, (guint32)wg_list_index_of(maps, ends->from));
    LastWalk last = {context, graph, self};
    WgGoal goal = {(guint32)wg_list_index_of(maps, ends->to),
                   self->to_at.known ? measure_last_walk : NULL, &last};
    g_autoptr(GArray) arcs = g_array_new(FALSE, FALSE, sizeof(guint32));
    WgKey key = WG_KEY_NONE;
    if (!wg_search(graph, start, &goal, &key, arcs, error))
        return NULL;
    self->reachable = wg_key_exists(key);
    if (self->reachable) {
        self->weight = key.weight;
        list_steps(self, graph, start, arcs);
    }
    return g_steal_pointer(&self);
}

static gboolean passes_every_gate(const WgRouteContext *context)
{
    for (guint i = 0; i < context->world->portals->length; i++)
        if (!wg_profile_passes(context->profile, context->world->portals->records[i]))
            return FALSE;
    return TRUE;
}

static gboolean find_gates_avoided(WgRoute *self, const WgRouteContext *context,
                                   const WgRouteEnds *ends, GError **error)
{
    self->gates_avoided = g_ptr_array_new();
    if (passes_every_gate(context))
        return TRUE;
    WgRouteContext ungated = *context;
    ungated.profile = NULL;
    g_autoptr(WgGraph) graph = NULL;
    g_autoptr(WgRoute) open = search_route(&ungated, ends, &graph, error);
    if (open == NULL)
        return FALSE;
    self->open_weight = open->weight;
    for (guint i = 0; i < open->n_steps; i++)
        if (!wg_profile_passes(context->profile, open->steps[i].portal))
            g_ptr_array_add(self->gates_avoided, (gpointer)open->steps[i].portal);
    return TRUE;
}

WgRoute *wg_route_find(const WgRouteContext *context, const WgRouteEnds *ends, GError **error)
{
    return wg_route_find_with_return(context, ends, NULL, error);
}

WgRoute *wg_route_find_with_return(const WgRouteContext *context, const WgRouteEnds *ends,
                                   WgWeight *back, GError **error)
{
    g_autoptr(WgGraph) graph = NULL;
    g_autoptr(WgRoute) self = search_route(context, ends, &graph, error);
    if (self == NULL)
        return NULL;
    if (context->profile != NULL && !find_gates_avoided(self, context, ends, error))
        return NULL;
    if (!self->reachable) {
        self->culprits = wg_selection_new();
        self->why = wg_explain_no_route(context, ends, self->culprits);
    }
    if (back == NULL)
        return g_steal_pointer(&self);
    /* A cell to start from is a place in the graph. */
    if (self->at.known || self->to_at.known)
        g_clear_pointer(&graph, wg_graph_free);
    g_autoptr(WgRoute) reversed = search_route(
        context, &(WgRouteEnds){ends->to, ends->from, ends->to_at, ends->at}, &graph, error);
    *back = reversed != NULL && reversed->reachable ? reversed->weight : WG_BLOCKED;
    return reversed != NULL ? g_steal_pointer(&self) : NULL;
}

char *wg_route_describe(const WgRoute *self)
{
    g_autofree char *from = wg_world_describe_map(self->world, self->from->id);
    g_autofree char *to = wg_world_describe_map(self->world, self->to->id);
    if (!self->reachable)
        return g_strdup_printf(_("No route from %s to %s. %s"), from, to, self->why);
    return g_strdup_printf(ngettext("%s → %s: weight %s under %s, %u portal",
                                    "%s → %s: weight %s under %s, %u portals", self->n_steps),
                           from, to, wg_weight_format(self->weight).text,
                           wg_model_name(self->model), self->n_steps);
}

char *wg_route_describe_gates(const WgRoute *self)
{
    if (!self->reachable || self->gates_avoided == NULL || self->gates_avoided->len == 0)
        return NULL;
    g_autoptr(GPtrArray) gates = wg_strings_new();
    for (guint i = 0; i < self->gates_avoided->len; i++) {
        const WgPortal *portal = self->gates_avoided->pdata[i];
        g_autofree char *way = wg_world_describe_portal(self->world, portal);
        g_autofree char *gate = wg_portal_describe_gate(portal);
        wg_warn(gates, _("portal %s, %s, needs %s"), wg_integer_format(portal->id).text, way, gate);
    }
    g_autofree char *list = wg_strings_join(gates, _("; "), MOST_GATES_NAMED);
    return g_strdup_printf(_("With every gate open the route would weigh %s, but %s."),
                           wg_weight_format(self->open_weight).text, list);
}

WgPoint wg_route_position_before(const WgRoute *self, guint index)
{
    if (index == 0)
        return self->at.known ? self->at : self->from->start;
    const WgPortal *last = self->steps[index - 1].portal;
    return last->land.known ? last->land : wg_world_map(self->world, last->to)->start;
}

int wg_route_find_wall(const WgRoute *self, WgWalker *walker, const WgProgress *progress)
{
    WgRouteContext context = {self->world, WG_MODEL_WALK, NULL, walker, (WgProgress *)progress};
    for (guint i = 0; i < self->n_steps; i++) {
        const WgPortal *portal = self->steps[i].portal;
        if (measure(&context, wg_world_map(self->world, portal->from),
                    wg_route_position_before(self, i), portal->at,
                    wg_model_portal_area(portal)) == WG_BLOCKED)
            return wg_progress_go_on(progress, NULL) ? (int)i : -1;
    }
    return -1;
}

char *wg_route_describe_wall(const WgRoute *self, int step)
{
    g_autofree char *map = wg_world_describe_map(self->world, self->steps[step].portal->from);
    return g_strdup_printf(
        _("This route cannot be walked: in %s, the portal of step %d is behind a wall."), map,
        step + 1);
}
