/* Where in a document the user is looking, and with which panels.
 *
 * Properties that can be set: "inside", the id of the map whose inside is shown, or NULL for the
 * world; "drawer-page", which is "" while the drawer is folded; "style", which is "graph" or
 * "atlas"; "draws-doors", for drags in the atlas; "shows-sidebar" and "shows-minimap".
 * Derived: "is-atlas", "selection-pinned", "is-inside", "can-look-inside" and "shows-grid". */
#pragma once

#include "draw/camera.h"
#include "session/document.h"

#define WG_TYPE_VIEWPOINT (wg_viewpoint_get_type())
G_DECLARE_FINAL_TYPE(WgViewpoint, wg_viewpoint, WG, VIEWPOINT, WgObservable)

WgViewpoint *wg_viewpoint_new(WgDocument *document);

/* NULL stands for the world, which is also shown again when that map is deleted. */
const WgMap *wg_viewpoint_get_inside(WgViewpoint *self);
void wg_viewpoint_look_inside(WgViewpoint *self, const char *id);

/* The selected map, or else the one that the selected portal stands in; NULL if there is neither.
 */
const char *wg_viewpoint_find_selected_place(WgViewpoint *self);

const char *wg_viewpoint_get_drawer_page(WgViewpoint *self);
void wg_viewpoint_open_drawer(WgViewpoint *self, const char *page);

WgStyle wg_viewpoint_get_style(WgViewpoint *self);
void wg_viewpoint_set_style(WgViewpoint *self, WgStyle style);
gboolean wg_viewpoint_draws_doors(WgViewpoint *self);

/* In the style that is shown. */
gboolean wg_viewpoint_is_selection_pinned(WgViewpoint *self);

/* The world's canvas begins with this camera unless its zoom is 0, and then keeps it up to date. */
const WgCamera *wg_viewpoint_get_camera(WgViewpoint *self);
void wg_viewpoint_set_camera(WgViewpoint *self, const WgCamera *camera);
