#include "app/forms/control.h"

#include "app/panels/map-picker.h"
#include "world/field-text.h"
#include "world/lookup.h"
#include "world/regions.h"

/* In the order of the fields of wg_map_set_type. */
static const char *const MEMBERS[] = {N_("The map"), N_("Maps tagged"), N_("The region"),
                                      N_("Every map"), NULL};

static GPtrArray *list_names(const WgWorld *world, const char *field_name)
{
    if (g_str_equal(field_name, "tag") || g_str_equal(field_name, "avoids"))
        return wg_world_list_tags(world);
    GPtrArray *names = g_ptr_array_new();
    if (g_str_equal(field_name, "region")) {
        g_autoptr(GHashTable) regions = wg_world_number_regions(world);
        for (guint i = 0; i < world->maps->length; i++) {
            char *region = ((const WgMap *)world->maps->records[i])->region;
            if (region != NULL && g_hash_table_remove(regions, region))
                g_ptr_array_add(names, region);
        }
        return names;
    }
    for (guint i = 0; i < world->profiles->length; i++)
        if (((const WgProfile *)world->profiles->records[i])->name != NULL)
            g_ptr_array_add(names, ((WgProfile *)world->profiles->records[i])->name);
    return names;
}

/* What the first choice is called, which stands for no name; NULL if the field takes any text. */
static const char *describe_no_name(const char *field_name)
{
    if (g_str_equal(field_name, "profile"))
        return _("All gates open");
    if (g_str_equal(field_name, "region"))
        return _("Choose a region");
    if (g_str_equal(field_name, "tag"))
        return _("Choose a tag");
    return g_str_equal(field_name, "avoids") ? _("None") : NULL;
}

static GtkWidget *choose_name(const WgWorld *world, const char *field_name, const char *label,
                              const char *hint, const char *value)
{
    GtkWidget *drop_down = wg_drop_down_new(label, (const char *[]){NULL});
    GtkStringList *choices = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(drop_down)));
    g_autoptr(GPtrArray) names = list_names(world, field_name);
    guint index = names->len;
    if (value != NULL && !g_ptr_array_find_with_equal_func(names, value, g_str_equal, &index))
        g_ptr_array_add(names, (char *)value);
    gtk_string_list_append(choices, hint != NULL ? hint : describe_no_name(field_name));
    for (guint i = 0; i < names->len; i++)
        gtk_string_list_append(choices, names->pdata[i]);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(drop_down), value != NULL ? index + 1 : 0);
    return drop_down;
}

static GtkWidget *choose_value(const WgField *field, const char *label, int value)
{
    GtkWidget *drop_down = wg_drop_down_new(label, field->choice_labels);
    gboolean is_optional = (field->flags & WG_FIELD_OPTIONAL) != 0;
    if (is_optional)
        gtk_string_list_splice(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(drop_down))),
                               0, 0, (const char *[]){_("As in the route panel"), NULL});
    gtk_drop_down_set_selected(GTK_DROP_DOWN(drop_down), (guint)(value + is_optional));
    return drop_down;
}

static GtkWidget *build_plain(WgDocument *document, const WgField *field, gconstpointer record,
                              const char *label, const char *hint, GCallback touched,
                              gpointer object)
{
    g_autofree char *text = wg_field_to_text(field, record);
    const char *value = *text != '\0' ? text : NULL;
    const char *signal = "notify::selected";
    GtkWidget *widget = NULL;
    if (field->type == WG_FIELD_BOOLEAN) {
        widget = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "active",
                              WG_FIELD_VALUE(const gboolean, record, field), NULL);
        signal = "toggled";
    } else if (field->type == WG_FIELD_MAP_ID) {
        widget = wg_map_picker_new(document, label);
        wg_map_picker_set_id(WG_MAP_PICKER(widget), value);
        signal = "chosen";
    } else if (field->type == WG_FIELD_CHOICE) {
        widget = choose_value(field, label, WG_FIELD_VALUE(const int, record, field));
    } else if (describe_no_name(field->name) != NULL) {
        widget = choose_name(wg_document_get_world(document), field->name, label, hint, value);
    } else {
        widget = g_object_new(GTK_TYPE_ENTRY, "text", text, "placeholder-text", hint,
                              "activates-default", TRUE, NULL);
        signal = "changed";
    }
    if (GTK_IS_ENTRY(widget) || GTK_IS_CHECK_BUTTON(widget))
        wg_widget_set_label(widget, label);
    wg_observe(widget, signal, touched, object);
    return widget;
}

static void member_chosen_cb(GtkDropDown *member, GParamSpec *property, GtkWidget *stack)
{
    guint index = gtk_drop_down_get_selected(member);
    gtk_widget_set_visible(stack, index < wg_map_set_type.n_fields);
    if (index < wg_map_set_type.n_fields)
        gtk_stack_set_visible_child_name(GTK_STACK(stack), wg_map_set_type.fields[index].name);
}

static void build_set(WgControl *self, WgDocument *document, const WgMapSet *given,
                      GCallback touched, gpointer object)
{
    g_autoptr(WgMapSet) set =
        given != NULL ? wg_record_ref(given) : wg_record_new(&wg_map_set_type);
    guint chosen = wg_map_set_type.n_fields;
    self->member = wg_drop_down_new(_(self->field->label), MEMBERS);
    self->stack = g_object_new(GTK_TYPE_STACK, "hexpand", TRUE, "hhomogeneous", FALSE, NULL);
    for (guint i = 0; i < wg_map_set_type.n_fields; i++) {
        const WgField *field = &wg_map_set_type.fields[i];
        g_autofree char *label = g_strdup_printf(_("%s: %s"), _(self->field->label), _(MEMBERS[i]));
        gtk_stack_add_named(GTK_STACK(self->stack),
                            build_plain(document, field, set, label, NULL, touched, object),
                            field->name);
        if (!wg_field_is_default(field, set))
            chosen = MIN(chosen, i);
    }
    /* A set with no member is one that the user has yet to fill in. */
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->member),
                               given != NULL && chosen == wg_map_set_type.n_fields ? 0 : chosen);
    g_signal_connect(self->member, "notify::selected", G_CALLBACK(member_chosen_cb), self->stack);
    member_chosen_cb(GTK_DROP_DOWN(self->member), NULL, self->stack);
    self->widget = wg_box_new(GTK_ORIENTATION_HORIZONTAL, 6, self->member, self->stack, NULL);
}

WgControl *wg_control_new(WgDocument *document, const WgField *field, gconstpointer record,
                          const char *hint, GCallback touched, gpointer object)
{
    WgControl *self = g_new0(WgControl, 1);
    self->field = field;
    if (field->type == WG_FIELD_RECORD)
        build_set(self, document, WG_FIELD_VALUE(WgMapSet *const, record, field), touched, object);
    else
        self->widget = build_plain(document, field, record, _(field->label), hint, touched, object);
    return self;
}

static gboolean read_plain(GtkWidget *widget, const WgField *field, gpointer record, GError **error)
{
    if (GTK_IS_ENTRY(widget))
        return wg_field_set_text(field, record, gtk_editable_get_text(GTK_EDITABLE(widget)), error);
    if (GTK_IS_CHECK_BUTTON(widget)) {
        WG_FIELD_VALUE(gboolean, record, field) =
            gtk_check_button_get_active(GTK_CHECK_BUTTON(widget));
        return TRUE;
    }
    if (WG_IS_MAP_PICKER(widget)) {
        const WgMap *map = wg_map_picker_resolve(WG_MAP_PICKER(widget), error);
        wg_text_set(&WG_FIELD_VALUE(char *, record, field), map != NULL ? map->id : NULL);
        return *error == NULL;
    }
    guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(widget));
    if (field->type == WG_FIELD_CHOICE)
        WG_FIELD_VALUE(int, record, field) = (int)index - ((field->flags & WG_FIELD_OPTIONAL) != 0);
    else
        wg_text_set(&WG_FIELD_VALUE(char *, record, field),
                    index > 0 ? gtk_string_object_get_string(
                                    gtk_drop_down_get_selected_item(GTK_DROP_DOWN(widget)))
                              : NULL);
    return TRUE;
}

/* A set from a file may have several members. It keeps them unless the one that is shown changes.
 */
static gboolean read_set(const WgControl *self, gpointer record, GError **error)
{
    guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->member));
    if (index >= wg_map_set_type.n_fields) {
        wg_field_reset(self->field, record);
        return TRUE;
    }
    const WgField *member = &wg_map_set_type.fields[index];
    const WgMapSet *before = WG_FIELD_VALUE(WgMapSet *, record, self->field);
    g_autoptr(WgMapSet) set = wg_record_new(&wg_map_set_type);
    if (!read_plain(gtk_stack_get_visible_child(GTK_STACK(self->stack)), member, set, error))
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

gboolean wg_control_read(const WgControl *self, gpointer record, GError **error)
{
    return self->member != NULL ? read_set(self, record, error)
                                : read_plain(self->widget, self->field, record, error);
}
