#include "app/window/encoding-dialog.h"

#include "session/job.h"
#include "session/text-sample.h"

G_DECLARE_FINAL_TYPE(WgEncodingDialog, wg_encoding_dialog, WG, ENCODING_DIALOG, WgDialog)

struct _WgEncodingDialog {
    WgDialog parent_instance;
    char *path;
    WgReadOptions options;
    WgJob *job;

    GtkDropDown *encoding;
    GtkStringList *encodings; /* the first is "Automatic" */
    GtkWidget *sample;
};

G_DEFINE_FINAL_TYPE(WgEncodingDialog, wg_encoding_dialog, WG_TYPE_DIALOG)

static void sample_done(gpointer owner, gpointer data, const GError *error)
{
    const WgTextSample *sample = data;
    wg_label_show_text(WG_ENCODING_DIALOG(owner)->sample, sample->text);
    wg_dialog_set_can_accept(owner, sample->is_decoded);
}

static void refresh(WgEncodingDialog *self)
{
    static const WgJobKind kind = {
        .work = wg_text_sample_run, .done = sample_done, .free_data = wg_text_sample_free};
    guint index = gtk_drop_down_get_selected(self->encoding);
    wg_text_set(&self->options.encoding,
                index > 0 ? gtk_string_list_get_string(self->encodings, index) : NULL);
    wg_dialog_set_can_accept(self, FALSE);
    wg_job_start(&self->job, &kind, self, wg_text_sample_new(self->path, &self->options));
}

/* One that is not usually offered is added. */
static void select_encoding(WgEncodingDialog *self, const char *encoding)
{
    guint index = 0;
    while (wg_offered_encodings[index] != NULL &&
           g_ascii_strcasecmp(wg_offered_encodings[index], encoding) != 0)
        index++;
    if (wg_offered_encodings[index] == NULL)
        gtk_string_list_append(self->encodings, encoding);
    gtk_drop_down_set_selected(self->encoding, index + 1);
}

void wg_encoding_dialog_ask_async(gpointer parent, const char *path, const WgReadOptions *options,
                                  GAsyncReadyCallback callback, gpointer data)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *title = g_strdup_printf(_("Encoding of %s"), name);
    WgEncodingDialog *self = g_object_new(wg_encoding_dialog_get_type(), "title", title, NULL);
    self->path = g_strdup(path);
    self->options = wg_read_options_copy(options);
    if (options->encoding != NULL)
        select_encoding(self, options->encoding);
    wg_observe(self->encoding, "notify::selected", G_CALLBACK(refresh), self);
    gtk_window_set_focus(GTK_WINDOW(self), gtk_widget_get_first_child(GTK_WIDGET(self->encoding)));
    wg_dialog_run_async(self, parent, callback, data);
    refresh(self);
}

gboolean wg_encoding_dialog_ask_finish(GAsyncResult *result, WgReadOptions *options)
{
    const WgEncodingDialog *self = wg_dialog_run_finish(result);
    if (self == NULL)
        return FALSE;
    wg_read_options_clear(options);
    *options = wg_read_options_copy(&self->options);
    return TRUE;
}

static void dispose(GObject *object)
{
    WgEncodingDialog *self = WG_ENCODING_DIALOG(object);
    wg_job_cancel(&self->job);
    wg_read_options_clear(&self->options);
    g_clear_pointer(&self->path, g_free);
    G_OBJECT_CLASS(wg_encoding_dialog_parent_class)->dispose(object);
}

static void wg_encoding_dialog_class_init(WgEncodingDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/encoding-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, WgEncodingDialog, encoding);
    gtk_widget_class_bind_template_child(widget_class, WgEncodingDialog, encodings);
    gtk_widget_class_bind_template_child(widget_class, WgEncodingDialog, sample);
}

static void wg_encoding_dialog_init(WgEncodingDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_string_list_splice(self->encodings, 1, 0, wg_offered_encodings);
    wg_drop_down_set_label(self->encoding, _("Encoding"));
}
