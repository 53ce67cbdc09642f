#include "app/canvas/add-form.h"

#include "app/panels/map-picker.h"
#include "world/edit.h"
#include "world/field-text.h"

struct _WgAddForm {
    GtkPopover parent_instance;
    WgDocument *document;
    WgAddition addition;
    char *from;
    char *to;

    GtkWidget *heading;
    GtkWidget *name;
    GtkWidget *id;
    GtkWidget *target;
    GtkWidget *at_label;
    GtkWidget *at;
    GtkWidget *land_label;
    GtkWidget *land;
    GtkWidget *both_ways;
    GtkWidget *problem;
};

G_DEFINE_FINAL_TYPE(WgAddForm, wg_add_form, GTK_TYPE_POPOVER)

static guint added_signal;

static char *dup_text(GtkWidget *entry)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))));
}

static gboolean refuse(WgAddForm *self, GtkWidget *field, const char *problem)
{
    wg_label_show_text(self->problem, problem);
    gtk_widget_grab_focus(field);
    return FALSE;
}

static gboolean read_cell(WgAddForm *self, GtkWidget *entry, gboolean needed, WgPoint *cell)
{
    g_autofree char *text = dup_text(entry);
    if (*text == '\0' && needed)
        return refuse(self, entry, _("The source file needs this cell, such as 12, 30"));
    return *text == '\0' || wg_point_parse(text, cell) ||
           refuse(self, entry, _("A cell is two whole numbers, such as 12, 30"));
}

static void submit(WgAddForm *self)
{
    WgAddition addition = self->addition;
    g_autoptr(GError) error = NULL;
    g_autofree char *name = dup_text(self->name);
    g_autofree char *id = dup_text(self->id);
    addition.name = name;
    addition.from = self->from;
    addition.to = addition.adds_map ? id : self->to;
    GtkWidget *picker = adw_bin_get_child(ADW_BIN(self->target));
    if (picker != NULL) {
        const WgMap *target = wg_map_picker_resolve(WG_MAP_PICKER(picker), &error);
        addition.to = target != NULL ? target->id : NULL;
    }
    if (addition.to == NULL || *addition.to == '\0') {
        refuse(self, addition.adds_map ? self->id : picker,
               error != NULL ? error->message : _("This cannot be empty"));
        return;
    }
    addition.one_way = !gtk_check_button_get_active(GTK_CHECK_BUTTON(self->both_ways));
    gboolean needed =
        self->from != NULL && wg_world_needs_cells(wg_document_get_world(self->document));
    if (!read_cell(self, self->at, needed, &addition.at) ||
        !read_cell(self, self->land, needed && !addition.one_way, &addition.land))
        return;
    if (!wg_addition_commit(&addition, self->document, &error)) {
        refuse(self, addition.adds_map ? self->id : self->both_ways, error->message);
        return;
    }
    gtk_popover_popdown(GTK_POPOVER(self));
    g_signal_emit(self, added_signal, 0);
}

static void target_chosen_cb(WgAddForm *self)
{
    if (gtk_widget_get_visible(self->at))
        gtk_widget_grab_focus(self->at);
    else
        submit(self);
}

static void name_cell(GtkWidget *label, GtkWidget *entry, const WgMap *map)
{
    g_autofree char *text = map != NULL ? g_strdup_printf(_("Cell in %s"), wg_map_title(map))
                                        : g_strdup(_("Cell in the other map"));
    gtk_label_set_text(GTK_LABEL(label), text);
    wg_widget_set_label(entry, text);
}

static void show_portal_rows(WgAddForm *self, const WgWorld *world)
{
    gboolean adds_portal = self->from != NULL;
    gboolean asks_target = !self->addition.adds_map && self->to == NULL;
    gboolean asks_cells = adds_portal && wg_world_uses_cells(world);
    if (asks_target) {
        GtkWidget *picker = wg_map_picker_new(self->document, _("To map"));
        g_signal_connect_swapped(picker, "chosen", G_CALLBACK(target_chosen_cb), self);
        adw_bin_set_child(ADW_BIN(self->target), picker);
    }
    name_cell(self->at_label, self->at, wg_world_map(world, self->from));
    name_cell(self->land_label, self->land, wg_world_map(world, self->to));
    gtk_widget_set_visible(self->target, asks_target);
    gtk_widget_set_visible(self->at, asks_cells);
    gtk_widget_set_visible(self->land, asks_cells);
    g_object_set(self->both_ways, "visible", adds_portal, "active", !self->addition.one_way, NULL);
}

static void finalize(GObject *object)
{
    WgAddForm *self = WG_ADD_FORM(object);
    g_free(self->from);
    g_free(self->to);
    G_OBJECT_CLASS(wg_add_form_parent_class)->finalize(object);
}

static void wg_add_form_class_init(WgAddFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/add-form.ui");
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, heading);
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, name);
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, id);
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, target);
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, at_label);
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, at);
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, land_label);
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, land);
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, both_ways);
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, problem);
    gtk_widget_class_bind_template_callback(widget_class, submit);
    added_signal = g_signal_new("added", WG_TYPE_ADD_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void wg_add_form_init(WgAddForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *wg_add_form_new(WgDocument *document, const WgAddition *addition)
{
    WgAddForm *self = g_object_new(WG_TYPE_ADD_FORM, NULL);
    const WgWorld *world = wg_document_get_world(document);
    self->document = document;
    self->addition = *addition;
    self->from = g_strdup(addition->from);
    self->to = g_strdup(addition->to);
    g_autofree char *id = wg_edit_propose_map_id(world);
    g_object_set(self->id, "text", id, "visible", addition->adds_map, NULL);
    gtk_widget_set_visible(self->name, addition->adds_map);
    show_portal_rows(self, world);

    g_autofree char *from = self->from != NULL ? wg_world_describe_map(world, self->from) : NULL;
    g_autofree char *title = addition->adds_map ? g_strdup(_("New Map"))
                                                : g_strdup_printf(_("New Portal from %s"), from);
    gtk_label_set_text(GTK_LABEL(self->heading), title);
    wg_widget_set_label(self, title);
    return GTK_WIDGET(self);
}
