/* Tells ThreadSanitizer of the ordering that GLib gives, which it cannot see in a library that was
 * built without it. Each function here stands in front of GLib's own. */
#include <dlfcn.h>
#include <gio/gio.h>

void __tsan_acquire(void *address);
void __tsan_release(void *address);

#define REAL(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))

void g_mutex_lock(GMutex *mutex)
{
    REAL(g_mutex_lock)(mutex);
    __tsan_acquire(mutex);
}

void g_mutex_unlock(GMutex *mutex)
{
    __tsan_release(mutex);
    REAL(g_mutex_unlock)(mutex);
}

void(g_once_init_leave)(volatile void *location, gsize result)
{
    __tsan_release((void *)location);
    REAL(g_once_init_leave)(location, result);
}

gboolean g_atomic_ref_count_dec(gatomicrefcount *count)
{
    __tsan_release((void *)count);
    gboolean was_last = REAL(g_atomic_ref_count_dec)(count);
    if (was_last)
        __tsan_acquire((void *)count);
    return was_last;
}

gboolean g_atomic_ref_count_compare(gatomicrefcount *count, gint value)
{
    gboolean is_equal = REAL(g_atomic_ref_count_compare)(count, value);
    __tsan_acquire((void *)count);
    return is_equal;
}

static _Thread_local GDestroyNotify clear_box;

static void acquire_and_clear(gpointer box)
{
    __tsan_acquire(box);
    if (clear_box != NULL)
        clear_box(box);
}

void g_atomic_rc_box_release_full(gpointer box, GDestroyNotify clear)
{
    __tsan_release(box);
    clear_box = clear;
    REAL(g_atomic_rc_box_release_full)(box, acquire_and_clear);
}

/* A task's data passes to its worker, and back to the thread that made it. */
typedef struct {
    GTaskThreadFunc work;
    GAsyncReadyCallback done;
    gpointer data;
} Errand;

static void work_cb(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    __tsan_acquire(task);
    ((Errand *)g_object_get_data(G_OBJECT(task), "errand"))->work(task, source, data, cancellable);
}

static void done_cb(GObject *source, GAsyncResult *task, gpointer data)
{
    const Errand *errand = data;
    __tsan_acquire(task);
    if (errand->done != NULL)
        errand->done(source, task, errand->data);
}

GTask *g_task_new(gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback,
                  gpointer data)
{
    Errand *errand = g_new(Errand, 1);
    *errand = (Errand){NULL, callback, data};
    GTask *task = REAL(g_task_new)(source, cancellable, done_cb, errand);
    g_object_set_data_full(G_OBJECT(task), "errand", errand, g_free);
    return task;
}

void g_task_run_in_thread(GTask *task, GTaskThreadFunc work)
{
    Errand *errand = g_object_get_data(G_OBJECT(task), "errand");
    if (errand != NULL)
        errand->work = work;
    __tsan_release(task);
    REAL(g_task_run_in_thread)(task, errand != NULL ? work_cb : work);
}

void g_task_return_boolean(GTask *task, gboolean result)
{
    __tsan_release(task);
    REAL(g_task_return_boolean)(task, result);
}
