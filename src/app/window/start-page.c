#include "app/window/start-page.h"

#include "app/window/recent.h"

struct _WgStartPage {
    AdwBin parent_instance;
    GtkWidget *recent;
    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(WgStartPage, wg_start_page, ADW_TYPE_BIN)

static GtkWidget *row_new(gpointer item, gpointer data)
{
    const char *path = gtk_string_object_get_string(item);
    g_autoptr(GtkBuilder) ui = gtk_builder_new_from_resource(WG_RESOURCES "/recent-row.ui");
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *folder = wg_recent_describe_folder(path);
    GObject *row = gtk_builder_get_object(ui, "row");
    g_object_set(gtk_builder_get_object(ui, "name"), "label", name, NULL);
    g_object_set(gtk_builder_get_object(ui, "folder"), "label", folder, NULL);
    g_object_set(row, "action-target", g_variant_new_bytestring(path), "action-name",
                 "win.open-path", NULL);
    wg_widget_set_label(row, name);
    return GTK_WIDGET(g_object_ref(row));
}

static void show_recent(WgStartPage *self)
{
    gtk_widget_set_visible(self->recent, gtk_list_box_get_row_at_index(self->list, 0) != NULL);
}

static void wg_start_page_class_init(WgStartPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/start-page.ui");
    gtk_widget_class_bind_template_child(widget_class, WgStartPage, recent);
    gtk_widget_class_bind_template_child(widget_class, WgStartPage, list);
}

static void wg_start_page_init(WgStartPage *self)
{
    GListModel *paths = G_LIST_MODEL(wg_recent_get_list());
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_list_box_bind_model(self->list, paths, row_new, NULL, NULL);
    wg_observe(paths, "items-changed", G_CALLBACK(show_recent), self);
    show_recent(self);
}
