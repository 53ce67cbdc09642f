/* A window has one dialog over it at a time, and others wait in the order in which they came.
 * Writes end when they will, each perhaps with a question. Of two modal dialogs only the later
 * takes input, and the earlier can come to lie on top of it. */
#pragma once

#include <gtk/gtk.h>

/* Shows `dialog`, a GtkWindow or a GtkNativeDialog, now or when its turn comes. */
void wg_dialog_await_turn(gpointer dialog, GtkWindow *window);

/* Owed by every such dialog, shown or not, when it is over. One that follows from its answer at
 * once goes ahead of those that wait. */
void wg_dialog_end_turn(gpointer dialog);

/* Shown or waiting. */
gboolean wg_dialog_is_open_over(GtkWindow *window);
