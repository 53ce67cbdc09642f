/* Whole files in and out. These calls block. Errors begin with the file's name. */
#pragma once

#include "base/error.h"

/* What a path leads to, past any symbolic links. Drafts hold these numbers. */
typedef enum {
    WG_FILE_MISSING,
    WG_FILE_PLAIN,
    WG_FILE_FOLDER,
    WG_FILE_SPECIAL, /* such as a pipe */
} WgFileKind;

WgFileKind wg_file_kind(const char *path);

/* Refuses a file past WG_MAX_FILE_BYTES. A missing one is G_IO_ERROR_NOT_FOUND. */
GBytes *wg_file_read(const char *path, GError **error);
void wg_file_fail_as_missing(const char *path, GError **error);

/* Leaves the old file or the new one, whole, whatever happens. Permissions and symbolic links
 * survive, and a file that already holds these bytes is not touched. Refuses what would be too
 * large to read back. */
gboolean wg_file_replace(const char *path, GBytes *content, GError **error);
gboolean wg_file_replace_text(const char *path, const char *text, GError **error);

/* What a path is to become: a plain file with `content`, a folder, or missing. */
typedef struct {
    const char *path;
    WgFileKind kind;
    GBytes *content;
} WgFileChange;

/* Like wg_file_replace() for several files, none of which is touched until all are staged. If one
 * then fails, the earlier ones are put back; WG_ERROR_PARTIAL names those that could not be. */
gboolean wg_file_apply(const WgFileChange *changes, guint n_changes, GError **error);

/* Changes when the file does. Empty for a file that is not there. */
char *wg_file_stamp(const char *path);
