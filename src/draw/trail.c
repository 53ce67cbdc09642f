#include "draw/trail.h"

#define LINE_WIDTH 3
#define CASING_WIDTH 5.5
#define SMOOTHED_CELLS 2
#define LEAST_STRIDE 3.5 /* between the points of a line, in units of its scale */

static void add_cell(GArray *cells, WgPoint cell)
{
    if (cell.known)
        g_array_append_val(cells, cell);
}

/* Where a walk on a grid comes into its portal's area. */
static WgPoint find_entry(const WgTrailWalk *walk, WgGround *ground, WgPoint start)
{
    WgPoint inside = wg_walk_snap_into(walk->grid, walk->to, walk->area);
    if (!wg_area_is_known(walk->area) || !start.known || !inside.known)
        return walk->to;
    WgPoint entry =
        wg_ground_find_entry(ground, start, wg_walk_find_goal(walk->grid, walk->to, walk->area));
    return entry.known ? entry : inside;
}

static void cross_grid(WgTrailWalk *walk, int moves, const WgProgress *progress)
{
    g_autoptr(WgGround) ground = wg_ground_new(walk->grid, moves, progress);
    WgPoint start = wg_walk_snap(walk->grid, walk->from);
    WgPoint entry = find_entry(walk, ground, start);
    WgPoint end = wg_walk_snap(walk->grid, entry);
    WgWeight distance = 0;
    g_autoptr(GArray) path =
        start.known && end.known ? wg_ground_find_path(ground, start, end, &distance) : NULL;
    walk->blocked = path == NULL;
    if (path != NULL)
        g_array_append_vals(walk->cells, path->data, path->len);
    add_cell(walk->cells, entry);
}

static const WgTrailWalk *find_twin(const WgTrail *earlier, const WgTrailWalk *walk)
{
    for (guint i = 0; earlier != NULL && i < earlier->n_walks; i++) {
        const WgTrailWalk *other = &earlier->walks[i];
        if (wg_point_equal(other->from, walk->from) && wg_point_equal(other->to, walk->to) &&
            wg_area_equal(other->area, walk->area) && g_str_equal(other->map->id, walk->map->id))
            return other;
    }
    return NULL;
}

static WgTrailWalk find_ends(const WgRoute *route, guint step)
{
    const WgPortal *portal = step < route->n_steps ? route->steps[step].portal : NULL;
    WgTrailWalk walk = {
        .map = portal != NULL ? wg_world_map(route->world, portal->from) : route->to,
        .from = wg_route_position_before(route, step),
        .to = portal != NULL ? portal->at : route->to_at,
        .area = portal != NULL ? wg_model_portal_area(portal) : WG_NO_AREA,
    };
    if (route->model == WG_MODEL_START && portal != NULL)
        walk.from = walk.map->start;
    return walk;
}

static void follow(WgTrailWalk *walk, const WgRouteContext *context, const WgRoute *route,
                   const WgTrail *earlier)
{
    const WgWorld *world = route->world;
    const WgTrailWalk *twin = find_twin(earlier, walk);
    if (context == NULL && twin != NULL && twin->grid != NULL)
        walk->grid = wg_grid_ref(twin->grid);
    if (context != NULL && context->walker != NULL && walk->from.known && walk->to.known)
        walk->grid = wg_walker_dup_grid(context->walker, world, walk->map, NULL);
    if (twin != NULL && twin->grid == walk->grid && earlier->route->world->moves == world->moves) {
        walk->cells = g_array_ref(twin->cells);
        walk->blocked = twin->blocked;
        return;
    }
    if (context == NULL)
        g_clear_pointer(&walk->grid, wg_grid_unref);
    walk->cells = g_array_new(FALSE, FALSE, sizeof(WgPoint));
    add_cell(walk->cells, walk->from);
    if (context != NULL && walk->grid != NULL)
        cross_grid(walk, (int)world->moves, context->progress);
    else if (wg_area_is_known(walk->area) && walk->from.known)
        add_cell(walk->cells, wg_area_nearest_cell(walk->area, walk->from));
    else
        add_cell(walk->cells, walk->to);
}

GArray *wg_trail_find_cells(const WgRouteContext *context, const WgRoute *route, guint step,
                            gboolean *blocked)
{
    WgTrailWalk walk = find_ends(route, step);
    follow(&walk, context, route, NULL);
    g_clear_pointer(&walk.grid, wg_grid_unref);
    *blocked = walk.blocked;
    return walk.cells;
}

WgTrail *wg_trail_new_after(const WgRouteContext *context, const WgRoute *route,
                            const WgTrail *earlier)
{
    WgTrail *self = g_atomic_rc_box_new0(WgTrail);
    self->route = wg_route_ref(route);
    self->n_walks = route->reachable ? route->n_steps + 1 : 0;
    self->walks = g_new0(WgTrailWalk, self->n_walks + 1);
    for (guint i = 0; i < self->n_walks; i++) {
        self->walks[i] = find_ends(route, i);
        follow(&self->walks[i], context, route, earlier);
    }
    return self;
}

WgTrail *wg_trail_new(const WgRouteContext *context, const WgRoute *route)
{
    return wg_trail_new_after(context, route, NULL);
}

WgTrail *wg_trail_ref(const WgTrail *self)
{
    return g_atomic_rc_box_acquire((WgTrail *)self);
}

static void clear(gpointer data)
{
    WgTrail *self = data;
    for (guint i = 0; i < self->n_walks; i++) {
        g_array_unref(self->walks[i].cells);
        g_clear_pointer(&self->walks[i].grid, wg_grid_unref);
    }
    g_free(self->walks);
    wg_route_unref(self->route);
}

void wg_trail_unref(WgTrail *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

/* A slanting way is a staircase of cells, which a little of their neighbours straightens. */
static WgVector locate_smoothly(const GArray *cells, guint index, const WgTerrain *terrain,
                                WgBox box)
{
    guint reach = MIN(SMOOTHED_CELLS, MIN(index, cells->len - 1 - index));
    WgVector mean = {0, 0};
    for (guint i = index - reach; i <= index + reach; i++) {
        WgVector point = wg_terrain_locate(terrain, box, g_array_index(cells, WgPoint, i));
        mean.x += point.x / (2 * reach + 1);
        mean.y += point.y / (2 * reach + 1);
    }
    return mean;
}

void wg_trail_paint_walk(const WgTrail *self, guint step, const WgTerrain *terrain, WgPen *pen,
                         const WgPalette *palette, WgBox box, double scale)
{
    if (step >= self->n_walks || self->walks[step].cells->len < 2)
        return;
    const WgTrailWalk *walk = &self->walks[step];
    g_autofree WgVector *points = g_new(WgVector, walk->cells->len);
    guint n_points = 0;
    for (guint i = 0; i < walk->cells->len; i++) {
        WgVector point = wg_terrain_locate(terrain, box, g_array_index(walk->cells, WgPoint, i));
        if (i == 0 || i + 1 == walk->cells->len ||
            wg_vector_distance(point, points[n_points - 1]) >= LEAST_STRIDE * scale)
            points[n_points++] = locate_smoothly(walk->cells, i, terrain, box);
    }
    WgColour colour = walk->blocked ? palette->danger : palette->accent;
    wg_pen_stroke_line(pen, points, n_points,
                       (WgStroke){palette->paper, CASING_WIDTH * scale, FALSE});
    wg_pen_stroke_line(pen, points, n_points,
                       (WgStroke){colour, LINE_WIDTH * scale, walk->blocked});
}
