#include "app/forms/export-dialog.h"

#include "app/dialog.h"
#include "app/forms/form.h"

G_DECLARE_FINAL_TYPE(WgExportDialog, wg_export_dialog, WG, EXPORT_DIALOG, WgDialog)

struct _WgExportDialog {
    WgDialog parent_instance;
    WgExportChoice *choice;

    AdwBin *fields;
    WgForm *form;
    GtkDropDown *language;
    GtkStringList *languages;
    GtkCheckButton *remembers;
};

G_DEFINE_FINAL_TYPE(WgExportDialog, wg_export_dialog, WG_TYPE_DIALOG)

void wg_export_dialog_ask_async(WgPanel *parent, const WgExport *settings,
                                GAsyncReadyCallback callback, gpointer data)
{
    WgExportDialog *self = g_object_new(wg_export_dialog_get_type(), NULL);
    self->form = wg_form_new(wg_panel_document(parent), settings);
    wg_form_add_row(self->form, _("Language"), GTK_WIDGET(self->language));
    wg_form_add_field(self->form, "model", NULL);
    wg_form_add_field(self->form, "profile", NULL);
    wg_form_add_row(self->form, NULL, GTK_WIDGET(self->remembers));
    adw_bin_set_child(self->fields, GTK_WIDGET(self->form));
    wg_dialog_run_async(self, parent, callback, data);
    gtk_widget_grab_focus(GTK_WIDGET(self->language));
}

void wg_export_choice_free(WgExportChoice *self)
{
    g_clear_pointer(&self->settings, wg_record_unref);
    g_free(self);
}

WgExportChoice *wg_export_dialog_ask_finish(GAsyncResult *result)
{
    WgExportDialog *self = wg_dialog_run_finish(result);
    return self != NULL ? g_steal_pointer(&self->choice) : NULL;
}

static gboolean accept(WgDialog *dialog)
{
    WgExportDialog *self = WG_EXPORT_DIALOG(dialog);
    *self->choice = (WgExportChoice){
        .settings = wg_form_read(self->form),
        .language = wg_language_at(gtk_drop_down_get_selected(self->language)),
        .remembers = gtk_check_button_get_active(self->remembers),
    };
    return self->choice->settings != NULL;
}

static void finalize(GObject *object)
{
    g_clear_pointer(&WG_EXPORT_DIALOG(object)->choice, wg_export_choice_free);
    G_OBJECT_CLASS(wg_export_dialog_parent_class)->finalize(object);
}

static void wg_export_dialog_class_init(WgExportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    WG_DIALOG_CLASS(klass)->accept = accept;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/export-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, WgExportDialog, fields);
    gtk_widget_class_bind_template_child(widget_class, WgExportDialog, language);
    gtk_widget_class_bind_template_child(widget_class, WgExportDialog, languages);
    gtk_widget_class_bind_template_child(widget_class, WgExportDialog, remembers);
}

static void wg_export_dialog_init(WgExportDialog *self)
{
    self->choice = g_new0(WgExportChoice, 1);
    gtk_widget_init_template(GTK_WIDGET(self));
    wg_drop_down_set_label(self->language, _("Language"));
    for (guint i = 0; wg_language_at(i) != NULL; i++)
        gtk_string_list_append(self->languages, wg_language_at(i)->name);
}
