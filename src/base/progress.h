/* How far slow work has come, and a way to stop it. Any thread may use it; NULL is ignored. */
#pragma once

#include <gio/gio.h>

typedef struct WgProgress WgProgress;

struct WgProgress {
    GCancellable *cancellable;
    void (*report)(const WgProgress *self); /* may be NULL; called on the thread that advanced */
    int done;                               /* these two are read and written atomically */
    int total;
};

void wg_progress_begin(WgProgress *self, guint total);
void wg_progress_advance(WgProgress *self);

/* FALSE, with G_IO_ERROR_CANCELLED, once the work should stop. */
gboolean wg_progress_go_on(const WgProgress *self, GError **error);
