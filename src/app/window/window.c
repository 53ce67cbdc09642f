#include "app/window/window.h"

#include "app/dialog-turns.h"
#include "app/dialogs.h"
#include "app/shortcuts.h"
#include "app/window/banner.h"
#include "app/window/banners.h"
#include "app/window/file-actions.h"
#include "app/window/header.h"
#include "app/window/open-dialogs.h"
#include "app/window/recent.h"
#include "app/window/start-page.h"
#include "session/orphans.h"

struct _WgWindow {
    AdwApplicationWindow parent_instance;
    WgEditor *editor;
    WgJob *opening;
    WgOrphans *orphans;
    gboolean awaits_writes; /* to close */

    WgHeader *header;
    GtkWidget *draft_banner;
    AdwBin *banners;
    GtkStack *stack;
};

G_DEFINE_FINAL_TYPE(WgWindow, wg_window, ADW_TYPE_APPLICATION_WINDOW)

WgEditor *wg_window_get_editor(WgWindow *self)
{
    return self->editor;
}

static WgProjectFile *get_file(WgWindow *self)
{
    return wg_session_get_file(wg_panel_session(self->editor));
}

static char *dup_own_path(WgWindow *self)
{
    return self->editor != NULL ? wg_project_file_dup_own_path(get_file(self)) : NULL;
}

static void show_content(WgWindow *self)
{
    gtk_stack_set_visible_child_name(self->stack, self->editor != NULL ? "editor" : "start");
}

/* A write that failed, or has a question, has opened a dialog by now, and that ends the closing. */
static void writes_changed_cb(WgWindow *self, WgWriteQueue *writes)
{
    if (!self->awaits_writes || wg_write_queue_is_busy(writes))
        return;
    self->awaits_writes = FALSE;
    if (!wg_dialog_is_open_over(GTK_WINDOW(self)))
        gtk_window_close(GTK_WINDOW(self));
}

static gboolean close_request(GtkWindow *window)
{
    WgWindow *self = WG_WINDOW(window);
    if (self->editor == NULL)
        return GTK_WINDOW_CLASS(wg_window_parent_class)->close_request(window);
    WgSession *session = wg_panel_session(self->editor);
    wg_session_apply_typing(session);
    self->awaits_writes = wg_write_queue_is_busy(wg_session_get_writes(session));
    if (self->awaits_writes)
        wg_document_tell(wg_session_get_document(session),
                         _("The window will close when its files are written"));
    else if (wg_project_file_has_unsaved_work(get_file(self)))
        wg_ask_before_closing(WG_PANEL(self->editor));
    else
        return GTK_WINDOW_CLASS(wg_window_parent_class)->close_request(window);
    return TRUE;
}

static void drop_session(WgWindow *self)
{
    if (self->editor == NULL)
        return;
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    wg_project_file_stop(get_file(self));
    g_signal_handlers_disconnect_by_data(wg_session_get_writes(wg_panel_session(self->editor)),
                                         self);
    self->awaits_writes = FALSE;
    gtk_widget_insert_action_group(GTK_WIDGET(self), "editor", NULL);
    wg_header_show(self->header, NULL);
    adw_bin_set_child(self->banners, NULL);
    gtk_stack_remove(self->stack, GTK_WIDGET(g_steal_pointer(&self->editor)));
}

static void show_session(WgWindow *self, WgSession *session)
{
    self->editor = wg_editor_new(session);
    wg_panel_add_actions(self->editor, wg_open_actions);
    wg_panel_add_actions(self->editor, wg_save_actions);
    wg_panel_add_actions(self->editor, wg_source_actions);
    adw_bin_set_child(self->banners, wg_banners_new(session));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "editor",
                                   G_ACTION_GROUP(wg_session_get_actions(session)));
    gtk_stack_add_named(self->stack, GTK_WIDGET(self->editor), "editor");
    wg_header_show(self->header, wg_session_get_document(session));
    wg_observe(wg_session_get_writes(session), "changed", G_CALLBACK(writes_changed_cb), self);
    show_content(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->editor));
}

static void open_here(WgWindow *self, WgOpening *opening);

static void retry_cb(GObject *window, GAsyncResult *result, gpointer data)
{
    WgOpening *opening = wg_opening_ask_finish(result);
    if (opening != NULL)
        open_here(WG_WINDOW(window), opening);
}

static void opening_done(gpointer owner, gpointer data, const GError *error)
{
    WgWindow *self = owner;
    const WgOpening *opening = data;
    if (error != NULL || opening->needs_columns) {
        show_content(self);
        wg_opening_ask_async(self, opening, error, retry_cb, NULL);
        return;
    }
    drop_session(self);
    g_autoptr(WgSession) session = wg_session_open(opening);
    g_autofree char *summary = wg_opening_dup_quiet_summary(opening);
    show_session(self, session);
    if (summary != NULL)
        wg_document_tell(wg_session_get_document(session), "%s", summary);
    if (opening->route[0] != NULL)
        wg_session_reveal(session, WG_REVEAL_ROUTE);
    if (opening->path != NULL && !opening->as_copy)
        wg_recent_add(opening->project != NULL ? opening->project : opening->path);
}

static void open_here(WgWindow *self, WgOpening *opening)
{
    static const WgJobKind kind = {
        .work = wg_opening_run, .done = opening_done, .free_data = wg_opening_free};
    gtk_stack_set_visible_child_name(self->stack, "loading");
    wg_job_start(&self->opening, &kind, self, opening);
}

/* As its project, or as the source of that. */
static gboolean holds(WgWindow *self, const char *path)
{
    if (self->editor == NULL || path == NULL)
        return FALSE;
    g_autofree char *source = wg_source_dup_path(wg_panel_world(self->editor));
    return g_strcmp0(wg_document_get_path(wg_panel_document(self->editor)), path) == 0 ||
           g_strcmp0(source, path) == 0;
}

static gboolean is_spare(WgWindow *self)
{
    if (self->opening != NULL)
        return FALSE;
    if (self->editor == NULL)
        return TRUE;
    WgDocument *document = wg_panel_document(self->editor);
    return !wg_document_is_modified(document) && wg_document_get_path(document) == NULL &&
           wg_document_get_world(document)->maps->length == 0;
}

void wg_window_open(WgWindow *self, WgOpening *opening)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
    for (const GList *link = gtk_application_get_windows(application); link != NULL;
         link = link->next) {
        if (WG_IS_WINDOW(link->data) && holds(link->data, opening->path)) {
            wg_opening_free(opening);
            gtk_window_present(link->data);
            return;
        }
    }
    WgWindow *window = is_spare(self) ? self : wg_window_new(application);
    open_here(window, opening);
    gtk_window_present(GTK_WINDOW(window));
}

static void chosen_cb(GObject *window, GAsyncResult *result, gpointer data)
{
    g_autofree char *path = wg_dialog_choose_file_finish(result);
    if (path != NULL)
        wg_window_open(WG_WINDOW(window), wg_opening_new(path));
}

static void open_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *own = dup_own_path(self);
    g_autofree char *folder = own != NULL ? g_path_get_dirname(own) : NULL;
    g_autofree char *suffixes = wg_formats_join_suffixes();
    WgFileQuestion question = {
        .title = _("Open a World"), .folder = folder, .kind = _("Worlds"), .suffixes = suffixes};
    wg_dialog_choose_file_async(self, &question, chosen_cb, NULL);
}

static void open_folder_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    WgFileQuestion question = {.title = _("Open a Game's Project or a Folder of Tiled Maps")};
    wg_dialog_choose_file_async(self, &question, chosen_cb, NULL);
}

static void open_path_cb(GSimpleAction *action, GVariant *path, gpointer self)
{
    wg_window_open(self, wg_opening_new(g_variant_get_bytestring(path)));
}

static void new_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    wg_window_open(self, wg_opening_new(NULL));
}

static void open_sample_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    wg_window_open(self, wg_opening_new_sample());
}

static void cancel_opening_cb(WgWindow *self)
{
    wg_job_cancel(&self->opening);
    show_content(self);
}

static gboolean drop_cb(WgWindow *self, const GValue *value)
{
    for (const GSList *link = g_value_get_boxed(value); link != NULL; link = link->next)
        if (g_file_peek_path(link->data) != NULL)
            wg_window_open(self, wg_opening_new(g_file_peek_path(link->data)));
    return TRUE;
}

void wg_window_offer_drafts(WgWindow *self)
{
    wg_orphans_find(self->orphans);
}

static gboolean shows_untouched(WgWindow *self, const WgAutosaveOrigin *origin)
{
    WgDocument *document = self->editor != NULL ? wg_panel_document(self->editor) : NULL;
    return document != NULL && !wg_document_is_modified(document) &&
           g_strcmp0(origin->project, wg_document_get_path(document)) == 0 &&
           g_str_equal(origin->folder, wg_document_get_world(document)->folder);
}

static void restore_draft_cb(WgWindow *self)
{
    WgAutosaveFile *draft = wg_orphans_take(self->orphans);
    if (draft == NULL)
        return;
    WgOpening *opening = wg_opening_new(NULL);
    opening->draft = draft;
    if (shows_untouched(self, wg_autosave_file_get_origin(draft)))
        open_here(self, opening);
    else
        wg_window_open(self, opening);
}

static void discard_answered_cb(GObject *window, GAsyncResult *result, gpointer data)
{
    if (g_strcmp0(wg_dialog_ask_finish(result), "discard") == 0)
        wg_orphans_discard(WG_WINDOW(window)->orphans);
}

static void discard_draft_cb(WgWindow *self)
{
    const WgChoice choices[] = {
        {.id = "cancel", .label = _("_Cancel")},
        {.id = "discard", .label = _("_Discard"), .appearance = ADW_RESPONSE_DESTRUCTIVE},
        {NULL},
    };
    wg_dialog_ask_async(self, _("Discard the Unsaved Changes?"), _("They cannot be brought back."),
                        NULL, choices, discard_answered_cb, NULL);
}

static void shortcuts_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    wg_shortcuts_show(self);
}

static void about_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    wg_dialog_about(self);
}

/* A dialog can keep the window alive for a while, but its work must stop when it leaves the screen.
 */
static void unrealize(GtkWidget *widget)
{
    WgWindow *self = WG_WINDOW(widget);
    wg_job_cancel(&self->opening);
    drop_session(self);
    g_clear_object(&self->orphans);
    GTK_WIDGET_CLASS(wg_window_parent_class)->unrealize(widget);
}

static void wg_window_class_init(WgWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->unrealize = unrealize;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    g_type_ensure(WG_TYPE_BANNER);
    g_type_ensure(WG_TYPE_HEADER);
    g_type_ensure(WG_TYPE_START_PAGE);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/window.ui");
    gtk_widget_class_bind_template_child(widget_class, WgWindow, header);
    gtk_widget_class_bind_template_child(widget_class, WgWindow, draft_banner);
    gtk_widget_class_bind_template_child(widget_class, WgWindow, banners);
    gtk_widget_class_bind_template_child(widget_class, WgWindow, stack);
    gtk_widget_class_bind_template_callback(widget_class, cancel_opening_cb);
    gtk_widget_class_bind_template_callback(widget_class, restore_draft_cb);
    gtk_widget_class_bind_template_callback(widget_class, discard_draft_cb);
    gtk_widget_class_bind_template_callback(widget_class, gtk_spinner_start);
    gtk_widget_class_bind_template_callback(widget_class, gtk_spinner_stop);
}

static void wg_window_init(WgWindow *self)
{
    static const GActionEntry entries[] = {
        {"new", new_cb},
        {"open", open_cb},
        {"open-path", open_path_cb, "ay"},
        {"open-sample", open_sample_cb},
        {"open-folder", open_folder_cb},
        {"shortcuts", shortcuts_cb},
        {"about", about_cb},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_init_template(GTK_WIDGET(self));
    wg_shortcuts_attach(GTK_WIDGET(self), WG_SCOPE_WINDOW);
    self->orphans = wg_orphans_new();
    g_object_bind_property(self->orphans, "note", self->draft_banner, "note", G_BINDING_DEFAULT);
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(drop_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

static gboolean has_room_to_spare(GtkWindow *window)
{
    GListModel *monitors = gdk_display_get_monitors(gtk_widget_get_display(GTK_WIDGET(window)));
    g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, 0);
    GdkRectangle screen = {.width = G_MAXINT, .height = G_MAXINT};
    int width = 0;
    int height = 0;
    if (monitor != NULL)
        gdk_monitor_get_geometry(monitor, &screen);
    gtk_window_get_default_size(window, &width, &height);
    return screen.width > width && screen.height > height;
}

WgWindow *wg_window_new(GtkApplication *application)
{
    GtkWindow *window = g_object_new(WG_TYPE_WINDOW, "application", application, NULL);
    /* Windows and Weston would put it partly off the screen. */
    if (!has_room_to_spare(window))
        gtk_window_maximize(window);
    return WG_WINDOW(window);
}
