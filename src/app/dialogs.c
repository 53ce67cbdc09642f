#include "app/dialogs.h"

#include "app/dialog-turns.h"
#include "config.h"

#include <string.h>

#define MOST_LINES 300

static GtkWindow *window_of(gpointer parent)
{
    return GTK_WINDOW(gtk_widget_get_root(parent));
}

static void response_cb(GtkWindow *dialog, const char *response, GTask *task)
{
    GtkWidget *parent = g_task_get_source_object(task);
    g_signal_handlers_disconnect_by_data(dialog, task);
    g_signal_handlers_disconnect_by_data(parent, dialog);
    /* The answer may close the parent, which GTK would still touch when it frees the dialog. */
    gtk_window_set_transient_for(dialog, NULL);
    wg_dialog_end_turn(dialog);
    g_task_return_pointer(task, (gpointer)(*response != '\0' ? g_intern_string(response) : NULL),
                          NULL);
    g_object_unref(task);
}

static void abandon_question(GtkWindow *dialog)
{
    g_signal_emit_by_name(dialog, "response", "");
    gtk_window_destroy(dialog);
}

static GtkWidget *list_lines(const GPtrArray *lines)
{
    g_autofree char *text = wg_strings_join(lines, "\n", MOST_LINES);
    GtkWidget *label = wg_paragraph_new(text, "lines");
    g_object_set(label, "selectable", TRUE, "can-focus", FALSE, "yalign", 0.0, "max-width-chars",
                 70, NULL);
    GtkWidget *scroller = wg_widget_style(wg_scroller_new(label), "rows");
    g_object_set(scroller, "min-content-height", CLAMP((int)lines->len * 44, 60, 260),
                 "width-request", 460, NULL);
    return scroller;
}

void wg_dialog_ask_async(gpointer parent, const char *heading, const char *body,
                         const GPtrArray *lines, const WgChoice *choices,
                         GAsyncReadyCallback callback, gpointer data)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(window_of(parent), heading, body));
    adw_message_dialog_set_close_response(dialog, choices->id);
    adw_message_dialog_set_default_response(dialog, choices->id);
    for (const WgChoice *choice = choices; choice->id != NULL; choice++) {
        adw_message_dialog_add_response(dialog, choice->id, choice->label);
        adw_message_dialog_set_response_appearance(dialog, choice->id, choice->appearance);
        if (choice->appearance == ADW_RESPONSE_SUGGESTED)
            adw_message_dialog_set_default_response(dialog, choice->id);
    }
    if (lines != NULL && lines->len > 0)
        adw_message_dialog_set_extra_child(dialog, list_lines(lines));
    g_signal_connect(dialog, "response", G_CALLBACK(response_cb),
                     g_task_new(parent, NULL, callback, data));
    gtk_window_set_destroy_with_parent(GTK_WINDOW(dialog), FALSE);
    wg_observe(parent, "unrealize", G_CALLBACK(abandon_question), dialog);
    wg_dialog_await_turn(dialog, window_of(parent));
}

const char *wg_dialog_ask_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}

void wg_dialog_tell(gpointer parent, const char *heading, const char *body, const GPtrArray *lines)
{
    const WgChoice choices[] = {{.id = "close", .label = _("_Close")}, {NULL}};
    wg_dialog_ask_async(parent, heading, body, lines, choices, NULL, NULL);
}

/* The task's data is the path. */
static void replace_answered_cb(GObject *parent, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    gboolean replaces = g_strcmp0(wg_dialog_ask_finish(result), "replace") == 0;
    g_task_return_pointer(task, replaces ? g_strdup(g_task_get_task_data(task)) : NULL, g_free);
}

/* Takes both. */
static void ask_to_replace(GTask *task, char *path)
{
    const WgChoice choices[] = {
        {.id = "cancel", .label = _("_Cancel")},
        {.id = "replace", .label = _("_Replace"), .appearance = ADW_RESPONSE_DESTRUCTIVE},
        {NULL},
    };
    g_autofree char *name = g_filename_display_basename(path);
    char *dot = strrchr(name, '.');
    *dot = '\0';
    g_autofree char *heading = g_strdup_printf(_("Replace “%s.%s”?"), name, dot + 1);
    g_task_set_task_data(task, path, g_free);
    wg_dialog_ask_async(g_task_get_source_object(task), heading,
                        _("A file of that name is there already."), NULL, choices,
                        replace_answered_cb, task);
}

/* The task's data is the suffix for a name that has none, or NULL. */
static void file_chosen_cb(GtkNativeDialog *dialog, int response, gpointer data)
{
    g_autoptr(GTask) task = data;
    const char *suffix = g_task_get_task_data(task);
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog))
                                : NULL;
    g_autofree char *path = file != NULL ? g_file_get_path(file) : NULL;
    g_autofree char *name = path != NULL ? g_path_get_basename(path) : NULL;
    g_signal_handlers_disconnect_by_data(g_task_get_source_object(task), dialog);
    wg_dialog_end_turn(dialog);
    g_object_unref(dialog);
    if (path == NULL || suffix == NULL || strchr(name, '.') != NULL) {
        g_task_return_pointer(task, g_steal_pointer(&path), g_free);
        return;
    }
    /* The chooser asked about the name as it was typed, and not about this one. */
    char *whole = g_strconcat(path, ".", suffix, NULL);
    if (g_file_test(whole, G_FILE_TEST_EXISTS))
        ask_to_replace(g_steal_pointer(&task), whole);
    else
        g_task_return_pointer(task, whole, g_free);
}

static void abandon_chooser(GtkNativeDialog *dialog)
{
    gtk_native_dialog_hide(dialog);
    g_signal_emit_by_name(dialog, "response", GTK_RESPONSE_CANCEL);
}

static void add_filter(GtkFileChooser *chooser, const char *name, char *const *suffixes)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    for (guint i = 0; suffixes != NULL && suffixes[i] != NULL; i++)
        gtk_file_filter_add_suffix(filter, suffixes[i]);
    if (suffixes == NULL)
        gtk_file_filter_add_pattern(filter, "*");
    gtk_file_chooser_add_filter(chooser, filter);
}

static GtkFileChooserAction find_action(const WgFileQuestion *question)
{
    if (question->proposal != NULL)
        return GTK_FILE_CHOOSER_ACTION_SAVE;
    return question->suffixes != NULL ? GTK_FILE_CHOOSER_ACTION_OPEN
                                      : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER;
}

void wg_dialog_choose_file_async(gpointer parent, const WgFileQuestion *question,
                                 GAsyncReadyCallback callback, gpointer data)
{
    GTask *task = g_task_new(parent, NULL, callback, data);
    gboolean saves = question->proposal != NULL;
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(question->title, window_of(parent),
                                                               find_action(question), NULL, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
    g_auto(GStrv) suffixes =
        g_strsplit(question->suffixes != NULL ? question->suffixes : "", " ", -1);
    if (question->suffixes != NULL) {
        add_filter(chooser, question->kind, suffixes);
        add_filter(chooser, _("All files"), NULL);
    }

    g_autofree char *folder =
        saves ? g_path_get_dirname(question->proposal) : g_strdup(question->folder);
    if (folder != NULL) {
        g_autoptr(GFile) file = g_file_new_for_path(folder);
        gtk_file_chooser_set_current_folder(chooser, file, NULL);
    }
    if (saves) {
        g_autofree char *name = g_filename_display_basename(question->proposal);
        gtk_file_chooser_set_current_name(chooser, name);
        g_task_set_task_data(task, g_strdup(suffixes[0]), g_free);
    }
    g_signal_connect(dialog, "response", G_CALLBACK(file_chosen_cb), task);
    wg_observe(parent, "unrealize", G_CALLBACK(abandon_chooser), dialog);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    wg_dialog_await_turn(dialog, window_of(parent));
}

char *wg_dialog_choose_file_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}

static void close_about(GtkWindow *about)
{
    wg_dialog_end_turn(about);
    gtk_window_destroy(about);
}

void wg_dialog_about(gpointer owner)
{
    GtkWindow *about = g_object_new(
        ADW_TYPE_ABOUT_WINDOW, "transient-for", window_of(owner), "application-name", "Waygate",
        "application-icon", WG_APP_ID, "version", WG_VERSION, "license-type", GTK_LICENSE_MIT_X11,
        "comments", _("Edit game worlds made of maps and one-way portals"), NULL);
    g_signal_connect(about, "unrealize", G_CALLBACK(wg_dialog_end_turn), NULL);
    wg_observe(window_of(owner), "unrealize", G_CALLBACK(close_about), about);
    wg_dialog_await_turn(about, window_of(owner));
}
