/* Saving the project, and asking before unsaved work is closed. */
#include "app/window/window-private.h"

#include "app/window/recent.h"
#include "base/file.h"
#include "base/path.h"
#include "world/edit.h"

typedef struct {
    WgWorld *world;
    char *path;
    char *stamp; /* what the file must still be, or NULL to replace anything; then its new one */
} Save;

static gboolean save_work(gpointer data, WgProgress *progress, GError **error)
{
    Save *save = data;
    g_autofree char *present = wg_file_stamp(save->path);
    if (save->stamp != NULL && *present != '\0' && !g_str_equal(present, save->stamp))
        return wg_fail(error, WG_ERROR_CONFLICT,
                       _("Another program has changed the file since it was read. Overwriting it "
                         "loses those changes."));
    if (!wg_world_save(save->world, save->path, &wg_format_waygate, NULL, error))
        return FALSE;
    g_free(save->stamp);
    save->stamp = wg_file_stamp(save->path);
    return TRUE;
}

static void start_saving(WgWindow *self, const char *path, const char *stamp);

static void file_chosen_cb(gpointer data, const char *path)
{
    WgWindow *self = data;
    if (path != NULL)
        start_saving(self, path, NULL);
    else
        self->closes_after_save = FALSE;
}

static void save_as(WgWindow *self)
{
    g_autofree char *proposal =
        wg_session_propose_file(wg_panel_session(self->editor), WG_PROJECT_EXTENSION);
    wg_dialog_choose_file(
        self,
        &(WgFileQuestion){_("Save the Project"), proposal, NULL, _("Waygate projects"), "waygate"},
        file_chosen_cb);
}

static void failure_answered_cb(gpointer data, const char *answer)
{
    WgWindow *self = data;
    if (g_str_equal(answer, "overwrite"))
        start_saving(self, wg_document_get_path(self->document), NULL);
    else if (g_str_equal(answer, "save-as"))
        save_as(self);
    else
        self->closes_after_save = FALSE;
}

static void report_failure(WgWindow *self, const GError *error)
{
    WgChoice choices[] = {{"cancel", _("_Cancel")},
                          {"save-as", _("Save _As…"), ADW_RESPONSE_SUGGESTED},
                          {"overwrite", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE},
                          {NULL}};
    gboolean conflicts = g_error_matches(error, WG_ERROR, WG_ERROR_CONFLICT);
    g_autofree char *body = g_strdup_printf(_("%s\n\nYour work is still here."), error->message);
    if (!conflicts)
        choices[2].id = NULL;
    self->saves_again = FALSE;
    wg_dialog_ask(self,
                  conflicts ? _("The File Has Changed on Disk") : _("The Project Was Not Saved"),
                  body, NULL, choices, failure_answered_cb);
}

static void save_done(gpointer owner, gpointer data, const GError *error)
{
    WgWindow *self = owner;
    const Save *save = data;
    if (error != NULL) {
        report_failure(self, error);
        return;
    }
    gboolean has_moved = g_strcmp0(wg_document_get_path(self->document), save->path) != 0;
    g_autofree char *folder = wg_path_folder(save->path);
    g_autoptr(WgWorld) saved = wg_record_copy(save->world);
    wg_edit_rebase(saved, folder);
    wg_document_rebase(self->document, folder);
    wg_text_set(&self->stamp, save->stamp);
    wg_document_set_saved(self->document, saved, save->path);
    self->is_only_copy = FALSE;
    wg_banners_hide(self->banners, "disk");
    if (has_moved) {
        wg_banners_hide(self->banners, "reading");
        wg_recent_add(save->path);
        wg_window_watch_files(self);
    }
    if (self->saves_again)
        wg_window_save(self);
    else if (self->closes_after_save)
        gtk_window_close(GTK_WINDOW(self));
}

static void free_save(gpointer data)
{
    Save *save = data;
    wg_record_unref(save->world);
    g_free(save->path);
    g_free(save->stamp);
    g_free(save);
}

/* Writes are never cancelled, and never overlap. */
static void start_saving(WgWindow *self, const char *path, const char *stamp)
{
    static const WgJobKind kind = {save_work, save_done, free_save};
    self->saves_again = self->writing != NULL;
    if (self->saves_again)
        return;
    Save *save = g_new(Save, 1);
    *save = (Save){wg_record_ref(wg_document_get_world(self->document)), g_strdup(path),
                   g_strdup(stamp)};
    wg_job_cancel(&self->watching);
    wg_job_start(&self->writing, &kind, self, save);
}

void wg_window_save(WgWindow *self)
{
    const char *path = wg_document_get_path(self->document);
    wg_session_apply_typing(wg_panel_session(self->editor));
    if (path != NULL)
        start_saving(self, path, self->stamp != NULL ? self->stamp : "");
    else
        save_as(self);
}

static void closing_answered_cb(gpointer data, const char *answer)
{
    WgWindow *self = data;
    self->closes_after_save = g_str_equal(answer, "save");
    if (self->closes_after_save)
        wg_window_save(self);
    else if (g_str_equal(answer, "discard"))
        gtk_window_destroy(GTK_WINDOW(self));
}

gboolean wg_window_ask_before_closing(WgWindow *self)
{
    if (self->document == NULL)
        return FALSE;
    wg_session_apply_typing(wg_panel_session(self->editor));
    self->closes_after_save = self->writing != NULL;
    if (self->closes_after_save || !(wg_document_is_modified(self->document) || self->is_only_copy))
        return self->closes_after_save;
    g_autofree char *title = wg_document_dup_title(self->document);
    g_autofree char *body = g_strdup_printf(
        wg_document_get_path(self->document) == NULL &&
                wg_document_get_world(self->document)->source != NULL
            ? _("“%s” has no project file yet. Whatever was not written to its source, "
                "such as the places of maps, is lost without one.")
            : _("“%s” has changes that are not saved."),
        title);
    wg_dialog_ask(self, _("Save the Project?"), body, NULL,
                  (WgChoice[]){{"cancel", _("_Cancel")},
                               {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                               {"save", _("_Save"), ADW_RESPONSE_SUGGESTED},
                               {NULL}},
                  closing_answered_cb);
    return TRUE;
}

static void save_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    wg_window_save(self);
}

static void save_as_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    wg_session_apply_typing(wg_panel_session(WG_WINDOW(self)->editor));
    save_as(self);
}

void wg_window_add_save_actions(WgWindow *self)
{
    static const GActionEntry entries[] = {{"save", save_cb}, {"save-as", save_as_cb}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
