/* Saving the project. */
#include "session/project-file-private.h"

#include "base/path.h"
#include "world/edit.h"

typedef struct {
    char *path; /* NULL for wherever the project is when its turn comes */
    gboolean overwrites;
    WgWorld *world;   /* afterwards, as the file has it */
    WgFileSet *known; /* may be NULL */
    WgFileSet *written;
} Save;

static void prepare(gpointer owner, gpointer data)
{
    WgProjectFile *self = owner;
    Save *save = data;
    save->world = wg_record_ref(wg_document_get_world(self->document));
    if (save->path == NULL)
        save->path = g_strdup(wg_document_get_path(self->document));
    if (self->files != NULL && !save->overwrites)
        save->known = wg_file_set_ref(self->files);
}

static gboolean save_work(gpointer data, WgProgress *progress, GError **error)
{
    Save *save = data;
    g_autofree char *folder = wg_path_folder(save->path);
    g_autoptr(WgWorld) unmoved = save->world;
    save->world = wg_record_copy(unmoved);
    wg_edit_rebase(save->world, folder);
    save->written = wg_project_save(save->world, save->path, save->known, error);
    return save->written != NULL;
}

static void save_done(gpointer owner, gpointer data, const GError *error)
{
    WgProjectFile *self = owner;
    const Save *save = data;
    if (error != NULL) {
        wg_project_file_check_soon(self);
        return;
    }
    if (g_strcmp0(wg_document_get_path(self->document), save->path) != 0)
        wg_text_set(&self->reading_note, NULL);
    wg_document_rebase(self->document, save->world->folder);
    wg_project_file_set_saved(self, save->world, save->path, save->written);
}

static void free_save(gpointer data)
{
    Save *save = data;
    g_free(save->path);
    wg_record_unref(save->world);
    g_clear_pointer(&save->known, wg_file_set_unref);
    g_clear_pointer(&save->written, wg_file_set_unref);
    g_free(save);
}

void wg_project_file_save_as_async(WgProjectFile *self, const char *path, gboolean overwrites,
                                   GAsyncReadyCallback callback, gpointer data)
{
    static const WgJobKind kind = {
        .prepare = prepare, .work = save_work, .done = save_done, .free_data = free_save};
    Save *save = g_new(Save, 1);
    *save = (Save){.path = g_strdup(path), .overwrites = overwrites};
    wg_write_queue_run_async(self->writes, &kind, self, save, callback, data);
}

void wg_project_file_save_async(WgProjectFile *self, GAsyncReadyCallback callback, gpointer data)
{
    g_return_if_fail(wg_document_get_path(self->document) != NULL);
    wg_project_file_save_as_async(self, NULL, FALSE, callback, data);
}

gboolean wg_project_file_save_finish(GAsyncResult *result, const char **path, GError **error)
{
    *path = ((const Save *)wg_write_queue_get_data(result))->path;
    return wg_write_queue_run_finish(result, error);
}
