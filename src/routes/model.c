#include "routes/model.h"

#include "base/limits.h"
#include "routes/groups.h"

#include <string.h>

/* A portal that carries routes. */
typedef struct {
    const WgPortal *portal;
    guint32 index;
    guint32 from_map;
    guint32 to_map;
    guint32 to_place;
} Exit;

typedef struct {
    WgTravel travel;
    WgPoint *points; /* per place */
} Model;

static void free_model(gpointer data)
{
    Model *model = data;
    wg_record_unref((gpointer)model->travel.world);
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

static guint32 open_map_index(const WgWorld *world, const char *id)
{
    int index = wg_list_index_of(world->maps, id);
    return index >= 0 && map_at(world, (guint32)index)->enabled ? (guint32)index : WG_NO_INDEX;
}

static GArray *list_exits(const WgTravel *travel)
{
    const WgWorld *world = travel->world;
    GArray *exits = g_array_sized_new(FALSE, FALSE, sizeof(Exit), world->portals->length + 1);
    for (guint32 i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        Exit exit = {portal, i, open_map_index(world, portal->from),
                     open_map_index(world, portal->to), 0};
        if (portal->enabled && exit.from_map != WG_NO_INDEX && exit.to_map != WG_NO_INDEX &&
            wg_list_counts(world->portals, i) && wg_profile_passes(travel->profile, portal))
            g_array_append_val(exits, exit);
    }
    return exits;
}

static int compare(gint64 a, gint64 b)
{
    return (a > b) - (a < b);
}

static int compare_arrivals(gconstpointer first, gconstpointer second)
{
    const Exit *a = first;
    const Exit *b = second;
    if (a->to_map != b->to_map)
        return compare(a->to_map, b->to_map);
    if (a->portal->land.x != b->portal->land.x)
        return compare(a->portal->land.x, b->portal->land.x);
    return compare(a->portal->land.y, b->portal->land.y);
}

static int compare_departures(gconstpointer first, gconstpointer second)
{
    const Exit *a = first;
    const Exit *b = second;
    return a->from_map != b->from_map ? compare(a->from_map, b->from_map)
                                      : compare(a->portal->id, b->portal->id);
}

static guint32 add_place(WgGraph *graph, guint32 map, WgPoint point)
{
    ((Model *)graph->model)->points[graph->n_places] = point;
    graph->map_of[graph->n_places] = map;
    return graph->n_places++;
}

/* Each map gets its start point and, under `walk`, a place per landing. */
static void add_places(WgGraph *graph, GArray *exits, const WgJourney *journey)
{
    Model *model = graph->model;
    const WgWorld *world = model->travel.world;
    gboolean has_landings = model->travel.model == WG_MODEL_WALK;
    gsize most_places = graph->n_maps + (has_landings ? exits->len : 0) + 1;
    model->points = g_new0(WgPoint, most_places);
    graph->map_of = g_new0(guint32, most_places);
    graph->first_place = g_new0(guint32, graph->n_maps + 1);

    g_array_sort(exits, compare_arrivals);
    guint next = 0;
    for (guint32 i = 0; i < graph->n_maps; i++) {
        const WgMap *map = map_at(world, i);
        graph->first_place[i] = graph->n_places;
        if (!map->enabled || !wg_list_counts(world->maps, i))
            continue;
        if (has_landings && journey != NULL && journey->at.known &&
            g_str_equal(journey->from, map->id))
            add_place(graph, i, journey->at);
        guint32 start =
            add_place(graph, i, wg_model_walks(model->travel.model) ? map->start : WG_NOWHERE);
        for (; next < exits->len && g_array_index(exits, Exit, next).to_map == i; next++) {
            Exit *exit = &g_array_index(exits, Exit, next);
            WgPoint land = exit->portal->land;
            if (!has_landings || !land.known)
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
static gboolean add_arcs(WgGraph *graph, GArray *exits, GError **error)
{
    const Model *model = graph->model;
    g_array_sort(exits, compare_departures);
    g_autofree guint32 *first_exit = g_new0(guint32, graph->n_maps + 1);
    guint64 n_arcs = 0;
    for (guint i = 0; i < exits->len; i++) {
        guint32 map = g_array_index(exits, Exit, i).from_map;
        first_exit[map + 1]++;
        n_arcs += graph->first_place[map + 1] - graph->first_place[map];
    }
    if (n_arcs > WG_MAX_ARCS)
        return wg_fail(error, WG_ERROR_LIMIT,
                       _("under the walk model this world has %s arcs (landings times portals, "
                         "map by map), more than the limit of %d"),
                       wg_integer_format((gint64)n_arcs).text, WG_MAX_ARCS);
    for (guint32 map = 0; map < graph->n_maps; map++)
        first_exit[map + 1] += first_exit[map];

    graph->arcs = g_new(WgArc, n_arcs + 1);
    graph->first_arc = g_new0(guint32, graph->n_places + 1);
    guint32 arc = 0;
    for (guint32 place = 0; place < graph->n_places; place++) {
        guint32 map = graph->map_of[place];
        for (guint32 i = first_exit[map]; i < first_exit[map + 1]; i++) {
            const Exit *exit = &g_array_index(exits, Exit, i);
            graph->arcs[arc++] = (WgArc){wg_model_portal_weight(model->travel.model, exit->portal),
                                         exit->to_place, exit->index};
        }
        graph->first_arc[place + 1] = arc;
    }
    return TRUE;
}

static gboolean add_walks(WgGraph *graph, guint32 first, guint32 count, GError **error)
{
    const Model *model = graph->model;
    const WgWorld *world = model->travel.world;
    WgArc *arcs = &graph->arcs[graph->first_arc[first]];
    guint32 n_exits = graph->first_arc[first + 1] - graph->first_arc[first];
    g_autofree WgPoint *doors = g_new(WgPoint, n_exits);
    g_autofree WgWeight *walks = g_new(WgWeight, (gsize)count * n_exits);
    for (guint32 i = 0; i < n_exits; i++)
        doors[i] = ((const WgPortal *)world->portals->records[arcs[i].portal])->at;
    if (!wg_walker_measure(model->travel.walker, world, map_at(world, graph->map_of[first]),
                           (WgPoints){model->points + first, count}, (WgPoints){doors, n_exits},
                           walks, graph->progress, error))
        return FALSE;
    for (gsize i = 0; i < (gsize)count * n_exits; i++) {
        const WgPortal *portal = world->portals->records[arcs[i].portal];
        arcs[i].weight = walks[i] == WG_BLOCKED ? WG_BLOCKED : portal->cost + walks[i];
    }
    return TRUE;
}

WgGraph *wg_model_build_graph(const WgTravel *travel, const WgJourney *journey, GError **error)
{
    Model *model = g_new0(Model, 1);
    model->travel = *travel;
    wg_record_ref(travel->world);

    g_autoptr(WgGraph) graph = g_new0(WgGraph, 1);
    graph->n_maps = travel->world->maps->length;
    graph->model = model;
    graph->free_model = free_model;
    graph->weigh = add_walks;
    graph->progress = travel->progress;

    g_autoptr(GArray) exits = list_exits(travel);
    add_places(graph, exits, journey);
    if (!add_arcs(graph, exits, error))
        return NULL;
    graph->weighed = g_malloc(graph->n_places + 1);
    memset(graph->weighed, !wg_model_walks(travel->model), graph->n_places);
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

const WgMap *wg_world_find_home(const WgWorld *world)
{
    if (wg_world_map(world, world->home) != NULL)
        return wg_world_map(world, world->home);
    g_autoptr(WgGraph) graph =
        wg_model_build_graph(&(WgTravel){.world = world, .model = WG_MODEL_HOPS}, NULL, NULL);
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
