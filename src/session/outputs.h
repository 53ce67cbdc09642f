/* Route tables and pictures of a session's world. They wait their turn among its writes, show the
 * world as it is by then, and tell the user what was written. */
#pragma once

#include "project/output.h"
#include "session/session.h"

/* It is copied. An empty one asks for all that the project keeps. */
typedef struct {
    gpointer settings; /* a WgExport or a WgView, whose own path does not count */
    char *path;        /* without one, a picture is only made, as PNG */
    gboolean is_forced;
    char *news; /* a notice that the one on success begins with */

    /* Once the file is written, the project keeps the settings and the path. A view takes the place
     * of its namesake, or else of `replaces`. */
    gboolean remembers;
    WgView *replaces;
} WgOutputRequest;

void wg_session_export_async(WgSession *self, const WgOutputRequest *request,
                             GAsyncReadyCallback callback, gpointer data);
void wg_session_draw_async(WgSession *self, const WgOutputRequest *request,
                           GAsyncReadyCallback callback, gpointer data);

/* For both. What these two give lives as long as `result`; see wg_outputs_run(). */
const WgOutputs *wg_session_outputs_finish(GAsyncResult *result, GError **error);
const WgOutputRequest *wg_session_outputs_get_request(GAsyncResult *result);

/* What outputs are made under. It borrows, and has no profile: settings name their own, so that
 * they give the same on the command line. */
WgRouteContext wg_session_get_output_context(WgSession *self);
