#pragma once

#include "app/canvas/interior-view.h"
#include "session/door-edits.h"

/* What the pointer was pressed on. */
typedef struct {
    WgVector pixel;
    const WgMarker *marker; /* one of the view's, or NULL */
    int corner;             /* of the marker's door, or -1 */
    gboolean draws;         /* a new door */
    gboolean is_double;
} WgGrip;

/* A door that waits for the user to point at its landing in this map. */
typedef struct WgAim WgAim;

struct _WgInteriorView {
    WgViewer parent_instance;
    WgSession *session;
    WgDocument *document; /* these three are its parts */
    WgRouting *routing;
    WgViewpoint *viewpoint;
    char *map_id;   /* that `interior` and the job are for */
    WgWorld *world; /* that `markers` are of */
    GArray *markers;
    GArray *preview; /* shown in their place during a gesture, or NULL */
    WgInterior *interior;
    WgJob *job;
    gboolean is_outdated; /* something changed while the job ran */

    WgPoint hovered;
    WgPoint spot; /* where the last menu was opened */
    WgGrip grip;
    WgArea outline;   /* of the door that is being drawn or resized */
    gint64 asked_for; /* a portal of the door whose target is being asked for; 0 for a new one */
    WgAim *aim;

    WgInsideTool tool;
    int brush_size;
    WgPoint last_dab;
    GArray *dabs; /* the WgPoints that were painted since `interior` was made */
    guint n_strokes;
};

/* interior-view.c */

WgPoint wg_interior_view_cell_at(WgInteriorView *self, WgVector pixel);
void wg_interior_view_commit(WgInteriorView *self, const WgWorld *draft, const char *what,
                             const char *gesture);

/* Also ends the grip and the preview. */
void wg_interior_view_list_markers(WgInteriorView *self);

/* Shows the markers of a draft, or with NULL those of the document again. */
void wg_interior_view_preview(WgInteriorView *self, const WgWorld *draft);

/* interior-input.c */

void wg_interior_view_class_init_input(WgViewerClass *klass);
void wg_interior_view_paint_gesture(WgInteriorView *self, WgPen *pen, const WgPalette *palette);

/* interior-markers.c */

/* The nearest; of those on one cell, a selected door's, or else the one painted last. These two
 * give NULL if there is none. */
const WgMarker *wg_interior_view_find_marker(WgInteriorView *self, WgVector pixel);
const WgMarker *wg_interior_view_find_selected(WgInteriorView *self);

void wg_interior_view_select(WgInteriorView *self, const WgMarker *marker);
void wg_interior_view_follow(WgInteriorView *self, const WgMarker *marker);
void wg_interior_view_place(WgInteriorView *self, const WgMarker *marker, WgPoint cell);
void wg_interior_view_resize(WgInteriorView *self, const WgDoor *door, WgArea bounds);

/* interior-menu.c */

void wg_interior_view_class_init_menu(WgViewerClass *klass);
void wg_interior_view_init_menu(WgInteriorView *self);

/* interior-doors.c */

void wg_aim_free(WgAim *self);

/* These two ask for the target map, and then go there and aim. */
void wg_interior_view_begin_door(WgInteriorView *self, WgArea cells);
void wg_interior_view_begin_retarget(WgInteriorView *self, const WgMarker *marker);

/* While aiming. */
void wg_interior_view_preview_landing(WgInteriorView *self, WgPoint cell);
void wg_interior_view_land(WgInteriorView *self, WgPoint cell);

/* interior-brush.c */

static inline gboolean wg_interior_view_has_brush(const WgInteriorView *self)
{
    return self->aim == NULL && (self->tool == WG_INSIDE_BLOCK || self->tool == WG_INSIDE_CLEAR);
}

void wg_interior_view_paint_to(WgInteriorView *self, WgPoint cell);
void wg_interior_view_paint_brush(WgInteriorView *self, WgPen *pen, const WgPalette *palette);
