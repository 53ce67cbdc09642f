/* Whatever stops waygate-cli while it writes, each file is left as the old one or the new, whole.
 */
#include "support/cli-runner.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

#define N_MAPS 150
#define N_KILLS 12
#define MODE 0640

/* Each of these is a link to a file in "real". The project has a portal that its source lacks, and
 * the source a map that the project lacks. */
static const char *const FILES[] = {"w.waygate", "config.json", "out.csv", "out.xlsx", "out.lua"};
#define N_FILES G_N_ELEMENTS(FILES)

static const char *const COMMANDS[] = {
    "convert config.json w.waygate",
    "convert config.json w.waygate --update",
    "convert w.waygate config.json --update",
    "convert w.waygate out.csv",
    "convert w.waygate out.xlsx",
    "export w.waygate out.lua",
};

typedef struct {
    GBytes *contents[N_FILES];
} Snapshot;

static void clear_snapshot(Snapshot *self)
{
    for (gsize i = 0; i < N_FILES; i++)
        g_bytes_unref(self->contents[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Snapshot, clear_snapshot)

static const char *real_path(gsize index)
{
    g_autofree char *name = g_build_filename("real", FILES[index], NULL);
    return scratch_path(name);
}

static Snapshot take_snapshot(void)
{
    Snapshot self;
    for (gsize i = 0; i < N_FILES; i++) {
        g_autoptr(GFile) file = g_file_new_for_path(real_path(i));
        GStatBuf status;
        g_assert_true(g_file_test(scratch_path(FILES[i]), G_FILE_TEST_IS_SYMLINK));
        g_assert_no_errno(g_stat(real_path(i), &status));
        g_assert_cmpuint(status.st_mode & 07777, ==, MODE);
        self.contents[i] = g_file_load_bytes(file, NULL, NULL, NULL);
    }
    return self;
}

static void restore(const Snapshot *snapshot)
{
    for (gsize i = 0; i < N_FILES; i++) {
        gsize size = 0;
        const char *data = g_bytes_get_data(snapshot->contents[i], &size);
        FILE *stream = g_fopen(real_path(i), "wb");
        g_assert_cmpuint(fwrite(data, 1, size, stream), ==, size);
        fclose(stream);
    }
}

static void assert_each_is_either(const Snapshot *one, const Snapshot *other)
{
    g_auto(Snapshot) now = take_snapshot();
    for (gsize i = 0; i < N_FILES; i++)
        if (!g_bytes_equal(now.contents[i], one->contents[i]) &&
            !g_bytes_equal(now.contents[i], other->contents[i]))
            g_error("%s is not whole", FILES[i]);
}

/* Returns how many there were. */
static guint sweep_temporaries(gboolean removes)
{
    g_autoptr(GDir) dir = g_dir_open(scratch_path("real"), 0, NULL);
    guint count = 0;
    for (const char *name = NULL; (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(scratch_path("real"), name, NULL);
        count += *name == '.';
        if (*name == '.' && removes)
            g_remove(path);
    }
    return count;
}

static void write_config(int n_maps)
{
    g_autoptr(GString) text = g_string_new("{\"MapConfig\": {");
    for (int id = 1; id <= n_maps; id++)
        g_string_append_printf(text, "%s\n\"%d\": {\"jumpmap\": [[1, 2, %d], [3, 4, 1]]}",
                               id > 1 ? "," : "", id, id % N_MAPS + 1);
    scratch_write("real/config.json", g_string_append(text, "}}\n")->str);
}

static Snapshot set_up(void)
{
    /* A killed program cannot remove its temporary files. */
    g_setenv("TMPDIR", scratch_path("."), TRUE);
    for (gsize i = 0; i < N_FILES; i++) {
        g_assert_true(g_file_set_contents(real_path(i), "old", -1, NULL));
        g_assert_no_errno(symlink(real_path(i), scratch_path(FILES[i])));
    }
    write_config(N_MAPS);
    run_cli(0, "convert config.json w.waygate");
    write_config(N_MAPS + 1);
    g_autofree char *project = read_text(real_path(0));
    g_autoptr(GString) edited = g_string_new(project);
    g_string_replace(edited, "\"portals\": [",
                     "\"portals\": [{\"id\": 999, \"from\": 7, \"at\": [9, 9], \"to\": 3},", 1);
    scratch_write("real/w.waygate", edited->str);
    for (gsize i = 0; i < N_FILES; i++)
        g_assert_no_errno(g_chmod(real_path(i), MODE));
    return take_snapshot();
}

static void note_exit(GObject *child, GAsyncResult *result, gpointer has_exited)
{
    *(gboolean *)has_exited = TRUE;
}

/* Writing is a sliver of the run, so every other kill waits until it has begun. Where the kill
 * lands decides only what is tried, and never whether the test passes. */
static void run_and_kill(const char *command, gint64 duration, gboolean awaits_writing)
{
    gboolean has_exited = FALSE;
    g_autoptr(GSubprocess) child = start_cli(command, NULL, NULL);
    g_subprocess_wait_async(child, NULL, note_exit, &has_exited);
    while (awaits_writing && !has_exited && sweep_temporaries(FALSE) == 0)
        g_main_context_iteration(NULL, FALSE);
    g_usleep((gulong)g_test_rand_int_range(0, awaits_writing ? 1000 : (gint32)duration + 1));
    g_subprocess_force_exit(child);
    while (!has_exited)
        g_main_context_iteration(NULL, TRUE);
}

static void test_killed(void)
{
    g_auto(Snapshot) old = set_up();
    guint n_caught = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        restore(&old);
        gint64 began = g_get_monotonic_time();
        run_cli(0, COMMANDS[i]);
        gint64 duration = g_get_monotonic_time() - began;
        g_auto(Snapshot) new = take_snapshot();
        for (int round = 0; round < (g_test_slow() ? 25 * N_KILLS : N_KILLS); round++) {
            restore(&old);
            run_and_kill(COMMANDS[i], duration, round % 2);
            n_caught += sweep_temporaries(TRUE);
            assert_each_is_either(&old, &new);
        }
    }
    g_test_message("%u kills came in the middle of a write", n_caught);
}

/* An update writes the source and then the project. Stopped between them, it must be repeatable. */
static void test_an_update_stopped_halfway(void)
{
    g_auto(Snapshot) old = set_up();
    run_cli(0, "convert w.waygate config.json --update");
    g_auto(Snapshot) new = take_snapshot();
    Snapshot halfway = new;
    g_assert_false(g_bytes_equal(old.contents[0], new.contents[0]));
    g_assert_false(g_bytes_equal(old.contents[1], new.contents[1]));
    halfway.contents[0] = old.contents[0];
    restore(&halfway);
    run_cli(0, "convert w.waygate config.json --update");
    assert_each_is_either(&new, &new);
}

static void assert_all_refused(const Snapshot *old, const char *reason, GSpawnChildSetupFunc setup,
                               gpointer data)
{
    for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        g_autoptr(GSubprocess) child = start_cli(COMMANDS[i], setup, data);
        assert_contains(finish_cli(child, 2).err, reason);
        assert_each_is_either(old, old);
        g_assert_cmpuint(sweep_temporaries(FALSE), ==, 0);
    }
}

static void limit_file_size(gpointer bytes)
{
    signal(SIGXFSZ, SIG_DFL);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){GPOINTER_TO_UINT(bytes), GPOINTER_TO_UINT(bytes)});
}

/* A limit on file size stands in for it: the write fails at once, or part of the way. */
static void test_a_full_disk(void)
{
    g_auto(Snapshot) old = set_up();
    assert_all_refused(&old, ": cannot be written: ", limit_file_size, GUINT_TO_POINTER(0));
    assert_all_refused(&old, ": cannot be written: ", limit_file_size, GUINT_TO_POINTER(2000));
}

/* There is room for the workbook, but not for its sheets before they are packed. */
static void test_no_room_to_assemble_a_workbook(void)
{
    g_auto(Snapshot) old = set_up();
    GStatBuf status;
    run_cli(0, "convert w.waygate roomy.xlsx");
    g_assert_no_errno(g_stat(scratch_path("roomy.xlsx"), &status));
    g_autoptr(GSubprocess) child = start_cli("convert w.waygate out.xlsx", limit_file_size,
                                             GUINT_TO_POINTER(status.st_size + 1000));
    assert_contains(finish_cli(child, 2).err, "out.xlsx: cannot be written: ");
    assert_each_is_either(&old, &old);
}

/* Makes permissions bind root too. */
static void give_up_overriding(gpointer data)
{
#ifdef __linux__
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0);
#endif
}

static gboolean is_writable_by_child(const char *path)
{
    int status = 0;
    g_spawn_sync(NULL, (char *[]){"test", "-w", (char *)path, NULL}, NULL, G_SPAWN_SEARCH_PATH,
                 give_up_overriding, NULL, NULL, NULL, &status, NULL);
    return status == 0;
}

static void test_a_read_only_folder(void)
{
    g_auto(Snapshot) old = set_up();
    g_assert_no_errno(g_chmod(scratch_path("real"), 0555));
    if (is_writable_by_child(scratch_path("real")))
        g_test_skip("this user may write to any folder");
    else
        assert_all_refused(&old, ": cannot be written: its folder is read-only", give_up_overriding,
                           NULL);
    g_assert_no_errno(g_chmod(scratch_path("real"), 0755));
}

static void test_the_owner_survives(void)
{
    g_auto(Snapshot) old = set_up();
    GStatBuf status;
    if (chown(real_path(0), 1234, 4321) != 0) {
        g_test_skip("only root may give a file away");
        return;
    }
    run_cli(0, "convert config.json w.waygate");
    g_auto(Snapshot) new = take_snapshot();
    g_assert_false(g_bytes_equal(old.contents[0], new.contents[0]));
    g_assert_no_errno(g_stat(real_path(0), &status));
    g_assert_cmpuint(status.st_uid, ==, 1234);
    g_assert_cmpuint(status.st_gid, ==, 4321);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/saving/killed", test_killed);
    add_test("/saving/an-update-stopped-halfway", test_an_update_stopped_halfway);
    add_test("/saving/a-full-disk", test_a_full_disk);
    add_test("/saving/no-room-to-assemble-a-workbook", test_no_room_to_assemble_a_workbook);
    add_test("/saving/a-read-only-folder", test_a_read_only_folder);
    add_test("/saving/the-owner-survives", test_the_owner_survives);
    return g_test_run();
}
