/* A call that lets a frame go first, if one is due. All zeros is a deferral with nothing to do. */
#pragma once

#include <glib.h>

typedef struct {
    void (*call)(gpointer data); /* NULL unless it is waiting */
    gpointer data;
    guint idle;
    guint deadline;
} WgDeferral;

/* Does nothing if it is already waiting. */
void wg_deferral_start(WgDeferral *self, void (*call)(gpointer data), gpointer data);
void wg_deferral_cancel(WgDeferral *self);

static inline gboolean wg_deferral_is_waiting(const WgDeferral *self)
{
    return self->call != NULL;
}
