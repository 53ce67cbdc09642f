#include "app/input.h"

#include <gdk/x11/gdkx.h>

#define MOST_TRIES 5
#define CHOOSER_PATIENCE (4 * G_TIME_SPAN_SECOND)

static void note_exit_cb(GObject *process, GAsyncResult *result, gpointer has_ended)
{
    *(gboolean *)has_ended = TRUE;
}

/* The editor keeps running meanwhile, as it would between a user's keys. */
static void run(const char *const *argv)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process =
        g_subprocess_newv(argv, G_SUBPROCESS_FLAGS_STDOUT_SILENCE, &error);
    gboolean has_ended = FALSE;
    g_assert_no_error(error);
    g_subprocess_wait_async(process, NULL, note_exit_cb, &has_ended);
    wait_until(has_ended);
    g_assert_true(g_subprocess_get_successful(process));
    settle();
}

void xdotool(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *words = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *line = g_strconcat("xdotool ", words, NULL);
    g_auto(GStrv) argv = g_strsplit(line, " ", -1);
    run((const char *const *)argv);
}

void press(const char *keys)
{
    g_auto(GStrv) each = g_strsplit(keys, " ", -1);
    for (guint i = 0; each[i] != NULL; i++)
        xdotool("key %s", each[i]);
}

void type(const char *text)
{
    run((const char *[]){"xdotool", "type", "--delay", "4", "--", text, NULL});
}

void enter(const char *text)
{
    type(text);
    press("Return");
}

static void point_at(GtkWidget *widget, WgVector point)
{
    GtkNative *native = gtk_widget_get_native(widget);
    WgVector margin;
    gtk_native_get_surface_transform(native, &margin.x, &margin.y);
    gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), point.x, point.y, &point.x,
                                     &point.y);
    xdotool("mousemove --window %lu %.0f %.0f",
            gdk_x11_surface_get_xid(gtk_native_get_surface(native)), point.x + margin.x,
            point.y + margin.y);
}

/* Whether two clicks are a double click must not depend on how fast the machine is. */
static void set_double_click_time(int milliseconds)
{
    g_object_set(gtk_settings_get_default(), "gtk-double-click-time", milliseconds, NULL);
}

void click_at(gpointer widget, WgVector point, Click click)
{
    static const char *const commands[] = {[CLICK] = "click 1",
                                           [DOUBLE_CLICK] = "click --repeat 2 --delay 30 1",
                                           [RIGHT_CLICK] = "click 3",
                                           [SHIFT_CLICK] = "keydown shift click 1 keyup shift"};
    point_at(widget, point);
    set_double_click_time(click == DOUBLE_CLICK ? 5000 : 1);
    xdotool("%s", commands[click]);
}

void drag(gpointer widget, WgVector from, WgVector to, gboolean with_shift)
{
    point_at(widget, from);
    set_double_click_time(1);
    xdotool("%smousedown 1", with_shift ? "keydown shift " : "");
    point_at(widget, wg_box_centre(wg_box_between(from, to)));
    point_at(widget, to);
    xdotool("mouseup 1%s", with_shift ? " keyup shift" : "");
}

static void note_click_cb(gboolean *was_clicked)
{
    *was_clicked = TRUE;
}

/* A click is lost if it comes just as the window manager moves the window or the focus, or at once
 * after a popover has closed. A button tells, and is then clicked again. */
void click(const char *name)
{
    g_autoptr(GtkWidget) widget = g_object_ref(find_widget(name));
    gboolean was_clicked = !GTK_IS_BUTTON(widget);
    gulong handler =
        was_clicked
            ? 0
            : g_signal_connect_swapped(widget, "clicked", G_CALLBACK(note_click_cb), &was_clicked);
    for (int n_clicks = 0;
         n_clicks == 0 || (!wait_is_over(was_clicked) && gtk_widget_get_mapped(widget));
         n_clicks++) {
        g_assert_cmpint(n_clicks, <, MOST_TRIES);
        click_at(
            widget,
            (WgVector){gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0},
            CLICK);
    }
    if (g_signal_handler_is_connected(widget, handler))
        g_signal_handler_disconnect(widget, handler);
}

void pick(const char *name, const char *item)
{
    click(name);
    wait_until(gtk_widget_get_mapped(
        gtk_widget_get_last_child(gtk_widget_get_ancestor(find_widget(name), GTK_TYPE_DROP_DOWN))));
    settle();
    click(item);
}

void click_card(const char *map_id, Click click)
{
    click_at(wg_editor_get_canvas(the_editor()), wg_box_centre(locate_card(map_id)), click);
}

void fill_in(const char *name, const char *text)
{
    gtk_widget_grab_focus(find_widget(name));
    press("ctrl+a");
    enter(text);
}

void find_map(const char *query)
{
    press("ctrl+f");
    enter(query);
}

static gboolean has_dialog(void)
{
    g_autoptr(GPtrArray) widgets = list_widgets();
    for (guint i = 0; i < widgets->len; i++)
        if (GTK_IS_WINDOW(widgets->pdata[i]) && !WG_IS_WINDOW(widgets->pdata[i]))
            return TRUE;
    return FALSE;
}

void await_no_dialog(void)
{
    wait_until(!has_dialog());
    await_focus();
}

static GtkFileChooser *find_chooser(void)
{
    g_autoptr(GPtrArray) widgets = list_widgets();
    for (guint i = 0; i < widgets->len; i++)
        if (GTK_IS_FILE_CHOOSER_DIALOG(widgets->pdata[i]))
            return widgets->pdata[i];
    return NULL;
}

/* The chooser completes names and reads folders at its own pace, so the path is not typed. */
void choose_file(const char *path)
{
    wait_until(find_chooser() != NULL);
    await_focus();
    press(gtk_file_chooser_get_action(find_chooser()) == GTK_FILE_CHOOSER_ACTION_OPEN ? "ctrl+l"
                                                                                      : "ctrl+a");
    gtk_editable_set_text(GTK_EDITABLE(gtk_window_get_focus(GTK_WINDOW(find_chooser()))), path);
    settle();
    /* On a busy machine the chooser now and then ignores the first Enter. */
    for (int n_presses = 0; find_chooser() != NULL; n_presses++) {
        g_assert_cmpint(n_presses, <, MOST_TRIES);
        press("Return");
        gint64 due = g_get_monotonic_time() + CHOOSER_PATIENCE;
        wait_until(find_chooser() == NULL || g_get_monotonic_time() > due);
    }
    await_focus();
}

void answer(const char *button)
{
    wait_until(has_dialog());
    await_focus();
    click(button);
    await_focus();
}

void choose(const char *action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_assert_true(g_action_parse_detailed_name(action, &name, &target, NULL));
    g_assert_true(gtk_widget_activate_action_variant(GTK_WIDGET(the_window()), name, target));
    settle();
}
