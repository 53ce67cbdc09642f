/* All that differs between systems: system-unix.c and system-windows.c each implement it. */
#pragma once

#include <glib.h>
#include <glib/gstdio.h>
#include <stdio.h>

/* Sets the locale, and makes the standard streams carry bytes as they are. */
void wg_system_prepare(void);
void wg_system_use_binary_streams(void);

/* Main's arguments in GLib's encoding of file names. They live as long as the program. */
char **wg_system_get_arguments(char **argv);

void wg_system_bind_catalogs(const char *domain, const char *folder);
void wg_system_stop_translating(void);

/* Calls `function` with a decimal point for printf, whatever the locale has. */
void wg_system_call_with_decimal_point(void (*function)(gpointer data), gpointer data);

/* From now on, writing to a child that has died is an error and does not kill. */
void wg_system_survive_broken_pipes(void);

/* What g_convert() calls `encoding`. */
const char *wg_system_name_encoding(const char *encoding);

/* For Pango: the families for pictures, and the font for widgets, or NULL to keep the desktop's. */
const char *wg_system_get_font_families(void);
const char *wg_system_get_widget_font(void);

/* Whether names that differ only in letter case are one file, and those such as "con" are devices.
 */
gboolean wg_system_has_dos_names(void);

/* The same file, by a kind of path that GLib understands. */
char *wg_system_respell_path(const char *path);

/* g_strerror(), in the user's language. */
const char *wg_system_describe_error(int cause);

/* Opens a file that must not exist, for writing. NULL sets errno. */
FILE *wg_system_create_file(const char *path);

/* Gives a new file the owner and permissions of the one that it replaces, as far as it can. */
void wg_system_inherit_permissions(const char *path, const GStatBuf *old);

/* Makes a rename in `folder` survive a power cut, as far as it can. */
void wg_system_sync_folder(const char *folder);

/* Whether another program has the file open in a way that keeps others from changing it. */
gboolean wg_system_is_held_open(const char *path);

/* Changes when the file does. NULL for a file that is not there. */
char *wg_system_stamp_file(const char *path);

/* Locks a file, which it makes, until `*descriptor` is closed or the process dies. `*descriptor` is
 * -1 at first. FALSE only if another process holds the lock. */
gboolean wg_system_lock_file(const char *path, int *descriptor);
