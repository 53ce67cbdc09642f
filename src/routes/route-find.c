#include "routes/route.h"

#include "base/error.h"
#include "routes/alternatives.h"
#include "routes/stop-order.h"
#include "routes/stops.h"
#include "routes/why.h"

static WgWeight measure(const WgRouteContext *context, const WgMap *map, WgPoint from, WgPoint to,
                        WgArea area)
{
    WgWeight walk = WG_BLOCKED;
    gboolean done = wg_walker_measure(context->walker, context->world, map, (WgPoints){&from, 1},
                                      (WgPoints){&to, 1, &area}, &walk, context->progress, NULL);
    return done ? walk : WG_BLOCKED;
}

/* The graph that a route is searched in. All zeros but the context is one that is not built yet. */
typedef struct {
    const WgRouteContext *context;
    const WgRoute *route;
    WgGraph *base;
    WgGraph *layered; /* if there are stops */
} Course;

static void course_clear(Course *self)
{
    g_clear_pointer(&self->layered, wg_graph_free);
    g_clear_pointer(&self->base, wg_graph_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Course, course_clear)

static WgGraph *graph_of(const Course *self)
{
    return self->layered != NULL ? self->layered : self->base;
}

static guint32 index_of(const Course *self, const char *id)
{
    return (guint32)wg_list_index_of(self->context->world->maps, id);
}

static guint32 start_of(const Course *self)
{
    return wg_graph_entry(graph_of(self), index_of(self, self->route->from->id));
}

static WgPoint standing_point(const Course *self, guint32 place)
{
    return wg_model_standing_point(
        self->base, self->layered != NULL ? wg_stops_base_place(self->layered, place) : place);
}

static WgWeight finish(guint32 place, gpointer data)
{
    const Course *self = data;
    if (self->layered != NULL && !wg_stops_are_made(self->layered, place))
        return WG_BLOCKED;
    if (!self->route->to_at.known)
        return 0;
    return measure(self->context, self->route->to, standing_point(self, place), self->route->to_at,
                   WG_NO_AREA);
}

static WgGoal goal_of(Course *self)
{
    return (WgGoal){.map = index_of(self, self->route->to->id), .finish = finish, .data = self};
}

static gboolean check_stops(const WgRouteEnds *ends, GError **error)
{
    guint count = ends->via != NULL ? g_strv_length(ends->via) : 0;
    if (ends->in_any_order && count > WG_MOST_STOPS_IN_ANY_ORDER)
        return wg_fail(error, WG_ERROR_LIMIT,
                       _("The best order is found for at most %d stops, and these are %u"),
                       WG_MOST_STOPS_IN_ANY_ORDER, count);
    return count <= WG_MOST_STOPS ||
           wg_fail(error, WG_ERROR_LIMIT, _("A route has at most %d stops, and these are %u"),
                   WG_MOST_STOPS, count);
}

static gboolean reorder_stops(Course *self, GError **error)
{
    GStrv ids = self->route->stops;
    guint n_stops = g_strv_length(ids);
    guint32 stops[WG_MOST_STOPS_IN_ANY_ORDER] = {0};
    for (guint i = 0; i < n_stops; i++)
        stops[i] = index_of(self, ids[i]);
    WgGoal goal = goal_of(self);
    if (!wg_stops_choose_order(self->base, start_of(self), &goal, stops, n_stops, error))
        return FALSE;
    for (guint i = 0; i < n_stops; i++)
        wg_text_set(&ids[i], ((const WgMap *)self->context->world->maps->records[stops[i]])->id);
    return TRUE;
}

static gboolean add_stops(Course *self, gboolean in_any_order, GError **error)
{
    if (!wg_graph_weigh_all(self->base, error) || (in_any_order && !reorder_stops(self, error)))
        return FALSE;
    self->layered =
        wg_stops_build_graph(self->base, self->context->world, self->route->stops, error);
    return self->layered != NULL;
}

static gboolean lay_course(Course *self, const WgRoute *route, const WgRouteEnds *ends,
                           GError **error)
{
    self->route = route;
    g_clear_pointer(&self->layered, wg_graph_free);
    if (self->base == NULL)
        self->base = wg_model_build_graph(self->context, ends, error);
    return self->base != NULL &&
           (route->stops == NULL || add_stops(self, ends->in_any_order, error));
}

static void list_steps(WgRoute *self, const Course *course, WgKey key, const GArray *arcs)
{
    guint32 place = start_of(course);
    self->reachable = TRUE;
    self->weight = key.weight;
    self->n_steps = arcs->len;
    self->steps = g_new(WgStep, arcs->len);
    self->last_walk = self->weight;
    for (guint i = 0; i < arcs->len; i++) {
        const WgArc *arc = &graph_of(course)->arcs[g_array_index(arcs, guint32, i)];
        const WgPortal *portal = self->world->portals->records[arc->portal];
        self->steps[i] = (WgStep){.portal = portal,
                                  .stands = standing_point(course, place),
                                  .walk = arc->weight - wg_model_portal_weight(self->model, portal),
                                  .weight = arc->weight};
        self->last_walk -= arc->weight;
        place = arc->to;
    }
    self->arrives = standing_point(course, place);
}

static WgRoute *search_route(Course *course, const WgRouteEnds *ends, GError **error)
{
    g_autoptr(WgRoute) self = wg_route_new(course->context, ends);
    if (!self->from->enabled || !self->to->enabled)
        return g_steal_pointer(&self);
    if (!lay_course(course, self, ends, error))
        return NULL;
    WgGoal goal = goal_of(course);
    g_autoptr(GArray) arcs = g_array_new(FALSE, FALSE, sizeof(guint32));
    WgKey key = WG_KEY_NONE;
    if (!wg_search(graph_of(course), start_of(course), &goal, &key, arcs, error))
        return NULL;
    if (wg_key_exists(key))
        list_steps(self, course, key, arcs);
    return g_steal_pointer(&self);
}

/* The first leg with no route of its own, or NULL. In any order, each stop has two. */
static char *blame_leg(Course *course, const WgRouteEnds *ends, WgSelection *culprits)
{
    guint n_stops = g_strv_length(ends->via);
    for (guint i = 0; i < (ends->in_any_order ? 2 * n_stops : n_stops + 1); i++) {
        WgRouteEnds leg = {
            .from = ends->from, .at = ends->at, .to = ends->to, .to_at = ends->to_at};
        if (i < n_stops) {
            leg.to = ends->via[i];
            leg.to_at = WG_NOWHERE;
        }
        if (ends->in_any_order ? i >= n_stops : i > 0) {
            leg.from = ends->via[ends->in_any_order ? i - n_stops : i - 1];
            leg.at = WG_NOWHERE;
        }
        course_clear(course);
        g_autoptr(WgRoute) route = search_route(course, &leg, NULL);
        if (route != NULL && !route->reachable) {
            route->why = wg_explain_no_route(course->context, &leg, culprits);
            return wg_route_describe(route);
        }
    }
    return NULL;
}

static char *explain(const WgRouteContext *context, const WgRoute *route, const WgRouteEnds *ends)
{
    if (route->stops == NULL)
        return wg_explain_no_route(context, ends, route->culprits);
    g_auto(Course) course = {.context = context};
    char *leg = blame_leg(&course, ends, route->culprits);
    if (leg != NULL)
        return leg;
    return g_strdup(ends->in_any_order
                        ? _("Each stop has a route, but no one route can enter them all.")
                        : _("Each leg has a route, but one lands where the next cannot begin."));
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
    g_auto(Course) course = {.context = &ungated};
    g_autoptr(WgRoute) open = search_route(&course, ends, error);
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
    if (!check_stops(ends, error))
        return NULL;
    g_auto(Course) course = {.context = context};
    g_autoptr(WgRoute) self = search_route(&course, ends, error);
    if (self == NULL)
        return NULL;
    if (context->profile != NULL && !find_gates_avoided(self, context, ends, error))
        return NULL;
    if (!self->reachable) {
        self->culprits = wg_selection_new();
        self->why = explain(context, self, ends);
    }
    if (back == NULL)
        return g_steal_pointer(&self);
    /* A cell to start from is a place in the graph. */
    if (self->at.known || self->to_at.known)
        course_clear(&course);
    WgRouteEnds turned = {.from = ends->to, .to = ends->from, .at = ends->to_at, .to_at = ends->at};
    g_autoptr(WgRoute) reversed = search_route(&course, &turned, error);
    *back = reversed != NULL && reversed->reachable ? reversed->weight : WG_BLOCKED;
    return reversed != NULL ? g_steal_pointer(&self) : NULL;
}

GPtrArray *wg_route_find_alternatives(const WgRouteContext *context, const WgRoute *best,
                                      WgAlternativesQuestion *question, GError **error)
{
    g_autoptr(GPtrArray) routes = g_ptr_array_new_with_free_func((GDestroyNotify)wg_route_unref);
    question->is_complete = TRUE;
    if (!best->reachable)
        return g_steal_pointer(&routes);
    WgRouteEnds ends = wg_route_get_ends(best);
    g_autoptr(WgRoute) own = wg_route_new(context, &ends);
    g_auto(Course) course = {.context = context};
    if (!lay_course(&course, own, &ends, error) || !wg_graph_weigh_all(course.base, error))
        return NULL;
    WgGoal goal = goal_of(&course);
    WgPathQuestion asked = {.graph = graph_of(&course),
                            .start = start_of(&course),
                            .goal = &goal,
                            .may_pass_goal = best->to_at.known,
                            .skips_detours = question->skips_detours};
    g_autoptr(GPtrArray) paths =
        wg_find_alternatives(&asked, question->most, &question->is_complete, error);
    if (paths == NULL)
        return NULL;
    for (guint i = 0; i < paths->len; i++) {
        const WgPath *path = paths->pdata[i];
        g_ptr_array_add(routes, wg_route_new(context, &ends));
        list_steps(routes->pdata[i], &course, path->key, path->arcs);
    }
    return g_steal_pointer(&routes);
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
