/* Moving and typing in a record table as in a spreadsheet. Rows are recycled and hidden at any
 * time, so the table has one entry, which lies over the cell that is typed in and is no part of it.
 */
#include "app/panels/record-table-private.h"

#include "app/forms/value-list.h"
#include "world/field-text.h"
#include "world/own-fields.h"

static const WgCell *find_focused_cell(WgRecordTable *table)
{
    GtkWidget *row = gtk_widget_get_focus_child(table->list);
    for (guint i = 0; i < table->cells->len && row != NULL; i++)
        if (wg_cell_get_row(table->cells->pdata[i]) == row)
            return wg_record_table_find_cell(table, ((const WgCell *)table->cells->pdata[i])->item);
    return NULL;
}

/* Over its cell, or else beyond the table's edge, where it still takes keys. */
static void place_entry(WgRecordTable *table)
{
    WgTyping *typing = &table->typing;
    if (typing->item == NULL)
        return;
    const WgCell *cell = wg_record_table_find_cell(table, typing->item);
    GdkRectangle place = typing->place;
    graphene_rect_t bounds;
    graphene_rect_t list;
    place.y = -2 * place.height;
    if (cell != NULL && gtk_widget_get_mapped(cell->text) &&
        gtk_widget_compute_bounds(cell->text, table->overlay, &bounds) &&
        gtk_widget_compute_bounds(table->list, table->overlay, &list) &&
        bounds.origin.y + bounds.size.height / 2 > list.origin.y)
        place = (GdkRectangle){.x = (int)bounds.origin.x,
                               .y = (int)bounds.origin.y,
                               .width = (int)bounds.size.width,
                               .height = (int)bounds.size.height};
    if (gdk_rectangle_equal(&place, &typing->place))
        return;
    typing->place = place;
    gtk_widget_queue_allocate(table->overlay);
}

static gboolean position_entry_cb(WgRecordTable *table, GtkWidget *entry, GdkRectangle *place)
{
    GtkRequisition least;
    gtk_widget_get_preferred_size(entry, &least, NULL);
    *place = table->typing.place;
    place->width = MAX(place->width, least.width);
    place->height = MAX(place->height, least.height);
    return TRUE;
}

/* An idle entry is transparent rather than hidden, since its input method needs it on screen. */
static void show_entry(WgRecordTable *table, gboolean shown)
{
    g_autofree char *title = shown ? wg_column_dup_title(table->typing.column) : NULL;
    g_object_set(table->entry, "opacity", shown ? 1.0 : 0.0, "can-target", shown, "can-focus",
                 shown, NULL);
    wg_widget_set_label(table->entry, shown ? title : _("Edit the cell; or just type"));
    gtk_accessible_update_state(GTK_ACCESSIBLE(table->entry), GTK_ACCESSIBLE_STATE_HIDDEN, !shown,
                                -1);
}

static gboolean set_cell(const WgColumn *column, const WgItem *item, const char *text)
{
    g_autoptr(WgSelection) target = wg_selection_new();
    wg_selection_set_record(target, item->record, TRUE);
    return wg_column_set(column, target, text);
}

/* With whatever the entry holds. */
static gboolean start_typing(WgRecordTable *table, const WgCell *cell)
{
    if (!wg_column_check_editable(cell->column, NULL))
        return set_cell(cell->column, cell->item, "");
    table->typing.item = g_object_ref(cell->item);
    table->typing.column = cell->column;
    table->typing.is_changed = FALSE;
    wg_record_table_scroll_to(table, table->typing.item);
    place_entry(table);
    show_entry(table, TRUE);
    return gtk_entry_grab_focus_without_selecting(GTK_ENTRY(table->entry));
}

void wg_cell_edit(const WgCell *self)
{
    WgRecordTable *table = self->column->table;
    const WgField *field = self->column->field;
    gconstpointer record = self->item->record;
    if (field->type == WG_FIELD_BOOLEAN) {
        set_cell(self->column, self->item,
                 WG_FIELD_VALUE(const gboolean, record, field) ? "false" : "true");
    } else if (field->type == WG_FIELD_CHOICE) {
        const char *next = field->choices[WG_FIELD_VALUE(const int, record, field) + 1];
        set_cell(self->column, self->item, next != NULL ? next : field->choices[0]);
    } else if (start_typing(table, self)) {
        g_autofree char *value = wg_field_to_text(field, record);
        gtk_editable_set_text(GTK_EDITABLE(table->entry), value);
        gtk_editable_select_region(GTK_EDITABLE(table->entry), 0, -1);
        table->typing.is_changed = FALSE;
    }
}

static void stop_typing(WgRecordTable *table)
{
    g_autoptr(WgItem) item = g_object_ref(table->typing.item);
    gtk_im_context_reset(table->input_method);
    gtk_editable_set_text(GTK_EDITABLE(table->entry), "");
    g_clear_object(&table->typing.item);
    if (gtk_widget_get_focus_child(table->entry) != NULL && gtk_widget_get_mapped(table->entry)) {
        const WgCell *cell = wg_record_table_scroll_to(table, item);
        gtk_widget_grab_focus(cell != NULL ? wg_cell_get_row(cell) : GTK_WIDGET(table));
    }
    show_entry(table, FALSE);
}

/* A refused value stays if the user is still there to correct it. Text that was never changed is
 * not applied, so a composition that was given up does not empty the cell. */
static gboolean finish_typing(WgRecordTable *table, gboolean insists)
{
    const WgTyping *typing = &table->typing;
    if (typing->item == NULL)
        return TRUE;
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(table->entry)));
    gboolean done = !typing->is_changed || set_cell(typing->column, typing->item, text);
    if (typing->item != NULL && (done || !insists))
        stop_typing(table);
    return done;
}

static void apply_typing(WgRecordTable *table)
{
    finish_typing(table, FALSE);
}

static gboolean check_typing_cb(gpointer data)
{
    WgRecordTable *table = data;
    if (table->typing.item == NULL || gtk_widget_get_root(data) == NULL)
        return G_SOURCE_REMOVE;
    if (!gtk_widget_get_mapped(data) || gtk_widget_get_focus_child(table->entry) == NULL ||
        wg_record_table_find_row(table, table->typing.item) == GTK_INVALID_LIST_POSITION)
        apply_typing(table);
    return G_SOURCE_REMOVE;
}

/* Not at once: a change must not begin inside another, nor while GTK is moving the focus. */
void wg_record_table_check_typing(WgRecordTable *self)
{
    if (self->typing.item != NULL)
        g_idle_add_full(G_PRIORITY_HIGH, check_typing_cb, g_object_ref(self), g_object_unref);
}

static void finish_and_move(WgRecordTable *table, int rows, int columns)
{
    if (table->typing.item == NULL)
        return;
    g_autoptr(WgItem) item = g_object_ref(table->typing.item);
    guint position = wg_record_table_find_row(table, item);
    if (!finish_typing(table, TRUE))
        return;
    /* If the change has filtered the row out, the next one has its place. */
    if (rows < 0 || wg_record_table_find_row(table, item) == position)
        position += (guint)rows;
    g_autoptr(WgItem) next = g_list_model_get_item(G_LIST_MODEL(table->rows), position);
    wg_record_table_go_to(table, (int)table->current_column + columns, next);
    if (rows != 0 && next != NULL)
        gtk_selection_model_select_item(GTK_SELECTION_MODEL(table->rows), position, TRUE);
    const WgCell *cell = wg_record_table_find_cell(table, next);
    if (cell != NULL)
        gtk_widget_grab_focus(wg_cell_get_row(cell));
}

static void entry_activated_cb(WgRecordTable *table)
{
    finish_and_move(table, 1, 0);
}

/* It gets only what the input method has let pass. */
static gboolean entry_key_pressed_cb(WgRecordTable *table, guint key)
{
    if (key == GDK_KEY_Escape && table->typing.item != NULL) {
        stop_typing(table);
        wg_label_show_text(table->problem, NULL);
    } else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab) {
        finish_and_move(table, 0, key == GDK_KEY_Tab ? 1 : -1);
    } else if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
        finish_and_move(table, key == GDK_KEY_Down ? 1 : -1, 0);
    } else {
        return FALSE;
    }
    return TRUE;
}

/* No key starts the typing: on Windows and Wayland an input method takes keys before GTK sees them.
 * The entry's has the focus and the keys whenever a row does, and what it composes starts it. */
static void composed_cb(WgRecordTable *table, const char *text)
{
    const WgCell *cell = table->typing.item == NULL ? find_focused_cell(table) : NULL;
    if (cell == NULL || *text == '\0')
        return;
    /* The input method has taken Space from the row, which it selects. */
    if (g_str_equal(text, " "))
        gtk_widget_activate_action(wg_cell_get_row(cell), "listitem.select", "(bb)", FALSE, FALSE);
    else if (!start_typing(table, cell))
        gtk_im_context_reset(table->input_method);
}

static gboolean drop_unused_text_cb(gpointer data)
{
    WgRecordTable *table = data;
    if (table->typing.item == NULL && gtk_widget_get_root(data) != NULL)
        gtk_editable_set_text(GTK_EDITABLE(table->entry), "");
    return G_SOURCE_REMOVE;
}

/* Text that started no typing goes before the next key, but not while GTK is inserting it. */
static void entry_changed_cb(WgRecordTable *table)
{
    GtkEditable *entry = GTK_EDITABLE(table->entry);
    composed_cb(table, gtk_editable_get_text(entry));
    table->typing.is_changed = TRUE;
    if (table->typing.item == NULL && *gtk_editable_get_text(entry) != '\0')
        g_idle_add_full(G_PRIORITY_HIGH, drop_unused_text_cb, g_object_ref(table), g_object_unref);
    else if (table->typing.item != NULL && table->typing.place.y < 0 &&
             *gtk_editable_get_text(entry) != '\0')
        wg_record_table_scroll_to(table, table->typing.item);
}

/* Without scrolling back to the row, which would take away what is being clicked. */
static void clicked_beside_cb(WgRecordTable *table)
{
    if (table->typing.item == NULL)
        return;
    const WgCell *cell = wg_record_table_find_cell(table, table->typing.item);
    gboolean is_in_sight = cell != NULL && table->typing.place.y >= 0;
    gtk_widget_grab_focus(is_in_sight ? wg_cell_get_row(cell) : table->scroller);
    apply_typing(table);
}

static void rows_entered_cb(WgRecordTable *table)
{
    gtk_im_context_focus_in(table->input_method);
}

static void rows_left_cb(WgRecordTable *table)
{
    if (table->typing.item == NULL)
        gtk_im_context_focus_out(table->input_method);
}

/* For the selected rows, if the cell's is one of them. */
static void offer_values(WgRecordTable *table, const WgCell *cell)
{
    g_autoptr(WgSelection) own_row = wg_selection_new();
    wg_selection_set_record(own_row, cell->item->record, TRUE);
    const WgSelection *selection = wg_panel_selection(table);
    GtkWidget *list = wg_value_list_new(
        wg_panel_document(table), table->type,
        wg_selection_has_record(selection, cell->item->record) ? selection : own_row,
        cell->column->field);
    double x = 0;
    double y = 0;
    gtk_widget_translate_coordinates(cell->text, GTK_WIDGET(table),
                                     gtk_widget_get_width(cell->text) / 2.0, 0, &x, &y);
    gtk_popover_set_position(GTK_POPOVER(list), GTK_POS_TOP);
    wg_popover_show_at(list, GTK_WIDGET(table), x, y);
}

static gboolean key_pressed_cb(WgRecordTable *table, guint key, guint code, GdkModifierType state)
{
    const WgCell *cell = table->typing.item == NULL ? find_focused_cell(table) : NULL;
    if (cell != NULL && wg_field_is_own(cell->column->field) &&
        wg_keys_open_value_list(key, state)) {
        offer_values(table, cell);
        return TRUE;
    }
    if (cell == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        return FALSE;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right) {
        wg_record_table_go_to(table, (int)table->current_column + (key == GDK_KEY_Right ? 1 : -1),
                              cell->item);
    } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_F2) {
        wg_cell_edit(cell);
    } else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (state & GDK_SHIFT_MASK))) {
        wg_open_record_menu(cell->item->record, cell->text, 0, gtk_widget_get_height(cell->text));
    } else if (key == GDK_KEY_BackSpace || (key == GDK_KEY_Delete && table->current_column > 0)) {
        wg_column_set(cell->column, wg_panel_selection(table), "");
    } else {
        return FALSE;
    }
    return TRUE;
}

static GtkIMContext *find_input_method(GtkWidget *text)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(text);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        GtkIMContext *context =
            GTK_IS_EVENT_CONTROLLER_KEY(controller)
                ? gtk_event_controller_key_get_im_context(GTK_EVENT_CONTROLLER_KEY(controller))
                : NULL;
        if (context != NULL)
            return context;
    }
    g_return_val_if_reached(NULL);
}

static void realize_cb(WgRecordTable *table)
{
    g_signal_connect_object(gtk_widget_get_frame_clock(GTK_WIDGET(table)), "layout",
                            G_CALLBACK(place_entry), table, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void wg_record_table_class_init_typing(GtkWidgetClass *klass)
{
    gtk_widget_class_bind_template_callback(klass, position_entry_cb);
    gtk_widget_class_bind_template_callback(klass, entry_changed_cb);
    gtk_widget_class_bind_template_callback(klass, entry_activated_cb);
    gtk_widget_class_bind_template_callback(klass, entry_key_pressed_cb);
    gtk_widget_class_bind_template_callback(klass, rows_entered_cb);
    gtk_widget_class_bind_template_callback(klass, rows_left_cb);
    gtk_widget_class_bind_template_callback(klass, key_pressed_cb);
    gtk_widget_class_bind_template_callback(klass, clicked_beside_cb);
    gtk_widget_class_bind_template_callback(klass, realize_cb);
    gtk_widget_class_bind_template_callback(klass, wg_record_table_check_typing);
}

void wg_record_table_bind_typing(WgRecordTable *self)
{
    GtkWidget *text = GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(self->entry)));
    self->input_method = find_input_method(text);
    gtk_event_controller_key_set_im_context(self->keys, self->input_method);
    show_entry(self, FALSE);
    wg_observe(text, "preedit-changed", G_CALLBACK(composed_cb), self);
    wg_observe(wg_panel_session(self), "apply-typing", G_CALLBACK(apply_typing), self);
}
