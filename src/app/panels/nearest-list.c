#include "app/panels/nearest-list.h"

#include "app/panels/route-row.h"

struct _WgNearestList {
    WgPanel parent_instance;
    WgNearest *nearest;
    GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE(WgNearestList, wg_nearest_list, WG_TYPE_PANEL)

static GtkWidget *create_row(gpointer item, gpointer data)
{
    return g_object_new(WG_TYPE_ROUTE_ROW, "item", item, NULL);
}

static void select_chosen(WgNearestList *self)
{
    guint index = wg_nearest_get_chosen(self->nearest);
    gtk_list_box_select_row(self->rows, index != G_MAXUINT
                                            ? gtk_list_box_get_row_at_index(self->rows, (int)index)
                                            : NULL);
}

static void row_activated_cb(WgNearestList *self, GtkListBoxRow *row)
{
    wg_nearest_choose(self->nearest, (guint)gtk_list_box_row_get_index(row));
}

static void close_cb(WgNearestList *self)
{
    wg_nearest_stop(self->nearest);
}

/* An empty tag stands for the selected maps. */
static void ask(WgPanel *panel, GVariant *parameter, gboolean inbound)
{
    const char *tag = g_variant_get_string(parameter, NULL);
    wg_nearest_ask(WG_NEAREST_LIST(panel)->nearest, *tag != '\0' ? tag : NULL, inbound);
}

static void ask_outbound(WgPanel *panel, GVariant *parameter)
{
    ask(panel, parameter, FALSE);
}

static void ask_inbound(WgPanel *panel, GVariant *parameter)
{
    ask(panel, parameter, TRUE);
}

static const WgAction ACTIONS[] = {
    {"nearest", ask_outbound, "s"},
    {"nearest-inbound", ask_inbound, "s"},
    {NULL},
};

static void bind(WgPanel *panel, WgSession *session)
{
    WgNearestList *self = WG_NEAREST_LIST(panel);
    self->nearest = wg_session_get_nearest(session);
    gtk_list_box_bind_model(self->rows, wg_nearest_get_ranking(self->nearest), create_row, NULL,
                            NULL);
    wg_observe(self->nearest, "changed", G_CALLBACK(select_chosen), self);
}

static void wg_nearest_list_class_init(WgNearestListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    WG_PANEL_CLASS(klass)->bind = bind;
    WG_PANEL_CLASS(klass)->actions = ACTIONS;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/nearest-list.ui");
    gtk_widget_class_bind_template_child(widget_class, WgNearestList, rows);
    gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
    gtk_widget_class_bind_template_callback(widget_class, close_cb);
}

static void wg_nearest_list_init(WgNearestList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
