#include "app/driver.h"

#include "app/application.h"
#include "app/panels/drawer.h"
#include "app/sight.h"
#include "base/program.h"
#include "formats/table.h"

#include <gdk/x11/gdkx.h>
#include <glib/gstdio.h>

#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define REST (40 * G_TIME_SPAN_MILLISECOND)

static GtkApplication *application;
static char *root_folder;
static gboolean is_hasty;

static void delete_tree(const char *path)
{
    g_autoptr(GDir) dir =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name = NULL; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        delete_tree(child);
    }
    g_remove(path);
}

/* Not by G_TEST_OPTION_ISOLATE_DIRS, which would also hide the system's icons and schemas. */
static void isolate_folders(void)
{
    static const char *const variables[] = {"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME",
                                            "XDG_DATA_HOME", "XDG_STATE_HOME"};
    root_folder = g_dir_make_tmp("waygate-test-XXXXXX", NULL);
    g_assert_nonnull(root_folder);
    for (gsize i = 0; i < G_N_ELEMENTS(variables); i++) {
        g_autofree char *folder = g_build_filename(root_folder, variables[i], NULL);
        g_assert_no_errno(g_mkdir(folder, 0700));
        g_setenv(variables[i], folder, TRUE);
    }
}

/* GTK 4.8's file chooser now and then draws a button of its path bar before placing it. */
static gboolean is_fault_of_the_chooser(const char *message)
{
    g_autoptr(GPtrArray) widgets =
        g_str_has_prefix(message, "Trying to snapshot") ? list_widgets() : NULL;
    for (guint i = 0; widgets != NULL && i < widgets->len; i++) {
        g_autofree char *address = g_strdup_printf(" %p ", widgets->pdata[i]);
        if (strstr(message, address) != NULL)
            return GTK_IS_FILE_CHOOSER(gtk_widget_get_root(widgets->pdata[i]));
    }
    return FALSE;
}

static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize n_fields,
                                  gpointer data)
{
    for (gsize i = 0; i < n_fields; i++)
        if (g_str_equal(fields[i].key, "MESSAGE") && is_fault_of_the_chooser(fields[i].value))
            return G_LOG_WRITER_HANDLED;
    return g_log_writer_default(level, fields, n_fields, data);
}

void driver_init(int *argc, char ***argv)
{
    const char *own_display = g_getenv("WAYGATE_TEST_DISPLAY");
    if (own_display == NULL || g_strcmp0(own_display, g_getenv("DISPLAY")) != 0)
        g_error("This test moves the pointer; run it through tests/app/with-display");
    isolate_folders();
    g_test_init(argc, argv, NULL);
    g_log_set_writer_func(write_log, NULL, NULL);
    wg_program_init(built_path("waygate"));
    application = wg_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                 FALSE, NULL);
    /* On a busy machine xdotool can be kept from letting a key go. */
    XAutoRepeatOff(gdk_x11_display_get_xdisplay(gdk_display_get_default()));
}

static void run_test(gconstpointer test)
{
    g_assert_no_errno(g_mkdir_with_parents(g_get_home_dir(), 0700));
    (*(void (*const *)(void))test)();
    is_hasty = FALSE;
    if (count_windows() > 0)
        await_rest();
    while (count_windows() > 0)
        gtk_window_destroy(GTK_WINDOW(the_window()));
    settle();
    delete_tree(g_get_home_dir());
    delete_tree(g_get_user_state_dir());
}

void driver_add(const char *path, void (*test)(void))
{
    g_test_add_data_func_full(path, g_memdup2(&test, sizeof test), run_test, g_free);
}

int driver_run(void)
{
    int status = g_test_run();
    delete_tree(root_folder);
    return status;
}

void wait_a_moment(gint64 since, const char *what)
{
    if (g_get_monotonic_time() - since > PATIENCE) {
        g_autofree char *text = read_screen();
        g_error("Gave up waiting for %s. The screen says:\n%s", what, text);
    }
    if (!g_main_context_iteration(NULL, FALSE))
        g_usleep(G_TIME_SPAN_MILLISECOND);
}

static gboolean note_frame_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer drawn)
{
    *(gboolean *)drawn = TRUE;
    return G_SOURCE_REMOVE;
}

static void await_frame(gpointer window, gpointer data)
{
    gboolean drawn = FALSE;
    guint callback = gtk_widget_add_tick_callback(window, note_frame_cb, &drawn, NULL);
    wait_until(drawn || !gtk_widget_get_mapped(window));
    if (!drawn)
        gtk_widget_remove_tick_callback(window, callback);
}

static void await_frames(void)
{
    GListModel *toplevels = gtk_window_get_toplevels();
    g_autoptr(GPtrArray) windows = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < g_list_model_get_n_items(toplevels); i++)
        g_ptr_array_add(windows, g_list_model_get_item(toplevels, i));
    g_ptr_array_foreach(windows, await_frame, NULL);
}

static gboolean has_moved(Display *display, Window window)
{
    XWindowAttributes attributes;
    XGetWindowAttributes(display, window, &attributes);
    return attributes.x != 0;
}

/* The window manager holds each click back until it has looked at it, and places, resizes and
 * focuses windows when it gets the processor. It works in order, so once it has moved a hidden
 * window for us, all that came before is done and its events are in our queue. */
static void await_window_manager(void)
{
    Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
    Window probe = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XMoveWindow(display, probe, 1, 0);
    wait_until(has_moved(display, probe));
    XDestroyWindow(display, probe);
}

/* Twice, because a frame can start a job, a job's result needs a frame, and the window manager
 * sees the second press of a double click only when it has let the first go. */
void settle(void)
{
    for (int round = 0; round < 2; round++) {
        await_window_manager();
        wait_until(!g_main_context_pending(NULL) && (is_hasty || wg_job_count_running() == 0));
        await_frames();
    }
}

void set_hasty(gboolean hasty)
{
    is_hasty = hasty;
}

void await_rest(void)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(the_window()));
    gint64 began = g_get_monotonic_time();
    gint64 last_busy = began;
    gint64 n_frames = -1;
    settle();
    for (;;) {
        if (n_frames != gdk_frame_clock_get_frame_counter(clock) || wg_job_count_running() > 0)
            last_busy = g_get_monotonic_time();
        else if (g_get_monotonic_time() - last_busy > REST && !g_main_context_pending(NULL))
            return;
        n_frames = gdk_frame_clock_get_frame_counter(clock);
        wait_a_moment(began, "the window to stop drawing");
    }
}

void launch(WgOpening *opening)
{
    WgWindow *window = wg_window_new(application);
    if (opening != NULL)
        wg_window_open(window, opening);
    wg_window_offer_drafts(window);
    gtk_window_present(GTK_WINDOW(window));
    settle();
    await_focus();
}

void open_file(const char *path)
{
    launch(wg_opening_new(path));
}

void open_route(const char *path, const char *from, const char *to)
{
    WgOpening *opening = wg_opening_new(path);
    opening->route[0] = g_strdup(from);
    opening->route[1] = g_strdup(to);
    launch(opening);
}

guint count_windows(void)
{
    return g_list_length(gtk_application_get_windows(application));
}

WgWindow *the_window(void)
{
    return WG_WINDOW(gtk_application_get_active_window(application));
}

WgEditor *the_editor(void)
{
    return wg_window_get_editor(the_window());
}

static gpointer find_within(GtkWidget *widget, GType type)
{
    gpointer found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && found == NULL;
         child = gtk_widget_get_next_sibling(child))
        found = find_within(child, type);
    return found;
}

gpointer the_part(GType type)
{
    return find_within(GTK_WIDGET(the_editor()), type);
}

GtkWidget *the_drawer_page(void)
{
    GtkStack *stack = find_within(the_part(WG_TYPE_DRAWER), GTK_TYPE_STACK);
    return gtk_widget_get_visible(GTK_WIDGET(stack)) ? gtk_stack_get_visible_child(stack) : NULL;
}

WgSession *the_session(void)
{
    return wg_panel_session(the_editor());
}

WgDocument *the_document(void)
{
    return wg_session_get_document(the_session());
}

const WgWorld *the_world(void)
{
    return wg_document_get_world(the_document());
}

const WgRoute *the_route(void)
{
    WgRouting *routing = wg_session_get_routing(the_session());
    g_assert_true(wg_routing_is_current(routing));
    g_assert_nonnull(wg_routing_get_result(routing)->route);
    return wg_routing_get_result(routing)->route;
}

const char *route_portals(void)
{
    g_autoptr(GString) ids = g_string_new("");
    for (guint i = 0; i < the_route()->n_steps; i++)
        g_string_append_printf(ids, "%s%" G_GINT64_FORMAT, i > 0 ? " " : "",
                               the_route()->steps[i].portal->id);
    return g_intern_string(ids->str);
}

WgWorld *read_draft(void)
{
    g_autofree char *drafts = g_build_filename(g_get_user_state_dir(), "waygate", "drafts", NULL);
    g_autoptr(GDir) dir = g_dir_open(drafts, 0, NULL);
    const char *name = dir != NULL ? g_dir_read_name(dir) : NULL;
    if (name == NULL)
        return NULL;
    /* The origin is written last. */
    g_autofree char *origin = g_build_filename(drafts, name, "origin", NULL);
    g_autofree char *path = g_build_filename(drafts, name, "draft.waygate", NULL);
    return g_file_test(origin, G_FILE_TEST_EXISTS) ? wg_world_load(path, NULL, NULL) : NULL;
}
