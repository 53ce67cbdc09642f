#include "app/canvas/interior-private.h"

#define FRAME_MARGIN 36
#define MOST_FITTED_ZOOM 32

G_DEFINE_FINAL_TYPE(WgInteriorView, wg_interior_view, WG_TYPE_VIEWER)

static guint changed_signal;

const WgMap *wg_interior_view_get_map(WgInteriorView *self)
{
    return wg_world_map(wg_document_get_world(self->document), self->map_id);
}

const WgInterior *wg_interior_view_get_interior(WgInteriorView *self)
{
    return self->interior;
}

WgPoint wg_interior_view_get_hovered_cell(WgInteriorView *self)
{
    return self->hovered;
}

WgVector wg_interior_view_locate(WgInteriorView *self, WgPoint cell)
{
    return wg_camera_to_pixels(wg_viewer_get_camera(WG_VIEWER(self)),
                               wg_interior_locate(wg_document_get_world(self->document), cell));
}

WgPoint wg_interior_view_cell_at(WgInteriorView *self, WgVector pixel)
{
    return wg_interior_cell_at(self->world, wg_viewer_from_pixels(WG_VIEWER(self), pixel));
}

void wg_interior_view_commit(WgInteriorView *self, const WgWorld *draft, const char *what,
                             const char *gesture)
{
    g_autofree char *map = wg_world_describe_map(draft, self->map_id);
    /* Translators: what was done, such as “Blocked cells”, and a map. */
    g_autofree char *description = g_strdup_printf(_("%s in %s"), what, map);
    wg_document_commit_gesture(self->document, draft, description, gesture);
}

void wg_interior_view_set_tool(WgInteriorView *self, WgInsideTool tool, int brush_size)
{
    self->tool = tool;
    self->brush_size = brush_size;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

typedef struct {
    WgRouteContext context;
    char *map_id;
    WgRoute *route;
    const WgPalette *palette;
    guint n_dabs; /* those that the world already holds */
    WgInterior *interior;
} Work;

static void start_work(WgInteriorView *self);

static gboolean interior_work(gpointer data, WgProgress *progress, GError **error)
{
    Work *work = data;
    work->context.progress = progress;
    work->interior = wg_interior_new(&work->context, work->map_id, work->route, work->palette);
    return TRUE;
}

static void interior_done(gpointer owner, gpointer data, const GError *error)
{
    WgInteriorView *self = owner;
    Work *work = data;
    g_autoptr(WgInterior) before = self->interior;
    self->interior = g_steal_pointer(&work->interior);
    g_array_remove_range(self->dabs, 0, MIN(work->n_dabs, self->dabs->len));
    const char *file = self->interior->map->grid;
    if (before == NULL || before->world->y_up != self->interior->world->y_up ||
        (file != NULL && g_strcmp0(before->map->grid, file) != 0))
        wg_viewer_fit(WG_VIEWER(self));
    if (self->is_outdated)
        start_work(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, changed_signal, 0);
}

static void free_work(gpointer data)
{
    Work *work = data;
    wg_route_context_release(&work->context);
    g_free(work->map_id);
    g_clear_pointer(&work->route, wg_route_unref);
    g_clear_pointer(&work->interior, wg_interior_free);
    g_free(work);
}

static const WgJobKind INTERIOR = {interior_work, interior_done, free_work};

static const WgRoute *current_route(WgInteriorView *self)
{
    return wg_routing_is_current(self->routing) ? wg_routing_get_result(self->routing)->route
                                                : NULL;
}

/* A running job is left to finish, or steady painting would never see its ground. */
static void start_work(WgInteriorView *self)
{
    self->is_outdated = self->job != NULL;
    if (self->job != NULL || wg_interior_view_get_map(self) == NULL)
        return;
    const WgRoute *route = current_route(self);
    Work *work = g_new0(Work, 1);
    *work = (Work){wg_routing_capture(self->routing),
                   g_strdup(self->map_id),
                   route != NULL ? wg_route_ref(route) : NULL,
                   wg_palette(wg_is_dark()),
                   self->dabs->len,
                   NULL};
    wg_job_start(&self->job, &INTERIOR, self, work);
}

static GArray *list_markers(WgInteriorView *self, const WgWorld *world)
{
    const WgMap *map = wg_world_map(world, self->map_id);
    const WgRouteEnds *ends = wg_routing_get_ends(self->routing);
    if (map == NULL)
        return g_array_new(FALSE, FALSE, sizeof(WgMarker));
    return wg_interior_list_markers(world, map, world->model == WG_MODEL_WALK ? ends : NULL);
}

void wg_interior_view_preview(WgInteriorView *self, const WgWorld *draft)
{
    g_clear_pointer(&self->preview, g_array_unref);
    self->preview = draft != NULL ? list_markers(self, draft) : NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void wg_interior_view_list_markers(WgInteriorView *self)
{
    g_clear_pointer(&self->markers, g_array_unref);
    g_clear_pointer(&self->world, wg_record_unref);
    self->world = wg_record_ref(wg_document_get_world(self->document));
    self->grip.marker = NULL;
    self->markers = list_markers(self, self->world);
    wg_interior_view_preview(self, NULL);
}

static void refresh(WgInteriorView *self)
{
    if (self->map_id == NULL)
        return;
    if (self->grip.marker == NULL || self->world != wg_document_get_world(self->document))
        wg_interior_view_list_markers(self);
    start_work(self);
    g_signal_emit(self, changed_signal, 0);
}

static void show_map(WgInteriorView *self)
{
    const WgMap *map = wg_viewpoint_get_inside(self->viewpoint);
    const char *id = map != NULL ? map->id : NULL;
    wg_document_follow_id(self->document, &self->map_id);
    if (g_strcmp0(id, self->map_id) == 0)
        return;
    wg_text_set(&self->map_id, id);
    wg_job_cancel(&self->job);
    g_clear_pointer(&self->interior, wg_interior_free);
    g_array_set_size(self->dabs, 0);
    self->grip = (WgGrip){0};
    self->outline = WG_NO_AREA;
    wg_interior_view_stop_aiming(self);
    refresh(self);
}

static void fit(WgViewer *viewer, WgCamera *camera)
{
    const WgInterior *interior = WG_INTERIOR_VIEW(viewer)->interior;
    if (interior != NULL)
        wg_camera_frame(camera, interior->bounds, FRAME_MARGIN, MOST_FITTED_ZOOM);
}

static void paint(WgViewer *viewer, cairo_t *cr, WgPen *pen)
{
    WgInteriorView *self = WG_INTERIOR_VIEW(viewer);
    const WgCamera *camera = wg_viewer_get_camera(viewer);
    WgInteriorPainting painting = {pen, wg_palette(wg_is_dark()), camera, self->world};
    wg_pen_begin(pen, cr, NULL);
    wg_pen_fill_box(pen, (WgBox){0, 0, 2 * camera->width, 2 * camera->height}, 0,
                    painting.palette->paper);
    if (self->interior != NULL) {
        wg_interior_paint_ground(&painting, self->interior);
        wg_interior_view_paint_brush(self, pen, painting.palette);
        if (self->interior->route == current_route(self))
            wg_interior_paint_walks(&painting, self->interior);
        wg_interior_paint_markers(&painting, self->preview != NULL ? self->preview : self->markers,
                                  current_route(self), wg_document_get_selection(self->document));
        wg_interior_view_paint_gesture(self, pen, painting.palette);
    }
    wg_pen_end(pen);
}

static void dispose(GObject *object)
{
    WgInteriorView *self = WG_INTERIOR_VIEW(object);
    wg_job_cancel(&self->job);
    g_clear_pointer(&self->aim, wg_aim_free);
    g_clear_pointer(&self->interior, wg_interior_free);
    g_clear_pointer(&self->markers, g_array_unref);
    g_clear_pointer(&self->preview, g_array_unref);
    g_clear_pointer(&self->dabs, g_array_unref);
    g_clear_pointer(&self->world, wg_record_unref);
    g_clear_pointer(&self->map_id, g_free);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(wg_interior_view_parent_class)->dispose(object);
}

static void wg_interior_view_class_init(WgInteriorViewClass *klass)
{
    WgViewerClass *viewer_class = WG_VIEWER_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    viewer_class->least_zoom = 0.002;
    viewer_class->most_zoom = 64;
    viewer_class->paint = paint;
    viewer_class->fit = fit;
    wg_interior_view_class_init_input(viewer_class);
    wg_interior_view_class_init_menu(viewer_class);
    changed_signal = g_signal_new("changed", WG_TYPE_INTERIOR_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("hovered", WG_TYPE_INTERIOR_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void wg_interior_view_init(WgInteriorView *self)
{
    self->dabs = g_array_new(FALSE, FALSE, sizeof(WgPoint));
    self->brush_size = 1;
    wg_widget_set_label(self, _("Inside the map"));
    wg_interior_view_init_menu(self);
}

WgInteriorView *wg_interior_view_new(WgSession *session)
{
    WgInteriorView *self = g_object_new(WG_TYPE_INTERIOR_VIEW, NULL);
    self->session = g_object_ref(session);
    self->document = wg_session_get_document(session);
    self->routing = wg_session_get_routing(session);
    self->viewpoint = wg_session_get_viewpoint(session);
    wg_interior_view_list_markers(self);
    show_map(self);
    wg_observe(self->viewpoint, "notify::inside", G_CALLBACK(show_map), self);
    wg_observe(self->routing, "changed", G_CALLBACK(refresh), self);
    wg_observe(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(refresh), self);
    wg_observe(self->document, "selection-changed", G_CALLBACK(gtk_widget_queue_draw), self);
    return self;
}
