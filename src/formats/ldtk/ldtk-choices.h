/* What only the game knows: which layer and values block, and which references are doors. */
#pragma once

#include "formats/ldtk/ldtk.h"

/* Sets the collision layer, its walls and the cell size, and lists the reading's settings. */
gboolean wg_ldtk_choose(WgLdtk *self, WgReading *reading, GError **error);

/* Whether the options let this field of this kind of entity be a door. */
gboolean wg_ldtk_is_door(const WgReadOptions *options, const char *entity, const char *field);
gboolean wg_ldtk_is_reference(const WgJson *field);
