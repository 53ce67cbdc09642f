#pragma once

#include "draw/marks.h"

#define WG_NO_ROUTE_COLOUR 0x77767B

/* `record` is a map or a portal. Takes `label`. */
WgMark *wg_marks_add(WgMarks *self, gconstpointer record, WgColour colour, char *label);

/* Greys the maps that have no mark yet. `label` may be NULL. */
void wg_marks_add_rest(WgMarks *self, const char *label);

/* From green at 0, through yellow, to red at 1. */
WgColour wg_colour_for_distance(double share);

gboolean wg_marks_add_stages(WgMarks *self, const WgRouteContext *context, const WgView *question,
                             GError **error);
gboolean wg_marks_add_suggestions(WgMarks *self, const WgRouteContext *context,
                                  const WgView *question, GError **error);
