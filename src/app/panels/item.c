#include "app/panels/item.h"

#include "app/shortcuts.h"

struct _WgItem {
    GObject parent_instance;
    WgRow row;
};

G_DEFINE_FINAL_TYPE(WgItem, wg_item, G_TYPE_OBJECT)

static guint changed_signal;

static void finalize(GObject *object)
{
    wg_record_unref((gpointer)WG_ITEM(object)->row.record);
    G_OBJECT_CLASS(wg_item_parent_class)->finalize(object);
}

static void wg_item_class_init(WgItemClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = g_signal_new("changed", WG_TYPE_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void wg_item_init(WgItem *self)
{
}

const WgRow *wg_item_get_row(WgItem *self)
{
    return &self->row;
}

static gboolean is_same(const WgRow *a, const WgRow *b)
{
    if (a->is_heading || b->is_heading)
        return a->is_heading == b->is_heading && g_strcmp0(((const WgMap *)a->record)->region,
                                                           ((const WgMap *)b->record)->region) == 0;
    return wg_field_equal(&((const WgRecord *)a->record)->type->fields[0], a->record, b->record);
}

/* Gives the item at `position` the new row, if that is about the same thing. */
static gboolean reuse(GListStore *store, guint position, const WgRow *row)
{
    g_autoptr(WgItem) item = g_list_model_get_item(G_LIST_MODEL(store), position);
    if (!is_same(&item->row, row))
        return FALSE;
    G_GNUC_UNUSED g_autoptr(WgRecord) before = (WgRecord *)item->row.record;
    item->row.record = wg_record_ref(row->record);
    g_signal_emit(item, changed_signal, 0);
    return TRUE;
}

void wg_item_store_update(GListStore *store, const GArray *rows)
{
    guint old_end = g_list_model_get_n_items(G_LIST_MODEL(store));
    guint new_end = rows->len;
    guint start = 0;
    while (start < MIN(old_end, new_end) && reuse(store, start, &g_array_index(rows, WgRow, start)))
        start++;
    while (start < MIN(old_end, new_end) &&
           reuse(store, old_end - 1, &g_array_index(rows, WgRow, new_end - 1))) {
        old_end--;
        new_end--;
    }
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = start; i < new_end; i++) {
        WgItem *item = g_object_new(WG_TYPE_ITEM, NULL);
        item->row = g_array_index(rows, WgRow, i);
        wg_record_ref(item->row.record);
        g_ptr_array_add(items, item);
    }
    if (old_end > start || items->len > 0)
        g_list_store_splice(store, start, old_end - start, items->pdata, items->len);
}

static void list_selection_changed_cb(GtkWidget *list_view)
{
    WgMirror *self = g_object_get_data(G_OBJECT(list_view), "mirror");
    if (self->is_busy)
        return;
    g_autoptr(WgSelection) selection = wg_selection_new();
    g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->model);
    GtkBitsetIter iter;
    guint position = 0;
    for (gboolean more = gtk_bitset_iter_init_first(&iter, selected, &position); more;
         more = gtk_bitset_iter_next(&iter, &position)) {
        g_autoptr(WgItem) item = g_list_model_get_item(G_LIST_MODEL(self->model), position);
        if (!item->row.is_heading)
            wg_selection_set_record(selection, item->row.record, TRUE);
    }
    self->is_busy = TRUE;
    wg_document_select(self->document, selection);
    self->is_busy = FALSE;
    gtk_widget_activate_action(list_view, "editor.reveal", NULL);
}

void wg_mirror_show_selection(WgMirror *self, gboolean scrolls)
{
    if (self->is_busy)
        return;
    const WgSelection *selection = wg_document_get_selection(self->document);
    guint n_items = g_list_model_get_n_items(G_LIST_MODEL(self->model));
    g_autoptr(GtkBitset) selected = gtk_bitset_new_empty();
    g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, n_items);
    for (guint i = 0; i < n_items; i++) {
        g_autoptr(WgItem) item = g_list_model_get_item(G_LIST_MODEL(self->model), i);
        if (!item->row.is_heading && wg_selection_has_record(selection, item->row.record))
            gtk_bitset_add(selected, i);
    }
    self->is_busy = TRUE;
    gtk_selection_model_set_selection(self->model, selected, all);
    self->is_busy = FALSE;
    /* A list that is scrolled before it has a size loses its rows. */
    if (scrolls && !gtk_bitset_is_empty(selected) && gtk_widget_get_height(self->list_view) > 0)
        gtk_widget_activate_action(self->list_view, "list.scroll-to-item", "u",
                                   gtk_bitset_get_minimum(selected));
}

static void document_selection_changed_cb(GtkWidget *list_view)
{
    wg_mirror_show_selection(g_object_get_data(G_OBJECT(list_view), "mirror"), TRUE);
}

void wg_mirror_start(WgMirror *self)
{
    g_object_set_data(G_OBJECT(self->list_view), "mirror", self);
    wg_observe(self->model, "selection-changed", G_CALLBACK(list_selection_changed_cb),
               self->list_view);
    wg_observe(self->document, "selection-changed", G_CALLBACK(document_selection_changed_cb),
               self->list_view);
}

void wg_mirror_open_menu(WgMirror *self, gconstpointer record, GtkWidget *owner, GtkWidget *near,
                         double x, double y)
{
    gtk_widget_translate_coordinates(near, owner, x, y, &x, &y);
    if (!wg_selection_has_record(wg_document_get_selection(self->document), record))
        wg_document_select_record(self->document, record);
    wg_menu_show_at(
        wg_menu_get(((const WgRecord *)record)->type == &wg_map_type ? "map-menu" : "portal-menu"),
        owner, x, y);
}
