#include "base/progress.h"

void wg_progress_begin(WgProgress *self, guint total)
{
    if (self == NULL)
        return;
    g_atomic_int_set(&self->done, 0);
    g_atomic_int_set(&self->total, (int)total);
}

void wg_progress_advance(WgProgress *self)
{
    if (self == NULL)
        return;
    g_atomic_int_inc(&self->done);
    if (self->report != NULL)
        self->report(self);
}

gboolean wg_progress_go_on(const WgProgress *self, GError **error)
{
    return self == NULL || !g_cancellable_set_error_if_cancelled(self->cancellable, error);
}
