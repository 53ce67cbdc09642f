/* Keeps a draft of a document's unsaved changes, never more than a few seconds behind. */
#pragma once

#include "session/autosave-file.h"
#include "session/last-view.h"

typedef struct WgAutosaver WgAutosaver;

/* `restored` is the draft that the document came from, or NULL. `*files` and `view`, which
 * must outlive it, are read at each write. */
WgAutosaver *wg_autosaver_new(WgDocument *document, WgAutosaveFile *restored,
                              WgFileSet *const *files, const WgViewParts *view);

/* Deletes the draft: the user has saved the work, or chosen to drop it. */
void wg_autosaver_free(WgAutosaver *self);

/* Deletes a draft, off the main thread. */
void wg_autosaver_discard(WgAutosaveFile *file);
