#include "app/forms/new-field-form.h"

#include "world/own-fields.h"

struct _WgNewFieldForm {
    GtkPopover parent_instance;
    WgDocument *document;
    const WgRecordType *type;
    WgSelection *targets;
    GtkWidget *name;
    GtkWidget *value;
    GtkWidget *problem;
};

G_DEFINE_FINAL_TYPE(WgNewFieldForm, wg_new_field_form, GTK_TYPE_POPOVER)

static char *dup_text(GtkWidget *entry)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))));
}

static void submit(WgNewFieldForm *self)
{
    g_autofree char *name = dup_text(self->name);
    g_autofree char *value = dup_text(self->value);
    g_autoptr(GError) error = NULL;
    if (*name != '\0' && *value != '\0' &&
        wg_document_set_field(self->document, self->type, self->targets,
                              wg_own_field(self->type, name), value, &error)) {
        gtk_popover_popdown(GTK_POPOVER(self));
        g_signal_emit_by_name(self, "added", wg_own_field(self->type, name));
        return;
    }
    wg_label_show_text(self->problem,
                       error != NULL ? error->message : _("A field needs a name and a value"));
    gtk_widget_grab_focus(*name == '\0' ? self->name : self->value);
}

static void name_entered_cb(WgNewFieldForm *self)
{
    gtk_widget_grab_focus(self->value);
}

static void finalize(GObject *object)
{
    WgNewFieldForm *self = WG_NEW_FIELD_FORM(object);
    wg_selection_free(self->targets);
    g_object_unref(self->document);
    G_OBJECT_CLASS(wg_new_field_form_parent_class)->finalize(object);
}

static void wg_new_field_form_class_init(WgNewFieldFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/new-field-form.ui");
    gtk_widget_class_bind_template_child(widget_class, WgNewFieldForm, name);
    gtk_widget_class_bind_template_child(widget_class, WgNewFieldForm, value);
    gtk_widget_class_bind_template_child(widget_class, WgNewFieldForm, problem);
    gtk_widget_class_bind_template_callback(widget_class, submit);
    gtk_widget_class_bind_template_callback(widget_class, name_entered_cb);
    g_signal_new("added", WG_TYPE_NEW_FIELD_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void wg_new_field_form_init(WgNewFieldForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *wg_new_field_form_new(WgDocument *document, const WgRecordType *type,
                                 const WgSelection *targets)
{
    WgNewFieldForm *self = g_object_new(WG_TYPE_NEW_FIELD_FORM, NULL);
    self->document = g_object_ref(document);
    self->type = type;
    self->targets = wg_selection_copy(targets);
    return GTK_WIDGET(self);
}
