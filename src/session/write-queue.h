/* The one line that a session's writes stand in: they run in the order asked for, one at a time,
 * and each is answered. Reading that must not overlap a write stands in it too.
 *
 * Property: "busy". It stays set while each answer asks for a further write, so that closing can
 * wait for a whole chain of them. */
#pragma once

#include "session/job.h"
#include "session/observable.h"

#define WG_TYPE_WRITE_QUEUE (wg_write_queue_get_type())
G_DECLARE_FINAL_TYPE(WgWriteQueue, wg_write_queue, WG, WRITE_QUEUE, WgObservable)

WgWriteQueue *wg_write_queue_new(void);

/* Takes `data`. `owner`, a GObject, lives until it is answered, and is the source of the result.
 * The kind's `done`, which may be NULL here, comes before `callback` and before the next begins. */
void wg_write_queue_run_async(WgWriteQueue *self, const WgJobKind *kind, gpointer owner,
                              gpointer data, GAsyncReadyCallback callback, gpointer user_data);
gboolean wg_write_queue_run_finish(GAsyncResult *result, GError **error);

/* The `data` of a write that was answered, for as long as `result` lives. */
gpointer wg_write_queue_get_data(GAsyncResult *result);

gboolean wg_write_queue_is_busy(WgWriteQueue *self);

/* The one that runs, or NULL. */
const WgJob *wg_write_queue_get_job(WgWriteQueue *self);

/* Asks that one to stop. It is answered with G_IO_ERROR_CANCELLED, unless it was too far on. */
void wg_write_queue_interrupt(WgWriteQueue *self);
