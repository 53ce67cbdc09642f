#include "app/panels/map-picker.h"

#include "world/lookup.h"

#define MOST_MATCHES 9
#define MOST_COLUMNS 23

struct _WgMapPicker {
    GtkWidget parent_instance;
    WgDocument *document;
    char *id;
    gboolean is_typing;
    gboolean is_setting;
    GPtrArray *matches; /* of ids */
    GtkWidget *entry;
    GtkWidget *popover;
    GtkWidget *list;
    GtkWidget *hint;
};

G_DEFINE_FINAL_TYPE(WgMapPicker, wg_map_picker, GTK_TYPE_WIDGET)

static guint chosen_signal;

GtkEntry *wg_map_picker_get_entry(WgMapPicker *self)
{
    return GTK_ENTRY(self->entry);
}

const char *wg_map_picker_get_id(WgMapPicker *self)
{
    return self->id;
}

static const char *typed_text(WgMapPicker *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->entry));
}

static void show_id(WgMapPicker *self)
{
    const WgWorld *world = wg_document_get_world(self->document);
    g_autofree char *whole = self->id != NULL ? wg_world_describe_map(world, self->id) : NULL;
    g_autofree char *text = self->id != NULL
                                ? wg_world_describe_map_briefly(world, self->id, MOST_COLUMNS)
                                : g_strdup("");
    self->is_typing = FALSE;
    self->is_setting = TRUE;
    if (!g_str_equal(text, typed_text(self)))
        gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
    self->is_setting = FALSE;
    wg_widget_set_tip(self->entry, whole);
    gtk_popover_popdown(GTK_POPOVER(self->popover));
}

void wg_map_picker_set_id(WgMapPicker *self, const char *id)
{
    gboolean is_other = g_strcmp0(id, self->id) != 0;
    wg_text_set(&self->id, id);
    if (is_other || !self->is_typing)
        show_id(self);
}

void wg_map_picker_show(WgMapPicker *self, const char *id, const char *hint)
{
    wg_text_set(&self->id, id);
    show_id(self);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->entry), hint != NULL ? hint : _("Name or id"));
}

gboolean wg_map_picker_is_typing(WgMapPicker *self)
{
    return self->is_typing;
}

void wg_map_picker_stop_typing(WgMapPicker *self)
{
    show_id(self);
}

const WgMap *wg_map_picker_resolve(WgMapPicker *self, GError **error)
{
    const WgWorld *world = wg_document_get_world(self->document);
    const WgMap *map = self->is_typing ? NULL : wg_world_map(world, self->id);
    return map != NULL || *typed_text(self) == '\0'
               ? map
               : wg_world_look_up(world, typed_text(self), error);
}

static void choose(WgMapPicker *self, const char *id)
{
    wg_text_set(&self->id, id);
    show_id(self);
    gtk_editable_select_region(GTK_EDITABLE(self->entry), -1, 0);
    g_signal_emit(self, chosen_signal, 0);
}

static void highlight(WgMapPicker *self, int index)
{
    GtkListBox *list = GTK_LIST_BOX(self->list);
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(list, index);
    if (row != NULL)
        gtk_list_box_select_row(list, row);
}

static int highlighted(WgMapPicker *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(GTK_LIST_BOX(self->list));
    return row != NULL ? gtk_list_box_row_get_index(row) : -1;
}

static GtkWidget *match_new(const WgMap *map)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(WG_RESOURCES "/map-match.ui");
    g_object_set(gtk_builder_get_object(builder, "name"), "label", wg_map_title(map), NULL);
    g_object_set(gtk_builder_get_object(builder, "id"), "label", map->id, NULL);
    return g_object_ref(GTK_WIDGET(gtk_builder_get_object(builder, "match")));
}

static void show_matches(WgMapPicker *self, const char *query)
{
    const WgWorld *world = wg_document_get_world(self->document);
    g_autoptr(GPtrArray) maps = wg_world_search(world, query);
    g_autoptr(GError) error = NULL;
    const WgMap *named = maps->len == 0 ? wg_world_look_up(world, query, &error) : NULL;
    if (named != NULL)
        g_ptr_array_add(maps, (gpointer)named);
    wg_list_box_clear(self->list);
    g_ptr_array_set_size(self->matches, 0);
    for (guint i = 0; i < MIN(maps->len, MOST_MATCHES); i++) {
        const WgMap *map = maps->pdata[i];
        g_autoptr(GtkWidget) match = match_new(map);
        gtk_list_box_append(GTK_LIST_BOX(self->list), match);
        g_ptr_array_add(self->matches, g_strdup(map->id));
    }
    guint n_more = maps->len - self->matches->len;
    g_autofree char *more = g_strdup_printf(ngettext("and %u more", "and %u more", n_more), n_more);
    wg_label_show_text(self->hint, n_more > 0 ? more : NULL);
    if (error != NULL)
        wg_label_show_text(self->hint, error->message);
    highlight(self, 0);
    gtk_widget_set_size_request(self->popover, gtk_widget_get_width(GTK_WIDGET(self)), -1);
    gtk_popover_popup(GTK_POPOVER(self->popover));
}

static void text_changed_cb(WgMapPicker *self)
{
    if (self->is_setting)
        return;
    self->is_typing = TRUE;
    if (*typed_text(self) == '\0')
        gtk_popover_popdown(GTK_POPOVER(self->popover));
    else if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        show_matches(self, typed_text(self));
}

static void accept(WgMapPicker *self)
{
    if (gtk_widget_get_visible(self->popover) && highlighted(self) >= 0)
        choose(self, self->matches->pdata[highlighted(self)]);
    else if (*typed_text(self) == '\0')
        choose(self, NULL);
    else if (!self->is_typing)
        choose(self, self->id);
}

static void row_activated_cb(WgMapPicker *self, GtkListBoxRow *row)
{
    choose(self, self->matches->pdata[gtk_list_box_row_get_index(row)]);
}

static gboolean key_pressed_cb(WgMapPicker *self, guint key)
{
    gboolean is_open = gtk_widget_get_visible(self->popover);
    if (key == GDK_KEY_Down && !is_open)
        show_matches(self, "");
    else if (is_open && (key == GDK_KEY_Down || key == GDK_KEY_Up))
        highlight(self, MAX(0, highlighted(self) + (key == GDK_KEY_Down ? 1 : -1)));
    else if (key == GDK_KEY_Escape && (is_open || self->is_typing))
        show_id(self);
    else if (key == GDK_KEY_Tab && self->is_typing && is_open && highlighted(self) >= 0)
        accept(self);
    else
        return FALSE;
    return TRUE;
}

/* Text that names one map exactly counts; anything else is dropped. */
static void focus_left_cb(WgMapPicker *self)
{
    if (self->entry == NULL)
        return;
    const WgMap *map = self->is_typing ? wg_map_picker_resolve(self, NULL) : NULL;
    if (self->is_typing && (map != NULL || *typed_text(self) == '\0'))
        choose(self, map != NULL ? map->id : NULL);
    else
        show_id(self);
    gtk_editable_set_position(GTK_EDITABLE(self->entry), 0);
}

static gboolean select_all_cb(gpointer data)
{
    WgMapPicker *self = data;
    if (self->entry != NULL && !self->is_typing && gtk_widget_get_focus_child(self->entry) != NULL)
        gtk_editable_select_region(GTK_EDITABLE(self->entry), -1, 0);
    return G_SOURCE_REMOVE;
}

/* A click selects the old name too, so that typing replaces it. */
static void focus_entered_cb(WgMapPicker *self)
{
    if (*typed_text(self) != '\0')
        g_idle_add_full(G_PRIORITY_HIGH, select_all_cb, g_object_ref(self), g_object_unref);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(WG_MAP_PICKER(widget)->entry);
}

static void dispose(GObject *object)
{
    WgMapPicker *self = WG_MAP_PICKER(object);
    g_clear_pointer(&self->entry, gtk_widget_unparent);
    g_clear_pointer(&self->popover, gtk_widget_unparent);
    g_clear_pointer(&self->matches, g_ptr_array_unref);
    g_clear_pointer(&self->id, g_free);
    G_OBJECT_CLASS(wg_map_picker_parent_class)->dispose(object);
}

static void wg_map_picker_class_init(WgMapPickerClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->grab_focus = grab_focus;
    chosen_signal = g_signal_new("chosen", WG_TYPE_MAP_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/map-picker.ui");
    gtk_widget_class_bind_template_child(widget_class, WgMapPicker, entry);
    gtk_widget_class_bind_template_child(widget_class, WgMapPicker, popover);
    gtk_widget_class_bind_template_child(widget_class, WgMapPicker, list);
    gtk_widget_class_bind_template_child(widget_class, WgMapPicker, hint);
    gtk_widget_class_bind_template_callback(widget_class, accept);
    gtk_widget_class_bind_template_callback(widget_class, text_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed_cb);
    gtk_widget_class_bind_template_callback(widget_class, focus_entered_cb);
    gtk_widget_class_bind_template_callback(widget_class, focus_left_cb);
}

static void wg_map_picker_init(WgMapPicker *self)
{
    self->matches = wg_strings_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *wg_map_picker_new(WgDocument *document, const char *label)
{
    WgMapPicker *self = g_object_new(WG_TYPE_MAP_PICKER, NULL);
    self->document = document;
    wg_widget_set_label(self->entry, label);
    return GTK_WIDGET(self);
}
