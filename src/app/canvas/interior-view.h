/* The inside of the map that the viewpoint is in, where markers are dragged and cells are painted.
 *
 * Signals: "changed" for another map or new ground, and "hovered" when the pointer's cell does. */
#pragma once

#include "app/canvas/viewer.h"
#include "draw/interior.h"
#include "session/session.h"

#define WG_TYPE_INTERIOR_VIEW (wg_interior_view_get_type())
G_DECLARE_FINAL_TYPE(WgInteriorView, wg_interior_view, WG, INTERIOR_VIEW, WgViewer)

typedef enum {
    WG_BRUSH_NONE, /* markers are moved */
    WG_BRUSH_BLOCK,
    WG_BRUSH_CLEAR,
} WgBrush;

WgInteriorView *wg_interior_view_new(WgSession *session);

/* These give NULL if there is none. The interior may be a moment behind the document. */
const WgMap *wg_interior_view_get_map(WgInteriorView *self);
const WgInterior *wg_interior_view_get_interior(WgInteriorView *self);

/* `size` is the side of a square, in cells. */
void wg_interior_view_set_brush(WgInteriorView *self, WgBrush brush, int size);

WgPoint wg_interior_view_get_hovered_cell(WgInteriorView *self);

/* In pixels. */
WgVector wg_interior_view_locate(WgInteriorView *self, WgPoint cell);
