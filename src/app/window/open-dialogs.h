/* What is asked or said when a file does not simply open. */
#pragma once

#include "app/widgets.h"
#include "session/opening.h"

/* For an opening that failed with `error`, or that needs its columns chosen. */
void wg_opening_ask_async(gpointer parent, const WgOpening *opening, const GError *error,
                          GAsyncReadyCallback callback, gpointer data);

/* A new opening to try, or NULL. */
WgOpening *wg_opening_ask_finish(GAsyncResult *result);
