#include "app/window/banners.h"

#include "app/window/banner.h"

G_DECLARE_FINAL_TYPE(WgBanners, wg_banners, WG, BANNERS, WgPanel)

struct _WgBanners {
    WgPanel parent_instance;
    GtkWidget *details;
    GtkWidget *columns;
    GtkWidget *fix;
};

G_DEFINE_FINAL_TYPE(WgBanners, wg_banners, WG_TYPE_PANEL)

static void reload_cb(WgPanel *self)
{
    wg_project_file_reload(wg_session_get_file(wg_panel_session(self)));
}

static void keep_mine_cb(WgPanel *self)
{
    wg_project_file_keep_mine(wg_session_get_file(wg_panel_session(self)));
}

static void show_fix(WgBanners *self)
{
    g_autofree char *label = NULL;
    g_object_get(wg_session_get_file(wg_panel_session(self)), "fix-label", &label, NULL);
    gtk_widget_set_visible(self->fix, label != NULL);
    if (label == NULL)
        return;
    gtk_button_set_label(GTK_BUTTON(self->fix), label);
    wg_widget_set_label(self->fix, label);
}

/* Each banner is named after its note. */
static void bind(WgPanel *panel, WgSession *session)
{
    WgBanners *self = WG_BANNERS(panel);
    WgProjectFile *file = wg_session_get_file(session);
    for (GtkWidget *banner = gtk_widget_get_first_child(GTK_WIDGET(self)); banner != NULL;
         banner = gtk_widget_get_next_sibling(banner))
        g_object_bind_property(file, gtk_widget_get_name(banner), banner, "note",
                               G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    g_object_bind_property(file, "has-warnings", self->details, "visible", G_BINDING_SYNC_CREATE);
    g_object_bind_property(file, "has-columns", self->columns, "visible", G_BINDING_SYNC_CREATE);
    wg_observe(file, "notify::fix-label", G_CALLBACK(show_fix), self);
    show_fix(self);
}

static void wg_banners_class_init(WgBannersClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    WG_PANEL_CLASS(klass)->bind = bind;
    g_type_ensure(WG_TYPE_BANNER);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/banners.ui");
    gtk_widget_class_bind_template_child(widget_class, WgBanners, details);
    gtk_widget_class_bind_template_child(widget_class, WgBanners, columns);
    gtk_widget_class_bind_template_child(widget_class, WgBanners, fix);
    gtk_widget_class_bind_template_callback(widget_class, reload_cb);
    gtk_widget_class_bind_template_callback(widget_class, keep_mine_cb);
}

static void wg_banners_init(WgBanners *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *wg_banners_new(WgSession *session)
{
    return g_object_new(wg_banners_get_type(), "session", session, NULL);
}
