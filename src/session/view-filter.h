/* Which part of a document's world is shown.
 *
 * Properties: "hide-teleports" and "route-only", which can be set; "steps-around", which is 0 for
 * the whole world; "can-show-around" and "has-folded". */
#pragma once

#include "draw/filter.h"
#include "session/document.h"

#define WG_TYPE_VIEW_FILTER (wg_view_filter_get_type())
G_DECLARE_FINAL_TYPE(WgViewFilter, wg_view_filter, WG, VIEW_FILTER, WgObservable)

WgViewFilter *wg_view_filter_new(WgDocument *document);
const WgFilter *wg_view_filter_get(WgViewFilter *self);

/* Shows the maps within `n_steps` of the map `id`, or of the last such map if that is NULL. With 0
 * it shows the whole world. */
void wg_view_filter_show_around(WgViewFilter *self, const char *id, guint n_steps);

gboolean wg_view_filter_is_folded(WgViewFilter *self, const char *region);
void wg_view_filter_set_folded(WgViewFilter *self, const char *region, gboolean is_folded);

/* Folding returns FALSE if the world has no regions. */
gboolean wg_view_filter_fold_all(WgViewFilter *self);
void wg_view_filter_unfold_all(WgViewFilter *self);

/* Hides nothing; regions stay folded. */
void wg_view_filter_show_all(WgViewFilter *self);

/* To and from the members of a view that say the same. */
void wg_view_filter_store(WgViewFilter *self, WgView *view);
void wg_view_filter_restore(WgViewFilter *self, const WgView *view);
