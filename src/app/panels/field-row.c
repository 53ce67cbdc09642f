#include "app/panels/field-row.h"

#include "app/panels/map-picker.h"
#include "world/field-text.h"

struct WgFieldRow {
    WgDocument *document;
    const WgRecordType *type;
    const WgField *field;
    WgSelection *targets;
    char *shown; /* the value as text; NULL if the records differ */
    gboolean is_showing;
    gboolean is_edited;
    GtkWidget *control;
    GtkWidget *problem;
};

static void show_problem(WgFieldRow *self, const char *problem)
{
    wg_label_show_text(self->problem, problem);
    (problem != NULL ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->control,
                                                                               "error");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->control),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   problem != NULL ? problem : "", -1);
}

static gboolean set(WgFieldRow *self, const char *text)
{
    g_autoptr(GError) error = NULL;
    self->is_edited = FALSE;
    if (self->is_showing)
        return TRUE;
    gboolean done =
        wg_document_set_field(self->document, self->type, self->targets, self->field, text, &error);
    self->is_edited = !done && GTK_IS_ENTRY(self->control);
    show_problem(self, done ? NULL : error->message);
    return done;
}

gboolean wg_field_row_apply(WgFieldRow *self)
{
    if (!self->is_edited)
        return TRUE;
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->control)));
    return set(self, text);
}

static void show_value(WgFieldRow *self, const char *placeholder)
{
    const char *shown = self->shown;
    GtkWidget *control = self->control;
    self->is_showing = TRUE;
    if (GTK_IS_CHECK_BUTTON(control)) {
        g_object_set(control, "inconsistent", shown == NULL, "active",
                     g_strcmp0(shown, "true") == 0, NULL);
    } else if (GTK_IS_DROP_DOWN(control)) {
        guint index = 0;
        while (self->field->choices[index] != NULL &&
               g_strcmp0(self->field->choices[index], shown) != 0)
            index++;
        GtkStringList *strings = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(control)));
        guint n_choices = g_strv_length((char **)self->field->choices);
        guint n_listed = g_list_model_get_n_items(G_LIST_MODEL(strings));
        if ((shown == NULL) != (n_listed > n_choices))
            gtk_string_list_splice(strings, n_choices, n_listed - n_choices,
                                   (const char *[]){shown == NULL ? placeholder : NULL, NULL});
        gtk_drop_down_set_selected(GTK_DROP_DOWN(control), index);
    } else if (WG_IS_MAP_PICKER(control)) {
        wg_map_picker_set_id(WG_MAP_PICKER(control), shown);
        gtk_entry_set_placeholder_text(wg_map_picker_get_entry(WG_MAP_PICKER(control)),
                                       placeholder);
    } else {
        if (g_strcmp0(gtk_editable_get_text(GTK_EDITABLE(control)), shown) != 0)
            gtk_editable_set_text(GTK_EDITABLE(control), shown != NULL ? shown : "");
        if (placeholder != NULL)
            gtk_entry_set_placeholder_text(GTK_ENTRY(control), placeholder);
    }
    self->is_showing = FALSE;
    self->is_edited = FALSE;
}

static const char *describe_empty(const WgFieldRow *self, gconstpointer record)
{
    if (self->type == &wg_map_type && self->field->offset == offsetof(WgMap, grid))
        return ((const WgMap *)record)->painted != NULL ? _("Painted") : _("Open ground");
    if (self->field->type == WG_FIELD_POINT)
        return self->field->min > 0 ? _("width, height") : "x, y";
    return self->field->type == WG_FIELD_MAP_ID && self->type == &wg_world_type ? _("Automatic")
                                                                                : "";
}

void wg_field_row_show(WgFieldRow *self, const WgSelection *targets, const GPtrArray *records)
{
    gboolean stays = wg_selection_equal(targets, self->targets);
    if (!stays && !wg_field_row_apply(self))
        wg_document_tell(self->document, _("“%s” was not changed: %s"), _(self->field->label),
                         gtk_label_get_text(GTK_LABEL(self->problem)));
    wg_selection_free(self->targets);
    self->targets = wg_selection_copy(targets);
    if (records->len == 0) {
        self->is_edited = FALSE;
        return;
    }
    gboolean differ = FALSE;
    for (guint i = 1; i < records->len && !differ; i++)
        differ = !wg_field_equal(self->field, records->pdata[0], records->pdata[i]);
    g_autofree char *before = self->shown;
    self->shown = differ ? NULL : wg_field_to_text(self->field, records->pdata[0]);
    gtk_widget_set_sensitive(self->control,
                             self->field != &wg_map_type.fields[0] || records->len == 1);
    if (stays && self->is_edited && g_strcmp0(before, self->shown) == 0)
        return;
    show_value(self, differ ? _("Several values") : describe_empty(self, records->pdata[0]));
    show_problem(self, NULL);
}

gboolean wg_field_row_focus(WgFieldRow *self, const char *name)
{
    return g_str_equal(self->field->name, name) && gtk_widget_grab_focus(self->control);
}

static void text_changed_cb(WgFieldRow *self)
{
    self->is_edited = !self->is_showing;
}

static gboolean key_pressed_cb(WgFieldRow *self, guint key)
{
    if (key != GDK_KEY_Escape)
        return FALSE;
    show_value(self, NULL);
    show_problem(self, NULL);
    gtk_widget_activate_action(self->control, "editor.focus-canvas", NULL);
    return TRUE;
}

/* Enter makes the typing part of the world's history, so the field's own must not undo it too. */
static void entry_activated_cb(WgFieldRow *self)
{
    if (!wg_field_row_apply(self))
        return;
    gtk_editable_set_enable_undo(GTK_EDITABLE(self->control), FALSE);
    gtk_editable_set_enable_undo(GTK_EDITABLE(self->control), TRUE);
    gtk_widget_activate_action(self->control, "editor.focus-canvas", NULL);
}

static void toggled_cb(WgFieldRow *self)
{
    set(self, gtk_check_button_get_active(GTK_CHECK_BUTTON(self->control)) ? "true" : "false");
}

static void choice_selected_cb(WgFieldRow *self)
{
    guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control));
    if (index < g_strv_length((char **)self->field->choices))
        set(self, self->field->choices[index]);
}

static void map_chosen_cb(WgFieldRow *self)
{
    g_autofree char *id = g_strdup(wg_map_picker_get_id(WG_MAP_PICKER(self->control)));
    if (!set(self, id != NULL ? id : ""))
        show_value(self, "");
}

static GtkWidget *connect_control(WgFieldRow *self, GtkWidget *control, const char *signal,
                                  void (*callback)(WgFieldRow *self))
{
    g_signal_connect_swapped(control, signal, G_CALLBACK(callback), self);
    return control;
}

static GtkWidget *build_control(WgFieldRow *self, const char *label)
{
    const WgField *field = self->field;
    if (field->type == WG_FIELD_BOOLEAN)
        return connect_control(self, gtk_check_button_new(), "toggled", toggled_cb);
    if (field->type == WG_FIELD_CHOICE)
        return connect_control(self, wg_drop_down_new(label, field->choice_labels),
                               "notify::selected", choice_selected_cb);
    if (field->type == WG_FIELD_MAP_ID && self->type != &wg_map_type)
        return connect_control(self, wg_map_picker_new(self->document, label), "chosen",
                               map_chosen_cb);

    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "hexpand", TRUE, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(wg_field_row_apply), self);
    gtk_widget_add_controller(entry, focus);
    wg_widget_on_key(entry, GTK_PHASE_BUBBLE, G_CALLBACK(key_pressed_cb), self);
    connect_control(self, entry, "changed", text_changed_cb);
    return connect_control(self, entry, "activate", entry_activated_cb);
}

static void free_row(gpointer data)
{
    WgFieldRow *self = data;
    wg_selection_free(self->targets);
    g_free(self->shown);
    g_free(self);
}

WgFieldRow *wg_field_row_new(WgDocument *document, const WgRecordType *type, const WgField *field,
                             GtkGrid *grid, int top)
{
    WgFieldRow *self = g_new0(WgFieldRow, 1);
    *self = (WgFieldRow){.document = document, .type = type, .field = field};
    self->targets = wg_selection_new();
    self->control = build_control(self, _(field->label));
    self->problem = wg_paragraph_new(NULL, "error caption");
    wg_widget_set_label(self->control, _(field->label));
    g_object_set_data_full(G_OBJECT(grid), field->name, self, free_row);

    GtkWidget *label = wg_label_new(_(field->label), "dim-label");
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_NONE);
    gtk_grid_attach(grid, label, 0, top, 1, 1);
    gtk_grid_attach(grid, self->control, 1, top, 1, 1);
    gtk_grid_attach(grid, self->problem, 1, top + 1, 1, 1);
    return self;
}
