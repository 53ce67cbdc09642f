/* Lets checks that know only cells see doors with an area: such a door is replaced by a one-cell
 * copy, with the same id, on each of its cells that matters. */
#pragma once

#include "world/world.h"

typedef struct WgWideDoors WgWideDoors;

/* It borrows `doors`, which are portals that have a cell. */
WgWideDoors *wg_wide_doors_new(const GPtrArray *doors);
void wg_wide_doors_free(WgWideDoors *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgWideDoors, wg_wide_doors_free)

/* Says that a cell matters. It may be unknown. */
void wg_wide_doors_note(WgWideDoors *self, const char *map, WgPoint cell);

/* Notes the cells of one-cell doors, and for each area a cell that it shares with the first area
 * that `clashes` with it. */
void wg_wide_doors_note_overlaps(WgWideDoors *self,
                                 gboolean (*clashes)(const WgPortal *, const WgPortal *));

/* The doors in their order. The copies last as long as `self`. */
GPtrArray *wg_wide_doors_list_by_cell(WgWideDoors *self);
