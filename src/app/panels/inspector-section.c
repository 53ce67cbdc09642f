#include "app/panels/inspector-section.h"

#include "app/forms/field-editor.h"
#include "world/field-text.h"

struct _WgInspectorSection {
    GtkBox parent_instance;
    WgDocument *document;
    const WgRecordType *type;
    WgSelection *targets;
    GPtrArray *editors;
    GtkLabel *title;
    GtkLabel *place;
    GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE(WgInspectorSection, wg_inspector_section, GTK_TYPE_BOX)

static gboolean set_field(WgInspectorSection *self, WgFieldEditor *editor, GError **error)
{
    const WgField *field = wg_field_editor_get_field(editor);
    g_autoptr(WgRecord) entered = wg_record_new(self->type);
    if (!wg_field_editor_read(editor, entered, error))
        return FALSE;
    g_autofree char *text = wg_field_to_text(field, entered);
    if (!wg_document_set_field(self->document, self->type, self->targets, field, text, error))
        return FALSE;
    wg_field_editor_mark_applied(editor);
    return TRUE;
}

/* Refused text stays, to be corrected; a refused choice does not. */
static gboolean apply(WgInspectorSection *self, WgFieldEditor *editor)
{
    g_autoptr(GError) error = NULL;
    if (set_field(self, editor, &error))
        return TRUE;
    if (!wg_field_editor_is_typing(editor))
        wg_field_editor_revert(editor);
    wg_field_editor_set_problem(editor, error->message);
    return FALSE;
}

void wg_inspector_section_apply(WgInspectorSection *self)
{
    for (guint i = 0; i < self->editors->len; i++)
        if (wg_field_editor_is_typing(self->editors->pdata[i]))
            apply(self, self->editors->pdata[i]);
}

static void leave_targets(WgInspectorSection *self)
{
    for (guint i = 0; i < self->editors->len; i++) {
        WgFieldEditor *editor = self->editors->pdata[i];
        g_autoptr(GError) error = NULL;
        if (!wg_field_editor_is_typing(editor) || set_field(self, editor, &error))
            continue;
        wg_document_tell(self->document, _("“%s” was not changed: %s"),
                         _(wg_field_editor_get_field(editor)->label), error->message);
        wg_field_editor_revert(editor);
    }
}

static const char *describe_empty(const WgField *field, const WgRecord *record)
{
    if (record->type == &wg_map_type && field->offset == offsetof(WgMap, grid))
        return ((const WgMap *)record)->painted != NULL ? _("Painted") : _("Open ground");
    if (field->flags & WG_FIELD_COLOUR)
        return _("As its region");
    if (field->type == WG_FIELD_AREA)
        return _("x, y, width, height");
    if (field->type == WG_FIELD_POINT)
        return field->min > 0 ? _("width, height") : "x, y";
    if (record->type != &wg_world_type)
        return "";
    if (field->offset == offsetof(WgWorld, speed))
        return _("Weight per second");
    return field->offset == offsetof(WgWorld, home) ? _("Automatic") : "";
}

static void show_field(WgFieldEditor *editor, const GPtrArray *records)
{
    const WgField *field = wg_field_editor_get_field(editor);
    gboolean differ = FALSE;
    for (guint i = 1; i < records->len && !differ; i++)
        differ = !wg_field_equal(field, records->pdata[0], records->pdata[i]);
    gtk_widget_set_sensitive(GTK_WIDGET(editor),
                             field != &wg_map_type.fields[0] || records->len == 1);
    wg_field_editor_show(editor, differ ? NULL : records->pdata[0],
                         describe_empty(field, records->pdata[0]));
}

static void show_place(WgInspectorSection *self, const GPtrArray *records)
{
    const char *place = NULL;
    if (self->type == &wg_portal_type && records->len > 0)
        place = wg_world_find_portal_place(wg_document_get_world(self->document),
                                           ((const WgPortal *)records->pdata[0])->id);
    g_autofree char *text =
        place != NULL && records->len > 1 ? g_strconcat(place, " …", NULL) : g_strdup(place);
    gtk_label_set_text(self->place, text != NULL ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self->place), text != NULL);
}

void wg_inspector_section_show(WgInspectorSection *self, const WgSelection *targets,
                               const GPtrArray *records, const char *title)
{
    if (!wg_selection_equal(targets, self->targets))
        leave_targets(self);
    wg_selection_free(self->targets);
    self->targets = wg_selection_copy(targets);
    for (guint i = 0; i < self->editors->len && records->len > 0; i++)
        show_field(self->editors->pdata[i], records);
    gtk_label_set_text(self->title, title);
    show_place(self, records);
    gtk_widget_set_visible(GTK_WIDGET(self), records->len > 0);
}

gboolean wg_inspector_section_focus(WgInspectorSection *self, const char *field_name)
{
    for (guint i = 0; i < self->editors->len && gtk_widget_get_visible(GTK_WIDGET(self)); i++)
        if (g_str_equal(wg_field_editor_get_field(self->editors->pdata[i])->name, field_name))
            return gtk_widget_grab_focus(self->editors->pdata[i]);
    return FALSE;
}

static void changed_cb(WgInspectorSection *self, WgFieldEditor *editor)
{
    if (!wg_field_editor_is_typing(editor))
        apply(self, editor);
}

static void activated_cb(WgInspectorSection *self, WgFieldEditor *editor)
{
    if (!wg_field_editor_is_typing(editor) || apply(self, editor))
        gtk_widget_activate_action(GTK_WIDGET(self), "editor.focus-canvas", NULL);
}

static gboolean key_pressed_cb(WgFieldEditor *editor, guint key)
{
    if (key != GDK_KEY_Escape)
        return FALSE;
    wg_field_editor_revert(editor);
    gtk_widget_activate_action(GTK_WIDGET(editor), "editor.focus-canvas", NULL);
    return TRUE;
}

static void left_cb(WgInspectorSection *self, GtkEventController *focus)
{
    WgFieldEditor *editor = WG_FIELD_EDITOR(gtk_event_controller_get_widget(focus));
    if (wg_field_editor_is_typing(editor) && wg_field_editor_takes_text(editor))
        apply(self, editor);
}

static void add_editor(WgInspectorSection *self, const WgField *field)
{
    WgFieldEditor *editor = wg_field_editor_new(self->document, self->type, field, FALSE);
    GtkEventController *focus = gtk_event_controller_focus_new();
    wg_observe(focus, "leave", G_CALLBACK(left_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(editor), focus);
    wg_widget_on_key(GTK_WIDGET(editor), GTK_PHASE_BUBBLE, G_CALLBACK(key_pressed_cb), editor);
    wg_observe(editor, "changed", G_CALLBACK(changed_cb), self);
    wg_observe(editor, "activated", G_CALLBACK(activated_cb), self);
    wg_field_editor_attach(editor, self->grid, 2 * (int)self->editors->len);
    g_ptr_array_add(self->editors, editor);
}

void wg_inspector_section_bind(WgInspectorSection *self, WgDocument *document,
                               const WgRecordType *type)
{
    self->document = document;
    self->type = type;
    /* The model is chosen in the route panel. */
    for (const WgField *field = type->fields; field < type->fields + type->n_fields; field++)
        if (field->label != NULL && !g_str_equal(field->name, "model"))
            add_editor(self, field);
}

static void finalize(GObject *object)
{
    WgInspectorSection *self = WG_INSPECTOR_SECTION(object);
    wg_selection_free(self->targets);
    g_ptr_array_unref(self->editors);
    G_OBJECT_CLASS(wg_inspector_section_parent_class)->finalize(object);
}

static void wg_inspector_section_class_init(WgInspectorSectionClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/inspector-section.ui");
    gtk_widget_class_bind_template_child(widget_class, WgInspectorSection, title);
    gtk_widget_class_bind_template_child(widget_class, WgInspectorSection, place);
    gtk_widget_class_bind_template_child(widget_class, WgInspectorSection, grid);
}

static void wg_inspector_section_init(WgInspectorSection *self)
{
    self->targets = wg_selection_new();
    self->editors = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
