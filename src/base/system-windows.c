#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <io.h>
#include <locale.h>
#include <share.h>
#include <windows.h>

#define GB18030_CODE_PAGE 54936
#define LONGEST_PATH 32768

static UINT old_code_page;

static wchar_t *widen(const char *path)
{
    return g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
}

static void restore_console(void)
{
    fflush(stdout);
    SetConsoleOutputCP(old_code_page);
}

void wg_system_prepare(void)
{
    setlocale(LC_ALL, "");
    /* There is no uselocale(), so wg_system_call_with_decimal_point() relies on this. */
    setlocale(LC_NUMERIC, "C");
    wg_system_use_binary_streams();
    UINT code_page = GetConsoleOutputCP();
    if (code_page != 0 && code_page != CP_UTF8 && SetConsoleOutputCP(CP_UTF8)) {
        old_code_page = code_page;
        atexit(restore_console);
    }
    /* The one renderer of GTK's that does not depend on a graphics driver. */
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    /* Else GLib looks for a program to start a message bus with, which nothing here needs. */
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", FALSE);
}

void wg_system_use_binary_streams(void)
{
    FILE *streams[] = {stdin, stdout, stderr};
    for (gsize i = 0; i < G_N_ELEMENTS(streams); i++)
        if (_fileno(streams[i]) >= 0)
            _setmode(_fileno(streams[i]), _O_BINARY);
}

/* Main gets them in the legacy code page, with "?" for whatever that lacks. */
char **wg_system_get_arguments(char **argv)
{
    char **arguments = g_win32_get_command_line();
    g_autofree wchar_t *program = g_new0(wchar_t, LONGEST_PATH);
    GetModuleFileNameW(NULL, program, LONGEST_PATH);
    g_free(arguments[0]);
    arguments[0] = g_utf16_to_utf8(program, -1, NULL, NULL, NULL);
    return arguments;
}

/* Not wbindtextdomain(), which in gettext 0.21 finds the catalog only now and then. */
void wg_system_bind_catalogs(const char *domain, const char *folder)
{
    g_autofree char *legacy = g_win32_locale_filename_from_utf8(folder);
    bindtextdomain(domain, legacy != NULL ? legacy : folder);
}

/* Gettext pays no heed to LC_MESSAGES here. Naming the domain again empties its cache. */
void wg_system_stop_translating(void)
{
    g_setenv("LANGUAGE", "C", TRUE);
    textdomain(textdomain(NULL));
}

void wg_system_call_with_decimal_point(void (*function)(gpointer data), gpointer data)
{
    function(data);
}

void wg_system_survive_broken_pipes(void)
{
}

/* Wine lacks GB18030, but has the part of it that old files use. */
const char *wg_system_name_encoding(const char *encoding)
{
    if (g_ascii_strcasecmp(encoding, "GB18030") == 0 && !IsValidCodePage(GB18030_CODE_PAGE))
        return "GBK";
    return encoding;
}

/* Pango looks no further than the families that are named, and the first that has a Han character
 * decides its form. For "Segoe UI" it would try Japanese and Korean fonts before Chinese ones. */
#define FAMILIES                                                                           \
    "Microsoft YaHei UI,Microsoft YaHei,Microsoft JhengHei UI,Yu Gothic UI,Malgun Gothic," \
    "Segoe UI,Segoe UI Symbol,Noto Sans CJK SC,Sans"

const char *wg_system_get_font_families(void)
{
    LANGID language = GetUserDefaultUILanguage();
    if (PRIMARYLANGID(language) == LANG_JAPANESE)
        return "Yu Gothic UI," FAMILIES;
    if (PRIMARYLANGID(language) == LANG_KOREAN)
        return "Malgun Gothic," FAMILIES;
    if (PRIMARYLANGID(language) == LANG_CHINESE &&
        SUBLANGID(language) != SUBLANG_CHINESE_SIMPLIFIED)
        return "Microsoft JhengHei UI," FAMILIES;
    return FAMILIES;
}

const char *wg_system_get_widget_font(void)
{
    g_autofree char *font = g_strconcat(wg_system_get_font_families(), " 10", NULL);
    return g_intern_string(font);
}

gboolean wg_system_has_dos_names(void)
{
    return TRUE;
}

/* GLib keeps the prefix for long paths, and does not know that "C:name" and "\name" depend on the
 * current folder and drive. */
char *wg_system_respell_path(const char *path)
{
    static const char long_path[] = "\\\\?\\";
    static const char long_share[] = "\\\\?\\UNC\\";
    if (g_str_has_prefix(path, long_share))
        return g_strconcat("\\\\", path + strlen(long_share), NULL);
    if (g_str_has_prefix(path, long_path))
        return g_strdup(path + strlen(long_path));
    gboolean lacks_folder =
        g_ascii_isalpha(path[0]) && path[1] == ':' && !G_IS_DIR_SEPARATOR(path[2]);
    gboolean lacks_drive = G_IS_DIR_SEPARATOR(path[0]) && !G_IS_DIR_SEPARATOR(path[1]);
    if (!lacks_folder && !lacks_drive)
        return g_strdup(path);
    g_autofree wchar_t *wide = widen(path);
    g_autofree wchar_t *full = g_new(wchar_t, LONGEST_PATH);
    if (wide == NULL || _wfullpath(full, wide, LONGEST_PATH) == NULL)
        return g_strdup(path);
    return g_utf16_to_utf8(full, -1, NULL, NULL, NULL);
}

/* The C library has its words only in English. */
const char *wg_system_describe_error(int cause)
{
    switch (cause) {
    case ENOENT:
        return _("No such file or directory");
    case EACCES:
        return _("Permission denied");
    case ENOSPC:
        return _("No space left on device");
    default:
        return g_strerror(cause);
    }
}

/* msvcrt.dll is older than the "x" of fopen(). */
FILE *wg_system_create_file(const char *path)
{
    int descriptor = g_open(path, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT,
                            _S_IREAD | _S_IWRITE);
    return descriptor >= 0 ? _fdopen(descriptor, "wb") : NULL;
}

/* A new file takes its permissions from its folder. */
void wg_system_inherit_permissions(const char *path, const GStatBuf *old)
{
}

/* NTFS journals a rename. */
void wg_system_sync_folder(const char *folder)
{
}

gboolean wg_system_is_held_open(const char *path)
{
    g_autofree wchar_t *wide = widen(path);
    HANDLE file = CreateFileW(wide, GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return FALSE;
}

char *wg_system_stamp_file(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info = g_file_query_info(
        file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE, 0, NULL, NULL);
    if (info == NULL)
        return NULL;
    return g_strdup_printf("%s %" G_GOFFSET_FORMAT, g_file_info_get_etag(info),
                           g_file_info_get_size(info));
}

gboolean wg_system_lock_file(const char *path, int *descriptor)
{
    g_autofree wchar_t *wide = widen(path);
    if (*descriptor < 0)
        *descriptor =
            _wsopen(wide, _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW, _S_IREAD | _S_IWRITE);
    return *descriptor >= 0 || errno != EACCES;
}
