/* The world as cards and arrows, with the route and the selection on top.
 *
 * Signal: "scene-changed". */
#pragma once

#include "app/canvas/viewer.h"
#include "draw/align.h"
#include "draw/drawn-route.h"
#include "draw/stickies.h"
#include "session/session.h"

#define WG_TYPE_CANVAS (wg_canvas_get_type())
G_DECLARE_FINAL_TYPE(WgCanvas, wg_canvas, WG, CANVAS, WgViewer)

WgCanvas *wg_canvas_new(WgSession *session);

/* In a large world the scene is a moment behind an edit, unless this is called. */
void wg_canvas_catch_up(WgCanvas *self);
const WgScene *wg_canvas_get_scene(WgCanvas *self);
const WgDrawnRoute *wg_canvas_get_drawn_route(WgCanvas *self);
const WgStickies *wg_canvas_get_stickies(WgCanvas *self);

/* Of the selected cards, portals and notes; empty if none shows. */
WgBox wg_canvas_bound_selection(WgCanvas *self);

/* Where a map's card is drawn, in pixels; empty if it has none. */
WgBox wg_canvas_locate_map(WgCanvas *self, const char *id);

/* These ask for the details beside the pointer, or beside the selected map. */
void wg_canvas_begin_map(WgCanvas *self);
void wg_canvas_begin_portal(WgCanvas *self);
void wg_canvas_begin_sticky(WgCanvas *self);

/* These act on the selection. */
void wg_canvas_edit_sticky(WgCanvas *self);
void wg_canvas_align(WgCanvas *self, WgAlignment how);
