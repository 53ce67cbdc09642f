/* The last check before a route table is written. */
#pragma once

#include "export/pack.h"
#include "routes/table.h"

/* Reads the pack as a game would. From every place, the chain of next hops to every map must arrive
 * with the weight and the number of portals that `table` states. */
gboolean wg_replay(const WgPack *pack, const WgTable *table, GError **error);
