/* Paints what is said about a world, on top of the world itself. */
#pragma once

#include "draw/labels.h"

/* The marked portals, and the cards of maps that are gone. */
void wg_paint_marks(const WgPainting *self);

/* On a graph, what the marks of its cards and portals say, wherever there is room. */
void wg_paint_mark_labels(WgLabels *labels);
void wg_paint_mark_label(const WgPainting *self, const WgMark *mark, WgVector centre, double scale);

/* What stands in the way of a route that does not exist. */
void wg_paint_culprits(const WgPainting *self, const WgDrawnRoute *drawn_route,
                       const WgSelection *culprits);

/* The way that a route took in an earlier world. */
void wg_paint_former_route(const WgPainting *self, const WgDrawnRoute *drawn_route,
                           const WgRoute *route);

/* Another way between the route's ends. */
void wg_paint_alternative(const WgPainting *self, const WgDrawnRoute *drawn_route,
                          const WgRoute *route);
