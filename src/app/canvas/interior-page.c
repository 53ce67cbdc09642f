#include "app/canvas/interior-page.h"

#include "app/canvas/interior-view.h"
#include "app/dialogs.h"
#include "app/shortcuts.h"
#include "session/door-edits.h"
#include "session/grids.h"
#include "world/field-text.h"

struct _WgInteriorPage {
    WgPanel parent_instance;
    WgInteriorView *view;
    int step; /* where on the route the map is, or -1 */

    GtkWidget *title;
    GtkWidget *route_bar;
    GtkWidget *previous;
    GtkWidget *next;
    GtkWidget *position;
    GtkOverlay *overlay;
    GtkWidget *request_bar;
    GtkLabel *request;
    GtkToggleButton *door;
    GtkToggleButton *block;
    GtkToggleButton *clear;
    GtkWidget *grid_menu;
    GtkWidget *size;
    GtkWidget *ground;
    GtkWidget *cell;
};

G_DEFINE_FINAL_TYPE(WgInteriorPage, wg_interior_page, WG_TYPE_PANEL)

WgViewer *wg_interior_page_get_viewer(WgInteriorPage *self)
{
    return WG_VIEWER(self->view);
}

static const WgRoute *get_route(WgInteriorPage *self)
{
    const WgRoute *route = wg_routing_get_result(wg_panel_routing(self))->route;
    return route != NULL && route->reachable ? route : NULL;
}

/* NULL past either end of the route. */
static const char *map_of_step(const WgRoute *route, int step)
{
    if (route == NULL || step < 0 || step > (int)route->n_steps)
        return NULL;
    return step < (int)route->n_steps ? route->steps[step].portal->from : route->to->id;
}

static void update_route_bar(WgInteriorPage *self, const WgMap *map)
{
    const WgRoute *route = get_route(self);
    if (g_strcmp0(map_of_step(route, self->step), map->id) != 0) {
        self->step = -1;
        for (int step = 0; self->step < 0 && map_of_step(route, step) != NULL; step++)
            if (g_str_equal(map_of_step(route, step), map->id))
                self->step = step;
    }
    gtk_widget_set_visible(self->route_bar, route != NULL && route->n_steps > 0);
    if (route == NULL)
        return;
    g_autofree char *position =
        self->step < 0 ? g_strdup(_("Off the route"))
                       /* Translators: the number of a map along the route, and of all its maps. */
                       : g_strdup_printf(_("%d of %u"), self->step + 1, route->n_steps + 1);
    gtk_label_set_text(GTK_LABEL(self->position), position);
    gtk_widget_set_sensitive(self->previous, self->step > 0);
    gtk_widget_set_sensitive(self->next, self->step < (int)route->n_steps);
}

static char *describe_ground(const WgInterior *interior)
{
    if (interior == NULL)
        return g_strdup("");
    if (interior->problem != NULL)
        return g_strdup_printf(_("Taken as open ground. %s"), interior->problem);
    if (interior->grid == NULL)
        return g_strdup(_("Open ground. Paint walls with Block, or attach a grid."));
    WgPoint size = wg_grid_size(interior->grid);
    g_autofree char *areas =
        interior->n_areas > 1
            ? g_strdup_printf(ngettext(" · %u area", " · %u areas walled off from each other",
                                       interior->n_areas),
                              interior->n_areas)
            : g_strdup("");
    return g_strdup_printf(_("%d × %d cells%s · %s"), size.x, size.y, areas,
                           interior->map->grid != NULL ? interior->map->grid
                                                       : _("saved with the project"));
}

static void update(WgInteriorPage *self)
{
    const WgMap *map = wg_interior_view_get_map(self->view);
    const WgInterior *interior = wg_interior_view_get_interior(self->view);
    if (map == NULL)
        return;
    g_autofree char *title =
        wg_world_describe_map(wg_document_get_world(wg_panel_document(self)), map->id);
    g_autofree char *ground = describe_ground(interior);
    gtk_label_set_text(GTK_LABEL(self->title), title);
    gtk_label_set_text(GTK_LABEL(self->ground), ground);
    wg_widget_set_tip(self->ground, ground);
    gtk_widget_set_css_classes(
        self->ground,
        (const char *[]){"caption",
                         interior != NULL && interior->problem != NULL ? "error" : "dim-label",
                         NULL});
    update_route_bar(self, map);
    g_autofree char *request = wg_interior_view_dup_request(self->view);
    gtk_label_set_text(self->request, request != NULL ? request : "");
    gtk_widget_set_visible(self->request_bar, request != NULL);
}

static void hovered_cb(WgInteriorPage *self)
{
    g_autofree char *cell = wg_point_to_text(wg_interior_view_get_hovered_cell(self->view));
    gtk_label_set_text(GTK_LABEL(self->cell), cell);
}

static void tool_changed_cb(WgInteriorPage *self)
{
    WgInsideTool tool = WG_INSIDE_MOVE;
    if (gtk_toggle_button_get_active(self->door))
        tool = WG_INSIDE_DOOR;
    else if (gtk_toggle_button_get_active(self->block))
        tool = WG_INSIDE_BLOCK;
    else if (gtk_toggle_button_get_active(self->clear))
        tool = WG_INSIDE_CLEAR;
    gtk_widget_set_sensitive(self->size, tool == WG_INSIDE_BLOCK || tool == WG_INSIDE_CLEAR);
    wg_interior_view_set_tool(self->view, tool,
                              gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->size)));
}

static void request_cancelled_cb(WgInteriorPage *self)
{
    wg_interior_view_stop_aiming(self->view);
}

/* The number of steps gives the last map. FALSE past either end. */
static gboolean look_inside_step(WgInteriorPage *self, int step)
{
    const WgMap *map = wg_world_map(wg_panel_world(self), map_of_step(get_route(self), step));
    if (map == NULL)
        return FALSE;
    self->step = step;
    wg_viewpoint_look_inside(wg_panel_viewpoint(self), map->id);
    update(self);
    return TRUE;
}

static void follow_route(WgPanel *panel, GVariant *direction)
{
    WgInteriorPage *self = WG_INTERIOR_PAGE(panel);
    if (!look_inside_step(self, self->step + g_variant_get_int32(direction)))
        return;
    wg_document_select_record(wg_panel_document(self), wg_interior_view_get_map(self->view));
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void walk_route(WgPanel *panel, GVariant *parameter)
{
    const WgRoute *route = wg_routing_get_result(wg_panel_routing(panel))->route;
    wg_document_select_record(wg_panel_document(panel), route->from);
    if (!look_inside_step(WG_INTERIOR_PAGE(panel), 0))
        wg_viewpoint_look_inside(wg_panel_viewpoint(panel), route->from->id);
}

static void show_step(WgPanel *panel, GVariant *parameter)
{
    const WgRoute *route = wg_routing_get_result(wg_panel_routing(panel))->route;
    guint step = g_variant_get_uint32(parameter);
    if (step < route->n_steps)
        wg_document_select_door(wg_panel_document(panel), route->steps[step].portal);
    else
        wg_document_select_record(wg_panel_document(panel), route->to);
    if (wg_viewpoint_get_inside(wg_panel_viewpoint(panel)) != NULL)
        look_inside_step(WG_INTERIOR_PAGE(panel), (int)step);
    else
        wg_session_reveal(wg_panel_session(panel), WG_REVEAL_SELECTION);
}

static void grid_chosen_cb(GObject *panel, GAsyncResult *result, gpointer data)
{
    g_autofree char *map_id = data;
    g_autofree char *path = wg_dialog_choose_file_finish(result);
    if (path != NULL)
        wg_session_attach_grid(wg_panel_session(panel), map_id, path);
}

static void attach_grid(WgPanel *panel, GVariant *parameter)
{
    WgFileQuestion question = {.title = _("Attach a Grid"),
                               .folder = wg_panel_world(panel)->folder,
                               .kind = _("Grids and masks"),
                               .suffixes = "map gz fld2 png tmx tmj"};
    wg_dialog_choose_file_async(panel, &question, grid_chosen_cb,
                                g_strdup(wg_viewpoint_get_inside(wg_panel_viewpoint(panel))->id));
}

static void remove_grid(WgPanel *panel, GVariant *parameter)
{
    wg_session_remove_grid(wg_panel_session(panel),
                           wg_viewpoint_get_inside(wg_panel_viewpoint(panel))->id);
}

static const WgAction ACTIONS[] = {
    {"follow-route", follow_route, "i"},
    {"walk-route", walk_route, .enabled_by = "routing.has-route"},
    {"show-step", show_step, "u", .enabled_by = "routing.has-route"},
    {"attach-grid", attach_grid, .enabled_by = "viewpoint.is-inside"},
    {"remove-grid", remove_grid, .enabled_by = "viewpoint.shows-grid"},
    {NULL},
};

static void bind(WgPanel *panel, WgSession *session)
{
    WgInteriorPage *self = WG_INTERIOR_PAGE(panel);
    self->view = wg_interior_view_new(session);
    gtk_overlay_set_child(self->overlay, GTK_WIDGET(self->view));
    wg_observe(self->view, "hovered", G_CALLBACK(hovered_cb), self);
    wg_panel_follow(self, self->view, "changed", G_CALLBACK(update));
}

static void wg_interior_page_class_init(WgInteriorPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    WG_PANEL_CLASS(klass)->bind = bind;
    WG_PANEL_CLASS(klass)->actions = ACTIONS;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/interior-page.ui");
    gtk_widget_class_bind_template_child(widget_class, WgInteriorPage, overlay);
    gtk_widget_class_bind_template_child(widget_class, WgInteriorPage, request_bar);
    gtk_widget_class_bind_template_child(widget_class, WgInteriorPage, request);
    gtk_widget_class_bind_template_child(widget_class, WgInteriorPage, door);
    gtk_widget_class_bind_template_child(widget_class, WgInteriorPage, title);
    gtk_widget_class_bind_template_child(widget_class, WgInteriorPage, route_bar);
    gtk_widget_class_bind_template_child(widget_class, WgInteriorPage, previous);
    gtk_widget_class_bind_template_child(widget_class, WgInteriorPage, next);
    gtk_widget_class_bind_template_child(widget_class, WgInteriorPage, position);
    gtk_widget_class_bind_template_child(widget_class, WgInteriorPage, block);
    gtk_widget_class_bind_template_child(widget_class, WgInteriorPage, clear);
    gtk_widget_class_bind_template_child(widget_class, WgInteriorPage, grid_menu);
    gtk_widget_class_bind_template_child(widget_class, WgInteriorPage, size);
    gtk_widget_class_bind_template_child(widget_class, WgInteriorPage, ground);
    gtk_widget_class_bind_template_child(widget_class, WgInteriorPage, cell);
    gtk_widget_class_bind_template_callback(widget_class, tool_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, request_cancelled_cb);
}

static void wg_interior_page_init(WgInteriorPage *self)
{
    self->step = -1;
    gtk_widget_init_template(GTK_WIDGET(self));
    wg_menu_button_set_menu(self->grid_menu, _("Grid"), wg_menu_get("grid-menu"));
    wg_shortcuts_attach(GTK_WIDGET(self), WG_SCOPE_INSIDE);
}
