/* The foldable panel below the canvas: problems, changes, rules, and the tables. */
#pragma once

#include "app/panels/record-table.h"
#include "session/colouring.h"

#define WG_TYPE_DRAWER (wg_drawer_get_type())
G_DECLARE_FINAL_TYPE(WgDrawer, wg_drawer, WG, DRAWER, GtkBox)

WgDrawer *wg_drawer_new(WgRouting *routing, WgAnalyzer *analyzer, WgColouring *colouring);

/* "problems", "changes", "rules", "portals", "maps" or "distances"; "" folds the drawer down to its
 * tabs. */
void wg_drawer_show(WgDrawer *self, const char *page);

/* The open page, or NULL. */
GtkWidget *wg_drawer_get_page(WgDrawer *self);
const char *wg_drawer_get_page_name(WgDrawer *self);
