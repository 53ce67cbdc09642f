/* Choosing the route, and moving about: none of these changes the world. */
#include "app/editor/editor-private.h"

#define ZOOM_STEP 1.3

void wg_editor_look_inside(WgEditor *self, const char *id)
{
    gboolean was_inside = wg_editor_is_inside(self);
    if (id == NULL && !was_inside)
        return;
    gtk_stack_set_visible_child(GTK_STACK(self->stack),
                                id != NULL ? GTK_WIDGET(self->interior)
                                           : gtk_widget_get_parent(GTK_WIDGET(self->canvas)));
    wg_interior_view_show_map(wg_editor_get_interior(self), id);
    if (was_inside != (id != NULL))
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

static WgViewer *get_viewer(WgEditor *self)
{
    return wg_editor_is_inside(self) ? WG_VIEWER(wg_editor_get_interior(self))
                                     : WG_VIEWER(self->canvas);
}

/* The selected map, or else the one that the selected portal stands in; NULL if there is neither.
 */
static const char *find_selected_place(WgEditor *self)
{
    const WgWorld *world = wg_editor_world(self);
    const WgMap *map = wg_document_get_selected_map(self->document);
    if (map == NULL && wg_selection_n_portals(wg_editor_selection(self)) > 0) {
        g_autoptr(GPtrArray) portals =
            wg_selection_records(wg_editor_selection(self), world->portals);
        const WgPortal *portal = portals->pdata[0];
        map = wg_interior_view_get_map(wg_editor_get_interior(self));
        if (map == NULL || !g_str_equal(map->id, portal->to))
            map = wg_world_map(world, portal->from);
    }
    return map != NULL ? map->id : NULL;
}

static gboolean has_selected_place(WgEditor *self)
{
    return find_selected_place(self) != NULL;
}

static void look_inside(WgEditor *self, GVariant *parameter)
{
    wg_editor_look_inside(self, find_selected_place(self));
}

static void show_world(WgEditor *self, GVariant *parameter)
{
    wg_editor_look_inside(self, NULL);
    wg_canvas_reveal_selection(self->canvas);
}

static void reveal(WgEditor *self, GVariant *parameter)
{
    if (!wg_editor_is_inside(self))
        wg_canvas_reveal_selection(self->canvas);
    else if (has_selected_place(self))
        look_inside(self, NULL);
}

static void centre(WgEditor *self, GVariant *parameter)
{
    wg_canvas_centre_selection(self->canvas);
    reveal(self, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void focus_canvas(WgEditor *self, GVariant *parameter)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void find(WgEditor *self, GVariant *parameter)
{
    gtk_widget_set_visible(GTK_WIDGET(self->map_list), TRUE);
    wg_map_list_focus_search(self->map_list);
}

static void focus_route(WgEditor *self, GVariant *parameter)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->route_panel));
}

static void route_from(WgEditor *self, GVariant *parameter)
{
    wg_routing_set_from(self->routing, wg_document_get_selected_map(self->document)->id,
                        WG_NOWHERE);
    wg_canvas_frame_route(self->canvas, TRUE);
}

static void route_to(WgEditor *self, GVariant *parameter)
{
    wg_routing_set_to(self->routing, wg_document_get_selected_map(self->document)->id, WG_NOWHERE);
    wg_canvas_frame_route(self->canvas, TRUE);
}

static gboolean has_an_end(WgEditor *self)
{
    const WgRouteEnds *ends = wg_routing_get_ends(self->routing);
    return ends->from != NULL || ends->to != NULL;
}

static void swap_route(WgEditor *self, GVariant *parameter)
{
    const WgRouteEnds *ends = wg_routing_get_ends(self->routing);
    wg_routing_set_ends(self->routing, &(WgRouteEnds){ends->to, ends->from, ends->to_at, ends->at});
    wg_canvas_frame_route(self->canvas, TRUE);
}

static void clear_route(WgEditor *self, GVariant *parameter)
{
    wg_routing_set_ends(self->routing, &(WgRouteEnds){0});
}

static void reveal_route(WgEditor *self, GVariant *parameter)
{
    wg_canvas_frame_route(self->canvas, TRUE);
}

static void zoom_route(WgEditor *self, GVariant *parameter)
{
    wg_editor_look_inside(self, NULL);
    wg_canvas_frame_route(self->canvas, FALSE);
}

static void show_step(WgEditor *self, GVariant *parameter)
{
    const WgRoute *route = wg_routing_get_result(self->routing)->route;
    guint step = g_variant_get_uint32(parameter);
    /* The list of steps may be a frame behind. */
    if (route == NULL)
        return;
    if (step < route->n_steps)
        wg_document_select_record(self->document, route->steps[step].portal);
    else
        wg_document_select_record(self->document, route->to);
    if (wg_editor_is_inside(self))
        wg_interior_page_show_step(self->interior, step);
    else
        wg_canvas_reveal_selection(self->canvas);
}

static void follow_route(WgEditor *self, GVariant *parameter)
{
    wg_interior_page_follow_route(self->interior, g_variant_get_int32(parameter));
}

static void walk_route(WgEditor *self, GVariant *parameter)
{
    const WgRoute *route = wg_routing_get_result(self->routing)->route;
    wg_document_select_record(self->document, route->from);
    wg_editor_look_inside(self, find_selected_place(self));
    wg_interior_page_show_step(self->interior, 0);
}

static void zoom_in(WgEditor *self, GVariant *parameter)
{
    wg_viewer_zoom_by(get_viewer(self), ZOOM_STEP);
}

static void zoom_out(WgEditor *self, GVariant *parameter)
{
    wg_viewer_zoom_by(get_viewer(self), 1 / ZOOM_STEP);
}

static void zoom_fit(WgEditor *self, GVariant *parameter)
{
    wg_viewer_fit(get_viewer(self));
}

static GVariant *shows_sidebar(WgEditor *self)
{
    return g_variant_new_boolean(gtk_widget_get_visible(GTK_WIDGET(self->map_list)));
}

static void toggle_sidebar(WgEditor *self, GVariant *parameter)
{
    gtk_widget_set_visible(GTK_WIDGET(self->map_list),
                           !gtk_widget_get_visible(GTK_WIDGET(self->map_list)));
}

static GVariant *shows_minimap(WgEditor *self)
{
    return g_variant_new_boolean(gtk_widget_get_visible(self->minimap));
}

static void toggle_minimap(WgEditor *self, GVariant *parameter)
{
    gtk_widget_set_visible(self->minimap, !gtk_widget_get_visible(self->minimap));
}

static GVariant *get_drawer_page(WgEditor *self)
{
    return g_variant_new_string(wg_drawer_get_page_name(self->drawer));
}

/* Asking for the open page again folds the drawer. */
static void show_drawer(WgEditor *self, GVariant *parameter)
{
    GtkPaned *split = GTK_PANED(self->split);
    const char *page = g_variant_get_string(parameter, NULL);
    const char *open = wg_drawer_get_page_name(self->drawer);
    /* Before its first frame the editor has no size. */
    int height = gtk_widget_get_height(self->split) > 0
                     ? gtk_widget_get_height(self->split)
                     : gtk_widget_get_height(gtk_widget_get_parent(GTK_WIDGET(self)));
    if (g_str_equal(page, open))
        page = "";
    if (*open != '\0')
        self->drawer_height = height - gtk_paned_get_position(split);
    wg_drawer_show(self->drawer, page);
    gtk_paned_set_position(split, *page != '\0' ? MAX(0, height - self->drawer_height) : -1);
    gtk_widget_grab_focus(*page != '\0' ? wg_drawer_get_page(self->drawer) : GTK_WIDGET(self));
}

void wg_editor_open_drawer(WgEditor *self, const char *page)
{
    if (!g_str_equal(wg_drawer_get_page_name(self->drawer), page))
        g_action_group_activate_action(wg_editor_get_actions(self), "drawer",
                                       g_variant_new_string(page));
}

void wg_editor_point_at(WgEditor *self, const WgSelection *selection)
{
    wg_document_select(self->document, selection);
    wg_editor_look_inside(self, NULL);
    wg_canvas_centre_selection(self->canvas);
}

const WgEditorAction wg_editor_view_actions[] = {
    {"look-inside", look_inside, has_selected_place},
    {"show-world", show_world, wg_editor_is_inside},
    {"reveal", reveal},
    {"centre", centre},
    {"focus-canvas", focus_canvas},
    {"find", find},
    {"focus-route", focus_route},
    {"route-from", route_from, wg_editor_selects_one_map},
    {"route-to", route_to, wg_editor_selects_one_map},
    {"swap-route", swap_route, has_an_end},
    {"clear-route", clear_route, has_an_end},
    {"reveal-route", reveal_route},
    {"zoom-route", zoom_route, wg_editor_has_route},
    {"show-step", show_step, wg_editor_has_route, "u"},
    {"follow-route", follow_route, NULL, "i"},
    {"walk-route", walk_route, wg_editor_has_route},
    {"zoom-in", zoom_in},
    {"zoom-out", zoom_out},
    {"zoom-fit", zoom_fit},
    {"sidebar", toggle_sidebar, NULL, NULL, shows_sidebar},
    {"minimap", toggle_minimap, NULL, NULL, shows_minimap},
    {"drawer", show_drawer, NULL, "s", get_drawer_page},
    {NULL},
};
