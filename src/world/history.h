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

/* Changes every world, for what undo cannot take back, such as a write to a file. */
typedef void (*WgAmendFunc)(WgWorld *draft, gconstpointer data);
void wg_history_amend(WgHistory *self, WgAmendFunc amend, gconstpointer data);
