#include "routes/why.h"

#include "routes/search.h"
#include "routes/spread.h"
#include "world/edit.h"

#define MOST_NAMED 3

typedef struct {
    const WgRouteContext *context;
    const WgRouteEnds *ends;
    WgSelection *culprits;
    guint32 from;
    guint32 to;
} Inquiry;

static WgWorld *enable_everything(const WgWorld *world)
{
    WgWorld *open = wg_record_copy(world);
    g_autoptr(WgSelection) disabled = wg_selection_new();
    for (guint i = 0; i < world->maps->length; i++)
        if (!((const WgMap *)world->maps->records[i])->enabled)
            wg_selection_set_record(disabled, world->maps->records[i], TRUE);
    for (guint i = 0; i < world->portals->length; i++)
        if (!((const WgPortal *)world->portals->records[i])->enabled)
            wg_selection_set_record(disabled, world->portals->records[i], TRUE);
    wg_edit_set_enabled(open, disabled, TRUE);
    return open;
}

static WgGraph *build_weighed(const WgRouteContext *context, const WgRouteEnds *ends)
{
    g_autoptr(WgGraph) graph = wg_model_build_graph(context, ends, NULL);
    return graph != NULL && wg_graph_weigh_all(graph, NULL) ? g_steal_pointer(&graph) : NULL;
}

static const WgMap *map_of(const Inquiry *self, const WgGraph *graph, guint32 place)
{
    return self->context->world->maps->records[graph->map_of[place]];
}

/* Counts what closes an arc and, unless `causes` is NULL, names it. */
static int count_locks(const Inquiry *self, const WgGraph *graph, const WgArc *arc,
                       GPtrArray *causes)
{
    const WgWorld *world = self->context->world;
    const WgPortal *portal = world->portals->records[arc->portal];
    const WgMap *target = map_of(self, graph, arc->to);
    gboolean is_gated = !wg_profile_passes(self->context->profile, portal);
    gboolean is_shunned = self->context->on_foot && portal->kind == WG_PORTAL_TELEPORT;
    if (causes != NULL) {
        g_autofree char *way = wg_world_describe_portal(world, portal);
        g_autofree char *gate = wg_portal_describe_gate(portal);
        g_autofree char *map = wg_world_describe_map(world, target->id);
        if (is_gated)
            wg_warn(causes, _("portal %s, %s, needs %s"), wg_integer_format(portal->id).text, way,
                    gate);
        if (is_shunned)
            wg_warn(causes, _("portal %s, %s, is a teleport"), wg_integer_format(portal->id).text,
                    way);
        if (!portal->enabled)
            wg_warn(causes, _("portal %s, %s, is disabled"), wg_integer_format(portal->id).text,
                    way);
        if (!target->enabled)
            wg_warn(causes, _("%s is disabled"), map);
        wg_selection_set_portal(self->culprits, portal->id,
                                is_gated || is_shunned || !portal->enabled);
        wg_selection_set_map(self->culprits, target->id, !target->enabled);
    }
    return is_gated + is_shunned + !portal->enabled + !target->enabled;
}

static WgWeight finish_walk(guint32 place, gpointer data)
{
    const Inquiry *self = ((gconstpointer *)data)[0];
    const WgGraph *graph = ((gconstpointer *)data)[1];
    WgPoint stands = wg_model_standing_point(graph, place);
    WgWeight walk = 0;
    if (self->context->model == WG_MODEL_WALK && self->ends->to_at.known)
        wg_walker_measure(self->context->walker, self->context->world, map_of(self, graph, place),
                          (WgPoints){&stands, 1}, (WgPoints){&self->ends->to_at, 1}, &walk,
                          self->context->progress, NULL);
    return walk == WG_BLOCKED ? WG_BLOCKED : 0;
}

/* The way with the fewest gates and disabled things on it. */
static char *blame_locks(const Inquiry *self)
{
    g_autoptr(WgWorld) open = enable_everything(self->context->world);
    if (self->context->profile == NULL && !self->context->on_foot &&
        open->maps == self->context->world->maps && open->portals == self->context->world->portals)
        return NULL;
    g_autoptr(WgGraph) graph =
        build_weighed(&(WgRouteContext){open, self->context->model, NULL, self->context->walker,
                                        self->context->progress},
                      self->ends);
    if (graph == NULL)
        return NULL;
    for (WgArc *arc = graph->arcs; arc < graph->arcs + graph->first_arc[graph->n_places]; arc++)
        if (arc->weight != WG_BLOCKED)
            arc->weight = count_locks(self, graph, arc, NULL);
    g_autoptr(GArray) arcs = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autoptr(GPtrArray) causes = wg_strings_new();
    WgKey key = WG_KEY_NONE;
    wg_search(graph, wg_graph_entry(graph, self->from),
              &(WgGoal){self->to, finish_walk, (gconstpointer[]){self, graph}}, &key, arcs, NULL);
    for (guint i = 0; i < arcs->len; i++)
        count_locks(self, graph, &graph->arcs[g_array_index(arcs, guint32, i)], causes);
    g_autofree char *list = wg_strings_join(causes, _("; "), MOST_NAMED);
    return causes->len > 0 ? g_strdup_printf(_("There would be one, but %s."), list) : NULL;
}

/* What can be reached from the first map, and what leads to the target if walls are ignored. */
typedef struct {
    guint8 *is_reached; /* per map */
    guint8 *is_taken;   /* per portal */
    guint32 *hops_left; /* per map; WG_NO_INDEX if it does not lead there */
} Sides;

/* Of the portals that stand in a reached map and cannot be walked to, the nearest to the target. */
static char *blame_wall(const Inquiry *self, const WgGraph *flat, Sides sides)
{
    const WgWorld *world = self->context->world;
    const WgArc *best = NULL;
    for (guint32 place = 0; place < flat->n_places; place++)
        for (const WgArc *arc = flat->arcs + flat->first_arc[place];
             arc < flat->arcs + flat->first_arc[place + 1]; arc++)
            if (sides.is_reached[flat->map_of[place]] && !sides.is_taken[arc->portal] &&
                sides.hops_left[flat->map_of[arc->to]] <
                    (best != NULL ? sides.hops_left[flat->map_of[best->to]] : WG_NO_INDEX))
                best = arc;
    if (best == NULL)
        return NULL;
    const WgPortal *portal = world->portals->records[best->portal];
    g_autofree char *way = wg_world_describe_portal(world, portal);
    wg_selection_set_portal(self->culprits, portal->id, TRUE);
    return g_strdup_printf(_("Portals lead there, but portal %s, %s, is behind a wall from "
                             "wherever a player can arrive."),
                           wg_integer_format(portal->id).text, way);
}

static char *blame_gap(const Inquiry *self, const WgGraph *flat, Sides sides)
{
    const WgWorld *world = self->context->world;
    g_autofree char *from = wg_world_describe_map(world, self->ends->from);
    g_autofree char *to = wg_world_describe_map(world, self->ends->to);
    g_autoptr(GPtrArray) reached = wg_strings_new();
    const WgPortal *one_way = NULL;
    guint n_leading = 0;
    gboolean has_exit = FALSE;
    for (guint32 place = 0; place < flat->n_places; place++) {
        guint32 map = flat->map_of[place];
        if (sides.is_reached[map] && map != self->from)
            g_ptr_array_add(reached,
                            reached->len < MOST_NAMED
                                ? wg_world_describe_map(world, map_of(self, flat, place)->id)
                                : NULL);
        n_leading += sides.hops_left[map] != WG_NO_INDEX && map != self->to;
        for (guint32 i = flat->first_arc[place]; i < flat->first_arc[place + 1]; i++) {
            has_exit |= map == self->from && flat->arcs[i].to != place;
            if (one_way == NULL && sides.hops_left[map] != WG_NO_INDEX &&
                sides.is_reached[flat->map_of[flat->arcs[i].to]])
                one_way = world->portals->records[flat->arcs[i].portal];
        }
    }
    g_autofree char *list = wg_strings_join(reached, C_("between names", ", "), MOST_NAMED);
    GString *text = g_string_new(NULL);
    if (reached->len == 0 && has_exit)
        g_string_printf(text, _("Every open portal that leaves %s is behind a wall."), from);
    else if (reached->len == 0)
        g_string_printf(text, _("No open portal leaves %s."), from);
    else if (n_leading == 0)
        g_string_printf(text, _("No open portal leads into %s."), to);
    else
        g_string_printf(text, _("From %s, the world ends at %s."), from, list);
    wg_selection_set_map(self->culprits,
                         reached->len > 0 && n_leading == 0 ? self->ends->to : self->ends->from,
                         one_way == NULL);
    if (one_way != NULL) {
        g_autofree char *way = wg_world_describe_portal(world, one_way);
        g_string_append_printf(text, _(" A return portal for %s would join them."), way);
        wg_selection_set_portal(self->culprits, one_way->id, TRUE);
    }
    return g_string_free(text, FALSE);
}

static char *blame_ground(const Inquiry *self)
{
    const WgWorld *world = self->context->world;
    g_autoptr(WgGraph) graph = build_weighed(self->context, self->ends);
    g_autoptr(WgGraph) flat =
        wg_model_build_graph(&(WgRouteContext){.world = world,
                                               .model = WG_MODEL_HOPS,
                                               .profile = self->context->profile,
                                               .on_foot = self->context->on_foot},
                             NULL, NULL);
    if (graph == NULL)
        return g_strdup("");
    g_autoptr(WgSelection) target = wg_selection_new();
    wg_selection_set_map(target, self->ends->to, TRUE);
    g_autofree WgKey *keys = wg_spread_from(graph, wg_graph_entry(graph, self->from));
    g_autofree WgBearing *bearings = wg_spread_to_maps(flat, world, target);
    g_autofree guint8 *is_reached = g_new0(guint8, graph->n_maps + 1);
    g_autofree guint8 *is_taken = g_new0(guint8, world->portals->length + 1);
    g_autofree guint32 *hops_left = g_new0(guint32, graph->n_maps + 1);
    for (guint32 place = 0; place < graph->n_places; place++) {
        is_reached[graph->map_of[place]] |= (guint8)wg_key_exists(keys[place]);
        for (guint32 i = graph->first_arc[place]; i < graph->first_arc[place + 1]; i++)
            is_taken[graph->arcs[i].portal] |=
                (guint8)wg_key_exists(wg_key_add(keys[place], graph->arcs[i].weight, 1));
    }
    for (guint32 place = 0; place < flat->n_places; place++)
        hops_left[flat->map_of[place]] =
            wg_key_exists(bearings[place].key) ? bearings[place].key.hops : WG_NO_INDEX;
    if (is_reached[self->to]) {
        wg_selection_set_map(self->culprits, self->ends->to, TRUE);
        return g_strdup_printf(
            _("The map can be reached, but its cell %d, %d is outside it, or walled off."),
            self->ends->to_at.x, self->ends->to_at.y);
    }
    Sides sides = {is_reached, is_taken, hops_left};
    char *wall = hops_left[self->from] != WG_NO_INDEX ? blame_wall(self, flat, sides) : NULL;
    return wall != NULL ? wall : blame_gap(self, flat, sides);
}

static gboolean starts_in_wall(const WgRouteContext *context, const WgRouteEnds *ends)
{
    g_autoptr(WgGrid) grid =
        context->model == WG_MODEL_WALK && ends->at.known
            ? wg_walker_dup_grid(context->walker, context->world,
                                 wg_world_map(context->world, ends->from), NULL)
            : NULL;
    return grid != NULL && !wg_walk_snap(grid, ends->at).known;
}

char *wg_explain_no_route(const WgRouteContext *context, const WgRouteEnds *ends,
                          WgSelection *culprits)
{
    const WgList *maps = context->world->maps;
    const char *ids[] = {ends->from, ends->to};
    for (gsize i = 0; i < G_N_ELEMENTS(ids); i++) {
        g_autofree char *name = wg_world_describe_map(context->world, ids[i]);
        if (!wg_world_map(context->world, ids[i])->enabled) {
            wg_selection_set_map(culprits, ids[i], TRUE);
            return g_strdup_printf(_("%s is disabled."), name);
        }
    }
    if (starts_in_wall(context, ends))
        return g_strdup_printf(_("The first cell, %d, %d, is outside its map, or deep in a wall."),
                               ends->at.x, ends->at.y);
    Inquiry self = {context, ends, culprits, (guint32)wg_list_index_of(maps, ends->from),
                    (guint32)wg_list_index_of(maps, ends->to)};
    char *locks = blame_locks(&self);
    return locks != NULL ? locks : blame_ground(&self);
}
