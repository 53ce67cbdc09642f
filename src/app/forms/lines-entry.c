#include "app/forms/lines-entry.h"

struct _WgLinesEntry {
    GtkTextView parent_instance;
    char *placeholder;
};

G_DEFINE_FINAL_TYPE(WgLinesEntry, wg_lines_entry, GTK_TYPE_TEXT_VIEW)

static GtkTextBuffer *buffer_of(gpointer self)
{
    return gtk_text_view_get_buffer(self);
}

char *wg_lines_entry_dup_text(WgLinesEntry *self)
{
    char *text = NULL;
    g_object_get(buffer_of(self), "text", &text, NULL);
    return text;
}

void wg_lines_entry_show(WgLinesEntry *self, const char *text, const char *placeholder)
{
    g_autofree char *present = wg_lines_entry_dup_text(self);
    if (!g_str_equal(present, text))
        gtk_text_buffer_set_text(buffer_of(self), text, -1);
    wg_text_set(&self->placeholder, placeholder);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    WgLinesEntry *self = WG_LINES_ENTRY(widget);
    GTK_WIDGET_CLASS(wg_lines_entry_parent_class)->snapshot(widget, snapshot);
    if (self->placeholder == NULL || gtk_text_buffer_get_char_count(buffer_of(self)) > 0)
        return;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, self->placeholder);
    pango_layout_set_width(layout, gtk_widget_get_width(widget) * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    gtk_snapshot_append_layout(snapshot, layout, &(GdkRGBA){0.55F, 0.55F, 0.55F, 1});
}

/* An input method has the first claim on Enter. */
static gboolean key_pressed_cb(WgLinesEntry *self, guint key, guint code, GdkModifierType state,
                               GtkEventController *controller)
{
    if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
        return FALSE;
    GdkEvent *event = gtk_event_controller_get_current_event(controller);
    if (gtk_text_view_im_context_filter_keypress(GTK_TEXT_VIEW(self), event))
        return TRUE;
    if (state & (GDK_SHIFT_MASK | GDK_ALT_MASK))
        g_signal_emit_by_name(self, "insert-at-cursor", "\n");
    else
        g_signal_emit_by_name(self, "activate");
    return TRUE;
}

static void buffer_changed_cb(WgLinesEntry *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void finalize(GObject *object)
{
    g_free(WG_LINES_ENTRY(object)->placeholder);
    G_OBJECT_CLASS(wg_lines_entry_parent_class)->finalize(object);
}

static void wg_lines_entry_class_init(WgLinesEntryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    g_signal_new("changed", WG_TYPE_LINES_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("activate", WG_TYPE_LINES_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void wg_lines_entry_init(WgLinesEntry *self)
{
    g_object_set(self, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "lines-entry");
    wg_widget_set_tip(GTK_WIDGET(self), _("Shift+Enter begins a new line"));
    wg_observe(buffer_of(self), "changed", G_CALLBACK(buffer_changed_cb), self);
    wg_widget_on_key(GTK_WIDGET(self), GTK_PHASE_CAPTURE, G_CALLBACK(key_pressed_cb), self);
}
