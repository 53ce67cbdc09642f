/* The weight of every route as a heat map: a row per origin, a column per destination.
 *
 * Properties: "session", which is set once, and "query", a search for the origins to keep. */
#pragma once

#include "app/canvas/viewer.h"

#define WG_TYPE_DISTANCE_VIEW (wg_distance_view_get_type())
G_DECLARE_FINAL_TYPE(WgDistanceView, wg_distance_view, WG, DISTANCE_VIEW, WgViewer)

/* The middle of a pair's cell, in pixels. */
WgVector wg_distance_view_locate(WgDistanceView *self, const char *from, const char *to);
