/* Never losing work. */
#include "app/input.h"

#include "app/dialog.h"
#include "app/dialogs.h"
#include "world/edit.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

static void rename_map(const char *query, const char *name)
{
    find_map(query);
    press("F2");
    enter(name);
}

static const char *name_of(const WgWorld *world, const char *id)
{
    return wg_world_map(world, id)->name;
}

static void assert_saved_name(const char *path, const char *id, const char *name)
{
    g_autoptr(WgWorld) world = load_world(path);
    g_assert_cmpstr(name_of(world, id), ==, name);
}

static void replace_on_disk(const char *old_text, const char *new_text)
{
    g_autofree char *text = read_text(scratch_path("saltmarsh.waygate"));
    g_autoptr(GString) changed = g_string_new(text);
    g_assert_cmpuint(g_string_replace(changed, old_text, new_text, 1), ==, 1);
    scratch_write("saltmarsh.waygate", changed->str);
}

static gboolean draft_names(const char *id, const char *name)
{
    g_autoptr(WgWorld) draft = read_draft();
    return draft != NULL && g_str_equal(name_of(draft, id), name);
}

static void test_recover_after_kill(void)
{
    const char *path = scratch_copy_sample();
    g_autoptr(GSubprocess) victim =
        g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, built_path("waygate"), path, "--route",
                         "Harbour", "Monastery", NULL);
    xdotool("search --sync --onlyvisible --name ^Saltmarsh windowactivate --sync");
    rename_map("Mill", "Windmill");
    wait_until(draft_names("2002", "Windmill"));

    launch(NULL);
    g_assert_false(screen_says("Restore"));
    gtk_window_destroy(GTK_WINDOW(the_window()));
    g_subprocess_force_exit(victim);
    g_assert_true(g_subprocess_wait(victim, NULL, NULL));
    assert_saved_name(path, "2002", "Mill");

    launch(NULL);
    assert_screen_says("Unsaved changes to “Saltmarsh”");
    click("Restore");
    g_assert_cmpstr(the_route()->steps[0].portal->from, ==, "1001");
    g_assert_cmpstr(name_of(the_world(), "2002"), ==, "Windmill");
    g_assert_true(wg_document_is_modified(the_document()));
    press("ctrl+s");
    assert_saved_name(path, "2002", "Windmill");
    g_assert_null(read_draft());
    g_assert_nonnull(wg_world_map(the_world(), "1001")->painted);
}

static void test_reloads_without_edits(void)
{
    open_route(scratch_copy_sample(), "Harbour", "Monastery");
    press("ctrl+plus");
    WgBox before = locate_card("2001");
    replace_on_disk("{\"id\": 9, ", "{\"id\": 9, \"enabled\": false, ");
    wait_until(screen_says("Reloaded"));
    settle();
    g_assert_cmpstr(route_portals(), ==, "1 17 19 35 37 39");
    g_assert_false(wg_document_is_modified(the_document()));
    g_assert_cmpfloat(locate_card("2001").x, ==, before.x);
}

static const char *clash_with_disk(void)
{
    const char *path = scratch_copy_sample();
    open_file(path);
    rename_map("Mill", "Windmill");
    replace_on_disk("\"Ford\"", "\"Bridge\"");
    wait_until(screen_says("has changed on disk, and you have unsaved changes"));
    settle();
    g_assert_cmpstr(name_of(the_world(), "2002"), ==, "Windmill");
    return path;
}

static void test_asks_with_edits(void)
{
    const char *path = clash_with_disk();
    press("ctrl+s");
    assert_screen_says("Another program has changed the file");
    answer("Cancel");
    assert_saved_name(path, "2004", "Bridge");

    click("Reload");
    g_assert_cmpstr(name_of(the_world(), "2004"), ==, "Bridge");
    g_assert_cmpstr(name_of(the_world(), "2002"), ==, "Mill");
    press("ctrl+z");
    g_assert_cmpstr(name_of(the_world(), "2002"), ==, "Windmill");
}

static void test_keep_mine(void)
{
    const char *path = clash_with_disk();
    click("Keep Mine");
    assert_saved_name(path, "2004", "Bridge");
    press("ctrl+s");
    assert_saved_name(path, "2004", "Ford");
    assert_saved_name(path, "2002", "Windmill");
}

static void test_broken_on_disk(void)
{
    open_file(scratch_copy_sample());
    replace_on_disk("\"maps\": [", "<<<<<<< HEAD");
    wait_until(screen_says("saltmarsh.waygate:7: "));
    g_assert_cmpuint(the_world()->maps->length, ==, 29);
    press("ctrl+w");
    answer("Cancel");
    g_assert_cmpuint(count_windows(), ==, 1);
}

/* Permissions do not stop root, so a file takes the place of the project's folder. */
static void test_failed_save(void)
{
    const char *path = scratch_copy(scratch_copy_sample(), "team/world.waygate");
    open_file(path);
    rename_map("Mill", "Windmill");
    g_assert_no_errno(g_rename(scratch_path("team"), scratch_path("moved")));
    scratch_write("team", "in the way");
    press("ctrl+s");
    assert_screen_says("The Project Was Not Saved");
    assert_screen_says("team/world.waygate: ");
    g_assert_true(wg_document_is_modified(the_document()));
    assert_saved_name(scratch_path("moved/world.waygate"), "2002", "Mill");

    answer("Save As…");
    choose_file(scratch_path("rescued.waygate"));
    assert_saved_name(scratch_path("rescued.waygate"), "2002", "Windmill");
    g_assert_false(wg_document_is_modified(the_document()));
}

static void test_save_as_moves_paths(void)
{
    const char *path = scratch_copy_sample();
    scratch_copy(scratch_path("saltmarsh.grids/2001.map"), "art/wood.map");
    replace_on_disk("saltmarsh.grids/2001.map", "art/wood.map");
    open_file(path);
    rename_map("Mill", "Windmill");
    press("ctrl+shift+s");
    choose_file(scratch_path("别 处/copy.waygate"));
    g_autoptr(WgWorld) copy = load_world(scratch_path("别 处/copy.waygate"));
    g_assert_cmpstr(wg_world_map(copy, "2001")->grid, ==, "../art/wood.map");
    g_assert_nonnull(wg_world_map(copy, "1001")->painted);
    press("ctrl+z");
    g_assert_cmpstr(wg_world_map(the_world(), "2001")->grid, ==, "../art/wood.map");

    launch(NULL);
    assert_screen_says("\ncopy.waygate\n~/别 处\n");
    g_autoptr(GtkWidget) label = g_object_ref(find_widget("copy.waygate"));
    g_signal_emit_by_name(gtk_recent_manager_get_default(), "changed");
    g_assert_true(find_widget("copy.waygate") == label);
    click("copy.waygate");
    wait_until(the_editor() != NULL);
}

static void test_closing_asks(void)
{
    const char *path = scratch_copy_sample();
    open_file(path);
    find_map("Mill");
    press("F2");
    type("Not confirmed");
    press("ctrl+w");
    answer("Cancel");
    g_assert_cmpuint(count_windows(), ==, 1);
    press("ctrl+w");
    answer("Save");
    wait_until(count_windows() == 0);
    assert_saved_name(path, "2002", "Not confirmed");

    open_file(path);
    rename_map("Ford", "Bridge");
    wait_until(draft_names("2004", "Bridge"));
    press("ctrl+w");
    answer("Discard");
    g_assert_cmpuint(count_windows(), ==, 0);
    assert_saved_name(path, "2004", "Ford");
    g_assert_null(read_draft());
}

static int is_held;

static gboolean hold_work(gpointer data, WgProgress *progress, GError **error)
{
    while (g_atomic_int_get(&is_held))
        g_usleep(G_TIME_SPAN_MILLISECOND);
    return TRUE;
}

static void hold_writes(void)
{
    static const WgJobKind kind = {.work = hold_work};
    g_atomic_int_set(&is_held, TRUE);
    wg_write_queue_run_async(wg_session_get_writes(the_session()), &kind, the_session(), NULL, NULL,
                             NULL);
    set_hasty(TRUE);
}

static void release_writes(void)
{
    g_atomic_int_set(&is_held, FALSE);
    set_hasty(FALSE);
    settle();
}

static void test_quitting_waits_for_save_as(void)
{
    const char *path = scratch_copy_sample();
    open_file(path);
    rename_map("Mill", "Windmill");
    hold_writes();
    press("ctrl+shift+s");
    choose_file(scratch_path("copy.waygate"));
    press("ctrl+q");
    assert_screen_says("The window will close when");
    release_writes();
    wait_until(count_windows() == 0);
    assert_saved_name(path, "2002", "Mill");
    assert_saved_name(scratch_path("copy.waygate"), "2002", "Windmill");
}

static void test_a_failed_save_ends_the_closing(void)
{
    clash_with_disk();
    hold_writes();
    press("ctrl+s ctrl+w");
    release_writes();
    assert_screen_says("Another program has changed the file");
    answer("Overwrite");
    settle();
    g_assert_false(wg_document_is_modified(the_document()));
    g_assert_cmpuint(count_windows(), ==, 1);
}

/* The save comes before the watch has noticed the change. */
static void test_saving_nothing_over_a_change_asks_nothing(void)
{
    const char *path = scratch_copy_sample();
    open_file(path);
    replace_on_disk("\"Ford\"", "\"Bridge\"");
    choose("editor.save");
    wait_until(g_str_equal(name_of(the_world(), "2004"), "Bridge"));
    settle();
    g_assert_true(WG_IS_WINDOW(newest_window()));
    assert_saved_name(path, "2004", "Bridge");
}

static void test_dialogs_take_turns(void)
{
    clash_with_disk();
    hold_writes();
    press("ctrl+s ctrl+s");
    choose("win.about");
    release_writes();
    g_assert_cmpuint(count_dialogs(), ==, 1);
    g_assert_true(ADW_IS_ABOUT_WINDOW(newest_window()));

    await_focus();
    press("Escape");
    wait_until(screen_says("Another program has changed the file"));
    g_assert_cmpuint(count_dialogs(), ==, 1);

    /* What follows from an answer comes before the second failure. */
    answer("Save As…");
    g_assert_cmpuint(count_dialogs(), ==, 1);
    choose_file(scratch_path("copy.waygate"));
    wait_until(screen_says("Another program has changed the file"));
    answer("Cancel");
    g_assert_cmpuint(count_dialogs(), ==, 0);
    assert_saved_name(scratch_path("copy.waygate"), "2002", "Windmill");
}

static void test_a_dialog_closes_popovers(void)
{
    clash_with_disk();
    hold_writes();
    press("ctrl+s n");
    assert_screen_says("New Map");
    release_writes();
    assert_screen_says("Another program has changed the file");
    g_assert_false(screen_says("New Map"));
    answer("Overwrite");
    g_assert_false(wg_document_is_modified(the_document()));
}

static int n_renames_left = -1;

/* Takes the place of the C library's, to be a drive that goes away in the middle of a write. */
int rename(const char *old, const char *new)
{
    if (strstr(new, "/drive/") == NULL || g_atomic_int_get(&n_renames_left) < 0)
        return renameat(AT_FDCWD, old, AT_FDCWD, new);
    if (g_atomic_int_compare_and_exchange(&n_renames_left, 1, 0))
        return renameat(AT_FDCWD, old, AT_FDCWD, new);
    errno = EIO;
    return -1;
}

static void test_half_a_write_is_owned_up_to(void)
{
    WgOpening *opening = wg_opening_new(scratch_write("drive/doors.csv", "from,to\n7,8\n"));
    opening->options.maps = g_strdup(scratch_write("drive/maps.csv", "id,name\n7,Town\n8,Mill\n"));
    launch(opening);
    g_autoptr(WgWorld) draft = wg_document_draft(the_document());
    wg_edit_add_map(draft, wg_map_new("9", "Crypt"), NULL);
    wg_edit_add_portal(draft, wg_portal_new("8", "9"), NULL);
    wg_document_commit(the_document(), draft, "Added a dungeon");
    g_atomic_int_set(&n_renames_left, 1);
    press("ctrl+e");
    g_atomic_int_set(&n_renames_left, -1);
    assert_screen_says("Only Some Files Were Written");
    assert_screen_says("could not be put back");
    answer("Close");
}

static void test_half_a_save_is_owned_up_to(void)
{
    open_file(scratch_copy_sample());
    scratch_copy(scratch_path("saltmarsh.grids/2001.map"), "drive/copy.grids/1001.map");
    press("ctrl+shift+s");
    g_atomic_int_set(&n_renames_left, 1);
    choose_file(scratch_path("drive/copy.waygate"));
    g_atomic_int_set(&n_renames_left, -1);
    assert_screen_says("The Project Was Only Partly Saved");
    answer("Cancel");
}

static void answered_cb(GObject *parent, GAsyncResult *result, gpointer n_answers)
{
    g_assert_null(g_task_propagate_pointer(G_TASK(result), NULL));
    ++*(guint *)n_answers;
}

static void closed_cb(GObject *parent, GAsyncResult *result, gpointer n_answers)
{
    g_assert_null(wg_dialog_run_finish(result));
    ++*(guint *)n_answers;
}

static void open_a_dialog(guint kind, guint *n_answers)
{
    if (kind == 0)
        wg_dialog_ask_async(the_editor(), "Well?", "", NULL, (WgChoice[]){{"no", "No"}, {NULL}},
                            answered_cb, n_answers);
    else if (kind == 1)
        wg_dialog_choose_file_async(the_window(), &(WgFileQuestion){.title = "Which?"}, answered_cb,
                                    n_answers);
    else
        wg_dialog_run_async(g_object_new(WG_TYPE_DIALOG, NULL), the_editor(), closed_cb, n_answers);
}

/* Each kind of dialog is once the one that is shown, and twice one that waits. */
static void test_questions_end_with_their_window(void)
{
    const guint n_kinds = 3;
    const char *path = scratch_copy_sample();
    for (guint first = 0; first < n_kinds; first++) {
        guint n_answers = 0;
        open_file(path);
        GtkWindow *window = GTK_WINDOW(the_window());
        for (guint i = 0; i < n_kinds; i++)
            open_a_dialog((first + i) % n_kinds, &n_answers);
        choose("win.about");
        g_assert_cmpuint(count_dialogs(), ==, 1);
        gtk_window_destroy(window);
        wait_until(n_answers == n_kinds);
        settle();
        g_assert_null(newest_window());
    }
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/files/recover-after-kill", test_recover_after_kill);
    driver_add("/files/reloads-without-edits", test_reloads_without_edits);
    driver_add("/files/asks-with-edits", test_asks_with_edits);
    driver_add("/files/keep-mine", test_keep_mine);
    driver_add("/files/broken-on-disk", test_broken_on_disk);
    driver_add("/files/failed-save", test_failed_save);
    driver_add("/files/save-as-moves-paths", test_save_as_moves_paths);
    driver_add("/files/closing-asks", test_closing_asks);
    driver_add("/files/quitting-waits-for-save-as", test_quitting_waits_for_save_as);
    driver_add("/files/a-failed-save-ends-the-closing", test_a_failed_save_ends_the_closing);
    driver_add("/files/saving-nothing-over-a-change-asks-nothing",
               test_saving_nothing_over_a_change_asks_nothing);
    driver_add("/files/dialogs-take-turns", test_dialogs_take_turns);
    driver_add("/files/a-dialog-closes-popovers", test_a_dialog_closes_popovers);
    driver_add("/files/half-a-write-is-owned-up-to", test_half_a_write_is_owned_up_to);
    driver_add("/files/half-a-save-is-owned-up-to", test_half_a_save_is_owned_up_to);
    driver_add("/files/questions-end-with-their-window", test_questions_end_with_their_window);
    return driver_run();
}
