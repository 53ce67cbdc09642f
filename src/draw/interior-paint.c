#include "draw/interior.h"
#include "world/weight-text.h"

#include <math.h>

#define MARKER_RADIUS 8
#define CAPTION_COLUMNS 28
#define PIXELS_FOR_CELL_LINES 7
#define LEAST_PIXELS_FOR_LANDINGS 5
#define BLOCKED_COLOUR 0xE01B24

static WgVector pixel_of(const WgInteriorPainting *self, WgPoint cell)
{
    return wg_camera_to_pixels(self->camera, wg_interior_locate(self->world, cell));
}

static WgBox clip(WgBox box, WgBox window)
{
    WgVector low = {fmax(box.x - box.width / 2, window.x - window.width / 2),
                    fmax(box.y - box.height / 2, window.y - window.height / 2)};
    WgVector high = {fmin(box.x + box.width / 2, window.x + window.width / 2),
                     fmin(box.y + box.height / 2, window.y + window.height / 2)};
    return wg_box_between(low, (WgVector){fmax(low.x, high.x), fmax(low.y, high.y)});
}

static void paint_cell_lines(const WgInteriorPainting *self, WgBox area)
{
    const WgCamera *camera = self->camera;
    WgStroke stroke = {wg_colour_mix(self->palette->ground, self->palette->wall, 0.3), 0.5, FALSE};
    WgVector low = {area.x - area.width / 2, area.y - area.height / 2};
    WgVector high = {area.x + area.width / 2, area.y + area.height / 2};
    WgVector cell = wg_camera_from_pixels(camera, low);
    WgVector first =
        wg_camera_to_pixels(camera, (WgVector){round(cell.x) + 0.5, round(cell.y) + 0.5});
    for (int i = 0; first.x + i * camera->zoom < high.x; i++) {
        double x = first.x + i * camera->zoom;
        wg_pen_stroke_line(self->pen, (WgVector[]){{x, low.y}, {x, high.y}}, 2, stroke);
    }
    for (int i = 0; first.y + i * camera->zoom < high.y; i++) {
        double y = first.y + i * camera->zoom;
        wg_pen_stroke_line(self->pen, (WgVector[]){{low.x, y}, {high.x, y}}, 2, stroke);
    }
}

/* The side that two neighbouring cells share. */
static void paint_fence(const WgInteriorPainting *self, WgPoint cell, WgPoint next)
{
    WgVector a = pixel_of(self, cell);
    WgVector b = pixel_of(self, next);
    WgVector middle = {(a.x + b.x) / 2, (a.y + b.y) / 2};
    WgVector half = {(b.y - a.y) / 2, (b.x - a.x) / 2};
    WgVector ends[] = {{middle.x - half.x, middle.y - half.y},
                       {middle.x + half.x, middle.y + half.y}};
    wg_pen_stroke_line(self->pen, ends, 2,
                       (WgStroke){self->palette->wall, fmax(1.5, self->camera->zoom / 7), FALSE});
}

static void paint_fences(const WgInteriorPainting *self, const WgGrid *grid)
{
    const guint8 *fences = wg_grid_get_fences(grid);
    WgPoint size = wg_grid_size(grid);
    for (int i = 0; fences != NULL && i < size.x * size.y; i++) {
        WgPoint cell = WG_POINT(i % size.x, i / size.x);
        if (fences[i] & WG_CLOSED_RIGHT)
            paint_fence(self, cell, WG_POINT(cell.x + 1, cell.y));
        if (fences[i] & WG_CLOSED_BELOW)
            paint_fence(self, cell, WG_POINT(cell.x, cell.y + 1));
    }
}

void wg_interior_paint_ground(const WgInteriorPainting *self, const WgInterior *interior)
{
    const WgCamera *camera = self->camera;
    WgBox window = {camera->width / 2, camera->height / 2, camera->width + 4, camera->height + 4};
    WgPoint size = interior->grid != NULL ? wg_grid_end(interior->grid) : interior->map->size;
    WgPoint origin = interior->grid != NULL ? wg_grid_origin(interior->grid) : WG_POINT(0, 0);
    WgBox area = window;
    if (size.known)
        area = wg_box_grow(wg_box_between(pixel_of(self, origin),
                                          pixel_of(self, WG_POINT(size.x - 1, size.y - 1))),
                           camera->zoom / 2);

    if (interior->image != NULL)
        wg_pen_image(self->pen, interior->image, area, self->world->y_up);
    else
        wg_pen_fill_box(self->pen, clip(area, window), 0, self->palette->ground);
    if (camera->zoom >= PIXELS_FOR_CELL_LINES)
        paint_cell_lines(self, clip(area, window));
    if (interior->grid != NULL)
        paint_fences(self, interior->grid);
    wg_pen_stroke_box(self->pen, clip(area, window), 0,
                      (WgStroke){self->palette->card_edge, 1, FALSE});
}

static void paint_walk(const WgInteriorPainting *self, const WgWalk *walk, const WgRoute *route)
{
    guint n_points = walk->cells->len;
    g_autofree WgVector *points = g_new0(WgVector, n_points);
    for (guint i = 0; i < n_points; i++)
        points[i] = pixel_of(self, g_array_index(walk->cells, WgPoint, i));
    WgColour colour = walk->blocked ? BLOCKED_COLOUR : self->palette->accent;
    wg_pen_stroke_line(self->pen, points, n_points, (WgStroke){self->palette->paper, 6, FALSE});
    wg_pen_stroke_line(self->pen, points, n_points, (WgStroke){colour, 3, walk->blocked});

    WgWeight length =
        walk->step < route->n_steps ? route->steps[walk->step].walk : route->last_walk;
    WgVector middle =
        wg_box_centre(wg_box_between(points[(n_points - 1) / 2], points[n_points / 2]));
    if (wg_vector_distance(points[0], points[n_points - 1]) < 90)
        return;
    if (walk->blocked)
        wg_pen_pill(self->pen, _("No way through"), (WgLettering){11.5, TRUE, 0}, middle, colour,
                    0xFFFFFF);
    else if (wg_model_walks(route->model))
        wg_pen_pill(self->pen, wg_weight_show(route->world, length).text,
                    (WgLettering){11.5, TRUE, 0}, middle, colour, self->palette->on_accent);
}

void wg_interior_paint_walks(const WgInteriorPainting *self, const WgInterior *interior)
{
    for (guint i = 0; i < interior->walks->len; i++)
        paint_walk(self, &g_array_index(interior->walks, WgWalk, i), interior->route);
}

char *wg_marker_describe(const WgMarker *self, const WgWorld *world)
{
    if (self->portal == NULL)
        return g_strdup(self->kind == WG_MARKER_START         ? _("Start point")
                        : self->kind == WG_MARKER_ROUTE_START ? _("The route begins")
                                                              : _("The route ends"));
    gboolean leaves = self->kind == WG_MARKER_PORTAL;
    if (g_str_equal(self->portal->from, self->portal->to))
        return g_strdup_printf(leaves ? _("portal %s, within the map") : _("from portal %s"),
                               wg_integer_format(self->portal->id).text);
    g_autofree char *map = wg_world_describe_map_briefly(
        world, leaves ? self->portal->to : self->portal->from, CAPTION_COLUMNS);
    return g_strdup_printf(leaves ? _("to %s") : _("from %s"), map);
}

/* The number of the route's step through this marker's door, from 1; otherwise 0. */
static guint step_number(const WgMarker *marker, const WgRoute *route)
{
    for (guint i = 0; route != NULL && marker->door != NULL && i < route->n_steps; i++)
        for (guint j = 0; j < marker->door->n_portals; j++)
            if (route->steps[i].portal->id == marker->door->portals[j]->id)
                return i + 1;
    return 0;
}

void wg_paint_marker_shape(WgPen *pen, const WgPalette *palette, WgMarkerKind kind, WgColour colour)
{
    const double r = MARKER_RADIUS;
    if (kind == WG_MARKER_LANDING) {
        wg_pen_fill_box(pen, (WgBox){0, 0, 1.4 * r, 1.4 * r}, 0.7 * r, palette->paper);
        wg_pen_stroke_box(pen, (WgBox){0, 0, 1.3 * r, 1.3 * r}, 0.65 * r,
                          (WgStroke){colour, 2, FALSE});
    } else if (kind == WG_MARKER_START) {
        wg_pen_fill_polygon(pen, (WgVector[]){{0, -11}, {11, 0}, {0, 11}, {-11, 0}}, 4,
                            palette->paper);
        wg_pen_fill_polygon(pen, (WgVector[]){{0, -9}, {9, 0}, {0, 9}, {-9, 0}}, 4,
                            wg_region_colour(3));
    } else {
        wg_pen_fill_box(pen, (WgBox){0, 0, 2 * r, 2 * r}, r, palette->paper);
        wg_pen_fill_box(pen, (WgBox){0, 0, 2 * r - 3, 2 * r - 3}, r - 1.5, colour);
    }
}

static WgColour colour_of(const WgPalette *palette, const WgMarker *marker, guint step)
{
    WgColour colour = step > 0 ? palette->accent : palette->text;
    if (marker->portal != NULL && !marker->portal->enabled)
        return wg_colour_mix(colour, palette->paper, 0.6);
    return colour;
}

/* A thick area is only outlined, so that the walls in it show. */
static void paint_door_cells(const WgInteriorPainting *self, const WgDoor *door, WgColour colour)
{
    const WgCamera *camera = self->camera;
    WgBox window = {camera->width / 2, camera->height / 2, camera->width + 8, camera->height + 8};
    for (guint i = 0; i < door->n_portals && wg_area_count_cells(door->bounds) > 1; i++) {
        WgArea cells = wg_portal_cells(door->portals[i]);
        WgBox box = wg_interior_box_of(self->world, camera, cells);
        if (!wg_box_overlaps(box, window))
            continue;
        if (MIN(cells.width, cells.height) <= 2)
            wg_pen_fill_box(self->pen, clip(box, window), 0,
                            wg_colour_mix(self->palette->ground, colour, 0.4));
        if (door->n_portals == 1)
            wg_pen_stroke_box(self->pen, clip(box, window), 0, (WgStroke){colour, 1.5, FALSE});
    }
}

/* The portals of a run may land each on a cell of their own. */
static void paint_landing_cells(const WgInteriorPainting *self, const WgDoor *door, WgColour colour)
{
    for (guint i = 0; i < door->n_portals && self->camera->zoom >= LEAST_PIXELS_FOR_LANDINGS; i++) {
        WgVector pixel = pixel_of(self, door->portals[i]->land);
        if (door->portals[i]->land.known)
            wg_pen_fill_box(self->pen, (WgBox){pixel.x, pixel.y, 4, 4}, 2, colour);
    }
}

static void paint_doors(const WgInteriorPainting *self, const GArray *markers, const WgRoute *route)
{
    for (guint i = markers->len; i-- > 0;) {
        const WgMarker *marker = &g_array_index(markers, WgMarker, i);
        WgColour colour = colour_of(self->palette, marker, step_number(marker, route));
        if (marker->kind == WG_MARKER_PORTAL)
            paint_door_cells(self, marker->door, colour);
        else if (marker->kind == WG_MARKER_LANDING)
            paint_landing_cells(self, marker->door, colour);
    }
}

static void paint_marker(const WgInteriorPainting *self, const WgMarker *marker, guint step,
                         gboolean selected)
{
    const WgPalette *palette = self->palette;
    const double r = MARKER_RADIUS;
    WgVector origin = {0, 0};
    WgColour colour = colour_of(palette, marker, step);
    wg_pen_push(self->pen, pixel_of(self, marker->cell), 1);
    if (selected)
        wg_pen_stroke_box(self->pen, (WgBox){0, 0, 3.4 * r, 3.4 * r}, 1.7 * r,
                          (WgStroke){palette->text, 2, FALSE});
    if (marker->kind <= WG_MARKER_START && (marker->kind != WG_MARKER_PORTAL || step == 0)) {
        wg_paint_marker_shape(self->pen, palette, marker->kind, colour);
    } else {
        WgDigits number = wg_integer_format(step);
        const char *text = marker->kind == WG_MARKER_PORTAL        ? number.text
                           : marker->kind == WG_MARKER_ROUTE_START ? C_("badge", "A")
                                                                   : C_("badge", "B");
        wg_pen_pill(self->pen, text, (WgLettering){12, TRUE, 0}, origin, palette->accent,
                    palette->on_accent);
    }
    wg_pen_pop(self->pen);
}

/* On whichever side of its marker there is room; nowhere if there is none. */
static void paint_caption(const WgInteriorPainting *self, WgRoom *room, const WgMarker *marker,
                          gboolean stands_out)
{
    static const WgVector sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const WgCamera *camera = self->camera;
    WgLettering lettering = {11, stands_out, 230};
    WgVector centre = pixel_of(self, marker->cell);
    g_autofree char *caption = wg_marker_describe(marker, self->world);
    WgBox size = wg_pen_measure_pill(self->pen, caption, lettering, centre);
    WgBox window = {camera->width / 2, camera->height / 2, camera->width - size.width,
                    camera->height - size.height};
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
        WgBox box = size;
        box.x += sides[i].x * (size.width / 2 + 2 * MARKER_RADIUS);
        box.y += sides[i].y * (size.height / 2 + 2 * MARKER_RADIUS);
        if (!wg_box_contains(window, wg_box_centre(box)) || !wg_room_is_free(room, box))
            continue;
        wg_room_take(room, box);
        wg_pen_pill(self->pen, caption, lettering, wg_box_centre(box), self->palette->card,
                    stands_out ? self->palette->text : self->palette->faint_text);
        return;
    }
}

void wg_interior_paint_markers(const WgInteriorPainting *self, const GArray *markers,
                               const WgRoute *route, const WgSelection *selection)
{
    g_autoptr(WgRoom) room = wg_room_new(1, 2 * MARKER_RADIUS);
    g_autofree gboolean *stands_out = g_new0(gboolean, markers->len + 1);
    paint_doors(self, markers, route);
    for (int on_top = FALSE; on_top <= TRUE; on_top++) {
        for (guint i = 0; i < markers->len; i++) {
            const WgMarker *marker = &g_array_index(markers, WgMarker, i);
            WgVector pixel = pixel_of(self, marker->cell);
            guint step = step_number(marker, route);
            gboolean selected =
                marker->door != NULL && wg_selection_has_door(selection, marker->door);
            stands_out[i] = selected || step > 0 || marker->portal == NULL;
            if (stands_out[i] != on_top)
                continue;
            paint_marker(self, marker, step, selected);
            wg_room_take(room, (WgBox){pixel.x, pixel.y, 2 * MARKER_RADIUS, 2 * MARKER_RADIUS});
        }
    }
    /* Plain landings go unnamed: most stand beside the door back, which says the same. */
    for (int first = TRUE; first >= FALSE; first--) {
        for (guint i = markers->len; i-- > 0;) {
            const WgMarker *marker = &g_array_index(markers, WgMarker, i);
            if (stands_out[i] == first && (first || marker->kind == WG_MARKER_PORTAL))
                paint_caption(self, room, marker, first);
        }
    }
}
