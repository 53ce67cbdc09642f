/* A spreadsheet's first rows, with choices of sheet, header row, encoding and columns. */
#pragma once

#include "app/dialog.h"
#include "formats/core/format.h"

/* It begins with the choices in `options`. `accept` labels the button. `parent` is the source of
 * the result. */
void wg_sheet_dialog_ask_async(gpointer parent, const char *path, const WgReadOptions *options,
                               const char *accept, GAsyncReadyCallback callback, gpointer data);

/* Replaces `*options` with the user's choices; FALSE if the user cancelled. */
gboolean wg_sheet_dialog_ask_finish(GAsyncResult *result, WgReadOptions *options);
