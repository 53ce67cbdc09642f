#include "draw/filter.h"

void wg_filter_init(WgFilter *self, const WgView *view)
{
    *self = (WgFilter){
        .hide_teleports = view->hide_teleports,
        .route_only = view->route_only,
        .around = g_strdup(view->around),
        .n_steps = (guint)view->reach,
        .folded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    for (guint i = 0; view->folded != NULL && view->folded[i] != NULL; i++)
        g_hash_table_add(self->folded, g_strdup(view->folded[i]));
}

void wg_filter_clear(WgFilter *self)
{
    g_free(self->around);
    g_clear_pointer(&self->only, wg_selection_free);
    g_hash_table_unref(self->folded);
}

/* Counts from 1 at the centre, through portals either way; 0 is too far. */
static guint *count_steps(const WgFilter *self, const WgWorld *world)
{
    guint *steps = g_new0(guint, world->maps->length);
    steps[wg_list_index_of(world->maps, self->around)] = 1;
    for (guint step = 1; step <= self->n_steps; step++) {
        for (guint i = 0; i < world->portals->length; i++) {
            const WgPortal *portal = world->portals->records[i];
            int from = wg_list_index_of(world->maps, portal->from);
            int to = wg_list_index_of(world->maps, portal->to);
            if (from < 0 || to < 0 || (self->hide_teleports && portal->kind == WG_PORTAL_TELEPORT))
                continue;
            if (MIN(steps[from], steps[to]) == 0 && MAX(steps[from], steps[to]) == step)
                steps[steps[from] == 0 ? from : to] = step + 1;
        }
    }
    return steps;
}

static void show(WgMapVisibility *visibility, const WgWorld *world, const char *id)
{
    int index = wg_list_index_of(world->maps, id);
    if (index >= 0)
        visibility[index] = WG_MAP_SHOWN;
}

WgMapVisibility *wg_filter_apply(const WgFilter *self, const WgWorld *world, const WgRoute *route)
{
    WgMapVisibility *visibility = g_new0(WgMapVisibility, world->maps->length + 1);
    g_autofree guint *steps =
        self != NULL && wg_world_map(world, self->around) != NULL ? count_steps(self, world) : NULL;
    gboolean has_only = self != NULL && self->only != NULL;
    gboolean route_only = self != NULL && self->route_only && route != NULL;
    for (guint i = 0; i < world->maps->length && !route_only; i++) {
        const WgMap *map = world->maps->records[i];
        if (!wg_list_counts(world->maps, i) || (steps != NULL && steps[i] == 0) ||
            (has_only && !wg_selection_has_map(self->only, map->id)))
            continue;
        gboolean folded =
            self != NULL && map->region != NULL && g_hash_table_contains(self->folded, map->region);
        visibility[i] = folded ? WG_MAP_FOLDED : WG_MAP_SHOWN;
    }
    if (route != NULL && ((steps == NULL && !has_only) || route_only)) {
        show(visibility, world, route->from->id);
        show(visibility, world, route->to->id);
        for (guint i = 0; i < route->n_steps; i++)
            show(visibility, world, route->steps[i].portal->to);
    }
    return visibility;
}
