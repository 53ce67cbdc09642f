/* The menu and the keys inside a map. */
#include "app/canvas/interior-private.h"

#include "world/edit.h"

#define MOST_PLACINGS 12

static void append_placing(GMenu *menu, const char *label, WgMarkerKind kind, gint64 portal)
{
    wg_menu_append_text(menu, label, "inside.place", g_variant_new("(ix)", (int)kind, portal));
}

/* The selected doors and those that have no cell yet can be put where the menu was opened. */
static void append_doors(WgInteriorView *self, GMenu *menu)
{
    const WgSelection *selection = wg_document_get_selection(self->document);
    g_autoptr(WgDoors) doors = wg_doors_new_touching(self->world, self->map_id);
    for (guint i = 0; i < 2 * doors->length; i++) {
        const WgDoor *door = &doors->doors[i / 2];
        gboolean leaves = i % 2 == 0;
        WgMarker marker = wg_marker_for_door(leaves ? WG_MARKER_PORTAL : WG_MARKER_LANDING, door);
        if (!g_str_equal(leaves ? door->middle->from : door->middle->to, self->map_id) ||
            (marker.cell.known && !wg_selection_has_door(selection, door)) ||
            g_menu_model_get_n_items(G_MENU_MODEL(menu)) >= MOST_PLACINGS)
            continue;
        g_autofree char *caption = wg_marker_describe(&marker, self->world);
        g_autofree char *label =
            g_strdup_printf(leaves ? _("Put Portal Here: %s") : _("Put Landing Here: %s"), caption);
        append_placing(menu, label, marker.kind, door->middle->id);
    }
}

static void open_menu(WgViewer *viewer, WgVector pixel, gboolean by_keyboard)
{
    WgInteriorView *self = WG_INTERIOR_VIEW(viewer);
    if (self->interior == NULL || wg_interior_view_get_map(self) == NULL)
        return;
    wg_interior_view_stop_aiming(self);
    const WgMarker *marker = wg_interior_view_find_marker(self, pixel);
    const WgMarker *selected = wg_interior_view_find_selected(self);
    if (by_keyboard && selected != NULL) {
        marker = selected;
        pixel = wg_interior_view_locate(self, marker->cell);
    }
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) doors = g_menu_new();
    self->spot = wg_interior_view_cell_at(self, pixel);
    if (marker != NULL && marker->door != NULL) {
        wg_interior_view_select(self, marker);
        g_menu_append(doors, _("_Follow the Portal"), "inside.follow");
        g_menu_append(doors, _("_Lead Elsewhere…"), "inside.retarget");
        g_menu_append(doors, C_("menu", "Add Return Portal"), "editor.add-return");
        g_menu_append(doors, _("Disable or _Enable"), "editor.toggle-enabled");
        g_menu_append(doors, _("_Delete"), "editor.delete");
    } else {
        g_menu_append(menu, _("_New Door Here…"), "inside.add-door");
        append_doors(self, doors);
    }
    append_placing(menu, _("Put the Start Point Here"), WG_MARKER_START, 0);
    append_placing(menu, _("Route from Here"), WG_MARKER_ROUTE_START, 0);
    append_placing(menu, _("Route to Here"), WG_MARKER_ROUTE_END, 0);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(doors));
    wg_menu_show_at(G_MENU_MODEL(menu), GTK_WIDGET(self), pixel.x, pixel.y);
}

static void place_cb(GSimpleAction *action, GVariant *target, gpointer data)
{
    WgInteriorView *self = data;
    int kind = 0;
    gint64 id = 0;
    g_variant_get(target, "(ix)", &kind, &id);
    if (wg_interior_view_get_map(self) == NULL)
        return;
    g_autoptr(WgDoors) doors = wg_doors_new_touching(self->world, self->map_id);
    WgMarker marker = {.kind = (WgMarkerKind)kind, .door = wg_doors_find(doors, id)};
    if (id == 0 || marker.door != NULL)
        wg_interior_view_place(self, &marker, self->spot);
}

static void follow_cb(GSimpleAction *action, GVariant *target, gpointer data)
{
    wg_interior_view_follow(data, wg_interior_view_find_selected(data));
}

static void add_door_cb(GSimpleAction *action, GVariant *target, gpointer data)
{
    WgInteriorView *self = data;
    if (wg_interior_view_get_map(self) != NULL)
        wg_interior_view_begin_door(self, wg_area_of_cell(self->spot));
}

static void retarget_cb(GSimpleAction *action, GVariant *target, gpointer data)
{
    const WgMarker *marker = wg_interior_view_find_selected(data);
    if (marker != NULL)
        wg_interior_view_begin_retarget(data, marker);
}

static gboolean is_enter(guint key)
{
    return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

static gboolean aim_with_key(WgInteriorView *self, guint key)
{
    if (key == GDK_KEY_Escape)
        wg_interior_view_stop_aiming(self);
    else if (is_enter(key))
        wg_interior_view_land(
            self, wg_interior_view_cell_at(self, wg_viewer_get_pointer(WG_VIEWER(self))));
    return key == GDK_KEY_Escape || key == GDK_KEY_Delete || is_enter(key);
}

static WgPoint step(WgInteriorView *self, WgPoint cell, WgVector direction)
{
    WgVector point = wg_interior_locate(self->world, cell);
    return wg_interior_cell_at(self->world,
                               (WgVector){point.x + direction.x, point.y + direction.y});
}

static void stretch(WgInteriorView *self, const WgDoor *door, WgVector direction)
{
    WgPoint size = step(self, WG_POINT(door->bounds.width, door->bounds.height), direction);
    wg_interior_view_resize(
        self, door, WG_AREA(door->bounds.x, door->bounds.y, MAX(size.x, 1), MAX(size.y, 1)));
}

static gboolean key_pressed_cb(WgInteriorView *self, guint key, guint code, GdkModifierType state)
{
    if (!gtk_widget_is_focus(GTK_WIDGET(self)))
        return FALSE;
    if (self->aim != NULL)
        return aim_with_key(self, key);
    const WgMarker *marker = wg_interior_view_find_selected(self);
    WgVector direction;
    /* With no door chosen, the selection is the map itself, which is not what the user sees. */
    if (marker == NULL)
        return key == GDK_KEY_Delete;
    if (state & GDK_CONTROL_MASK)
        return FALSE;
    if (is_enter(key))
        wg_interior_view_follow(self, marker);
    else if (!wg_key_get_direction(key, &direction))
        return FALSE;
    else if ((state & GDK_SHIFT_MASK) && marker->kind == WG_MARKER_PORTAL)
        stretch(self, marker->door, direction);
    else
        wg_interior_view_place(self, marker, step(self, marker->cell, direction));
    return TRUE;
}

void wg_interior_view_class_init_menu(WgViewerClass *klass)
{
    klass->open_menu = open_menu;
}

void wg_interior_view_init_menu(WgInteriorView *self)
{
    static const GActionEntry entries[] = {{"place", place_cb, "(ix)"},
                                           {"follow", follow_cb},
                                           {"add-door", add_door_cb},
                                           {"retarget", retarget_cb}};
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "inside", G_ACTION_GROUP(actions));
    wg_widget_on_key(GTK_WIDGET(self), GTK_PHASE_CAPTURE, G_CALLBACK(key_pressed_cb), self);
}
