/* Route tables for the game. */
#include "app/editor/editor-private.h"
#include "app/forms/form.h"
#include "base/file.h"
#include "base/path.h"
#include "export/export.h"

struct WgExporting {
    WgRouteContext context;
    WgList *exports;
    char *project; /* these two may be NULL */
    char *news;
    gboolean remembers;
    gboolean is_forced;

    GPtrArray *errors; /* of the world, which stopped it */
    GPtrArray *names;  /* of the files that were written */
};

void wg_exporting_free(WgExporting *self)
{
    wg_route_context_release(&self->context);
    wg_list_unref(self->exports);
    g_free(self->project);
    g_free(self->news);
    g_ptr_array_unref(self->errors);
    g_ptr_array_unref(self->names);
    g_free(self);
}

static gboolean note_errors(WgExporting *self, const WgRouteContext *context, GError **error)
{
    g_autoptr(GPtrArray) findings = wg_export_find_errors(context, error);
    for (guint i = 0; findings != NULL && i < findings->len; i++) {
        const char *message = ((const WgFinding *)findings->pdata[i])->message;
        if (!g_ptr_array_find_with_equal_func(self->errors, message, g_str_equal, NULL))
            g_ptr_array_add(self->errors, g_strdup(message));
    }
    return findings != NULL;
}

/* Adds nothing to `tables` if the world has errors. */
static gboolean generate(WgExporting *self, const WgExport *export, WgProgress *progress,
                         GPtrArray *tables, GError **error)
{
    WgRouteContext context = self->context;
    context.progress = progress;
    if (!wg_export_prepare_context(export, &context, error))
        return FALSE;
    g_autofree char *path = wg_world_resolve_path(context.world, export->path);
    const WgLanguage *language = wg_language_for_path(path, error);
    if (language == NULL || !wg_export_check_path(context.world, self->project, path, error) ||
        (!self->is_forced && !note_errors(self, &context, error)))
        return FALSE;
    if (self->errors->len > 0)
        return TRUE;
    GBytes *table = wg_export_generate(&context, language, error);
    if (table == NULL)
        return wg_path_locate_error(path, error);
    g_ptr_array_add(tables, table);
    return TRUE;
}

/* No file is written until all have been worked out. */
static gboolean export_work(gpointer data, WgProgress *progress, GError **error)
{
    WgExporting *self = data;
    g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (guint i = 0; i < self->exports->length; i++)
        if (!generate(self, self->exports->records[i], progress, tables, error))
            return FALSE;
    if (!wg_progress_go_on(progress, error))
        return FALSE;
    for (guint i = 0; i < tables->len && self->errors->len == 0; i++) {
        g_autofree char *path = wg_world_resolve_path(
            self->context.world, ((const WgExport *)self->exports->records[i])->path);
        if (!wg_file_replace(path, tables->pdata[i], error))
            return FALSE;
        g_ptr_array_add(self->names, g_filename_display_basename(path));
    }
    return TRUE;
}

static WgExporting *exporting_new(WgEditor *self, const WgList *exports, const char *news,
                                  gboolean remembers)
{
    WgExporting *exporting = g_new(WgExporting, 1);
    *exporting = (WgExporting){wg_routing_capture(wg_panel_routing(self)),
                               wg_list_ref(exports),
                               g_strdup(wg_document_get_path(wg_panel_document(self))),
                               g_strdup(news),
                               remembers,
                               FALSE,
                               wg_strings_new(),
                               wg_strings_new()};
    return exporting;
}

static void start(WgEditor *self, WgExporting *exporting);

static void errors_answered_cb(gpointer owner, const char *answer)
{
    WgEditor *self = owner;
    WgExporting *exporting = g_steal_pointer(&self->stopped);
    if (exporting != NULL && g_str_equal(answer, "force")) {
        exporting->is_forced = TRUE;
        start(self, exporting);
        return;
    }
    g_clear_pointer(&exporting, wg_exporting_free);
    if (g_str_equal(answer, "show"))
        wg_viewpoint_open_drawer(wg_panel_viewpoint(self), "problems");
}

static void remember(WgEditor *self, const WgExporting *exporting)
{
    const WgExport *export = exporting->exports->records[0];
    g_autofree char *path = wg_world_resolve_path(exporting->context.world, export->path);
    g_autofree char *description = g_strdup_printf(_("Remembered the export to %s"), export->path);
    g_autoptr(WgWorld) draft = wg_document_draft(wg_panel_document(self));
    wg_export_remember(draft, path, export->model, export->profile);
    wg_document_commit(wg_panel_document(self), draft, description);
}

static void export_done(gpointer owner, gpointer data, const GError *error)
{
    WgEditor *self = owner;
    const WgExporting *exporting = data;
    g_autofree char *names = wg_strings_join(exporting->names, ", ", 5);
    if (error != NULL) {
        g_autofree char *body =
            exporting->names->len > 0
                ? g_strdup_printf(_("%s\n\nThese were written: %s"), error->message, names)
                : g_strdup(error->message);
        wg_dialog_tell(self, _("The Route Table Was Not Written"), body, NULL);
    } else if (exporting->errors->len > 0) {
        g_clear_pointer(&self->stopped, wg_exporting_free);
        self->stopped =
            exporting_new(self, exporting->exports, exporting->news, exporting->remembers);
        wg_dialog_ask(self, _("The World Has Errors"), _("No route table has been written."),
                      exporting->errors,
                      (WgChoice[]){{"cancel", _("_Cancel")},
                                   {"force", _("_Export Anyway")},
                                   {"show", _("_Show Problems"), ADW_RESPONSE_SUGGESTED},
                                   {NULL}},
                      errors_answered_cb);
    } else {
        g_autofree char *exported = g_strdup_printf(_("Exported %s."), names);
        if (exporting->remembers)
            remember(self, exporting);
        wg_document_tell(wg_panel_document(self), "%s%s%s",
                         exporting->news != NULL ? exporting->news : "",
                         exporting->news != NULL ? " " : "", exported);
    }
}

static void start(WgEditor *self, WgExporting *exporting)
{
    static const WgJobKind kind = {export_work, export_done, (GDestroyNotify)wg_exporting_free};
    /* Two at once could finish in either order, and leave the older table in the file. */
    if (self->exporting != NULL) {
        wg_document_tell(wg_panel_document(self),
                         _("Another file is still being written. Try again."));
        wg_exporting_free(exporting);
        return;
    }
    wg_job_start(&self->exporting, &kind, self, exporting);
}

void wg_editor_repeat_exports(WgEditor *self, const char *news)
{
    const WgList *exports = wg_panel_world(self)->exports;
    if (news != NULL)
        wg_document_tell(wg_panel_document(self), "%s", news);
    if (exports->length > 0)
        start(self, exporting_new(self, exports, news, FALSE));
}

static void file_chosen_cb(gpointer owner, const char *path)
{
    WgEditor *self = owner;
    g_autoptr(WgExport) export = g_steal_pointer(&self->export);
    if (path == NULL || export == NULL)
        return;
    g_autoptr(WgList) exports = wg_list_new(&wg_export_type);
    export->path = wg_world_refer_to(wg_panel_world(self), path);
    wg_list_append(&exports, g_steal_pointer(&export));
    start(self, exporting_new(self, exports, NULL, self->remembers_export));
}

static gboolean accepted_cb(gpointer owner, WgForm *form, gconstpointer blank, gpointer export,
                            GError **error)
{
    WgEditor *self = owner;
    const WgLanguage *language =
        wg_language_at(gtk_drop_down_get_selected(g_object_get_data(G_OBJECT(form), "language")));
    g_autofree char *extension = g_strconcat("-routes", language->extension, NULL);
    g_autofree char *proposal = wg_session_propose_file(wg_panel_session(self), extension);
    g_clear_pointer(&self->export, wg_record_unref);
    self->export = wg_record_ref(export);
    self->remembers_export =
        gtk_check_button_get_active(g_object_get_data(G_OBJECT(form), "remembers"));
    wg_dialog_choose_file(self,
                          &(WgFileQuestion){_("Export a Route Table"), proposal, NULL,
                                            language->name, language->extension + 1},
                          file_chosen_cb);
    return TRUE;
}

static void export(WgPanel *panel, GVariant *parameter)
{
    WgEditor *self = WG_EDITOR(panel);
    const WgProfile *profile = wg_routing_get_profile(wg_panel_routing(self));
    g_autoptr(WgExport) blank = wg_record_new(&wg_export_type);
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    wg_session_apply_typing(wg_panel_session(self));
    wg_editor_close_outputs(self);
    /* Named, so that trying another model in the route panel does not change what the game loads.
     */
    blank->model = (int)wg_panel_world(self)->model;
    wg_text_set(&blank->profile, profile != NULL ? profile->name : NULL);
    for (guint i = 0; wg_language_at(i) != NULL; i++)
        g_ptr_array_add(names, (char *)wg_language_at(i)->name);

    WgForm *form = wg_form_new(wg_panel_document(self), blank);
    g_object_set_data(
        G_OBJECT(form), "language",
        wg_form_add_row(form, _("Language"),
                        wg_drop_down_new(_("Language"), (const char **)names->pdata)));
    wg_form_add_field(form, "model", NULL);
    wg_form_add_field(form, "profile", NULL);
    GtkWidget *remembers = g_object_new(GTK_TYPE_CHECK_BUTTON, "label",
                                        _("Write it again at every Ctrl+E"), "active", TRUE, NULL);
    wg_widget_set_label(remembers, gtk_check_button_get_label(GTK_CHECK_BUTTON(remembers)));
    g_object_set_data(G_OBJECT(form), "remembers", wg_form_add_row(form, NULL, remembers));
    wg_form_ask(form, self, _("Export a Route Table"), _("Save…"), accepted_cb);
}

static void repeat_exports(WgPanel *panel, GVariant *parameter)
{
    WgEditor *self = WG_EDITOR(panel);
    wg_session_apply_typing(wg_panel_session(self));
    wg_editor_repeat_exports(self, NULL);
}

const WgAction wg_export_actions[] = {
    {"repeat-exports", repeat_exports, .enabled_by = "document.has-exports"},
    {"export", export, .enabled_by = "document.has-maps"},
    {NULL},
};
