#include "draw/interior.h"

#include "draw/trail.h"

#include <math.h>

#define DEFAULT_SIDE 32
#define AREA_TINT 0.3

WgMarker wg_marker_for_door(WgMarkerKind kind, const WgDoor *door)
{
    return (WgMarker){
        .kind = kind,
        .cell = kind == WG_MARKER_PORTAL ? door->middle->at : wg_door_find_landing(door),
        .door = door,
        .portal = door->middle,
    };
}

static void add_marker(GArray *markers, WgMarkerKind kind, WgPoint cell)
{
    WgMarker marker = {.kind = kind, .cell = cell};
    if (cell.known)
        g_array_append_val(markers, marker);
}

static void clear_marker(gpointer marker)
{
    g_clear_pointer(&((WgMarker *)marker)->owner, wg_doors_unref);
}

GArray *wg_interior_list_markers(const WgWorld *world, const WgMap *map, const WgRouteEnds *ends)
{
    GArray *markers = g_array_new(FALSE, FALSE, sizeof(WgMarker));
    g_autoptr(WgDoors) doors = wg_doors_new_touching(world, map->id);
    g_array_set_clear_func(markers, clear_marker);
    for (WgMarkerKind kind = WG_MARKER_LANDING; kind <= WG_MARKER_PORTAL; kind++) {
        for (guint i = 0; i < doors->length; i++) {
            WgMarker marker = wg_marker_for_door(kind, &doors->doors[i]);
            const WgPortal *portal = marker.portal;
            if (!marker.cell.known || wg_world_portal(world, portal->id) != portal ||
                !g_str_equal(kind == WG_MARKER_PORTAL ? portal->from : portal->to, map->id))
                continue;
            marker.owner = wg_doors_ref(doors);
            g_array_append_val(markers, marker);
        }
    }
    add_marker(markers, WG_MARKER_START, map->start);
    if (ends != NULL && g_strcmp0(ends->from, map->id) == 0)
        add_marker(markers, WG_MARKER_ROUTE_START, ends->at);
    if (ends != NULL && g_strcmp0(ends->to, map->id) == 0)
        add_marker(markers, WG_MARKER_ROUTE_END, ends->to_at);
    return markers;
}

WgVector wg_interior_locate(const WgWorld *world, WgPoint cell)
{
    return (WgVector){cell.x, world->y_up ? -(double)cell.y : cell.y};
}

WgPoint wg_interior_cell_at(const WgWorld *world, WgVector point)
{
    double y = world->y_up ? -point.y : point.y;
    return WG_POINT(CLAMP(round(point.x), G_MININT32, G_MAXINT32),
                    CLAMP(round(y), G_MININT32, G_MAXINT32));
}

WgBox wg_interior_box_of(const WgWorld *world, const WgCamera *camera, WgArea cells)
{
    WgVector first = wg_interior_locate(world, WG_POINT(cells.x, cells.y));
    WgVector last = wg_interior_locate(world, wg_area_last_cell(cells));
    return wg_box_grow(
        wg_box_between(wg_camera_to_pixels(camera, first), wg_camera_to_pixels(camera, last)),
        camera->zoom / 2);
}

/* The map's own extent and every marker, so that one out of bounds can be dragged back. */
static WgBox find_bounds(const WgInterior *self, const GArray *markers)
{
    WgPoint size = self->grid != NULL ? wg_grid_end(self->grid) : self->map->size;
    WgPoint origin = self->grid != NULL ? wg_grid_origin(self->grid) : WG_POINT(0, 0);
    if (!size.known)
        size = WG_POINT(DEFAULT_SIDE, DEFAULT_SIDE);
    WgBox bounds =
        wg_box_between(wg_interior_locate(self->world, origin),
                       wg_interior_locate(self->world, WG_POINT(size.x - 1, size.y - 1)));
    for (guint i = 0; i < markers->len; i++) {
        const WgMarker *marker = &g_array_index(markers, WgMarker, i);
        WgArea cells =
            marker->kind == WG_MARKER_PORTAL ? marker->door->bounds : wg_area_of_cell(marker->cell);
        bounds = wg_box_union(
            bounds, wg_box_between(wg_interior_locate(self->world, WG_POINT(cells.x, cells.y)),
                                   wg_interior_locate(self->world, wg_area_last_cell(cells))));
    }
    return wg_box_grow(bounds, 0.5);
}

static void paint_areas(WgInterior *self, WgGround *ground, const GArray *markers,
                        const WgPalette *palette)
{
    g_autofree WgPoint *seeds = g_new(WgPoint, markers->len + 1);
    for (guint i = 0; i < markers->len; i++)
        seeds[i] = wg_walk_snap(self->grid, g_array_index(markers, WgMarker, i).cell);
    g_autofree guint8 *labels = wg_ground_label_areas(ground, seeds, markers->len);
    WgPoint size = wg_grid_size(self->grid);
    WgPoint origin = wg_grid_origin(self->grid);
    for (guint i = 0; i < markers->len; i++)
        if (seeds[i].known)
            self->n_areas =
                MAX(self->n_areas,
                    labels[(seeds[i].y - origin.y) * size.x + seeds[i].x - origin.x] - 1U);

    /* Ground that no marker can reach is shaded; several areas get a tint each. */
    guint32 colours[256] = {palette->wall,
                            wg_colour_mix(palette->ground, palette->wall, self->n_areas ? 0.4 : 0)};
    for (int label = 2; label < 256; label++)
        colours[label] = wg_colour_mix(palette->ground, wg_region_colour(label - 1),
                                       self->n_areas > 1 ? AREA_TINT : 0);
    self->image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.x, size.y);
    guint8 *pixels = cairo_image_surface_get_data(self->image);
    for (int y = 0; y < size.y && pixels != NULL; y++) {
        guint32 *row = (gpointer)(pixels + (gsize)y * cairo_image_surface_get_stride(self->image));
        for (int x = 0; x < size.x; x++)
            row[x] = colours[labels[y * size.x + x]];
    }
    cairo_surface_mark_dirty(self->image);
}

static void add_walk(WgInterior *self, const WgRouteContext *context, guint step)
{
    WgWalk walk = {.step = step};
    walk.cells = wg_trail_find_cells(context, self->route, step, &walk.blocked);
    if (walk.cells->len > 1)
        g_array_append_val(self->walks, walk);
    else
        g_array_unref(walk.cells);
}

static void clear_walk(gpointer walk)
{
    g_array_unref(((WgWalk *)walk)->cells);
}

WgInterior *wg_interior_new(const WgRouteContext *context, const char *map_id, const WgRoute *route,
                            const WgPalette *palette)
{
    g_autoptr(GError) error = NULL;
    WgInterior *self = g_new0(WgInterior, 1);
    self->world = wg_record_ref(context->world);
    self->map = wg_world_map(self->world, map_id);
    self->route = route != NULL ? wg_route_ref(route) : NULL;
    self->grid = wg_walker_dup_grid(context->walker, self->world, self->map, &error);
    self->problem = error != NULL ? g_strdup(error->message) : NULL;
    self->walks = g_array_new(FALSE, FALSE, sizeof(WgWalk));
    g_array_set_clear_func(self->walks, clear_walk);

    g_autoptr(GArray) markers = wg_interior_list_markers(self->world, self->map, NULL);
    self->bounds = find_bounds(self, markers);
    if (self->grid != NULL) {
        g_autoptr(WgGround) ground =
            wg_ground_new(self->grid, (int)self->world->moves, context->progress);
        paint_areas(self, ground, markers, palette);
    }
    for (guint i = 0; route != NULL && i < route->n_steps; i++)
        if (g_str_equal(route->steps[i].portal->from, map_id))
            add_walk(self, context, i);
    if (route != NULL && route->reachable && g_str_equal(route->to->id, map_id))
        add_walk(self, context, route->n_steps);
    return self;
}

void wg_interior_free(WgInterior *self)
{
    wg_record_unref(self->world);
    g_clear_pointer(&self->route, wg_route_unref);
    g_clear_pointer(&self->grid, wg_grid_unref);
    g_clear_pointer(&self->image, cairo_surface_destroy);
    g_array_unref(self->walks);
    g_free(self->problem);
    g_free(self);
}
