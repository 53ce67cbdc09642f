/* Turns all the shortest routes of a graph into a pack. */
#pragma once

#include "export/pack.h"
#include "routes/table.h"

/* Against the limits of export.h. It is quick, and needs no weights. */
gboolean wg_tabulate_check_size(const WgGraph *graph, GError **error);

/* `graph` must have passed that check, and `table` be of it. Refuses too heavy a route. */
WgPack *wg_tabulate(const WgWorld *world, const WgGraph *graph, WgTable *table, GError **error);
