#include "base/file.h"

#include "base/decimal.h"
#include "base/limits.h"
#include "base/path.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>
#ifdef G_OS_UNIX
#include <unistd.h>
#endif

#define CHUNK_BYTES 65536
#define WRITABLE 2 /* W_OK, which Windows does not name */

static void set_system_error(GError **error, const char *path, const char *what, int cause)
{
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_IO_ERROR, (int)g_io_error_from_errno(cause), "%s: %s: %s", name, what,
                g_strerror(cause));
}

GBytes *wg_file_read(const char *path, GError **error)
{
    FILE *stream = g_fopen(path, "rb");
    if (stream == NULL) {
        set_system_error(error, path, _("cannot be read"), errno);
        return NULL;
    }

    /* The size on disk refuses a huge file at once; the running count also stops a pipe. */
    GStatBuf status;
    guint64 size = g_stat(path, &status) == 0 ? (guint64)status.st_size : 0;
    gboolean too_large = size > WG_MAX_FILE_BYTES;
    g_autoptr(GByteArray) content = g_byte_array_new();
    for (guint room = (guint)size + 1; !too_large && !feof(stream) && !ferror(stream);
         room = CHUNK_BYTES) {
        guint n_before = content->len;
        g_byte_array_set_size(content, n_before + room);
        g_byte_array_set_size(content,
                              n_before + (guint)fread(content->data + n_before, 1, room, stream));
        too_large = content->len > WG_MAX_FILE_BYTES;
    }
    int cause = ferror(stream) ? errno : 0;
    fclose(stream);

    if (too_large) {
        g_autofree char *name = g_filename_display_name(path);
        wg_fail(error, WG_ERROR_LIMIT, _("%s: the file is larger than the limit of %d MB"), name,
                WG_MAX_FILE_MEGABYTES);
        return NULL;
    }
    if (cause != 0) {
        set_system_error(error, path, _("cannot be read"), cause);
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&content));
}

/* Some shared drives have no permissions to set, and only root may give a file away; neither must
 * stop a save. */
static void inherit_permissions(const char *path, const GStatBuf *old)
{
#ifdef G_OS_UNIX
    if (chown(path, old->st_uid, old->st_gid) != 0 && chown(path, (uid_t)-1, old->st_gid) != 0)
        g_debug("%s keeps the group that it was made with", path);
#endif
    g_chmod(path, old->st_mode & 07777);
}

/* Returns 0 or an errno. `old` is NULL for a new file. */
static int write_and_rename(const char *temporary, const char *target, GBytes *content,
                            const GStatBuf *old)
{
    FILE *stream = g_fopen(temporary, "wbx");
    if (stream == NULL)
        return errno;
    if (old != NULL)
        inherit_permissions(temporary, old);

    gsize size = 0;
    const void *data = g_bytes_get_data(content, &size);
    int cause = 0;
    if ((size > 0 && fwrite(data, size, 1, stream) != 1) || fflush(stream) != 0 ||
        g_fsync(fileno(stream)) != 0)
        cause = errno;
    if (fclose(stream) != 0 && cause == 0)
        cause = errno;
    if (cause == 0 && g_rename(temporary, target) != 0)
        cause = errno;
    if (cause != 0)
        g_unlink(temporary);
    return cause;
}

static gboolean holds(const char *path, GBytes *content)
{
    g_autoptr(GBytes) present = wg_file_read(path, NULL);
    return present != NULL && g_bytes_equal(present, content);
}

gboolean wg_file_replace(const char *path, GBytes *content, GError **error)
{
    g_autofree char *target = wg_path_follow_links(path);
    GStatBuf status;
    gboolean exists = g_stat(target, &status) == 0;
    g_autofree char *name = g_filename_display_name(path);

    if (g_file_test(target, G_FILE_TEST_IS_SYMLINK))
        return wg_fail(error, WG_ERROR_INVALID,
                       _("%s: cannot be written: its symbolic links never reach a file"), name);
    if (exists && !g_file_test(target, G_FILE_TEST_IS_REGULAR))
        return wg_fail(error, WG_ERROR_INVALID, _("%s: cannot be written: it is not a plain file"),
                       name);
    if (g_bytes_get_size(content) > WG_MAX_FILE_BYTES)
        return wg_fail(error, WG_ERROR_LIMIT,
                       _("%s: cannot be written: it would be larger than the limit of %d MB"), name,
                       WG_MAX_FILE_MEGABYTES);
    if (exists && (gsize)status.st_size == g_bytes_get_size(content) && holds(target, content))
        return TRUE;

    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = g_strdup_printf("%s/.waygate-%08x.tmp", folder, g_random_int());
    /* Renaming would get round a read-only flag, which version control uses as a lock. */
    int cause = exists && g_access(target, WRITABLE) != 0
                    ? errno
                    : write_and_rename(temporary, target, content, exists ? &status : NULL);
    if (cause == EACCES && g_access(folder, WRITABLE) != 0)
        set_system_error(error, path, _("cannot be written: its folder is read-only"), cause);
    else if (cause != 0)
        set_system_error(error, path, _("cannot be written"), cause);
    return cause == 0;
}

gboolean wg_file_replace_text(const char *path, const char *text, GError **error)
{
    g_autoptr(GBytes) content = g_bytes_new_static(text, strlen(text));
    return wg_file_replace(path, content, error);
}

char *wg_file_stamp(const char *path)
{
#ifdef __linux__
    /* GIO takes several times as long, and checking a world stamps all its grids. */
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return g_strdup("");
    return g_strjoin(" ", wg_integer_format(status.st_mtim.tv_sec).text,
                     wg_integer_format(status.st_mtim.tv_nsec).text,
                     wg_integer_format(status.st_size).text, NULL);
#else
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info = g_file_query_info(
        file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE, 0, NULL, NULL);
    if (info == NULL)
        return g_strdup("");
    return g_strdup_printf("%s %" G_GOFFSET_FORMAT, g_file_info_get_etag(info),
                           g_file_info_get_size(info));
#endif
}
