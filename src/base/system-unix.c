#include "base/decimal.h"
#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <unistd.h>

void wg_system_prepare(void)
{
    setlocale(LC_ALL, "");
    /* A write past the user's limit on file size must fail as on a full disk, and not kill. */
    signal(SIGXFSZ, SIG_IGN);
}

void wg_system_use_binary_streams(void)
{
}

char **wg_system_get_arguments(char **argv)
{
    return argv;
}

void wg_system_bind_catalogs(const char *domain, const char *folder)
{
    bindtextdomain(domain, folder);
}

void wg_system_stop_translating(void)
{
    setlocale(LC_MESSAGES, "C");
}

void wg_system_call_with_decimal_point(void (*function)(gpointer data), gpointer data)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale_t previous = uselocale(plain);
    function(data);
    uselocale(previous);
    freelocale(plain);
}

void wg_system_survive_broken_pipes(void)
{
    signal(SIGPIPE, SIG_IGN);
}

const char *wg_system_name_encoding(const char *encoding)
{
    return encoding;
}

const char *wg_system_get_font_families(void)
{
    return "Cantarell, Sans";
}

const char *wg_system_get_widget_font(void)
{
    return NULL;
}

gboolean wg_system_has_dos_names(void)
{
    return FALSE;
}

char *wg_system_respell_path(const char *path)
{
    return g_strdup(path);
}

const char *wg_system_describe_error(int cause)
{
    return g_strerror(cause);
}

FILE *wg_system_create_file(const char *path)
{
    return g_fopen(path, "wbx");
}

/* Some shared drives have no permissions to set, and only root may give a file away. */
void wg_system_inherit_permissions(const char *path, const GStatBuf *old)
{
    if (chown(path, old->st_uid, old->st_gid) != 0 && chown(path, (uid_t)-1, old->st_gid) != 0)
        g_debug("%s keeps the group that it was made with", path);
    g_chmod(path, old->st_mode & 07777);
}

void wg_system_sync_folder(const char *folder)
{
    int descriptor = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
    if (descriptor < 0)
        return;
    g_fsync(descriptor);
    g_close(descriptor, NULL);
}

gboolean wg_system_is_held_open(const char *path)
{
    return FALSE;
}

/* GIO takes several times as long, and checking a world stamps all its grids. */
char *wg_system_stamp_file(const char *path)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return NULL;
    return g_strjoin(" ", wg_integer_format(status.st_mtim.tv_sec).text,
                     wg_integer_format(status.st_mtim.tv_nsec).text,
                     wg_integer_format(status.st_size).text, NULL);
}

gboolean wg_system_lock_file(const char *path, int *descriptor)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (*descriptor < 0)
        *descriptor = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    return *descriptor < 0 || fcntl(*descriptor, F_SETLK, &whole) == 0 ||
           (errno != EAGAIN && errno != EACCES);
}
