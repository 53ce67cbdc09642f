#include "support/system.h"

#include <windows.h>

static HANDLE held;

gboolean require_unix(const char *what)
{
    g_test_skip_printf("it needs %s, as on Unix", what);
    return FALSE;
}

gboolean scratch_link(const char *name, const char *target)
{
    return require_unix("symbolic links");
}

gboolean limit_file_size(guint n_bytes)
{
    return require_unix("a limit on file size");
}

void lift_file_size_limit(void)
{
}

gboolean require_permissions(void)
{
    return TRUE;
}

gboolean hold_file(const char *path)
{
    g_autofree wchar_t *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
    held = CreateFileW(wide, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0,
                       NULL);
    g_assert_true(held != INVALID_HANDLE_VALUE);
    return TRUE;
}

void release_file(void)
{
    g_assert_true(CloseHandle(held));
}
