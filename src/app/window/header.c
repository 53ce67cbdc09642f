#include "app/window/header.h"

#include "app/shortcuts.h"
#include "app/window/recent.h"
#include "formats/sync/source.h"

struct _WgHeader {
    AdwBin parent_instance;
    WgDocument *document;

    AdwWindowTitle *title;
    GtkWidget *tools; /* what needs a document */
    GtkWidget *undo;
    GtkWidget *redo;
    GtkWidget *open_button;
    GtkWidget *edit_button;
    GtkWidget *arrange_button;
    GtkWidget *view_button;
    GtkWidget *export_button;
    GtkWidget *main_button;
};

G_DEFINE_FINAL_TYPE(WgHeader, wg_header, ADW_TYPE_BIN)

static char *describe_files(WgDocument *document)
{
    g_autofree char *source = wg_source_dup_path(wg_document_get_world(document));
    g_autofree char *source_name = source != NULL ? g_filename_display_basename(source) : NULL;
    const char *project = wg_document_get_path(document);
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

static void update(WgHeader *self)
{
    WgDocument *document = self->document;
    g_autofree char *name = wg_document_dup_title(document);
    g_autofree char *title = g_strconcat(wg_document_is_modified(document) ? "• " : "",
                                         g_strdelimit(name, "\r\n", ' '), NULL);
    g_autofree char *window_title = g_strdup_printf("%s – Waygate", title);
    g_autofree char *files = describe_files(document);
    g_object_set(self->title, "title", title, "subtitle", files, NULL);
    gtk_window_set_title(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), window_title);
    describe_step(self->undo, _("Undo"), wg_document_peek_undo(document));
    describe_step(self->redo, _("Redo"), wg_document_peek_redo(document));
}

void wg_header_show(WgHeader *self, WgDocument *document)
{
    if (self->document != NULL)
        g_signal_handlers_disconnect_by_data(self->document, self);
    self->document = document;
    gtk_widget_set_visible(self->tools, document != NULL);
    if (document == NULL)
        return;
    wg_observe(document, "changed", G_CALLBACK(update), self);
    wg_observe(document, "saved", G_CALLBACK(update), self);
    update(self);
}

static void list_recent(GMenu *menu)
{
    GtkStringList *paths = wg_recent_get_list();
    g_menu_remove_all(menu);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(paths)); i++) {
        const char *path = gtk_string_list_get_string(paths, i);
        g_autofree char *name = g_filename_display_basename(path);
        g_autofree char *folder = wg_recent_describe_folder(path);
        g_autofree char *label = g_strdup_printf("%s  —  %s", name, folder);
        wg_menu_append_text(menu, label, "win.open-path", g_variant_new_bytestring(path));
    }
}

static void list_formats(GMenu *menu)
{
    for (const WgFormat *const *format = wg_formats; *format != NULL; format++)
        if ((*format)->title != NULL)
            wg_menu_append_text(menu, _((*format)->title), "editor.write-as",
                                g_variant_new_string((*format)->name));
}

static void wg_header_class_init(WgHeaderClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/header.ui");
    gtk_widget_class_bind_template_child(widget_class, WgHeader, title);
    gtk_widget_class_bind_template_child(widget_class, WgHeader, tools);
    gtk_widget_class_bind_template_child(widget_class, WgHeader, undo);
    gtk_widget_class_bind_template_child(widget_class, WgHeader, redo);
    gtk_widget_class_bind_template_child(widget_class, WgHeader, open_button);
    gtk_widget_class_bind_template_child(widget_class, WgHeader, edit_button);
    gtk_widget_class_bind_template_child(widget_class, WgHeader, arrange_button);
    gtk_widget_class_bind_template_child(widget_class, WgHeader, view_button);
    gtk_widget_class_bind_template_child(widget_class, WgHeader, export_button);
    gtk_widget_class_bind_template_child(widget_class, WgHeader, main_button);

    /* All windows share the menus. */
    GMenu *recent = G_MENU(wg_menu_get("recent-menu"));
    list_formats(G_MENU(wg_menu_get("new-file-menu")));
    list_recent(recent);
    wg_observe(wg_recent_get_list(), "items-changed", G_CALLBACK(list_recent), recent);
}

static void wg_header_init(WgHeader *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    wg_menu_button_set_menu(self->open_button, _("Open"), wg_menu_get("open-menu"));
    wg_menu_button_set_menu(self->edit_button, _("Edit"), wg_menu_get("edit-menu"));
    wg_menu_button_set_menu(self->arrange_button, _("Arrange"), wg_menu_get("arrange-menu"));
    wg_menu_button_set_menu(self->view_button, _("View"), wg_menu_get("view-menu"));
    wg_menu_button_set_menu(self->export_button, _("Export"), wg_menu_get("export-menu"));
    wg_menu_button_set_menu(self->main_button, _("Main Menu"), wg_menu_get("main-menu"));
}
