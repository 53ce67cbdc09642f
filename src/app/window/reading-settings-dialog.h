/* The choices that a source leaves to its game, such as LDtk's collision layer. */
#pragma once

#include "app/dialog.h"
#include "formats/core/options.h"

void wg_reading_settings_dialog_ask_async(gpointer parent, const char *path,
                                          const WgReadOptions *options,
                                          GAsyncReadyCallback callback, gpointer data);

/* FALSE if it was cancelled. */
gboolean wg_reading_settings_dialog_ask_finish(GAsyncResult *result, WgReadOptions *options);
