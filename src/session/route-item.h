/* A row of one of the lists about a route: a step, a ranked map or a profile. It never changes.
 *
 * Properties: each member of its words but `key` and `is_walled`. */
#pragma once

#include "session/observable.h"

#include <gio/gio.h>

#define WG_TYPE_ROUTE_ITEM (wg_route_item_get_type())
G_DECLARE_FINAL_TYPE(WgRouteItem, wg_route_item, WG, ROUTE_ITEM, WgObservable)

/* Any but the title may be NULL. */
typedef struct {
    char *key; /* the id or name of what choosing it chooses */
    char *badge;
    char *title;
    char *id; /* shown beside the title */
    char *detail;
    char *split; /* what the weight is made of */
    char *weight;
    char *whole; /* for screen readers and the tooltip; NULL if the title says it all */
    gboolean is_walled;
} WgRouteWords;

/* Takes the texts. */
WgRouteItem *wg_route_item_new(WgRouteWords words);
const WgRouteWords *wg_route_item_get_words(WgRouteItem *self);
gboolean wg_route_item_reads_alike(WgRouteItem *a, WgRouteItem *b);

void wg_route_items_append(GListStore *items, WgRouteWords words);

/* NULL if there is no such item. The key is borrowed from the item. */
const char *wg_route_items_get_key(GListStore *items, guint index);

/* G_MAXUINT if no item has it. */
guint wg_route_items_find(GListStore *items, const char *key);
