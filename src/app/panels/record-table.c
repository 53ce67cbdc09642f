#include "app/panels/record-table-private.h"

#include "app/shortcuts.h"
#include "draw/arrange.h"
#include "formats/clipboard/rows.h"
#include "formats/core/cells.h"
#include "session/own-fields.h"
#include "world/edit.h"
#include "world/lookup.h"

#include <string.h>

G_DEFINE_FINAL_TYPE(WgRecordTable, wg_record_table, WG_TYPE_PANEL)

/* `name` is folded. */
static const WgField *find_field(WgRecordTable *self, const char *name)
{
    const WgField *built_in = wg_record_type_find(self->type, name);
    for (guint i = 0; i < self->columns->len && built_in == NULL; i++) {
        const WgField *field = ((const WgColumn *)self->columns->pdata[i])->field;
        g_autofree char *folded = wg_field_is_own(field) ? wg_search_fold(field->name) : NULL;
        if (g_strcmp0(folded, name) == 0)
            return field;
    }
    return built_in;
}

static gboolean holds_word(WgRecordTable *self, gconstpointer record, const char *word)
{
    const char *colon = strchr(word, ':');
    g_autofree char *name = colon != NULL ? g_strndup(word, (gsize)(colon - word)) : NULL;
    const WgField *only = name != NULL ? find_field(self, name) : NULL;
    for (guint i = 0; i < self->columns->len; i++) {
        const WgColumn *column = self->columns->pdata[i];
        if (only != NULL ? column->field != only : column->field->type == WG_FIELD_BOOLEAN)
            continue;
        g_autofree char *text = wg_column_dup_text(column, record);
        g_autofree char *folded =
            g_str_is_ascii(text) ? g_ascii_strdown(text, -1) : wg_search_fold(text);
        if (strstr(folded, only != NULL ? colon + 1 : word) != NULL)
            return TRUE;
    }
    return FALSE;
}

static gboolean passes(gpointer item, gpointer table)
{
    WgRecordTable *self = table;
    for (guint i = 0; self->words[i] != NULL; i++)
        if (*self->words[i] != '\0' && !holds_word(self, WG_ITEM(item)->record, self->words[i]))
            return FALSE;
    return TRUE;
}

static void refilter(WgRecordTable *self)
{
    g_autoptr(GtkCustomFilter) filter = self->words != NULL && self->words[0] != NULL
                                            ? gtk_custom_filter_new(passes, self, NULL)
                                            : NULL;
    gtk_filter_list_model_set_filter(self->filtered, GTK_FILTER(filter));
    wg_record_table_check_typing(self);
}

static void insert_column(WgRecordTable *self, guint index, const WgField *field,
                          gboolean shows_name);

/* A column stays when its last value goes, since the user may be typing in it. */
static void add_own_columns(WgRecordTable *self)
{
    g_autoptr(GPtrArray) fields = wg_world_list_own_fields(self->world, self->type);
    for (guint i = 0; i < self->columns->len; i++)
        g_ptr_array_remove(fields, (gpointer)((const WgColumn *)self->columns->pdata[i])->field);
    for (guint i = 0; i < fields->len; i++)
        insert_column(self, self->next_own_column++, fields->pdata[i], FALSE);
}

static void refresh(WgRecordTable *self)
{
    const WgWorld *world = wg_panel_world(self);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        (self->world != NULL && self->world->maps == world->maps &&
         self->world->portals == world->portals))
        return;
    wg_label_show_text(self->problem, NULL);
    g_clear_pointer(&self->world, wg_record_unref);
    self->world = wg_record_ref(world);
    add_own_columns(self);
    refilter(self);
    wg_record_table_show_cells(self);
}

/* So that typing edits what the canvas and the inspector show. */
static gboolean focus_selected_row(WgRecordTable *self)
{
    g_autoptr(GtkBitset) selected =
        gtk_selection_model_get_selection(GTK_SELECTION_MODEL(self->rows));
    if (gtk_bitset_is_empty(selected) || gtk_widget_get_height(self->list) == 0)
        return FALSE;
    g_autoptr(WgItem) item =
        g_list_model_get_item(G_LIST_MODEL(self->rows), gtk_bitset_get_minimum(selected));
    const WgCell *cell = wg_record_table_scroll_to(self, item);
    return cell != NULL && gtk_widget_grab_focus(wg_cell_get_row(cell));
}

static gboolean first_frame_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    WgRecordTable *self = WG_RECORD_TABLE(widget);
    if (gtk_widget_get_height(self->list) == 0)
        return G_SOURCE_CONTINUE;
    wg_item_selection_scroll_to_first(self->rows);
    if (gtk_widget_get_focus_child(self->list) != NULL)
        focus_selected_row(self);
    return G_SOURCE_REMOVE;
}

static void map(GtkWidget *widget)
{
    WgRecordTable *self = WG_RECORD_TABLE(widget);
    WgRecordList *records = wg_session_get_records(wg_panel_session(self), self->type);
    GTK_WIDGET_CLASS(wg_record_table_parent_class)->map(widget);
    refresh(self);
    gtk_filter_list_model_set_model(self->filtered, wg_record_list_get_items(records));
    gtk_widget_add_tick_callback(widget, first_frame_cb, NULL, NULL);
}

static void set_query(WgRecordTable *self, const char *query)
{
    wg_text_set(&self->query, query);
    g_autofree char *folded = wg_search_fold(query);
    g_strfreev(self->words);
    self->words = g_strsplit(folded, " ", -1);
    refilter(self);
}

char *wg_record_table_copy(WgRecordTable *self)
{
    GtkSelectionModel *model = GTK_SELECTION_MODEL(self->rows);
    g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(model);
    g_autoptr(GPtrArray) records = g_ptr_array_new();
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(model)); i++) {
        g_autoptr(WgItem) item = g_list_model_get_item(G_LIST_MODEL(model), i);
        if (gtk_bitset_is_empty(selected) || gtk_bitset_contains(selected, i))
            g_ptr_array_add(records, (gpointer)item->record);
    }
    wg_document_tell(wg_panel_document(self),
                     ngettext("Copied %u row", "Copied %u rows", records->len), records->len);
    return wg_rows_copy(self->type, records);
}

static gboolean is_one_column(const GPtrArray *rows)
{
    for (guint i = 0; i < rows->len; i++)
        if (g_strv_length(rows->pdata[i]) != 1)
            return FALSE;
    return rows->len > 0;
}

/* Down the current column, from the first selected row. */
static gboolean paste_column(WgRecordTable *self, WgWorld *draft, const GPtrArray *rows,
                             WgSelection *pasted, GError **error)
{
    const WgColumn *column = self->columns->pdata[self->current_column];
    g_autoptr(GtkBitset) selected =
        gtk_selection_model_get_selection(GTK_SELECTION_MODEL(self->rows));
    guint first = gtk_bitset_is_empty(selected) ? 0 : gtk_bitset_get_minimum(selected);
    if (!wg_column_check_editable(column, error))
        return FALSE;
    for (guint i = 0; i < rows->len; i++) {
        g_autoptr(WgItem) item = g_list_model_get_item(G_LIST_MODEL(self->rows), first + i);
        if (item == NULL)
            return wg_fail(error, WG_ERROR_INVALID, _("There are more values than rows below"));
        if (!wg_edit_set_text(draft, item->record, column->field, ((char **)rows->pdata[i])[0],
                              error)) {
            g_prefix_error(error, _("Row %u: "), i + 1);
            return FALSE;
        }
        wg_selection_set_record(pasted, item->record, TRUE);
    }
    return TRUE;
}

void wg_record_table_paste(WgRecordTable *self, const char *text)
{
    g_autoptr(GPtrArray) rows = wg_cells_split(text, '\t');
    if (rows->len == 1 && is_one_column(rows)) {
        wg_column_set(self->columns->pdata[self->current_column], wg_panel_selection(self),
                      ((char **)rows->pdata[0])[0]);
        return;
    }
    const WgWorld *world = wg_panel_world(self);
    g_autoptr(WgWorld) draft = wg_document_draft(wg_panel_document(self));
    g_autoptr(WgSelection) pasted = wg_selection_new();
    g_autoptr(GError) error = NULL;
    if (!(is_one_column(rows) ? paste_column(self, draft, rows, pasted, &error)
                              : wg_rows_paste(draft, self->type, text, pasted, &error))) {
        g_prefix_error(&error, "%s", _("Nothing was pasted. "));
        wg_label_show_text(self->problem, error->message);
        return;
    }
    guint n_rows = wg_selection_n_maps(pasted) + wg_selection_n_portals(pasted);
    guint n_new =
        draft->maps->length + draft->portals->length - world->maps->length - world->portals->length;
    g_autofree char *description = g_strdup_printf(
        ngettext("Pasted %u row; new: %u", "Pasted %u rows; new: %u", n_rows), n_rows, n_new);
    wg_edit_complete_new_records(draft, world);
    wg_arrange_beside_neighbours(draft);
    wg_arrange_nudge(draft, pasted);
    wg_label_show_text(self->problem, NULL);
    if (!wg_document_commit(wg_panel_document(self), draft, description))
        wg_document_tell(wg_panel_document(self), _("The pasted rows change nothing"));
    wg_document_select(wg_panel_document(self), pasted);
}

static int compare_numbers(gint64 a, gint64 b)
{
    return (a > b) - (a < b);
}

static int compare_items(gconstpointer a, gconstpointer b, gpointer data)
{
    const WgColumn *column = data;
    const WgField *field = column->field;
    gconstpointer first = ((const WgItem *)a)->record;
    gconstpointer second = ((const WgItem *)b)->record;
    if (field->type == WG_FIELD_INTEGER || field->type == WG_FIELD_WEIGHT)
        return compare_numbers(WG_FIELD_VALUE(const gint64, first, field),
                               WG_FIELD_VALUE(const gint64, second, field));
    g_autofree char *first_text = wg_column_dup_text(column, first);
    g_autofree char *second_text = wg_column_dup_text(column, second);
    return wg_text_compare_naturally(first_text, second_text);
}

static int width_for(const WgColumn *column)
{
    switch (column->field->type) {
    case WG_FIELD_INTEGER:
    case WG_FIELD_WEIGHT:
        return 62;
    case WG_FIELD_BOOLEAN:
    case WG_FIELD_CHOICE:
    case WG_FIELD_POINT:
        return 84;
    default:
        return column->field->type == WG_FIELD_MAP_ID && !column->shows_name ? 100 : 150;
    }
}

static void insert_column(WgRecordTable *self, guint index, const WgField *field,
                          gboolean shows_name)
{
    WgColumn *column = g_new(WgColumn, 1);
    *column = (WgColumn){.table = self, .field = field, .shows_name = shows_name};
    if (index < self->columns->len && index <= self->current_column)
        self->current_column++;
    g_ptr_array_insert(self->columns, (int)index, column);
    for (guint i = index; i < self->columns->len; i++)
        ((WgColumn *)self->columns->pdata[i])->index = i;
    g_autofree char *title = wg_column_dup_title(column);
    g_autoptr(GtkColumnViewColumn) view_column =
        gtk_column_view_column_new(title, wg_column_new_factory(column));
    g_autoptr(GtkCustomSorter) sorter = gtk_custom_sorter_new(compare_items, column, NULL);
    g_object_set(view_column, "sorter", sorter, "resizable", TRUE, "fixed-width", width_for(column),
                 NULL);
    gtk_column_view_insert_column(GTK_COLUMN_VIEW(self->view), index, view_column);
}

static gboolean grab_focus(GtkWidget *widget)
{
    WgRecordTable *self = WG_RECORD_TABLE(widget);
    if (focus_selected_row(self))
        return TRUE;
    if (gtk_widget_child_focus(self->list, GTK_DIR_TAB_FORWARD))
        return TRUE;
    return gtk_widget_grab_focus(self->scroller);
}

static void bind(WgPanel *panel, WgSession *session)
{
    WgRecordTable *self = WG_RECORD_TABLE(panel);
    const WgRecordType *type = self->type;
    for (const WgField *field = type->fields; field < type->fields + type->n_fields; field++) {
        if (field->type != WG_FIELD_GRID && field->type != WG_FIELD_OBJECT)
            insert_column(self, self->columns->len, field, FALSE);
        if (field->type == WG_FIELD_MAP_ID && type == &wg_portal_type)
            insert_column(self, self->columns->len, field, TRUE);
        if (g_str_equal(field->name, "name"))
            self->next_own_column = self->columns->len;
    }
    GtkColumnView *view = GTK_COLUMN_VIEW(self->view);
    g_autoptr(GtkSortListModel) sorted = gtk_sort_list_model_new(
        G_LIST_MODEL(g_object_ref(self->filtered)), g_object_ref(gtk_column_view_get_sorter(view)));
    self->rows = wg_item_selection_new(wg_panel_document(self), G_LIST_MODEL(sorted), self->list);
    gtk_column_view_set_model(view, GTK_SELECTION_MODEL(self->rows));
    wg_widget_set_label(view, type == &wg_map_type ? _("Table of maps") : _("Table of portals"));
    wg_observe(wg_panel_document(self), "changed", G_CALLBACK(refresh), self);
    wg_record_table_bind_typing(self);
}

static void dispose(GObject *object)
{
    WgRecordTable *self = WG_RECORD_TABLE(object);
    g_clear_object(&self->typing.item);
    gtk_filter_list_model_set_model(self->filtered, NULL);
    G_OBJECT_CLASS(wg_record_table_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    WgRecordTable *self = WG_RECORD_TABLE(object);
    g_object_unref(self->rows);
    g_object_unref(self->filtered);
    g_ptr_array_unref(self->columns);
    g_ptr_array_unref(self->cells);
    g_strfreev(self->words);
    g_free(self->query);
    g_clear_pointer(&self->world, wg_record_unref);
    G_OBJECT_CLASS(wg_record_table_parent_class)->finalize(object);
}

enum {
    PROP_LIST = 1,
    PROP_QUERY,
};

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    WgRecordTable *self = WG_RECORD_TABLE(object);
    if (id == PROP_LIST)
        self->type = wg_record_type_find(&wg_world_type, g_value_get_string(value))->element;
    else
        set_query(self, g_value_get_string(value));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_string(value, WG_RECORD_TABLE(object)->query);
}

static void wg_record_table_class_init(WgRecordTableClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    GParamSpec *specs[] = {
        [PROP_LIST] = g_param_spec_string("list", NULL, NULL, NULL, flags),
        [PROP_QUERY] = g_param_spec_string("query", NULL, NULL, NULL, flags | G_PARAM_READABLE),
    };
    G_OBJECT_CLASS(klass)->set_property = set_property;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    g_object_class_install_properties(G_OBJECT_CLASS(klass), G_N_ELEMENTS(specs), specs);
    WG_PANEL_CLASS(klass)->bind = bind;
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    widget_class->map = map;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/record-table.ui");
    gtk_widget_class_bind_template_child(widget_class, WgRecordTable, overlay);
    gtk_widget_class_bind_template_child(widget_class, WgRecordTable, scroller);
    gtk_widget_class_bind_template_child(widget_class, WgRecordTable, view);
    gtk_widget_class_bind_template_child(widget_class, WgRecordTable, entry);
    gtk_widget_class_bind_template_child(widget_class, WgRecordTable, problem);
    gtk_widget_class_bind_template_child(widget_class, WgRecordTable, keys);
    wg_record_table_class_init_typing(widget_class);
}

static void wg_record_table_init(WgRecordTable *self)
{
    self->columns = g_ptr_array_new_with_free_func(g_free);
    self->cells = g_ptr_array_new();
    self->filtered = gtk_filter_list_model_new(NULL, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    self->list = gtk_widget_get_last_child(self->view);
    wg_widget_skip_on_tab(self->scroller);
    wg_shortcuts_attach(self->scroller, WG_SCOPE_TABLE);
}
