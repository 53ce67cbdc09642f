#include "support/reference.h"

static gint64 squared_distance(WgPoint a, int x, int y)
{
    return ((gint64)a.x - x) * ((gint64)a.x - x) + ((gint64)a.y - y) * ((gint64)a.y - y);
}

static WgPoint nearest_walkable(const WgGrid *grid, WgPoint point)
{
    WgPoint best = WG_NOWHERE;
    for (int y = 0; y < wg_grid_size(grid).y; y++)
        for (int x = 0; x < wg_grid_size(grid).x; x++)
            if (wg_grid_is_walkable(grid, x, y) && ABS(x - point.x) <= 5 && ABS(y - point.y) <= 5 &&
                (!best.known ||
                 squared_distance(point, x, y) < squared_distance(point, best.x, best.y)))
                best = WG_POINT(x, y);
    return best;
}

/* Returns whether any neighbour of the cell got nearer. */
static gboolean step_from(const WgGrid *grid, int moves, WgWeight *walks, int x, int y)
{
    int width = wg_grid_size(grid).x;
    gboolean improved = FALSE;
    for (int next_y = y - 1; next_y <= y + 1; next_y++) {
        for (int next_x = x - 1; next_x <= x + 1; next_x++) {
            gboolean diagonal = next_x != x && next_y != y;
            if ((diagonal && moves == 4) || !wg_grid_is_walkable(grid, next_x, next_y) ||
                !wg_grid_is_walkable(grid, x, next_y) || !wg_grid_is_walkable(grid, next_x, y))
                continue;
            WgWeight walk = walks[y * width + x] + (diagonal ? 1414 : 1000);
            WgWeight *known = &walks[next_y * width + next_x];
            if (*known == WG_BLOCKED || walk < *known) {
                *known = walk;
                improved = TRUE;
            }
        }
    }
    return improved;
}

WgWeight reference_walk(const WgGrid *grid, int moves, WgPoint from, WgPoint to)
{
    if (!from.known || !to.known)
        return 0;
    if (grid == NULL) {
        gint64 dx = ABS((gint64)from.x - to.x);
        gint64 dy = ABS((gint64)from.y - to.y);
        return moves == 4 ? 1000 * (dx + dy) : 1000 * MAX(dx, dy) + 414 * MIN(dx, dy);
    }
    from = nearest_walkable(grid, from);
    to = nearest_walkable(grid, to);
    if (!from.known || !to.known)
        return WG_BLOCKED;

    int width = wg_grid_size(grid).x;
    int n_cells = width * wg_grid_size(grid).y;
    g_autofree WgWeight *walks = g_new0(WgWeight, n_cells);
    for (int i = 0; i < n_cells; i++)
        walks[i] = i == from.y * width + from.x ? 0 : WG_BLOCKED;
    for (gboolean improved = TRUE; improved;) {
        improved = FALSE;
        for (int i = 0; i < n_cells; i++)
            if (walks[i] != WG_BLOCKED)
                improved |= step_from(grid, moves, walks, i % width, i / width);
    }
    return walks[to.y * width + to.x];
}

static gboolean is_open(const WgWorld *world, const WgProfile *profile, const WgPortal *portal)
{
    const WgMap *to = wg_world_map(world, portal->to);
    if (!portal->enabled || to == NULL || !to->enabled)
        return FALSE;
    if (profile == NULL)
        return TRUE;
    for (char **need = portal->needs; need != NULL && *need != NULL; need++)
        if (profile->has == NULL || !g_strv_contains((const char **)profile->has, *need))
            return FALSE;
    return profile->level >= portal->level;
}

static WgWeight weigh(const WgWorld *world, WgModel model, WgPoint stands, const WgPortal *portal)
{
    const WgMap *map = wg_world_map(world, portal->from);
    if (model == WG_MODEL_HOPS || model == WG_MODEL_COST)
        return model == WG_MODEL_HOPS ? 1000 : portal->cost;
    WgWeight walk = reference_walk(map->painted, (int)world->moves,
                                   model == WG_MODEL_START ? map->start : stands, portal->at);
    return walk == WG_BLOCKED ? WG_BLOCKED : walk + portal->cost;
}

static gboolean is_better(const ReferenceRoute *a, const ReferenceRoute *b)
{
    if (!b->reachable)
        return TRUE;
    if (a->weight != b->weight)
        return a->weight < b->weight;
    if (a->n_steps != b->n_steps)
        return a->n_steps < b->n_steps;
    for (guint i = 0; i < a->n_steps; i++)
        if (a->portals[i] != b->portals[i])
            return a->portals[i] < b->portals[i];
    return FALSE;
}

typedef struct {
    const WgWorld *world;
    WgModel model;
    const WgProfile *profile;
    const WgRouteEnds *ends;
    ReferenceRoute *through; /* per portal, the best route so far that ends with it */
    ReferenceRoute best;
} Exploration;

static void try_ending(Exploration *self, ReferenceRoute route, const WgMap *map, WgPoint stands)
{
    WgPoint to_at = self->model == WG_MODEL_WALK ? self->ends->to_at : WG_NOWHERE;
    WgWeight walk = reference_walk(map->painted, (int)self->world->moves, stands, to_at);
    route.weight += walk;
    if (walk != WG_BLOCKED && is_better(&route, &self->best))
        self->best = route;
}

/* Tries every way on, and gives one up only when a better route has come through its portal. */
static void explore(Exploration *self, const ReferenceRoute *route, const char *id, WgPoint stands)
{
    const WgMap *map = wg_world_map(self->world, id);
    if (!stands.known)
        stands = map->start;
    if (g_str_equal(id, self->ends->to))
        try_ending(self, *route, map, stands);

    for (guint i = 0; i < self->world->portals->length; i++) {
        const WgPortal *portal = self->world->portals->records[i];
        if (!g_str_equal(portal->from, id) || !is_open(self->world, self->profile, portal))
            continue;
        WgWeight weight = weigh(self->world, self->model, stands, portal);
        ReferenceRoute longer = *route;
        g_assert_cmpuint(longer.n_steps, <, REFERENCE_MOST_STEPS);
        longer.weight += weight;
        longer.portals[longer.n_steps++] = portal->id;
        if (weight != WG_BLOCKED && is_better(&longer, &self->through[i])) {
            self->through[i] = longer;
            explore(self, &longer, portal->to, portal->land);
        }
    }
}

ReferenceRoute reference_route(const WgWorld *world, WgModel model, const WgProfile *profile,
                               const WgRouteEnds *ends)
{
    g_autofree ReferenceRoute *through = g_new0(ReferenceRoute, world->portals->length + 1);
    Exploration exploration = {world, model, profile, ends, through, {0}};
    if (wg_world_map(world, ends->from)->enabled)
        explore(&exploration, &(ReferenceRoute){.reachable = TRUE}, ends->from, ends->at);
    return exploration.best;
}
