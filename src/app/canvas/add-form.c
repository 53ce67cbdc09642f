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

    /* Those that are not asked for are NULL. */
    GtkWidget *name;
    GtkWidget *id;
    GtkWidget *target;
    GtkWidget *at;
    GtkWidget *land;
    GtkWidget *both_ways;

    GtkWidget *grid;
    int n_rows;
    GtkWidget *problem;
};

G_DEFINE_FINAL_TYPE(WgAddForm, wg_add_form, GTK_TYPE_POPOVER)

static guint added_signal;

static char *dup_text(GtkWidget *entry)
{
    return g_strstrip(g_strdup(entry != NULL ? gtk_editable_get_text(GTK_EDITABLE(entry)) : ""));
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
    addition.to = self->id != NULL ? id : self->to;
    if (self->target != NULL) {
        const WgMap *target = wg_map_picker_resolve(WG_MAP_PICKER(self->target), &error);
        addition.to = target != NULL ? target->id : NULL;
    }
    if (addition.to == NULL || *addition.to == '\0') {
        refuse(self, self->id != NULL ? self->id : self->target,
               error != NULL ? error->message : _("This cannot be empty"));
        return;
    }
    if (self->both_ways != NULL)
        addition.one_way = !gtk_check_button_get_active(GTK_CHECK_BUTTON(self->both_ways));
    gboolean needed =
        self->at != NULL && wg_world_needs_cells(wg_document_get_world(self->document));
    if (!read_cell(self, self->at, needed, &addition.at) ||
        !read_cell(self, self->land, needed && !addition.one_way, &addition.land))
        return;
    if (!wg_addition_commit(&addition, self->document, &error)) {
        refuse(self, self->id != NULL ? self->id : self->grid, error->message);
        return;
    }
    gtk_popover_popdown(GTK_POPOVER(self));
    g_signal_emit(self, added_signal, 0);
}

static GtkWidget *add_row(WgAddForm *self, const char *label, GtkWidget *field)
{
    GtkWidget *title = wg_label_new(label, "dim-label");
    gtk_label_set_max_width_chars(GTK_LABEL(title), 22);
    gtk_grid_attach(GTK_GRID(self->grid), title, 0, self->n_rows, 1, 1);
    gtk_grid_attach(GTK_GRID(self->grid), field, 1, self->n_rows++, 1, 1);
    return field;
}

static GtkWidget *add_entry(WgAddForm *self, const char *label, const char *placeholder)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", placeholder, NULL);
    wg_widget_set_label(entry, label);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(submit), self);
    return add_row(self, label, entry);
}

static void target_chosen_cb(WgAddForm *self)
{
    if (self->at != NULL)
        gtk_widget_grab_focus(self->at);
    else
        submit(self);
}

static void add_portal_rows(WgAddForm *self)
{
    const WgWorld *world = wg_document_get_world(self->document);
    if (!self->addition.adds_map && self->to == NULL) {
        self->target = add_row(self, _("To map"), wg_map_picker_new(self->document, _("To map")));
        g_signal_connect_swapped(self->target, "chosen", G_CALLBACK(target_chosen_cb), self);
    }
    if (wg_world_uses_cells(world)) {
        const WgMap *to = wg_world_map(world, self->to);
        g_autofree char *here =
            g_strdup_printf(_("Cell in %s"), wg_map_title(wg_world_map(world, self->from)));
        g_autofree char *there = to != NULL ? g_strdup_printf(_("Cell in %s"), wg_map_title(to))
                                            : g_strdup(_("Cell in the other map"));
        self->at = add_entry(self, here, "x, y");
        self->land = add_entry(self, there, "x, y");
    }
    self->both_ways = gtk_check_button_new_with_mnemonic(_("_Both ways"));
    wg_widget_set_label(self->both_ways, _("Both ways"));
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->both_ways), !self->addition.one_way);
    gtk_grid_attach(GTK_GRID(self->grid), self->both_ways, 1, self->n_rows++, 1, 1);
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
    G_OBJECT_CLASS(klass)->finalize = finalize;
    added_signal = g_signal_new("added", WG_TYPE_ADD_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void wg_add_form_init(WgAddForm *self)
{
    self->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
    self->problem = wg_paragraph_new(NULL, "error caption");
}

GtkWidget *wg_add_form_new(WgDocument *document, const WgAddition *addition)
{
    WgAddForm *self = g_object_new(WG_TYPE_ADD_FORM, NULL);
    const WgWorld *world = wg_document_get_world(document);
    self->document = document;
    self->addition = *addition;
    self->from = g_strdup(addition->from);
    self->to = g_strdup(addition->to);
    if (addition->adds_map) {
        g_autofree char *id = wg_edit_propose_map_id(world);
        self->name = add_entry(self, _("Name"), NULL);
        self->id = add_entry(self, _("Id"), NULL);
        gtk_editable_set_text(GTK_EDITABLE(self->id), id);
    }
    if (self->from != NULL)
        add_portal_rows(self);

    g_autofree char *from = self->from != NULL ? wg_world_describe_map(world, self->from) : NULL;
    g_autofree char *title = addition->adds_map ? g_strdup(_("New Map"))
                                                : g_strdup_printf(_("New Portal from %s"), from);
    GtkWidget *heading = wg_label_new(title, "heading");
    GtkWidget *button = wg_widget_style(wg_button_new(_("Add"), NULL), "suggested-action");
    gtk_label_set_max_width_chars(GTK_LABEL(heading), 36);
    gtk_widget_set_halign(button, GTK_ALIGN_END);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(submit), self);
    gtk_popover_set_child(GTK_POPOVER(self),
                          wg_widget_style(wg_box_new(GTK_ORIENTATION_VERTICAL, 9, heading,
                                                     self->grid, self->problem, button, NULL),
                                          "form"));
    wg_widget_set_label(self, title);
    return GTK_WIDGET(self);
}
