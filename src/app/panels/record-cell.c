/* The cells of a record table, and moving and typing in them as in a spreadsheet. GTK moves the
 * focus between rows; the current column is ours. Rows are recycled and hidden at any time, so the
 * table has one entry, which lies over the cell that is typed in and is no part of it. */
#include "app/panels/record-table-private.h"

#include "world/field-text.h"

char *wg_column_dup_text(const WgColumn *self, gconstpointer record)
{
    const WgField *field = self->field;
    if (self->shows_name) {
        const WgMap *map =
            wg_world_map(wg_panel_world(self->table), WG_FIELD_VALUE(char *const, record, field));
        if (map == NULL)
            return g_strdup(_("no such map"));
        return g_strdup(map->name != NULL ? map->name : "");
    }
    if (field->type == WG_FIELD_BOOLEAN)
        return g_strdup(WG_FIELD_VALUE(const gboolean, record, field) ? _("Yes") : _("No"));
    if (field->type == WG_FIELD_CHOICE)
        return g_strdup(_(field->choice_labels[WG_FIELD_VALUE(const int, record, field)]));
    return wg_field_to_text(field, record);
}

char *wg_column_dup_title(const WgColumn *self)
{
    if (self->shows_name)
        return g_strdup(g_str_equal(self->field->name, "from") ? _("From name") : _("To name"));
    return g_strdup(self->field->label != NULL ? _(self->field->label) : _("Id"));
}

gboolean wg_column_check_editable(const WgColumn *self, GError **error)
{
    if (self->shows_name || self->field->label == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("This column cannot be changed"));
    return TRUE;
}

gboolean wg_column_set(const WgColumn *self, const WgSelection *targets, const char *text)
{
    WgRecordTable *table = self->table;
    WgDocument *document = wg_panel_document(table);
    g_autoptr(GError) error = NULL;
    if (wg_column_check_editable(self, &error))
        wg_document_set_field(document, table->type, targets, self->field, text, &error);
    g_autofree char *title = wg_column_dup_title(self);
    g_autofree char *problem =
        error != NULL ? g_strdup_printf(_("%s: %s"), title, error->message) : NULL;
    wg_label_show_text(table->problem, problem);
    if (error != NULL && !gtk_widget_get_mapped(GTK_WIDGET(table)))
        wg_document_tell(document, _("“%s” was not changed: %s"), title, error->message);
    return error == NULL;
}

typedef struct {
    const WgColumn *column;
    WgItem *item; /* NULL while its row is spare */
    GtkWidget *text;
} Cell;

static GtkWidget *row_of(const Cell *self)
{
    return gtk_widget_get_parent(gtk_widget_get_parent(self->text));
}

static void mark_current(const Cell *self)
{
    wg_widget_set_class(gtk_widget_get_parent(self->text), "current",
                        self->column->index == self->column->table->current_column);
}

static void show_cell(const Cell *self)
{
    const WgRecord *record = self->item->record;
    g_autofree char *text = wg_column_dup_text(self->column, record);
    gboolean enabled = record->type == &wg_map_type ? ((const WgMap *)record)->enabled
                                                    : ((const WgPortal *)record)->enabled;
    gtk_inscription_set_text(GTK_INSCRIPTION(self->text), g_strdelimit(text, "\r\n", ' '));
    wg_widget_set_class(self->text, "dim-label", !enabled || self->column->shows_name);
}

void wg_record_table_show_cells(WgRecordTable *self)
{
    for (guint i = 0; i < self->cells->len; i++)
        show_cell(self->cells->pdata[i]);
}

/* In the current column. NULL if the item has no row just now. */
static const Cell *find_cell(WgRecordTable *table, const WgItem *item)
{
    for (guint i = 0; i < table->cells->len; i++) {
        const Cell *cell = table->cells->pdata[i];
        if (cell->item == item && cell->column->index == table->current_column)
            return cell;
    }
    return NULL;
}

static const Cell *find_focused_cell(WgRecordTable *table)
{
    GtkWidget *row = gtk_widget_get_focus_child(table->list);
    for (guint i = 0; i < table->cells->len && row != NULL; i++)
        if (row_of(table->cells->pdata[i]) == row)
            return find_cell(table, ((const Cell *)table->cells->pdata[i])->item);
    return NULL;
}

static guint find_position(WgRecordTable *table, const WgItem *item)
{
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(table->rows)); i++) {
        g_autoptr(WgItem) other = g_list_model_get_item(G_LIST_MODEL(table->rows), i);
        if (other == item)
            return i;
    }
    return GTK_INVALID_LIST_POSITION;
}

/* Returns its cell; NULL if the table does not list it. */
static const Cell *scroll_to(WgRecordTable *table, const WgItem *item)
{
    guint position = find_position(table, item);
    if (position == GTK_INVALID_LIST_POSITION)
        return NULL;
    gtk_widget_activate_action(table->list, "list.scroll-to-item", "u", position);
    const Cell *cell = find_cell(table, item);
    graphene_rect_t bounds;
    if (cell != NULL && gtk_widget_compute_bounds(cell->text, row_of(cell), &bounds))
        gtk_adjustment_clamp_page(
            gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(table->scroller)),
            bounds.origin.x - 12, bounds.origin.x + bounds.size.width + 12);
    return cell;
}

static void go_to_column(WgRecordTable *table, int index, const WgItem *item)
{
    table->current_column = (guint)CLAMP(index, 0, (int)table->columns->len - 1);
    for (guint i = 0; i < table->cells->len; i++)
        mark_current(table->cells->pdata[i]);
    if (item != NULL)
        scroll_to(table, item);
}

/* Over its cell, or else beyond the table's edge, where it still takes keys. */
static void place_entry(WgRecordTable *table)
{
    WgTyping *typing = &table->typing;
    if (typing->target == NULL)
        return;
    const Cell *cell = find_cell(table, typing->item);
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

/* With whatever the entry holds. */
static gboolean start_typing(WgRecordTable *table, const Cell *cell)
{
    g_autoptr(WgSelection) target = wg_selection_new();
    wg_selection_set_record(target, cell->item->record, TRUE);
    if (!wg_column_check_editable(cell->column, NULL))
        return wg_column_set(cell->column, target, "");
    table->typing.target = g_steal_pointer(&target);
    table->typing.item = g_object_ref(cell->item);
    table->typing.column = cell->column;
    table->typing.is_changed = FALSE;
    scroll_to(table, table->typing.item);
    place_entry(table);
    show_entry(table, TRUE);
    return gtk_entry_grab_focus_without_selecting(GTK_ENTRY(table->entry));
}

/* A flag or a choice takes its next value, and other fields are offered as text. */
static void edit_cell(const Cell *self)
{
    WgRecordTable *table = self->column->table;
    const WgField *field = self->column->field;
    gconstpointer record = self->item->record;
    g_autoptr(WgSelection) target = wg_selection_new();
    wg_selection_set_record(target, record, TRUE);
    if (field->type == WG_FIELD_BOOLEAN) {
        wg_column_set(self->column, target,
                      WG_FIELD_VALUE(const gboolean, record, field) ? "false" : "true");
    } else if (field->type == WG_FIELD_CHOICE) {
        const char *next = field->choices[WG_FIELD_VALUE(const int, record, field) + 1];
        wg_column_set(self->column, target, next != NULL ? next : field->choices[0]);
    } else if (start_typing(table, self)) {
        g_autofree char *value = wg_field_to_text(field, record);
        gtk_editable_set_text(GTK_EDITABLE(table->entry), value);
        gtk_editable_select_region(GTK_EDITABLE(table->entry), 0, -1);
        table->typing.is_changed = FALSE;
    }
}

void wg_record_table_drop_typing(WgRecordTable *self)
{
    g_clear_pointer(&self->typing.target, wg_selection_free);
    g_clear_object(&self->typing.item);
}

static void stop_typing(WgRecordTable *table)
{
    g_autoptr(WgItem) item = g_object_ref(table->typing.item);
    gtk_im_context_reset(table->input_method);
    gtk_editable_set_text(GTK_EDITABLE(table->entry), "");
    wg_record_table_drop_typing(table);
    if (gtk_widget_get_focus_child(table->entry) != NULL && gtk_widget_get_mapped(table->entry)) {
        const Cell *cell = scroll_to(table, item);
        gtk_widget_grab_focus(cell != NULL ? row_of(cell) : GTK_WIDGET(table));
    }
    show_entry(table, FALSE);
}

/* A refused value stays if the user is still there to correct it. Text that was never changed is
 * not applied, so a composition that was given up does not empty the cell. */
static gboolean finish_typing(WgRecordTable *table, gboolean insists)
{
    const WgTyping *typing = &table->typing;
    if (typing->target == NULL)
        return TRUE;
    g_autoptr(WgSelection) target = wg_selection_copy(typing->target);
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(table->entry)));
    gboolean done = !typing->is_changed || wg_column_set(typing->column, target, text);
    if (typing->target != NULL && (done || !insists))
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
    if (table->typing.target == NULL || gtk_widget_get_root(data) == NULL)
        return G_SOURCE_REMOVE;
    if (!gtk_widget_get_mapped(data) || gtk_widget_get_focus_child(table->entry) == NULL ||
        find_position(table, table->typing.item) == GTK_INVALID_LIST_POSITION)
        apply_typing(table);
    return G_SOURCE_REMOVE;
}

/* Not at once: a change must not begin inside another, nor while GTK is moving the focus. */
void wg_record_table_check_typing(WgRecordTable *self)
{
    if (self->typing.target != NULL)
        g_idle_add_full(G_PRIORITY_HIGH, check_typing_cb, g_object_ref(self), g_object_unref);
}

static void finish_and_move(WgRecordTable *table, int rows, int columns)
{
    if (table->typing.target == NULL)
        return;
    g_autoptr(WgItem) item = g_object_ref(table->typing.item);
    guint position = find_position(table, item);
    if (!finish_typing(table, TRUE))
        return;
    /* If the change has filtered the row out, the next one has its place. */
    if (rows < 0 || find_position(table, item) == position)
        position += (guint)rows;
    g_autoptr(WgItem) next = g_list_model_get_item(G_LIST_MODEL(table->rows), position);
    go_to_column(table, (int)table->current_column + columns, next);
    if (rows != 0 && next != NULL)
        gtk_selection_model_select_item(GTK_SELECTION_MODEL(table->rows), position, TRUE);
    const Cell *cell = find_cell(table, next);
    if (cell != NULL)
        gtk_widget_grab_focus(row_of(cell));
}

static void entry_activated_cb(WgRecordTable *table)
{
    finish_and_move(table, 1, 0);
}

/* It gets only what the input method has let pass. */
static gboolean entry_key_pressed_cb(WgRecordTable *table, guint key)
{
    if (key == GDK_KEY_Escape && table->typing.target != NULL) {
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

/* On Windows and Wayland an input method takes keys before GTK sees them, and only while it has the
 * focus. So the entry's has it whenever a row does, and what it composes starts the typing. */
static void composed_cb(WgRecordTable *table, const char *text)
{
    const Cell *cell = table->typing.target == NULL ? find_focused_cell(table) : NULL;
    if (cell != NULL && *text != '\0' && !start_typing(table, cell))
        gtk_im_context_reset(table->input_method);
}

static void entry_changed_cb(WgRecordTable *table)
{
    GtkEditable *entry = GTK_EDITABLE(table->entry);
    composed_cb(table, gtk_editable_get_text(entry));
    table->typing.is_changed = TRUE;
    if (table->typing.target == NULL && *gtk_editable_get_text(entry) != '\0')
        gtk_editable_delete_text(entry, 0, -1);
    else if (table->typing.target != NULL && table->typing.place.y < 0 &&
             *gtk_editable_get_text(entry) != '\0')
        scroll_to(table, table->typing.item);
}

/* Without scrolling back to the row, which would take away what is being clicked. */
static void clicked_beside_cb(WgRecordTable *table)
{
    if (table->typing.target == NULL)
        return;
    const Cell *cell = find_cell(table, table->typing.item);
    gboolean is_in_sight = cell != NULL && table->typing.place.y >= 0;
    gtk_widget_grab_focus(is_in_sight ? row_of(cell) : table->scroller);
    apply_typing(table);
}

static void rows_entered_cb(WgRecordTable *table)
{
    gtk_im_context_focus_in(table->input_method);
}

static void rows_left_cb(WgRecordTable *table)
{
    if (table->typing.target == NULL)
        gtk_im_context_focus_out(table->input_method);
}

static gboolean begins_text(guint key)
{
    return g_unichar_isgraph(gdk_keyval_to_unicode(key)) || key == GDK_KEY_Multi_key ||
           (key >= GDK_KEY_dead_grave && key <= GDK_KEY_dead_longsolidusoverlay);
}

static gboolean key_pressed_cb(WgRecordTable *table, guint key, guint code, GdkModifierType state,
                               GtkEventControllerKey *keys)
{
    const Cell *cell = table->typing.target == NULL ? find_focused_cell(table) : NULL;
    if (cell == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        return FALSE;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right) {
        go_to_column(table, (int)table->current_column + (key == GDK_KEY_Right ? 1 : -1),
                     cell->item);
    } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_F2) {
        edit_cell(cell);
    } else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (state & GDK_SHIFT_MASK))) {
        wg_open_record_menu(cell->item->record, cell->text, 0, gtk_widget_get_height(cell->text));
    } else if (key == GDK_KEY_BackSpace || (key == GDK_KEY_Delete && table->current_column > 0)) {
        wg_column_set(cell->column, wg_panel_selection(table), "");
    } else if (!begins_text(key)) {
        return FALSE;
    } else if (start_typing(table, cell)) {
        gtk_event_controller_key_forward(
            keys, GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(table->entry))));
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

static GtkEventController *add_controller(GtkWidget *widget, gpointer controller)
{
    gtk_widget_add_controller(widget, controller);
    return controller;
}

void wg_record_table_init_typing(WgRecordTable *self)
{
    GtkWidget *text = GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(self->entry)));
    self->input_method = find_input_method(text);
    show_entry(self, FALSE);
    wg_observe(text, "preedit-changed", G_CALLBACK(composed_cb), self);
    wg_observe(self->entry, "changed", G_CALLBACK(entry_changed_cb), self);
    wg_observe(self->entry, "activate", G_CALLBACK(entry_activated_cb), self);
    wg_observe(add_controller(self->entry, gtk_event_controller_focus_new()), "leave",
               G_CALLBACK(wg_record_table_check_typing), self);
    wg_widget_on_key(self->entry, GTK_PHASE_BUBBLE, G_CALLBACK(entry_key_pressed_cb), self);

    GtkEventController *focus = add_controller(self->scroller, gtk_event_controller_focus_new());
    wg_observe(focus, "enter", G_CALLBACK(rows_entered_cb), self);
    wg_observe(focus, "leave", G_CALLBACK(rows_left_cb), self);
    wg_widget_on_key(self->scroller, GTK_PHASE_CAPTURE, G_CALLBACK(key_pressed_cb), self);
    GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0,
                                             "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    wg_observe(add_controller(self->view, click), "pressed", G_CALLBACK(clicked_beside_cb), self);

    wg_observe(self->overlay, "get-child-position", G_CALLBACK(position_entry_cb), self);
    g_signal_connect(self, "realize", G_CALLBACK(realize_cb), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(wg_record_table_check_typing), NULL);
    wg_observe(wg_panel_session(self), "apply-typing", G_CALLBACK(apply_typing), self);
}

static void pressed_cb(Cell *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
    if (self->item == NULL)
        return;
    go_to_column(self->column->table, (int)self->column->index, self->item);
    if (gtk_gesture_single_get_current_button(click) == GDK_BUTTON_SECONDARY) {
        wg_open_record_menu(self->item->record, self->text, x, y);
    } else if (n_presses == 2) {
        gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
        edit_cell(self);
    }
}

static void setup_cb(WgColumn *column, GtkListItem *list_item)
{
    Cell *self = g_new0(Cell, 1);
    WgFieldType type = column->field->type;
    self->column = column;
    self->text = g_object_new(
        GTK_TYPE_INSCRIPTION, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "xalign",
        type == WG_FIELD_INTEGER || type == WG_FIELD_WEIGHT ? 1.0 : 0.0, NULL);
    GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);
    g_signal_connect_swapped(add_controller(self->text, click), "pressed", G_CALLBACK(pressed_cb),
                             self);
    g_object_set_data_full(G_OBJECT(list_item), "cell", self, g_free);
    gtk_list_item_set_child(list_item, self->text);
}

static void bind_cb(WgColumn *column, GtkListItem *list_item)
{
    Cell *self = g_object_get_data(G_OBJECT(list_item), "cell");
    self->item = gtk_list_item_get_item(list_item);
    g_ptr_array_add(column->table->cells, self);
    mark_current(self);
    show_cell(self);
}

static void unbind_cb(WgColumn *column, GtkListItem *list_item)
{
    Cell *self = g_object_get_data(G_OBJECT(list_item), "cell");
    self->item = NULL;
    g_ptr_array_remove_fast(column->table->cells, self);
}

GtkListItemFactory *wg_column_new_factory(WgColumn *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(setup_cb), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_cb), self);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(unbind_cb), self);
    return factory;
}
