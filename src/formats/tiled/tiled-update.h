/* Changing Tiled's maps in place. */
#pragma once

#include "formats/tiled/tiled-world.h"

gboolean wg_tiled_update(const WgReading *reading, WgRevision *revision, GError **error);
