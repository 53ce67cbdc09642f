/* Writing the game's config: in place, or as a new file. */
#include "app/window/window-private.h"

#include "base/file.h"
#include "base/path.h"

typedef struct {
    WgWorld *world;
    char *path;
    WgSourceUpdate *update;
    GPtrArray *warnings;
    char *stamp;
} Writing;

static void free_writing(gpointer data)
{
    Writing *writing = data;
    wg_record_unref(writing->world);
    g_clear_pointer(&writing->update, wg_source_update_free);
    g_ptr_array_unref(writing->warnings);
    g_free(writing->path);
    g_free(writing->stamp);
    g_free(writing);
}

/* Takes `update`, which may be NULL. */
static void start(WgWindow *self, const WgJobKind *kind, const char *path, WgSourceUpdate *update)
{
    Writing *writing = g_new(Writing, 1);
    *writing = (Writing){wg_record_ref(wg_document_get_world(self->document)), g_strdup(path),
                         update, wg_strings_new(), NULL};
    if (self->writing != NULL) {
        wg_document_tell(self->document, _("Another file is still being written. Try again."));
        free_writing(writing);
        return;
    }
    wg_job_cancel(&self->watching);
    wg_job_start(&self->writing, kind, self, writing);
}

/* The first line is the cause, and any others list the records that it is about. */
static gboolean report_failure(WgWindow *self, const GError *error)
{
    if (error == NULL)
        return FALSE;
    g_auto(GStrv) parts = g_strsplit(error->message, "\n", -1);
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (guint i = 1; parts[i] != NULL; i++)
        g_ptr_array_add(lines, g_strchug(parts[i]));
    self->closes_after_save = FALSE;
    wg_dialog_tell(self, _("Nothing Was Written"), parts[0], lines);
    if (g_error_matches(error, WG_ERROR, WG_ERROR_CONFLICT))
        wg_window_check_files(self);
    return TRUE;
}

static void report_success(WgWindow *self, const char *path, const GPtrArray *warnings)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *notes = wg_strings_join(warnings, " ", G_MAXUINT);
    wg_document_tell(self->document, _("Wrote %s. %s"), name, notes);
}

static void resume(WgWindow *self, gboolean saves)
{
    if (saves || self->saves_again)
        wg_window_save(self);
    else if (self->closes_after_save)
        gtk_window_close(GTK_WINDOW(self));
}

static gboolean write_work(gpointer data, WgProgress *progress, GError **error)
{
    Writing *writing = data;
    if (!wg_source_update_write(writing->update, error))
        return FALSE;
    writing->stamp = wg_file_stamp(writing->path);
    return TRUE;
}

/* A saved project must learn at once what the source holds, or it could not write to it again. */
static void write_done(gpointer owner, gpointer data, const GError *error)
{
    WgWindow *self = owner;
    const Writing *writing = data;
    const WgSourceUpdate *update = writing->update;
    gboolean has_project = wg_document_get_path(self->document) != NULL;
    if (report_failure(self, error))
        return;
    if (!has_project)
        wg_text_set(&self->stamp, writing->stamp);
    wg_document_set_synced(self->document, update->synced);
    wg_window_report_source(self, FALSE);
    if (g_bytes_equal(update->before, update->after))
        wg_document_tell(self->document, _("The source is up to date; nothing in it has changed"));
    else
        report_success(self, writing->path, update->warnings);
    resume(self, has_project && wg_document_is_modified(self->document));
}

static void removals_answered_cb(gpointer data, const char *answer)
{
    static const WgJobKind kind = {write_work, write_done, free_writing};
    WgWindow *self = data;
    g_autoptr(WgSourceUpdate) update = g_steal_pointer(&self->update);
    if (update == NULL || !g_str_equal(answer, "write"))
        return;
    const char *path = update->path;
    start(self, &kind, path, g_steal_pointer(&update));
}

static gboolean plan_work(gpointer data, WgProgress *progress, GError **error)
{
    Writing *writing = data;
    writing->update = wg_source_plan_update(writing->world, writing->path, error);
    return writing->update != NULL;
}

static void plan_done(gpointer owner, gpointer data, const GError *error)
{
    WgWindow *self = owner;
    if (report_failure(self, error))
        return;
    g_clear_pointer(&self->update, wg_source_update_free);
    self->update = g_steal_pointer(&((Writing *)data)->update);
    if (self->update->removals->len == 0) {
        removals_answered_cb(self, "write");
        return;
    }
    g_autofree char *name = g_filename_display_basename(self->update->path);
    g_autofree char *body = g_strdup_printf(_("These will be removed from %s:"), name);
    self->closes_after_save = FALSE;
    wg_dialog_ask(self, _("Write to the Source?"), body, self->update->removals,
                  (WgChoice[]){{"cancel", _("_Cancel")},
                               {"write", _("_Write"), ADW_RESPONSE_SUGGESTED},
                               {NULL}},
                  removals_answered_cb);
}

static const WgJobKind PLAN = {plan_work, plan_done, free_writing};

static gboolean export_work(gpointer data, WgProgress *progress, GError **error)
{
    Writing *writing = data;
    return wg_world_save(writing->world, writing->path, &wg_format_mapconfig, writing->warnings,
                         error);
}

static void export_done(gpointer owner, gpointer data, const GError *error)
{
    if (report_failure(owner, error))
        return;
    report_success(owner, ((Writing *)data)->path, ((Writing *)data)->warnings);
    resume(owner, FALSE);
}

/* Choosing the source itself updates it in place, which keeps its comments and other tables. */
static void file_chosen_cb(gpointer data, const char *path)
{
    static const WgJobKind kind = {export_work, export_done, free_writing};
    WgWindow *self = data;
    g_autofree char *source = wg_source_dup_path(wg_document_get_world(self->document));
    if (path != NULL)
        start(self, source != NULL && wg_path_is_same(source, path) ? &PLAN : &kind, path, NULL);
}

static void export_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    WgWindow *self = data;
    g_autofree char *proposal = wg_editor_propose_file(self->editor, ".json");
    wg_editor_apply_typing(self->editor);
    wg_dialog_choose_file(
        self,
        &(WgFileQuestion){_("Write a MapConfig Table"), proposal, NULL, _("JSON files"), "json"},
        file_chosen_cb);
}

static void write_source_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    WgWindow *self = data;
    wg_editor_apply_typing(self->editor);
    g_autofree char *source = wg_source_dup_path(wg_document_get_world(self->document));
    if (source != NULL)
        start(self, &PLAN, source, NULL);
    else
        export_cb(action, parameter, self);
}

void wg_window_add_source_actions(WgWindow *self)
{
    static const GActionEntry entries[] = {{"write-source", write_source_cb},
                                           {"export-mapconfig", export_cb}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
