/* Saving the project, and asking before unsaved work is closed. */
#include "app/dialog-turns.h"
#include "app/dialogs.h"
#include "app/window/file-actions.h"
#include "app/window/recent.h"

/* One wish to save, through all the questions that it takes. */
typedef struct {
    WgPanel *panel;
    gboolean closes;
    char *path; /* where it last failed */
} Saving;

static Saving *saving_new(WgPanel *panel, gboolean closes)
{
    Saving *self = g_new(Saving, 1);
    *self = (Saving){.panel = g_object_ref(panel), .closes = closes};
    wg_session_apply_typing(wg_panel_session(panel));
    return self;
}

static void saving_free(Saving *self)
{
    g_object_unref(self->panel);
    g_free(self->path);
    g_free(self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Saving, saving_free)

static void saved_cb(GObject *file, GAsyncResult *result, gpointer data);

static void save_to(Saving *self, const char *path, gboolean overwrites)
{
    wg_project_file_save_as_async(wg_session_get_file(wg_panel_session(self->panel)), path,
                                  overwrites, saved_cb, self);
}

static void file_chosen_cb(GObject *panel, GAsyncResult *result, gpointer data)
{
    g_autoptr(Saving) self = data;
    g_autofree char *path = wg_dialog_choose_file_finish(result);
    if (path != NULL)
        save_to(g_steal_pointer(&self), path, FALSE);
}

static void choose_file(Saving *self)
{
    g_autofree char *proposal =
        wg_session_propose_file(wg_panel_session(self->panel), WG_PROJECT_EXTENSION);
    WgFileQuestion question = {.title = _("Save the Project"),
                               .proposal = proposal,
                               .kind = _("Waygate projects"),
                               .suffixes = "waygate"};
    wg_dialog_choose_file_async(self->panel, &question, file_chosen_cb, self);
}

static void failure_answered_cb(GObject *panel, GAsyncResult *result, gpointer data)
{
    Saving *self = data;
    const char *answer = wg_dialog_ask_finish(result);
    if (g_strcmp0(answer, "overwrite") == 0)
        save_to(self, self->path, TRUE);
    else if (g_strcmp0(answer, "save-as") == 0)
        choose_file(self);
    else
        saving_free(self);
}

static void report_failure(Saving *self, const GError *error)
{
    WgChoice choices[] = {
        {.id = "cancel", .label = _("_Cancel")},
        {.id = "save-as", .label = _("Save _As…"), .appearance = ADW_RESPONSE_SUGGESTED},
        {.id = "overwrite", .label = _("_Overwrite"), .appearance = ADW_RESPONSE_DESTRUCTIVE},
        {NULL},
    };
    const char *heading = _("The Project Was Not Saved");
    if (g_error_matches(error, WG_ERROR, WG_ERROR_CONFLICT))
        heading = _("The File Has Changed on Disk");
    else if (g_error_matches(error, WG_ERROR, WG_ERROR_PARTIAL))
        heading = _("The Project Was Only Partly Saved");
    else
        choices[2].id = NULL;
    g_autofree char *body = g_strdup_printf(_("%s\n\nYour work is still here."), error->message);
    wg_dialog_ask_async(self->panel, heading, body, NULL, choices, failure_answered_cb, self);
}

/* With no work of the user's to keep, the file is about to be reloaded, and nobody need choose. */
static gboolean is_only_outdated(WgPanel *panel, const char *path, const GError *error)
{
    return g_error_matches(error, WG_ERROR, WG_ERROR_CONFLICT) &&
           g_strcmp0(path, wg_document_get_path(wg_panel_document(panel))) == 0 &&
           !wg_project_file_has_unsaved_work(wg_session_get_file(wg_panel_session(panel)));
}

static void saved_cb(GObject *file, GAsyncResult *result, gpointer data)
{
    g_autoptr(Saving) self = data;
    g_autoptr(GError) error = NULL;
    const char *path = NULL;
    gboolean is_saved = wg_project_file_save_finish(result, &path, &error);
    GtkWidget *panel = GTK_WIDGET(self->panel);
    if (!gtk_widget_get_realized(panel))
        return;
    if (!is_saved && !is_only_outdated(self->panel, path, error)) {
        wg_text_set(&self->path, path);
        report_failure(g_steal_pointer(&self), error);
        return;
    }
    wg_recent_add(path);
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(panel));
    if (self->closes && !wg_dialog_is_open_over(window))
        gtk_window_close(window);
}

static void start(Saving *self)
{
    if (wg_document_get_path(wg_panel_document(self->panel)) == NULL)
        choose_file(self);
    else
        wg_project_file_save_async(wg_session_get_file(wg_panel_session(self->panel)), saved_cb,
                                   self);
}

static void closing_answered_cb(GObject *panel, GAsyncResult *result, gpointer data)
{
    const char *answer = wg_dialog_ask_finish(result);
    if (g_strcmp0(answer, "save") == 0)
        start(saving_new(WG_PANEL(panel), TRUE));
    else if (g_strcmp0(answer, "discard") == 0)
        gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(panel))));
}

void wg_ask_before_closing(WgPanel *panel)
{
    const WgChoice choices[] = {
        {.id = "cancel", .label = _("_Cancel")},
        {.id = "discard", .label = _("_Discard"), .appearance = ADW_RESPONSE_DESTRUCTIVE},
        {.id = "save", .label = _("_Save"), .appearance = ADW_RESPONSE_SUGGESTED},
        {NULL},
    };
    WgDocument *document = wg_panel_document(panel);
    gboolean is_import =
        wg_document_get_path(document) == NULL && wg_panel_world(panel)->source != NULL;
    g_autofree char *title = wg_document_dup_title(document);
    g_autofree char *body = g_strdup_printf(
        is_import ? _("“%s” has no project file yet. Whatever was not written to its source, "
                      "such as the places of maps, is lost without one.")
                  : _("“%s” has changes that are not saved."),
        title);
    wg_dialog_ask_async(panel, _("Save the Project?"), body, NULL, choices, closing_answered_cb,
                        NULL);
}

static void save(WgPanel *panel, GVariant *parameter)
{
    start(saving_new(panel, FALSE));
}

static void save_as(WgPanel *panel, GVariant *parameter)
{
    choose_file(saving_new(panel, FALSE));
}

const WgAction wg_save_actions[] = {
    {"save", save},
    {"save-as", save_as},
    {NULL},
};
