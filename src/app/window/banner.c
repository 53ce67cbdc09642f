#include "app/window/banner.h"

struct _WgBanner {
    GtkBox parent_instance;
    GtkWidget *label;
};

G_DEFINE_FINAL_TYPE(WgBanner, wg_banner, GTK_TYPE_BOX)

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    GtkWidget *self = GTK_WIDGET(object);
    const char *note = g_value_get_string(value);
    if (note == NULL && gtk_widget_get_focus_child(self) != NULL)
        gtk_widget_activate_action(self, "editor.focus-canvas", NULL);
    wg_label_show_text(WG_BANNER(self)->label, note);
    gtk_widget_set_visible(self, note != NULL);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (gtk_widget_get_visible(GTK_WIDGET(object)))
        g_value_set_string(value, gtk_label_get_text(GTK_LABEL(WG_BANNER(object)->label)));
}

static void dismiss(GtkWidget *self, const char *action, GVariant *parameter)
{
    g_object_set(self, "note", NULL, NULL);
}

static void wg_banner_class_init(WgBannerClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->set_property = set_property;
    object_class->get_property = get_property;
    g_object_class_install_property(
        object_class, 1,
        g_param_spec_string("note", NULL, NULL, NULL, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    gtk_widget_class_install_action(widget_class, "banner.dismiss", NULL, dismiss);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/banner.ui");
    gtk_widget_class_bind_template_child(widget_class, WgBanner, label);
}

static void wg_banner_init(WgBanner *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
