#include "app/input.h"

#include <gdk/x11/gdkx.h>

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

/* For a symbol that the keyboard lacks, xdotool borrows a spare key and gives it back at once, so a
 * busy editor would look the key up too late. Here the symbol gets a key to keep. */
static void provide_key(KeySym symbol)
{
    Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
    int first = 0;
    int last = 0;
    int n_levels = 0;
    int spare = 0;
    gboolean has_key = FALSE;
    XDisplayKeycodes(display, &first, &last);
    KeySym *symbols = XGetKeyboardMapping(display, first, last - first + 1, &n_levels);
    for (int i = 0; i < (last - first + 1) * n_levels; i++) {
        has_key = has_key || symbols[i] == symbol;
        if (i % n_levels == 0 && symbols[i] == NoSymbol)
            spare = first + i / n_levels;
    }
    XFree(symbols);
    if (has_key)
        return;
    g_assert_cmpint(spare, >, 0);
    XChangeKeyboardMapping(display, spare, 1, &symbol, 1);
    settle();
}

void press(const char *keys)
{
    g_auto(GStrv) each = g_strsplit(keys, " ", -1);
    for (guint i = 0; each[i] != NULL; i++) {
        const char *plus = strrchr(each[i], '+');
        KeySym symbol = XStringToKeysym(plus != NULL ? plus + 1 : each[i]);
        if (symbol != NoSymbol)
            provide_key(symbol);
        xdotool("key %s", each[i]);
    }
}

void type(const char *text)
{
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at))
        if (g_utf8_get_char(at) > 0x7f)
            provide_key(gdk_unicode_to_keyval(g_utf8_get_char(at)));
    run((const char *[]){"xdotool", "type", "--delay", "4", "--", text, NULL});
}

void enter(const char *text)
{
    type(text);
    press("Return");
}

static WgVector locate_on_screen(GtkWidget *widget, WgVector point)
{
    GtkNative *native = gtk_widget_get_native(widget);
    Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
    WgVector margin;
    int left = 0;
    int top = 0;
    Window child = None;
    gtk_native_get_surface_transform(native, &margin.x, &margin.y);
    gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), point.x, point.y, &point.x,
                                     &point.y);
    XTranslateCoordinates(display, gdk_x11_surface_get_xid(gtk_native_get_surface(native)),
                          DefaultRootWindow(display), 0, 0, &left, &top, &child);
    return (WgVector){left + margin.x + point.x, top + margin.y + point.y};
}

static void move_pointer(WgVector to)
{
    xdotool("mousemove -- %.0f %.0f", to.x, to.y);
}

/* In two moves, since a hand never arrives in one. GTK 4.8 gives the first move after a popover has
 * closed to that popover, and a press goes wherever the last move went. */
static void approach(GtkWidget *widget, WgVector point)
{
    WgVector goal = locate_on_screen(widget, point);
    move_pointer((WgVector){goal.x + 1, goal.y});
    move_pointer(goal);
}

/* What a click means must not depend on how fast the machine is, and a list box drops one whose
 * release comes after the time for a double click. So that time never ends, and each gesture is
 * told instead that the clicks before are over. */
static void begin_clicking(void)
{
    g_autoptr(GPtrArray) widgets = list_widgets();
    g_object_set(gtk_settings_get_default(), "gtk-double-click-time", G_MAXINT, NULL);
    for (guint i = 0; i < widgets->len; i++) {
        g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widgets->pdata[i]);
        for (guint j = 0; j < g_list_model_get_n_items(controllers); j++) {
            g_autoptr(GObject) controller = g_list_model_get_item(controllers, j);
            if (GTK_IS_GESTURE_CLICK(controller))
                gtk_event_controller_reset(GTK_EVENT_CONTROLLER(controller));
        }
    }
}

/* The editor stands still meanwhile, so that a release is in its queue before its next frame. At a
 * frame GTK can make up a move from how the buttons are by then, which would cancel the gesture. */
static void work_buttons(const char *command)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *line = g_strconcat("xdotool ", command, NULL);
    int status = 0;
    g_spawn_command_line_sync(line, NULL, NULL, &status, &error);
    g_assert_no_error(error);
    g_assert_true(g_spawn_check_wait_status(status, NULL));
    settle();
}

void click_at(gpointer widget, WgVector point, Click click)
{
    static const char *const commands[] = {[CLICK] = "click 1",
                                           [DOUBLE_CLICK] = "click --repeat 2 --delay 30 1",
                                           [RIGHT_CLICK] = "click 3",
                                           [SHIFT_CLICK] = "keydown shift click 1 keyup shift"};
    approach(widget, point);
    begin_clicking();
    work_buttons(commands[click]);
}

void drag(gpointer widget, WgVector from, WgVector to, gboolean with_shift)
{
    approach(widget, from);
    begin_clicking();
    work_buttons(with_shift ? "keydown shift mousedown 1" : "mousedown 1");
    move_pointer(locate_on_screen(widget, wg_box_centre(wg_box_between(from, to))));
    move_pointer(locate_on_screen(widget, to));
    work_buttons(with_shift ? "mouseup 1 keyup shift" : "mouseup 1");
}

static gboolean note_click_cb(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                              gpointer awaited)
{
    if (g_value_get_object(&values[0]) == *(gpointer *)awaited)
        *(gpointer *)awaited = NULL;
    return TRUE;
}

/* A popover's parent can be a button, which it is no part of. */
static GtkWidget *find_button_around(GtkWidget *widget)
{
    for (; !GTK_IS_NATIVE(widget); widget = gtk_widget_get_parent(widget))
        if (GTK_IS_BUTTON(widget))
            return widget;
    return NULL;
}

/* By a hook, because a handler of the editor's may destroy the button before one of ours ran. */
void click(const char *name)
{
    GtkWidget *widget = find_widget(name);
    gpointer awaited = find_button_around(widget);
    guint clicked = g_signal_lookup("clicked", GTK_TYPE_BUTTON);
    gulong hook = g_signal_add_emission_hook(clicked, 0, note_click_cb, &awaited, NULL);
    click_at(widget,
             (WgVector){gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0},
             CLICK);
    g_signal_remove_emission_hook(clicked, hook);
    if (awaited != NULL)
        g_error("The button “%s” did not take the click. The screen says:%s", name, read_screen());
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
    click_at(the_part(WG_TYPE_CANVAS), wg_box_centre(locate_card(map_id)), click);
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

void await_no_dialog(void)
{
    wait_until(count_dialogs() == 0);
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

/* The chooser completes names and reads folders at its own pace, and its list of completions can
 * take Enter for itself, so neither the path nor Enter is typed. It is GTK's, and not under test.
 */
void choose_file(const char *path)
{
    wait_until(find_chooser() != NULL);
    await_focus();
    GtkDialog *dialog = GTK_DIALOG(find_chooser());
    if (gtk_file_chooser_get_action(find_chooser()) != GTK_FILE_CHOOSER_ACTION_SAVE)
        press("ctrl+l");
    gtk_editable_set_text(GTK_EDITABLE(gtk_window_get_focus(GTK_WINDOW(dialog))), path);
    /* Open is disabled until 150 ms after the path last changed. */
    wait_until(
        gtk_widget_is_sensitive(gtk_dialog_get_widget_for_response(dialog, GTK_RESPONSE_ACCEPT)));
    gtk_dialog_response(dialog, GTK_RESPONSE_ACCEPT);
    wait_until(find_chooser() == NULL);
    await_focus();
}

void answer(const char *button)
{
    wait_until(count_dialogs() > 0);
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
