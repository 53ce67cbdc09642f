/* Changes to the stops of the chosen route. Indices count its `via`. */
#pragma once

#include "session/routing.h"

void wg_routing_add_stop(WgRouting *self, const char *id);
void wg_routing_remove_stop(WgRouting *self, guint index);

/* The order is the user's from then on. */
void wg_routing_move_stop(WgRouting *self, guint index, guint new_index);

/* While this is on, the stops are put in the best order after every change. */
void wg_routing_set_best_order(WgRouting *self, gboolean is_on);
