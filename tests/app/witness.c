#include "app/witness.h"

#include "support/editing.h"

#include <fcntl.h>
#include <jansson.h>
#include <stdio.h>

static struct {
    WgWorld *last_world; /* that the window held */
    GPtrArray *replaced; /* each version of the project that another program wrote over, spelled */
    GPtrArray *expected; /* paths */
    char *their_grid;    /* another program's text, while nothing allows its loss */
    gboolean has_discarded;
    guint watch;
    gulong click_hook;
    gulong chooser_hook;
} seen;

static _Atomic gulong disk_delay;
static GThread *main_thread;
static GRecMutex disk;

/* This stands in front of the C library's, by which every write ends. The workers are slowed, and
 * the test, which plays the other program, is not. */
int rename(const char *from, const char *to) // NOLINT(readability-inconsistent-declaration-*)
{
    if (disk_delay > 0 && g_thread_self() != main_thread)
        g_usleep(disk_delay);
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&disk);
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

/* Without the places of maps, which opening fills in, and the names of grids, which saving does. */
static char *spell(const WgWorld *world)
{
    const WgList *lists[] = {world->portals, world->exports, world->views};
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < world->maps->length; i++) {
        g_autoptr(WgMap) map = wg_record_copy(world->maps->records[i]);
        g_clear_pointer(&map->grid, g_free);
        g_string_append_printf(text, "%s\n", spell_record(map));
    }
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        for (guint j = 0; j < lists[i]->length; j++)
            g_string_append_printf(text, "%s\n", spell_record(lists[i]->records[j]));
    return g_string_free(text, FALSE);
}

static char *spell_file(const char *path)
{
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&disk);
    g_autoptr(WgWorld) world = load_world(path);
    return spell(world);
}

/* In the project, or in one that Save As made beside it. */
static gboolean is_on_disk(const WgWorld *world)
{
    g_autofree char *text = spell(world);
    g_autoptr(GDir) dir = g_dir_open(g_get_home_dir(), 0, NULL);
    for (const char *name = g_dir_read_name(dir); name != NULL; name = g_dir_read_name(dir)) {
        g_autofree char *saved =
            g_str_has_suffix(name, ".waygate") ? spell_file(scratch_path(name)) : NULL;
        if (g_strcmp0(saved, text) == 0)
            return TRUE;
    }
    return FALSE;
}

/* Any other dialog may be saying why a file was not written, or asking whether to. */
static gboolean is_plain_dialog(GtkWindow *window)
{
    if (ADW_IS_MESSAGE_DIALOG(window))
        return g_strcmp0(adw_message_dialog_get_heading(ADW_MESSAGE_DIALOG(window)),
                         "Save the Project?") == 0;
    return GTK_IS_DIALOG(window) ||
           g_strcmp0(gtk_window_get_title(window), "Export a Picture") == 0;
}

/* At every turn of the main loop, since the window can close at any. */
static gboolean look(GSource *source, int *timeout)
{
    *timeout = -1;
    if (count_windows() == 0 || newest_window() == NULL)
        return FALSE;
    if (!WG_IS_WINDOW(newest_window()) && !is_plain_dialog(newest_window()))
        g_ptr_array_set_size(seen.expected, 0);
    if (the_editor() != NULL && the_world() != seen.last_world) {
        g_clear_pointer(&seen.last_world, wg_record_unref);
        seen.last_world = wg_record_ref(the_world());
    }
    return FALSE;
}

/* Buttons are watched rather than the test's clicks, because a stray key can press one too. */
static gboolean note_click_cb(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                              gpointer data)
{
    g_autofree char *label = dup_button_label(g_value_get_object(&values[0]));
    if (label == NULL)
        return TRUE;
    g_test_message("  “%s” was pressed", label);
    if (g_str_equal(label, "Discard"))
        seen.has_discarded = TRUE;
    if (g_str_equal(label, "Overwrite") || g_str_equal(label, "Keep Mine"))
        g_clear_pointer(&seen.their_grid, g_free);
    return TRUE;
}

static gboolean note_choice_cb(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                               gpointer data)
{
    if (g_value_get_int(&values[1]) != GTK_RESPONSE_ACCEPT)
        return TRUE;
    g_autoptr(GFile) file = gtk_file_chooser_get_file(g_value_get_object(&values[0]));
    g_autofree char *name = g_file_get_basename(file);
    /* The editor adds a suffix to a name that has none. */
    if (strchr(name, '.') != NULL)
        witness_expect_file(g_file_peek_path(file));
    return TRUE;
}

static guint find_signal(GType type, const char *name)
{
    g_type_class_unref(g_type_class_ref(type));
    return g_signal_lookup(name, type);
}

void witness_begin(gulong delay)
{
    static GSourceFuncs looking = {.prepare = look};
    g_autoptr(GSource) source = g_source_new(&looking, sizeof(GSource));
    g_source_set_priority(source, G_PRIORITY_HIGH - 1);
    seen.watch = g_source_attach(source, NULL);
    seen.replaced = g_ptr_array_new_with_free_func(g_free);
    seen.expected = g_ptr_array_new_with_free_func(g_free);
    seen.has_discarded = FALSE;
    seen.click_hook = g_signal_add_emission_hook(find_signal(GTK_TYPE_BUTTON, "clicked"), 0,
                                                 note_click_cb, NULL, NULL);
    seen.chooser_hook = g_signal_add_emission_hook(find_signal(GTK_TYPE_NATIVE_DIALOG, "response"),
                                                   0, note_choice_cb, NULL, NULL);
    main_thread = g_thread_self();
    disk_delay = delay;
}

void witness_change_file(const char *name, void (*change)(GString *text, GRand *rand), GRand *rand)
{
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&disk);
    if (!g_file_test(scratch_path(name), G_FILE_TEST_EXISTS))
        return;
    g_autofree char *before = read_text(scratch_path(name));
    g_autoptr(GString) text = g_string_new(before);
    change(text, rand);
    if (g_str_equal(name, PROJECT))
        g_ptr_array_add(seen.replaced, spell_file(scratch_path(name)));
    /* No program can notice a change between its last look at a file and its own rename. */
    if (g_str_equal(name, GRID))
        wg_text_set(&seen.their_grid, wg_job_count_running() == 0 ? text->str : NULL);
    scratch_write(name, text->str);
}

void witness_note_undo(void)
{
    g_clear_pointer(&seen.their_grid, g_free);
}

void witness_expect_file(const char *path)
{
    g_ptr_array_add(seen.expected, g_strdup(path));
}

static void check_file(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_path_get_basename(path);
    if (g_str_has_prefix(name, ".") || g_str_has_suffix(name, ".tmp"))
        g_error("%s was left behind", path);
    if (g_str_has_suffix(name, ".waygate") || g_str_equal(name, SOURCE))
        wg_record_unref(load_world(path));
    if (g_str_has_suffix(name, ".png")) {
        g_autoptr(GdkTexture) picture = gdk_texture_new_from_filename(path, &error);
        g_assert_no_error(error);
        g_assert_nonnull(picture);
    }
    if (g_str_equal(name, TABLE)) {
        g_autofree char *text = read_text(path);
        json_t *table = json_loads(text, 0, NULL);
        g_assert_nonnull(table);
        json_decref(table);
    }
}

static void check_folder(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name = g_dir_read_name(dir); name != NULL; name = g_dir_read_name(dir)) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        (g_file_test(path, G_FILE_TEST_IS_DIR) ? check_folder : check_file)(path);
    }
}

static void check_their_grid(void)
{
    if (seen.their_grid == NULL || !g_file_test(scratch_path(GRID), G_FILE_TEST_EXISTS))
        return;
    g_autofree char *text = read_text(scratch_path(GRID));
    if (!g_str_equal(text, seen.their_grid))
        g_error("Another program's change to %s was overwritten without a question", GRID);
}

static gboolean tells_the_truth(void)
{
    if (count_windows() == 0 || !WG_IS_WINDOW(newest_window()))
        return TRUE;
    return g_str_has_prefix(gtk_window_get_title(GTK_WINDOW(the_window())), "•") ||
           screen_says("changed on disk,") || is_on_disk(the_world());
}

void witness_check(void)
{
    wait_until(wg_job_count_running() == 0 && tells_the_truth());
    check_their_grid();
}

static void check_that_work_was_saved(void)
{
    g_autofree char *last = spell(seen.last_world);
    if (seen.has_discarded || is_on_disk(seen.last_world) ||
        g_ptr_array_find_with_equal_func(seen.replaced, last, g_str_equal, NULL))
        return;
    g_autofree char *saved = spell_file(scratch_path(PROJECT));
    g_auto(GStrv) lines = g_strsplit(last, "\n", -1);
    for (guint i = 0; lines[i] != NULL; i++)
        if (strstr(saved, lines[i]) == NULL)
            g_test_message("Not on disk: %s", lines[i]);
    g_error("The window closed on work that was neither saved nor discarded");
}

void witness_end(void)
{
    disk_delay = 0;
    g_source_remove(seen.watch);
    g_signal_remove_emission_hook(find_signal(GTK_TYPE_BUTTON, "clicked"), seen.click_hook);
    g_signal_remove_emission_hook(find_signal(GTK_TYPE_NATIVE_DIALOG, "response"),
                                  seen.chooser_hook);

    check_that_work_was_saved();
    check_their_grid();
    for (guint i = 0; i < seen.expected->len; i++)
        if (!g_file_test(seen.expected->pdata[i], G_FILE_TEST_EXISTS))
            g_error("%s was not written, and nothing was said", (char *)seen.expected->pdata[i]);
    check_folder(g_get_home_dir());
    g_assert_null(read_draft());

    g_clear_pointer(&seen.last_world, wg_record_unref);
    g_clear_pointer(&seen.replaced, g_ptr_array_unref);
    g_clear_pointer(&seen.expected, g_ptr_array_unref);
    g_clear_pointer(&seen.their_grid, g_free);
}
