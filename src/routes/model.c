#include "routes/model.h"

#include "base/limits.h"
#include "routes/groups.h"

#include <string.h>

/* A portal that carries routes. */
typedef struct {
    gint64 id;
    WgWeight weight;
    guint32 index;
    guint32 from_map;
    guint32 to_map;
    guint32 to_place;
} Exit;

typedef struct {
    Exit *all;
    guint32 length;
} Exits;

/* Exits grouped by the map at one of their ends. */
typedef struct {
    guint32 *first; /* per map, and one more */
    Exit **exits;
} ByMap;

static void by_map_clear(ByMap *self)
{
    g_free(self->first);
    g_free(self->exits);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ByMap, by_map_clear)

typedef struct {
    WgRouteContext context;
    WgPoint *points; /* per place */
} Model;

static void free_model(gpointer data)
{
    Model *model = data;
    wg_record_unref((gpointer)model->context.world);
    g_free(model->points);
    g_free(model);
}

WgWeight wg_model_portal_weight(WgModel model, const WgPortal *portal)
{
    return model == WG_MODEL_HOPS ? WG_WEIGHT_ONE : portal->cost;
}

WgPoint wg_model_standing_point(const WgGraph *graph, guint32 place)
{
    return ((const Model *)graph->model)->points[place];
}

static const WgMap *map_at(const WgWorld *world, guint32 index)
{
    return world->maps->records[index];
}

static Exits list_exits(const WgRouteContext *context)
{
    const WgWorld *world = context->world;
    g_autofree guint8 *enabled = g_malloc0(world->maps->length + 1);
    for (guint32 i = 0; i < world->maps->length; i++)
        enabled[i] = map_at(world, i)->enabled != FALSE;

    Exits exits = {g_new(Exit, world->portals->length + 1), 0};
    for (guint32 i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        int from = wg_list_index_of(world->maps, portal->from);
        int to = wg_list_index_of(world->maps, portal->to);
        if (portal->enabled && from >= 0 && to >= 0 && enabled[from] && enabled[to] &&
            wg_list_counts(world->portals, i) && wg_route_context_passes(context, portal))
            exits.all[exits.length++] =
                (Exit){portal->id,  wg_model_portal_weight(context->model, portal),
                       i,           (guint32)from,
                       (guint32)to, 0};
    }
    return exits;
}

static int compare(gint64 a, gint64 b)
{
    return (a > b) - (a < b);
}

static WgPoint landing_of(const WgWorld *world, const Exit *exit)
{
    return ((const WgPortal *)world->portals->records[exit->index])->land;
}

static int compare_landings(gconstpointer first, gconstpointer second, gpointer world)
{
    WgPoint a = landing_of(world, *(Exit *const *)first);
    WgPoint b = landing_of(world, *(Exit *const *)second);
    return a.x != b.x ? compare(a.x, b.x) : compare(a.y, b.y);
}

static int compare_ids(gconstpointer first, gconstpointer second, gpointer data)
{
    return compare((*(Exit *const *)first)->id, (*(Exit *const *)second)->id);
}

/* A counting sort, which keeps the order of the file within each map. */
static ByMap group_exits(Exits exits, guint32 n_maps, gboolean by_arrival)
{
    ByMap groups = {g_new0(guint32, n_maps + 1), g_new0(Exit *, exits.length + 1)};
    for (guint32 i = 0; i < exits.length; i++)
        groups.first[by_arrival ? exits.all[i].to_map : exits.all[i].from_map]++;
    for (guint32 map = 0; map < n_maps; map++)
        groups.first[map + 1] += groups.first[map];
    for (guint32 i = exits.length; i-- > 0;) {
        Exit *exit = &exits.all[i];
        groups.exits[--groups.first[by_arrival ? exit->to_map : exit->from_map]] = exit;
    }
    return groups;
}

static void sort_group(ByMap *groups, guint32 map, GCompareDataFunc order, gconstpointer data)
{
    g_qsort_with_data(groups->exits + groups->first[map],
                      (int)(groups->first[map + 1] - groups->first[map]), sizeof(Exit *), order,
                      (gpointer)data);
}

static gboolean ids_rise(Exits exits)
{
    for (guint32 i = 1; i < exits.length; i++)
        if (exits.all[i - 1].id > exits.all[i].id)
            return FALSE;
    return TRUE;
}

static guint32 add_place(WgGraph *graph, guint32 map, WgPoint point)
{
    ((Model *)graph->model)->points[graph->n_places] = point;
    graph->map_of[graph->n_places] = map;
    return graph->n_places++;
}

/* Each map gets its start point and, under `walk`, a place per landing. */
static void add_places(WgGraph *graph, Exits exits, const WgRouteEnds *ends)
{
    Model *model = graph->model;
    const WgWorld *world = model->context.world;
    gboolean has_landings = model->context.model == WG_MODEL_WALK;
    gsize most_places = graph->n_maps + (has_landings ? exits.length : 0) + 1;
    model->points = g_new0(WgPoint, most_places);
    graph->map_of = g_new0(guint32, most_places);
    graph->first_place = g_new0(guint32, graph->n_maps + 1);

    g_auto(ByMap) arrivals = group_exits(exits, graph->n_maps, TRUE);
    for (guint32 i = 0; i < graph->n_maps; i++) {
        const WgMap *map = map_at(world, i);
        graph->first_place[i] = graph->n_places;
        if (!map->enabled || !wg_list_counts(world->maps, i))
            continue;
        if (has_landings && ends != NULL && ends->at.known && g_str_equal(ends->from, map->id))
            add_place(graph, i, ends->at);
        guint32 start =
            add_place(graph, i, wg_model_walks(model->context.model) ? map->start : WG_NOWHERE);
        if (has_landings)
            sort_group(&arrivals, i, compare_landings, world);
        for (guint32 next = arrivals.first[i]; next < arrivals.first[i + 1]; next++) {
            Exit *exit = arrivals.exits[next];
            WgPoint land = has_landings ? landing_of(world, exit) : WG_NOWHERE;
            if (!land.known)
                exit->to_place = start;
            else if (wg_point_equal(land, model->points[graph->n_places - 1]))
                exit->to_place = graph->n_places - 1;
            else
                exit->to_place = add_place(graph, i, land);
        }
    }
    graph->first_place[graph->n_maps] = graph->n_places;
}

/* Every place of a map gets an arc for each of the map's exits. */
static gboolean add_arcs(WgGraph *graph, Exits exits, GError **error)
{
    g_auto(ByMap) departures = group_exits(exits, graph->n_maps, FALSE);
    guint64 n_arcs = 0;
    guint64 most_arcs = 0;
    guint32 busiest = 0;
    for (guint32 map = 0; map < graph->n_maps; map++) {
        guint64 count = (guint64)(graph->first_place[map + 1] - graph->first_place[map]) *
                        (departures.first[map + 1] - departures.first[map]);
        n_arcs += count;
        busiest = count > most_arcs ? map : busiest;
        most_arcs = MAX(most_arcs, count);
    }
    if (n_arcs > WG_MAX_ARCS) {
        g_autofree char *name =
            wg_map_describe(map_at(((const Model *)graph->model)->context.world, busiest));
        return wg_fail(error, WG_ERROR_LIMIT,
                       _("under the walk model this world has %s arcs (landings times portals, "
                         "map by map), more than the limit of %d; map %s has the most, %s"),
                       wg_integer_format((gint64)n_arcs).text, WG_MAX_ARCS, name,
                       wg_integer_format((gint64)most_arcs).text);
    }
    if (!ids_rise(exits))
        for (guint32 map = 0; map < graph->n_maps; map++)
            sort_group(&departures, map, compare_ids, NULL);

    graph->arcs = g_new(WgArc, n_arcs + 1);
    graph->first_arc = g_new0(guint32, graph->n_places + 1);
    guint32 arc = 0;
    for (guint32 place = 0; place < graph->n_places; place++) {
        guint32 map = graph->map_of[place];
        for (guint32 i = departures.first[map]; i < departures.first[map + 1]; i++) {
            const Exit *exit = departures.exits[i];
            graph->arcs[arc++] = (WgArc){exit->weight, exit->to_place, exit->index};
        }
        graph->first_arc[place + 1] = arc;
    }
    return TRUE;
}

static gboolean add_walks(WgGraph *graph, guint32 first, guint32 count, GError **error)
{
    const Model *model = graph->model;
    const WgWorld *world = model->context.world;
    WgArc *arcs = &graph->arcs[graph->first_arc[first]];
    guint32 n_exits = graph->first_arc[first + 1] - graph->first_arc[first];
    g_autofree WgPoint *doors = g_new(WgPoint, n_exits);
    g_autofree WgArea *areas = g_new(WgArea, n_exits);
    g_autofree WgWeight *walks = g_new(WgWeight, (gsize)count * n_exits);
    for (guint32 i = 0; i < n_exits; i++) {
        const WgPortal *portal = world->portals->records[arcs[i].portal];
        doors[i] = portal->at;
        areas[i] = wg_model_portal_area(portal);
    }
    if (!wg_walker_measure(model->context.walker, world, map_at(world, graph->map_of[first]),
                           (WgPoints){model->points + first, count},
                           (WgPoints){doors, n_exits, areas}, walks, graph->progress, error))
        return FALSE;
    for (gsize i = 0; i < (gsize)count * n_exits; i++) {
        const WgPortal *portal = world->portals->records[arcs[i].portal];
        arcs[i].weight = walks[i] == WG_BLOCKED ? WG_BLOCKED : portal->cost + walks[i];
    }
    return TRUE;
}

WgGraph *wg_model_build_graph(const WgRouteContext *context, const WgRouteEnds *ends,
                              GError **error)
{
    Model *model = g_new0(Model, 1);
    model->context = *context;
    wg_record_ref(context->world);

    g_autoptr(WgGraph) graph = g_new0(WgGraph, 1);
    graph->n_maps = context->world->maps->length;
    graph->model = model;
    graph->free_model = free_model;
    graph->weigh = add_walks;
    graph->progress = context->progress;

    Exits exits = list_exits(context);
    add_places(graph, exits, ends);
    gboolean fits = add_arcs(graph, exits, error);
    g_free(exits.all);
    if (!fits)
        return NULL;
    graph->weighed = g_malloc(graph->n_places + 1);
    memset(graph->weighed, !wg_model_walks(context->model), graph->n_places);
    return g_steal_pointer(&graph);
}

const char *wg_model_describe_lack(const WgWorld *world, WgModel model)
{
    gboolean has_start = FALSE;
    gboolean has_at = FALSE;
    gboolean has_land = FALSE;
    if (!wg_model_walks(model) || world->portals->length == 0)
        return NULL;
    for (guint i = 0; i < world->maps->length; i++)
        has_start |= map_at(world, i)->start.known;
    for (guint i = 0; i < world->portals->length; i++) {
        has_at |= ((const WgPortal *)world->portals->records[i])->at.known;
        has_land |= ((const WgPortal *)world->portals->records[i])->land.known;
    }
    if (!has_at)
        return _("No portal has a cell, so every walk counts as 0.");
    if (model == WG_MODEL_START && !has_start)
        return _("No map has a start point, so every walk counts as 0.");
    if (!has_start && !has_land)
        return _("There are no start points or landings, so every walk counts as 0.");
    return NULL;
}

static const WgMap *find_largest_group(const WgWorld *world, const WgGraph *graph)
{
    if (graph->n_places == 0)
        return NULL;
    g_autofree guint32 *group_of = wg_graph_find_groups(graph);
    g_autofree guint32 *sizes = g_new0(guint32, graph->n_places);
    for (guint32 place = 0; place < graph->n_places; place++)
        sizes[group_of[place]]++;
    guint32 home = 0;
    for (guint32 place = 1; place < graph->n_places; place++)
        if (sizes[group_of[place]] > sizes[group_of[home]])
            home = place;
    return map_at(world, graph->map_of[home]);
}

const WgMap *wg_world_find_home(const WgWorld *world)
{
    if (wg_world_map(world, world->home) != NULL)
        return wg_world_map(world, world->home);
    g_autoptr(WgGraph) graph =
        wg_model_build_graph(&(WgRouteContext){.world = world, .model = WG_MODEL_HOPS}, NULL, NULL);
    return find_largest_group(world, graph);
}

const WgMap *wg_model_find_home(const WgGraph *graph)
{
    const WgRouteContext *context = &((const Model *)graph->model)->context;
    const WgWorld *world = context->world;
    if (wg_world_map(world, world->home) != NULL || context->profile != NULL || context->on_foot ||
        wg_model_walks(context->model))
        return wg_world_find_home(world);
    return find_largest_group(world, graph);
}
