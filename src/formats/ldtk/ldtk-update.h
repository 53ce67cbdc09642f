/* Changing an LDtk project in place. */
#pragma once

#include "formats/ldtk/ldtk.h"

extern const WgCapacity wg_ldtk_capacity;
gboolean wg_ldtk_update(const WgReading *reading, WgRevision *revision, GError **error);
