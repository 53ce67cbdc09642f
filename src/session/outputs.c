#include "session/outputs.h"

#include "export/export.h"
#include "session/edits.h"

#define MOST_NAMES 5

typedef struct {
    const WgOutputKind *kind;
    WgOutputRequest request;
    WgOutputs *outputs;
} Work;

WgRouteContext wg_session_get_output_context(WgSession *self)
{
    WgDocument *document = wg_session_get_document(self);
    const WgWorld *world = wg_document_get_world(document);
    return (WgRouteContext){
        .world = world, .model = world->model, .walker = wg_document_get_walker(document)};
}

/* The request's settings, with its path as `world` would refer to it. */
static gpointer place_settings(const WgOutputRequest *request, const WgWorld *world)
{
    WgRecord *settings = wg_record_copy(request->settings);
    g_autofree char *path = wg_world_refer_to(world, request->path);
    wg_text_set(&WG_FIELD_VALUE(char *, settings, wg_record_type_find(settings->type, "path")),
                path);
    return settings;
}

static void prepare(gpointer owner, gpointer data)
{
    Work *work = data;
    const WgOutputRequest *request = &work->request;
    WgRouteContext context = wg_session_get_output_context(owner);
    work->outputs =
        wg_outputs_new(work->kind, &context, wg_document_get_path(wg_session_get_document(owner)));
    work->outputs->is_forced = request->is_forced;
    if (request->settings == NULL) {
        wg_outputs_add_saved(work->outputs);
    } else if (request->path == NULL) {
        work->outputs->mode = WG_OUTPUTS_KEEP;
        wg_outputs_add(work->outputs, request->settings, ".png");
    } else {
        g_autoptr(WgRecord) settings = place_settings(request, context.world);
        wg_outputs_add(work->outputs, settings, request->path);
    }
}

static gboolean run(gpointer data, WgProgress *progress, GError **error)
{
    return wg_outputs_run(((Work *)data)->outputs, progress, error);
}

/* "a.lua, b.ts", or NULL if no file now holds its output. */
static char *name_written(const WgOutputs *outputs)
{
    g_autoptr(GPtrArray) names = wg_strings_new();
    for (guint i = 0; i < outputs->items->len; i++) {
        const WgOutput *output = outputs->items->pdata[i];
        gboolean is_there =
            output->status == WG_OUTPUT_WRITTEN || output->status == WG_OUTPUT_CURRENT;
        if (is_there && output->error == NULL)
            g_ptr_array_add(names, g_filename_display_basename(output->path));
    }
    return names->len > 0 ? wg_strings_join(names, ", ", MOST_NAMES) : NULL;
}

static void remember_export(WgDocument *document, const WgOutputRequest *request)
{
    g_autoptr(WgWorld) draft = wg_document_draft(document);
    g_autoptr(WgExport) export = place_settings(request, draft);
    g_autofree char *description = g_strdup_printf(_("Remembered the export to %s"), export->path);
    wg_export_remember(draft, request->path, export->model, export->profile);
    wg_document_commit(document, draft, description);
}

static void export_done(gpointer owner, gpointer data, const GError *error)
{
    WgDocument *document = wg_session_get_document(owner);
    const Work *work = data;
    g_autofree char *names = name_written(work->outputs);
    if (error != NULL || names == NULL || work->outputs->stopped != NULL)
        return;
    if (work->request.remembers)
        remember_export(document, &work->request);
    g_autofree char *exported = g_strdup_printf(_("Exported %s."), names);
    if (work->request.news != NULL)
        wg_document_tell(document, "%s %s", work->request.news, exported);
    else
        wg_document_tell(document, "%s", exported);
}

static void remember_view(WgDocument *document, const WgOutputRequest *request)
{
    const WgWorld *world = wg_document_get_world(document);
    g_autoptr(WgView) view = place_settings(request, world);
    const WgView *namesake = wg_list_find(world->views, view->name);
    wg_document_put_setting(document, namesake != NULL ? namesake : request->replaces, view, NULL);
}

/* The first thing that the command line would warn of, or NULL. */
static const char *find_warning(const WgOutputs *pictures)
{
    for (guint i = 0; i < pictures->items->len; i++) {
        const WgOutput *picture = pictures->items->pdata[i];
        if (picture->error == NULL && picture->no_route != NULL)
            return picture->no_route;
        if (picture->error == NULL && picture->wall != NULL)
            return picture->wall;
    }
    return pictures->warnings->len > 0 ? pictures->warnings->pdata[0] : NULL;
}

static void draw_done(gpointer owner, gpointer data, const GError *error)
{
    WgDocument *document = wg_session_get_document(owner);
    const Work *work = data;
    g_autofree char *names = name_written(work->outputs);
    if (names == NULL)
        return;
    if (work->request.remembers)
        remember_view(document, &work->request);
    g_autofree char *saved = g_strdup_printf(_("Saved %s"), names);
    const char *warning = find_warning(work->outputs);
    if (warning != NULL)
        wg_document_tell(document, "%s\n%s", saved, warning);
    else
        wg_document_tell(document, "%s", saved);
}

static void free_work(gpointer data)
{
    Work *work = data;
    g_clear_pointer(&work->request.settings, wg_record_unref);
    g_free(work->request.path);
    g_free(work->request.news);
    g_clear_pointer(&work->request.replaces, wg_record_unref);
    g_clear_pointer(&work->outputs, wg_outputs_free);
    g_free(work);
}

static Work *work_new(const WgOutputKind *kind, const WgOutputRequest *request)
{
    Work *work = g_new(Work, 1);
    *work = (Work){.kind = kind, .request = *request};
    work->request.path = g_strdup(request->path);
    work->request.news = g_strdup(request->news);
    if (request->settings != NULL)
        wg_record_ref(request->settings);
    if (request->replaces != NULL)
        wg_record_ref(request->replaces);
    return work;
}

void wg_session_export_async(WgSession *self, const WgOutputRequest *request,
                             GAsyncReadyCallback callback, gpointer data)
{
    static const WgJobKind kind = {.prepare = prepare,
                                   .work = run,
                                   .done = export_done,
                                   .free_data = free_work,
                                   .label = N_("Exporting…")};
    wg_write_queue_run_async(wg_session_get_writes(self), &kind, self,
                             work_new(&wg_output_table, request), callback, data);
}

void wg_session_draw_async(WgSession *self, const WgOutputRequest *request,
                           GAsyncReadyCallback callback, gpointer data)
{
    static const WgJobKind kind = {.prepare = prepare,
                                   .work = run,
                                   .done = draw_done,
                                   .free_data = free_work,
                                   .label = N_("Drawing…")};
    wg_write_queue_run_async(wg_session_get_writes(self), &kind, self,
                             work_new(&wg_output_picture, request), callback, data);
}

const WgOutputs *wg_session_outputs_finish(GAsyncResult *result, GError **error)
{
    const Work *work = wg_write_queue_get_data(result);
    return wg_write_queue_run_finish(result, error) ? work->outputs : NULL;
}

const WgOutputRequest *wg_session_outputs_get_request(GAsyncResult *result)
{
    return &((const Work *)wg_write_queue_get_data(result))->request;
}
