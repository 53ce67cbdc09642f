/* What an update from the source will change, with a choice for each thing that both sides changed.
 */
#pragma once

#include "app/widgets.h"
#include "formats/sync/merge.h"

/* `yielded` has the keys of the conflicts that the source wins. */
typedef void (*WgMergeFunc)(gpointer parent, GHashTable *yielded);

/* `accept` labels the button, and `callback` is called only if that is pressed. */
void wg_merge_dialog_show(GtkWindow *parent, const char *source_name, const WgMerge *merge,
                          const char *accept, WgMergeFunc callback);
