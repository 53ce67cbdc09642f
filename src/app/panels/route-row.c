#include "app/panels/route-row.h"

struct _WgRouteRow {
    GtkListBoxRow parent_instance;
    WgRouteItem *item;
    GtkWidget *badge;
};

G_DEFINE_FINAL_TYPE(WgRouteRow, wg_route_row, GTK_TYPE_LIST_BOX_ROW)

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    WgRouteRow *self = WG_ROUTE_ROW(object);
    WgRouteItem *item = g_value_get_object(value);
    /* An edit leaves most steps as they were, and each binding takes time. */
    if (self->item != NULL && wg_route_item_reads_alike(self->item, item))
        return;
    g_set_object(&self->item, item);
    const WgRouteWords *words = wg_route_item_get_words(self->item);
    const char *whole = words->whole != NULL ? words->whole : words->title;
    wg_widget_set_class(self->badge, "walled", words->is_walled);
    wg_widget_set_label(self, whole);
    wg_widget_set_tip(GTK_WIDGET(self), whole);
    g_object_notify_by_pspec(object, spec);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_object(value, WG_ROUTE_ROW(object)->item);
}

static void finalize(GObject *object)
{
    g_clear_object(&WG_ROUTE_ROW(object)->item);
    G_OBJECT_CLASS(wg_route_row_parent_class)->finalize(object);
}

static void wg_route_row_class_init(WgRouteRowClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->set_property = set_property;
    object_class->get_property = get_property;
    object_class->finalize = finalize;
    g_object_class_install_property(
        object_class, 1,
        g_param_spec_object("item", NULL, NULL, WG_TYPE_ROUTE_ITEM,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY));
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/route-row.ui");
    gtk_widget_class_bind_template_child(widget_class, WgRouteRow, badge);
    gtk_widget_class_bind_template_callback(widget_class, wg_has_text);
}

static void wg_route_row_init(WgRouteRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
