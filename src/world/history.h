/* Undo and redo as a list of worlds, bounded in steps and in memory. */
#pragma once

#include "world/world.h"

#define WG_HISTORY_STEPS 1000
#define WG_HISTORY_BYTES ((gsize)256 * 1024 * 1024)

typedef struct WgHistory WgHistory;

WgHistory *wg_history_new(const WgWorld *world);
void wg_history_free(WgHistory *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgHistory, wg_history_free)

const WgWorld *wg_history_current(const WgHistory *self);

/* A copy of the current world to edit. Its portal counter is past ids that undo took back. */
WgWorld *wg_history_draft(const WgHistory *self);

/* Drops what could be redone. Pushes in a row with the same `gesture`, unless it is NULL, make one
 * step. Returns FALSE, and does nothing, if `world` equals the current one. */
gboolean wg_history_push(WgHistory *self, const WgWorld *world, const char *description,
                         const char *gesture);

/* The description of the step that would be taken; NULL if there is none. */
const char *wg_history_peek_undo(const WgHistory *self);
const char *wg_history_peek_redo(const WgHistory *self);
void wg_history_undo(WgHistory *self);
void wg_history_redo(WgHistory *self);

/* These two are for what undo cannot take back. */

/* Makes `folder` the one that paths start from. A step moves there only when it is next current, so
 * the cost does not grow with the history. */
void wg_history_rebase(WgHistory *self, const char *folder);

/* After a write to the source. A step from before an update keeps its older records, so that
 * undoing the update and writing again brings a colleague's work back in instead of reverting it.
 */
void wg_history_set_synced(WgHistory *self, const WgSynced *synced);

/* Likewise for the settings of the source, and for the portal ids that it has used up. */
void wg_history_set_source(WgHistory *self, const WgWorld *in_step);
