#include "session/job.h"

#include "session/deferral.h"

struct WgJob {
    WgJob **slot; /* NULL once it is cancelled */
    const WgJobKind *kind;
    gpointer owner;
    gpointer data;
    WgProgress progress;
    GError *error;
    GApplication *application;
    gint64 started;
    WgDeferral launching;
};

static guint n_running;

static void work_cb(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    WgJob *self = data;
    if (wg_progress_go_on(&self->progress, &self->error))
        self->kind->work(self->data, &self->progress, &self->error);
    g_task_return_boolean(task, TRUE);
}

static void done_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    WgJob *self = data;
    if (self->slot != NULL) {
        *self->slot = NULL;
        self->kind->done(self->owner, self->data, self->error);
    }
    self->kind->free_data(self->data);
    g_clear_error(&self->error);
    g_object_unref(self->progress.cancellable);
    if (self->application != NULL)
        g_application_release(self->application);
    n_running--;
    g_free(self);
}

static void launch(gpointer self)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, done_cb, self);
    g_task_set_task_data(task, self, NULL);
    g_task_run_in_thread(task, work_cb);
}

void wg_job_start(WgJob **slot, const WgJobKind *kind, gpointer owner, gpointer data)
{
    wg_job_cancel(slot);
    WgJob *self = g_new0(WgJob, 1);
    *self = (WgJob){.slot = slot, .kind = kind, .owner = owner, .data = data};
    self->progress.cancellable = g_cancellable_new();
    self->started = g_get_monotonic_time();
    self->application = g_application_get_default();
    if (self->application != NULL)
        g_application_hold(self->application);
    *slot = self;
    n_running++;
    if (kind->yields_to_frame)
        wg_deferral_start(&self->launching, launch, self);
    else
        launch(self);
}

void wg_job_cancel(WgJob **slot)
{
    WgJob *self = g_steal_pointer(slot);
    if (self == NULL)
        return;
    self->slot = NULL;
    g_cancellable_cancel(self->progress.cancellable);
}

const WgProgress *wg_job_get_progress(const WgJob *self)
{
    return &self->progress;
}

const char *wg_job_get_label(const WgJob *self)
{
    return self->kind->label;
}

gint64 wg_job_get_age(const WgJob *self)
{
    return g_get_monotonic_time() - self->started;
}

guint wg_job_count_running(void)
{
    return n_running;
}
