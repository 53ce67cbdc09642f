/* The parts of painting a graph. */
#pragma once

#include "draw/labels.h"

/* Of paper, in every colour of the world while a route is painted on top. */
#define WG_DIMMED_FADE 0.3

/* paint-regions.c. From afar, the name of a derived region's capital serves as its title. */
void wg_paint_outlines(const WgPainting *self, double fade);
void wg_paint_region_titles(WgLabels *labels);
WgColour wg_painting_title_ink(const WgPainting *self, int region_number);

/* paint-overview.c: from afar, maps are dots, and are named as towns are on a map. */
void wg_paint_thread(const WgPainting *self, const WgLink *link, WgColour colour, double pixels);
void wg_paint_overview(const WgPainting *self, double fade);
void wg_paint_overview_labels(WgLabels *labels);
void wg_paint_selected_dot(const WgPainting *self, const WgCard *card, gboolean with_name);

/* paint-route.c. Both are for the painting's route. */
void wg_paint_drawn_route(const WgPainting *self, const WgSelection *selection);
void wg_paint_route_labels(WgLabels *labels);
