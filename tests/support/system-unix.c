#include "support/scratch.h"
#include "support/system.h"

#include <sys/resource.h>
#include <unistd.h>

static struct rlimit usual;

gboolean require_unix(const char *what)
{
    return TRUE;
}

gboolean scratch_link(const char *name, const char *target)
{
    g_assert_no_errno(symlink(target, scratch_path(name)));
    return TRUE;
}

gboolean limit_file_size(guint n_bytes)
{
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){n_bytes, usual.rlim_max}));
    return TRUE;
}

void lift_file_size_limit(void)
{
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
}

gboolean require_permissions(void)
{
    if (geteuid() == 0)
        g_test_skip("root may write to any file");
    return geteuid() != 0;
}

gboolean hold_file(const char *path)
{
    g_test_skip("only on Windows does an open file keep others out");
    return FALSE;
}

void release_file(void)
{
}
