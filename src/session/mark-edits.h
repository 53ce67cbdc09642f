/* Edits to the designer's marks that are not a field of a map. */
#pragma once

#include "session/document.h"

/* Adds the note, or replaces the one with its id, and selects it. If it is now tied to another map,
 * it stays where it lay in the graph. */
void wg_document_put_sticky(WgDocument *self, const WgSticky *original, const WgSticky *sticky);

/* The one that the region has, or else a blank one. */
WgRegionStyle *wg_document_dup_region_style(WgDocument *self, const char *region);

/* A blank one is removed. */
void wg_document_put_region_style(WgDocument *self, const WgRegionStyle *style);

/* "3 maps", "1 sticky note" or "3 maps and 1 sticky note" */
char *wg_selection_describe_placed(const WgSelection *selection);
