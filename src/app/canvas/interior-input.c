/* Dragging markers, painting cells, and the menu, inside a map. */
#include "app/canvas/interior-private.h"

#include "base/limits.h"
#include "world/edit.h"

#include <math.h>

#define MARKER_REACH 11 /* pixels */

static WgPoint cell_at(WgInteriorView *self, WgVector pixel)
{
    return wg_interior_cell_at(self->world, wg_viewer_from_pixels(WG_VIEWER(self), pixel));
}

static WgMarker *marker_at_index(WgInteriorView *self, int index)
{
    return index >= 0 ? &g_array_index(self->markers, WgMarker, index) : NULL;
}

/* The nearest; of those on one cell, a selected portal's, or else the one painted last. */
static int find_marker(WgInteriorView *self, WgVector pixel)
{
    const WgSelection *selection = wg_document_get_selection(self->document);
    double least = MARKER_REACH;
    int found = -1;
    for (int i = 0; i < (int)self->markers->len && self->interior != NULL; i++) {
        const WgMarker *marker = marker_at_index(self, i);
        double distance = wg_vector_distance(wg_interior_view_locate(self, marker->cell), pixel);
        distance -=
            marker->portal != NULL && wg_selection_has_portal(selection, marker->portal->id);
        if (distance <= least) {
            least = distance;
            found = i;
        }
    }
    return found;
}

static void commit_in_map(WgInteriorView *self, const WgWorld *draft, const char *what,
                          const char *gesture)
{
    g_autofree char *map = wg_world_describe_map(draft, self->map_id);
    /* Translators: what was done, such as “Blocked cells”, and a map. */
    g_autofree char *description = g_strdup_printf(_("%s in %s"), what, map);
    wg_document_commit_gesture(self->document, draft, description, gesture);
}

static void place_marker(WgInteriorView *self, WgMarker marker)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    if (marker.kind == WG_MARKER_ROUTE_START || marker.kind == WG_MARKER_ROUTE_END) {
        draft->model = WG_MODEL_WALK;
        wg_document_commit(self->document, draft, _("Chose the walking model"));
        (marker.kind == WG_MARKER_ROUTE_START ? wg_routing_set_from : wg_routing_set_to)(
            self->routing, self->map_id, marker.cell);
    } else if (marker.kind == WG_MARKER_START) {
        wg_edit_map(draft, self->map_id)->start = marker.cell;
        commit_in_map(self, draft, _("Placed the start point"), NULL);
    } else if (marker.kind == WG_MARKER_PORTAL) {
        wg_portal_set_at(wg_edit_portal(draft, marker.portal->id), marker.cell);
        commit_in_map(self, draft, _("Placed a portal"), NULL);
    } else {
        wg_edit_portal(draft, marker.portal->id)->land = marker.cell;
        commit_in_map(self, draft, _("Placed a landing"), NULL);
    }
}

/* What a stroke paints on: the project's cells, a copy of the file's, or new open ground. */
static WgGrid *dup_paintable_grid(WgInteriorView *self)
{
    const WgMap *map = wg_interior_view_get_map(self);
    const WgInterior *interior = self->interior;
    if (map->painted != NULL)
        return wg_grid_ref(map->painted);
    if (interior->map->painted != NULL || g_strcmp0(interior->map->grid, map->grid) != 0)
        return NULL;
    /* A painted grid is saved in a format that begins at 0,0. */
    if (interior->grid != NULL && !wg_point_equal(wg_grid_origin(interior->grid), WG_POINT(0, 0))) {
        wg_document_tell(self->document, _("Paint the walls of an infinite map in Tiled"));
        return NULL;
    }
    if (interior->grid != NULL)
        return wg_grid_ref(interior->grid);
    WgBox bounds = interior->bounds;
    double width = ceil(bounds.x + bounds.width / 2);
    double height = ceil((self->world->y_up ? -bounds.y : bounds.y) + bounds.height / 2);
    if (interior->problem != NULL)
        wg_document_tell(self->document, _("Remove the unreadable grid before painting a new one"));
    else if (fmax(width, height) > WG_MAX_GRID_SIDE)
        wg_document_tell(self->document, _("A grid has a limit of %d cells a side"),
                         WG_MAX_GRID_SIDE);
    else
        return wg_grid_new((int)width, (int)height, NULL);
    return NULL;
}

static void add_dab(const WgInteriorView *self, GArray *cells, WgPoint centre)
{
    int reach = (self->brush_size - 1) / 2;
    for (int y = -reach; y < self->brush_size - reach; y++)
        for (int x = -reach; x < self->brush_size - reach; x++)
            g_array_append_vals(cells, &WG_POINT((gint64)centre.x + x, (gint64)centre.y + y), 1);
}

static void paint_to(WgInteriorView *self, WgPoint cell)
{
    g_autoptr(WgGrid) grid = dup_paintable_grid(self);
    if (grid == NULL) {
        self->last_dab = WG_NOWHERE;
        return;
    }
    WgPoint from = self->last_dab;
    double dx = (double)cell.x - from.x;
    double dy = (double)cell.y - from.y;
    int n_steps = (int)CLAMP(fmax(fabs(dx), fabs(dy)), 1, WG_MAX_GRID_SIDE);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(WgPoint));
    for (int i = 1; i <= n_steps; i++) {
        WgPoint dab = WG_POINT(round(from.x + dx * i / n_steps), round(from.y + dy * i / n_steps));
        add_dab(self, cells, dab);
        g_array_append_val(self->dabs, dab);
    }
    self->last_dab = cell;
    g_autoptr(WgGrid) painted = wg_grid_paint(grid, (const WgPoint *)(gpointer)cells->data,
                                              cells->len, self->brush == WG_BRUSH_CLEAR);
    if (painted == grid) {
        g_array_set_size(self->dabs, self->dabs->len - (guint)n_steps);
        return;
    }
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    g_autofree char *gesture = g_strdup_printf("stroke %u", self->n_strokes);
    WgMap *map = wg_edit_map(draft, self->map_id);
    wg_text_set(&map->grid, NULL);
    g_clear_pointer(&map->painted, wg_grid_unref);
    map->painted = g_steal_pointer(&painted);
    commit_in_map(self, draft,
                  self->brush == WG_BRUSH_CLEAR ? _("Cleared cells") : _("Blocked cells"), gesture);
}

static WgBox box_of_dab(WgInteriorView *self, WgPoint centre)
{
    int reach = (self->brush_size - 1) / 2;
    int rest = self->brush_size - 1 - reach;
    return wg_box_grow(
        wg_box_between(wg_interior_view_locate(
                           self, WG_POINT((gint64)centre.x - reach, (gint64)centre.y - reach)),
                       wg_interior_view_locate(
                           self, WG_POINT((gint64)centre.x + rest, (gint64)centre.y + rest))),
        wg_viewer_get_camera(WG_VIEWER(self))->zoom / 2);
}

void wg_interior_view_paint_brush(WgInteriorView *self, WgPen *pen, const WgPalette *palette)
{
    for (guint i = 0; i < self->dabs->len; i++)
        wg_pen_fill_box(pen, box_of_dab(self, g_array_index(self->dabs, WgPoint, i)), 0,
                        self->brush == WG_BRUSH_CLEAR ? palette->ground : palette->wall);
    if (self->brush != WG_BRUSH_NONE && self->hovered.known)
        wg_pen_stroke_box(pen, box_of_dab(self, self->hovered), 0,
                          (WgStroke){palette->accent, 1.5, FALSE});
}

static void hover(WgViewer *viewer, WgVector pixel)
{
    WgInteriorView *self = WG_INTERIOR_VIEW(viewer);
    WgPoint cell = pixel.x >= 0 ? cell_at(self, pixel) : WG_NOWHERE;
    gboolean can_grab = self->brush == WG_BRUSH_NONE && find_marker(self, pixel) >= 0;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), can_grab ? "move" : NULL);
    if (wg_point_equal(cell, self->hovered))
        return;
    self->hovered = cell;
    if (self->brush != WG_BRUSH_NONE)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "hovered");
}

static void select_marker(WgInteriorView *self, const WgMarker *marker)
{
    if (marker != NULL && marker->portal != NULL)
        wg_document_select_record(self->document, marker->portal);
    else
        wg_document_select_record(self->document, wg_interior_view_get_map(self));
}

static void press(WgViewer *viewer, WgVector pixel, int n_presses, GdkModifierType state)
{
    WgInteriorView *self = WG_INTERIOR_VIEW(viewer);
    self->last_dab = WG_NOWHERE;
    self->is_double = n_presses == 2;
    if (self->interior == NULL || wg_interior_view_get_map(self) == NULL)
        return;
    if (self->brush != WG_BRUSH_NONE) {
        self->n_strokes++;
        self->last_dab = cell_at(self, pixel);
        paint_to(self, self->last_dab);
        return;
    }
    self->dragged = find_marker(self, pixel);
    select_marker(self, marker_at_index(self, self->dragged));
}

static void drag(WgViewer *viewer, WgVector pixel)
{
    WgInteriorView *self = WG_INTERIOR_VIEW(viewer);
    if (self->last_dab.known && self->interior != NULL && wg_interior_view_get_map(self) != NULL)
        paint_to(self, cell_at(self, pixel));
    if (self->dragged >= 0)
        marker_at_index(self, self->dragged)->cell = cell_at(self, pixel);
    hover(viewer, pixel);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void follow(WgInteriorView *self, const WgMarker *marker)
{
    if (marker == NULL || marker->portal == NULL)
        return;
    g_autofree char *id =
        g_strdup(marker->kind == WG_MARKER_PORTAL ? marker->portal->to : marker->portal->from);
    if (wg_world_map(self->world, id) != NULL)
        wg_viewpoint_look_inside(self->viewpoint, id);
}

static void cancel(WgViewer *viewer)
{
    wg_interior_view_list_markers(WG_INTERIOR_VIEW(viewer));
}

static void release(WgViewer *viewer, WgVector pixel, gboolean dragged, GdkModifierType state)
{
    WgInteriorView *self = WG_INTERIOR_VIEW(viewer);
    const WgMarker *marker = marker_at_index(self, self->dragged);
    self->dragged = -1;
    if (marker != NULL && dragged)
        place_marker(self, *marker);
    else if (self->is_double)
        follow(self, marker);
}

static void append_placing(GMenu *menu, const char *label, WgMarkerKind kind, gint64 portal)
{
    wg_menu_append_text(menu, label, "inside.place", g_variant_new("(ix)", (int)kind, portal));
}

/* The selected portals and those that have no cell yet can be put where the menu was opened. */
static void append_portals(WgInteriorView *self, GMenu *menu)
{
    const WgSelection *selection = wg_document_get_selection(self->document);
    for (guint i = 0; i < 2 * self->world->portals->length; i++) {
        const WgPortal *portal = self->world->portals->records[i / 2];
        gboolean leaves = i % 2 == 0;
        WgMarker marker = {leaves ? WG_MARKER_PORTAL : WG_MARKER_LANDING,
                           leaves ? portal->at : portal->land, portal};
        if (!g_str_equal(leaves ? portal->from : portal->to, self->map_id) ||
            (marker.cell.known && !wg_selection_has_portal(selection, portal->id)) ||
            g_menu_model_get_n_items(G_MENU_MODEL(menu)) >= 12)
            continue;
        g_autofree char *caption = wg_marker_describe(&marker, self->world);
        g_autofree char *label =
            g_strdup_printf(leaves ? _("Put Portal Here: %s") : _("Put Landing Here: %s"), caption);
        append_placing(menu, label, marker.kind, portal->id);
    }
}

static void open_menu(WgViewer *viewer, WgVector pixel, gboolean by_keyboard)
{
    WgInteriorView *self = WG_INTERIOR_VIEW(viewer);
    if (self->interior == NULL || wg_interior_view_get_map(self) == NULL)
        return;
    const WgMarker *marker = marker_at_index(self, find_marker(self, pixel));
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) portals = g_menu_new();
    self->spot = cell_at(self, pixel);
    if (marker != NULL && marker->portal != NULL) {
        select_marker(self, marker);
        g_menu_append(portals, _("_Follow the Portal"), "inside.follow");
        g_menu_append(portals, _("Disable or _Enable"), "editor.toggle-enabled");
        g_menu_append(portals, _("_Delete"), "editor.delete");
    } else {
        append_portals(self, portals);
    }
    append_placing(menu, _("Put the Start Point Here"), WG_MARKER_START, 0);
    append_placing(menu, _("Route from Here"), WG_MARKER_ROUTE_START, 0);
    append_placing(menu, _("Route to Here"), WG_MARKER_ROUTE_END, 0);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(portals));
    wg_menu_show_at(G_MENU_MODEL(menu), GTK_WIDGET(self), pixel.x, pixel.y);
}

static char *describe(WgViewer *viewer, WgVector pixel)
{
    WgInteriorView *self = WG_INTERIOR_VIEW(viewer);
    const WgMarker *marker = marker_at_index(self, find_marker(self, pixel));
    if (marker == NULL)
        return NULL;
    if (marker->portal == NULL)
        return wg_marker_describe(marker, self->world);
    g_autofree char *portal = wg_world_describe_portal(self->world, marker->portal);
    return g_strdup_printf(marker->kind == WG_MARKER_PORTAL
                               ? _("%s\nDouble-click to follow it")
                               : _("The landing of %s\nDouble-click to follow it back"),
                           portal);
}

static void place_cb(GSimpleAction *action, GVariant *target, gpointer data)
{
    WgInteriorView *self = data;
    int kind = 0;
    gint64 id = 0;
    g_variant_get(target, "(ix)", &kind, &id);
    WgMarker marker = {(WgMarkerKind)kind, self->spot, wg_world_portal(self->world, id)};
    if (wg_interior_view_get_map(self) != NULL && (id == 0 || marker.portal != NULL))
        place_marker(self, marker);
}

/* The marker of the selected portal in this map, or -1. */
static int find_selected_marker(WgInteriorView *self)
{
    for (int i = (int)self->markers->len; i-- > 0;) {
        const WgPortal *portal = marker_at_index(self, i)->portal;
        if (portal != NULL &&
            wg_selection_has_portal(wg_document_get_selection(self->document), portal->id))
            return i;
    }
    return -1;
}

static void follow_cb(GSimpleAction *action, GVariant *target, gpointer data)
{
    follow(data, marker_at_index(data, find_selected_marker(data)));
}

static gboolean key_pressed_cb(WgInteriorView *self, guint key, guint code, GdkModifierType state)
{
    const WgMarker *marker = marker_at_index(self, find_selected_marker(self));
    WgVector direction;
    /* With no portal chosen, the selection is the map itself, which is not what the user sees. */
    if (marker == NULL && key == GDK_KEY_Delete && gtk_widget_is_focus(GTK_WIDGET(self)))
        return TRUE;
    if (marker == NULL || !gtk_widget_is_focus(GTK_WIDGET(self)) || (state & GDK_CONTROL_MASK))
        return FALSE;
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
        follow(self, marker);
        return TRUE;
    }
    if (!wg_key_get_direction(key, &direction))
        return FALSE;
    WgVector point = wg_interior_locate(self->world, marker->cell);
    WgPoint cell =
        wg_interior_cell_at(self->world, (WgVector){point.x + direction.x, point.y + direction.y});
    place_marker(self, (WgMarker){marker->kind, cell, marker->portal});
    return TRUE;
}

void wg_interior_view_class_init_input(WgViewerClass *klass)
{
    klass->press = press;
    klass->drag = drag;
    klass->release = release;
    klass->cancel = cancel;
    klass->hover = hover;
    klass->open_menu = open_menu;
    klass->describe = describe;
}

void wg_interior_view_init_input(WgInteriorView *self)
{
    static const GActionEntry entries[] = {{"place", place_cb, "(ix)"}, {"follow", follow_cb}};
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "inside", G_ACTION_GROUP(actions));
    wg_widget_on_key(GTK_WIDGET(self), GTK_PHASE_CAPTURE, G_CALLBACK(key_pressed_cb), self);
}
