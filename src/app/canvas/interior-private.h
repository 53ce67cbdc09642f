#pragma once

#include "app/canvas/interior-view.h"

struct _WgInteriorView {
    WgViewer parent_instance;
    WgSession *session;
    WgDocument *document; /* these three are its parts */
    WgRouting *routing;
    WgViewpoint *viewpoint;
    char *map_id;   /* that `interior` and the job are for */
    WgWorld *world; /* what `markers` borrow from */
    GArray *markers;
    WgInterior *interior;
    WgJob *job;
    gboolean is_outdated; /* something changed while the job ran */

    WgPoint hovered;
    WgPoint spot; /* where the last menu was opened */
    int dragged;  /* an index into `markers`, or -1 */
    gboolean is_double;

    WgBrush brush;
    int brush_size;
    WgPoint last_dab;
    GArray *dabs; /* the WgPoints that were painted since `interior` was made */
    guint n_strokes;
};

void wg_interior_view_class_init_input(WgViewerClass *klass);
void wg_interior_view_init_input(WgInteriorView *self);
void wg_interior_view_paint_brush(WgInteriorView *self, WgPen *pen, const WgPalette *palette);
void wg_interior_view_list_markers(WgInteriorView *self);
