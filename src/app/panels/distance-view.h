/* The weight of every route as a heat map: a row per origin, a column per destination. */
#pragma once

#include "app/canvas/viewer.h"
#include "session/analyzer.h"

#define WG_TYPE_DISTANCE_VIEW (wg_distance_view_get_type())
G_DECLARE_FINAL_TYPE(WgDistanceView, wg_distance_view, WG, DISTANCE_VIEW, WgViewer)

WgDistanceView *wg_distance_view_new(WgRouting *routing, WgAnalyzer *analyzer);

/* Keeps the origins that a search for `query` finds. */
void wg_distance_view_set_query(WgDistanceView *self, const char *query);

/* The middle of a pair's cell, in pixels. */
WgVector wg_distance_view_locate(WgDistanceView *self, const char *from, const char *to);
