#include "session/deferral.h"

/* Frames that follow one another without a break leave no idle time. */
#define LONGEST_WAIT_MILLISECONDS 30

static gboolean call_cb(gpointer data)
{
    WgDeferral due = *(WgDeferral *)data;
    wg_deferral_cancel(data);
    due.call(due.data);
    return G_SOURCE_REMOVE;
}

void wg_deferral_start(WgDeferral *self, void (*call)(gpointer data), gpointer data)
{
    if (wg_deferral_is_waiting(self))
        return;
    *self = (WgDeferral){.call = call, .data = data};
    self->idle = g_idle_add(call_cb, self);
    self->deadline = g_timeout_add(LONGEST_WAIT_MILLISECONDS, call_cb, self);
}

void wg_deferral_cancel(WgDeferral *self)
{
    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_handle_id(&self->deadline, g_source_remove);
    self->call = NULL;
}
