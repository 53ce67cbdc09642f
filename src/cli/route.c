#include "routes/route.h"
#include "cli/command.h"
#include "project/closed-group.h"
#include "world/record-json.h"

static WgJson *step_to_json(const WgRoute *route, const WgStep *step)
{
    WgJson *json = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(json, "portal", wg_json_new_integer(step->portal->id));
    wg_json_add(json, "from", wg_map_id_to_json(step->portal->from));
    wg_json_add(json, "at", wg_point_to_json(step->portal->at));
    if (wg_area_is_known(step->portal->area))
        wg_json_add(json, "area", wg_area_to_json(step->portal->area));
    wg_json_add(json, "to", wg_map_id_to_json(step->portal->to));
    wg_json_add(json, "land", wg_point_to_json(step->portal->land));
    wg_json_add(json, "weight", wg_json_new_weight(step->weight));
    if (wg_model_walks(route->model))
        wg_json_add(json, "walk", wg_json_new_weight(step->walk));
    return json;
}

static WgJson *portals_to_json(const GPtrArray *portals)
{
    WgJson *json = wg_json_new(WG_JSON_ARRAY, NULL);
    for (guint i = 0; i < portals->len; i++)
        wg_json_add(json, NULL, wg_json_new_integer(((const WgPortal *)portals->pdata[i])->id));
    return json;
}

static void print_json(const WgRoute *route)
{
    g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(json, "from", wg_map_id_to_json(route->from->id));
    wg_json_add(json, "to", wg_map_id_to_json(route->to->id));
    wg_json_add(json, "reachable", wg_json_new_boolean(route->reachable));
    wg_json_add(json, "weight",
                route->reachable ? wg_json_new_weight(route->weight) : wg_json_new_string(NULL));
    wg_json_add(json, "hops",
                route->reachable ? wg_json_new_integer(route->n_steps) : wg_json_new_string(NULL));
    WgJson *steps = wg_json_add(json, "steps", wg_json_new(WG_JSON_ARRAY, NULL));
    for (guint i = 0; i < route->n_steps; i++)
        wg_json_add(steps, NULL, step_to_json(route, &route->steps[i]));
    if (!route->reachable)
        wg_json_add(json, "why", wg_json_new_string(route->why));
    else if (route->to_at.known)
        wg_json_add(json, "last_walk", wg_json_new_weight(route->last_walk));
    if (route->gates_avoided != NULL)
        wg_json_add(json, "gates_avoided", portals_to_json(route->gates_avoided));
    wg_print_json(json);
}

static void print_step(const WgRoute *route, guint index)
{
    const WgStep *step = &route->steps[index];
    const WgPortal *portal = step->portal;
    g_autofree char *from = wg_world_describe_map(route->world, portal->from);
    g_autofree char *to = wg_world_describe_map(route->world, portal->to);
    wg_print(_("%3u. %s → %s by portal %s"), index + 1, from, to,
             wg_integer_format(portal->id).text);
    if (portal->at.known)
        wg_print(_(" at %d,%d"), portal->at.x, portal->at.y);
    wg_print(C_("weight of a step", ": %s"), wg_weight_format(step->weight).text);
    if (wg_model_walks(route->model))
        wg_print(_(" (walk %s + portal %s)"), wg_weight_format(step->walk).text,
                 wg_weight_format(step->weight - step->walk).text);
    wg_print("\n");
}

static void print_text(const WgRoute *route)
{
    g_autofree char *summary = wg_route_describe(route);
    wg_print("%s\n", summary);
    for (guint i = 0; i < route->n_steps; i++)
        print_step(route, i);
    if (route->reachable && route->to_at.known)
        wg_print(_("     Then walk to %d,%d: %s\n"), route->to_at.x, route->to_at.y,
                 wg_weight_format(route->last_walk).text);
    g_autofree char *gates = wg_route_describe_gates(route);
    if (gates != NULL)
        wg_print("%s\n", gates);
}

static WgExit run_route(WgRun *run, GError **error)
{
    const WgMap *from = wg_run_find_map(run, run->operands[1], error);
    const WgMap *to = from != NULL ? wg_run_find_map(run, run->operands[2], error) : NULL;
    if (to == NULL)
        return WG_EXIT_BAD;
    WgRouteEnds ends = {.from = from->id, .to = to->id};
    if (!wg_run_read_position(run, "--at", run->at, &ends.at, error) ||
        !wg_run_read_position(run, "--to-at", run->to_at, &ends.to_at, error))
        return WG_EXIT_BAD;
    g_autoptr(WgRoute) route = wg_route_find(&run->context, &ends, error);
    if (route == NULL)
        return WG_EXIT_BAD;
    (run->json ? print_json : print_text)(route);
    if (!run->json && route->model != WG_MODEL_WALK)
        wg_print_wall(route, wg_route_find_wall(route, run->context.walker, NULL));
    g_autofree char *group = wg_route_describe_closed_group(route);
    if (group != NULL)
        wg_print_notice(group);
    return route->reachable ? WG_EXIT_DONE : WG_EXIT_NO;
}

const WgCommand wg_command_route = {
    "route",
    "FILE FROM TO",
    N_("Show the shortest route between two maps, by id or name"),
    "  waygate-cli route world.waygate Harbour Monastery\n"
    "  waygate-cli route MapConfig.json 1001 1186 --without-portal 55 --json\n"
    "  waygate-cli route portals.txt prontera yuno --model walk --at 156,191",
    WG_ROUTING_OPTIONS "at to-at ",
    run_route,
};
