#include "app/dialogs.h"

#include "config.h"

#include <string.h>

#define MOST_LINES 300

typedef struct {
    GWeakRef owner;
    WgAnswerFunc callback;
    GTask *task;
    char *suffix;
    char *path; /* waiting for leave to be replaced */
} Pending;

static Pending *pending_new(gpointer owner, WgAnswerFunc callback)
{
    Pending *self = g_new0(Pending, 1);
    g_weak_ref_init(&self->owner, owner);
    self->callback = callback;
    return self;
}

/* Frees `self`. */
static void answer(Pending *self, const char *text)
{
    g_autoptr(GtkWidget) owner = g_weak_ref_get(&self->owner);
    if (owner != NULL && gtk_widget_get_realized(owner) && self->callback != NULL)
        self->callback(owner, text);
    if (self->task != NULL) {
        g_task_return_pointer(self->task, gtk_widget_get_realized(owner) ? g_strdup(text) : NULL,
                              g_free);
        g_object_unref(self->task);
    }
    g_weak_ref_clear(&self->owner);
    g_free(self->suffix);
    g_free(self->path);
    g_free(self);
}

static GtkWindow *window_of(gpointer owner)
{
    return GTK_WINDOW(gtk_widget_get_root(owner));
}

static void response_cb(AdwMessageDialog *dialog, const char *response, Pending *pending)
{
    g_signal_handlers_disconnect_by_data(dialog, pending);
    /* The answer may close the parent, which GTK would still touch when it frees the dialog. */
    gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
    if (pending->path != NULL)
        response = g_str_equal(response, "replace") ? pending->path : NULL;
    answer(pending, response);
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

static void present_question(GtkWindow *parent, const char *heading, const char *body,
                             const GPtrArray *lines, const WgChoice *choices, Pending *pending)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));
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
    g_signal_connect(dialog, "response", G_CALLBACK(response_cb), pending);
    gtk_window_present(GTK_WINDOW(dialog));
}

void wg_dialog_ask(gpointer owner, const char *heading, const char *body, const GPtrArray *lines,
                   const WgChoice *choices, WgAnswerFunc callback)
{
    present_question(window_of(owner), heading, body, lines, choices, pending_new(owner, callback));
}

void wg_dialog_ask_async(gpointer parent, const char *heading, const char *body,
                         const GPtrArray *lines, const WgChoice *choices,
                         GAsyncReadyCallback callback, gpointer data)
{
    Pending *pending = pending_new(parent, NULL);
    pending->task = g_task_new(parent, NULL, callback, data);
    present_question(window_of(parent), heading, body, lines, choices, pending);
}

const char *wg_dialog_ask_finish(GAsyncResult *result)
{
    g_autofree char *id = g_task_propagate_pointer(G_TASK(result), NULL);
    return g_intern_string(id);
}

void wg_dialog_tell(gpointer owner, const char *heading, const char *body, const GPtrArray *lines)
{
    wg_dialog_ask(owner, heading, body, lines, (WgChoice[]){{"close", _("_Close")}, {NULL}}, NULL);
}

static void file_chosen_cb(GtkNativeDialog *dialog, int response, Pending *pending)
{
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog))
                                : NULL;
    g_autofree char *path = file != NULL ? g_file_get_path(file) : NULL;
    g_autofree char *name = path != NULL ? g_filename_display_basename(path) : NULL;
    GtkWindow *parent = gtk_native_dialog_get_transient_for(dialog);
    g_object_unref(dialog);
    if (path == NULL || pending->suffix == NULL || strchr(name, '.') != NULL) {
        answer(pending, path);
        return;
    }
    /* The chooser asked about the name as it was typed, and not about this one. */
    pending->path = g_strconcat(path, ".", pending->suffix, NULL);
    if (!g_file_test(pending->path, G_FILE_TEST_EXISTS)) {
        answer(pending, pending->path);
        return;
    }
    g_autofree char *heading = g_strdup_printf(_("Replace “%s.%s”?"), name, pending->suffix);
    present_question(parent, heading, _("A file of that name is there already."), NULL,
                     (WgChoice[]){{"cancel", _("_Cancel")},
                                  {"replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE},
                                  {NULL}},
                     pending);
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

static void present_chooser(gpointer owner, const WgFileQuestion *question, Pending *pending)
{
    gboolean saves = question->proposal != NULL;
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        question->title, window_of(owner),
        saves                        ? GTK_FILE_CHOOSER_ACTION_SAVE
        : question->suffixes != NULL ? GTK_FILE_CHOOSER_ACTION_OPEN
                                     : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
        NULL, NULL);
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
        pending->suffix = g_strdup(suffixes[0]);
    }
    g_signal_connect(dialog, "response", G_CALLBACK(file_chosen_cb), pending);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void wg_dialog_choose_file(gpointer owner, const WgFileQuestion *question, WgAnswerFunc callback)
{
    present_chooser(owner, question, pending_new(owner, callback));
}

void wg_dialog_choose_file_async(gpointer parent, const WgFileQuestion *question,
                                 GAsyncReadyCallback callback, gpointer data)
{
    Pending *pending = pending_new(parent, NULL);
    pending->task = g_task_new(parent, NULL, callback, data);
    present_chooser(parent, question, pending);
}

char *wg_dialog_choose_file_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}

void wg_dialog_about(gpointer owner)
{
    adw_show_about_window(window_of(owner), "application-name", "Waygate", "application-icon",
                          WG_APP_ID, "version", WG_VERSION, "license-type", GTK_LICENSE_MIT_X11,
                          "comments", _("Edit game worlds made of maps and one-way portals"), NULL);
}
