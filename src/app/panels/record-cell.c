/* The cells of a record table, and moving and typing in them as in a spreadsheet. GTK moves the
 * focus between rows; the current column is ours. */
#include "app/panels/record-table-private.h"

#include "world/field-text.h"

struct WgCell {
    const WgColumn *column;
    GtkListItem *list_item;
    GtkWidget *bin;
    GtkWidget *text;
    GtkWidget *entry; /* while it is edited */
};

static gconstpointer record_of(const WgCell *self)
{
    WgItem *item = gtk_list_item_get_item(self->list_item);
    return item != NULL ? wg_item_get_row(item)->record : NULL;
}

static GtkWidget *row_of(const WgCell *self)
{
    return gtk_widget_get_parent(gtk_widget_get_parent(self->bin));
}

static void show_cell(WgCell *self)
{
    const WgRecord *record = record_of(self);
    g_autofree char *text = wg_column_dup_text(self->column, record);
    gboolean enabled = record->type == &wg_map_type ? ((const WgMap *)record)->enabled
                                                    : ((const WgPortal *)record)->enabled;
    gtk_inscription_set_text(GTK_INSCRIPTION(self->text), g_strdelimit(text, "\r\n", ' '));
    (enabled && !self->column->shows_name ? gtk_widget_remove_css_class
                                          : gtk_widget_add_css_class)(self->text, "dim-label");
}

static void mark_current(const WgCell *self)
{
    (self->column->index == self->column->table->current_column
         ? gtk_widget_add_css_class
         : gtk_widget_remove_css_class)(self->bin, "current");
}

/* The cell of the focused row in the current column, or NULL. */
static WgCell *find_current(WgRecordTable *table)
{
    GtkWidget *row = gtk_widget_get_focus_child(table->mirror.list_view);
    for (guint i = 0; i < table->cells->len && row != NULL; i++) {
        WgCell *cell = table->cells->pdata[i];
        if (cell->column->index == table->current_column && record_of(cell) != NULL &&
            gtk_widget_is_ancestor(cell->bin, row))
            return cell;
    }
    return NULL;
}

static void go_to_column(WgRecordTable *table, int index)
{
    table->current_column = (guint)CLAMP(index, 0, (int)table->columns->len - 1);
    for (guint i = 0; i < table->cells->len; i++)
        mark_current(table->cells->pdata[i]);
    const WgCell *cell = find_current(table);
    graphene_rect_t bounds;
    if (cell == NULL || !gtk_widget_compute_bounds(cell->bin, row_of(cell), &bounds))
        return;
    gtk_adjustment_clamp_page(
        gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(table->scroller)),
        bounds.origin.x - 12, bounds.origin.x + bounds.size.width + 12);
}

static void stop_editing(WgRecordTable *table)
{
    WgCell *self = g_steal_pointer(&table->edited);
    if (self == NULL)
        return;
    if (gtk_widget_get_focus_child(self->bin) != NULL)
        gtk_root_set_focus(gtk_widget_get_root(self->bin), row_of(self));
    gtk_box_remove(GTK_BOX(self->bin), g_steal_pointer(&self->entry));
    gtk_widget_set_visible(self->text, TRUE);
}

static gboolean set_cell(const WgCell *self, const char *text)
{
    g_autoptr(WgSelection) target = wg_selection_new();
    wg_selection_set_record(target, record_of(self), TRUE);
    return wg_record_table_set_cells(self->column->table, target, text);
}

static void start_editing(WgCell *self, const char *text);

/* A refused value is offered again if the user is still there to correct it. */
static gboolean finish_editing(WgRecordTable *table, gboolean insists)
{
    WgCell *self = table->edited;
    if (self == NULL)
        return TRUE;
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry)));
    stop_editing(table);
    gboolean done = set_cell(self, text);
    if (!done && insists)
        start_editing(self, text);
    return done;
}

void wg_record_table_apply(WgRecordTable *self)
{
    finish_editing(self, FALSE);
}

static void move_row(WgRecordTable *table, guint from, int direction)
{
    guint to = from + (guint)direction;
    if (to >= g_list_model_get_n_items(G_LIST_MODEL(table->mirror.model)))
        return;
    gtk_selection_model_select_item(table->mirror.model, to, TRUE);
    gtk_widget_child_focus(table->mirror.list_view, direction > 0 ? GTK_DIR_DOWN : GTK_DIR_UP);
}

static void entry_activated_cb(WgRecordTable *table)
{
    guint position = gtk_list_item_get_position(table->edited->list_item);
    if (finish_editing(table, TRUE))
        move_row(table, position, 1);
}

static gboolean entry_key_pressed_cb(WgRecordTable *table, guint key)
{
    if (key == GDK_KEY_Escape) {
        stop_editing(table);
        wg_label_show_text(table->problem, NULL);
    } else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab) {
        if (finish_editing(table, TRUE))
            go_to_column(table, (int)table->current_column + (key == GDK_KEY_Tab ? 1 : -1));
    } else if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
        guint position = gtk_list_item_get_position(table->edited->list_item);
        if (finish_editing(table, TRUE))
            move_row(table, position, key == GDK_KEY_Down ? 1 : -1);
    } else {
        return FALSE;
    }
    return TRUE;
}

static gboolean finish_if_left_cb(gpointer data)
{
    WgRecordTable *table = data;
    if (table->edited != NULL && gtk_widget_get_focus_child(table->edited->bin) == NULL)
        finish_editing(table, FALSE);
    return G_SOURCE_REMOVE;
}

/* The entry cannot be removed while GTK is still moving the focus out of it. */
static void entry_left_cb(WgRecordTable *table)
{
    g_idle_add_full(G_PRIORITY_HIGH, finish_if_left_cb, g_object_ref(table), g_object_unref);
}

/* `text` is what to begin with; NULL for the cell's value. */
static void start_editing(WgCell *self, const char *text)
{
    WgRecordTable *table = self->column->table;
    const WgField *field = self->column->field;
    g_autofree char *value = wg_field_to_text(field, record_of(self));
    g_autofree char *title = wg_column_dup_title(self->column);
    if (self->column->shows_name || field->label == NULL) {
        set_cell(self, value);
        return;
    }
    if (text == NULL && field->type == WG_FIELD_BOOLEAN) {
        set_cell(self, g_str_equal(value, "true") ? "false" : "true");
        return;
    }
    if (text == NULL && field->type == WG_FIELD_CHOICE) {
        const char *next = field->choices[WG_FIELD_VALUE(const int, record_of(self), field) + 1];
        set_cell(self, next != NULL ? next : field->choices[0]);
        return;
    }
    table->edited = self;
    self->entry = g_object_new(GTK_TYPE_ENTRY, "text", text != NULL ? text : value, "width-chars",
                               1, "hexpand", TRUE, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(entry_left_cb), table);
    gtk_widget_add_controller(self->entry, focus);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(entry_activated_cb), table);
    wg_widget_on_key(self->entry, GTK_PHASE_BUBBLE, G_CALLBACK(entry_key_pressed_cb), table);
    wg_widget_set_label(self->entry, title);
    gtk_widget_set_visible(self->text, FALSE);
    gtk_box_append(GTK_BOX(self->bin), self->entry);
    gtk_widget_grab_focus(self->entry);
    if (text != NULL)
        gtk_editable_set_position(GTK_EDITABLE(self->entry), -1);
}

static void open_menu(const WgCell *self, double x, double y)
{
    WgRecordTable *table = self->column->table;
    wg_mirror_open_menu(&table->mirror, record_of(self), GTK_WIDGET(table), self->bin, x, y);
}

static gboolean key_pressed_cb(WgRecordTable *table, guint key, guint code, GdkModifierType state)
{
    WgCell *cell = table->edited == NULL ? find_current(table) : NULL;
    gunichar character = gdk_keyval_to_unicode(key);
    if (cell == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        return FALSE;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right) {
        go_to_column(table, (int)table->current_column + (key == GDK_KEY_Right ? 1 : -1));
    } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_F2) {
        start_editing(cell, NULL);
    } else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (state & GDK_SHIFT_MASK))) {
        open_menu(cell, 0, gtk_widget_get_height(cell->bin));
    } else if (key == GDK_KEY_BackSpace || (key == GDK_KEY_Delete && table->current_column > 0)) {
        wg_record_table_set_cells(table, wg_document_get_selection(table->document), "");
    } else if (character != 0 && g_unichar_isgraph(character)) {
        char typed[8] = {0};
        g_unichar_to_utf8(character, typed);
        start_editing(cell, typed);
    } else {
        return FALSE;
    }
    return TRUE;
}

void wg_record_table_init_keys(WgRecordTable *self)
{
    wg_widget_on_key(self->scroller, GTK_PHASE_CAPTURE, G_CALLBACK(key_pressed_cb), self);
}

static void pressed_cb(WgCell *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
    WgRecordTable *table = self->column->table;
    if (table->edited == self)
        return;
    finish_editing(table, FALSE);
    if (record_of(self) == NULL)
        return;
    go_to_column(table, (int)self->column->index);
    if (gtk_gesture_single_get_current_button(click) == GDK_BUTTON_SECONDARY) {
        open_menu(self, x, y);
    } else if (n_presses == 2) {
        gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
        start_editing(self, NULL);
    }
}

static void setup_cb(WgColumn *column, GtkListItem *list_item)
{
    WgCell *self = g_new0(WgCell, 1);
    WgFieldType type = column->field->type;
    self->column = column;
    self->list_item = list_item;
    self->text =
        g_object_new(GTK_TYPE_INSCRIPTION, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                     "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "xalign",
                     type == WG_FIELD_INTEGER || type == WG_FIELD_WEIGHT ? 1.0 : 0.0, NULL);
    self->bin = wg_box_new(GTK_ORIENTATION_HORIZONTAL, 0, self->text, NULL);
    GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(pressed_cb), self);
    gtk_widget_add_controller(self->bin, GTK_EVENT_CONTROLLER(click));
    mark_current(self);
    g_object_set_data_full(G_OBJECT(list_item), "cell", self, g_free);
    gtk_list_item_set_child(list_item, self->bin);
}

static void bind_cb(WgColumn *column, GtkListItem *list_item)
{
    WgCell *self = g_object_get_data(G_OBJECT(list_item), "cell");
    g_ptr_array_add(column->table->cells, self);
    g_signal_connect_swapped(gtk_list_item_get_item(list_item), "changed", G_CALLBACK(show_cell),
                             self);
    mark_current(self);
    show_cell(self);
}

/* Rows are recycled, and an edit must never land in the record that takes this one's place. */
static void unbind_cb(WgColumn *column, GtkListItem *list_item)
{
    WgCell *self = g_object_get_data(G_OBJECT(list_item), "cell");
    if (column->table->edited == self)
        stop_editing(column->table);
    g_ptr_array_remove_fast(column->table->cells, self);
    g_signal_handlers_disconnect_by_data(gtk_list_item_get_item(list_item), self);
}

GtkListItemFactory *wg_column_new_factory(WgColumn *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(setup_cb), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_cb), self);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(unbind_cb), self);
    return factory;
}
