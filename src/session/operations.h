/* The slow work under way, for showing it and cancelling it. Of several jobs it speaks of one: a
 * write, or else what the user started, or else the computing of routes. A job whose kind has no
 * label is left out.
 *
 * Properties: "slow", once it has run long enough to be shown; "label", which is translated; and
 * "fraction", which is negative while it is unknown.
 * Signal: "tick", ten times a second while a job runs, and once more after it. */
#pragma once

#include "session/colouring.h"
#include "session/write-queue.h"

#define WG_TYPE_OPERATIONS (wg_operations_get_type())
G_DECLARE_FINAL_TYPE(WgOperations, wg_operations, WG, OPERATIONS, WgObservable)

WgOperations *wg_operations_new(WgWriteQueue *writes, WgRouting *routing, WgAnalyzer *analyzer,
                                WgColouring *colouring);

/* Like wg_job_start(). One such job runs at a time: it cancels the last. */
void wg_operations_start(WgOperations *self, const WgJobKind *kind, gpointer owner, gpointer data);

/* Drops that job, if there is one, as its owner must before going away. */
void wg_operations_abandon(WgOperations *self);

/* Cancels the job that the properties speak of. */
void wg_operations_cancel(WgOperations *self);

double wg_operations_get_fraction(WgOperations *self);
