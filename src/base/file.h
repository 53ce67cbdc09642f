/* Whole files in and out. These calls block. Errors begin with the file's name. */
#pragma once

#include "base/error.h"

/* Refuses a file past WG_MAX_FILE_BYTES. A missing one is G_IO_ERROR_NOT_FOUND. */
GBytes *wg_file_read(const char *path, GError **error);

/* Leaves the old file or the new one, whole, whatever happens. Permissions and symbolic links
 * survive, and a file that already holds these bytes is not touched. Refuses what would be too
 * large to read back. */
gboolean wg_file_replace(const char *path, GBytes *content, GError **error);
gboolean wg_file_replace_text(const char *path, const char *text, GError **error);

/* Changes when the file does. Empty for a file that is not there. */
char *wg_file_stamp(const char *path);
