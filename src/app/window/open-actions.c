/* Opening the source's file for a map or a portal in the program that the desktop has for it. */
#include "app/dialogs.h"
#include "app/window/file-actions.h"
#include "project/locate.h"

typedef struct {
    WgWorld *world;
    gconstpointer record;
} Request;

static void free_request(gpointer data)
{
    wg_record_unref(((Request *)data)->world);
    g_free(data);
}

static void locate(GTask *task, gpointer panel, gpointer data, GCancellable *cancellable)
{
    const Request *request = data;
    GError *error = NULL;
    char *path = wg_project_locate(request->world, request->record, &error);
    if (path != NULL)
        g_task_return_pointer(task, path, g_free);
    else
        g_task_return_error(task, error);
}

static void report_failure(WgPanel *panel, const GError *error)
{
    if (gtk_widget_get_realized(GTK_WIDGET(panel)))
        wg_dialog_tell(panel, _("Could Not Open the File"), error->message, NULL);
}

static void launched_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(WgPanel) panel = data;
    g_autoptr(GError) error = NULL;
    if (!g_app_info_launch_default_for_uri_finish(result, &error))
        report_failure(panel, error);
}

static void located_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(WgPanel) panel = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_task_propagate_pointer(G_TASK(result), &error);
    g_autofree char *uri = path != NULL ? g_filename_to_uri(path, NULL, &error) : NULL;
    if (uri == NULL) {
        report_failure(panel, error);
        return;
    }
    g_autoptr(GdkAppLaunchContext) context =
        gdk_display_get_app_launch_context(gtk_widget_get_display(GTK_WIDGET(panel)));
    g_app_info_launch_default_for_uri_async(uri, G_APP_LAUNCH_CONTEXT(context), NULL, launched_cb,
                                            g_steal_pointer(&panel));
}

static void open_in_program(WgPanel *panel, GVariant *parameter)
{
    const WgWorld *world = wg_panel_world(panel);
    const WgSelection *selection = wg_panel_selection(panel);
    g_autoptr(GPtrArray) records = wg_selection_records(
        selection, wg_selection_n_maps(selection) > 0 ? world->maps : world->portals);
    if (records->len == 0) {
        wg_document_tell(wg_panel_document(panel), _("Select a map or a portal first."));
        return;
    }
    Request *request = g_new(Request, 1);
    *request = (Request){wg_record_ref(world), records->pdata[0]};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, located_cb, g_object_ref(panel));
    g_task_set_task_data(task, request, free_request);
    g_task_run_in_thread(task, locate);
}

const WgAction wg_open_actions[] = {
    {"open-in-program", open_in_program, .enabled_by = "file.has-source"},
    {NULL},
};
