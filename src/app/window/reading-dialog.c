#include "app/window/reading-dialog.h"

#define MOST_LISTED 300

G_DECLARE_FINAL_TYPE(WgReadingDialog, wg_reading_dialog, WG, READING_DIALOG, WgDialog)

struct _WgReadingDialog {
    WgDialog parent_instance;
    GPtrArray *doubts;
    const WgFix *chosen;

    GtkWidget *summary;
    GtkBox *rows;
    GtkWidget *warnings;
};

G_DEFINE_FINAL_TYPE(WgReadingDialog, wg_reading_dialog, WG_TYPE_DIALOG)

static void fix_cb(GtkWidget *button, const WgFix *fix)
{
    WgReadingDialog *self = WG_READING_DIALOG(gtk_widget_get_root(button));
    self->chosen = fix;
    wg_dialog_accept(self);
}

static void add_doubt(WgReadingDialog *self, WgDoubt *doubt)
{
    g_autoptr(GtkBuilder) ui = gtk_builder_new_from_resource(WG_RESOURCES "/doubt-row.ui");
    GObject *button = gtk_builder_get_object(ui, "fix");
    g_object_set(gtk_builder_get_object(ui, "message"), "label", doubt->message, NULL);
    gtk_box_append(self->rows, GTK_WIDGET(gtk_builder_get_object(ui, "row")));
    if (doubt->fix.label == NULL)
        return;
    g_object_set(button, "label", doubt->fix.label, "visible", TRUE, NULL);
    wg_widget_set_label(button, doubt->fix.label);
    g_signal_connect(button, "clicked", G_CALLBACK(fix_cb), &doubt->fix);
}

void wg_reading_dialog_ask_async(gpointer parent, const WgReadingNotes *notes,
                                 GAsyncReadyCallback callback, gpointer data)
{
    WgReadingDialog *self = g_object_new(wg_reading_dialog_get_type(), "title", notes->title, NULL);
    g_autofree char *warnings = wg_strings_join(notes->warnings, "\n", MOST_LISTED);
    self->doubts = g_ptr_array_ref((GPtrArray *)notes->doubts);
    for (guint i = 0; i < MIN(self->doubts->len, MOST_LISTED); i++)
        add_doubt(self, self->doubts->pdata[i]);
    wg_label_show_text(self->summary, notes->summary);
    wg_label_show_text(self->warnings, notes->warnings->len > 0 ? warnings : NULL);
    wg_dialog_run_async(self, parent, callback, data);
}

const WgFix *wg_reading_dialog_ask_finish(GAsyncResult *result)
{
    const WgReadingDialog *self = wg_dialog_run_finish(result);
    return self != NULL ? self->chosen : NULL;
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(WG_READING_DIALOG(object)->doubts);
    G_OBJECT_CLASS(wg_reading_dialog_parent_class)->finalize(object);
}

static void wg_reading_dialog_class_init(WgReadingDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/reading-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, WgReadingDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, WgReadingDialog, rows);
    gtk_widget_class_bind_template_child(widget_class, WgReadingDialog, warnings);
}

static void wg_reading_dialog_init(WgReadingDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
