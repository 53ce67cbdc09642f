/* The drafts that a killed editor left behind, which are offered one at a time.
 *
 * Property: "note", a sentence about the first of them; NULL if there is none. */
#pragma once

#include "session/autosave-file.h"
#include "session/observable.h"

#define WG_TYPE_ORPHANS (wg_orphans_get_type())
G_DECLARE_FINAL_TYPE(WgOrphans, wg_orphans, WG, ORPHANS, WgObservable)

WgOrphans *wg_orphans_new(void);

/* Off the main thread. Call it once in a process. */
void wg_orphans_find(WgOrphans *self);

/* These are about the first, and do nothing if there is none. */
WgAutosaveFile *wg_orphans_take(WgOrphans *self);
void wg_orphans_discard(WgOrphans *self);
