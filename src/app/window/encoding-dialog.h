/* A choice of encoding, with a sample of how the file reads in it. */
#pragma once

#include "app/dialog.h"
#include "formats/core/options.h"

/* It begins with the encoding in `options`. `parent` is the source of the result. */
void wg_encoding_dialog_ask_async(gpointer parent, const char *path, const WgReadOptions *options,
                                  GAsyncReadyCallback callback, gpointer data);

/* Replaces `*options` with those given and the user's choice; FALSE if the user cancelled. */
gboolean wg_encoding_dialog_ask_finish(GAsyncResult *result, WgReadOptions *options);
