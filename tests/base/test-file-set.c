/* Reading, checking and writing several files as one. */
#include "base/file-set.h"
#include "support/scratch.h"
#include "support/system.h"

#include <glib/gstdio.h>

static void assert_holds(const char *name, const char *expected)
{
    g_autofree char *text = read_text(scratch_path(name));
    g_assert_cmpstr(text, ==, expected);
}

static void assert_reads(WgFileSet *files, const char *name, const char *expected)
{
    g_autoptr(GBytes) bytes = wg_file_set_read(files, scratch_path(name), NULL);
    g_assert_true((bytes == NULL) == (expected == NULL));
    if (expected != NULL)
        g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), expected,
                        strlen(expected));
}

static void assert_lists(WgFileSet *files, const char *name, const char *expected)
{
    g_autoptr(GPtrArray) names = wg_file_set_list_folder(files, scratch_path(name));
    g_autofree char *list = wg_strings_join(names, " ", G_MAXUINT);
    g_assert_cmpstr(list, ==, expected);
}

static void assert_changed(const WgFileSet *files, const char *expected)
{
    g_autoptr(GPtrArray) paths = wg_file_set_find_changed(files);
    g_autoptr(GPtrArray) names = wg_strings_new();
    for (guint i = 0; i < paths->len; i++)
        g_ptr_array_add(names, g_path_get_basename(paths->pdata[i]));
    g_autofree char *list = wg_strings_join(names, " ", G_MAXUINT);
    g_assert_cmpstr(list, ==, expected);
}

static guint count_entries(const char *name)
{
    g_autoptr(GDir) dir = g_dir_open(scratch_path(name), 0, NULL);
    guint count = 0;
    while (g_dir_read_name(dir) != NULL)
        count++;
    return count;
}

static WgFileSet *look_at_all_kinds(void)
{
    WgFileSet *files = wg_file_set_new();
    scratch_write("读: a%b", "old");
    scratch_write("probed", "old");
    scratch_write("folder/one", "");
    assert_reads(files, "读: a%b", "old");
    assert_reads(files, "missing", NULL);
    g_assert_cmpint(wg_file_set_probe(files, scratch_path("probed")), ==, WG_FILE_PLAIN);
    assert_lists(files, "folder", "one");
    return files;
}

static void assert_notices_changes(const WgFileSet *files)
{
    scratch_write("读: a%b", "old");
    scratch_write("probed", "other bytes, which nobody read");
    scratch_write("folder/.hidden", "");
    assert_changed(files, "");
    scratch_write("读: a%b", "new");
    scratch_write("missing", "");
    scratch_write("folder/two", "");
    g_assert_no_errno(g_unlink(scratch_path("probed")));
    assert_changed(files, "读: a%b missing probed folder");
}

static void test_changes_are_noticed(void)
{
    g_autoptr(WgFileSet) files = look_at_all_kinds();
    g_autoptr(GPtrArray) paths = wg_file_set_list_paths(files);
    g_assert_cmpuint(paths->len, ==, 4);
    assert_notices_changes(files);
    assert_reads(files, "读: a%b", "old");
    assert_reads(files, "missing", NULL);
    wg_file_set_accept_deletions(files);
    assert_changed(files, "读: a%b missing folder");
}

static void test_another_run_notices_them_too(void)
{
    g_autoptr(WgFileSet) files = look_at_all_kinds();
    g_auto(GStrv) lines = wg_file_set_to_strv(files);
    g_autoptr(WgFileSet) restored = wg_file_set_new_from_strv((const char **)lines);
    g_auto(GStrv) again = wg_file_set_to_strv(restored);
    g_assert_cmpstrv(again, lines);
    assert_notices_changes(restored);
    g_assert_null(wg_file_set_new_from_strv((const char *[]){"9:::/a", NULL}));
    g_assert_null(wg_file_set_new_from_strv((const char *[]){"1:/a", NULL}));
}

static void test_a_bare_stamp(void)
{
    g_autoptr(WgFileSet) files = wg_file_set_new();
    g_autofree char *stamp = wg_file_stamp(scratch_write("file", "old"));
    wg_file_set_add_stamp(files, scratch_path("file"), stamp);
    g_auto(GStrv) lines = wg_file_set_to_strv(files);
    g_autoptr(WgFileSet) restored = wg_file_set_new_from_strv((const char **)lines);
    assert_changed(restored, "");
    scratch_write("file", "longer");
    assert_changed(restored, "file");
}

static void test_pending_changes_are_read_and_then_written(void)
{
    g_autoptr(WgFileSet) files = wg_file_set_new();
    scratch_write("d/kept", "old");
    scratch_write("d/doomed", "old");
    assert_reads(files, "d/kept", "old");
    assert_lists(files, "d", "doomed kept");
    g_autoptr(WgFileSet) untouched = wg_file_set_copy(files);
    wg_file_set_put_text(files, scratch_path("d/kept"), "new");
    wg_file_set_put(files, scratch_path("d/doomed"), NULL);
    wg_file_set_put_folder(files, scratch_path("d/sub"));
    g_autofree char *added = g_build_filename(scratch_path("d/sub"), "added", NULL);
    wg_file_set_put_text(files, added, "added");
    assert_reads(files, "d/kept", "new");
    assert_reads(files, "d/doomed", NULL);
    assert_lists(files, "d", "kept sub");
    assert_changed(untouched, "");

    g_assert_true(wg_file_set_commit(files, NULL));
    g_assert_false(wg_file_set_has_pending(files));
    assert_holds("d/kept", "new");
    assert_holds("d/sub/added", "added");
    g_assert_cmpuint(count_entries("d"), ==, 2);
    assert_changed(untouched, "kept d");
    assert_changed(files, "");
    scratch_write("d/sub/added", "other");
    assert_changed(files, "added");
}

static void test_a_file_that_was_only_read_stops_a_commit(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgFileSet) files = wg_file_set_new();
    scratch_write("read", "old");
    assert_reads(files, "read", "old");
    wg_file_set_put_text(files, scratch_write("written", "old"), "new");
    scratch_write("read", "new");
    g_assert_false(wg_file_set_commit(files, &error));
    g_assert_error(error, WG_ERROR, WG_ERROR_CONFLICT);
    assert_contains(error->message, "read: the file changed");
    assert_holds("written", "old");
}

static void test_nothing_changes_until_all_is_staged(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgFileSet) files = wg_file_set_new();
    g_autofree char *lost = g_build_filename(scratch_path("d"), "nowhere", "file", NULL);
    g_autofree char *inner = g_build_filename(scratch_path("d"), "sub", "file", NULL);
    wg_file_set_put_text(files, scratch_write("d/first", "old"), "new");
    wg_file_set_put_folder(files, scratch_path("d/sub"));
    wg_file_set_put_text(files, inner, "new");
    wg_file_set_put_text(files, lost, "new");
    g_assert_false(wg_file_set_commit(files, &error));
    assert_failed(error, "nowhere/file: cannot be written");
    assert_holds("d/first", "old");
    g_assert_cmpuint(count_entries("d"), ==, 1);
}

/* The link is staged as a file, and a folder has taken its target's name when it is renamed. */
static WgFileSet *plan_a_failing_rename(void)
{
    WgFileSet *files = wg_file_set_new();
    wg_file_set_put_text(files, scratch_write("d/long", "the old text"), "new");
    wg_file_set_put(files, scratch_write("d/doomed", "old"), NULL);
    wg_file_set_put_text(files, scratch_path("d/added"), "new");
    scratch_link("d/link", "target");
    wg_file_set_put_text(files, scratch_path("d/link"), "new");
    wg_file_set_put_folder(files, scratch_path("d/target"));
    return files;
}

static void test_a_failed_rename_is_rolled_back(void)
{
    g_autoptr(GError) error = NULL;
    if (!require_unix("symbolic links"))
        return;
    g_autoptr(WgFileSet) files = plan_a_failing_rename();
    g_assert_false(wg_file_set_commit(files, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
    assert_holds("d/long", "the old text");
    assert_holds("d/doomed", "old");
    g_assert_cmpuint(count_entries("d"), ==, 3);
}

static void test_a_file_that_is_held_open_keeps_the_others(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgFileSet) files = wg_file_set_new();
    wg_file_set_put_text(files, scratch_write("d/first", "old"), "new");
    wg_file_set_put_text(files, scratch_write("d/held", "old"), "new");
    if (!hold_file(scratch_path("d/held")))
        return;
    g_assert_false(wg_file_set_commit(files, &error));
    release_file();
    assert_failed(error, "held: cannot be written: another program has it open");
    assert_holds("d/first", "old");
    assert_holds("d/held", "old");
    g_assert_cmpuint(count_entries("d"), ==, 2);
}

/* A limit on file size leaves no room for the old text. */
static void test_a_failed_rollback_is_owned_up_to(void)
{
    g_autoptr(GError) error = NULL;
    if (!require_unix("symbolic links"))
        return;
    g_autoptr(WgFileSet) files = plan_a_failing_rename();
    limit_file_size(4);
    wg_file_set_commit(files, &error);
    lift_file_size_limit();
    g_assert_error(error, WG_ERROR, WG_ERROR_PARTIAL);
    assert_contains(error->message, "link: cannot be written");
    g_autofree char *ending = g_strconcat("put back: ", scratch_path("d/long"), NULL);
    g_assert_true(g_str_has_suffix(error->message, ending));
    assert_holds("d/long", "new");
    assert_holds("d/doomed", "old");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/file-set/changes-are-noticed", test_changes_are_noticed);
    add_test("/file-set/another-run-notices-them-too", test_another_run_notices_them_too);
    add_test("/file-set/a-bare-stamp", test_a_bare_stamp);
    add_test("/file-set/pending-changes", test_pending_changes_are_read_and_then_written);
    add_test("/file-set/conflict", test_a_file_that_was_only_read_stops_a_commit);
    add_test("/file-set/staging", test_nothing_changes_until_all_is_staged);
    add_test("/file-set/rollback", test_a_failed_rename_is_rolled_back);
    add_test("/file-set/failed-rollback", test_a_failed_rollback_is_owned_up_to);
    add_test("/file-set/a-file-that-is-held-open-keeps-the-others",
             test_a_file_that_is_held_open_keeps_the_others);
    return g_test_run();
}
