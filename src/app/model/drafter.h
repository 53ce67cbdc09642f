/* Keeps a draft of a document's unsaved changes, never more than a few seconds behind. */
#pragma once

#include "app/model/document.h"
#include "app/model/draft-file.h"

typedef struct WgDrafter WgDrafter;

/* `restored` is the draft that the document came from, or NULL. `*stamp` is read at each write. */
WgDrafter *wg_drafter_new(WgDocument *document, WgDraftFile *restored, char *const *stamp);

/* Deletes the draft: the user has saved the work, or chosen to drop it. */
void wg_drafter_free(WgDrafter *self);

/* Deletes a draft, off the main thread. */
void wg_drafter_discard(WgDraftFile *file);
