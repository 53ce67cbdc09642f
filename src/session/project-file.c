#include "session/project-file-private.h"

G_DEFINE_FINAL_TYPE(WgProjectFile, wg_project_file, WG_TYPE_OBSERVABLE)

char *wg_project_file_dup_own_path(WgProjectFile *self)
{
    const char *project = wg_document_get_path(self->document);
    return project != NULL ? g_strdup(project)
                           : wg_source_dup_path(wg_document_get_world(self->document));
}

const GPtrArray *wg_project_file_get_doubts(WgProjectFile *self)
{
    return self->doubts;
}

const GPtrArray *wg_project_file_get_warnings(WgProjectFile *self)
{
    return self->warnings;
}

gboolean wg_project_file_has_unsaved_work(WgProjectFile *self)
{
    return self->is_only_copy || wg_document_is_modified(self->document);
}

void wg_project_file_check_soon(WgProjectFile *self)
{
    wg_job_cancel(&self->checking);
    if (self->watch != NULL)
        wg_folder_watch_poke(self->watch);
}

void wg_project_file_check_source_soon(WgProjectFile *self)
{
    g_clear_pointer(&self->source_files, wg_file_set_unref);
    wg_project_file_check_soon(self);
}

void wg_project_file_set_saved(WgProjectFile *self, const WgWorld *saved, const char *path,
                               const WgFileSet *files)
{
    G_GNUC_UNUSED g_autoptr(WgFileSet) before = self->files;
    G_GNUC_UNUSED g_autoptr(WgOpening) newer = g_steal_pointer(&self->newer);
    self->files = wg_file_set_ref(files);
    self->is_only_copy = FALSE;
    wg_text_set(&self->changed_note, NULL);
    wg_text_set(&self->lost_note, NULL);
    wg_document_set_saved(self->document, saved, path);
    wg_project_file_check_soon(self);
    wg_observable_changed(self);
}

void wg_project_file_start(WgProjectFile *self, const WgOpening *opening, const WgViewParts *view)
{
    if (opening->project != NULL)
        self->files = wg_file_set_ref(opening->files);
    else if (opening->is_import)
        self->source_files = wg_file_set_ref(opening->files);
    self->view = *view;
    self->autosaver = wg_autosaver_new(self->document, opening->draft, &self->files, &self->view);
    wg_project_file_watch(self);
    wg_project_file_report_reading(self, opening);
}

void wg_project_file_stop(WgProjectFile *self)
{
    if (self->autosaver == NULL)
        return;
    g_autofree char *path = wg_project_file_dup_own_path(self);
    g_autofree char *view = wg_last_view_capture(&self->view);
    if (path != NULL)
        wg_last_view_keep(path, view);
    g_clear_pointer(&self->autosaver, wg_autosaver_free);
    wg_job_cancel(&self->checking);
    g_clear_pointer(&self->watch, wg_folder_watch_free);
}

static gboolean has_source(WgProjectFile *self)
{
    const WgSource *source = wg_document_get_world(self->document)->source;
    return source != NULL && source->path != NULL;
}

static gboolean has_settings(WgProjectFile *self)
{
    const WgFormat *format = wg_format_of_source(wg_document_get_world(self->document));
    return format != NULL && (format->is_sheet || !format->is_binary);
}

static const char *get_fix_label(WgProjectFile *self)
{
    if (self->doubts->len == 0 || !has_source(self))
        return NULL;
    return ((const WgDoubt *)self->doubts->pdata[0])->fix.label;
}

static gboolean has_warnings(WgProjectFile *self)
{
    return self->warnings->len > 0;
}

static gboolean has_columns(WgProjectFile *self)
{
    return self->has_columns;
}

static void finalize(GObject *object)
{
    WgProjectFile *self = WG_PROJECT_FILE(object);
    g_clear_pointer(&self->files, wg_file_set_unref);
    g_clear_pointer(&self->source_files, wg_file_set_unref);
    g_clear_pointer(&self->grid_stamps, g_hash_table_unref);
    g_clear_pointer(&self->newer, wg_opening_free);
    g_ptr_array_unref(self->warnings);
    g_free(self->changed_note);
    g_free(self->lost_note);
    g_free(self->source_note);
    g_free(self->reading_note);
    g_free(self->doubt_note);
    g_free(self->option_note);
    g_ptr_array_unref(self->doubts);
    g_object_unref(self->writes);
    g_object_unref(self->document);
    G_OBJECT_CLASS(wg_project_file_parent_class)->finalize(object);
}

static void wg_project_file_class_init(WgProjectFileClass *klass)
{
    const WgProperty properties[] = {
        {"has-source", G_TYPE_BOOLEAN, .get = G_CALLBACK(has_source)},
        {"has-settings", G_TYPE_BOOLEAN, .get = G_CALLBACK(has_settings)},
        {"fix-label", G_TYPE_STRING, .get = G_CALLBACK(get_fix_label)},
        {"has-warnings", G_TYPE_BOOLEAN, .get = G_CALLBACK(has_warnings)},
        {"has-columns", G_TYPE_BOOLEAN, .get = G_CALLBACK(has_columns)},
        {"changed-note", G_TYPE_STRING, .offset = offsetof(WgProjectFile, changed_note)},
        {"lost-note", G_TYPE_STRING, .offset = offsetof(WgProjectFile, lost_note)},
        {"source-note", G_TYPE_STRING, .offset = offsetof(WgProjectFile, source_note)},
        {"reading-note", G_TYPE_STRING, .offset = offsetof(WgProjectFile, reading_note)},
        {"doubt-note", G_TYPE_STRING, .offset = offsetof(WgProjectFile, doubt_note)},
        {"option-note", G_TYPE_STRING, .offset = offsetof(WgProjectFile, option_note)},
    };
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
}

static void wg_project_file_init(WgProjectFile *self)
{
    self->warnings = wg_strings_new();
    self->doubts = wg_doubts_new();
}

WgProjectFile *wg_project_file_new(WgDocument *document, WgWriteQueue *writes)
{
    WgProjectFile *self = g_object_new(WG_TYPE_PROJECT_FILE, NULL);
    self->document = g_object_ref(document);
    self->writes = g_object_ref(writes);
    wg_observe(document, "changed", G_CALLBACK(wg_observable_update), self);
    return self;
}
