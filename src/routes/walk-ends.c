/* Where walks begin and end, which needs no search. */
#include "routes/walk.h"

#define SNAP_RADIUS 5

WgWeight wg_walk_open(WgPoint from, WgPoint to, int moves)
{
    if (!from.known || !to.known)
        return 0;
    gint64 dx = ABS((gint64)from.x - to.x);
    gint64 dy = ABS((gint64)from.y - to.y);
    gint64 diagonals = moves == 8 ? MIN(dx, dy) : 0;
    return diagonals * WG_DIAGONAL_STEP + (dx + dy - 2 * diagonals) * WG_STRAIGHT_STEP;
}

WgPoint wg_walk_snap(const WgGrid *grid, WgPoint point)
{
    if (!point.known || wg_grid_is_walkable(grid, point.x, point.y))
        return point;
    WgPoint nearest = WG_NOWHERE;
    int least = G_MAXINT;
    for (int dy = -SNAP_RADIUS; dy <= SNAP_RADIUS; dy++) {
        for (int dx = -SNAP_RADIUS; dx <= SNAP_RADIUS; dx++) {
            if (dx * dx + dy * dy < least &&
                wg_grid_is_walkable(grid, (gint64)point.x + dx, (gint64)point.y + dy)) {
                least = dx * dx + dy * dy;
                nearest = WG_POINT(point.x + dx, point.y + dy);
            }
        }
    }
    return nearest;
}

static WgArea clip(const WgGrid *grid, WgArea area)
{
    WgPoint origin = wg_grid_origin(grid);
    WgPoint size = wg_grid_size(grid);
    return wg_area_intersect(area, WG_AREA(origin.x, origin.y, size.x, size.y));
}

WgPoint wg_walk_snap_into(const WgGrid *grid, WgPoint point, WgArea area)
{
    area = grid != NULL ? clip(grid, area) : area;
    WgPoint nearest = wg_area_nearest_cell(area, point);
    if (grid == NULL || !nearest.known || wg_grid_is_walkable(grid, nearest.x, nearest.y))
        return nearest;
    nearest = WG_NOWHERE;
    guint64 least = G_MAXUINT64;
    for (gint64 y = area.y; y < area.y + area.height; y++) {
        for (gint64 x = area.x; x < area.x + area.width; x++) {
            guint64 square =
                (guint64)((x - point.x) * (x - point.x)) + (guint64)((y - point.y) * (y - point.y));
            if (square < least && wg_grid_is_walkable(grid, x, y)) {
                least = square;
                nearest = WG_POINT(x, y);
            }
        }
    }
    return nearest;
}

WgArea wg_walk_find_goal(const WgGrid *grid, WgPoint point, WgArea area)
{
    if (wg_area_is_known(area) && wg_walk_snap_into(grid, point, area).known)
        return clip(grid, area);
    return wg_area_of_cell(wg_walk_snap(grid, point));
}
