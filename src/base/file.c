#include "base/file.h"

#include "base/limits.h"
#include "base/path.h"
#include "base/system.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

#define CHUNK_BYTES 65536
#define WRITABLE 2 /* W_OK, which Windows does not name */

static void set_system_error(GError **error, const char *path, const char *what, int cause)
{
    g_autofree char *name = g_filename_display_name(path);
    const char *reason = cause == EACCES && wg_system_is_held_open(path)
                             ? _("another program has it open. Close it there, and try again")
                             : wg_system_describe_error(cause);
    g_set_error(error, G_IO_ERROR, (int)g_io_error_from_errno(cause), "%s: %s: %s", name, what,
                reason);
}

WgFileKind wg_file_kind(const char *path)
{
    GStatBuf status;
    if (wg_system_has_dos_names() && wg_path_is_dos_device(path))
        return WG_FILE_SPECIAL;
    if (g_stat(path, &status) != 0)
        return WG_FILE_MISSING;
    if (S_ISDIR(status.st_mode))
        return WG_FILE_FOLDER;
    return S_ISREG(status.st_mode) ? WG_FILE_PLAIN : WG_FILE_SPECIAL;
}

void wg_file_fail_as_missing(const char *path, GError **error)
{
    set_system_error(error, path, _("cannot be read"), ENOENT);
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

/* Returns 0 or an errno. `old` is NULL for a new file. */
static int write_temporary(const char *temporary, GBytes *content, const GStatBuf *old)
{
    FILE *stream = wg_system_create_file(temporary);
    if (stream == NULL)
        return errno;
    if (old != NULL)
        wg_system_inherit_permissions(temporary, old);

    gsize size = 0;
    const void *data = g_bytes_get_data(content, &size);
    int cause = 0;
    if ((size > 0 && fwrite(data, size, 1, stream) != 1) || fflush(stream) != 0 ||
        g_fsync(fileno(stream)) != 0)
        cause = errno;
    if (fclose(stream) != 0 && cause == 0)
        cause = errno;
    if (cause != 0)
        g_unlink(temporary);
    return cause;
}

/* A change that is ready to be made. */
typedef struct {
    WgFileChange change;
    char *target;    /* the name that changes; NULL if there is nothing to do */
    char *temporary; /* until it is renamed */
    gboolean existed;
    GBytes *old; /* to put back; NULL if it was not read */
} Staged;

static void clear_staged(gpointer data)
{
    Staged *self = data;
    if (self->temporary != NULL)
        g_unlink(self->temporary);
    g_free(self->temporary);
    g_free(self->target);
    g_clear_pointer(&self->old, g_bytes_unref);
}

static gboolean fail_to_write(const char *path, const char *target, int cause, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(target);
    if (cause == EACCES && g_access(folder, WRITABLE) != 0)
        set_system_error(error, path, _("cannot be written: its folder is read-only"), cause);
    else if (cause == EACCES && wg_file_kind(target) == WG_FILE_PLAIN &&
             g_access(target, WRITABLE) != 0)
        set_system_error(error, path, _("cannot be written: it is read-only"), cause);
    else
        set_system_error(error, path, _("cannot be written"), cause);
    return FALSE;
}

static gboolean check_target(const WgFileChange *change, const char *target, GError **error)
{
    g_autofree char *name = g_filename_display_name(change->path);
    WgFileKind kind = wg_file_kind(target);
    if (g_file_test(target, G_FILE_TEST_IS_SYMLINK))
        return wg_fail(error, WG_ERROR_INVALID,
                       _("%s: cannot be written: its symbolic links never reach a file"), name);
    if (kind == WG_FILE_SPECIAL && wg_path_is_dos_device(target))
        return wg_fail(error, WG_ERROR_INVALID,
                       _("%s: cannot be written: Windows keeps that name for a device"), name);
    g_autofree char *own_name = g_path_get_basename(target);
    if (wg_system_has_dos_names() && strpbrk(own_name, "<>:\"|?*") != NULL)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("%s: cannot be written: Windows allows none of < > : \" | ? * in a name"),
                       name);
    if (kind != WG_FILE_MISSING && kind != WG_FILE_PLAIN)
        return wg_fail(error, WG_ERROR_INVALID, _("%s: cannot be written: it is not a plain file"),
                       name);
    if (change->content != NULL && g_bytes_get_size(change->content) > WG_MAX_FILE_BYTES)
        return wg_fail(error, WG_ERROR_LIMIT,
                       _("%s: cannot be written: it would be larger than the limit of %d MB"), name,
                       WG_MAX_FILE_MEGABYTES);
    return TRUE;
}

/* A folder is made at once, since files are staged in it. */
static gboolean stage_folder(Staged *self, GError **error)
{
    const char *path = self->change.path;
    if (wg_file_kind(path) == WG_FILE_FOLDER)
        return TRUE;
    if (g_mkdir(path, 0777) != 0)
        return fail_to_write(path, path, errno, error);
    self->target = g_strdup(path);
    return TRUE;
}

/* The last change is never put back, so its file is read only if it could be the same. */
static gboolean stage_file(Staged *self, gboolean is_last, GError **error)
{
    const char *path = self->change.path;
    GBytes *content = self->change.content;
    g_autofree char *target = wg_path_follow_links(path);
    GStatBuf status;
    if (!check_target(&self->change, target, error))
        return FALSE;
    self->existed = g_stat(target, &status) == 0;
    if (content == NULL && !self->existed)
        return TRUE;
    if (self->existed &&
        (!is_last || (content != NULL && (gsize)status.st_size == g_bytes_get_size(content))))
        self->old = wg_file_read(target, NULL);
    if (content != NULL && self->old != NULL && g_bytes_equal(self->old, content))
        return TRUE;
    /* Renaming would get round a read-only flag, which version control uses as a lock. */
    if (self->existed && g_access(target, WRITABLE) != 0)
        return fail_to_write(path, target, errno, error);
    if (content == NULL) {
        self->target = g_strdup(path);
        return TRUE;
    }
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = g_strdup_printf("%s/.waygate-%08x.tmp", folder, g_random_int());
    int cause = write_temporary(temporary, content, self->existed ? &status : NULL);
    if (cause != 0)
        return fail_to_write(path, target, cause, error);
    self->temporary = g_steal_pointer(&temporary);
    self->target = g_steal_pointer(&target);
    return TRUE;
}

static gboolean install(Staged *self, GError **error)
{
    if (self->target == NULL)
        return TRUE;
    int status = 0;
    if (self->change.kind == WG_FILE_MISSING)
        status = g_unlink(self->target);
    else if (self->change.kind == WG_FILE_PLAIN)
        status = g_rename(self->temporary, self->target);
    if (status != 0)
        return fail_to_write(self->change.path, self->target, errno, error);
    g_clear_pointer(&self->temporary, g_free);
    g_autofree char *folder = g_path_get_dirname(self->target);
    wg_system_sync_folder(folder);
    return TRUE;
}

static gboolean put_back(const Staged *self)
{
    if (self->target == NULL || self->change.kind == WG_FILE_FOLDER)
        return TRUE;
    if (!self->existed)
        return g_unlink(self->target) == 0;
    return self->old != NULL && wg_file_replace(self->target, self->old, NULL);
}

/* Takes `cause`. */
static void roll_back(GArray *staged, guint n_installed, GError *cause, GError **error)
{
    g_autoptr(GPtrArray) changed = g_ptr_array_new();
    for (guint i = staged->len; i-- > 0;) {
        const Staged *one = &g_array_index(staged, Staged, i);
        if (i < n_installed && !put_back(one))
            g_ptr_array_insert(changed, 0, (char *)one->change.path);
        if (one->change.kind == WG_FILE_FOLDER && one->target != NULL)
            g_rmdir(one->target);
        g_array_remove_index(staged, i);
    }
    if (changed->len == 0) {
        g_propagate_error(error, cause);
        return;
    }
    g_autofree char *names = wg_path_join_names(changed, G_MAXUINT);
    wg_fail(error, WG_ERROR_PARTIAL,
            _("%s. These files had already been changed, and could not be put back: %s"),
            cause->message, names);
    g_error_free(cause);
}

gboolean wg_file_apply(const WgFileChange *changes, guint n_changes, GError **error)
{
    g_autoptr(GArray) staged = g_array_sized_new(FALSE, TRUE, sizeof(Staged), n_changes);
    GError *cause = NULL;
    g_array_set_clear_func(staged, clear_staged);
    g_array_set_size(staged, n_changes);
    for (guint i = 0; i < n_changes && cause == NULL; i++) {
        Staged *one = &g_array_index(staged, Staged, i);
        one->change = changes[i];
        if (one->change.kind == WG_FILE_FOLDER)
            stage_folder(one, &cause);
        else
            stage_file(one, i + 1 == n_changes, &cause);
    }
    guint n_installed = 0;
    while (cause == NULL && n_installed < n_changes)
        if (install(&g_array_index(staged, Staged, n_installed), &cause))
            n_installed++;
    if (cause == NULL)
        return TRUE;
    roll_back(staged, n_installed, cause, error);
    return FALSE;
}

gboolean wg_file_replace(const char *path, GBytes *content, GError **error)
{
    return wg_file_apply(&(WgFileChange){.path = path, .kind = WG_FILE_PLAIN, .content = content},
                         1, error);
}

gboolean wg_file_replace_text(const char *path, const char *text, GError **error)
{
    g_autoptr(GBytes) content = g_bytes_new_static(text, strlen(text));
    return wg_file_replace(path, content, error);
}

char *wg_file_stamp(const char *path)
{
    char *stamp = wg_system_stamp_file(path);
    return stamp != NULL ? stamp : g_strdup("");
}
