#include "app/notes/note-list.h"

#include "app/notes/note-row.h"
#include "session/notes/notes.h"

struct _WgNoteList {
    WgPanel parent_instance;
    GtkListBox *rows;
    const char *part; /* interned */
    WgNotes *notes;
    int heir; /* the row to focus once the model's change is shown, or -1 */
};

G_DEFINE_FINAL_TYPE(WgNoteList, wg_note_list, WG_TYPE_PANEL)

enum {
    PROP_PART = 1,
    PROP_LABEL,
    PROP_QUERY,
};

static GtkWidget *create_row(gpointer note, gpointer data)
{
    return wg_note_row_new(note);
}

static gboolean focus_row(WgNoteList *self, int index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->rows, index);
    return row != NULL && gtk_widget_grab_focus(GTK_WIDGET(row));
}

/* When its row goes, the focus stays at that place in the list. */
static void release_focus(WgNoteList *self, guint position, guint n_removed, guint n_added,
                          GListModel *model)
{
    GtkWidget *focus = gtk_widget_get_focus_child(GTK_WIDGET(self->rows));
    int index = focus != NULL ? gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(focus)) : -1;
    self->heir = -1;
    if (index < (int)position || index >= (int)(position + n_removed))
        return;
    gtk_root_set_focus(gtk_widget_get_root(focus), NULL);
    self->heir = MIN(index, (int)g_list_model_get_n_items(model) - 1);
}

static void restore_focus(WgNoteList *self)
{
    if (self->heir >= 0)
        focus_row(self, self->heir);
}

static void row_activated_cb(WgNoteList *self, GtkListBoxRow *row)
{
    g_autoptr(WgNote) note = g_list_model_get_item(wg_notes_get_model(self->notes),
                                                   (guint)gtk_list_box_row_get_index(row));
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    if (note->action == NULL)
        wg_notes_toggle(self->notes, note);
    else if (g_action_parse_detailed_name(note->action, &name, &target, NULL))
        gtk_widget_activate_action_variant(GTK_WIDGET(self), name, target);
}

static void mapped_cb(WgNoteList *self)
{
    g_object_set(self->notes, "is-shown", gtk_widget_get_mapped(GTK_WIDGET(self)), NULL);
}

static void outdated_cb(WgNoteList *self)
{
    wg_widget_set_outdated(GTK_WIDGET(self->rows), wg_notes_is_outdated(self->notes));
}

static void bind(WgPanel *panel, WgSession *session)
{
    WgNoteList *self = WG_NOTE_LIST(panel);
    g_object_get(session, self->part, &self->notes, NULL);
    GListModel *model = wg_notes_get_model(self->notes);
    /* These two come before and after the list box's own handler. */
    wg_observe(model, "items-changed", G_CALLBACK(release_focus), self);
    gtk_list_box_bind_model(self->rows, model, create_row, NULL, NULL);
    wg_observe(model, "items-changed", G_CALLBACK(restore_focus), self);
    wg_observe(self->notes, "notify::is-outdated", G_CALLBACK(outdated_cb), self);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return focus_row(WG_NOTE_LIST(widget), 0);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    WgNoteList *self = WG_NOTE_LIST(object);
    if (id == PROP_PART)
        self->part = g_intern_string(g_value_get_string(value));
    else if (id == PROP_LABEL)
        wg_widget_set_label(self->rows, g_value_get_string(value));
    else
        g_object_set_property(G_OBJECT(self->notes), "query", value);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_object_get_property(G_OBJECT(WG_NOTE_LIST(object)->notes), "query", value);
}

static void finalize(GObject *object)
{
    g_clear_object(&WG_NOTE_LIST(object)->notes);
    G_OBJECT_CLASS(wg_note_list_parent_class)->finalize(object);
}

static void wg_note_list_class_init(WgNoteListClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    GParamSpec *specs[] = {
        [PROP_PART] = g_param_spec_string("part", NULL, NULL, NULL, flags),
        [PROP_LABEL] = g_param_spec_string("label", NULL, NULL, NULL, flags),
        [PROP_QUERY] = g_param_spec_string("query", NULL, NULL, "", flags | G_PARAM_READABLE),
    };
    object_class->set_property = set_property;
    object_class->get_property = get_property;
    object_class->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    WG_PANEL_CLASS(klass)->bind = bind;
    g_object_class_install_properties(object_class, G_N_ELEMENTS(specs), specs);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/note-list.ui");
    gtk_widget_class_bind_template_child(widget_class, WgNoteList, rows);
    gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
    gtk_widget_class_bind_template_callback(widget_class, mapped_cb);
}

static void wg_note_list_init(WgNoteList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
