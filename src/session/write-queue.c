#include "session/write-queue.h"

#include "session/deferral.h"

struct _WgWriteQueue {
    WgObservable parent_instance;
    GQueue waiting; /* of Write */
    WgJob *job;
    WgDeferral resting;
};

G_DEFINE_FINAL_TYPE(WgWriteQueue, wg_write_queue, WG_TYPE_OBSERVABLE)

typedef struct {
    WgWriteQueue *queue;
    const WgJobKind *kind;
    WgJobKind wrapped;
    GTask *task;
} Write;

static gboolean write_work(gpointer data, WgProgress *progress, GError **error)
{
    Write *write = data;
    return write->kind->work(g_task_get_task_data(write->task), progress, error);
}

static void start_next(WgWriteQueue *self)
{
    Write *write = self->job == NULL ? g_queue_pop_head(&self->waiting) : NULL;
    if (write == NULL)
        return;
    if (write->kind->prepare != NULL)
        write->kind->prepare(g_task_get_source_object(write->task),
                             g_task_get_task_data(write->task));
    wg_job_start(&self->job, &write->wrapped, self, write);
}

static void write_done(gpointer owner, gpointer data, const GError *error)
{
    WgWriteQueue *self = owner;
    Write *write = data;
    wg_deferral_cancel(&self->resting);
    wg_deferral_start(&self->resting, wg_observable_changed, self);
    if (write->kind->done != NULL)
        write->kind->done(g_task_get_source_object(write->task), g_task_get_task_data(write->task),
                          error);
    if (error != NULL)
        g_task_return_error(write->task, g_error_copy(error));
    else
        g_task_return_boolean(write->task, TRUE);
    start_next(self);
}

static void free_write(gpointer data)
{
    Write *write = data;
    g_object_unref(write->task);
    g_object_unref(write->queue);
    g_free(write);
}

void wg_write_queue_run_async(WgWriteQueue *self, const WgJobKind *kind, gpointer owner,
                              gpointer data, GAsyncReadyCallback callback, gpointer user_data)
{
    Write *write = g_new(Write, 1);
    *write = (Write){
        .queue = g_object_ref(self),
        .kind = kind,
        .wrapped = {.work = write_work,
                    .done = write_done,
                    .free_data = free_write,
                    .label = kind->label},
        .task = g_task_new(owner, NULL, callback, user_data),
    };
    g_task_set_task_data(write->task, data, kind->free_data);
    g_queue_push_tail(&self->waiting, write);
    start_next(self);
    wg_observable_changed(self);
}

gboolean wg_write_queue_run_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}

gpointer wg_write_queue_get_data(GAsyncResult *result)
{
    return g_task_get_task_data(G_TASK(result));
}

gboolean wg_write_queue_is_busy(WgWriteQueue *self)
{
    return self->job != NULL || wg_deferral_is_waiting(&self->resting);
}

const WgJob *wg_write_queue_get_job(WgWriteQueue *self)
{
    return self->job;
}

void wg_write_queue_interrupt(WgWriteQueue *self)
{
    if (self->job != NULL)
        g_cancellable_cancel(wg_job_get_progress(self->job)->cancellable);
}

static void finalize(GObject *object)
{
    wg_deferral_cancel(&WG_WRITE_QUEUE(object)->resting);
    G_OBJECT_CLASS(wg_write_queue_parent_class)->finalize(object);
}

static void wg_write_queue_class_init(WgWriteQueueClass *klass)
{
    const WgProperty busy = {"busy", G_TYPE_BOOLEAN, .get = G_CALLBACK(wg_write_queue_is_busy)};
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, &busy, 1);
}

static void wg_write_queue_init(WgWriteQueue *self)
{
}

WgWriteQueue *wg_write_queue_new(void)
{
    return g_object_new(WG_TYPE_WRITE_QUEUE, NULL);
}
