/* The stops between From and To, and a field for the next one. */
#include "app/panels/stop-list.h"

#include "app/panels/map-picker.h"
#include "session/stops.h"

#include <math.h>

#define LEAST_DRAG 4

struct _WgStopList {
    WgPanel parent_instance;
    GtkListBox *rows;
    GtkToggleButton *best_order;
    GtkWidget *picker;
    GStrv shown;
    int dragged; /* the row's index, or -1 */
    double drag_start;
};

G_DEFINE_FINAL_TYPE(WgStopList, wg_stop_list, WG_TYPE_PANEL)

static void add_row(WgStopList *self, guint index, const char *name)
{
    g_autofree char *action = g_strdup_printf("editor.remove-stop(uint32 %u)", index);
    g_autofree char *removal = g_strdup_printf(_("Remove the Stop in %s"), name);
    GtkWidget *label = wg_label_new(name, NULL);
    gtk_widget_set_hexpand(label, TRUE);
    GtkWidget *handle = gtk_image_new_from_icon_name("list-drag-handle-symbolic");
    GtkWidget *button = wg_icon_button_new("window-close-symbolic", removal, action);
    gtk_list_box_append(self->rows, wg_box_new(GTK_ORIENTATION_HORIZONTAL, 6,
                                               wg_widget_style(handle, "dim-label"), label,
                                               wg_widget_style(button, "flat small"), NULL));
    wg_widget_set_label(gtk_list_box_get_row_at_index(self->rows, (int)index), name);
}

static void update_visibility(WgStopList *self)
{
    guint n_stops = g_strv_length(self->shown);
    gtk_widget_set_visible(GTK_WIDGET(self->rows), n_stops > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->best_order), n_stops > 1);
    gtk_widget_set_visible(GTK_WIDGET(self), n_stops > 0 || gtk_widget_get_visible(self->picker));
}

static void update(WgStopList *self)
{
    const WgRouteEnds *ends = wg_routing_get_ends(wg_panel_routing(self));
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (char **stop = ends->via; stop != NULL && *stop != NULL; stop++) {
        g_autofree char *name = wg_world_describe_map(wg_panel_world(self), *stop);
        g_autofree char *gone = g_strdup_printf(_("%s, which no longer exists"), *stop);
        g_strv_builder_add(builder,
                           wg_world_map(wg_panel_world(self), *stop) != NULL ? name : gone);
    }
    g_auto(GStrv) names = g_strv_builder_end(builder);
    gtk_toggle_button_set_active(self->best_order, ends->in_any_order);
    if (self->shown != NULL && g_strv_equal((const char **)names, (const char **)self->shown))
        return;
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->rows)) != NULL)
        wg_session_activate(wg_panel_session(self), "focus-canvas", NULL);
    wg_list_box_clear(GTK_WIDGET(self->rows));
    for (guint i = 0; names[i] != NULL; i++)
        add_row(self, i, names[i]);
    g_strfreev(self->shown);
    self->shown = g_steal_pointer(&names);
    self->dragged = -1;
    update_visibility(self);
}

static void reveal_route(WgStopList *self)
{
    wg_session_reveal(wg_panel_session(self), WG_REVEAL_ROUTE_IF_HIDDEN);
}

static void best_order_clicked_cb(WgStopList *self)
{
    wg_routing_set_best_order(wg_panel_routing(self),
                              gtk_toggle_button_get_active(self->best_order));
}

static void chosen_cb(WgStopList *self)
{
    g_autofree char *id = g_strdup(wg_map_picker_get_id(WG_MAP_PICKER(self->picker)));
    if (id == NULL)
        return;
    wg_session_activate(wg_panel_session(self), "focus-canvas", NULL);
    gtk_widget_hide(self->picker);
    wg_routing_add_stop(wg_panel_routing(self), id);
    reveal_route(self);
}

static void drag_begin_cb(WgStopList *self, double x, double y)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_y(self->rows, (int)y);
    self->dragged = row != NULL ? gtk_list_box_row_get_index(row) : -1;
    self->drag_start = y;
}

static GtkListBoxRow *row_under_drag(WgStopList *self, double down)
{
    int height = gtk_widget_get_height(GTK_WIDGET(self->rows));
    if (self->dragged < 0 || fabs(down) < LEAST_DRAG)
        return NULL;
    return gtk_list_box_get_row_at_y(self->rows,
                                     (int)CLAMP(self->drag_start + down, 0, height - 1));
}

static void drag_update_cb(WgStopList *self, double across, double down)
{
    GtkListBoxRow *row = row_under_drag(self, down);
    if (row != NULL)
        gtk_list_box_drag_highlight_row(self->rows, row);
}

static void drag_end_cb(WgStopList *self, double across, double down)
{
    GtkListBoxRow *row = row_under_drag(self, down);
    gtk_list_box_drag_unhighlight_row(self->rows);
    if (row != NULL)
        wg_routing_move_stop(wg_panel_routing(self), (guint)self->dragged,
                             (guint)gtk_list_box_row_get_index(row));
}

static gboolean key_pressed_cb(WgStopList *self, guint key, guint code, GdkModifierType state)
{
    GtkWidget *focus = gtk_widget_get_focus_child(GTK_WIDGET(self->rows));
    if (focus == NULL || !(state & GDK_ALT_MASK) || (key != GDK_KEY_Up && key != GDK_KEY_Down))
        return FALSE;
    int index = gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(focus));
    int target =
        CLAMP(index + (key == GDK_KEY_Up ? -1 : 1), 0, (int)g_strv_length(self->shown) - 1);
    wg_routing_move_stop(wg_panel_routing(self), (guint)index, (guint)target);
    gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->rows, target)));
    return TRUE;
}

static void type_stop(WgPanel *panel, GVariant *parameter)
{
    WgStopList *self = WG_STOP_LIST(panel);
    gboolean opens = !gtk_widget_get_visible(self->picker);
    wg_map_picker_show(WG_MAP_PICKER(self->picker), NULL, _("A map to stop in"));
    gtk_widget_set_visible(self->picker, opens);
    update_visibility(self);
    if (opens)
        gtk_widget_grab_focus(self->picker);
}

static void stop_here(WgPanel *panel, GVariant *parameter)
{
    wg_routing_add_stop(wg_panel_routing(panel),
                        wg_document_get_selected_map(wg_panel_document(panel))->id);
    reveal_route(WG_STOP_LIST(panel));
}

static void remove_stop(WgPanel *panel, GVariant *parameter)
{
    wg_routing_remove_stop(wg_panel_routing(panel), g_variant_get_uint32(parameter));
}

static const WgAction ACTIONS[] = {
    {"type-stop", type_stop, .enabled_by = "document.has-maps"},
    {"stop-here", stop_here, .enabled_by = "document.selects-one-map"},
    {"remove-stop", remove_stop, "u"},
    {NULL},
};

static void bind(WgPanel *panel, WgSession *session)
{
    WgStopList *self = WG_STOP_LIST(panel);
    self->picker = wg_map_picker_new(wg_panel_document(self), _("A map to stop in"));
    gtk_widget_hide(self->picker);
    g_signal_connect_swapped(self->picker, "chosen", G_CALLBACK(chosen_cb), self);
    gtk_box_insert_child_after(GTK_BOX(self), self->picker, GTK_WIDGET(self->rows));
    wg_observe(wg_panel_routing(self), "changed", G_CALLBACK(update), self);
    update(self);
}

static void finalize(GObject *object)
{
    g_strfreev(WG_STOP_LIST(object)->shown);
    G_OBJECT_CLASS(wg_stop_list_parent_class)->finalize(object);
}

static void wg_stop_list_class_init(WgStopListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    WG_PANEL_CLASS(klass)->bind = bind;
    WG_PANEL_CLASS(klass)->actions = ACTIONS;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/stop-list.ui");
    gtk_widget_class_bind_template_child(widget_class, WgStopList, rows);
    gtk_widget_class_bind_template_child(widget_class, WgStopList, best_order);
    gtk_widget_class_bind_template_callback(widget_class, best_order_clicked_cb);
    gtk_widget_class_bind_template_callback(widget_class, drag_begin_cb);
    gtk_widget_class_bind_template_callback(widget_class, drag_update_cb);
    gtk_widget_class_bind_template_callback(widget_class, drag_end_cb);
}

static void wg_stop_list_init(WgStopList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    wg_widget_on_key(GTK_WIDGET(self->rows), GTK_PHASE_CAPTURE, G_CALLBACK(key_pressed_cb), self);
}
