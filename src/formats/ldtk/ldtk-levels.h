/* Levels as maps, where they lie, and the edges at which they touch. */
#pragma once

#include "formats/ldtk/ldtk.h"

/* These add the maps, and then the seams. */
gboolean wg_ldtk_read_levels(WgLdtk *self, WgReading *reading, GError **error);
gboolean wg_ldtk_read_edges(const WgLdtk *self, WgReading *reading, GError **error);
void wg_ldtk_level_free(gpointer data);

/* The values of "fieldInstances", but for references. NULL if there are none. */
WgJson *wg_ldtk_read_fields(const WgJson *owner);
