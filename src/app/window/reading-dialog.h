/* All that a reader said of a file, with a button for each fix. */
#pragma once

#include "app/dialog.h"
#include "formats/core/doubt.h"

typedef struct {
    const char *title;
    const char *summary;
    const GPtrArray *doubts;
    const GPtrArray *warnings;
} WgReadingNotes;

void wg_reading_dialog_ask_async(gpointer parent, const WgReadingNotes *notes,
                                 GAsyncReadyCallback callback, gpointer data);

/* The fix that was chosen, for as long as `result` lives; or NULL. */
const WgFix *wg_reading_dialog_ask_finish(GAsyncResult *result);
