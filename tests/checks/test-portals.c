/* Which portals each check of cells blames, against brute force, under every model. */
#include "sketch.h"
#include "support/random-world.h"
#include "support/reference.h"

#define N_SEEDS 300
#define MOST 32 /* more than a random world has portals */

typedef gboolean (*IsFaulty)(const WgRouteContext *context, const WgPortal *portal);

static const WgPortal *portal_at(const WgRouteContext *context, guint index)
{
    return context->world->portals->records[index];
}

static gboolean is_dangling(const WgRouteContext *context, const WgPortal *portal)
{
    return wg_world_map(context->world, portal->from) == NULL ||
           wg_world_map(context->world, portal->to) == NULL;
}

static gboolean is_open(const WgRouteContext *context, const WgPortal *portal)
{
    return !is_dangling(context, portal) && portal->enabled &&
           wg_world_map(context->world, portal->from)->enabled &&
           wg_world_map(context->world, portal->to)->enabled &&
           wg_profile_passes(context->profile, portal);
}

static gboolean is_door(const WgRouteContext *context, const WgPortal *portal)
{
    return is_open(context, portal) && portal->kind == WG_PORTAL_BORDER && portal->at.known;
}

static WgPoint landing_of(const WgRouteContext *context, const WgPortal *portal)
{
    return portal->land.known ? portal->land : wg_world_map(context->world, portal->to)->start;
}

static gboolean can_walk(const WgRouteContext *context, const char *map, WgPoint from, WgPoint to)
{
    return reference_walk(wg_world_map(context->world, map)->painted, (int)context->world->moves,
                          from, to) != WG_BLOCKED;
}

static gboolean is_walled_in(const WgRouteContext *context, const WgPortal *portal)
{
    if (!wg_model_walks(context->model))
        return FALSE;
    WgPoint start = wg_world_map(context->world, portal->from)->start;
    gboolean has_arrival = start.known;
    gboolean is_walked = start.known && can_walk(context, portal->from, start, portal->at);
    for (guint i = 0; i < context->world->portals->length; i++) {
        const WgPortal *other = portal_at(context, i);
        if (!is_open(context, other) || !g_str_equal(other->to, portal->from))
            continue;
        WgPoint arrival = context->model == WG_MODEL_WALK ? landing_of(context, other) : start;
        has_arrival = TRUE;
        is_walked |= can_walk(context, portal->from, arrival, portal->at);
    }
    return (has_arrival && !is_walked) ||
           !can_walk(context, portal->from, portal->at, portal->at) ||
           !can_walk(context, portal->to, portal->land, portal->land);
}

static gboolean is_outside(const WgRouteContext *context, const char *map, WgPoint cell)
{
    const WgGrid *grid = wg_world_map(context->world, map)->painted;
    if (grid == NULL || !cell.known)
        return FALSE;
    return ABS(cell.x - CLAMP(cell.x, 0, wg_grid_size(grid).x - 1)) > 1 ||
           ABS(cell.y - CLAMP(cell.y, 0, wg_grid_size(grid).y - 1)) > 1;
}

static gboolean is_out_of_bounds(const WgRouteContext *context, const WgPortal *portal)
{
    return is_outside(context, portal->from, portal->at) ||
           is_outside(context, portal->to, portal->land);
}

static gboolean is_unplaced(const WgRouteContext *context, const WgPortal *portal)
{
    return (wg_model_walks(context->model) && !portal->at.known) ||
           (context->model == WG_MODEL_WALK && !landing_of(context, portal).known &&
            wg_model_describe_lack(context->world, WG_MODEL_WALK) == NULL);
}

static gboolean shares_its_cell(const WgRouteContext *context, const WgPortal *portal)
{
    const WgField *needs = wg_record_type_find(&wg_portal_type, "needs");
    for (guint i = 0; i < context->world->portals->length && is_door(context, portal); i++) {
        const WgPortal *other = portal_at(context, i);
        if (is_door(context, other) && g_str_equal(other->from, portal->from) &&
            wg_point_equal(other->at, portal->at) && !g_str_equal(other->to, portal->to) &&
            other->level == portal->level && wg_field_equal(needs, other, portal))
            return TRUE;
    }
    return FALSE;
}

static gboolean lands_on(const WgRouteContext *context, const WgPortal *portal,
                         const WgPortal *next)
{
    return is_door(context, portal) && is_door(context, next) &&
           g_str_equal(portal->to, next->from) &&
           wg_point_equal(landing_of(context, portal), next->at);
}

static gboolean bounces(const WgRouteContext *context, const WgPortal *portal)
{
    const WgPortal *fired[MOST] = {portal};
    guint32 seen = 0;
    for (guint next = 0, n_fired = 1; next < n_fired; next++) {
        for (guint i = 0; i < context->world->portals->length; i++) {
            if ((seen >> i & 1) != 0 || !lands_on(context, fired[next], portal_at(context, i)))
                continue;
            if (portal_at(context, i) == portal)
                return TRUE;
            seen |= 1U << i;
            fired[n_fired++] = portal_at(context, i);
        }
    }
    return FALSE;
}

static gboolean is_carried_on(const WgRouteContext *context, const WgPortal *portal,
                              const WgPortal *door)
{
    return is_open(context, portal) && is_door(context, door) &&
           g_str_equal(portal->to, door->from) &&
           wg_point_equal(landing_of(context, portal), door->at) && !bounces(context, portal);
}

static gboolean carries_or_is_carried(const WgRouteContext *context, const WgPortal *portal)
{
    for (guint i = 0; i < context->world->portals->length; i++)
        if (is_carried_on(context, portal, portal_at(context, i)) ||
            is_carried_on(context, portal_at(context, i), portal))
            return TRUE;
    return FALSE;
}

static gboolean lands_in_wall(const WgRouteContext *context, const WgPortal *portal)
{
    const WgGrid *grid = wg_world_map(context->world, portal->to)->painted;
    WgPoint cell = portal->land;
    if (grid == NULL || !cell.known || cell.x != CLAMP(cell.x, 0, wg_grid_size(grid).x - 1) ||
        cell.y != CLAMP(cell.y, 0, wg_grid_size(grid).y - 1))
        return FALSE;
    return !wg_grid_is_walkable(grid, cell.x, cell.y) &&
           (!wg_model_walks(context->model) || can_walk(context, portal->to, cell, cell));
}

static gboolean is_blamed(const GPtrArray *findings, WgCode code, const WgPortal *portal)
{
    for (guint i = 0; i < findings->len; i++) {
        const WgFinding *finding = findings->pdata[i];
        for (guint j = 0; j < finding->portals->len && finding->code == code; j++)
            if (g_array_index(finding->portals, gint64, j) == portal->id)
                return TRUE;
    }
    return FALSE;
}

/* Cells seldom coincide unless there are only two. */
static void crowd(WgWorld *draft)
{
    for (guint i = 0; i < draft->portals->length; i++) {
        WgPortal *portal = draft->portals->records[i];
        portal->at = portal->at.known ? WG_POINT(portal->at.x & 1, 0) : WG_NOWHERE;
        portal->land = portal->land.known ? WG_POINT(portal->land.x & 1, 0) : WG_NOWHERE;
    }
}

static void test_blame_agrees_with_brute_force(void)
{
    static const struct {
        WgCode code;
        IsFaulty is_faulty;
    } checks[] = {{WG_CODE_DANGLING, is_dangling},
                  {WG_CODE_WALLED_IN, is_walled_in},
                  {WG_CODE_OUT_OF_BOUNDS, is_out_of_bounds},
                  {WG_CODE_UNPLACED, is_unplaced},
                  {WG_CODE_SAME_CELL, shares_its_cell},
                  {WG_CODE_BOUNCE, bounces},
                  {WG_CODE_LANDS_ON_PORTAL, carries_or_is_carried},
                  {WG_CODE_LANDS_IN_WALL, lands_in_wall}};
    guint totals[G_N_ELEMENTS(checks)] = {0};
    for (guint32 round = 0; round < 4 * N_SEEDS; round++) {
        guint32 seed = round / 4;
        g_autoptr(WgWorld) world = random_world(seed);
        world->model = round % 4;
        world->arrival_triggers = TRUE;
        if (seed % 2 == 0)
            crowd(world);
        WgRouteContext context = {world, world->model,
                                  seed % 3 < 2 ? world->profiles->records[seed % 3] : NULL};
        g_autoptr(GPtrArray) findings = check_world(world, context.profile, (WgCheckOptions){0});
        for (gsize i = 0; i < G_N_ELEMENTS(checks) * world->portals->length; i++) {
            const WgPortal *portal = portal_at(&context, (guint)(i / G_N_ELEMENTS(checks)));
            gsize check = i % G_N_ELEMENTS(checks);
            WgCode code = checks[check].code;
            gboolean is_faulty = (code == WG_CODE_DANGLING || is_open(&context, portal)) &&
                                 checks[check].is_faulty(&context, portal);
            if (is_blamed(findings, code, portal) != is_faulty)
                g_error("seed %u under %s: %s is wrong about portal %d", seed,
                        wg_model_name(world->model), wg_codes[code].name, (int)portal->id);
            totals[check] += (guint)is_faulty;
        }
    }
    for (gsize check = 0; check < G_N_ELEMENTS(checks); check++)
        g_assert_cmpuint(totals[check], >, 20);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/portals/blame-agrees-with-brute-force", test_blame_agrees_with_brute_force);
    return g_test_run();
}
