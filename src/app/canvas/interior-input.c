/* What the pointer does inside a map. Drags of doors are previewed, and committed once. */
#include "app/canvas/interior-private.h"

#include <math.h>

/* In pixels. */
#define HANDLE_REACH 6
#define HANDLE_SIDE 8
#define LEAST_HANDLE_SPAN 30

#define N_CORNERS 4

/* The corners are numbered so that 3 - `corner` is the opposite one. */
static WgPoint corner_of(WgArea area, int corner)
{
    WgPoint last = wg_area_last_cell(area);
    return WG_POINT(corner % 2 == 0 ? area.x : last.x, corner / 2 == 0 ? area.y : last.y);
}

static WgBox box_of(WgInteriorView *self, WgArea area)
{
    return wg_interior_box_of(self->world, wg_viewer_get_camera(WG_VIEWER(self)), area);
}

/* They keep clear of the door's own mark, however small its cells are. */
static WgVector locate_handle(WgInteriorView *self, const WgDoor *door, int corner)
{
    WgBox box = box_of(self, door->bounds);
    gboolean is_above = (corner / 2 == 0) != self->world->y_up;
    return (WgVector){box.x + fmax(box.width, LEAST_HANDLE_SPAN) * (corner % 2 == 0 ? -0.5 : 0.5),
                      box.y + fmax(box.height, LEAST_HANDLE_SPAN) * (is_above ? -0.5 : 0.5)};
}

static const WgMarker *find_handled(WgInteriorView *self)
{
    const WgMarker *marker = wg_interior_view_find_selected(self);
    gboolean has_handles = self->tool == WG_INSIDE_MOVE && self->aim == NULL && marker != NULL;
    return has_handles && marker->kind == WG_MARKER_PORTAL ? marker : NULL;
}

/* The corner, or -1. */
static int find_handle(WgInteriorView *self, WgVector pixel)
{
    const WgMarker *marker = find_handled(self);
    for (int corner = 0; marker != NULL && corner < N_CORNERS; corner++)
        if (wg_vector_distance(locate_handle(self, marker->door, corner), pixel) <= HANDLE_REACH)
            return corner;
    return -1;
}

void wg_interior_view_paint_gesture(WgInteriorView *self, WgPen *pen, const WgPalette *palette)
{
    if (wg_area_is_known(self->outline))
        wg_pen_stroke_box(pen, box_of(self, self->outline), 0,
                          (WgStroke){palette->accent, 2, TRUE});
    const WgMarker *marker = self->preview == NULL ? find_handled(self) : NULL;
    for (int corner = 0; marker != NULL && corner < N_CORNERS; corner++) {
        WgVector centre = locate_handle(self, marker->door, corner);
        WgBox box = {centre.x, centre.y, HANDLE_SIDE, HANDLE_SIDE};
        wg_pen_fill_box(pen, box, 1, palette->paper);
        wg_pen_stroke_box(pen, box, 1, (WgStroke){palette->accent, 1.5, FALSE});
    }
}

static const char *choose_cursor(WgInteriorView *self, WgVector pixel)
{
    if (self->aim != NULL || self->tool == WG_INSIDE_DOOR)
        return "crosshair";
    int corner = find_handle(self, pixel);
    if (corner >= 0)
        return (corner % 3 == 0) != self->world->y_up ? "nwse-resize" : "nesw-resize";
    gboolean can_grab =
        self->tool == WG_INSIDE_MOVE && wg_interior_view_find_marker(self, pixel) != NULL;
    return can_grab ? "move" : NULL;
}

static void note_hovered(WgInteriorView *self, WgVector pixel)
{
    WgPoint cell = pixel.x >= 0 ? wg_interior_view_cell_at(self, pixel) : WG_NOWHERE;
    if (wg_point_equal(cell, self->hovered))
        return;
    self->hovered = cell;
    if (self->aim != NULL)
        wg_interior_view_preview_landing(self, cell);
    if (wg_interior_view_has_brush(self))
        gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "hovered");
}

static void hover(WgViewer *viewer, WgVector pixel)
{
    WgInteriorView *self = WG_INTERIOR_VIEW(viewer);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), choose_cursor(self, pixel));
    note_hovered(self, pixel);
}

static void press(WgViewer *viewer, WgVector pixel, int n_presses, GdkModifierType state)
{
    WgInteriorView *self = WG_INTERIOR_VIEW(viewer);
    WgGrip *grip = &self->grip;
    self->last_dab = WG_NOWHERE;
    *grip = (WgGrip){.pixel = pixel, .corner = -1, .is_double = n_presses == 2};
    if (self->interior == NULL || wg_interior_view_get_map(self) == NULL || self->aim != NULL)
        return;
    if (wg_interior_view_has_brush(self)) {
        self->n_strokes++;
        self->last_dab = wg_interior_view_cell_at(self, pixel);
        wg_interior_view_paint_to(self, self->last_dab);
        return;
    }
    grip->corner = find_handle(self, pixel);
    if (grip->corner >= 0)
        grip->marker = find_handled(self);
    else if (self->tool == WG_INSIDE_MOVE)
        grip->marker = wg_interior_view_find_marker(self, pixel);
    grip->draws = grip->marker == NULL;
    wg_interior_view_select(self, grip->marker);
}

static WgArea area_between(WgPoint a, WgPoint b)
{
    return WG_AREA(MIN(a.x, b.x), MIN(a.y, b.y), MIN(ABS((gint64)a.x - b.x) + 1, G_MAXINT32),
                   MIN(ABS((gint64)a.y - b.y) + 1, G_MAXINT32));
}

/* `cell`, moved as far as the pointer has since it was pressed. */
static WgPoint carry(WgInteriorView *self, WgPoint cell, WgVector pixel)
{
    WgVector from = wg_interior_view_locate(self, cell);
    return wg_interior_view_cell_at(self, (WgVector){from.x + pixel.x - self->grip.pixel.x,
                                                     from.y + pixel.y - self->grip.pixel.y});
}

static WgArea find_stretched(WgInteriorView *self, WgVector pixel)
{
    WgArea bounds = self->grip.marker->door->bounds;
    return area_between(corner_of(bounds, N_CORNERS - 1 - self->grip.corner),
                        carry(self, corner_of(bounds, self->grip.corner), pixel));
}

static WgArea find_drawn(WgInteriorView *self, WgVector pixel)
{
    return area_between(wg_interior_view_cell_at(self, self->grip.pixel),
                        wg_interior_view_cell_at(self, pixel));
}

static void preview_grip(WgInteriorView *self, WgVector pixel)
{
    const WgMarker *marker = self->grip.marker;
    WgPoint cell = carry(self, marker->cell, pixel);
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    g_autoptr(WgSelection) resized = wg_selection_new();
    if (self->grip.corner >= 0) {
        self->outline = find_stretched(self, pixel);
        if (!wg_edit_resize_door(draft, marker->door, self->outline, wg_world_door_style(draft),
                                 resized, NULL))
            return;
    } else if (marker->kind == WG_MARKER_PORTAL) {
        wg_edit_move_door(draft, marker->door, cell);
    } else if (marker->kind == WG_MARKER_LANDING) {
        wg_edit_move_landings(draft, marker->door, cell);
    }
    wg_interior_view_preview(self, draft);
    for (guint i = 0; marker->door == NULL && i < self->preview->len; i++)
        if (g_array_index(self->preview, WgMarker, i).kind == marker->kind)
            g_array_index(self->preview, WgMarker, i).cell = cell;
}

static void drag(WgViewer *viewer, WgVector pixel)
{
    WgInteriorView *self = WG_INTERIOR_VIEW(viewer);
    if (self->interior == NULL || wg_interior_view_get_map(self) == NULL)
        return;
    if (self->last_dab.known)
        wg_interior_view_paint_to(self, wg_interior_view_cell_at(self, pixel));
    else if (self->grip.marker != NULL)
        preview_grip(self, pixel);
    else if (self->grip.draws)
        self->outline = find_drawn(self, pixel);
    note_hovered(self, pixel);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void cancel(WgViewer *viewer)
{
    WgInteriorView *self = WG_INTERIOR_VIEW(viewer);
    self->outline = WG_NO_AREA;
    wg_interior_view_list_markers(self);
}

static void release(WgViewer *viewer, WgVector pixel, gboolean dragged, GdkModifierType state)
{
    WgInteriorView *self = WG_INTERIOR_VIEW(viewer);
    G_GNUC_UNUSED g_autoptr(GArray) kept = g_array_ref(self->markers);
    const WgGrip *grip = &self->grip;
    self->outline = WG_NO_AREA;
    if (self->interior == NULL || wg_interior_view_get_map(self) == NULL)
        return;
    if (self->aim != NULL)
        wg_interior_view_land(self, wg_interior_view_cell_at(self, pixel));
    else if (grip->draws && (dragged || self->tool == WG_INSIDE_DOOR))
        wg_interior_view_begin_door(self, find_drawn(self, pixel));
    else if (grip->marker != NULL && dragged && grip->corner >= 0)
        wg_interior_view_resize(self, grip->marker->door, find_stretched(self, pixel));
    else if (grip->marker != NULL && dragged)
        wg_interior_view_place(self, grip->marker, carry(self, grip->marker->cell, pixel));
    else if (grip->is_double)
        wg_interior_view_follow(self, grip->marker);
    wg_interior_view_list_markers(self);
}

static char *describe(WgViewer *viewer, WgVector pixel)
{
    WgInteriorView *self = WG_INTERIOR_VIEW(viewer);
    const WgMarker *marker = wg_interior_view_find_marker(self, pixel);
    if (marker == NULL || self->aim != NULL)
        return NULL;
    if (marker->door == NULL)
        return wg_marker_describe(marker, self->world);
    g_autofree char *door = wg_world_describe_door(self->world, marker->door);
    return g_strdup_printf(marker->kind == WG_MARKER_PORTAL
                               ? _("%s\nDouble-click to follow it")
                               : _("The landing of %s\nDouble-click to follow it back"),
                           door);
}

void wg_interior_view_class_init_input(WgViewerClass *klass)
{
    klass->press = press;
    klass->drag = drag;
    klass->release = release;
    klass->cancel = cancel;
    klass->hover = hover;
    klass->describe = describe;
}
