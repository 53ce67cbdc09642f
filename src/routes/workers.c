#include "routes/workers.h"

void wg_workers_run(guint n_threads, GThreadFunc work, gpointer data)
{
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (guint i = 1; i < n_threads; i++) {
        GThread *thread = g_thread_try_new("routes", work, data, NULL);
        if (thread != NULL)
            g_ptr_array_add(threads, thread);
    }
    work(data);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
}
