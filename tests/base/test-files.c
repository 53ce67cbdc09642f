/* Replacing files, and naming them. */
#include "base/file.h"
#include "base/limits.h"
#include "base/path.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static GStatBuf status_of(const char *path)
{
    GStatBuf status = {0};
    g_assert_no_errno(g_stat(path, &status));
    return status;
}

static void assert_alone_with(const char *path, const char *content)
{
    g_autofree char *text = read_text(path);
    g_assert_cmpstr(text, ==, content);
    g_autofree char *folder = wg_path_folder(path);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    g_assert_nonnull(g_dir_read_name(dir));
    g_assert_null(g_dir_read_name(dir));
}

static void test_permissions_and_links_survive(void)
{
    const char *path = scratch_write("real/世界", "old");
    const char *link_path = scratch_path("links/link");
    g_assert_no_errno(g_chmod(path, 0660));
    g_assert_no_errno(symlink("../real/世界", link_path));
    g_assert_true(wg_file_replace_text(link_path, "new", NULL));
    assert_alone_with(path, "new");
    g_assert_true(g_file_test(link_path, G_FILE_TEST_IS_SYMLINK));
    g_assert_cmpuint(status_of(path).st_mode & 0777, ==, 0660);
    g_assert_true(wg_path_is_same(path, link_path));
}

static void test_a_loop_of_links_is_left_alone(void)
{
    g_autoptr(GError) error = NULL;
    const char *path = scratch_path("loop");
    g_assert_no_errno(symlink("loop", path));
    g_assert_false(wg_file_replace_text(path, "new", &error));
    assert_contains(error->message, "loop: cannot be written: its symbolic links never reach");
    g_assert_true(g_file_test(path, G_FILE_TEST_IS_SYMLINK));
}

static void test_equal_bytes_are_not_written(void)
{
    const char *path = scratch_write("file", "same");
    guint64 inode = status_of(path).st_ino;
    g_assert_true(wg_file_replace_text(path, "same", NULL));
    g_assert_cmpuint(status_of(path).st_ino, ==, inode);
    g_assert_true(wg_file_replace_text(path, "some", NULL));
    g_assert_cmpuint(status_of(path).st_ino, !=, inode);
}

/* A limit on file size stands in for a full disk. */
static void test_a_failed_write_leaves_the_old_file(void)
{
    g_autoptr(GError) error = NULL;
    const char *path = scratch_write("folder/file", "old");
    struct rlimit usual;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    wg_file_replace_text(path, "more than four bytes", &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_failed(error, "file: cannot be written");
    assert_alone_with(path, "old");

    g_assert_false(wg_file_replace_text(scratch_path("folder"), "new", &error));
    assert_failed(error, "not a plain file");
}

static void test_a_read_only_file_is_refused(void)
{
    if (geteuid() == 0) {
        g_test_skip("root may write to any file");
        return;
    }
    const char *path = scratch_write("folder/file", "old");
    g_assert_no_errno(g_chmod(path, 0444));
    g_assert_false(wg_file_replace_text(path, "new", NULL));
    assert_alone_with(path, "old");
}

static void test_unreadable_files(void)
{
    g_autoptr(GError) error = NULL;
    const char *path = scratch_write("huge", "");
    g_assert_no_errno(truncate(path, WG_MAX_FILE_BYTES + 1));
    g_assert_null(wg_file_read(path, &error));
    assert_failed(error, "limit of 256 MB");
    g_assert_null(wg_file_read(scratch_path("gone"), &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void test_relative_paths(void)
{
    static const char *const cases[][3] = {
        {"/a/b", "/a/b/c", "c"}, {"/a/b", "/a/bc/d", "../bc/d"}, {"/a/b/", "/x", "../../x"},
        {"/", "/x/y", "x/y"},    {"/a/b", "/a/b", "."},          {"/", "/", "."}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *way = wg_path_relative(cases[i][0], cases[i][1]);
        g_assert_cmpstr(way, ==, cases[i][2]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/files/permissions-and-links-survive", test_permissions_and_links_survive);
    add_test("/files/equal-bytes-are-not-written", test_equal_bytes_are_not_written);
    add_test("/files/a-failed-write-leaves-the-old-file", test_a_failed_write_leaves_the_old_file);
    add_test("/files/a-read-only-file-is-refused", test_a_read_only_file_is_refused);
    add_test("/files/unreadable-files", test_unreadable_files);
    add_test("/files/relative-paths", test_relative_paths);
    add_test("/files/a-loop-of-links-is-left-alone", test_a_loop_of_links_is_left_alone);
    return g_test_run();
}
