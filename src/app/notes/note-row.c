#include "app/notes/note-row.h"

struct _WgNoteRow {
    GtkListBoxRow parent_instance;
    GtkBox *box;
    GtkWidget *heading;
    GtkImage *arrow;
    GtkWidget *mark;
    GtkWidget *title;
    GtkWidget *count;
    GtkWidget *sentence;
    GtkWidget *text;
    GtkWidget *detail;
};

G_DEFINE_FINAL_TYPE(WgNoteRow, wg_note_row, GTK_TYPE_LIST_BOX_ROW)

static const struct {
    const char *icon;
    const char *style;
} MARKS[] = {
    [WG_NOTE_MARK_ERROR] = {"dialog-error-symbolic", "error"},
    [WG_NOTE_MARK_WARNING] = {"dialog-warning-symbolic", "warning"},
    [WG_NOTE_MARK_INFO] = {"dialog-information-symbolic", "dim-label"},
    [WG_NOTE_MARK_GOOD] = {"emblem-ok-symbolic", "success"},
    [WG_NOTE_MARK_WAIVED] = {"emblem-ok-symbolic", "dim-label"},
    [WG_NOTE_MARK_PLAYER] = {"avatar-default-symbolic", "dim-label"},
};

static void update(WgNoteRow *self, const WgNote *note)
{
    gboolean is_heading = note->kind == WG_NOTE_HEADING;
    wg_widget_set_label(self, note->text);
    wg_label_show_text(is_heading ? self->title : self->text, note->text);
    wg_label_show_text(is_heading ? self->count : self->detail, note->detail);
    if (!is_heading)
        return;
    gtk_image_set_from_icon_name(self->arrow,
                                 note->is_open ? "pan-down-symbolic" : "pan-end-symbolic");
    gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_EXPANDED, note->is_open,
                                -1);
}

static void add_button(WgNoteRow *self, const char *label, const char *action)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    wg_widget_set_label(button, label);
    gtk_box_append(self->box, button);
}

static void wg_note_row_class_init(WgNoteRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/note-row.ui");
    gtk_widget_class_bind_template_child(widget_class, WgNoteRow, box);
    gtk_widget_class_bind_template_child(widget_class, WgNoteRow, heading);
    gtk_widget_class_bind_template_child(widget_class, WgNoteRow, arrow);
    gtk_widget_class_bind_template_child(widget_class, WgNoteRow, mark);
    gtk_widget_class_bind_template_child(widget_class, WgNoteRow, title);
    gtk_widget_class_bind_template_child(widget_class, WgNoteRow, count);
    gtk_widget_class_bind_template_child(widget_class, WgNoteRow, sentence);
    gtk_widget_class_bind_template_child(widget_class, WgNoteRow, text);
    gtk_widget_class_bind_template_child(widget_class, WgNoteRow, detail);
}

static void wg_note_row_init(WgNoteRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *wg_note_row_new(WgNote *note)
{
    gboolean is_heading = note->kind == WG_NOTE_HEADING;
    gboolean is_more = note->kind == WG_NOTE_MORE;
    WgNoteRow *self = g_object_new(WG_TYPE_NOTE_ROW, "activatable",
                                   is_heading || is_more || note->action != NULL, NULL);
    gtk_widget_set_visible(is_heading ? self->heading : self->sentence, TRUE);
    wg_widget_set_class(GTK_WIDGET(self), "member", is_more || note->kind == WG_NOTE_PLAIN);
    wg_widget_set_class(self->text, "accent", is_more);
    wg_widget_set_class(self->text, "dim-label", note->kind == WG_NOTE_HINT);
    if (note->mark != WG_NOTE_MARK_NONE) {
        g_object_set(self->mark, "icon-name", MARKS[note->mark].icon, "visible", TRUE, NULL);
        gtk_widget_add_css_class(self->mark, MARKS[note->mark].style);
    }
    for (guint i = 0; i < note->buttons->len; i += 2)
        add_button(self, note->buttons->pdata[i], note->buttons->pdata[i + 1]);
    wg_observe(note, "changed", G_CALLBACK(update), self);
    update(self, note);
    return GTK_WIDGET(self);
}
