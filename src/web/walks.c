/* The lines that routes take across terrain, which a page could not find without the grids. */
#include "draw/atlas-scene.h"
#include "web/parts.h"

#include <math.h>

/* How far a simplified line strays: enough to straighten a staircase of cells. */
#define TOLERANCE_IN_CELLS 0.9
#define LEAST_TOLERANCE 1.6 /* in the atlas's units */

/* A point that routes stand on, and the portals of its map that they go on by. */
typedef struct {
    WgPoint cell;
    gboolean takes[];
} Stand;

typedef struct {
    const WgRouteContext *context;
    const WgPack *pack;
    const WgScene *scene;
    GArray *blocks;    /* of WgUnpackedMap */
    GPtrArray *stands; /* per packed map, a GPtrArray that owns them */
    Stand **arrivals;  /* per packed portal */
    WgJson *walks;
} Walking;

static Stand *find_stand(const Walking *self, guint32 map, WgPoint cell)
{
    GPtrArray *stands = self->stands->pdata[map];
    for (guint i = 0; i < stands->len; i++)
        if (wg_point_equal(((Stand *)stands->pdata[i])->cell, cell))
            return stands->pdata[i];
    Stand *stand = g_malloc0(sizeof(Stand) + self->pack->maps[map].n_portals * sizeof(gboolean));
    stand->cell = cell;
    g_ptr_array_add(stands, stand);
    return stand;
}

/* From 1; 0 for none. */
static guint choose_exit(const Walking *self, guint32 map, guint32 place, guint32 goal)
{
    const WgUnpackedMap *block = &g_array_index(self->blocks, WgUnpackedMap, map);
    return block->choices[(gsize)block->patterns[goal] * self->pack->maps[map].n_places + place];
}

static void note_steps_from(const Walking *self, guint32 from)
{
    const WgPack *pack = self->pack;
    const WgPackedMap *map = &pack->maps[from];
    Stand *start = find_stand(self, from, map->map->start);
    for (guint32 goal = 0; goal < pack->n_maps; goal++) {
        for (guint32 place = 0; place < map->n_places; place++) {
            guint exit = choose_exit(self, from, place, goal);
            if (exit == 0)
                continue;
            start->takes[exit - 1] |= place == 0;
            guint32 portal = map->first_portal + exit - 1;
            guint next =
                choose_exit(self, pack->portals[portal].to, pack->portals[portal].landing, goal);
            if (next > 0)
                self->arrivals[portal]->takes[next - 1] = TRUE;
        }
    }
}

static double measure_stray(WgVector point, WgVector a, WgVector b)
{
    double length = wg_vector_distance(a, b);
    if (length == 0)
        return wg_vector_distance(point, a);
    return fabs((point.x - a.x) * (b.y - a.y) - (point.y - a.y) * (b.x - a.x)) / length;
}

/* Douglas and Peucker's way, from the first point on. */
static void add_simplified(WgJson *line, const GArray *path, double tolerance)
{
    const WgVector *points = (gconstpointer)path->data;
    g_autofree guint *ends = g_new(guint, path->len);
    guint n_ends = 0;
    ends[n_ends++] = path->len - 1;
    wg_web_add_point(line, points[0]);
    for (guint first = 0; n_ends > 0;) {
        guint last = ends[n_ends - 1];
        guint farthest = first;
        double most = tolerance;
        for (guint i = first + 1; i < last; i++) {
            double stray = measure_stray(points[i], points[first], points[last]);
            farthest = stray > most ? i : farthest;
            most = fmax(most, stray);
        }
        if (farthest != first) {
            ends[n_ends++] = farthest;
            continue;
        }
        wg_web_add_point(line, points[last]);
        first = ends[--n_ends];
    }
}

static void add_walk(const Walking *self, const WgPortal *portal, WgPoint from, const GArray *cells)
{
    const WgCard *card = wg_scene_card(self->scene, portal->from);
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(WgVector));
    for (guint i = 0; i <= cells->len; i++) {
        WgVector point =
            wg_card_locate_cell(card, i > 0 ? g_array_index(cells, WgPoint, i - 1) : from);
        g_array_append_val(path, point);
    }
    WgDigits id = wg_integer_format(portal->id);
    WgJson *lines = (WgJson *)wg_json_get(self->walks, id.text);
    if (lines == NULL)
        lines = wg_web_add_list(self->walks, id.text);
    double cell = card->box.width / card->tile->terrain->shown.width;
    add_simplified(wg_web_add_list(lines, NULL), path,
                   fmax(LEAST_TOLERANCE, TOLERANCE_IN_CELLS * cell));
}

static WgPoint aim(const WgGrid *grid, WgPoint from, const WgPortal *portal)
{
    WgArea area = wg_model_portal_area(portal);
    WgPoint inside = wg_area_is_known(area) ? wg_walk_snap_into(grid, from, area) : WG_NOWHERE;
    return inside.known || !portal->at.known ? inside : wg_walk_snap(grid, portal->at);
}

static void walk_from(const Walking *self, const WgPackedMap *map, const Stand *stand,
                      const WgGrid *grid, WgGround *ground)
{
    WgPoint start = stand->cell.known ? wg_walk_snap(grid, stand->cell) : WG_NOWHERE;
    g_autoptr(GPtrArray) portals = g_ptr_array_new();
    g_autofree WgArea *goals = g_new0(WgArea, map->n_portals + 1);
    for (guint32 exit = 0; start.known && exit < map->n_portals; exit++) {
        const WgPortal *portal = self->pack->portals[map->first_portal + exit].portal;
        WgPoint goal = stand->takes[exit] ? aim(grid, start, portal) : WG_NOWHERE;
        if (!goal.known)
            continue;
        goals[portals->len] = wg_area_of_cell(goal);
        g_ptr_array_add(portals, (gpointer)portal);
    }
    if (portals->len == 0)
        return;
    g_autofree WgWeight *distances = g_new(WgWeight, portals->len);
    wg_ground_flood(ground, wg_area_of_cell(start), goals, portals->len, distances);
    for (guint i = 0; i < portals->len; i++) {
        if (distances[i] == WG_BLOCKED)
            continue;
        g_autoptr(GArray) cells =
            wg_ground_trace_flood(ground, start, WG_POINT(goals[i].x, goals[i].y));
        add_walk(self, portals->pdata[i], stand->cell, cells);
    }
}

static const WgGrid *get_grid(const WgScene *scene, const WgMap *map)
{
    return wg_scene_card(scene, map->id)->tile->terrain->grid;
}

static void walk_map(const Walking *self, guint32 index)
{
    const WgPackedMap *map = &self->pack->maps[index];
    const GPtrArray *stands = self->stands->pdata[index];
    const WgGrid *grid = get_grid(self->scene, map->map);
    if (grid == NULL)
        return;
    g_autoptr(WgGround) ground =
        wg_ground_new(grid, (int)self->context->world->moves, self->context->progress);
    for (guint i = 0; i < stands->len; i++)
        walk_from(self, map, stands->pdata[i], grid, ground);
}

WgJson *wg_web_describe_walks(const WgCharting *self, const WgScene *scene)
{
    const WgPack *pack = self->pack;
    WgJson *walks = wg_json_new(WG_JSON_OBJECT, NULL);
    gboolean has_grids = FALSE;
    for (guint32 i = 0; i < pack->n_maps; i++)
        has_grids |= get_grid(scene, pack->maps[i].map) != NULL;
    if (!has_grids)
        return walks;

    g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(WgUnpackedMap));
    g_autoptr(GPtrArray) stands = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autofree Stand **arrivals = g_new0(Stand *, pack->n_portals + 1);
    Walking walking = {self->context, pack, scene, blocks, stands, arrivals, walks};
    g_array_set_clear_func(blocks, wg_unpacked_map_clear);
    for (guint32 i = 0; i < pack->n_maps; i++) {
        WgUnpackedMap block = wg_pack_unpack(pack, &pack->maps[i]);
        g_array_append_val(blocks, block);
        g_ptr_array_add(stands, g_ptr_array_new_with_free_func(g_free));
    }
    for (guint32 i = 0; i < pack->n_portals; i++) {
        const WgPackedPortal *packed = &pack->portals[i];
        gboolean lands = packed->portal->land.known && self->context->model != WG_MODEL_START;
        arrivals[i] = find_stand(&walking, packed->to,
                                 lands ? packed->portal->land : pack->maps[packed->to].map->start);
    }
    for (guint32 i = 0; i < pack->n_maps; i++)
        note_steps_from(&walking, i);
    for (guint32 i = 0; i < pack->n_maps && wg_progress_go_on(self->context->progress, NULL); i++)
        walk_map(&walking, i);
    return walks;
}
