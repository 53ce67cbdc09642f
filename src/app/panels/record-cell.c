/* The columns and cells of a record table. GTK moves the focus between rows; the current column is
 * ours. */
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
    if ((field->flags & WG_FIELD_MARK) && wg_field_is_default(field, record))
        return g_strdup("");
    if (field->type == WG_FIELD_CHOICE)
        return g_strdup(_(field->choice_labels[WG_FIELD_VALUE(const int, record, field)]));
    return wg_field_to_text(field, record);
}

char *wg_column_dup_title(const WgColumn *self)
{
    if (self->shows_name)
        return g_strdup(g_str_equal(self->field->name, "from") ? _("From name") : _("To name"));
    return g_strdup(self->field->label != NULL ? wg_field_title(self->field) : _("Id"));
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

GtkWidget *wg_cell_get_row(const WgCell *self)
{
    return gtk_widget_get_parent(gtk_widget_get_parent(self->text));
}

static void mark_current(const WgCell *self)
{
    wg_widget_set_class(gtk_widget_get_parent(self->text), "current",
                        self->column->index == self->column->table->current_column);
}

static void show_cell(const WgCell *self)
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

const WgCell *wg_record_table_find_cell(WgRecordTable *table, const WgItem *item)
{
    for (guint i = 0; i < table->cells->len; i++) {
        const WgCell *cell = table->cells->pdata[i];
        if (cell->item == item && cell->column->index == table->current_column)
            return cell;
    }
    return NULL;
}

guint wg_record_table_find_row(WgRecordTable *table, const WgItem *item)
{
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(table->rows)); i++) {
        g_autoptr(WgItem) other = g_list_model_get_item(G_LIST_MODEL(table->rows), i);
        if (other == item)
            return i;
    }
    return GTK_INVALID_LIST_POSITION;
}

const WgCell *wg_record_table_scroll_to(WgRecordTable *table, const WgItem *item)
{
    guint position = wg_record_table_find_row(table, item);
    if (position == GTK_INVALID_LIST_POSITION)
        return NULL;
    gtk_widget_activate_action(table->list, "list.scroll-to-item", "u", position);
    const WgCell *cell = wg_record_table_find_cell(table, item);
    graphene_rect_t bounds;
    if (cell != NULL && gtk_widget_compute_bounds(cell->text, wg_cell_get_row(cell), &bounds))
        gtk_adjustment_clamp_page(
            gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(table->scroller)),
            bounds.origin.x - 12, bounds.origin.x + bounds.size.width + 12);
    return cell;
}

void wg_record_table_go_to(WgRecordTable *table, int index, const WgItem *item)
{
    table->current_column = (guint)CLAMP(index, 0, (int)table->columns->len - 1);
    for (guint i = 0; i < table->cells->len; i++)
        mark_current(table->cells->pdata[i]);
    if (item != NULL)
        wg_record_table_scroll_to(table, item);
}

static void pressed_cb(WgCell *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
    if (self->item == NULL)
        return;
    wg_record_table_go_to(self->column->table, (int)self->column->index, self->item);
    if (gtk_gesture_single_get_current_button(click) == GDK_BUTTON_SECONDARY) {
        wg_open_record_menu(self->item->record, self->text, x, y);
    } else if (n_presses == 2) {
        gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
        wg_cell_edit(self);
    }
}

static void setup_cb(WgColumn *column, GtkListItem *list_item)
{
    WgCell *self = g_new0(WgCell, 1);
    WgFieldType type = column->field->type;
    self->column = column;
    self->text = g_object_new(
        GTK_TYPE_INSCRIPTION, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "xalign",
        type == WG_FIELD_INTEGER || type == WG_FIELD_WEIGHT ? 1.0 : 0.0, NULL);
    GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(pressed_cb), self);
    gtk_widget_add_controller(self->text, GTK_EVENT_CONTROLLER(click));
    g_object_set_data_full(G_OBJECT(list_item), "cell", self, g_free);
    gtk_list_item_set_child(list_item, self->text);
}

static void bind_cb(WgColumn *column, GtkListItem *list_item)
{
    WgCell *self = g_object_get_data(G_OBJECT(list_item), "cell");
    self->item = gtk_list_item_get_item(list_item);
    g_ptr_array_add(column->table->cells, self);
    mark_current(self);
    show_cell(self);
}

static void unbind_cb(WgColumn *column, GtkListItem *list_item)
{
    WgCell *self = g_object_get_data(G_OBJECT(list_item), "cell");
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
