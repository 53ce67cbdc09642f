/* The game's own file: updating from it, reading it in another way, and writing to it or a new one.
 */
#include "app/dialogs.h"
#include "app/window/encoding-dialog.h"
#include "app/window/file-actions.h"
#include "app/window/merge-dialog.h"
#include "app/window/reading-dialog.h"
#include "app/window/reading-settings-dialog.h"
#include "app/window/sheet-dialog.h"

static WgProjectFile *get_file(gpointer panel)
{
    return wg_session_get_file(wg_panel_session(panel));
}

static void synced_cb(GObject *file, GAsyncResult *result, gpointer data);

/* In these two, `data` is the result that asked. */
static void merge_answered_cb(GObject *panel, GAsyncResult *result, gpointer data)
{
    g_autoptr(GAsyncResult) asked = data;
    g_autoptr(GHashTable) yielded = wg_merge_dialog_ask_finish(result);
    if (yielded != NULL)
        wg_project_file_consent_async(get_file(panel), asked, yielded, synced_cb,
                                      g_object_ref(panel));
}

static void removals_answered_cb(GObject *panel, GAsyncResult *result, gpointer data)
{
    g_autoptr(GAsyncResult) asked = data;
    if (g_strcmp0(wg_dialog_ask_finish(result), "write") == 0)
        wg_project_file_consent_async(get_file(panel), asked, NULL, synced_cb, g_object_ref(panel));
}

static void ask_about_merge(WgPanel *panel, const WgSyncState *state, GAsyncResult *asked)
{
    g_autofree char *name = g_filename_display_basename(state->sync->source.input.path);
    wg_merge_dialog_ask_async(panel, name, state->sync->merge,
                              state->writes ? _("Update, Then Write") : _("Update"),
                              merge_answered_cb, g_object_ref(asked));
}

static void ask_about_removals(WgPanel *panel, const WgSync *sync, GAsyncResult *asked)
{
    const WgChoice choices[] = {
        {.id = "cancel", .label = _("_Cancel")},
        {.id = "write", .label = _("_Write"), .appearance = ADW_RESPONSE_SUGGESTED},
        {NULL},
    };
    g_autofree char *name = g_filename_display_basename(sync->source.input.path);
    g_autofree char *body = g_strdup_printf(_("These will be removed from %s:"), name);
    wg_dialog_ask_async(panel, _("Write to the Source?"), body, sync->update->removals, choices,
                        removals_answered_cb, g_object_ref(asked));
}

/* The first line is the cause, and any others list the records that it is about. */
static void report_failure(WgPanel *panel, const WgSyncState *state, const GError *error)
{
    g_auto(GStrv) parts = g_strsplit(error->message, "\n", -1);
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (guint i = 1; parts[i] != NULL; i++)
        g_ptr_array_add(lines, g_strchug(parts[i]));
    wg_dialog_tell(panel, wg_sync_state_name_failure(state, error), parts[0], lines);
}

/* A saved project must learn at once what the source holds, or it could not write to it again. */
static void follow_write(WgPanel *panel, const char *news)
{
    WgDocument *document = wg_panel_document(panel);
    if (wg_document_get_path(document) != NULL && wg_document_is_modified(document))
        wg_session_activate(wg_panel_session(panel), "save", NULL);
    wg_session_activate(wg_panel_session(panel), "repeat-exports-after",
                        g_variant_new_string(news));
}

static void synced_cb(GObject *file, GAsyncResult *result, gpointer data)
{
    g_autoptr(WgPanel) panel = data;
    g_autoptr(GError) error = NULL;
    const WgSyncState *state = wg_project_file_sync_finish(result, &error);
    if (!gtk_widget_get_realized(GTK_WIDGET(panel)))
        return;
    if (error != NULL) {
        report_failure(panel, state, error);
    } else if (state->stage == WG_SYNC_ASKS_MERGE) {
        ask_about_merge(panel, state, result);
    } else if (state->stage == WG_SYNC_ASKS_REMOVALS) {
        ask_about_removals(panel, state->sync, result);
    } else if (state->stage == WG_SYNC_WRITTEN) {
        follow_write(panel, state->news);
    } else if (state->stage == WG_SYNC_REPLACED) {
        wg_session_reveal(wg_panel_session(panel), WG_REVEAL_ALL);
    }
}

static void file_chosen_cb(GObject *panel, GAsyncResult *result, gpointer format)
{
    g_autofree char *path = wg_dialog_choose_file_finish(result);
    if (path != NULL)
        wg_project_file_write_new_async(get_file(panel), path, format, synced_cb,
                                        g_object_ref(panel));
}

static void choose_new_file(WgPanel *panel, const WgFormat *format)
{
    g_autofree char *extension = wg_format_dup_extension(format);
    g_autofree char *proposal = wg_session_propose_file(wg_panel_session(panel), extension);
    WgFileQuestion question = {.title = _("Write a New File"),
                               .proposal = proposal,
                               .kind = format->name,
                               .suffixes = extension + 1};
    wg_dialog_choose_file_async(panel, &question, file_chosen_cb, (gpointer)format);
}

static void write_as(WgPanel *panel, GVariant *name)
{
    wg_session_apply_typing(wg_panel_session(panel));
    choose_new_file(panel, wg_format_named(g_variant_get_string(name, NULL), NULL));
}

static void write_source(WgPanel *panel, GVariant *parameter)
{
    wg_session_apply_typing(wg_panel_session(panel));
    const WgWorld *world = wg_panel_world(panel);
    g_autofree char *source = wg_source_dup_path(world);
    const WgFormat *format = wg_format_of_source(world);
    if (source != NULL && (format == NULL || format->update != NULL))
        wg_project_file_write_source_async(get_file(panel), synced_cb, g_object_ref(panel));
    else if (world->exports->length > 0)
        wg_session_activate(wg_panel_session(panel), "repeat-exports", NULL);
    else if (source == NULL)
        choose_new_file(panel, &wg_format_mapconfig);
    else
        wg_document_tell(
            wg_panel_document(panel),
            _("This kind of source is only read. Export › Write a New File has other formats."));
}

static void update(WgPanel *panel, GVariant *parameter)
{
    wg_session_apply_typing(wg_panel_session(panel));
    wg_project_file_update_async(get_file(panel), synced_cb, g_object_ref(panel));
}

static void read_again(gpointer panel, const WgReadOptions *options)
{
    wg_session_apply_typing(wg_panel_session(panel));
    wg_project_file_read_again_async(get_file(panel), options, synced_cb, g_object_ref(panel));
}

static void columns_chosen_cb(GObject *panel, GAsyncResult *result, gpointer data)
{
    g_auto(WgReadOptions) options = {0};
    if (wg_sheet_dialog_ask_finish(result, &options))
        read_again(panel, &options);
}

static void encoding_chosen_cb(GObject *panel, GAsyncResult *result, gpointer data)
{
    g_auto(WgReadOptions) options = {0};
    if (wg_encoding_dialog_ask_finish(result, &options))
        read_again(panel, &options);
}

static void settings_chosen_cb(GObject *panel, GAsyncResult *result, gpointer data)
{
    g_auto(WgReadOptions) options = {0};
    if (wg_reading_settings_dialog_ask_finish(result, &options))
        read_again(panel, &options);
}

static void change_settings(WgPanel *panel, GVariant *parameter)
{
    const WgWorld *world = wg_panel_world(panel);
    g_autofree char *path = wg_source_dup_path(world);
    g_auto(WgReadOptions) options = wg_source_dup_options(world);
    if (wg_format_of_source(world)->is_sheet)
        wg_sheet_dialog_ask_async(panel, path, &options, _("Read Again"), columns_chosen_cb, NULL);
    else if (wg_format_of_source(world)->has_settings)
        wg_reading_settings_dialog_ask_async(panel, path, &options, settings_chosen_cb, NULL);
    else
        wg_encoding_dialog_ask_async(panel, path, &options, encoding_chosen_cb, NULL);
}

static void apply_fix(WgPanel *panel, const WgFix *fix)
{
    g_autofree char *path = wg_source_dup_path(wg_panel_world(panel));
    if (path == NULL || fix->label == NULL)
        return;
    g_auto(WgReadOptions) options = wg_source_dup_options(wg_panel_world(panel));
    if (fix->option == WG_READ_ENCODING) {
        wg_encoding_dialog_ask_async(panel, path, &options, encoding_chosen_cb, NULL);
        return;
    }
    wg_read_options_set(&options, fix->option, fix->value);
    if (wg_format_of_source(wg_panel_world(panel))->has_settings)
        wg_reading_settings_dialog_ask_async(panel, path, &options, settings_chosen_cb, NULL);
    else
        read_again(panel, &options);
}

static void fix_first_doubt(WgPanel *panel, GVariant *parameter)
{
    const GPtrArray *doubts = wg_project_file_get_doubts(get_file(panel));
    if (doubts->len > 0)
        apply_fix(panel, &((const WgDoubt *)doubts->pdata[0])->fix);
}

static void fix_chosen_cb(GObject *panel, GAsyncResult *result, gpointer data)
{
    const WgFix *fix = wg_reading_dialog_ask_finish(result);
    if (fix != NULL)
        apply_fix(WG_PANEL(panel), fix);
}

static void show_reading(WgPanel *panel, GVariant *parameter)
{
    WgReadingNotes notes = {.title = _("Notes on Reading the File"),
                            .summary = _("Everything else was read."),
                            .doubts = wg_project_file_get_doubts(get_file(panel)),
                            .warnings = wg_project_file_get_warnings(get_file(panel))};
    wg_reading_dialog_ask_async(panel, &notes, fix_chosen_cb, NULL);
}

const WgAction wg_source_actions[] = {
    {"write-source", write_source},
    {"write-as", write_as, "s"},
    {"update-from-source", update, .enabled_by = "file.has-source"},
    {"source-settings", change_settings, .enabled_by = "file.has-settings"},
    {"fix-doubt", fix_first_doubt},
    {"show-reading", show_reading},
    {NULL},
};
