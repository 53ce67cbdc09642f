#include "app/panels/map-list.h"

#include "app/panels/item.h"
#include "app/shortcuts.h"
#include "draw/palette.h"
#include "draw/scene.h"
#include "world/lookup.h"
#include "world/regions.h"

struct _WgMapList {
    WgPanel parent_instance;
    WgDocument *document;
    WgViewFilter *filter;
    WgList *maps;        /* those that the rows were made from */
    GHashTable *regions; /* their numbers */
    guint n_folded;
    GListStore *store;
    WgMirror mirror;
    GtkWidget *search;
    GtkWidget *nothing;
};

G_DEFINE_FINAL_TYPE(WgMapList, wg_map_list, WG_TYPE_PANEL)

static const char *query_of(WgMapList *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->search));
}

static gboolean is_folded(WgMapList *self, const WgMap *map)
{
    return map->region != NULL &&
           g_hash_table_contains(wg_view_filter_get(self->filter)->folded, map->region);
}

static void refresh(WgMapList *self)
{
    const WgWorld *world = wg_document_get_world(self->document);
    /* In a large world, a new map is selected before its row is here. */
    gboolean has_grown = self->maps != NULL && world->maps->length > self->maps->length;
    g_clear_pointer(&self->regions, g_hash_table_unref);
    g_clear_pointer(&self->maps, wg_list_unref);
    self->maps = wg_list_ref(world->maps);
    self->regions = wg_world_number_regions(world);
    self->n_folded = g_hash_table_size(wg_view_filter_get(self->filter)->folded);

    gboolean is_grouped = *query_of(self) == '\0' && g_hash_table_size(self->regions) > 0;
    g_autoptr(GPtrArray) maps = wg_world_search(world, query_of(self));
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(WgRow));
    if (is_grouped)
        wg_world_sort_by_region(world, maps);
    for (guint i = 0; i < maps->len; i++) {
        if (is_grouped && (i == 0 || g_strcmp0(((WgMap *)maps->pdata[i - 1])->region,
                                               ((WgMap *)maps->pdata[i])->region) != 0))
            g_array_append_vals(rows, &((WgRow){maps->pdata[i], TRUE}), 1);
        if (!is_grouped || !is_folded(self, maps->pdata[i]))
            g_array_append_vals(rows, &((WgRow){maps->pdata[i], FALSE}), 1);
    }
    self->mirror.is_busy = TRUE;
    wg_item_store_update(self->store, rows);
    self->mirror.is_busy = FALSE;
    wg_mirror_show_selection(&self->mirror, has_grown);
    gtk_widget_set_visible(self->nothing, rows->len == 0 && *query_of(self) != '\0');
}

static void scene_changed_cb(WgMapList *self)
{
    if (self->maps != wg_document_get_world(self->document)->maps ||
        self->n_folded != g_hash_table_size(wg_view_filter_get(self->filter)->folded))
        refresh(self);
}

static void query_changed_cb(WgMapList *self)
{
    refresh(self);
    if (*query_of(self) == '\0')
        wg_mirror_show_selection(&self->mirror, TRUE);
    else if (g_list_model_get_n_items(G_LIST_MODEL(self->store)) > 0)
        gtk_widget_activate_action(self->mirror.list_view, "list.scroll-to-item", "u", 0);
}

static void go_to(WgMapList *self, const WgMap *map)
{
    wg_document_select_record(self->document, map);
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.centre", NULL);
}

static void search_activated_cb(WgMapList *self)
{
    g_autoptr(WgItem) best = g_list_model_get_item(G_LIST_MODEL(self->store), 0);
    if (best != NULL && *query_of(self) != '\0')
        go_to(self, wg_item_get_row(best)->record);
}

static void search_stopped_cb(WgMapList *self)
{
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.focus-canvas", NULL);
}

static void row_activated_cb(WgMapList *self, guint position)
{
    g_autoptr(WgItem) item = g_list_model_get_item(G_LIST_MODEL(self->store), position);
    const WgMap *map = wg_item_get_row(item)->record;
    if (!wg_item_get_row(item)->is_heading) {
        go_to(self, map);
        return;
    }
    g_autoptr(WgSelection) region = wg_selection_new();
    for (guint i = 0; i < self->maps->length; i++)
        if (g_strcmp0(((const WgMap *)self->maps->records[i])->region, map->region) == 0)
            wg_selection_set_record(region, self->maps->records[i], TRUE);
    wg_document_select(self->document, region);
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.centre", NULL);
}

typedef struct {
    WgMapList *list;
    GtkListItem *list_item;
    GtkWidget *box;
    GtkWidget *dot;
    GtkWidget *name;
    GtkWidget *id;
    GtkWidget *fold;
    WgColour colour;
} RowWidgets;

static const WgRow *row_of(const RowWidgets *self)
{
    WgItem *item = gtk_list_item_get_item(self->list_item);
    return item != NULL ? wg_item_get_row(item) : NULL;
}

static void show_row(RowWidgets *self)
{
    gboolean is_heading = row_of(self)->is_heading;
    const WgMap *map = row_of(self)->record;
    const char *region = map->region != NULL ? map->region : _("No region");
    gboolean folded = is_folded(self->list, map);
    gtk_label_set_text(GTK_LABEL(self->name), is_heading ? region : wg_map_title(map));
    gtk_widget_set_css_classes(self->name, (const char *[]){is_heading     ? "heading"
                                                            : map->enabled ? NULL
                                                                           : "dim-label",
                                                            NULL});
    wg_label_show_text(self->id, is_heading || map->name == NULL ? NULL : map->id);
    self->colour = wg_region_colour(
        map->region != NULL
            ? GPOINTER_TO_INT(g_hash_table_lookup(self->list->regions, map->region)) - 1
            : WG_NO_REGION);
    gtk_widget_set_visible(self->dot, g_hash_table_size(self->list->regions) > 0);
    gtk_widget_set_opacity(self->dot, is_heading || *query_of(self->list) != '\0');
    gtk_widget_queue_draw(self->dot);
    gtk_widget_set_visible(self->fold, is_heading && map->region != NULL);
    gtk_list_item_set_selectable(self->list_item, !is_heading);

    g_autofree char *label =
        is_heading ? g_strdup(region)
                   : wg_world_describe_map(wg_document_get_world(self->list->document), map->id);
    wg_widget_set_tip(self->box, label);
    wg_widget_set_label(gtk_widget_get_parent(self->box), label);
    if (!is_heading)
        return;
    g_autofree char *action =
        g_strdup_printf(folded ? _("Unfold %s") : _("Fold %s into one card"), region);
    gtk_button_set_icon_name(GTK_BUTTON(self->fold),
                             folded ? "pan-end-symbolic" : "pan-down-symbolic");
    wg_widget_set_tip(self->fold, action);
    wg_widget_set_label(self->fold, action);
}

static void draw_dot_cb(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    WgColour colour = ((const RowWidgets *)data)->colour;
    cairo_set_source_rgb(cr, (colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                         (colour & 0xFF) / 255.0);
    cairo_arc(cr, width / 2.0, height / 2.0, width / 2.0, 0, 2 * G_PI);
    cairo_fill(cr);
}

static void fold_clicked_cb(RowWidgets *self)
{
    g_autofree char *region = g_strdup(((const WgMap *)row_of(self)->record)->region);
    gtk_widget_activate_action(GTK_WIDGET(self->list), "editor.fold-region", "s", region);
}

static void menu_clicked_cb(RowWidgets *self, int n_presses, double x, double y)
{
    if (row_of(self) != NULL && !row_of(self)->is_heading)
        wg_mirror_open_menu(&self->list->mirror, row_of(self)->record, GTK_WIDGET(self->list),
                            self->box, x, y);
}

static void setup_cb(WgMapList *list, GtkListItem *list_item)
{
    RowWidgets *self = g_new0(RowWidgets, 1);
    self->list = list;
    self->list_item = list_item;
    self->dot = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 10, "accessible-role",
                             GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    self->name = wg_label_new("", NULL);
    self->id = wg_label_new("", "dim-label caption");
    self->fold = wg_widget_style(gtk_button_new(), "flat");
    self->box = wg_box_new(GTK_ORIENTATION_HORIZONTAL, 8, self->dot, self->name, self->id,
                           self->fold, NULL);
    g_object_set(self->name, "hexpand", TRUE, "max-width-chars", 8, NULL);
    g_object_set(self->id, "max-width-chars", 12, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->dot), draw_dot_cb, self, NULL);
    g_signal_connect_swapped(self->fold, "clicked", G_CALLBACK(fold_clicked_cb), self);

    GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(menu_clicked_cb), self);
    gtk_widget_add_controller(self->box, GTK_EVENT_CONTROLLER(click));
    g_object_set_data_full(G_OBJECT(list_item), "widgets", self, g_free);
    gtk_list_item_set_child(list_item, self->box);
}

static void bind_cb(WgMapList *list, GtkListItem *list_item)
{
    RowWidgets *self = g_object_get_data(G_OBJECT(list_item), "widgets");
    g_signal_connect_swapped(gtk_list_item_get_item(list_item), "changed", G_CALLBACK(show_row),
                             self);
    show_row(self);
}

static void unbind_cb(WgMapList *list, GtkListItem *list_item)
{
    g_signal_handlers_disconnect_by_data(gtk_list_item_get_item(list_item),
                                         g_object_get_data(G_OBJECT(list_item), "widgets"));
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
    return gtk_widget_child_focus(WG_MAP_LIST(widget)->mirror.list_view, GTK_DIR_TAB_FORWARD);
}

static void finalize(GObject *object)
{
    WgMapList *self = WG_MAP_LIST(object);
    g_hash_table_unref(self->regions);
    wg_list_unref(self->maps);
    G_OBJECT_CLASS(wg_map_list_parent_class)->finalize(object);
}

static void wg_map_list_init(WgMapList *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(setup_cb), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_cb), self);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(unbind_cb), self);
    self->store = g_list_store_new(WG_TYPE_ITEM);
    self->mirror.model = GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(self->store)));
    GtkWidget *list = gtk_list_view_new(self->mirror.model, factory);
    self->mirror.list_view = wg_widget_style(list, "navigation-sidebar");
    wg_widget_set_label(list, _("Maps by region"));
    wg_widget_skip_on_tab(list);
    wg_shortcuts_attach(list, WG_SCOPE_SELECTION);
    g_signal_connect_swapped(list, "activate", G_CALLBACK(row_activated_cb), self);

    self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search maps"), NULL);
    wg_widget_set_label(self->search, _("Search maps"));
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(query_changed_cb), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(search_activated_cb), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(search_stopped_cb), self);
    self->nothing =
        wg_paragraph_new(_("No map has that in its name, id, region or tags"), "dim-label hint");

    GtkWidget *scroller = wg_scroller_new(list);
    gtk_widget_set_vexpand(scroller, TRUE);
    gtk_box_append(GTK_BOX(self), self->search);
    gtk_box_append(GTK_BOX(self), self->nothing);
    gtk_box_append(GTK_BOX(self), scroller);
    wg_widget_style(GTK_WIDGET(self), "map-list");
}

static const WgAction ACTIONS[] = {
    {"find", find},
    {NULL},
};

static void bind(WgPanel *panel, WgSession *session)
{
    WgMapList *self = WG_MAP_LIST(panel);
    self->document = self->mirror.document = wg_session_get_document(session);
    self->filter = wg_session_get_filter(session);
    g_object_bind_property(wg_session_get_viewpoint(session), "shows-sidebar", self, "visible",
                           G_BINDING_SYNC_CREATE);
    wg_mirror_start(&self->mirror);
    wg_panel_follow(self, self->document, "changed", G_CALLBACK(scene_changed_cb));
    wg_observe(self->filter, "changed", G_CALLBACK(scene_changed_cb), self);
}

static void wg_map_list_class_init(WgMapListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    WG_PANEL_CLASS(klass)->bind = bind;
    WG_PANEL_CLASS(klass)->actions = ACTIONS;
}
