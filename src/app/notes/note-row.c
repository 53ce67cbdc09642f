#include "app/notes/note-row.h"

WgNote *wg_note_new(WgNoteKind kind, const char *text)
{
    WgNote *self = g_new(WgNote, 1);
    *self = (WgNote){.kind = kind, .text = g_strdup(text), .buttons = wg_strings_new()};
    return self;
}

void wg_note_free(gpointer data)
{
    WgNote *self = data;
    g_free(self->text);
    g_free(self->detail);
    g_free(self->action);
    g_ptr_array_unref(self->buttons);
    g_free(self->group);
    g_free(self);
}

gboolean wg_note_equal(const WgNote *a, const WgNote *b)
{
    for (guint i = 0; i < MIN(a->buttons->len, b->buttons->len); i++)
        if (!g_str_equal(a->buttons->pdata[i], b->buttons->pdata[i]))
            return FALSE;
    return a->kind == b->kind && a->buttons->len == b->buttons->len &&
           a->next_length == b->next_length && g_str_equal(a->text, b->text) &&
           g_strcmp0(a->detail, b->detail) == 0 && g_strcmp0(a->action, b->action) == 0 &&
           g_strcmp0(a->group, b->group) == 0;
}

static void build_heading(GtkWidget *row, GtkBox *box, const WgNote *note)
{
    gboolean is_open = note->next_length == 0;
    gtk_box_append(
        box, gtk_image_new_from_icon_name(is_open ? "pan-down-symbolic" : "pan-end-symbolic"));
    if (note->icon != NULL)
        gtk_box_append(box, wg_widget_style(gtk_image_new_from_icon_name(note->icon), note->style));
    gtk_box_append(box, wg_label_new(note->text, "heading"));
    if (note->detail != NULL)
        gtk_box_append(box, wg_widget_style(gtk_label_new(note->detail), "dim-label numeric"));
    gtk_accessible_update_state(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_STATE_EXPANDED, is_open, -1);
}

static void build_note(GtkBox *box, const WgNote *note)
{
    static const char *const styles[] = {[WG_NOTE_MORE] = "accent", [WG_NOTE_HINT] = "dim-label"};
    GtkWidget *texts =
        wg_box_new(GTK_ORIENTATION_VERTICAL, 0, wg_paragraph_new(note->text, styles[note->kind]),
                   wg_paragraph_new(note->detail, "dim-label caption"), NULL);
    g_object_set(texts, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(box, texts);
    for (guint i = 0; i < note->buttons->len; i += 2)
        gtk_box_append(box, wg_button_new(note->buttons->pdata[i], note->buttons->pdata[i + 1]));
}

GtkWidget *wg_note_row_new(const WgNote *note)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable",
                                  note->group != NULL || note->action != NULL, NULL);
    wg_widget_set_label(row, note->text);
    if (note->kind == WG_NOTE_HEADING)
        build_heading(row, GTK_BOX(box), note);
    else
        build_note(GTK_BOX(box), note);
    return wg_widget_style(row, note->kind == WG_NOTE_PLAIN || note->kind == WG_NOTE_MORE ? "member"
                                                                                          : NULL);
}
