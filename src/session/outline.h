/* The maps under their regions' headings, or those that a search finds, best first.
 *
 * Properties: "query", which can be set, and "finds-nothing". "changed" follows each update. */
#pragma once

#include "draw/palette.h"
#include "session/record-list.h"
#include "session/view-filter.h"

#define WG_TYPE_OUTLINE (wg_outline_get_type())
G_DECLARE_FINAL_TYPE(WgOutline, wg_outline, WG, OUTLINE, WgObservable)

WgOutline *wg_outline_new(WgDocument *document, WgRecordList *maps, WgViewFilter *filter);

/* Of WgItem. */
GListModel *wg_outline_get_items(WgOutline *self);

/* Catches up with the document, which it leaves to its view to pace. */
void wg_outline_update(WgOutline *self);

gboolean wg_outline_is_searching(WgOutline *self);

gboolean wg_outline_has_regions(WgOutline *self);

/* That of the map's region on the canvas. */
WgColour wg_outline_get_colour(WgOutline *self, const WgMap *map);

/* Selects the item's map, or all the maps under a heading. */
void wg_outline_select(WgOutline *self, const WgItem *item);
