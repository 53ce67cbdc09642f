#include "app/canvas/viewer.h"

#include <math.h>

#define WHEEL_ZOOM 1.2
#define DRAG_THRESHOLD 4
#define KEY_PAN_PIXELS 60

typedef enum {
    IDLE,
    PANNING,
    PRESSED,
    DRAGGING,
} Phase;

typedef struct {
    WgCamera camera;
    WgFraming framing;
    WgPen *pen;
    Phase phase;
    WgVector pressed_at;
    WgVector pointer;
    gboolean has_pointer;
    gboolean space_is_held;
    double pinch_scale;
} WgViewerPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(WgViewer, wg_viewer, GTK_TYPE_WIDGET)

static guint camera_changed_signal;

static WgViewerPrivate *private_of(WgViewer *self)
{
    return wg_viewer_get_instance_private(self);
}

static double clamp_zoom(WgViewer *self, double zoom)
{
    return CLAMP(zoom, WG_VIEWER_GET_CLASS(self)->least_zoom, WG_VIEWER_GET_CLASS(self)->most_zoom);
}

static void camera_changed(WgViewer *self)
{
    if (WG_VIEWER_GET_CLASS(self)->constrain != NULL)
        WG_VIEWER_GET_CLASS(self)->constrain(self, &private_of(self)->camera);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, camera_changed_signal, 0);
}

const WgCamera *wg_viewer_get_camera(WgViewer *self)
{
    return &private_of(self)->camera;
}

WgPen *wg_viewer_get_pen(WgViewer *self)
{
    return private_of(self)->pen;
}

WgVector wg_viewer_from_pixels(WgViewer *self, WgVector pixel)
{
    return wg_camera_from_pixels(&private_of(self)->camera, pixel);
}

void wg_viewer_look_at(WgViewer *self, WgVector point, double zoom)
{
    WgViewerPrivate *priv = private_of(self);
    priv->framing = NULL;
    priv->camera.centre = point;
    priv->camera.zoom = clamp_zoom(self, zoom);
    camera_changed(self);
}

void wg_viewer_centre_on(WgViewer *self, WgVector point)
{
    wg_viewer_look_at(self, point, private_of(self)->camera.zoom);
}

static void pan_by(WgViewer *self, double dx, double dy)
{
    const WgCamera *camera = &private_of(self)->camera;
    wg_viewer_centre_on(self, (WgVector){camera->centre.x + dx / camera->zoom,
                                         camera->centre.y + dy / camera->zoom});
}

static void zoom_about(WgViewer *self, double factor, WgVector pixel)
{
    const WgCamera *camera = &private_of(self)->camera;
    WgVector fixed = wg_camera_from_pixels(camera, pixel);
    double zoom = clamp_zoom(self, camera->zoom * factor);
    wg_viewer_look_at(self,
                      (WgVector){fixed.x - (pixel.x - camera->width / 2) / zoom,
                                 fixed.y - (pixel.y - camera->height / 2) / zoom},
                      zoom);
}

void wg_viewer_zoom_by(WgViewer *self, double factor)
{
    const WgCamera *camera = &private_of(self)->camera;
    wg_viewer_look_at(self, camera->centre, camera->zoom * factor);
}

void wg_viewer_frame(WgViewer *self, WgFraming framing)
{
    WgViewerPrivate *priv = private_of(self);
    priv->framing = framing;
    if (priv->camera.width <= 0 || priv->camera.height <= 0)
        return;
    framing(self, &priv->camera);
    priv->camera.zoom = clamp_zoom(self, priv->camera.zoom);
    camera_changed(self);
}

void wg_viewer_fit(WgViewer *self)
{
    wg_viewer_frame(self, WG_VIEWER_GET_CLASS(self)->fit);
}

void wg_viewer_hold_still(WgViewer *self)
{
    if (private_of(self)->camera.width > 0)
        private_of(self)->framing = NULL;
}

WgVector wg_viewer_get_pointer(WgViewer *self)
{
    WgViewerPrivate *priv = private_of(self);
    return priv->has_pointer ? priv->pointer
                             : (WgVector){priv->camera.width / 2, priv->camera.height / 2};
}

gboolean wg_key_get_direction(guint key, WgVector *direction)
{
    *direction = (WgVector){(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                            (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
    return direction->x != 0 || direction->y != 0;
}

static GdkModifierType state_of(gpointer controller)
{
    return gtk_event_controller_get_current_event_state(controller);
}

static gboolean scroll_cb(WgViewer *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
    gboolean is_touchpad = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_SURFACE;
    if (is_touchpad && !(state_of(scroll) & GDK_CONTROL_MASK))
        pan_by(self, dx * 2, dy * 2);
    else if (!is_touchpad && (dy == 0 || (state_of(scroll) & GDK_SHIFT_MASK)))
        pan_by(self, (dx + dy) * KEY_PAN_PIXELS, 0);
    else if (WG_VIEWER_GET_CLASS(self)->wheel_scrolls && !(state_of(scroll) & GDK_CONTROL_MASK))
        pan_by(self, 0, dy * KEY_PAN_PIXELS);
    else
        zoom_about(self, pow(WHEEL_ZOOM, is_touchpad ? -dy / 20 : -dy),
                   wg_viewer_get_pointer(self));
    return TRUE;
}

void wg_viewer_cancel_press(WgViewer *self)
{
    WgViewerPrivate *priv = private_of(self);
    if (priv->phase >= PRESSED && WG_VIEWER_GET_CLASS(self)->cancel != NULL)
        WG_VIEWER_GET_CLASS(self)->cancel(self);
    priv->phase = IDLE;
}

static void pinch_begin_cb(WgViewer *self)
{
    wg_viewer_cancel_press(self);
    private_of(self)->pinch_scale = 1;
}

static void pinch_cb(WgViewer *self, double scale, GtkGesture *pinch)
{
    WgVector middle = wg_viewer_get_pointer(self);
    gtk_gesture_get_bounding_box_center(pinch, &middle.x, &middle.y);
    zoom_about(self, scale / private_of(self)->pinch_scale, middle);
    private_of(self)->pinch_scale = scale;
}

static void pressed_cb(WgViewer *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
    WgViewerPrivate *priv = private_of(self);
    WgViewerClass *klass = WG_VIEWER_GET_CLASS(self);
    guint button = gtk_gesture_single_get_current_button(click);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    wg_viewer_cancel_press(self);
    priv->framing = NULL;
    priv->pointer = priv->pressed_at = (WgVector){x, y};
    if (button == GDK_BUTTON_MIDDLE || (button == GDK_BUTTON_PRIMARY && priv->space_is_held)) {
        priv->phase = PANNING;
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "grabbing");
    } else if (button == GDK_BUTTON_PRIMARY) {
        priv->phase = PRESSED;
        klass->press(self, priv->pointer, n_presses, state_of(click));
    } else if (button == GDK_BUTTON_SECONDARY && klass->open_menu != NULL) {
        klass->open_menu(self, priv->pointer, FALSE);
    }
}

static void drag_cb(WgViewer *self, double dx, double dy)
{
    WgViewerPrivate *priv = private_of(self);
    WgVector before = priv->pressed_at;
    WgVector pixel = {before.x + dx, before.y + dy};
    if (priv->phase == PANNING)
        pan_by(self, priv->pointer.x - pixel.x, priv->pointer.y - pixel.y);
    priv->pointer = pixel;
    if (priv->phase == PRESSED && hypot(dx, dy) >= DRAG_THRESHOLD)
        priv->phase = DRAGGING;
    if (priv->phase == DRAGGING && WG_VIEWER_GET_CLASS(self)->drag != NULL)
        WG_VIEWER_GET_CLASS(self)->drag(self, pixel);
}

static void drag_end_cb(WgViewer *self, double dx, double dy, GtkGesture *drag)
{
    WgViewerPrivate *priv = private_of(self);
    Phase phase = priv->phase;
    priv->phase = IDLE;
    if (phase == PANNING)
        gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
    if (phase >= PRESSED && WG_VIEWER_GET_CLASS(self)->release != NULL)
        WG_VIEWER_GET_CLASS(self)->release(self, priv->pointer, phase == DRAGGING, state_of(drag));
}

static void motion_cb(WgViewer *self, double x, double y)
{
    WgViewerPrivate *priv = private_of(self);
    priv->has_pointer = TRUE;
    if (priv->phase != IDLE)
        return;
    priv->pointer = (WgVector){x, y};
    if (!priv->space_is_held && WG_VIEWER_GET_CLASS(self)->hover != NULL)
        WG_VIEWER_GET_CLASS(self)->hover(self, priv->pointer);
}

static void leave_cb(WgViewer *self)
{
    WgViewerPrivate *priv = private_of(self);
    priv->has_pointer = FALSE;
    if (priv->phase == IDLE && WG_VIEWER_GET_CLASS(self)->hover != NULL)
        WG_VIEWER_GET_CLASS(self)->hover(self, (WgVector){-1e6, -1e6});
}

static void hold_space(WgViewer *self, gboolean held)
{
    private_of(self)->space_is_held = held;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), held ? "grab" : NULL);
}

static gboolean key_pressed_cb(WgViewer *self, guint key, guint code, GdkModifierType state)
{
    WgViewerClass *klass = WG_VIEWER_GET_CLASS(self);
    WgVector direction;
    if (!gtk_widget_is_focus(GTK_WIDGET(self)))
        return FALSE;
    if (key == GDK_KEY_space)
        hold_space(self, TRUE);
    else if (key == GDK_KEY_Escape && private_of(self)->phase >= PRESSED)
        wg_viewer_cancel_press(self);
    else if (klass->open_menu != NULL &&
             (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (state & GDK_SHIFT_MASK))))
        klass->open_menu(self, wg_viewer_get_pointer(self), TRUE);
    else if (wg_key_get_direction(key, &direction))
        pan_by(self, direction.x * KEY_PAN_PIXELS, direction.y * KEY_PAN_PIXELS);
    else
        return FALSE;
    return TRUE;
}

static void key_released_cb(WgViewer *self, guint key)
{
    if (key == GDK_KEY_space)
        hold_space(self, FALSE);
}

static void focus_changed_cb(WgViewer *self)
{
    hold_space(self, FALSE);
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
    WgViewer *self = WG_VIEWER(widget);
    if (by_keyboard || private_of(self)->phase != IDLE ||
        gtk_widget_get_first_child(widget) != NULL)
        return FALSE;
    g_autofree char *text = WG_VIEWER_GET_CLASS(self)->describe(self, (WgVector){x, y});
    gtk_tooltip_set_text(tooltip, text);
    gtk_tooltip_set_tip_area(tooltip, &(GdkRectangle){x - 8, y - 8, 16, 16});
    return text != NULL;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    WgViewer *self = WG_VIEWER(widget);
    WgViewerPrivate *priv = private_of(self);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        gtk_popover_present(GTK_POPOVER(child));
    if (width == priv->camera.width && height == priv->camera.height)
        return;
    priv->camera.width = width;
    priv->camera.height = height;
    if (priv->framing != NULL)
        wg_viewer_frame(self, priv->framing);
    else
        camera_changed(self);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    WgViewer *self = WG_VIEWER(widget);
    const WgCamera *camera = &private_of(self)->camera;
    if (camera->width <= 0 || camera->height <= 0)
        return;
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)camera->width, (float)camera->height));
    WG_VIEWER_GET_CLASS(self)->paint(self, cr, private_of(self)->pen);
    cairo_destroy(cr);
}

static void dispose(GObject *object)
{
    for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child(GTK_WIDGET(object))) != NULL;)
        gtk_widget_unparent(child);
    g_clear_pointer(&private_of(WG_VIEWER(object))->pen, wg_pen_free);
    G_OBJECT_CLASS(wg_viewer_parent_class)->dispose(object);
}

static void wg_viewer_class_init(WgViewerClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = snapshot;
    widget_class->query_tooltip = query_tooltip;
    gtk_widget_class_set_css_name(widget_class, "viewer");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    camera_changed_signal = g_signal_new("camera-changed", WG_TYPE_VIEWER, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static gpointer listen(WgViewer *self, gpointer controller, const char *signal, GCallback callback)
{
    g_signal_connect_swapped(controller, signal, callback, self);
    if (gtk_event_controller_get_widget(controller) == NULL)
        gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

static void wg_viewer_init(WgViewer *self)
{
    private_of(self)->camera.zoom = 1;
    private_of(self)->pen = wg_pen_new();
    g_object_set(self, "focusable", TRUE, "has-tooltip", TRUE, "hexpand", TRUE, "vexpand", TRUE,
                 "overflow", GTK_OVERFLOW_HIDDEN, NULL);

    listen(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), "scroll",
           G_CALLBACK(scroll_cb));
    gpointer pinch = listen(self, gtk_gesture_zoom_new(), "begin", G_CALLBACK(pinch_begin_cb));
    listen(self, pinch, "scale-changed", G_CALLBACK(pinch_cb));
    gpointer drag = listen(self, gtk_gesture_drag_new(), "drag-update", G_CALLBACK(drag_cb));
    listen(self, drag, "drag-end", G_CALLBACK(drag_end_cb));
    listen(self, drag, "cancel", G_CALLBACK(wg_viewer_cancel_press));
    gtk_gesture_single_set_button(drag, 0);
    gtk_gesture_single_set_button(
        listen(self, gtk_gesture_click_new(), "pressed", G_CALLBACK(pressed_cb)), 0);
    gpointer motion =
        listen(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(motion_cb));
    listen(self, motion, "leave", G_CALLBACK(leave_cb));
    gpointer keys =
        listen(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(key_pressed_cb));
    listen(self, keys, "key-released", G_CALLBACK(key_released_cb));
    g_signal_connect(self, "notify::has-focus", G_CALLBACK(focus_changed_cb), NULL);
    wg_observe(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(gtk_widget_queue_draw),
               self);
}
