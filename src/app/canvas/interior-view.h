/* The inside of the map that the viewpoint is in, where doors are drawn and dragged and cells are
 * painted.
 *
 * Signals: "changed" for another map, new ground or another request, and "hovered" when the
 * pointer's cell does. */
#pragma once

#include "app/canvas/viewer.h"
#include "draw/interior.h"
#include "session/session.h"

#define WG_TYPE_INTERIOR_VIEW (wg_interior_view_get_type())
G_DECLARE_FINAL_TYPE(WgInteriorView, wg_interior_view, WG, INTERIOR_VIEW, WgViewer)

typedef enum {
    WG_INSIDE_MOVE, /* a drag on bare ground draws a door too */
    WG_INSIDE_DOOR,
    WG_INSIDE_BLOCK,
    WG_INSIDE_CLEAR,
} WgInsideTool;

WgInteriorView *wg_interior_view_new(WgSession *session);

/* These give NULL if there is none. The interior may be a moment behind the document. */
const WgMap *wg_interior_view_get_map(WgInteriorView *self);
const WgInterior *wg_interior_view_get_interior(WgInteriorView *self);

/* `brush_size` is the side of a square, in cells. */
void wg_interior_view_set_tool(WgInteriorView *self, WgInsideTool tool, int brush_size);

/* What the user is asked to point at, or NULL. */
char *wg_interior_view_dup_request(WgInteriorView *self);
void wg_interior_view_stop_aiming(WgInteriorView *self);

WgPoint wg_interior_view_get_hovered_cell(WgInteriorView *self);

/* In pixels. */
WgVector wg_interior_view_locate(WgInteriorView *self, WgPoint cell);
