/* A widget that looks at a plane through a camera, and lets the user pan and zoom it.
 *
 * Signal: "camera-changed". */
#pragma once

#include "app/widgets.h"
#include "draw/pen.h"

#define WG_TYPE_VIEWER (wg_viewer_get_type())
G_DECLARE_DERIVABLE_TYPE(WgViewer, wg_viewer, WG, VIEWER, GtkWidget)

struct _WgViewerClass {
    GtkWidgetClass parent_class;
    double least_zoom;
    double most_zoom;
    gboolean wheel_scrolls; /* and zooms only with Ctrl */

    /* `cr` is in pixels. */
    void (*paint)(WgViewer *self, cairo_t *cr, WgPen *pen);

    /* Sets the camera to show everything. */
    void (*fit)(WgViewer *self, WgCamera *camera);

    /* Keeps the camera within bounds. May be NULL. */
    void (*constrain)(WgViewer *self, WgCamera *camera);

    /* The primary button, unless it pans. All points are in pixels; all but `press` may be NULL.
     * `drag` comes once the pointer has really moved, and `release` ends every press. */
    void (*press)(WgViewer *self, WgVector pixel, int n_presses, GdkModifierType state);
    void (*drag)(WgViewer *self, WgVector pixel);
    void (*release)(WgViewer *self, WgVector pixel, gboolean dragged, GdkModifierType state);
    void (*cancel)(WgViewer *self);
    void (*hover)(WgViewer *self, WgVector pixel);
    void (*open_menu)(WgViewer *self, WgVector pixel, gboolean by_keyboard);
    char *(*describe)(WgViewer *self, WgVector pixel); /* for a tooltip */
};

typedef void (*WgFraming)(WgViewer *self, WgCamera *camera);

const WgCamera *wg_viewer_get_camera(WgViewer *self);
WgPen *wg_viewer_get_pen(WgViewer *self);
WgVector wg_viewer_from_pixels(WgViewer *self, WgVector pixel);
void wg_viewer_centre_on(WgViewer *self, WgVector point);
void wg_viewer_look_at(WgViewer *self, WgVector point, double zoom);
void wg_viewer_zoom_by(WgViewer *self, double factor);

/* Applies `framing` now, and whenever the widget is resized until the user next acts in it. */
void wg_viewer_frame(WgViewer *self, WgFraming framing);
void wg_viewer_fit(WgViewer *self);

/* Stops that, so that the picture holds still. */
void wg_viewer_hold_still(WgViewer *self);

/* Ends a press or drag without its effect. */
void wg_viewer_cancel_press(WgViewer *self);

/* Where the pointer is if it is over the widget, and otherwise the middle. */
WgVector wg_viewer_get_pointer(WgViewer *self);

/* -1, 0 or 1 on each axis; FALSE if it is no arrow key. */
gboolean wg_key_get_direction(guint key, WgVector *direction);
