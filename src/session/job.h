/* Work off the main thread. An owner keeps a WgJob * for each kind of work, NULL while it is idle,
 * and cancels it before going away. */
#pragma once

#include "base/progress.h"

typedef struct WgJob WgJob;

typedef struct {
    /* On a worker thread. It may touch only `data`, where it also leaves its results. */
    gboolean (*work)(gpointer data, WgProgress *progress, GError **error);

    /* On the main thread, unless the job was cancelled. `error` is NULL on success. */
    void (*done)(gpointer owner, gpointer data, const GError *error);
    GDestroyNotify free_data;

    /* For what follows an edit: it starts once a frame that is due has been drawn. */
    gboolean yields_to_frame;

    /* Untranslated: what the status line calls it when it is slow. With NULL it is not shown,
     * and the user cannot cancel it. */
    const char *label;

    /* In a WgWriteQueue: on the main thread when its turn comes. May be NULL. */
    void (*prepare)(gpointer owner, gpointer data);
} WgJobKind;

/* Cancels the job in `slot`, so that an outdated result is never delivered. Takes `data`.
 * The application does not quit while a job runs. */
void wg_job_start(WgJob **slot, const WgJobKind *kind, gpointer owner, gpointer data);
void wg_job_cancel(WgJob **slot);

const WgProgress *wg_job_get_progress(const WgJob *self);
const char *wg_job_get_label(const WgJob *self);

/* In microseconds. */
gint64 wg_job_get_age(const WgJob *self);

/* Cancelled jobs count until their threads return. */
guint wg_job_count_running(void);
