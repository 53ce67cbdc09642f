#include "app/canvas/add-form.h"

#include "app/panels/map-picker.h"
#include "world/field-text.h"

struct _WgAddForm {
    GtkPopover parent_instance;
    WgDocument *document;
    WgAddition addition;
    WgQuestion question;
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
    GtkWidget *width_row;
    GtkWidget *width;
    GtkDropDown *axis;
    GtkDropDown *kind;
    GtkStringList *kinds;
    GtkWidget *both_ways;
    GtkWidget *accept;
    GtkWidget *problem;
};

G_DEFINE_FINAL_TYPE(WgAddForm, wg_add_form, GTK_TYPE_POPOVER)

static guint added_signal;
static guint answered_signal;

/* What was last chosen for a document, which the next door is likely to share. */
typedef struct {
    int width;
    WgPortalKind kind;
} Habit;

static Habit *get_habit(WgAddForm *self)
{
    Habit *habit = g_object_get_data(G_OBJECT(self->document), "door-habit");
    if (habit != NULL)
        return habit;
    habit = g_memdup2(&(Habit){.width = 1}, sizeof(Habit));
    g_object_set_data_full(G_OBJECT(self->document), "door-habit", habit, g_free);
    return habit;
}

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

static gboolean read_width(WgAddForm *self, int *width)
{
    g_autofree char *text = dup_text(self->width);
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    g_autofree char *problem =
        g_strdup_printf(_("The width is a number of cells, from 1 to %d"), WG_MAX_RUN);
    gint64 number = 0;
    if (!g_ascii_string_to_signed(plain, 10, 1, WG_MAX_RUN, &number, NULL))
        return refuse(self, self->width, problem);
    *width = (int)number;
    return TRUE;
}

static gboolean read_door(WgAddForm *self, WgAddition *addition)
{
    addition->one_way = !gtk_check_button_get_active(GTK_CHECK_BUTTON(self->both_ways));
    addition->kind = (WgPortalKind)gtk_drop_down_get_selected(self->kind);
    addition->axis = (WgDoorAxis)gtk_drop_down_get_selected(self->axis);
    if (!gtk_widget_get_visible(self->at))
        return TRUE;
    gboolean needed = wg_world_needs_cells(wg_document_get_world(self->document));
    return read_cell(self, self->at, needed, &addition->at) &&
           read_cell(self, self->land, needed && !addition->one_way,
                     addition->one_way ? &addition->land : &addition->back) &&
           read_width(self, &addition->width);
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
    if (!read_door(self, &addition))
        return;
    if (self->question == WG_ASK_ALL && !wg_addition_commit(&addition, self->document, &error)) {
        refuse(self, addition.adds_map ? self->id : self->both_ways, error->message);
        return;
    }
    Habit *habit = get_habit(self);
    habit->kind = addition.kind;
    habit->width = addition.width > 0 ? addition.width : habit->width;
    gtk_popover_popdown(GTK_POPOVER(self));
    if (self->question == WG_ASK_ALL)
        g_signal_emit(self, added_signal, 0);
    else
        g_signal_emit(self, answered_signal, 0, &addition);
}

static void target_chosen_cb(WgAddForm *self)
{
    if (gtk_widget_get_visible(self->at))
        gtk_widget_grab_focus(self->at);
    else
        submit(self);
}

static void name_cell(GtkWidget *label, GtkWidget *entry, const char *text)
{
    gtk_label_set_text(GTK_LABEL(label), text);
    wg_widget_set_label(entry, text);
}

static void name_cells(WgAddForm *self)
{
    const WgWorld *world = wg_document_get_world(self->document);
    const WgMap *from = wg_world_map(world, self->from);
    gboolean has_return = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->both_ways));
    g_autofree char *at = g_strdup_printf(_("Cell in %s"), from != NULL ? wg_map_title(from) : "");
    name_cell(self->at_label, self->at, at);
    name_cell(self->land_label, self->land,
              has_return ? _("Cell of the door back") : _("Lands at"));
}

static void show_portal_rows(WgAddForm *self, const WgWorld *world)
{
    gboolean adds_portal = self->from != NULL;
    gboolean asks_target = !self->addition.adds_map && self->to == NULL;
    gboolean asks_cells = adds_portal && self->question == WG_ASK_ALL && wg_world_uses_cells(world);
    gboolean asks_door = adds_portal && self->question != WG_ASK_TARGET;
    if (asks_target) {
        GtkWidget *picker = wg_map_picker_new(self->document, _("To map"));
        g_signal_connect_swapped(picker, "chosen", G_CALLBACK(target_chosen_cb), self);
        adw_bin_set_child(ADW_BIN(self->target), picker);
    }
    name_cells(self);
    gtk_widget_set_visible(self->target, asks_target);
    gtk_widget_set_visible(self->at, asks_cells);
    gtk_widget_set_visible(self->land, asks_cells);
    gtk_widget_set_visible(self->width_row, asks_cells);
    gtk_editable_set_text(GTK_EDITABLE(self->width),
                          wg_integer_format(get_habit(self)->width).text);
    g_object_set(self->kind, "visible", asks_door, "selected", get_habit(self)->kind, NULL);
    g_object_set(self->both_ways, "visible", asks_door, "active", !self->addition.one_way, NULL);
}

static char *dup_title(WgAddForm *self, const WgWorld *world)
{
    if (self->addition.adds_map)
        return g_strdup(_("New Map"));
    if (self->question == WG_ASK_TARGET)
        return g_strdup(_("Lead the Door Elsewhere"));
    g_autofree char *from = wg_world_describe_map(world, self->from);
    return g_strdup_printf(_("New Door from %s"), from);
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
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, width_row);
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, width);
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, axis);
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, kind);
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, kinds);
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, both_ways);
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, accept);
    gtk_widget_class_bind_template_child(widget_class, WgAddForm, problem);
    gtk_widget_class_bind_template_callback(widget_class, submit);
    gtk_widget_class_bind_template_callback(widget_class, name_cells);
    added_signal = g_signal_new("added", WG_TYPE_ADD_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
    answered_signal = g_signal_new("answered", WG_TYPE_ADD_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void wg_add_form_init(WgAddForm *self)
{
    const WgField *kind = wg_record_type_find(&wg_portal_type, "kind");
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; kind->choice_labels[i] != NULL; i++)
        gtk_string_list_append(self->kinds, _(kind->choice_labels[i]));
    wg_drop_down_set_label(self->kind, _(kind->label));
    wg_drop_down_set_label(self->axis, _("Direction of the door"));
}

GtkWidget *wg_add_form_new_asking(WgDocument *document, const WgAddition *addition,
                                  WgQuestion question)
{
    WgAddForm *self = g_object_new(WG_TYPE_ADD_FORM, NULL);
    const WgWorld *world = wg_document_get_world(document);
    self->document = document;
    self->addition = *addition;
    self->question = question;
    self->from = g_strdup(addition->from);
    self->to = g_strdup(addition->to);
    g_autofree char *id = wg_addition_propose_id(world, addition->from);
    g_object_set(self->id, "text", id, "visible", addition->adds_map, NULL);
    gtk_widget_set_visible(self->name, addition->adds_map);
    show_portal_rows(self, world);

    const char *verb = question == WG_ASK_ALL ? _("Add") : _("Point at the Landing");
    gtk_button_set_label(GTK_BUTTON(self->accept), verb);
    wg_widget_set_label(self->accept, verb);
    g_autofree char *title = dup_title(self, world);
    gtk_label_set_text(GTK_LABEL(self->heading), title);
    wg_widget_set_label(self, title);
    return GTK_WIDGET(self);
}

GtkWidget *wg_add_form_new(WgDocument *document, const WgAddition *addition)
{
    return wg_add_form_new_asking(document, addition, WG_ASK_ALL);
}
