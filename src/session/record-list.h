/* A document's maps or portals as a list model. A record keeps its item through edits, so that a
 * list keeps its focus and scrolling. Items do not signal: a view follows the document. */
#pragma once

#include "session/document.h"

#include <gio/gio.h>

#define WG_TYPE_ITEM (wg_item_get_type())
G_DECLARE_FINAL_TYPE(WgItem, wg_item, WG, ITEM, GObject)

struct _WgItem {
    GObject parent_instance;
    gconstpointer record; /* as it last was; for a heading, a map of its region */
    gboolean is_heading;
};

WgItem *wg_item_new(gconstpointer record);
void wg_item_set_record(WgItem *self, gconstpointer record);

/* Makes `store` hold `items`, with one change that leaves out the ends that are the same. */
void wg_item_store_assign(GListStore *store, const GPtrArray *items);

#define WG_TYPE_RECORD_LIST (wg_record_list_get_type())
G_DECLARE_FINAL_TYPE(WgRecordList, wg_record_list, WG, RECORD_LIST, GObject)

WgRecordList *wg_record_list_new(WgDocument *document, const WgRecordType *type);

/* Of WgItem, in file order. It costs nothing until one of these is first called. */
GListModel *wg_record_list_get_items(WgRecordList *self);

/* `record` is one of the present world's. */
WgItem *wg_record_list_find(WgRecordList *self, gconstpointer record);
