/* Route tables for the game. */
#include "app/dialogs.h"
#include "app/editor/actions.h"
#include "app/forms/export-dialog.h"
#include "session/outputs.h"

static void start(WgPanel *panel, const WgOutputRequest *request);

/* `data` is the result of the export that was stopped. */
static void errors_answered_cb(GObject *panel, GAsyncResult *result, gpointer data)
{
    g_autoptr(GAsyncResult) stopped = data;
    const char *answer = wg_dialog_ask_finish(result);
    WgOutputRequest request = *wg_session_outputs_get_request(stopped);
    request.is_forced = TRUE;
    if (g_strcmp0(answer, "force") == 0)
        start(WG_PANEL(panel), &request);
    else if (g_strcmp0(answer, "show") == 0)
        wg_viewpoint_open_drawer(wg_panel_viewpoint(panel), "problems");
}

static void ask_about_errors(WgPanel *panel, const GPtrArray *errors, GAsyncResult *stopped)
{
    const WgChoice choices[] = {
        {.id = "cancel", .label = _("_Cancel")},
        {.id = "force", .label = _("_Export Anyway")},
        {.id = "show", .label = _("_Show Problems"), .appearance = ADW_RESPONSE_SUGGESTED},
        {NULL},
    };
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (guint i = 0; i < errors->len; i++)
        g_ptr_array_add(lines, ((const WgFinding *)errors->pdata[i])->message);
    wg_dialog_ask_async(panel, _("The World Has Errors"), _("No route table has been written."),
                        lines, choices, errors_answered_cb, g_object_ref(stopped));
}

static void exported_cb(GObject *session, GAsyncResult *result, gpointer data)
{
    g_autoptr(WgPanel) panel = data;
    g_autoptr(GError) error = NULL;
    const WgOutputs *tables = wg_session_outputs_finish(result, &error);
    if (!gtk_widget_get_realized(GTK_WIDGET(panel)) ||
        g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    if (tables == NULL)
        wg_dialog_tell(panel, _("The Route Table Was Not Written"), error->message, NULL);
    else if (tables->stopped != NULL)
        ask_about_errors(panel, tables->errors, result);
}

static void start(WgPanel *panel, const WgOutputRequest *request)
{
    wg_session_export_async(wg_panel_session(panel), request, exported_cb, g_object_ref(panel));
}

static void file_chosen_cb(GObject *panel, GAsyncResult *result, gpointer data)
{
    g_autoptr(WgExportChoice) choice = data;
    g_autofree char *path = wg_dialog_choose_file_finish(result);
    WgOutputRequest request = {
        .settings = choice->settings, .path = path, .remembers = choice->remembers};
    if (path != NULL)
        start(WG_PANEL(panel), &request);
}

static void chosen_cb(GObject *panel, GAsyncResult *result, gpointer data)
{
    WgExportChoice *choice = wg_export_dialog_ask_finish(result);
    if (choice == NULL)
        return;
    g_autofree char *ending = g_strconcat("-routes", choice->language->extension, NULL);
    g_autofree char *proposal = wg_session_propose_file(wg_panel_session(panel), ending);
    WgFileQuestion question = {
        .title = _("Export a Route Table"),
        .proposal = proposal,
        .kind = choice->language->name,
        .suffixes = choice->language->extension + 1,
    };
    wg_dialog_choose_file_async(panel, &question, file_chosen_cb, choice);
}

static void export(WgPanel *panel, GVariant *parameter)
{
    wg_session_apply_typing(wg_panel_session(panel));
    const WgProfile *profile = wg_routing_get_profile(wg_panel_routing(panel));
    g_autoptr(WgExport) settings = wg_record_new(&wg_export_type);
    /* Named, so that trying another model in the route panel does not change what the game loads.
     */
    settings->model = (int)wg_panel_world(panel)->model;
    wg_text_set(&settings->profile, profile != NULL ? profile->name : NULL);
    wg_export_dialog_ask_async(panel, settings, chosen_cb, NULL);
}

/* The parameter is a notice that was just given, which this one's would otherwise cut short. */
static void repeat_exports(WgPanel *panel, GVariant *parameter)
{
    g_autofree char *news = parameter != NULL ? g_variant_dup_string(parameter, NULL) : NULL;
    wg_session_apply_typing(wg_panel_session(panel));
    start(panel, &(WgOutputRequest){.news = news});
}

const WgAction wg_export_actions[] = {
    {"repeat-exports", repeat_exports, .enabled_by = "document.has-exports"},
    {"repeat-exports-after", repeat_exports, "s", .enabled_by = "document.has-exports"},
    {"export", export, .enabled_by = "document.has-maps"},
    {NULL},
};
