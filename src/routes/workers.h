#pragma once

#include <glib.h>

/* Calls `work` on `n_threads` threads at once, this one included, and waits for them all. Threads
 * that the system refuses are left out, so each must take its tasks from a shared counter. */
void wg_workers_run(guint n_threads, GThreadFunc work, gpointer data);
