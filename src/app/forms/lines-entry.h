/* An entry for text of several lines, which grows with it. Shift+Enter begins a line.
 *
 * Signals: "changed", and "activate" for Enter. */
#pragma once

#include "app/widgets.h"

#define WG_TYPE_LINES_ENTRY (wg_lines_entry_get_type())
G_DECLARE_FINAL_TYPE(WgLinesEntry, wg_lines_entry, WG, LINES_ENTRY, GtkTextView)

char *wg_lines_entry_dup_text(WgLinesEntry *self);

/* `placeholder` is shown while it is empty, and may be NULL. */
void wg_lines_entry_show(WgLinesEntry *self, const char *text, const char *placeholder);
