#include "benchmarks/random-edit.h"

#include "support/editing.h"

#define WALL_LENGTH 8

static const WgPortal *random_portal(const WgWorld *world, GRand *rand)
{
    return world->portals->records[g_rand_int_range(rand, 0, (gint32)world->portals->length)];
}

static WgPoint cell_near(WgPoint cell, GRand *rand)
{
    int x = cell.x + g_rand_int_range(rand, 1, 4);
    return WG_POINT(x, cell.y + g_rand_int_range(rand, -3, 4));
}

static void add_portal(WgWorld *draft, const WgPortal *beside, GRand *rand)
{
    const WgPortal *other = random_portal(draft, rand);
    WgPortal *portal = wg_portal_new(beside->from, other->to);
    portal->at = cell_near(beside->at, rand);
    portal->land = cell_near(other->land, rand);
    wg_edit_add_portal(draft, portal, NULL);
}

static void paint_wall(WgWorld *draft, WgWalker *walker, GRand *rand)
{
    g_autoptr(WgGrid) grid = NULL;
    const WgPortal *portal = NULL;
    while (grid == NULL) {
        portal = random_portal(draft, rand);
        grid = wg_walker_dup_grid(walker, draft, wg_world_map(draft, portal->from), NULL);
    }
    WgPoint middle = wg_walk_snap(grid, cell_near(portal->at, rand));
    WgPoint cells[WALL_LENGTH];
    for (int i = 0; i < WALL_LENGTH; i++)
        cells[i] = WG_POINT(middle.x + i - WALL_LENGTH / 2, middle.y);
    WgMap *map = wg_edit_map(draft, portal->from);
    g_clear_pointer(&map->painted, wg_grid_unref);
    map->painted = wg_grid_paint(grid, cells, WALL_LENGTH, FALSE);
}

void edit_at_random(WgWorld *draft, EditKind kind, WgWalker *walker, GRand *rand)
{
    g_autoptr(WgPortal) portal = wg_record_ref(random_portal(draft, rand));
    switch (kind) {
    case EDIT_COST:
        wg_edit_portal(draft, portal->id)->cost += g_rand_int_range(rand, 1, 101) * WG_WEIGHT_ONE;
        break;
    case EDIT_MOVE_PORTAL:
        wg_edit_portal(draft, portal->id)->at = cell_near(portal->at, rand);
        break;
    case EDIT_ADD_PORTAL:
        add_portal(draft, portal, rand);
        break;
    case EDIT_DELETE_PORTAL:
        delete_portal(draft, portal->id);
        break;
    case EDIT_DISABLE_MAP:
        wg_edit_map(draft, portal->from)->enabled = FALSE;
        break;
    case EDIT_DELETE_MAP:
        delete_map(draft, portal->from);
        break;
    default:
        paint_wall(draft, walker, rand);
        break;
    }
}
