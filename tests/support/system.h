/* What tests need of the system beyond GLib. Each that returns FALSE has marked the test as
 * skipped.
 */
#pragma once

#include <glib.h>

/* For a test that needs `what`, which only Unix has. */
gboolean require_unix(const char *what);

/* A symbolic link at scratch_path(name). */
gboolean scratch_link(const char *name, const char *target);

/* Stands in for a full disk, until lift_file_size_limit(). */
gboolean limit_file_size(guint n_bytes);
void lift_file_size_limit(void);

/* Whether a file's being read-only binds this user. */
gboolean require_permissions(void);

/* Opens a file as Excel does, letting others only read it, until release_file(). */
gboolean hold_file(const char *path);
void release_file(void);
