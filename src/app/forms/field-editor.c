#include "app/forms/field-editor-private.h"

#include "app/forms/lines-entry.h"
#include "app/panels/map-picker.h"
#include "world/field-text.h"
#include "world/own-fields.h"

G_DEFINE_FINAL_TYPE(WgFieldEditor, wg_field_editor, ADW_TYPE_BIN)

const WgField *wg_field_editor_get_field(WgFieldEditor *self)
{
    return self->field;
}

gboolean wg_field_editor_read(WgFieldEditor *self, gpointer record, GError **error)
{
    return self->kind->read(self, record, error);
}

char *wg_field_editor_dup_text(WgFieldEditor *self, const WgRecordType *type, GError **error)
{
    if (wg_field_is_own(self->field))
        return g_strdup(gtk_editable_get_text(self->control));
    g_autoptr(WgRecord) entered = wg_record_new(type);
    return wg_field_editor_read(self, entered, error) ? wg_field_to_text(self->field, entered)
                                                      : NULL;
}

void wg_field_editor_set_misfit(WgFieldEditor *self, const char *misfit)
{
    if (misfit == NULL && gtk_entry_get_icon_name(self->control, GTK_ENTRY_ICON_PRIMARY) == NULL)
        return;
    gtk_entry_set_icon_from_icon_name(self->control, GTK_ENTRY_ICON_PRIMARY,
                                      misfit != NULL ? "dialog-warning-symbolic" : NULL);
    gtk_widget_set_tooltip_text(self->control, misfit);
    wg_widget_set_class(self->control, "warning", misfit != NULL);
}

void wg_field_editor_set_problem(WgFieldEditor *self, const char *problem)
{
    if (self->problem == NULL || (problem == NULL && !gtk_widget_get_visible(self->problem)))
        return;
    wg_label_show_text(self->problem, problem);
    wg_widget_set_class(self->control, "error", problem != NULL);
    gtk_accessible_update_property(self->control, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   problem != NULL ? problem : "", -1);
}

gboolean wg_field_editor_takes_text(WgFieldEditor *self)
{
    return GTK_IS_ENTRY(self->control) || WG_IS_LINES_ENTRY(self->control);
}

gboolean wg_field_editor_is_typing(WgFieldEditor *self)
{
    return WG_IS_MAP_PICKER(self->control) ? wg_map_picker_is_typing(self->control)
                                           : self->is_typing;
}

/* The typing is now part of the world's history, so the entry's own must not undo it too. */
void wg_field_editor_mark_applied(WgFieldEditor *self)
{
    self->is_typing = FALSE;
    wg_field_editor_set_problem(self, NULL);
    if (WG_IS_MAP_PICKER(self->control))
        wg_map_picker_stop_typing(self->control);
    if (!wg_field_editor_takes_text(self))
        return;
    gpointer text =
        WG_IS_LINES_ENTRY(self->control) ? gtk_text_view_get_buffer(self->control) : self->control;
    g_object_set(text, "enable-undo", FALSE, NULL);
    g_object_set(text, "enable-undo", TRUE, NULL);
}

void wg_field_editor_revert(WgFieldEditor *self)
{
    g_autofree char *text =
        self->record != NULL ? wg_field_to_text(self->field, self->record) : NULL;
    self->is_showing = TRUE;
    self->kind->show(self, text);
    self->is_showing = FALSE;
    self->is_typing = FALSE;
    wg_field_editor_set_problem(self, NULL);
}

void wg_field_editor_show(WgFieldEditor *self, gconstpointer record, const char *hint)
{
    G_GNUC_UNUSED g_autoptr(WgRecord) before = self->record;
    self->record = record != NULL ? wg_record_ref(record) : NULL;
    self->hint = record != NULL ? hint : _("Several values");
    if (!wg_field_editor_is_typing(self))
        wg_field_editor_revert(self);
}

void wg_grid_attach_title(GtkGrid *grid, const char *title, GtkWidget *control, int top)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(label, "dim-label");
    g_object_bind_property(control, "visible", label, "visible", G_BINDING_SYNC_CREATE);
    gtk_grid_attach(grid, label, 0, top, 1, 1);
}

void wg_field_editor_attach(WgFieldEditor *self, GtkGrid *grid, int top)
{
    if (!self->is_in_form || !GTK_IS_CHECK_BUTTON(self->control))
        wg_grid_attach_title(grid, wg_field_title(self->field), GTK_WIDGET(self), top);
    if (wg_field_is_own(self->field))
        g_object_set(gtk_grid_get_child_at(grid, 0, top), "ellipsize", PANGO_ELLIPSIZE_END,
                     "max-width-chars", 10, "single-line-mode", TRUE, "tooltip-text",
                     self->field->name, NULL);
    self->problem = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                 PANGO_WRAP_WORD_CHAR, "max-width-chars", 28, "visible", FALSE,
                                 "css-classes", (const char *[]){"error", "caption", NULL}, NULL);
    g_object_ref_sink(self->problem);
    gtk_grid_attach(grid, GTK_WIDGET(self), 1, top, 1, 1);
    gtk_grid_attach(grid, self->problem, 1, top + 1, 1, 1);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(WG_FIELD_EDITOR(widget)->control);
}

static void finalize(GObject *object)
{
    WgFieldEditor *self = WG_FIELD_EDITOR(object);
    g_clear_pointer(&self->record, wg_record_unref);
    g_clear_object(&self->problem);
    g_object_unref(self->document);
    G_OBJECT_CLASS(wg_field_editor_parent_class)->finalize(object);
}

static void wg_field_editor_class_init(WgFieldEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    g_signal_new("changed", WG_TYPE_FIELD_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("browse", WG_TYPE_FIELD_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("activated", WG_TYPE_FIELD_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void wg_field_editor_init(WgFieldEditor *self)
{
    gtk_widget_set_hexpand(GTK_WIDGET(self), TRUE);
}

WgFieldEditor *wg_field_editor_new(WgDocument *document, const WgRecordType *type,
                                   const WgField *field, gboolean is_in_form)
{
    WgFieldEditor *self = g_object_new(WG_TYPE_FIELD_EDITOR, NULL);
    self->document = g_object_ref(document);
    self->field = field;
    self->is_in_form = is_in_form;
    wg_field_editor_build(self, type);
    return self;
}
