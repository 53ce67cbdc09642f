/* What an update from the source will change, with a choice for each thing that both sides changed.
 */
#pragma once

#include "app/dialog.h"
#include "formats/sync/merge.h"

/* `accept` labels the button. `parent` is the source of the result. */
void wg_merge_dialog_ask_async(gpointer parent, const char *source_name, const WgMerge *merge,
                               const char *accept, GAsyncReadyCallback callback, gpointer data);

/* A new reference to the keys of the conflicts that the source wins; NULL if the user declined. */
GHashTable *wg_merge_dialog_ask_finish(GAsyncResult *result);
