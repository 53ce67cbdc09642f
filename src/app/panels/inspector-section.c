#include "app/panels/inspector-section.h"

#include "app/forms/field-editor.h"
#include "app/forms/new-field-form.h"
#include "app/forms/value-list.h"
#include "session/door-edits.h"
#include "session/own-fields.h"
#include "world/field-text.h"

struct _WgInspectorSection {
    GtkBox parent_instance;
    WgDocument *document;
    const WgRecordType *type;
    WgSelection *targets;
    GPtrArray *editors;
    guint n_built_in; /* the editors of the team's own fields follow, and are hidden when unused */
    int next_own_row; /* they are shown below the name, where they need no scrolling */
    WgList *listed;   /* the records whose own fields are shown */
    GtkLabel *title;
    GtkLabel *place;
    GtkGrid *grid;
    GtkWidget *add_field;
};

G_DEFINE_FINAL_TYPE(WgInspectorSection, wg_inspector_section, GTK_TYPE_BOX)

/* NULL unless the targets' portals make one door. */
static WgDoors *dup_only_door(WgInspectorSection *self)
{
    if (self->type != &wg_portal_type || wg_selection_n_portals(self->targets) > WG_MAX_RUN)
        return NULL;
    g_autoptr(WgDoors) doors =
        wg_doors_new_selected(wg_document_get_world(self->document), self->targets);
    return doors->length == 1 ? g_steal_pointer(&doors) : NULL;
}

static gboolean set_text(WgInspectorSection *self, const WgField *field, const char *text,
                         GError **error)
{
    g_autoptr(WgDoors) only = wg_field_places_door(field) ? dup_only_door(self) : NULL;
    if (only != NULL)
        return wg_document_place_door(self->document, only->doors, field, text, error);
    return wg_document_set_field(self->document, self->type, self->targets, field, text, error);
}

static gboolean set_field(WgInspectorSection *self, WgFieldEditor *editor, GError **error)
{
    const WgField *field = wg_field_editor_get_field(editor);
    g_autofree char *text = wg_field_editor_dup_text(editor, self->type, error);
    if (text == NULL || !set_text(self, field, text, error))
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
                         wg_field_title(wg_field_editor_get_field(editor)), error->message);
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

static gboolean have_same(const WgField *field, gconstpointer a, gconstpointer b)
{
    if (wg_field_is_own(field))
        return wg_json_equal(wg_own_field_get(field, a), wg_own_field_get(field, b));
    return wg_field_equal(field, a, b);
}

static void mark_misfit(WgInspectorSection *self, WgFieldEditor *editor, const GPtrArray *records)
{
    const WgField *field = wg_field_editor_get_field(editor);
    guint first = 0;
    while (first + 1 < records->len && wg_own_field_get(field, records->pdata[first]) == NULL)
        first++;
    wg_field_editor_set_misfit(editor,
                               wg_world_find_field_misfit(wg_document_get_world(self->document),
                                                          records->pdata[first], field));
}

static void add_editor(WgInspectorSection *self, const WgField *field, int top);

static void update_own_editors(WgInspectorSection *self)
{
    const WgWorld *world = wg_document_get_world(self->document);
    const WgList *records = self->type == &wg_map_type ? world->maps : world->portals;
    if (!gtk_widget_get_visible(self->add_field) || records == self->listed)
        return;
    g_clear_pointer(&self->listed, wg_list_unref);
    self->listed = wg_list_ref(records);
    g_autoptr(GPtrArray) fields = wg_world_list_own_fields(world, self->type);
    for (guint i = self->n_built_in; i < self->editors->len; i++) {
        WgFieldEditor *editor = self->editors->pdata[i];
        gboolean is_used = g_ptr_array_remove(fields, (gpointer)wg_field_editor_get_field(editor));
        gtk_widget_set_visible(GTK_WIDGET(editor), is_used || wg_field_editor_is_typing(editor));
    }
    for (guint i = 0; i < fields->len; i++, self->next_own_row += 2) {
        gtk_grid_insert_row(self->grid, self->next_own_row);
        gtk_grid_insert_row(self->grid, self->next_own_row);
        add_editor(self, fields->pdata[i], self->next_own_row);
    }
}

static void show_field(WgFieldEditor *editor, const GPtrArray *records)
{
    const WgField *field = wg_field_editor_get_field(editor);
    gboolean differ = FALSE;
    for (guint i = 1; i < records->len && !differ; i++)
        differ = !have_same(field, records->pdata[0], records->pdata[i]);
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
    if (records->len > 0)
        update_own_editors(self);
    g_autoptr(WgDoors) only = records->len > 1 ? dup_only_door(self) : NULL;
    g_autoptr(GPtrArray) stand_ins = g_ptr_array_new_with_free_func(wg_record_unref);
    if (only != NULL)
        g_ptr_array_add(stand_ins, wg_door_dup_stand_in(only->doors));
    for (guint i = 0; i < self->editors->len && records->len > 0; i++) {
        WgFieldEditor *editor = self->editors->pdata[i];
        gboolean is_of_door =
            only != NULL && wg_field_places_door(wg_field_editor_get_field(editor));
        show_field(editor, is_of_door ? stand_ins : records);
        if (wg_field_is_own(wg_field_editor_get_field(editor)))
            mark_misfit(self, editor, records);
    }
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

/* Outside the scroller, which would follow the focus into the popover. */
static void show_below(WgInspectorSection *self, GtkWidget *popover, GtkWidget *control)
{
    GtkWidget *parent =
        gtk_widget_get_parent(gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_SCROLLED_WINDOW));
    double x = 0;
    double y = 0;
    gtk_widget_translate_coordinates(control, parent, gtk_widget_get_width(control) / 2.0,
                                     gtk_widget_get_height(control), &x, &y);
    wg_popover_show_at(popover, parent, x, y);
    g_signal_connect_object(popover, "closed", G_CALLBACK(gtk_widget_grab_focus), control,
                            G_CONNECT_SWAPPED);
}

static void browse_cb(WgInspectorSection *self, WgFieldEditor *editor)
{
    if (wg_field_editor_is_typing(editor) && !apply(self, editor))
        wg_field_editor_revert(editor);
    show_below(self,
               wg_value_list_new(self->document, self->type, self->targets,
                                 wg_field_editor_get_field(editor)),
               GTK_WIDGET(editor));
}

static void field_added_cb(WgInspectorSection *self, const WgField *field)
{
    update_own_editors(self);
    for (guint i = self->n_built_in; i < self->editors->len; i++)
        if (wg_field_editor_get_field(self->editors->pdata[i]) == field)
            gtk_widget_grab_focus(self->editors->pdata[i]);
}

static void add_field_cb(WgInspectorSection *self)
{
    GtkWidget *form = wg_new_field_form_new(self->document, self->type, self->targets);
    wg_observe(form, "added", G_CALLBACK(field_added_cb), self);
    show_below(self, form, self->add_field);
}

static gboolean key_pressed_cb(WgFieldEditor *editor, guint key, guint code, GdkModifierType state)
{
    if (wg_keys_open_value_list(key, state) && wg_field_is_own(wg_field_editor_get_field(editor))) {
        g_signal_emit_by_name(editor, "browse");
        return TRUE;
    }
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

static void add_editor(WgInspectorSection *self, const WgField *field, int top)
{
    WgFieldEditor *editor = wg_field_editor_new(self->document, self->type, field, FALSE);
    GtkEventController *focus = gtk_event_controller_focus_new();
    wg_observe(focus, "leave", G_CALLBACK(left_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(editor), focus);
    wg_widget_on_key(GTK_WIDGET(editor), GTK_PHASE_BUBBLE, G_CALLBACK(key_pressed_cb), editor);
    wg_observe(editor, "changed", G_CALLBACK(changed_cb), self);
    wg_observe(editor, "activated", G_CALLBACK(activated_cb), self);
    wg_observe(editor, "browse", G_CALLBACK(browse_cb), self);
    wg_field_editor_attach(editor, self->grid, top);
    g_ptr_array_add(self->editors, editor);
}

void wg_inspector_section_bind(WgInspectorSection *self, WgDocument *document,
                               const WgRecordType *type)
{
    self->document = document;
    self->type = type;
    /* The model is chosen in the route panel. */
    for (const WgField *field = type->fields; field < type->fields + type->n_fields; field++) {
        if (field->label != NULL && field->type != WG_FIELD_OBJECT &&
            !g_str_equal(field->name, "model"))
            add_editor(self, field, 2 * (int)self->editors->len);
        if (g_str_equal(field->name, "name"))
            self->next_own_row = 2 * (int)self->editors->len;
    }
    self->n_built_in = self->editors->len;
    gtk_widget_set_visible(self->add_field, type == &wg_map_type || type == &wg_portal_type);
}

static void finalize(GObject *object)
{
    WgInspectorSection *self = WG_INSPECTOR_SECTION(object);
    wg_selection_free(self->targets);
    g_ptr_array_unref(self->editors);
    g_clear_pointer(&self->listed, wg_list_unref);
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
    gtk_widget_class_bind_template_child(widget_class, WgInspectorSection, add_field);
    gtk_widget_class_bind_template_callback(widget_class, add_field_cb);
}

static void wg_inspector_section_init(WgInspectorSection *self)
{
    self->targets = wg_selection_new();
    self->editors = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
