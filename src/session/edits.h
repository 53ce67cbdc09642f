/* Edits to what a document has selected, or to its settings. Each is one undo step, and tells the
 * user what the canvas would not show. */
#pragma once

#include "graphviz/box.h"
#include "session/document.h"

/* "Harbour (1001)", "3 maps", "portal 12", "2 maps and 1 portal" */
char *wg_document_describe_selection(WgDocument *self);

void wg_document_delete_selection(WgDocument *self);
void wg_document_toggle_enabled(WgDocument *self);
void wg_document_fill_regions(WgDocument *self);
void wg_document_keep_regions(WgDocument *self);

/* NULL stands for all maps. */
void wg_document_set_pins(WgDocument *self, const WgSelection *maps, gboolean pinned);
char *wg_describe_pinning(guint n_maps, gboolean pinned);

/* Adds clipboard text round `target`, and selects it. FALSE if it was refused. */
gboolean wg_document_paste(WgDocument *self, const char *text, WgVector target,
                           gboolean is_duplicate);

/* See wg_edit_put_setting() and wg_edit_remove_setting(). */
gboolean wg_document_put_setting(WgDocument *self, gconstpointer original, gconstpointer record,
                                 GError **error);
void wg_document_remove_setting(WgDocument *self, gconstpointer record);
