/* The document's selection, as a list of WgItem shows and changes it. It keeps none of its own. */
#pragma once

#include "app/widgets.h"
#include "session/record-list.h"

#define WG_TYPE_ITEM_SELECTION (wg_item_selection_get_type())
G_DECLARE_FINAL_TYPE(WgItemSelection, wg_item_selection, WG, ITEM_SELECTION, GObject)

/* `list` is the list view that will show it, which scrolls to what is selected elsewhere. */
WgItemSelection *wg_item_selection_new(WgDocument *document, GListModel *items, GtkWidget *list);
void wg_item_selection_scroll_to_first(WgItemSelection *self);

/* Selects `record`, unless it is already, and opens its menu on the panel around `near`, at a point
 * of `near`. */
void wg_open_record_menu(gconstpointer record, GtkWidget *near, double x, double y);
