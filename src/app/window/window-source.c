/* Writing the game's config: in place, or as a new file. */
#include "app/window/window-private.h"

#include "app/window/rows-dialog.h"
#include "base/path.h"

typedef struct {
    WgWorld *world;
    char *path;
    WgSourceUpdate *update;
    GPtrArray *warnings;
    const WgFormat *format;
} Writing;

static void free_writing(gpointer data)
{
    Writing *writing = data;
    wg_record_unref(writing->world);
    g_clear_pointer(&writing->update, wg_source_update_free);
    g_ptr_array_unref(writing->warnings);
    g_free(writing->path);

    g_free(writing);
}

/* Takes `update`, which may be NULL. */
static void start(WgWindow *self, const WgJobKind *kind, const char *path, WgSourceUpdate *update)
{
    Writing *writing = g_new(Writing, 1);
    *writing = (Writing){wg_record_ref(wg_document_get_world(self->document)), g_strdup(path),
                         update, wg_strings_new(), self->format};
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

static char *describe_written(const char *path, const GPtrArray *warnings)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *notes = wg_strings_join(warnings, " ", G_MAXUINT);
    return g_strdup_printf(_("Wrote %s. %s"), name, notes);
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
    return wg_file_set_commit(((Writing *)data)->update->files, error);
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
    g_autofree char *notes = wg_strings_join(update->warnings, " ", G_MAXUINT);
    wg_document_set_synced(self->document, update->project->synced);
    g_autofree char *news =
        update->changes_files
            ? describe_written(writing->path, update->warnings)
            : g_strdup_printf(_("The source is up to date; nothing in it has changed. %s"), notes);
    wg_document_tell(self->document, "%s", g_strchomp(news));
    wg_session_activate(wg_panel_session(self->editor), "repeat-exports-after",
                        g_variant_new_string(news));
    resume(self, has_project && wg_document_is_modified(self->document));
}

static void removals_answered_cb(gpointer data, const char *answer)
{
    static const WgJobKind kind = {write_work, write_done, free_writing};
    WgWindow *self = data;
    g_autoptr(WgSourceUpdate) update = g_steal_pointer(&self->update);
    if (update == NULL || !g_str_equal(answer, "write"))
        return;
    g_autofree char *path = wg_source_dup_path(update->project);
    start(self, &kind, path, g_steal_pointer(&update));
}

static gboolean plan_work(gpointer data, WgProgress *progress, GError **error)
{
    Writing *writing = data;
    g_auto(WgReading) source = {0};
    g_autoptr(WgMerge) merge = wg_source_read(&source, writing->world, writing->path, NULL, error)
                                   ? wg_merge_new(writing->world, &source, NULL, error)
                                   : NULL;
    if (merge != NULL && !wg_merge_is_empty(merge))
        return wg_fail(error, WG_ERROR_CONFLICT,
                       _("%s: the file changed just now, so nothing was written"),
                       source.input.name);
    writing->update = merge != NULL ? wg_source_update_new(&source, merge, error) : NULL;
    return writing->update != NULL;
}

static void plan_done(gpointer owner, gpointer data, const GError *error)
{
    WgWindow *self = owner;
    if (report_failure(self, error))
        return;
    g_clear_pointer(&self->update, wg_source_update_free);
    self->update = g_steal_pointer(&((Writing *)data)->update);
    if (self->update->instructions->len > 0) {
        wg_session_activate(wg_panel_session(self->editor), "repeat-exports", NULL);
        wg_rows_dialog_show(GTK_WINDOW(self), self->update->instructions, self->update->warnings);
        return;
    }
    if (self->update->removals->len == 0) {
        removals_answered_cb(self, "write");
        return;
    }
    g_autofree char *name = g_filename_display_basename(((Writing *)data)->path);
    g_autofree char *body = g_strdup_printf(_("These will be removed from %s:"), name);
    self->closes_after_save = FALSE;
    wg_dialog_ask(self, _("Write to the Source?"), body, self->update->removals,
                  (WgChoice[]){{"cancel", _("_Cancel")},
                               {"write", _("_Write"), ADW_RESPONSE_SUGGESTED},
                               {NULL}},
                  removals_answered_cb);
}

void wg_window_write_source(WgWindow *self)
{
    static const WgJobKind kind = {plan_work, plan_done, free_writing};
    g_autofree char *source = wg_source_dup_path(wg_document_get_world(self->document));
    start(self, &kind, source, NULL);
}

static gboolean export_work(gpointer data, WgProgress *progress, GError **error)
{
    Writing *writing = data;
    return wg_world_save(writing->world, writing->path, writing->format, writing->warnings, error);
}

static void export_done(gpointer owner, gpointer data, const GError *error)
{
    if (report_failure(owner, error))
        return;
    g_autofree char *news = describe_written(((Writing *)data)->path, ((Writing *)data)->warnings);
    wg_document_tell(WG_WINDOW(owner)->document, "%s", news);
    resume(owner, FALSE);
}

/* Choosing the source itself updates it in place, which keeps its comments and other tables. */
static void file_chosen_cb(gpointer data, const char *path)
{
    static const WgJobKind kind = {export_work, export_done, free_writing};
    WgWindow *self = data;
    g_autofree char *source = wg_source_dup_path(wg_document_get_world(self->document));
    if (path != NULL && source != NULL && wg_path_is_same(source, path))
        wg_window_update_from_source(self, TRUE);
    else if (path != NULL)
        start(self, &kind, path, NULL);
}

static void write_as_cb(GSimpleAction *action, GVariant *name, gpointer data)
{
    WgWindow *self = data;
    self->format = wg_format_named(g_variant_get_string(name, NULL), NULL);
    const char *extensions = *self->format->extensions != '\0' ? self->format->extensions : ".txt";
    g_autofree char *extension = g_strndup(extensions, strcspn(extensions, " "));
    g_autofree char *proposal = wg_session_propose_file(wg_panel_session(self->editor), extension);
    wg_session_apply_typing(wg_panel_session(self->editor));
    wg_dialog_choose_file(
        self,
        &(WgFileQuestion){_("Write a New File"), proposal, NULL, self->format->name, extension + 1},
        file_chosen_cb);
}

static void write_source_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    WgWindow *self = data;
    const WgWorld *world = wg_document_get_world(self->document);
    g_autofree char *source = wg_source_dup_path(world);
    const WgFormat *format = source != NULL && world->source->format != NULL
                                 ? wg_format_named(world->source->format, NULL)
                                 : NULL;
    gboolean is_only_read = format != NULL && format->update == NULL;
    wg_session_apply_typing(wg_panel_session(self->editor));
    if ((source == NULL || is_only_read) &&
        wg_document_get_world(self->document)->exports->length > 0)
        wg_session_activate(wg_panel_session(self->editor), "repeat-exports", NULL);
    else if (source == NULL)
        gtk_widget_activate_action(data, "win.write-as", "s", wg_format_mapconfig.name);
    else if (is_only_read)
        wg_document_tell(
            self->document,
            _("This kind of source is only read. Export › Write a New File has other formats."));
    else
        wg_window_update_from_source(self, TRUE);
}

static void update_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    wg_window_update_from_source(self, FALSE);
}

void wg_window_add_source_actions(WgWindow *self)
{
    static const GActionEntry entries[] = {{"write-source", write_source_cb},
                                           {"write-as", write_as_cb, "s"},
                                           {"update-from-source", update_cb}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
