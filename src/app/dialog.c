#include "app/dialog.h"

#include "app/dialog-turns.h"

typedef struct {
    GTask *task;
    gboolean is_accepted;
    AdwHeaderBar *header;
    GtkWidget *cancel_button;
    GtkWidget *accept_button;
    AdwBin *holder;
} WgDialogPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(WgDialog, wg_dialog, ADW_TYPE_WINDOW)

enum {
    PROP_BODY = 1,
    PROP_ACCEPT_LABEL,
};

/* Every way of closing ends here. */
static void conclude(WgDialog *self)
{
    WgDialogPrivate *priv = wg_dialog_get_instance_private(self);
    g_autoptr(GTask) task = g_steal_pointer(&priv->task);
    gtk_window_set_transient_for(GTK_WINDOW(self), NULL);
    wg_dialog_end_turn(self);
    if (task != NULL)
        g_task_return_boolean(task, priv->is_accepted);
}

/* One that still waits for its turn has not been realized. */
static void abandon(WgDialog *self)
{
    g_autoptr(WgDialog) held = g_object_ref(self);
    gtk_window_destroy(GTK_WINDOW(held));
    conclude(held);
}

void wg_dialog_run_async(gpointer self, gpointer parent, GAsyncReadyCallback callback,
                         gpointer data)
{
    WgDialogPrivate *priv = wg_dialog_get_instance_private(self);
    GtkRoot *window = gtk_widget_get_root(parent);
    priv->task = g_task_new(parent, NULL, callback, data);
    g_task_set_task_data(priv->task, g_object_ref(self), g_object_unref);
    wg_observe(window, "unrealize", G_CALLBACK(abandon), self);
    gtk_window_set_transient_for(self, GTK_WINDOW(window));
    wg_dialog_await_turn(self, GTK_WINDOW(window));
}

gpointer wg_dialog_run_finish(GAsyncResult *result)
{
    GTask *task = G_TASK(result);
    return g_task_propagate_boolean(task, NULL) ? g_task_get_task_data(task) : NULL;
}

void wg_dialog_accept(gpointer self)
{
    WgDialogPrivate *priv = wg_dialog_get_instance_private(self);
    WgDialogClass *klass = WG_DIALOG_GET_CLASS(self);
    priv->is_accepted = klass->accept == NULL || klass->accept(self);
    if (priv->is_accepted)
        gtk_window_destroy(self);
}

void wg_dialog_set_can_accept(gpointer self, gboolean can_accept)
{
    WgDialogPrivate *priv = wg_dialog_get_instance_private(self);
    gtk_widget_set_sensitive(priv->accept_button, can_accept);
}

static void unrealize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(wg_dialog_parent_class)->unrealize(widget);
    conclude(WG_DIALOG(widget));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    WgDialogPrivate *priv = wg_dialog_get_instance_private(WG_DIALOG(object));
    if (id == PROP_BODY) {
        adw_bin_set_child(priv->holder, g_value_get_object(value));
        return;
    }
    g_object_set(priv->accept_button, "label", g_value_get_string(value), "visible", TRUE, NULL);
    wg_widget_set_label(priv->accept_button, g_value_get_string(value));
    g_object_set(priv->header, "show-start-title-buttons", FALSE, "show-end-title-buttons", FALSE,
                 NULL);
    gtk_widget_set_visible(priv->cancel_button, TRUE);
    gtk_window_set_default_widget(GTK_WINDOW(object), priv->accept_button);
    gtk_window_set_focus(GTK_WINDOW(object), priv->accept_button);
}

static void wg_dialog_class_init(WgDialogClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    object_class->set_property = set_property;
    widget_class->unrealize = unrealize;
    g_object_class_install_property(
        object_class, PROP_BODY, g_param_spec_object("body", NULL, NULL, GTK_TYPE_WIDGET, flags));
    g_object_class_install_property(object_class, PROP_ACCEPT_LABEL,
                                    g_param_spec_string("accept-label", NULL, NULL, NULL, flags));
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/dialog.ui");
    gtk_widget_class_bind_template_child_private(widget_class, WgDialog, header);
    gtk_widget_class_bind_template_child_private(widget_class, WgDialog, cancel_button);
    gtk_widget_class_bind_template_child_private(widget_class, WgDialog, accept_button);
    gtk_widget_class_bind_template_child_private(widget_class, WgDialog, holder);
    gtk_widget_class_bind_template_callback(widget_class, wg_dialog_accept);
}

static void wg_dialog_init(WgDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
