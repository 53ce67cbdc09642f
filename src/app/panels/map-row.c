#include "app/panels/map-row.h"

#include "app/panels/item-selection.h"
#include "world/regions.h"

#define LONGEST_ID 12 /* a longer one would crowd out the name, and is left to the tooltip */

G_DECLARE_FINAL_TYPE(WgMapRow, wg_map_row, WG, MAP_ROW, GtkBox)

struct _WgMapRow {
    GtkBox parent_instance;
    WgSession *session;
    WgItem *item; /* NULL while the row is spare */
    WgColour colour;
    GtkWidget *dot;
    GtkWidget *name;
    GtkWidget *id;
    GtkWidget *fold;
};

G_DEFINE_FINAL_TYPE(WgMapRow, wg_map_row, GTK_TYPE_BOX)

static void show_dot(WgMapRow *self, const WgMap *map)
{
    WgOutline *outline = wg_session_get_outline(self->session);
    self->colour = wg_outline_get_colour(outline, map);
    gtk_widget_set_visible(self->dot, wg_outline_has_regions(outline));
    gtk_widget_set_opacity(self->dot, self->item->is_heading || wg_outline_is_searching(outline));
    gtk_widget_queue_draw(self->dot);
}

static void show_fold(WgMapRow *self, const char *region)
{
    gboolean folded = wg_view_filter_is_folded(wg_session_get_filter(self->session), region);
    g_autofree char *action =
        g_strdup_printf(folded ? _("Unfold %s") : _("Fold %s into one card"), region);
    gtk_button_set_icon_name(GTK_BUTTON(self->fold),
                             folded ? "pan-end-symbolic" : "pan-down-symbolic");
    wg_widget_set_tip(self->fold, action);
    wg_widget_set_label(self->fold, action);
}

static void show(WgMapRow *self)
{
    if (self->item == NULL)
        return;
    const WgWorld *world = wg_document_get_world(wg_session_get_document(self->session));
    const WgMap *map = self->item->record;
    const char *region =
        map->region != NULL ? wg_world_region_title(world, map->region) : _("No region");
    gboolean is_heading = self->item->is_heading;
    g_autofree char *label = is_heading ? g_strdup(region) : wg_world_describe_map(world, map->id);
    gtk_label_set_text(GTK_LABEL(self->name), is_heading ? region : wg_map_title(map));
    wg_widget_set_class(self->name, "heading", is_heading);
    wg_widget_set_class(self->name, "dim-label", !is_heading && !map->enabled);
    gboolean shows_id = map->name != NULL && g_utf8_strlen(map->id, -1) <= LONGEST_ID;
    wg_label_show_text(self->id, shows_id && !is_heading ? map->id : NULL);
    g_autofree char *tip = wg_describe_with_note(label, is_heading ? NULL : map->note);
    wg_widget_set_tip(GTK_WIDGET(self), tip);
    wg_widget_set_label(gtk_widget_get_parent(GTK_WIDGET(self)), label);
    show_dot(self, map);
    gtk_widget_set_visible(self->fold, is_heading && map->region != NULL);
    if (is_heading && map->region != NULL)
        show_fold(self, map->region);
}

static void draw_dot_cb(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    WgColour colour = WG_MAP_ROW(data)->colour;
    cairo_set_source_rgb(cr, (colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                         (colour & 0xFF) / 255.0);
    cairo_arc(cr, width / 2.0, height / 2.0, width / 2.0, 0, 2 * G_PI);
    cairo_fill(cr);
}

static void fold_clicked_cb(WgMapRow *self)
{
    wg_session_activate(self->session, "fold-region",
                        g_variant_new_string(((const WgMap *)self->item->record)->region));
}

static void menu_clicked_cb(WgMapRow *self, int n_presses, double x, double y)
{
    if (self->item != NULL && !self->item->is_heading)
        wg_open_record_menu(self->item->record, GTK_WIDGET(self), x, y);
}

static void wg_map_row_class_init(WgMapRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/map-row.ui");
    gtk_widget_class_bind_template_child(widget_class, WgMapRow, dot);
    gtk_widget_class_bind_template_child(widget_class, WgMapRow, name);
    gtk_widget_class_bind_template_child(widget_class, WgMapRow, id);
    gtk_widget_class_bind_template_child(widget_class, WgMapRow, fold);
    gtk_widget_class_bind_template_callback(widget_class, fold_clicked_cb);
    gtk_widget_class_bind_template_callback(widget_class, menu_clicked_cb);
}

static void wg_map_row_init(WgMapRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->dot), draw_dot_cb, self, NULL);
}

static void setup_cb(WgSession *session, GtkListItem *list_item)
{
    WgMapRow *self = g_object_new(wg_map_row_get_type(), NULL);
    self->session = session;
    wg_observe(wg_session_get_outline(session), "changed", G_CALLBACK(show), self);
    gtk_list_item_set_child(list_item, GTK_WIDGET(self));
}

static void bind_cb(GtkListItemFactory *factory, GtkListItem *list_item)
{
    WgMapRow *self = WG_MAP_ROW(gtk_list_item_get_child(list_item));
    self->item = gtk_list_item_get_item(list_item);
    gtk_list_item_set_selectable(list_item, !self->item->is_heading);
    show(self);
}

static void unbind_cb(GtkListItemFactory *factory, GtkListItem *list_item)
{
    WG_MAP_ROW(gtk_list_item_get_child(list_item))->item = NULL;
}

GtkListItemFactory *wg_map_row_factory_new(WgSession *session)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    wg_observe(factory, "setup", G_CALLBACK(setup_cb), session);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_cb), NULL);
    g_signal_connect(factory, "unbind", G_CALLBACK(unbind_cb), NULL);
    return factory;
}
