#include "base/path.h"
#include "export/export.h"
#include "project/check.h"
#include "project/output-kind.h"
#include "project/project.h"
#include "world/settings.h"

static void free_output(gpointer data)
{
    WgOutput *output = data;
    g_clear_pointer(&output->settings, wg_record_unref);
    g_free(output->path);
    g_free(output->name);
    g_clear_pointer(&output->content, g_bytes_unref);
    g_clear_error(&output->error);
    g_free(output->wall);
    g_free(output->no_route);
    g_clear_pointer(&output->places, wg_json_unref);
    g_free(output);
}

WgOutputs *wg_outputs_new(const WgOutputKind *kind, const WgRouteContext *context,
                          const char *project)
{
    WgOutputs *self = g_new(WgOutputs, 1);
    *self = (WgOutputs){
        .kind = kind,
        .context = wg_route_context_retain(context),
        .project = g_strdup(project),
        .project_name =
            project != NULL ? g_filename_display_name(project) : g_strdup(C_("name", "New World")),
        .items = g_ptr_array_new_with_free_func(free_output),
        .warnings = wg_strings_new(),
    };
    return self;
}

void wg_outputs_free(WgOutputs *self)
{
    wg_route_context_release(&self->context);
    g_free(self->project);
    g_free(self->project_name);
    g_ptr_array_unref(self->items);
    g_ptr_array_unref(self->warnings);
    g_clear_pointer(&self->errors, g_ptr_array_unref);
    g_clear_pointer(&self->inputs, wg_file_set_unref);
    g_free(self);
}

WgOutput *wg_outputs_add(WgOutputs *self, gconstpointer settings, const char *path)
{
    WgOutput *output = g_new(WgOutput, 1);
    *output = (WgOutput){
        .settings = settings != NULL ? wg_record_ref(settings) : NULL,
        .path = g_strdup(path),
        .is_saved = path == NULL,
    };
    g_ptr_array_add(self->items, output);
    return output;
}

void wg_outputs_add_saved(WgOutputs *self)
{
    const WgList *saved = wg_world_get_settings(self->context.world, self->kind->saved);
    for (guint i = 0; i < saved->length; i++)
        wg_outputs_add(self, saved->records[i], NULL);
}

static gboolean is_read_from(const WgOutputs *self, const char *path)
{
    const WgWorld *world = self->context.world;
    if (self->project != NULL && wg_path_is_same(self->project, path))
        return TRUE;
    if (world->source != NULL && (wg_export_refers_to(world, world->source->path, path) ||
                                  wg_export_refers_to(world, world->source->maps, path)))
        return TRUE;
    if (wg_file_kind(path) != WG_FILE_PLAIN)
        return FALSE;
    g_autoptr(GPtrArray) inputs = wg_project_list_attached_grids(world);
    if (self->inputs != NULL)
        g_ptr_array_extend_and_steal(inputs, wg_file_set_list_paths(self->inputs));
    return g_ptr_array_find_with_equal_func(inputs, path, (GEqualFunc)wg_path_is_same, NULL);
}

static gboolean prepare(WgOutputs *self, WgOutput *output, GError **error)
{
    output->context = self->context;
    output->warnings = self->warnings;
    if (!self->kind->prepare(self, output, error))
        return FALSE;
    output->name = g_filename_display_name(output->path);
    if (self->mode == WG_OUTPUTS_KEEP || !is_read_from(self, output->path))
        return TRUE;
    return wg_fail(error, WG_ERROR_INVALID, "%s: %s", output->name, _(self->kind->refusal));
}

/* Refuses now what would fail after the slow work. */
static gboolean check_destination(const WgOutputs *self, guint index, GError **error)
{
    const WgOutput *output = self->items->pdata[index];
    for (guint i = 0; i < index; i++)
        if (wg_path_is_same(((const WgOutput *)self->items->pdata[i])->path, output->path))
            return wg_fail(error, WG_ERROR_INVALID, _("%s: two exports write this file"),
                           output->name);
    g_autofree char *folder = wg_path_folder(output->path);
    if (self->mode != WG_OUTPUTS_WRITE || wg_file_kind(folder) == WG_FILE_FOLDER)
        return TRUE;
    return wg_fail(error, WG_ERROR_INVALID, _("%s: cannot be written: its folder does not exist"),
                   output->name);
}

static gboolean compare_with_file(WgOutput *output, WgFileSet *files, GError **error)
{
    WgFileKind kind = wg_file_set_probe(files, output->path);
    output->status = WG_OUTPUT_MISSING;
    if (kind == WG_FILE_MISSING)
        return TRUE;
    if (kind != WG_FILE_PLAIN)
        return wg_fail(error, WG_ERROR_INVALID, _("%s: cannot be written: it is not a plain file"),
                       output->name);
    g_autoptr(GBytes) present = wg_file_set_read(files, output->path, error);
    if (present == NULL)
        return FALSE;
    output->status = g_bytes_equal(present, output->content) ? WG_OUTPUT_CURRENT : WG_OUTPUT_STALE;
    return TRUE;
}

static gboolean make(const WgOutputs *self, WgOutput *output, WgFileSet *files, GError **error)
{
    output->content = self->kind->make(output, error);
    if (output->content == NULL)
        return FALSE;
    return self->mode == WG_OUTPUTS_KEEP || compare_with_file(output, files, error);
}

/* Each output has its own model and profile, under which a rule may break. */
static gboolean stop_at_errors(WgOutputs *self, GError **error)
{
    for (guint i = 0; i < self->items->len && self->stopped == NULL; i++) {
        const WgOutput *output = self->items->pdata[i];
        g_autoptr(GPtrArray) errors = wg_project_find_errors(&output->context, error);
        if (errors == NULL)
            return wg_path_locate_error(output->path, error);
        if (errors->len > 0) {
            self->stopped = output;
            self->errors = g_steal_pointer(&errors);
        }
    }
    return TRUE;
}

static gboolean write_files(const WgOutputs *self, WgOutput **outputs, guint count,
                            WgFileSet *files, GError **error)
{
    if (!wg_progress_go_on(self->context.progress, error))
        return FALSE;
    for (guint i = 0; i < count; i++)
        wg_file_set_put(files, outputs[i]->path, outputs[i]->content);
    if (!wg_file_set_commit(files, error))
        return FALSE;
    for (guint i = 0; i < count; i++)
        if (outputs[i]->status != WG_OUTPUT_CURRENT)
            outputs[i]->status = WG_OUTPUT_WRITTEN;
    return TRUE;
}

static gboolean run_together(WgOutputs *self, GError **error)
{
    GPtrArray *items = self->items;
    g_autoptr(WgFileSet) files = wg_file_set_new();
    for (guint i = 0; i < items->len; i++) {
        if (!prepare(self, items->pdata[i], error))
            return FALSE;
        if (!check_destination(self, i, error))
            return FALSE;
    }
    for (guint i = 0; i < items->len; i++)
        if (!make(self, items->pdata[i], files, error))
            return FALSE;
    if (self->mode != WG_OUTPUTS_WRITE)
        return TRUE;
    /* Only now, so that a world past the limits of a table is refused before any walk is measured.
     */
    if (!self->is_forced && !stop_at_errors(self, error))
        return FALSE;
    if (self->stopped != NULL)
        return TRUE;
    return write_files(self, (WgOutput **)items->pdata, items->len, files, error);
}

static void put_folders(WgFileSet *files, const char *path)
{
    g_autofree char *folder = wg_path_folder(path);
    if (g_str_equal(folder, path) || wg_file_kind(folder) != WG_FILE_MISSING)
        return;
    put_folders(files, folder);
    wg_file_set_put_folder(files, folder);
}

/* Not before an output needs it, so that one that is refused is refused at once. */
static void complete_world(WgOutputs *self)
{
    const WgProgress *progress = self->context.progress;
    if (self->kind->complete_world == NULL || self->is_complete)
        return;
    g_autoptr(WgWorld) given = (WgWorld *)self->context.world;
    WgWorld *draft = wg_record_copy(given);
    self->kind->complete_world(draft, self->context.walker,
                               progress != NULL ? progress->cancellable : NULL, self->warnings);
    self->context.world = draft;
    self->is_complete = TRUE;
    for (guint i = 0; i < self->items->len; i++)
        ((WgOutput *)self->items->pdata[i])->context.world = draft;
}

static gboolean run_one(WgOutputs *self, WgOutput *output, GError **error)
{
    g_autoptr(WgFileSet) files = wg_file_set_new();
    if (!prepare(self, output, error))
        return FALSE;
    complete_world(self);
    if (!make(self, output, files, error))
        return FALSE;
    if (self->mode != WG_OUTPUTS_WRITE)
        return TRUE;
    if (output->is_saved)
        put_folders(files, output->path);
    gboolean is_written = write_files(self, &output, 1, files, error);
    g_clear_pointer(&output->content, g_bytes_unref);
    return is_written;
}

static gboolean run_each(WgOutputs *self, GError **error)
{
    for (guint i = 0; i < self->items->len; i++) {
        WgOutput *output = self->items->pdata[i];
        if (output->error == NULL && run_one(self, output, &output->error))
            continue;
        if (!wg_progress_go_on(self->context.progress, error))
            return FALSE;
        self->kind->locate_error(self, output);
    }
    return TRUE;
}

gboolean wg_outputs_run(WgOutputs *self, WgProgress *progress, GError **error)
{
    self->context.progress = progress;
    return self->kind->goes_together ? run_together(self, error) : run_each(self, error);
}
