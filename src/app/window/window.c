#include "app/window/window-private.h"

#include "app/shortcuts.h"
#include "app/window/recent.h"
#include "app/window/start-page.h"

G_DEFINE_FINAL_TYPE(WgWindow, wg_window, ADW_TYPE_APPLICATION_WINDOW)

WgEditor *wg_window_get_editor(WgWindow *self)
{
    return self->editor;
}

char *wg_window_dup_own_file(WgWindow *self)
{
    if (self->document == NULL)
        return NULL;
    const char *project = wg_document_get_path(self->document);
    return project != NULL ? g_strdup(project)
                           : wg_source_dup_path(wg_document_get_world(self->document));
}

void wg_window_show_page(WgWindow *self, const char *name)
{
    gtk_stack_set_visible_child_name(GTK_STACK(self->stack), name);
}

static void enable_action(WgWindow *self, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name)), enabled);
}

static char *describe_files(WgWindow *self)
{
    g_autofree char *source = wg_source_dup_path(wg_document_get_world(self->document));
    g_autofree char *source_name = source != NULL ? g_filename_display_basename(source) : NULL;
    const char *project = wg_document_get_path(self->document);
    g_autofree char *project_name = project != NULL ? g_filename_display_basename(project) : NULL;
    if (source == NULL)
        return g_strdup(project != NULL ? project_name : _("not saved yet"));
    return project != NULL ? g_strdup_printf(_("%s, from %s"), project_name, source_name)
                           : g_strdup_printf(_("from %s"), source_name);
}

static void describe_step(GtkWidget *button, const char *label, const char *step)
{
    g_autofree char *text =
        step != NULL ? g_strdup_printf(_("%s: %s"), label, step) : g_strdup(label);
    wg_widget_set_tip(button, text);
}

static void update_header(WgWindow *self)
{
    WgDocument *document = self->document;
    for (gsize i = 0; i < G_N_ELEMENTS(self->tools); i++)
        gtk_widget_set_visible(self->tools[i], document != NULL);
    enable_action(self, "save", document != NULL);
    enable_action(self, "save-as", document != NULL);
    enable_action(self, "write-source", document != NULL);
    enable_action(self, "write-as", document != NULL);
    g_autofree char *source =
        document != NULL ? wg_source_dup_path(wg_document_get_world(document)) : NULL;
    enable_action(self, "update-from-source", source != NULL);
    if (document == NULL)
        return;
    g_autofree char *name = wg_document_dup_title(document);
    g_autofree char *title = g_strconcat(wg_document_is_modified(document) ? "• " : "",
                                         g_strdelimit(name, "\r\n", ' '), NULL);
    g_autofree char *window_title = g_strdup_printf("%s – Waygate", title);
    g_autofree char *files = describe_files(self);
    g_object_set(self->title, "title", title, "subtitle", files, NULL);
    gtk_window_set_title(GTK_WINDOW(self), window_title);
    describe_step(self->undo, _("Undo"), wg_document_peek_undo(document));
    describe_step(self->redo, _("Redo"), wg_document_peek_redo(document));
}

static void drop_document(WgWindow *self)
{
    if (self->editor == NULL)
        return;
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    wg_window_stop_watching(self);
    wg_job_cancel(&self->writing);
    wg_job_cancel(&self->updating);
    g_clear_pointer(&self->offered, wg_updating_free);
    g_clear_pointer(&self->update, wg_source_update_free);
    g_clear_pointer(&self->autosaver, wg_autosaver_free);
    g_signal_handlers_disconnect_by_data(self->document, self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "editor", NULL);
    self->document = NULL;
    gtk_stack_remove(GTK_STACK(self->stack), GTK_WIDGET(g_steal_pointer(&self->editor)));
}

void wg_window_set_document(WgWindow *self, WgDocument *document, WgAutosaveFile *restored)
{
    drop_document(self);
    g_autoptr(WgSession) session = wg_session_new(document);
    self->editor = wg_editor_new(session);
    self->document = document;
    self->autosaver = wg_autosaver_new(document, restored, &self->stamp);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "editor",
                                   G_ACTION_GROUP(wg_session_get_actions(session)));
    gtk_stack_add_named(GTK_STACK(self->stack), GTK_WIDGET(self->editor), "editor");
    wg_observe(document, "changed", G_CALLBACK(update_header), self);
    wg_observe(document, "saved", G_CALLBACK(update_header), self);

    wg_window_show_page(self, "editor");
    gtk_widget_grab_focus(GTK_WIDGET(self->editor));
    update_header(self);
    wg_window_watch_files(self);
}

static void list_recent(WgWindow *self)
{
    g_autoptr(GPtrArray) paths = wg_recent_list();
    g_menu_remove_all(self->recent_menu);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = g_filename_display_basename(paths->pdata[i]);
        g_autofree char *folder = wg_recent_describe_folder(paths->pdata[i]);
        g_autofree char *label = g_strdup_printf("%s  —  %s", name, folder);
        wg_menu_append_text(self->recent_menu, label, "win.open-path",
                            g_variant_new_bytestring(paths->pdata[i]));
    }
}

static GtkWidget *build_header(WgWindow *self)
{
    g_autoptr(GMenu) open_menu = g_menu_new();
    self->recent_menu = g_menu_new();
    g_menu_append_section(open_menu, NULL, wg_menu_get("open-menu"));
    g_menu_append_section(open_menu, NULL, G_MENU_MODEL(self->recent_menu));
    self->undo = wg_icon_button_new("edit-undo-symbolic", _("Undo"), "editor.undo");
    self->redo = wg_icon_button_new("edit-redo-symbolic", _("Redo"), "editor.redo");
    GtkWidget *save = wg_button_new(_("Save"), "win.save");
    g_object_set(self->undo, "focus-on-click", FALSE, NULL);
    g_object_set(self->redo, "focus-on-click", FALSE, NULL);
    g_object_set(
        save, "focus-on-click", FALSE, "tooltip-text",
        _("Save the project. To change the game's own file, use Export › Write to Source."), NULL);
    self->tools[0] =
        wg_box_new(GTK_ORIENTATION_HORIZONTAL, 4, self->undo, self->redo,
                   wg_menu_button_new(_("Edit"), NULL, wg_menu_get("edit-menu")),
                   wg_menu_button_new(_("Arrange"), NULL, wg_menu_get("arrange-menu")),
                   wg_menu_button_new(_("View"), NULL, wg_menu_get("view-menu")), NULL);
    self->tools[1] =
        wg_box_new(GTK_ORIENTATION_HORIZONTAL, 6,
                   wg_menu_button_new(_("Export"), NULL, wg_menu_get("export-menu")), save, NULL);
    GtkWidget *main_menu =
        wg_menu_button_new(_("Main Menu"), "open-menu-symbolic", wg_menu_get("main-menu"));
    gtk_menu_button_set_primary(GTK_MENU_BUTTON(main_menu), TRUE);

    self->title = adw_window_title_new("Waygate", "");
    AdwHeaderBar *header = g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", self->title, NULL);
    adw_header_bar_pack_start(header, wg_menu_button_new(_("Open"), NULL, G_MENU_MODEL(open_menu)));
    adw_header_bar_pack_start(header, self->tools[0]);
    adw_header_bar_pack_end(header, main_menu);
    adw_header_bar_pack_end(header, self->tools[1]);
    return GTK_WIDGET(header);
}

static GtkWidget *build_loading_page(void)
{
    GtkWidget *spinner =
        g_object_new(GTK_TYPE_SPINNER, "width-request", 32, "height-request", 32, NULL);
    /* A spinner on a hidden page would still ask for every frame. */
    g_signal_connect(spinner, "map", G_CALLBACK(gtk_spinner_start), NULL);
    g_signal_connect(spinner, "unmap", G_CALLBACK(gtk_spinner_stop), NULL);
    GtkWidget *page = wg_box_new(GTK_ORIENTATION_VERTICAL, 14, spinner,
                                 gtk_label_new(_("Reading the world and placing its maps…")),
                                 wg_button_new(_("Cancel"), "win.cancel-opening"), NULL);
    g_object_set(page, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    return page;
}

static void shortcuts_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    wg_shortcuts_show(self);
}

static void about_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    wg_dialog_about(self);
}

static gboolean close_request(GtkWindow *window)
{
    return wg_window_ask_before_closing(WG_WINDOW(window)) ||
           GTK_WINDOW_CLASS(wg_window_parent_class)->close_request(window);
}

/* A dialog can keep the window alive for a while, but its work must stop when it leaves the screen.
 */
static void unrealize(GtkWidget *widget)
{
    WgWindow *self = WG_WINDOW(widget);
    wg_job_cancel(&self->opening);
    wg_job_cancel(&self->finding_drafts);
    drop_document(self);
    GTK_WIDGET_CLASS(wg_window_parent_class)->unrealize(widget);
}

static void finalize(GObject *object)
{
    WgWindow *self = WG_WINDOW(object);
    g_clear_pointer(&self->warnings, g_ptr_array_unref);
    g_clear_pointer(&self->orphans, g_ptr_array_unref);
    g_object_unref(self->recent_menu);
    g_free(self->stamp);
    G_OBJECT_CLASS(wg_window_parent_class)->finalize(object);
}

static void wg_window_class_init(WgWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->unrealize = unrealize;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
}

static void wg_window_init(WgWindow *self)
{
    static const GActionEntry entries[] = {{"shortcuts", shortcuts_cb}, {"about", about_cb}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    wg_window_add_open_actions(self);
    wg_window_add_save_actions(self);
    wg_window_add_source_actions(self);
    wg_window_add_watch_actions(self);
    wg_shortcuts_attach(GTK_WIDGET(self), WG_SCOPE_WINDOW);

    self->banners = wg_banners_new();
    self->stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL);
    gtk_stack_add_named(GTK_STACK(self->stack), wg_start_page_new(), "start");
    gtk_stack_add_named(GTK_STACK(self->stack), build_loading_page(), "loading");
    adw_application_window_set_content(ADW_APPLICATION_WINDOW(self),
                                       wg_box_new(GTK_ORIENTATION_VERTICAL, 0, build_header(self),
                                                  self->banners, self->stack, NULL));
    wg_recent_observe(G_CALLBACK(list_recent), self);
    list_recent(self);
    update_header(self);
}

WgWindow *wg_window_new(GtkApplication *application)
{
    return g_object_new(WG_TYPE_WINDOW, "application", application, "title", "Waygate",
                        "default-width", 1440, "default-height", 900, NULL);
}
