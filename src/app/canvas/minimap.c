#include "app/canvas/minimap.h"

#include <math.h>

#define WIDTH 168
#define HEIGHT 116
#define MARGIN 7
#define OUTER_MARGIN 11
#define LEAST_DOT 2.0

typedef struct {
    GtkWidget *area;
    WgCanvas *canvas;
    WgPen *pen;
    cairo_surface_t *image; /* of the cards; NULL when the scene has changed */
    gboolean is_dragged;
} Minimap;

static WgCamera frame_scene(const Minimap *self)
{
    WgCamera camera = {.width = WIDTH, .height = HEIGHT};
    wg_camera_frame(&camera, wg_canvas_get_scene(self->canvas)->bounds, MARGIN, 0.2);
    return camera;
}

static void paint_dot(const Minimap *self, const WgCamera *camera, WgBox box, double least,
                      WgColour colour)
{
    box.width = fmax(box.width, least / camera->zoom);
    box.height = fmax(box.height, least / camera->zoom);
    wg_pen_fill_box(self->pen, box, 0, colour);
}

static void paint_cards(Minimap *self, const WgCamera *camera, const WgPalette *palette)
{
    const WgScene *scene = wg_canvas_get_scene(self->canvas);
    const WgDrawnRoute *drawn_route = wg_canvas_get_drawn_route(self->canvas);
    int scale = gtk_widget_get_scale_factor(self->area);
    self->image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH * scale, HEIGHT * scale);
    cairo_t *cr = cairo_create(self->image);
    cairo_scale(cr, scale, scale);
    wg_pen_begin(self->pen, cr, camera);
    for (guint i = 0; i < scene->n_cards; i++)
        paint_dot(self, camera, scene->cards[i].box, LEAST_DOT,
                  wg_colour_mix(scene->cards[i].tint, palette->paper,
                                drawn_route->legs->len > 0 ? 0.55 : 0.2));
    for (guint i = 0; i < drawn_route->stops->len; i++)
        paint_dot(self, camera, g_array_index(drawn_route->stops, WgStop, i).card->box,
                  2 * LEAST_DOT, palette->accent);
    wg_pen_end(self->pen);
    cairo_destroy(cr);
}

static void draw_cb(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    Minimap *self = data;
    const WgPalette *palette = wg_palette(wg_is_dark());
    WgCamera camera = frame_scene(self);
    if (self->image == NULL)
        paint_cards(self, &camera, palette);
    wg_pen_begin(self->pen, cr, &camera);
    wg_pen_image(self->pen, self->image, wg_camera_sees(&camera), FALSE);
    wg_pen_stroke_box(self->pen, wg_camera_sees(wg_viewer_get_camera(WG_VIEWER(self->canvas))), 0,
                      (WgStroke){palette->text, 1 / camera.zoom, FALSE});
    wg_pen_end(self->pen);
}

static Minimap *minimap_of(GtkWidget *area)
{
    return g_object_get_data(G_OBJECT(area), "minimap");
}

/* Whether it would cover a part of a route that is wholly in view. */
static gboolean would_hide_the_route(const Minimap *self)
{
    const WgCamera *camera = wg_viewer_get_camera(WG_VIEWER(self->canvas));
    const WgDrawnRoute *route = wg_canvas_get_drawn_route(self->canvas);
    if (route->bounds.width < 0 || !wg_box_holds(wg_camera_sees(camera), route->bounds))
        return FALSE;
    WgVector corner = {camera->width - WIDTH - 2 * OUTER_MARGIN,
                       camera->height - HEIGHT - 2 * OUTER_MARGIN};
    WgBox covered =
        wg_box_between(wg_camera_from_pixels(camera, corner),
                       wg_camera_from_pixels(camera, (WgVector){camera->width, camera->height}));
    return wg_drawn_route_touches(route, covered);
}

static void camera_changed_cb(GtkWidget *area)
{
    const Minimap *self = minimap_of(area);
    WgBox seen = wg_camera_sees(wg_viewer_get_camera(WG_VIEWER(self->canvas)));
    WgBox bounds = wg_canvas_get_scene(self->canvas)->bounds;
    WgBox both = wg_box_union(seen, bounds);
    gboolean needed = both.width > seen.width + 1 || both.height > seen.height + 1;
    needed = needed && (self->is_dragged || !would_hide_the_route(self));
    /* Not by visibility, which must not change during a layout pass. */
    gtk_widget_set_opacity(area, needed);
    gtk_widget_set_can_target(area, needed);
    gtk_widget_queue_draw(area);
}

static void scene_changed_cb(GtkWidget *area)
{
    g_clear_pointer(&minimap_of(area)->image, cairo_surface_destroy);
    camera_changed_cb(area);
}

static void drag_cb(GtkGestureDrag *drag, double a, double b, Minimap *self)
{
    WgVector start = {0, 0};
    WgVector offset = {0, 0};
    WgCamera camera = frame_scene(self);
    gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
    gtk_gesture_drag_get_offset(drag, &offset.x, &offset.y);
    self->is_dragged = TRUE;
    wg_viewer_centre_on(
        WG_VIEWER(self->canvas),
        wg_camera_from_pixels(&camera, (WgVector){start.x + offset.x, start.y + offset.y}));
}

static void drag_end_cb(Minimap *self)
{
    self->is_dragged = FALSE;
    camera_changed_cb(self->area);
}

static void free_minimap(gpointer data)
{
    Minimap *self = data;
    g_clear_pointer(&self->image, cairo_surface_destroy);
    wg_pen_free(self->pen);
    g_free(self);
}

GtkWidget *wg_minimap_new(WgCanvas *canvas)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", WIDTH, "content-height", HEIGHT,
                     "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, "overflow",
                     GTK_OVERFLOW_HIDDEN, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    Minimap *self = g_new(Minimap, 1);
    *self = (Minimap){area, canvas, wg_pen_new(), NULL};
    g_object_set_data_full(G_OBJECT(area), "minimap", self, free_minimap);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_cb, self, NULL);
    wg_widget_set_label(area, _("Minimap"));

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(drag_cb), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(drag_cb), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(drag_end_cb), self);
    gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(drag));
    wg_observe(canvas, "camera-changed", G_CALLBACK(camera_changed_cb), area);
    wg_observe(canvas, "scene-changed", G_CALLBACK(scene_changed_cb), area);
    wg_observe(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(scene_changed_cb), area);
    gtk_widget_add_css_class(area, "floating");
    return area;
}
