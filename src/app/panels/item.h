/* A map, a portal or a region's heading as a row of a list, and what lists of them share.
 *
 * Signal: "changed", when the row should be shown afresh. */
#pragma once

#include "app/widgets.h"
#include "session/document.h"

#define WG_TYPE_ITEM (wg_item_get_type())
G_DECLARE_FINAL_TYPE(WgItem, wg_item, WG, ITEM, GObject)

/* A heading has a map of its region as its record. */
typedef struct {
    gconstpointer record;
    gboolean is_heading;
} WgRow;

const WgRow *wg_item_get_row(WgItem *self);

/* Makes `store` hold `rows`. Items for the same id stay, and so do the focus and the scrolling. */
void wg_item_store_update(GListStore *store, const GArray *rows);

/* Keeps a list's selection and the document's in step. */
typedef struct {
    WgDocument *document;
    GtkSelectionModel *model;
    GtkWidget *list_view;
    gboolean is_busy; /* set it while changing the list's rows */
} WgMirror;

/* `self` must live as long as its list view. */
void wg_mirror_start(WgMirror *self);
void wg_mirror_show_selection(WgMirror *self, gboolean scrolls);

/* Selects `record`, unless it is already, and opens its menu on `owner`, at a point of `near`. */
void wg_mirror_open_menu(WgMirror *self, gconstpointer record, GtkWidget *owner, GtkWidget *near,
                         double x, double y);
