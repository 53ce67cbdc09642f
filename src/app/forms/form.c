#include "app/forms/form.h"

#include "app/dialog.h"
#include "app/forms/field-editor.h"

struct _WgForm {
    GtkGrid parent_instance;
    WgDocument *document;
    WgRecord *record;
    GPtrArray *editors;
    int height;
};

G_DEFINE_FINAL_TYPE(WgForm, wg_form, GTK_TYPE_GRID)

static void touched_cb(WgForm *self)
{
    g_signal_emit_by_name(self, "changed");
}

GtkWidget *wg_form_add_row(WgForm *self, const char *label, GtkWidget *control)
{
    if (label != NULL)
        wg_grid_attach_title(GTK_GRID(self), label, control, self->height);
    gtk_widget_set_hexpand(control, TRUE);
    gtk_grid_attach(GTK_GRID(self), control, 1, self->height++, 1, 1);
    return control;
}

void wg_form_add_field(WgForm *self, const char *name, const char *hint)
{
    const WgRecordType *type = self->record->type;
    WgFieldEditor *editor =
        wg_field_editor_new(self->document, type, wg_record_type_find(type, name), TRUE);
    wg_field_editor_attach(editor, GTK_GRID(self), self->height);
    self->height += 2;
    wg_field_editor_show(editor, self->record, hint);
    wg_observe(editor, "changed", G_CALLBACK(touched_cb), self);
    g_ptr_array_add(self->editors, editor);
}

void wg_form_show_field(WgForm *self, const char *name, gboolean shown)
{
    for (guint i = 0; i < self->editors->len; i++)
        if (g_str_equal(wg_field_editor_get_field(self->editors->pdata[i])->name, name))
            gtk_widget_set_visible(self->editors->pdata[i], shown);
}

gpointer wg_form_read(WgForm *self)
{
    g_autoptr(WgRecord) record = wg_record_copy(self->record);
    gboolean is_good = TRUE;
    for (guint i = 0; i < self->editors->len; i++) {
        gpointer editor = self->editors->pdata[i];
        g_autoptr(GError) error = NULL;
        if (gtk_widget_get_visible(editor))
            is_good &= wg_field_editor_read(editor, record, &error);
        wg_field_editor_set_problem(editor, error != NULL ? error->message : NULL);
    }
    return is_good ? g_steal_pointer(&record) : NULL;
}

static void finalize(GObject *object)
{
    WgForm *self = WG_FORM(object);
    g_ptr_array_unref(self->editors);
    wg_record_unref(self->record);
    g_object_unref(self->document);
    G_OBJECT_CLASS(wg_form_parent_class)->finalize(object);
}

static void wg_form_class_init(WgFormClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("changed", WG_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void wg_form_init(WgForm *self)
{
    self->editors = g_ptr_array_new();
}

WgForm *wg_form_new(WgDocument *document, gconstpointer record)
{
    WgForm *self = g_object_new(WG_TYPE_FORM, "row-spacing", 6, "column-spacing", 14, NULL);
    self->document = g_object_ref(document);
    self->record = wg_record_ref(record);
    return self;
}

G_DECLARE_FINAL_TYPE(WgFormDialog, wg_form_dialog, WG, FORM_DIALOG, WgDialog)

struct _WgFormDialog {
    WgDialog parent_instance;
    gpointer owner;
    WgFormAccept accept;
    WgForm *form;
    GtkBox *column;
    GtkWidget *refusal;
};

G_DEFINE_FINAL_TYPE(WgFormDialog, wg_form_dialog, WG_TYPE_DIALOG)

static gboolean accept_form(WgDialog *dialog)
{
    WgFormDialog *self = WG_FORM_DIALOG(dialog);
    g_autoptr(GError) error = NULL;
    g_autoptr(WgRecord) record = wg_form_read(self->form);
    gboolean is_good =
        record != NULL && self->accept(self->owner, self->form, self->form->record, record, &error);
    wg_label_show_text(self->refusal, error != NULL ? error->message : NULL);
    return is_good;
}

static void wg_form_dialog_class_init(WgFormDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    WG_DIALOG_CLASS(klass)->accept = accept_form;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/form-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, WgFormDialog, column);
    gtk_widget_class_bind_template_child(widget_class, WgFormDialog, refusal);
}

static void wg_form_dialog_init(WgFormDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void wg_form_ask(WgForm *self, gpointer parent, const char *title, const char *accept_label,
                 WgFormAccept accept)
{
    WgFormDialog *dialog =
        g_object_new(wg_form_dialog_get_type(), "title", title, "accept-label", accept_label, NULL);
    dialog->owner = parent;
    dialog->accept = accept;
    dialog->form = self;
    gtk_box_prepend(dialog->column, GTK_WIDGET(self));
    wg_dialog_run_async(dialog, parent, NULL, NULL);
    gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
}
