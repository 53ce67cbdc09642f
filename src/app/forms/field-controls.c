/* The kinds of control that a field editor can hold. */
#include "app/forms/field-editor-private.h"

#include "app/forms/lines-entry.h"
#include "app/forms/mark-controls.h"
#include "app/forms/thing-completion.h"
#include "app/panels/map-picker.h"
#include "draw/geography.h"
#include "world/field-text.h"
#include "world/lookup.h"
#include "world/own-fields.h"
#include "world/regions.h"

static void touched_cb(WgFieldEditor *self)
{
    if (self->is_showing)
        return;
    self->is_typing = wg_field_editor_takes_text(self);
    g_signal_emit_by_name(self, "changed");
}

/* Any field, as text. */

static void activated_cb(WgFieldEditor *self)
{
    g_signal_emit_by_name(self, "activated");
}

static GtkWidget *build_text(WgFieldEditor *self)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", self->is_in_form,
                                    "width-chars", self->is_in_form ? -1 : 6, NULL);
    wg_observe(entry, "activate", G_CALLBACK(activated_cb), self);
    if (self->field->flags & WG_FIELD_COLOUR)
        wg_entry_offer_colours(GTK_ENTRY(entry), self);
    else if (self->field == wg_record_type_find(&wg_map_type, "image"))
        wg_entry_offer_images(GTK_ENTRY(entry), self);
    else if (wg_field_lists_things(self->field))
        wg_entry_offer_things(GTK_ENTRY(entry), self->document);
    return entry;
}

static void show_text(WgFieldEditor *self, const char *text)
{
    if (g_strcmp0(gtk_editable_get_text(self->control), text) != 0)
        gtk_editable_set_text(self->control, text != NULL ? text : "");
    gtk_entry_set_placeholder_text(self->control, self->hint != NULL ? self->hint : "");
}

static gboolean read_text(WgFieldEditor *self, gpointer record, GError **error)
{
    return wg_field_set_text(self->field, record, gtk_editable_get_text(self->control), error);
}

/* Text of several lines. */

static gboolean is_lines(const WgRecordType *type, const WgField *field)
{
    return (field->flags & WG_FIELD_LINES) != 0;
}

static void lines_activated_cb(WgFieldEditor *self)
{
    activated_cb(self);
    if (self->is_in_form)
        gtk_widget_activate_default(GTK_WIDGET(self));
}

static GtkWidget *build_lines(WgFieldEditor *self)
{
    GtkWidget *entry =
        g_object_new(WG_TYPE_LINES_ENTRY, "height-request", self->is_in_form ? 110 : -1, NULL);
    wg_observe(entry, "activate", G_CALLBACK(lines_activated_cb), self);
    return entry;
}

static void show_lines(WgFieldEditor *self, const char *text)
{
    wg_lines_entry_show(self->control, text != NULL ? text : "", self->hint);
}

static gboolean read_lines(WgFieldEditor *self, gpointer record, GError **error)
{
    g_autofree char *text = wg_lines_entry_dup_text(self->control);
    return wg_field_set_text(self->field, record, text, error);
}

/* One of the team's own fields: text, with a button for the values in use. */

static gboolean is_own(const WgRecordType *type, const WgField *field)
{
    return wg_field_is_own(field);
}

static void icon_released_cb(WgFieldEditor *self, GtkEntryIconPosition position)
{
    if (position == GTK_ENTRY_ICON_SECONDARY)
        g_signal_emit_by_name(self, "browse");
}

static GtkWidget *build_own(WgFieldEditor *self)
{
    GtkWidget *entry = build_text(self);
    g_object_set(entry, "secondary-icon-name", "pan-down-symbolic", "secondary-icon-tooltip-text",
                 _("Values in use"), NULL);
    wg_observe(entry, "icon-release", G_CALLBACK(icon_released_cb), self);
    return entry;
}

/* Yes or no. */

static gboolean is_flag(const WgRecordType *type, const WgField *field)
{
    return field->type == WG_FIELD_BOOLEAN;
}

static GtkWidget *build_flag(WgFieldEditor *self)
{
    return gtk_check_button_new_with_label(self->is_in_form ? _(self->field->label) : NULL);
}

static void show_flag(WgFieldEditor *self, const char *text)
{
    g_object_set(self->control, "inconsistent", text == NULL, "active",
                 g_strcmp0(text, "true") == 0, NULL);
}

static gboolean read_flag(WgFieldEditor *self, gpointer record, GError **error)
{
    WG_FIELD_VALUE(gboolean, record, self->field) = gtk_check_button_get_active(self->control);
    return TRUE;
}

/* One of the field's choices. An optional field's value for none is -1. */

static gboolean is_choice(const WgRecordType *type, const WgField *field)
{
    return field->type == WG_FIELD_CHOICE;
}

static int first_choice(WgFieldEditor *self)
{
    return self->field->flags & WG_FIELD_OPTIONAL ? -1 : 0;
}

static GtkWidget *drop_down_new(const char *const *labels)
{
    GtkStringList *strings = gtk_string_list_new(NULL);
    for (guint i = 0; labels != NULL && labels[i] != NULL; i++)
        gtk_string_list_append(strings, _(labels[i]));
    return gtk_drop_down_new(G_LIST_MODEL(strings), NULL);
}

static GtkStringList *strings_of(gpointer drop_down)
{
    return GTK_STRING_LIST(gtk_drop_down_get_model(drop_down));
}

static GtkWidget *build_choice(WgFieldEditor *self)
{
    GtkWidget *drop_down = drop_down_new(self->field->choice_labels);
    if (self->field == wg_record_type_find(&wg_map_type, "icon"))
        wg_drop_down_show_icons(GTK_DROP_DOWN(drop_down), self->field);
    if (first_choice(self) < 0)
        gtk_string_list_splice(strings_of(drop_down), 0, 0,
                               (const char *[]){_("As in the route panel"), NULL});
    return drop_down;
}

static void show_choice(WgFieldEditor *self, const char *text)
{
    int end = (int)g_strv_length((char **)self->field->choices);
    guint n_choices = (guint)(end - first_choice(self));
    guint n_listed = g_list_model_get_n_items(gtk_drop_down_get_model(self->control));
    int value = text != NULL ? WG_FIELD_VALUE(int, self->record, self->field) : end;
    if ((text == NULL) != (n_listed > n_choices))
        gtk_string_list_splice(strings_of(self->control), n_choices, n_listed - n_choices,
                               (const char *[]){text == NULL ? self->hint : NULL, NULL});
    gtk_drop_down_set_selected(self->control, (guint)(value - first_choice(self)));
}

static gboolean read_choice(WgFieldEditor *self, gpointer record, GError **error)
{
    int value = (int)gtk_drop_down_get_selected(self->control) + first_choice(self);
    if (value >= (int)g_strv_length((char **)self->field->choices))
        return wg_fail(error, WG_ERROR_INVALID, _("Choose one"));
    WG_FIELD_VALUE(int, record, self->field) = value;
    return TRUE;
}

/* A map that the record refers to. */

static gboolean is_map(const WgRecordType *type, const WgField *field)
{
    return field->type == WG_FIELD_MAP_ID && type != &wg_map_type;
}

static GtkWidget *build_map(WgFieldEditor *self)
{
    return wg_map_picker_new(self->document, "");
}

static void show_map(WgFieldEditor *self, const char *text)
{
    wg_map_picker_show(self->control, g_strcmp0(text, "") != 0 ? text : NULL, self->hint);
}

static gboolean read_map(WgFieldEditor *self, gpointer record, GError **error)
{
    g_autoptr(GError) problem = NULL;
    const WgMap *map = wg_map_picker_resolve(self->control, &problem);
    if (problem != NULL) {
        g_propagate_error(error, g_steal_pointer(&problem));
        return FALSE;
    }
    wg_text_set(&WG_FIELD_VALUE(char *, record, self->field), map != NULL ? map->id : NULL);
    return TRUE;
}

/* A rule's stops, which are typed and shown by name where that is enough. */

static gboolean is_stops(const WgRecordType *type, const WgField *field)
{
    return field == wg_record_type_find(&wg_rule_type, "via");
}

static void show_stops(WgFieldEditor *self, const char *text)
{
    const WgWorld *world = wg_document_get_world(self->document);
    g_autoptr(WgRule) named = wg_record_new(&wg_rule_type);
    named->via = text != NULL ? g_strdupv(((const WgRule *)self->record)->via) : NULL;
    for (char **stop = named->via; stop != NULL && *stop != NULL; stop++) {
        const WgMap *map = wg_world_map(world, *stop);
        if (map != NULL && wg_world_look_up(world, wg_map_title(map), NULL) == map)
            wg_text_set(stop, wg_map_title(map));
    }
    g_autofree char *names = wg_field_to_text(self->field, named);
    show_text(self, names);
}

static gboolean read_stops(WgFieldEditor *self, gpointer record, GError **error)
{
    if (!read_text(self, record, error))
        return FALSE;
    for (char **stop = ((WgRule *)record)->via; stop != NULL && *stop != NULL; stop++) {
        const WgMap *map = wg_world_look_up(wg_document_get_world(self->document), *stop, error);
        if (map == NULL)
            return FALSE;
        wg_text_set(stop, map->id);
    }
    return TRUE;
}

/* One of the names that the world offers, or none. */

static int compare_names(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate(*(const char *const *)a, *(const char *const *)b);
}

static GPtrArray *list_regions(const WgWorld *world)
{
    GPtrArray *names = g_ptr_array_new();
    g_autoptr(GHashTable) regions = wg_world_number_regions(world);
    for (guint i = 0; i < world->maps->length; i++) {
        char *region = ((const WgMap *)world->maps->records[i])->region;
        if (region != NULL && g_hash_table_remove(regions, region))
            g_ptr_array_add(names, region);
    }
    g_ptr_array_sort(names, compare_names);
    return names;
}

static GPtrArray *list_profiles(const WgWorld *world)
{
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < world->profiles->length; i++)
        if (((const WgProfile *)world->profiles->records[i])->name != NULL)
            g_ptr_array_add(names, ((WgProfile *)world->profiles->records[i])->name);
    return names;
}

typedef struct {
    const char *field;
    const char *none;
    GPtrArray *(*list)(const WgWorld *world);
} Offer;

static const Offer *find_offer(const WgField *field)
{
    static const Offer offers[] = {
        {"profile", N_("All gates open"), list_profiles},
        {"region", N_("Choose a region"), list_regions},
        {"tag", N_("Choose a tag"), wg_world_list_tags},
        {"avoids", N_("None"), wg_world_list_tags},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(offers); i++)
        if (g_str_equal(offers[i].field, field->name))
            return &offers[i];
    return NULL;
}

/* A map is where a region gets its name. */
static gboolean is_name(const WgRecordType *type, const WgField *field)
{
    return type != &wg_map_type && find_offer(field) != NULL;
}

static GtkWidget *build_name(WgFieldEditor *self)
{
    return drop_down_new(NULL);
}

static void show_name(WgFieldEditor *self, const char *text)
{
    const Offer *offer = find_offer(self->field);
    const WgWorld *own = wg_document_get_world(self->document);
    gboolean is_for_picture = self->field == wg_record_type_find(&wg_view_type, "region");
    g_autoptr(WgWorld) world = is_for_picture ? wg_world_dup_with_regions(own) : wg_record_ref(own);
    g_autoptr(GPtrArray) names = offer->list(world);
    gboolean has_name = text != NULL && *text != '\0';
    guint index = names->len;
    if (has_name && !g_ptr_array_find_with_equal_func(names, text, g_str_equal, &index))
        g_ptr_array_add(names, (char *)text);
    g_ptr_array_insert(names, 0, (char *)(self->hint != NULL ? self->hint : _(offer->none)));
    g_ptr_array_add(names, NULL);
    g_autoptr(GtkStringList) strings = gtk_string_list_new((const char **)names->pdata);
    gtk_drop_down_set_model(self->control, G_LIST_MODEL(strings));
    gtk_drop_down_set_selected(self->control, has_name ? index + 1 : 0);
}

static gboolean read_name(WgFieldEditor *self, gpointer record, GError **error)
{
    guint index = gtk_drop_down_get_selected(self->control);
    wg_text_set(&WG_FIELD_VALUE(char *, record, self->field),
                index > 0 ? gtk_string_list_get_string(strings_of(self->control), index) : NULL);
    return TRUE;
}

/* A set of maps: a choice of member, and an editor for each, of which one is visible. */

/* In the order of the fields of wg_map_set_type. */
static const char *const MEMBERS[] = {N_("The map"), N_("Maps tagged"), N_("The region"),
                                      N_("Every map"), NULL};

static gboolean is_set(const WgRecordType *type, const WgField *field)
{
    return field->type == WG_FIELD_RECORD && field->element == &wg_map_set_type;
}

static void name_control(gpointer control, const char *label)
{
    if (WG_IS_MAP_PICKER(control))
        control = wg_map_picker_get_entry(control);
    if (GTK_IS_DROP_DOWN(control))
        wg_drop_down_set_label(control, label);
    else
        wg_widget_set_label(control, label);
}

static GtkDropDown *member_choice(WgFieldEditor *self)
{
    return GTK_DROP_DOWN(gtk_widget_get_first_child(self->control));
}

static WgFieldEditor *member_editor(WgFieldEditor *self, guint index)
{
    GtkWidget *child = GTK_WIDGET(member_choice(self));
    for (guint i = 0; i <= index; i++)
        child = gtk_widget_get_next_sibling(child);
    return WG_FIELD_EDITOR(child);
}

static void member_chosen_cb(WgFieldEditor *self)
{
    for (guint i = 0; i < wg_map_set_type.n_fields; i++)
        gtk_widget_set_visible(GTK_WIDGET(member_editor(self, i)),
                               i == gtk_drop_down_get_selected(member_choice(self)));
    touched_cb(self);
}

static GtkWidget *build_set(WgFieldEditor *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *choice = drop_down_new(MEMBERS);
    name_control(choice, _(self->field->label));
    wg_observe(choice, "notify::selected", G_CALLBACK(member_chosen_cb), self);
    gtk_box_append(GTK_BOX(box), choice);
    for (guint i = 0; i < wg_map_set_type.n_fields; i++) {
        g_autofree char *label = g_strdup_printf(_("%s: %s"), _(self->field->label), _(MEMBERS[i]));
        WgFieldEditor *member =
            wg_field_editor_new(self->document, &wg_map_set_type, &wg_map_set_type.fields[i], TRUE);
        name_control(member->control, label);
        wg_observe(member, "changed", G_CALLBACK(touched_cb), self);
        gtk_box_append(GTK_BOX(box), GTK_WIDGET(member));
    }
    return box;
}

static void show_set(WgFieldEditor *self, const char *text)
{
    const WgMapSet *given =
        text != NULL ? WG_FIELD_VALUE(WgMapSet *, self->record, self->field) : NULL;
    g_autoptr(WgMapSet) set =
        given != NULL ? wg_record_ref(given) : wg_record_new(&wg_map_set_type);
    /* A set with no member is one that the user has yet to fill in. */
    guint chosen = given != NULL ? 0 : wg_map_set_type.n_fields;
    for (guint i = wg_map_set_type.n_fields; i-- > 0;) {
        wg_field_editor_show(member_editor(self, i), set, NULL);
        if (!wg_field_is_default(&wg_map_set_type.fields[i], set))
            chosen = i;
    }
    gtk_drop_down_set_selected(member_choice(self), chosen);
    member_chosen_cb(self);
}

/* A set from a file may have several members. It keeps them unless the one shown changes. */
static gboolean read_set(WgFieldEditor *self, gpointer record, GError **error)
{
    guint index = gtk_drop_down_get_selected(member_choice(self));
    if (index >= wg_map_set_type.n_fields) {
        wg_field_reset(self->field, record);
        return TRUE;
    }
    const WgField *member = &wg_map_set_type.fields[index];
    const WgMapSet *before = WG_FIELD_VALUE(WgMapSet *, record, self->field);
    g_autoptr(WgMapSet) set = wg_record_new(&wg_map_set_type);
    if (!wg_field_editor_read(member_editor(self, index), set, error))
        return FALSE;
    if (wg_field_is_default(member, set))
        return wg_fail(error, WG_ERROR_INVALID,
                       _("Choose which. Maps get their tags and region in the inspector."));
    if (before == NULL || !wg_field_equal(member, before, set)) {
        wg_field_reset(self->field, record);
        WG_FIELD_VALUE(WgMapSet *, record, self->field) = g_steal_pointer(&set);
    }
    return TRUE;
}

/* A field gets the first that suits it. */
static const WgControlKind KINDS[] = {
    {is_own, build_own, show_text, .signal = "changed"},
    {is_flag, build_flag, show_flag, read_flag, .signal = "toggled"},
    {is_choice, build_choice, show_choice, read_choice, .signal = "notify::selected"},
    {is_map, build_map, show_map, read_map, .signal = "chosen"},
    {is_stops, build_text, show_stops, read_stops, .signal = "changed"},
    {is_name, build_name, show_name, read_name, .signal = "notify::selected"},
    {is_set, build_set, show_set, read_set},
    {is_lines, build_lines, show_lines, read_lines, .signal = "changed"},
    {NULL, build_text, show_text, read_text, .signal = "changed"},
};

void wg_field_editor_build(WgFieldEditor *self, const WgRecordType *type)
{
    const WgField *field = self->field;
    self->kind = KINDS;
    while (self->kind->suits != NULL && !self->kind->suits(type, field))
        self->kind++;
    self->control = self->kind->build(self);
    adw_bin_set_child(ADW_BIN(self), self->control);
    if (self->kind->signal == NULL)
        return;
    name_control(self->control, field->label != NULL ? wg_field_title(field) : "");
    wg_observe(self->control, self->kind->signal, G_CALLBACK(touched_cb), self);
}
