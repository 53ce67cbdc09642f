#include "app/forms/form.h"

#include "app/forms/control.h"

typedef struct {
    WgControl *control;
    GtkWidget *label; /* NULL for a check box */
    GtkWidget *problem;
} Row;

struct _WgForm {
    GtkGrid parent_instance;
    WgDocument *document;
    WgRecord *record;
    GArray *rows;
    int height;

    /* In a dialog. */
    gpointer owner;
    WgFormAccept accept;
    GtkWidget *refusal;
};

G_DEFINE_FINAL_TYPE(WgForm, wg_form, GTK_TYPE_GRID)

static guint changed_signal;

static void touched_cb(WgForm *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static GtkWidget *attach(WgForm *self, const char *label, GtkWidget *control)
{
    GtkWidget *title =
        label != NULL
            ? wg_widget_style(g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, NULL),
                              "dim-label")
            : NULL;
    if (title != NULL)
        gtk_grid_attach(GTK_GRID(self), title, 0, self->height, 1, 1);
    gtk_widget_set_hexpand(control, TRUE);
    gtk_grid_attach(GTK_GRID(self), control, 1, self->height++, 1, 1);
    return title;
}

GtkWidget *wg_form_add_row(WgForm *self, const char *label, GtkWidget *control)
{
    attach(self, label, control);
    return control;
}

void wg_form_add_field(WgForm *self, const char *name, const char *hint)
{
    const WgField *field = wg_record_type_find(self->record->type, name);
    Row row = {
        wg_control_new(self->document, field, self->record, hint, G_CALLBACK(touched_cb), self)};
    row.label =
        attach(self, field->type != WG_FIELD_BOOLEAN ? _(field->label) : NULL, row.control->widget);
    row.problem = wg_form_add_row(self, NULL, wg_paragraph_new(NULL, "error caption"));
    g_array_append_val(self->rows, row);
}

void wg_form_show_field(WgForm *self, const char *name, gboolean shown)
{
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = &g_array_index(self->rows, Row, i);
        if (!g_str_equal(row->control->field->name, name))
            continue;
        gtk_widget_set_visible(row->control->widget, shown);
        if (row->label != NULL)
            gtk_widget_set_visible(row->label, shown);
    }
}

gpointer wg_form_read(WgForm *self)
{
    g_autoptr(WgRecord) record = wg_record_copy(self->record);
    gboolean is_good = TRUE;
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = &g_array_index(self->rows, Row, i);
        g_autoptr(GError) error = NULL;
        if (gtk_widget_get_visible(row->control->widget))
            is_good &= wg_control_read(row->control, record, &error);
        wg_label_show_text(row->problem, error != NULL ? error->message : NULL);
    }
    return is_good ? g_steal_pointer(&record) : NULL;
}

static void accepted_cb(WgForm *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgRecord) record = wg_form_read(self);
    g_autoptr(GtkWindow) dialog = g_object_ref(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
    if (record != NULL && self->accept(self->owner, self, self->record, record, &error))
        gtk_window_destroy(dialog);
    else
        wg_label_show_text(self->refusal, error != NULL ? error->message : NULL);
}

void wg_form_ask(WgForm *self, gpointer owner, const char *title, const char *accept_label,
                 WgFormAccept accept)
{
    GtkWidget *button = wg_button_new(accept_label, NULL);
    self->owner = owner;
    self->accept = accept;
    self->refusal = wg_paragraph_new(NULL, "error");
    gtk_grid_attach(GTK_GRID(self), self->refusal, 0, self->height++, 2, 1);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(accepted_cb), self);
    /* It scrolls until the dialog has grown to fit a message. */
    GtkWidget *body = wg_scroller_new(wg_widget_style(GTK_WIDGET(self), "dialog-body"));
    g_object_set(body, "propagate-natural-height", TRUE, NULL);
    GtkWindow *dialog =
        wg_dialog_form_new(GTK_WINDOW(gtk_widget_get_root(owner)), title, body, button);
    g_object_set(dialog, "default-width", 480, "resizable", FALSE, NULL);
    wg_observe(owner, "unrealize", G_CALLBACK(gtk_window_destroy), dialog);
    gtk_window_present(dialog);
    gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
}

static void clear_row(gpointer row)
{
    g_free(((Row *)row)->control);
}

static void finalize(GObject *object)
{
    WgForm *self = WG_FORM(object);
    g_array_unref(self->rows);
    wg_record_unref(self->record);
    g_object_unref(self->document);
    G_OBJECT_CLASS(wg_form_parent_class)->finalize(object);
}

static void wg_form_class_init(WgFormClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = g_signal_new("changed", WG_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void wg_form_init(WgForm *self)
{
    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    g_array_set_clear_func(self->rows, clear_row);
}

WgForm *wg_form_new(WgDocument *document, gconstpointer record)
{
    WgForm *self = g_object_new(WG_TYPE_FORM, "row-spacing", 6, "column-spacing", 14, NULL);
    self->document = g_object_ref(document);
    self->record = wg_record_ref(record);
    return self;
}
