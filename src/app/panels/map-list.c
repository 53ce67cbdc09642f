#include "app/panels/map-list.h"

#include "app/panels/item-selection.h"
#include "app/panels/map-row.h"
#include "app/shortcuts.h"

struct _WgMapList {
    WgPanel parent_instance;
    WgOutline *outline;
    WgItemSelection *selection; /* the list's */
    guint n_maps;
    GtkWidget *search;
    GtkWidget *nothing;
    GtkWidget *list;
};

G_DEFINE_FINAL_TYPE(WgMapList, wg_map_list, WG_TYPE_PANEL)

static void document_changed_cb(WgMapList *self)
{
    guint n_before = self->n_maps;
    self->n_maps = wg_panel_world(self)->maps->length;
    wg_outline_update(self->outline);
    /* In a large world, a new map is selected before its row is here. */
    if (self->n_maps > n_before)
        wg_item_selection_scroll_to_first(self->selection);
}

static void query_changed_cb(WgMapList *self)
{
    if (!wg_outline_is_searching(self->outline))
        wg_item_selection_scroll_to_first(self->selection);
    else if (g_list_model_get_n_items(G_LIST_MODEL(self->selection)) > 0)
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", 0);
}

static void row_activated_cb(WgMapList *self, guint position)
{
    g_autoptr(WgItem) item = g_list_model_get_item(G_LIST_MODEL(self->selection), position);
    if (item == NULL)
        return;
    wg_outline_select(self->outline, item);
    wg_session_activate(wg_panel_session(self), "centre", NULL);
}

static void search_activated_cb(WgMapList *self)
{
    if (wg_outline_is_searching(self->outline))
        row_activated_cb(self, 0);
}

static void search_stopped_cb(WgMapList *self)
{
    g_object_set(self->outline, "query", "", NULL);
    wg_session_activate(wg_panel_session(self), "focus-canvas", NULL);
}

static void find(WgPanel *panel, GVariant *parameter)
{
    WgMapList *self = WG_MAP_LIST(panel);
    g_object_set(wg_panel_viewpoint(self), "shows-sidebar", TRUE, NULL);
    gtk_widget_grab_focus(self->search);
    gtk_editable_select_region(GTK_EDITABLE(self->search), 0, -1);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_child_focus(WG_MAP_LIST(widget)->list, GTK_DIR_TAB_FORWARD);
}

static const WgAction ACTIONS[] = {
    {"find", find},
    {NULL},
};

static void bind(WgPanel *panel, WgSession *session)
{
    WgMapList *self = WG_MAP_LIST(panel);
    WgDocument *document = wg_session_get_document(session);
    self->outline = wg_session_get_outline(session);
    g_autoptr(GtkListItemFactory) factory = wg_map_row_factory_new(session);
    g_autoptr(WgItemSelection) selection =
        wg_item_selection_new(document, wg_outline_get_items(self->outline), self->list);
    self->selection = selection;
    g_object_set(self->list, "factory", factory, "model", selection, NULL);
    g_object_bind_property(wg_session_get_viewpoint(session), "shows-sidebar", self, "visible",
                           G_BINDING_SYNC_CREATE);
    g_object_bind_property(self->outline, "query", self->search, "text",
                           G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
    g_object_bind_property(self->outline, "finds-nothing", self->nothing, "visible",
                           G_BINDING_SYNC_CREATE);
    wg_observe(self->outline, "notify::query", G_CALLBACK(query_changed_cb), self);
    wg_panel_follow(self, document, "changed", G_CALLBACK(document_changed_cb));
}

static void wg_map_list_class_init(WgMapListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->grab_focus = grab_focus;
    WG_PANEL_CLASS(klass)->bind = bind;
    WG_PANEL_CLASS(klass)->actions = ACTIONS;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/map-list.ui");
    gtk_widget_class_bind_template_child(widget_class, WgMapList, search);
    gtk_widget_class_bind_template_child(widget_class, WgMapList, nothing);
    gtk_widget_class_bind_template_child(widget_class, WgMapList, list);
    gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
    gtk_widget_class_bind_template_callback(widget_class, search_activated_cb);
    gtk_widget_class_bind_template_callback(widget_class, search_stopped_cb);
}

static void wg_map_list_init(WgMapList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    wg_widget_skip_on_tab(self->list);
    wg_shortcuts_attach(self->list, WG_SCOPE_SELECTION);
}
