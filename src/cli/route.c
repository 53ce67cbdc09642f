#include "routes/route.h"
#include "cli/command.h"
#include "formats/sync/source.h"
#include "project/closed-group.h"
#include "routes/alternatives.h"
#include "world/record-json.h"
#include "world/weight-text.h"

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
    wg_add_weight(json, route->world, step->weight);
    if (wg_model_walks(route->model))
        wg_json_add(json, "walk", wg_json_new_weight(step->walk));
    const char *place = wg_world_find_portal_place(route->world, step->portal->id);
    if (place != NULL)
        wg_json_add(json, "source", wg_json_new_string(place));
    return json;
}

static WgJson *route_to_json(const WgRoute *route)
{
    WgJson *json = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(json, "from", wg_map_id_to_json(route->from->id));
    wg_json_add(json, "to", wg_map_id_to_json(route->to->id));
    wg_json_add(json, "reachable", wg_json_new_boolean(route->reachable));
    wg_add_weight(json, route->world, route->reachable ? route->weight : WG_BLOCKED);
    wg_json_add(json, "hops",
                route->reachable ? wg_json_new_integer(route->n_steps) : wg_json_new_string(NULL));
    WgJson *steps = wg_json_add(json, "steps", wg_json_new(WG_JSON_ARRAY, NULL));
    for (guint i = 0; i < route->n_steps; i++)
        wg_json_add(steps, NULL, step_to_json(route, &route->steps[i]));
    g_autofree char *why = route->reachable ? NULL : wg_source_explain(route->world, route->why);
    if (!route->reachable)
        wg_json_add(json, "why", wg_json_new_string(why));
    else if (route->to_at.known)
        wg_json_add(json, "last_walk", wg_json_new_weight(route->last_walk));
    if (route->gates_avoided != NULL)
        wg_json_add(json, "gates_avoided", wg_ids_to_json(route->gates_avoided));
    if (route->stops == NULL)
        return json;
    WgJson *stops = wg_json_add(json, "stops", wg_json_new(WG_JSON_ARRAY, NULL));
    for (char **stop = route->stops; *stop != NULL; stop++)
        wg_json_add(stops, NULL, wg_map_id_to_json(*stop));
    return json;
}

/* `alternatives` is NULL unless they were asked for. */
static void print_json(const WgRoute *route, const GPtrArray *alternatives)
{
    g_autoptr(WgJson) json = route_to_json(route);
    if (alternatives != NULL) {
        WgJson *list = wg_json_add(json, "alternatives", wg_json_new(WG_JSON_ARRAY, NULL));
        for (guint i = 0; i < alternatives->len; i++)
            wg_json_add(list, NULL, route_to_json(alternatives->pdata[i]));
    }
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
    wg_print(C_("weight of a step", ": %s"), wg_weight_spell(route->world, step->weight).text);
    if (wg_model_walks(route->model))
        wg_print(_(" (walk %s + portal %s)"), wg_weight_spell(route->world, step->walk).text,
                 wg_weight_spell(route->world, step->weight - step->walk).text);
    wg_print("%s", wg_route_stops_at(route, index) ? _(" (a stop)") : "");
    const char *place = wg_world_find_portal_place(route->world, portal->id);
    wg_print("%s%s\n", place != NULL ? " · " : "", place != NULL ? place : "");
}

static void print_alternatives(const WgRoute *best, const GPtrArray *alternatives)
{
    wg_print("%s\n", alternatives->len > 0 ? _("Alternatives:") : _("There is no other way."));
    for (guint i = 0; i < alternatives->len; i++) {
        const WgRoute *route = alternatives->pdata[i];
        g_autofree char *maps = wg_route_list_maps(route);
        wg_print("%3u. %s (+%s): %s\n", i + 1, wg_weight_spell(route->world, route->weight).text,
                 wg_weight_spell(route->world, route->weight - best->weight).text, maps);
    }
}

static void print_text(const WgRoute *route, const GPtrArray *alternatives)
{
    g_autofree char *summary = wg_route_describe(route);
    g_autofree char *why = route->reachable ? NULL : wg_source_explain(route->world, summary);
    wg_print("%s\n", why != NULL ? why : summary);
    for (guint i = 0; i < route->n_steps; i++)
        print_step(route, i);
    if (route->reachable && route->to_at.known)
        wg_print(_("     Then walk to %d,%d: %s\n"), route->to_at.x, route->to_at.y,
                 wg_weight_spell(route->world, route->last_walk).text);
    g_autofree char *gates = wg_route_describe_gates(route);
    if (gates != NULL)
        wg_print("%s\n", gates);
    if (alternatives != NULL && route->reachable)
        print_alternatives(route, alternatives);
}

static gboolean read_question(const WgRun *run, WgAlternativesQuestion *question, GError **error)
{
    if (run->question.any_order && run->question.via == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("--any-order needs stops, given with --via"));
    question->skips_detours = run->question.no_detours;
    return g_strcmp0(run->question.alternatives, "0") == 0 ||
           wg_read_count("--alternatives", run->question.alternatives, WG_MOST_ALTERNATIVES,
                         &question->most, error);
}

static WgExit run_route(WgRun *run, GError **error)
{
    const WgMap *from = wg_run_find_map(run, run->operands[1], error);
    const WgMap *to = from != NULL ? wg_run_find_map(run, run->operands[2], error) : NULL;
    if (to == NULL)
        return WG_EXIT_BAD;
    g_auto(GStrv) stops = NULL;
    WgAlternativesQuestion question = {.is_complete = TRUE};
    if (!wg_run_find_stops(run, &stops, error) || !read_question(run, &question, error))
        return WG_EXIT_BAD;
    WgRouteEnds ends = {
        .from = from->id, .to = to->id, .via = stops, .in_any_order = run->question.any_order};
    if (!wg_run_read_position(run, "--at", run->at, &ends.at, error) ||
        !wg_run_read_position(run, "--to-at", run->to_at, &ends.to_at, error))
        return WG_EXIT_BAD;
    g_autoptr(WgRoute) route = wg_route_find(&run->context, &ends, error);
    if (route == NULL)
        return WG_EXIT_BAD;
    g_autoptr(GPtrArray) alternatives = NULL;
    if (run->question.alternatives != NULL) {
        alternatives = wg_route_find_alternatives(&run->context, route, &question, error);
        if (alternatives == NULL)
            return WG_EXIT_BAD;
    }
    (run->json ? print_json : print_text)(route, alternatives);
    if (!question.is_complete)
        wg_print_notice(_("The search for alternatives stopped at its limit; there may be more."));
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
    "  waygate-cli route world.waygate Harbour Harbour --via 2002 --via 4001 --any-order\n"
    "  waygate-cli route world.waygate Harbour Monastery --on-foot --speed 4 --alternatives 3\n"
    "  waygate-cli route MapConfig.json 1001 1186 --without-portal 55 --json\n"
    "  waygate-cli route portals.txt prontera yuno --model walk --at 156,191",
    WG_ROUTING_OPTIONS "at to-at via any-order alternatives no-detours ",
    run_route,
    .keeps_teleports = TRUE,
};
