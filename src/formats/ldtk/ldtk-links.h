/* LDtk has no doors of its own: games let one entity refer to another. */
#pragma once

#include "formats/ldtk/ldtk.h"

gboolean wg_ldtk_read_links(WgLdtk *self, WgReading *reading, GError **error);
