/* Traps, and what cannot be reached from home. */
#include "checks/check-private.h"

#include "routes/groups.h"

/* Past this many, a map's other trapped landings are taken to be in one area without measuring. */
#define MOST_MEASURED_AREAS 64

static guint32 *parents_new(guint32 count)
{
    guint32 *parents = g_new0(guint32, count + 1);
    for (guint32 i = 0; i < count; i++)
        parents[i] = i;
    return parents;
}

static guint32 find_root(guint32 *parents, guint32 item)
{
    while (parents[item] != item)
        item = parents[item] = parents[parents[item]];
    return item;
}

static void unite(guint32 *parents, guint32 a, guint32 b)
{
    guint32 root = find_root(parents, b);
    parents[find_root(parents, a)] = root;
}

/* The walk from `from` to each of `places`, which are in its map; all 0 unless the model is `walk`.
 */
static WgWeight *measure(const WgRouteContext *context, const WgGraph *graph, guint32 from,
                         const guint32 *places, guint count)
{
    WgWeight *walks = g_new0(WgWeight, count + 1);
    if (context->model != WG_MODEL_WALK)
        return walks;
    WgPoint origin = wg_model_standing_point(graph, from);
    g_autofree WgPoint *points = g_new0(WgPoint, count + 1);
    for (guint i = 0; i < count; i++)
        points[i] = wg_model_standing_point(graph, places[i]);
    wg_walker_measure(context->walker, context->world,
                      context->world->maps->records[graph->map_of[from]], (WgPoints){&origin, 1},
                      (WgPoints){points, count}, walks, context->progress, NULL);
    /* Nobody need walk to where they stand, even in a wall. */
    for (guint i = 0; i < count; i++)
        walks[i] = wg_point_equal(points[i], origin) ? 0 : walks[i];
    return walks;
}

guint8 *wg_find_home_places(const WgRouteContext *context, const WgGraph *graph, const WgMap *home)
{
    guint8 *is_home = g_new0(guint8, graph->n_places + 1);
    int map = wg_list_index_of(context->world->maps, home->id);
    guint32 start = graph->first_place[map];
    guint32 count = graph->first_place[map + 1] - start;
    if (count == 0)
        return is_home;
    g_autofree guint32 *places = g_new0(guint32, count);
    for (guint32 i = 0; i < count; i++)
        places[i] = start + i;
    g_autofree WgWeight *walks = measure(context, graph, start, places, count);
    for (guint32 i = 0; i < count; i++)
        is_home[start + i] = walks[i] != WG_BLOCKED;
    return is_home;
}

static const WgMap *map_of(const WgChecking *self, guint32 place)
{
    return self->world->maps->records[self->graph->map_of[place]];
}

/* The cells of a wide door are many landings, but one trap. */
static void unite_neighbours(const WgChecking *self, const guint8 *is_trapped, guint32 *parents,
                             guint32 map)
{
    const WgGraph *graph = self->graph;
    g_autofree guint32 *left =
        g_new0(guint32, graph->first_place[map + 1] - graph->first_place[map] + 1);
    guint n_left = 0;
    for (guint32 place = graph->first_place[map]; place < graph->first_place[map + 1]; place++)
        if (is_trapped[place])
            left[n_left++] = place;
    for (guint n_areas = 1; n_left > 1; n_areas++) {
        guint32 first = left[0];
        guint count = n_left;
        g_autofree WgWeight *walks = measure(self->context, graph, first, left, count);
        n_left = 0;
        for (guint i = 1; i < count; i++) {
            if (walks[i] != WG_BLOCKED || n_areas > MOST_MEASURED_AREAS)
                unite(parents, first, left[i]);
            else
                left[n_left++] = left[i];
        }
    }
}

/* Walled-off rooms of the same maps are told apart by their turn. The first has no subject, so that
 * it is the same finding under every model. */
static void number_repeat(GHashTable *counts, WgFinding *finding)
{
    char *key = wg_finding_dup_key(finding, NULL);
    guint turn = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key)) + 1;
    g_hash_table_insert(counts, key, GUINT_TO_POINTER(turn));
    finding->subject = turn > 1 ? g_strdup_printf("%u", turn) : NULL;
}

static void describe_trap(const WgChecking *self, WgFinding *finding, const WgMap *home)
{
    g_autofree char *maps = wg_finding_list_maps(finding, self->world);
    g_autofree char *name = wg_world_describe_map(self->world, home->id);
    g_autofree char *way = wg_world_describe_portal(
        self->world, wg_world_portal(self->world, g_array_index(finding->portals, gint64, 0)));
    guint n_others = finding->portals->len - 1;
    if (n_others == 0)
        wg_finding_say(finding, _("There is no way back to %s from %s. The way in is %s"), name,
                       maps, way);
    else
        wg_finding_say(
            finding,
            ngettext("There is no way back to %s from %s. The ways in are %s and %u more",
                     "There is no way back to %s from %s. The ways in are %s and %u more",
                     n_others),
            name, maps, way, n_others);
}

static void check_traps(const WgChecking *self, const WgMap *home, const guint8 *reached)
{
    const WgGraph *graph = self->graph;
    g_autofree guint8 *returns = wg_find_home_places(self->context, graph, home);
    wg_graph_mark_backwards(graph, returns);
    g_autofree guint8 *is_trapped = g_new0(guint8, graph->n_places + 1);
    g_autofree guint32 *parents = parents_new(graph->n_places);
    g_autofree guint32 *lands_in = g_new0(guint32, self->world->portals->length + 1);
    for (guint32 place = 0; place < graph->n_places; place++)
        is_trapped[place] = reached[place] && !returns[place];
    for (guint32 place = 0; place < graph->n_places; place++) {
        for (const WgArc *arc = graph->arcs + graph->first_arc[place];
             arc < graph->arcs + graph->first_arc[place + 1]; arc++) {
            if (arc->weight == WG_BLOCKED || !is_trapped[arc->to] || !reached[place])
                continue;
            if (is_trapped[place])
                unite(parents, place, arc->to);
            else
                lands_in[arc->portal] = arc->to + 1;
        }
    }
    for (guint32 map = 0; map < graph->n_maps; map++)
        unite_neighbours(self, is_trapped, parents, map);
    g_autofree WgFinding **findings = g_new0(WgFinding *, graph->n_places + 1);
    guint first_finding = self->findings->len;
    for (guint32 place = 0; place < graph->n_places; place++) {
        WgFinding **finding = &findings[find_root(parents, place)];
        if (is_trapped[place] && *finding == NULL)
            *finding = wg_findings_add(self->findings, WG_CODE_TRAP);
        if (is_trapped[place])
            wg_finding_add_map(*finding, map_of(self, place)->id);
    }
    for (guint i = 0; i < self->world->portals->length; i++)
        if (lands_in[i] != 0)
            wg_finding_add_portal(findings[find_root(parents, lands_in[i] - 1)],
                                  ((const WgPortal *)self->world->portals->records[i])->id);
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = first_finding; i < self->findings->len; i++) {
        number_repeat(counts, self->findings->pdata[i]);
        describe_trap(self, self->findings->pdata[i], home);
    }
}

static void check_unreachable(const WgChecking *self, const WgMap *home, const guint8 *reached)
{
    const WgGraph *graph = self->graph;
    g_autofree guint8 *is_reached = g_new0(guint8, graph->n_maps + 1);
    g_autofree guint32 *parents = parents_new(graph->n_maps);
    g_autofree WgFinding **findings = g_new0(WgFinding *, graph->n_maps + 1);
    for (guint32 place = 0; place < graph->n_places; place++)
        is_reached[graph->map_of[place]] |= reached[place];
    for (guint32 place = 0; place < graph->n_places; place++)
        for (guint32 i = graph->first_arc[place];
             i < graph->first_arc[place + 1] && !is_reached[graph->map_of[place]]; i++)
            if (!is_reached[graph->map_of[graph->arcs[i].to]])
                unite(parents, graph->map_of[place], graph->map_of[graph->arcs[i].to]);
    for (guint32 map = 0; map < graph->n_maps; map++) {
        WgFinding **finding = &findings[find_root(parents, map)];
        if (is_reached[map] || wg_graph_entry(graph, map) == WG_NO_INDEX)
            continue;
        *finding =
            *finding != NULL ? *finding : wg_findings_add(self->findings, WG_CODE_UNREACHABLE);
        wg_finding_add_map(*finding, ((const WgMap *)self->world->maps->records[map])->id);
    }
    g_autofree char *name = wg_world_describe_map(self->world, home->id);
    for (guint32 map = 0; map < graph->n_maps; map++) {
        g_autofree char *maps =
            findings[map] != NULL ? wg_finding_list_maps(findings[map], self->world) : NULL;
        if (findings[map] != NULL)
            wg_finding_say(findings[map], _("%s cannot be reached from %s"), maps, name);
    }
}

void wg_check_reach(const WgChecking *self)
{
    const WgMap *home = wg_model_find_home(self->graph);
    if (home == NULL)
        return;
    guint32 start =
        wg_graph_entry(self->graph, (guint32)wg_list_index_of(self->world->maps, home->id));
    g_autofree guint8 *reached = g_new0(guint8, self->graph->n_places + 1);
    if (start != WG_NO_INDEX)
        reached[start] = TRUE;
    wg_graph_mark_onwards(self->graph, reached);
    check_traps(self, home, reached);
    check_unreachable(self, home, reached);
}
