/* Replacing files, and naming them. */
#include "base/file.h"
#include "base/limits.h"
#include "base/path.h"
#include "base/system.h"
#include "support/scratch.h"
#include "support/system.h"

#include <glib/gstdio.h>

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
    if (!scratch_link("links/link", "../real/世界"))
        return;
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
    if (!scratch_link("loop", "loop"))
        return;
    g_assert_false(wg_file_replace_text(path, "new", &error));
    assert_contains(error->message, "loop: cannot be written: its symbolic links never reach");
    g_assert_true(g_file_test(path, G_FILE_TEST_IS_SYMLINK));
}

static void test_equal_bytes_are_not_written(void)
{
    const char *path = scratch_write("file", "same");
    if (!require_unix("inodes"))
        return;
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
    if (!limit_file_size(4))
        return;
    wg_file_replace_text(path, "more than four bytes", &error);
    lift_file_size_limit();
    assert_failed(error, "file: cannot be written");
    assert_alone_with(path, "old");

    g_assert_false(wg_file_replace_text(scratch_path("folder"), "new", &error));
    assert_failed(error, "not a plain file");
}

static void test_a_read_only_file_is_refused(void)
{
    if (!require_permissions())
        return;
    const char *path = scratch_write("folder/file", "old");
    g_assert_no_errno(g_chmod(path, 0444));
    g_autoptr(GError) error = NULL;
    g_assert_false(wg_file_replace_text(path, "new", &error));
    assert_failed(error, "it is read-only");
    assert_alone_with(path, "old");
    g_assert_no_errno(g_chmod(path, 0644));
}

static void test_a_file_that_is_held_open(void)
{
    g_autoptr(GError) error = NULL;
    const char *path = scratch_write("folder/表.csv", "old");
    if (!hold_file(path))
        return;
    g_autoptr(GBytes) read = wg_file_read(path, NULL);
    g_assert_nonnull(read);
    g_assert_false(wg_file_replace_text(path, "new", &error));
    release_file();
    assert_failed(error, "表.csv: cannot be written: another program has it open");
    assert_alone_with(path, "old");
    g_assert_true(wg_file_replace_text(path, "new", NULL));
}

static void test_names_of_devices(void)
{
    static const char *const devices[] = {"con", "a/NUL.csv", "Aux .a.b", "com1.map", "lpt9"};
    static const char *const files[] = {"cone", "con/a", "a.con", "com", "com12", "+con.map", ""};
    for (gsize i = 0; i < G_N_ELEMENTS(devices); i++)
        g_assert_true(wg_path_is_dos_device(devices[i]));
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        g_assert_false(wg_path_is_dos_device(files[i]));

    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_build_filename(scratch_path("."), "con.csv", NULL);
    scratch_write("any", "");
    g_assert_cmpint(wg_file_replace_text(path, "new", &error), !=, wg_system_has_dos_names());
    if (wg_system_has_dos_names())
        assert_failed(error, "Windows keeps that name");

    g_autoptr(GError) refusal = NULL;
    g_autofree char *question = g_build_filename(scratch_path("."), "why?.csv", NULL);
    g_assert_cmpint(wg_file_replace_text(question, "new", &refusal), !=, wg_system_has_dos_names());
    if (wg_system_has_dos_names())
        assert_failed(refusal, "Windows allows none of");
}

static void test_letter_case_counts_as_on_disk(void)
{
    const char *path = scratch_write("Étage/Map", "");
    const char *other = scratch_path("étage/map");
    gboolean is_same = wg_file_kind(other) == WG_FILE_PLAIN;
    g_autofree char *folder = wg_path_folder(other);
    g_autofree char *way = wg_path_relative(folder, path);
    g_assert_cmpint(wg_path_is_same(path, other), ==, is_same);
    g_assert_cmpint(wg_path_equal(path, other), ==, is_same);
    g_assert_true(!is_same || wg_path_hash(path) == wg_path_hash(other));
    g_assert_cmpstr(way, ==, is_same ? "Map" : "../Étage/Map");
}

static void test_unreadable_files(void)
{
    g_autoptr(GError) error = NULL;
    const char *path = scratch_write("huge", "");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileIOStream) stream = g_file_open_readwrite(file, NULL, NULL);
    g_assert_true(g_seekable_truncate(G_SEEKABLE(stream), WG_MAX_FILE_BYTES + 1, NULL, NULL));
    g_assert_true(g_io_stream_close(G_IO_STREAM(stream), NULL, NULL));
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
    static const char *const roots[][3] = {{"c:\\a", "C:/A/b", "b"},
                                           {"C:\\a", "\\\\?\\C:\\a\\b", "b"},
                                           {"\\\\x\\s\\a", "\\\\?\\UNC\\x\\s\\b", "../b"},
                                           {"C:\\a", "D:\\a\\b", "D:/a/b"},
                                           {"\\\\x\\s\\a", "\\\\x\\s\\b", "../b"},
                                           {"\\\\x\\s\\a", "\\\\y\\s\\b", "//y/s/b"}};
    for (gsize i = 0; wg_system_has_dos_names() && i < G_N_ELEMENTS(roots); i++) {
        g_autofree char *way = wg_path_relative(roots[i][0], roots[i][1]);
        g_assert_cmpstr(way, ==, roots[i][2]);
    }
}

static void test_paths_that_depend_on_the_drive(void)
{
    if (!wg_system_has_dos_names()) {
        g_test_skip("only Windows has drives");
        return;
    }
    g_autofree char *here = g_get_current_dir();
    g_autofree char *in_folder = g_strdup_printf("%c:maps", here[0]);
    g_autofree char *on_drive = g_build_filename(here + 2, "maps", NULL);
    const char *const paths[] = {in_folder, on_drive};
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *way = wg_path_relative(here, paths[i]);
        g_assert_cmpstr(way, ==, "maps");
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/files/permissions-and-links-survive", test_permissions_and_links_survive);
    add_test("/files/equal-bytes-are-not-written", test_equal_bytes_are_not_written);
    add_test("/files/a-failed-write-leaves-the-old-file", test_a_failed_write_leaves_the_old_file);
    add_test("/files/a-read-only-file-is-refused", test_a_read_only_file_is_refused);
    add_test("/files/a-file-that-is-held-open", test_a_file_that_is_held_open);
    add_test("/files/names-of-devices", test_names_of_devices);
    add_test("/files/letter-case-counts-as-on-disk", test_letter_case_counts_as_on_disk);
    add_test("/files/unreadable-files", test_unreadable_files);
    add_test("/files/relative-paths", test_relative_paths);
    add_test("/files/paths-that-depend-on-the-drive", test_paths_that_depend_on_the_drive);
    add_test("/files/a-loop-of-links-is-left-alone", test_a_loop_of_links_is_left_alone);
    return g_test_run();
}
