#include "routes/route.h"

#include "base/error.h"
#include "world/lookup.h"
#include "world/weight-text.h"

#define MOST_GATES_NAMED 3

static void clear(gpointer data)
{
    WgRoute *self = data;
    wg_record_unref(self->world);
    g_strfreev(self->stops);
    g_free(self->steps);
    g_free(self->why);
    g_clear_pointer(&self->gates_avoided, g_ptr_array_unref);
    g_clear_pointer(&self->culprits, wg_selection_free);
}

gboolean wg_world_has_ends(const WgWorld *world, const WgRouteEnds *ends)
{
    for (char **stop = ends->via; stop != NULL && *stop != NULL; stop++)
        if (wg_world_map(world, *stop) == NULL)
            return FALSE;
    return wg_world_map(world, ends->from) != NULL && wg_world_map(world, ends->to) != NULL;
}

WgRoute *wg_route_new(const WgRouteContext *context, const WgRouteEnds *ends)
{
    gboolean has_positions = context->model == WG_MODEL_WALK;
    WgRoute *self = g_atomic_rc_box_new0(WgRoute);
    self->world = wg_record_ref(context->world);
    self->model = context->model;
    self->on_foot = context->on_foot;
    self->from = wg_world_map(context->world, ends->from);
    self->to = wg_world_map(context->world, ends->to);
    self->at = has_positions ? ends->at : WG_NOWHERE;
    self->to_at = has_positions ? ends->to_at : WG_NOWHERE;
    self->stops = ends->via != NULL && *ends->via != NULL ? g_strdupv(ends->via) : NULL;
    return self;
}

WgRoute *wg_route_ref(const WgRoute *self)
{
    return g_atomic_rc_box_acquire((WgRoute *)self);
}

void wg_route_unref(WgRoute *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

WgRouteEnds wg_route_get_ends(const WgRoute *self)
{
    return (WgRouteEnds){.from = self->from->id,
                         .to = self->to->id,
                         .at = self->at,
                         .to_at = self->to_at,
                         .via = self->stops};
}

static char *const *pass_stops(char *const *next, const char *map)
{
    while (*next != NULL && g_str_equal(*next, map))
        next++;
    return next;
}

gboolean wg_route_stops_at(const WgRoute *self, guint step)
{
    if (self->stops == NULL)
        return FALSE;
    char *const *next = pass_stops(self->stops, self->from->id);
    for (guint i = 0; i < step; i++)
        next = pass_stops(next, self->steps[i].portal->to);
    return pass_stops(next, self->steps[step].portal->to) != next;
}

static char *describe(const WgRoute *self, WgWeight weight, const char *model)
{
    g_autofree char *from = wg_world_describe_map(self->world, self->from->id);
    g_autofree char *to = wg_world_describe_map(self->world, self->to->id);
    if (!self->reachable)
        return g_strdup_printf(_("No route from %s to %s. %s"), from, to, self->why);
    if (wg_world_is_timed(self->world))
        return g_strdup_printf(ngettext("%s → %s: %s under %s, %u portal",
                                        "%s → %s: %s under %s, %u portals", self->n_steps),
                               from, to, wg_weight_spell(self->world, self->weight).text, model,
                               self->n_steps);
    return g_strdup_printf(ngettext("%s → %s: weight %s under %s, %u portal",
                                    "%s → %s: weight %s under %s, %u portals", self->n_steps),
                           from, to, wg_weight_format(weight).text, model, self->n_steps);
}

char *wg_route_describe(const WgRoute *self)
{
    return describe(self, self->weight, wg_model_name(self->model));
}

char *wg_route_describe_briefly(const WgRoute *self)
{
    const char *const models[] = {[WG_MODEL_HOPS] = C_("model", "hops"),
                                  [WG_MODEL_COST] = C_("model", "cost"),
                                  [WG_MODEL_START] = C_("model", "start"),
                                  [WG_MODEL_WALK] = C_("model", "walk")};
    return describe(self, wg_weight_round(self->weight), models[self->model]);
}

char *wg_route_list_maps(const WgRoute *self)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    g_ptr_array_add(ids, self->from->id);
    for (guint i = 0; i < self->n_steps; i++)
        g_ptr_array_add(ids, self->steps[i].portal->to);
    return wg_world_describe_way(self->world, ids);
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
                           wg_weight_spell(self->world, self->open_weight).text, list);
}

WgPoint wg_route_position_before(const WgRoute *self, guint index)
{
    if (index == 0)
        return self->at.known ? self->at : self->from->start;
    const WgPortal *last = self->steps[index - 1].portal;
    return last->land.known ? last->land : wg_world_map(self->world, last->to)->start;
}

char *wg_route_describe_wall(const WgRoute *self, int step)
{
    g_autofree char *map = wg_world_describe_map(self->world, self->steps[step].portal->from);
    return g_strdup_printf(
        _("This route cannot be walked: in %s, the portal of step %d is behind a wall."), map,
        step + 1);
}
