/* The canvas draws the row that is under the pointer, or else the selected one. */
#include "app/panels/alternative-list.h"

#include "app/panels/route-row.h"

struct _WgAlternativeList {
    WgPanel parent_instance;
    WgAlternatives *alternatives;
    GtkExpander *expander;
    GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE(WgAlternativeList, wg_alternative_list, WG_TYPE_PANEL)

static GtkWidget *create_row(gpointer item, gpointer data)
{
    return g_object_new(WG_TYPE_ROUTE_ROW, "item", item, NULL);
}

static void show_row(WgAlternativeList *self, GtkListBoxRow *row)
{
    wg_alternatives_show(self->alternatives,
                         row != NULL ? (guint)gtk_list_box_row_get_index(row) : G_MAXUINT);
}

static void show_selected(WgAlternativeList *self)
{
    show_row(self, gtk_list_box_get_selected_row(self->rows));
}

static void motion_cb(WgAlternativeList *self, double x, double y)
{
    show_row(self, gtk_list_box_get_row_at_y(self->rows, (int)y));
}

static void row_activated_cb(WgAlternativeList *self)
{
    wg_session_activate(wg_panel_session(self), "zoom-route", NULL);
}

static void items_changed_cb(WgAlternativeList *self)
{
    GListModel *items = wg_alternatives_get_items(self->alternatives);
    gtk_widget_set_visible(GTK_WIDGET(self->rows), g_list_model_get_n_items(items) > 0);
}

static void bind(WgPanel *panel, WgSession *session)
{
    WgAlternativeList *self = WG_ALTERNATIVE_LIST(panel);
    self->alternatives = wg_session_get_alternatives(session);
    GListModel *items = wg_alternatives_get_items(self->alternatives);
    gtk_list_box_bind_model(self->rows, items, create_row, NULL, NULL);
    wg_observe(items, "items-changed", G_CALLBACK(items_changed_cb), self);
    g_object_bind_property(self->expander, "expanded", self->alternatives, "open",
                           G_BINDING_BIDIRECTIONAL);
}

static void dispose(GObject *object)
{
    WgAlternativeList *self = WG_ALTERNATIVE_LIST(object);
    if (self->rows != NULL)
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->rows), self);
    G_OBJECT_CLASS(wg_alternative_list_parent_class)->dispose(object);
}

static void wg_alternative_list_class_init(WgAlternativeListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    WG_PANEL_CLASS(klass)->bind = bind;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/alternative-list.ui");
    gtk_widget_class_bind_template_child(widget_class, WgAlternativeList, expander);
    gtk_widget_class_bind_template_child(widget_class, WgAlternativeList, rows);
    gtk_widget_class_bind_template_callback(widget_class, motion_cb);
    gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
    gtk_widget_class_bind_template_callback(widget_class, show_selected);
    gtk_widget_class_bind_template_callback(widget_class, wg_has_text);
}

static void wg_alternative_list_init(WgAlternativeList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
