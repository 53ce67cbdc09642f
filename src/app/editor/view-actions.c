/* Choosing the route, and moving about: none of these changes the world. */
#include "app/editor/actions.h"

static void look_inside(WgPanel *panel, GVariant *parameter)
{
    WgViewpoint *viewpoint = wg_panel_viewpoint(panel);
    wg_viewpoint_look_inside(viewpoint, wg_viewpoint_find_selected_place(viewpoint));
}

static void show_world(WgPanel *panel, GVariant *parameter)
{
    wg_viewpoint_look_inside(wg_panel_viewpoint(panel), NULL);
    wg_session_reveal(wg_panel_session(panel), WG_REVEAL_SELECTION);
}

static void reveal(WgPanel *panel, GVariant *parameter)
{
    if (wg_viewpoint_get_inside(wg_panel_viewpoint(panel)) == NULL)
        wg_session_reveal(wg_panel_session(panel), WG_REVEAL_SELECTION);
    else if (wg_viewpoint_find_selected_place(wg_panel_viewpoint(panel)) != NULL)
        look_inside(panel, NULL);
}

static void centre(WgPanel *panel, GVariant *parameter)
{
    wg_session_reveal(wg_panel_session(panel), WG_REVEAL_SELECTION_CENTRED);
    reveal(panel, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(panel));
}

static void reveal_route(WgPanel *panel, GVariant *parameter)
{
    wg_session_reveal(wg_panel_session(panel), WG_REVEAL_ROUTE_IF_HIDDEN);
}

static void route_from(WgPanel *panel, GVariant *parameter)
{
    wg_routing_set_from(wg_panel_routing(panel),
                        wg_document_get_selected_map(wg_panel_document(panel))->id, WG_NOWHERE);
    reveal_route(panel, NULL);
}

static void route_to(WgPanel *panel, GVariant *parameter)
{
    wg_routing_set_to(wg_panel_routing(panel),
                      wg_document_get_selected_map(wg_panel_document(panel))->id, WG_NOWHERE);
    reveal_route(panel, NULL);
}

static void swap_route(WgPanel *panel, GVariant *parameter)
{
    const WgRouteEnds *ends = wg_routing_get_ends(wg_panel_routing(panel));
    guint n_stops = ends->via != NULL ? g_strv_length(ends->via) : 0;
    g_autofree char **stops = n_stops > 0 ? g_new0(char *, n_stops + 1) : NULL;
    for (guint i = 0; i < n_stops; i++)
        stops[i] = ends->via[n_stops - 1 - i];
    WgRouteEnds swapped = {.from = ends->to,
                           .to = ends->from,
                           .at = ends->to_at,
                           .to_at = ends->at,
                           .via = stops,
                           .in_any_order = ends->in_any_order};
    wg_routing_set_ends(wg_panel_routing(panel), &swapped);
    reveal_route(panel, NULL);
}

static void clear_route(WgPanel *panel, GVariant *parameter)
{
    wg_routing_set_ends(wg_panel_routing(panel), &(WgRouteEnds){0});
}

static void zoom_route(WgPanel *panel, GVariant *parameter)
{
    wg_viewpoint_look_inside(wg_panel_viewpoint(panel), NULL);
    wg_session_reveal(wg_panel_session(panel), WG_REVEAL_ROUTE);
}

/* Asking for the open page again folds the drawer. */
static void toggle_drawer(WgPanel *panel, GVariant *parameter)
{
    WgViewpoint *viewpoint = wg_panel_viewpoint(panel);
    const char *page = g_variant_get_string(parameter, NULL);
    gboolean is_open = g_str_equal(page, wg_viewpoint_get_drawer_page(viewpoint));
    wg_viewpoint_open_drawer(viewpoint, is_open ? "" : page);
}

static void set_style(WgPanel *panel, GVariant *name)
{
    g_object_set(wg_panel_viewpoint(panel), "inside", NULL, "style",
                 g_variant_get_string(name, NULL), NULL);
}

static void swap_style(WgPanel *panel, GVariant *parameter)
{
    WgViewpoint *viewpoint = wg_panel_viewpoint(panel);
    gboolean is_atlas = wg_viewpoint_get_style(viewpoint) == WG_STYLE_ATLAS;
    wg_viewpoint_look_inside(viewpoint, NULL);
    wg_viewpoint_set_style(viewpoint, is_atlas ? WG_STYLE_GRAPH : WG_STYLE_ATLAS);
}

const WgAction wg_view_actions[] = {
    {"look-inside", look_inside, .enabled_by = "viewpoint.can-look-inside"},
    {"show-world", show_world, .enabled_by = "viewpoint.is-inside"},
    {"reveal", reveal},
    {"centre", centre},
    {"route-from", route_from, .enabled_by = "document.selects-one-map"},
    {"route-to", route_to, .enabled_by = "document.selects-one-map"},
    {"swap-route", swap_route, .enabled_by = "routing.has-an-end"},
    {"clear-route", clear_route, .enabled_by = "routing.has-an-end"},
    {"reveal-route", reveal_route},
    {"zoom-route", zoom_route, .enabled_by = "routing.has-route"},
    {"style", set_style, "s", .state = "viewpoint.style"},
    {"other-style", swap_style},
    {"draw-doors", .enabled_by = "viewpoint.is-atlas", .state = "viewpoint.draws-doors"},
    {"sidebar", .state = "viewpoint.shows-sidebar"},
    {"minimap", .state = "viewpoint.shows-minimap"},
    {"drawer", toggle_drawer, "s", .state = "viewpoint.drawer-page"},
    {NULL},
};
