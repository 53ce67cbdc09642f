#include "app/panels/item-selection.h"

#include "app/panel.h"
#include "app/shortcuts.h"

struct _WgItemSelection {
    GObject parent_instance;
    WgDocument *document;
    GListModel *items;
    GtkWidget *list; /* weak */
    gboolean is_choosing;
};

static GType get_item_type(GListModel *model)
{
    return WG_TYPE_ITEM;
}

static guint get_n_items(GListModel *model)
{
    return g_list_model_get_n_items(WG_ITEM_SELECTION(model)->items);
}

static gpointer get_item(GListModel *model, guint position)
{
    return g_list_model_get_item(WG_ITEM_SELECTION(model)->items, position);
}

static gboolean is_selected(GtkSelectionModel *model, guint position)
{
    WgItemSelection *self = WG_ITEM_SELECTION(model);
    g_autoptr(WgItem) item = g_list_model_get_item(self->items, position);
    return item != NULL && !item->is_heading &&
           wg_selection_has_record(wg_document_get_selection(self->document), item->record);
}

/* What the list does not show is no longer selected. */
static gboolean set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
    WgItemSelection *self = WG_ITEM_SELECTION(model);
    g_autoptr(WgSelection) selection = wg_selection_new();
    for (guint i = 0; i < g_list_model_get_n_items(self->items); i++) {
        if (gtk_bitset_contains(mask, i) ? !gtk_bitset_contains(selected, i)
                                         : !is_selected(model, i))
            continue;
        g_autoptr(WgItem) item = g_list_model_get_item(self->items, i);
        if (!item->is_heading)
            wg_selection_set_record(selection, item->record, TRUE);
    }
    self->is_choosing = TRUE;
    wg_document_select(self->document, selection);
    self->is_choosing = FALSE;
    gtk_widget_activate_action(self->list, "editor.reveal", NULL);
    return TRUE;
}

static void list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

static void selection_model_init(GtkSelectionModelInterface *iface)
{
    iface->is_selected = is_selected;
    iface->set_selection = set_selection;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(WgItemSelection, wg_item_selection, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

void wg_item_selection_scroll_to_first(WgItemSelection *self)
{
    /* A list that is scrolled before it has a size loses its rows. */
    if (self->list == NULL || !gtk_widget_get_mapped(self->list) ||
        gtk_widget_get_height(self->list) == 0)
        return;
    for (guint i = 0; i < g_list_model_get_n_items(self->items); i++) {
        if (is_selected(GTK_SELECTION_MODEL(self), i)) {
            gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", i);
            return;
        }
    }
}

static void selection_changed_cb(WgItemSelection *self)
{
    guint n_items = g_list_model_get_n_items(self->items);
    if (n_items > 0)
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, n_items);
    if (!self->is_choosing)
        wg_item_selection_scroll_to_first(self);
}

static void finalize(GObject *object)
{
    WgItemSelection *self = WG_ITEM_SELECTION(object);
    g_clear_weak_pointer(&self->list);
    g_object_unref(self->items);
    g_object_unref(self->document);
    G_OBJECT_CLASS(wg_item_selection_parent_class)->finalize(object);
}

static void wg_item_selection_class_init(WgItemSelectionClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void wg_item_selection_init(WgItemSelection *self)
{
}

WgItemSelection *wg_item_selection_new(WgDocument *document, GListModel *items, GtkWidget *list)
{
    WgItemSelection *self = g_object_new(WG_TYPE_ITEM_SELECTION, NULL);
    self->document = g_object_ref(document);
    self->items = g_object_ref(items);
    g_set_weak_pointer(&self->list, list);
    wg_observe(items, "items-changed", G_CALLBACK(g_list_model_items_changed), self);
    wg_observe(document, "selection-changed", G_CALLBACK(selection_changed_cb), self);
    return self;
}

void wg_open_record_menu(gconstpointer record, GtkWidget *near, double x, double y)
{
    GtkWidget *panel = gtk_widget_get_ancestor(near, WG_TYPE_PANEL);
    gboolean is_map = ((const WgRecord *)record)->type == &wg_map_type;
    gtk_widget_translate_coordinates(near, panel, x, y, &x, &y);
    if (!wg_selection_has_record(wg_panel_selection(panel), record))
        wg_document_select_record(wg_panel_document(panel), record);
    wg_menu_show_at(wg_menu_get(is_map ? "map-menu" : "portal-menu"), panel, x, y);
}
