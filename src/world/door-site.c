#include "world/door-site.h"

#include <math.h>

/* How much more it counts that cells are open than which way they lie. */
#define OPENNESS_WEIGHT 100

struct WgDoorSite {
    WgGrid *grid;
    WgPoint size;
    GArray *doors;  /* of WgArea */
    WgPoint middle; /* unknown in a map of which nothing is known */
    gboolean has_negative_cells;
};

/* Where all else is equal, the first is taken. */
static const WgPoint SIDES[] = {{0, 1, TRUE}, {1, 0, TRUE}, {0, -1, TRUE}, {-1, 0, TRUE}};

static WgPoint find_middle(const WgDoorSite *self, const WgMap *map)
{
    if (self->grid != NULL) {
        WgPoint origin = wg_grid_origin(self->grid);
        WgPoint size = wg_grid_size(self->grid);
        return wg_area_centre(WG_AREA(origin.x, origin.y, size.x, size.y));
    }
    if (self->size.known)
        return WG_POINT(self->size.x / 2, self->size.y / 2);
    if (map != NULL && map->start.known)
        return map->start;
    gint64 x = 0;
    gint64 y = 0;
    for (guint i = 0; i < self->doors->len; i++) {
        x += g_array_index(self->doors, WgArea, i).x;
        y += g_array_index(self->doors, WgArea, i).y;
    }
    return self->doors->len > 0 ? WG_POINT(x / self->doors->len, y / self->doors->len) : WG_NOWHERE;
}

WgDoorSite *wg_door_site_new(const WgWorld *world, const char *map_id, const WgGrid *grid)
{
    const WgMap *map = wg_world_map(world, map_id);
    WgDoorSite *self = g_new0(WgDoorSite, 1);
    self->grid = grid != NULL ? wg_grid_ref(grid) : NULL;
    self->size = map != NULL ? map->size : WG_NOWHERE;
    self->doors = g_array_new(FALSE, FALSE, sizeof(WgArea));
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        WgArea cells = wg_portal_cells(portal);
        self->has_negative_cells |= MIN(cells.x, cells.y) < 0;
        if (wg_area_is_known(cells) && g_str_equal(portal->from, map_id))
            g_array_append_val(self->doors, cells);
    }
    self->middle = find_middle(self, map);
    return self;
}

void wg_door_site_free(WgDoorSite *self)
{
    g_clear_pointer(&self->grid, wg_grid_unref);
    g_array_unref(self->doors);
    g_free(self);
}

static gboolean is_open(const WgDoorSite *self, WgPoint cell)
{
    for (guint i = 0; i < self->doors->len; i++)
        if (wg_area_holds(g_array_index(self->doors, WgArea, i), cell))
            return FALSE;
    if (self->grid != NULL)
        return wg_grid_is_walkable(self->grid, cell.x, cell.y);
    if (self->size.known)
        return wg_area_holds(WG_AREA(0, 0, self->size.x, self->size.y), cell);
    return self->has_negative_cells || MIN(cell.x, cell.y) >= 0;
}

static int length_of(WgArea row)
{
    return MAX(row.width, row.height);
}

static WgPoint cell_of(WgArea row, int index)
{
    return row.width > 1 ? WG_POINT(row.x + index, row.y) : WG_POINT(row.x, row.y + index);
}

/* From 0 to 1. */
static double rate_openness(const WgDoorSite *self, WgArea row)
{
    int n_open = 0;
    for (int i = 0; i < length_of(row); i++)
        n_open += is_open(self, cell_of(row, i));
    return (double)n_open / length_of(row);
}

/* From -1 to 1, for a side that faces the middle of the map. */
static double rate_facing(const WgDoorSite *self, WgPoint from, WgPoint side)
{
    double dx = (double)self->middle.x - from.x;
    double dy = (double)self->middle.y - from.y;
    if (!self->middle.known || wg_point_equal(self->middle, from))
        return 0;
    return (dx * side.x + dy * side.y) / hypot(dx, dy);
}

static gint32 limit(gint64 coordinate)
{
    return (gint32)CLAMP(coordinate, -WG_FARTHEST_AREA, WG_FARTHEST_AREA);
}

static WgArea row_about(WgPoint centre, int width, gboolean is_along_x)
{
    if (is_along_x)
        return WG_AREA(limit((gint64)centre.x - width / 2), limit(centre.y), width, 1);
    return WG_AREA(limit(centre.x), limit((gint64)centre.y - width / 2), 1, width);
}

static WgArea row_beside(WgArea door, WgPoint side)
{
    if (side.x == 0)
        return WG_AREA(limit(door.x), limit((gint64)door.y + (side.y > 0 ? door.height : -1)),
                       door.width, 1);
    return WG_AREA(limit((gint64)door.x + (side.x > 0 ? door.width : -1)), limit(door.y), 1,
                   door.height);
}

static gboolean is_long_side(WgArea door, WgPoint side)
{
    return side.x == 0 ? door.width >= door.height : door.height >= door.width;
}

WgArea wg_door_site_widen(const WgDoorSite *self, WgPoint centre, int width, WgDoorAxis axis)
{
    if (!centre.known || width <= 1)
        return wg_area_of_cell(centre);
    WgArea along_x = row_about(centre, width, TRUE);
    WgArea along_y = row_about(centre, width, FALSE);
    if (axis != WG_DOOR_ALONG_ANY)
        return axis == WG_DOOR_ALONG_X ? along_x : along_y;
    double lead = OPENNESS_WEIGHT * (rate_openness(self, along_x) - rate_openness(self, along_y));
    /* A door lies along the nearest edge, where the edges are known. */
    if (self->grid != NULL || self->size.known)
        lead +=
            fabs(rate_facing(self, centre, SIDES[0])) - fabs(rate_facing(self, centre, SIDES[1]));
    return lead >= 0 ? along_x : along_y;
}

WgArea wg_door_site_find_doorstep(const WgDoorSite *self, WgArea door)
{
    WgArea best = WG_NO_AREA;
    double highest = -G_MAXDOUBLE;
    for (gsize i = 0; i < G_N_ELEMENTS(SIDES) && wg_area_is_known(door); i++) {
        WgArea row = row_beside(door, SIDES[i]);
        double openness = rate_openness(self, row);
        double rating =
            OPENNESS_WEIGHT * openness + rate_facing(self, wg_area_centre(door), SIDES[i]);
        /* The end of a door serves only if both its sides are closed. */
        if (openness > 0 && is_long_side(door, SIDES[i]))
            rating += 2 * OPENNESS_WEIGHT;
        if (rating > highest) {
            highest = rating;
            best = row;
        }
    }
    return best;
}

WgArea wg_door_site_find_door(const WgDoorSite *self, WgPoint landing, WgArea like,
                              WgArea *doorstep)
{
    WgArea best = WG_NO_AREA;
    double highest = -G_MAXDOUBLE;
    *doorstep = WG_NO_AREA;
    for (gsize i = 0; i < G_N_ELEMENTS(SIDES) && landing.known; i++) {
        WgArea row = row_about(landing, MAX(length_of(like), 1), SIDES[i].x == 0);
        WgArea door = row_beside(row, WG_POINT(-SIDES[i].x, -SIDES[i].y));
        double rating = OPENNESS_WEIGHT * (rate_openness(self, door) + rate_openness(self, row)) +
                        rate_facing(self, landing, SIDES[i]) + 2 * is_long_side(like, SIDES[i]);
        if (rating > highest) {
            highest = rating;
            best = door;
            *doorstep = row;
        }
    }
    return best;
}

WgPoint wg_door_site_find_landing(const WgDoorSite *self, WgArea doorstep, int offset)
{
    if (!wg_area_is_known(doorstep))
        return WG_NOWHERE;
    int length = length_of(doorstep);
    int wanted = CLAMP(length / 2 + offset, 0, length - 1);
    int step = offset > 0 ? length - 1 : 1;
    for (int i = 0; i < length; i++) {
        WgPoint cell = cell_of(doorstep, (wanted + i * step) % length);
        if (is_open(self, cell))
            return cell;
    }
    return cell_of(doorstep, wanted);
}
