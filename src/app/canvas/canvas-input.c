/* What the pointer does on the canvas. Drags are previewed, and committed once. */
#include "app/canvas/canvas-private.h"

#include "app/shortcuts.h"
#include "draw/arrange.h"
#include "draw/paint-card.h"
#include "session/door-edits.h"

#include <math.h>

/* In pixels. */
#define RIM_OUTSIDE 7
#define RIM_INSIDE 5
#define LINK_REACH 6
#define HANDLE_REACH 9

#define MOST_DESCRIBED_PORTALS 8

static double pixels(WgCanvas *self, double count)
{
    return count / wg_viewer_get_camera(WG_VIEWER(self))->zoom;
}

void wg_canvas_clear_gesture(WgCanvas *self)
{
    g_free(self->gesture.map);
    g_free(self->gesture.other);
    g_clear_pointer(&self->gesture.start, wg_stickies_unref);
    self->gesture = (WgGesture){0};
}

const WgLink *wg_canvas_get_handled_link(WgCanvas *self)
{
    const WgSelection *selection = wg_document_get_selection(self->document);
    const WgLink *found = NULL;
    if (self->scene->atlas != NULL)
        return NULL;
    for (guint i = 0; i < self->scene->n_links && wg_selection_n_portals(selection) > 0; i++) {
        const WgLink *link = &self->scene->links[i];
        if (!wg_link_is_selected(link, selection))
            continue;
        if (found != NULL || link->cards[0]->map == NULL || link->cards[1]->map == NULL)
            return NULL;
        found = link;
    }
    return found;
}

/* A link's ends as they are drawn, which on the route may be beside enlarged cards. */
static WgVector end_of(WgCanvas *self, const WgLink *link, int end)
{
    WgCurve curve = wg_curve_between(wg_canvas_box_of(self, link->cards[0]),
                                     wg_canvas_box_of(self, link->cards[1]), link->bend, 3);
    return curve.points[end == 0 ? 0 : 3];
}

static const WgLink *link_at(WgCanvas *self, WgVector point)
{
    const WgLeg *leg =
        wg_drawn_route_leg_at(wg_canvas_get_drawn_route(self), point, pixels(self, LINK_REACH));
    if (leg == NULL)
        return wg_scene_link_at(self->scene, point, pixels(self, LINK_REACH));
    return wg_scene_link(self->scene, wg_scene_card(self->scene, leg->step->portal->from),
                         wg_scene_card(self->scene, leg->step->portal->to));
}

static const WgSlip *slip_at(WgCanvas *self, WgVector point)
{
    return wg_stickies_at(wg_canvas_get_stickies(self), point);
}

static void aim_at_end(WgCanvas *self, const WgLink *link, int end)
{
    self->gesture.tool = WG_TOOL_RETARGET;
    self->gesture.map = g_strdup(link->cards[end]->map->id);
    self->gesture.other = g_strdup(link->cards[1 - end]->map->id);
}

/* Decides what a drag from this point would do. */
static void aim(WgCanvas *self, WgVector point)
{
    WgGesture *gesture = &self->gesture;
    wg_canvas_clear_gesture(self);
    gesture->from = gesture->to = point;
    if (slip_at(self, point) != NULL) {
        gesture->tool = WG_TOOL_MOVE;
        return;
    }
    if (self->scene->atlas != NULL) {
        if (!wg_canvas_aim_at_doors(self))
            gesture->tool = WG_TOOL_BAND;
        return;
    }

    const WgLink *link = wg_canvas_get_handled_link(self);
    for (int end = 0; link != NULL && end < 2; end++) {
        if (wg_vector_distance(end_of(self, link, end), point) <= pixels(self, HANDLE_REACH)) {
            aim_at_end(self, link, end);
            return;
        }
    }
    WgBox box;
    const WgCard *card = wg_canvas_card_at(self, point, pixels(self, RIM_OUTSIDE), &box);
    if (card != NULL) {
        gboolean has_rim = card->map != NULL && box.height >= pixels(self, 3 * RIM_INSIDE);
        gboolean on_rim =
            has_rim && !wg_box_contains(wg_box_grow(box, -pixels(self, RIM_INSIDE)), point);
        gesture->tool = on_rim ? WG_TOOL_CONNECT : WG_TOOL_MOVE;
        gesture->map = card->map != NULL ? g_strdup(card->map->id) : NULL;
        return;
    }
    link = link_at(self, point);
    if (link == NULL)
        gesture->tool = WG_TOOL_BAND;
    else if (link->cards[0]->map != NULL && link->cards[1]->map != NULL)
        aim_at_end(self, link,
                   wg_vector_distance(end_of(self, link, 1), point) <
                       wg_vector_distance(end_of(self, link, 0), point));
}

static gboolean adds_doors(WgTool tool)
{
    return tool == WG_TOOL_CONNECT || tool == WG_TOOL_DRAW_DOOR;
}

static void hover(WgViewer *viewer, WgVector pixel)
{
    static const char *const cursors[] = {[WG_TOOL_CONNECT] = "crosshair",
                                          [WG_TOOL_RETARGET] = "pointer",
                                          [WG_TOOL_DRAW_DOOR] = "crosshair",
                                          [WG_TOOL_MOVE_DOOR] = "pointer",
                                          [WG_TOOL_MOVE_LANDING] = "pointer"};
    WgCanvas *self = WG_CANVAS(viewer);
    gboolean was_on_rim = adds_doors(self->gesture.tool);
    aim(self, wg_viewer_from_pixels(viewer, pixel));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), cursors[self->gesture.tool]);
    if (was_on_rim || adds_doors(self->gesture.tool))
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean is_card_selected(WgCanvas *self, const WgCard *card)
{
    g_autoptr(WgSelection) widened = wg_selection_copy(wg_document_get_selection(self->document));
    wg_scene_select_card(self->scene, card, widened, TRUE);
    return wg_selection_equal(widened, wg_document_get_selection(self->document));
}

static void select_sticky(WgCanvas *self, const WgSticky *sticky, gboolean toggles, gboolean keeps)
{
    const WgSelection *before = wg_document_get_selection(self->document);
    gboolean was_selected = wg_selection_has_record(before, sticky);
    g_autoptr(WgSelection) selection =
        toggles || (was_selected && keeps) ? wg_selection_copy(before) : wg_selection_new();
    wg_selection_set_record(selection, sticky, !(toggles && was_selected));
    wg_document_select(self->document, selection);
}

/* With `keeps`, a click on what is selected already leaves the rest selected, for a drag or menu.
 */
static void select_at(WgCanvas *self, WgVector point, gboolean toggles, gboolean keeps)
{
    if (slip_at(self, point) != NULL) {
        select_sticky(self, slip_at(self, point)->sticky, toggles, keeps);
        return;
    }
    const WgDoor *door = wg_canvas_door_at(self, point);
    if (door != NULL) {
        wg_canvas_select_door(self, door, toggles);
        return;
    }
    const WgSelection *before = wg_document_get_selection(self->document);
    const WgCard *card = wg_canvas_card_at(self, point, pixels(self, RIM_OUTSIDE), NULL);
    const WgLink *link = card == NULL ? link_at(self, point) : NULL;
    const WgLeg *leg = card == NULL ? wg_drawn_route_leg_at(wg_canvas_get_drawn_route(self), point,
                                                            pixels(self, LINK_REACH))
                                    : NULL;
    gboolean was_selected = card != NULL ? is_card_selected(self, card)
                                         : link != NULL && wg_link_is_selected(link, before);
    if (was_selected && keeps && !toggles)
        return;
    g_autoptr(WgSelection) selection = toggles ? wg_selection_copy(before) : wg_selection_new();
    gboolean selected = !(toggles && was_selected);
    if (card != NULL)
        wg_scene_select_card(self->scene, card, selection, selected);
    for (guint i = 0; link != NULL && i < link->n_portals; i++)
        wg_selection_set_portal(selection, link->portals[i]->id, selected);
    if (leg != NULL && link == NULL)
        wg_selection_set_portal(selection, leg->step->portal->id, selected);
    wg_document_select(self->document, selection);
}

static void press(WgViewer *viewer, WgVector pixel, int n_presses, GdkModifierType state)
{
    WgCanvas *self = WG_CANVAS(viewer);
    WgGesture *gesture = &self->gesture;
    aim(self, wg_viewer_from_pixels(viewer, pixel));
    gesture->adds = (state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
    gesture->is_double = n_presses == 2 && !gesture->adds;
    self->has_spot = FALSE;
    if (gesture->tool == WG_TOOL_MOVE)
        select_at(self, gesture->from, gesture->adds, TRUE);
}

static void preview_move(WgCanvas *self)
{
    WgGesture *gesture = &self->gesture;
    if (gesture->start == NULL)
        gesture->start = wg_stickies_ref(wg_canvas_get_stickies(self));
    g_clear_pointer(&self->preview, wg_record_unref);
    self->preview = wg_document_draft(self->document);
    WgVector shift = {round(gesture->to.x - gesture->from.x),
                      round(gesture->to.y - gesture->from.y)};
    wg_canvas_move_in(gesture->start, self->preview, wg_document_get_selection(self->document),
                      shift);
    wg_canvas_refresh(self);
}

static void drag(WgViewer *viewer, WgVector pixel)
{
    WgCanvas *self = WG_CANVAS(viewer);
    WgGesture *gesture = &self->gesture;
    if (!gesture->is_dragging && gesture->tool == WG_TOOL_RETARGET) {
        const WgLink *link = wg_scene_link(self->scene, wg_scene_card(self->scene, gesture->map),
                                           wg_scene_card(self->scene, gesture->other));
        if (link != wg_canvas_get_handled_link(self))
            select_at(self, gesture->from, FALSE, FALSE);
    }
    if (!gesture->is_dragging && gesture->tool == WG_TOOL_MOVE && !wg_canvas_can_move_cards(self))
        gesture->tool = WG_TOOL_NONE;
    gesture->is_dragging = TRUE;
    gesture->to = wg_viewer_from_pixels(viewer, pixel);
    if (gesture->tool == WG_TOOL_MOVE)
        preview_move(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void select_in_band(WgCanvas *self)
{
    const WgGesture *gesture = &self->gesture;
    g_autoptr(WgSelection) selection =
        gesture->adds ? wg_selection_copy(wg_document_get_selection(self->document))
                      : wg_selection_new();
    for (const WgCard *card = self->scene->cards; card < self->scene->cards + self->scene->n_cards;
         card++)
        if (wg_box_overlaps(wg_box_between(gesture->from, gesture->to),
                            wg_canvas_box_of(self, card)))
            wg_scene_select_card(self->scene, card, selection, TRUE);
    const WgStickies *stickies = wg_canvas_get_stickies(self);
    for (guint i = 0; i < stickies->n_slips; i++)
        if (wg_box_overlaps(wg_box_between(gesture->from, gesture->to), stickies->slips[i].box))
            wg_selection_set_record(selection, stickies->slips[i].sticky, TRUE);
    wg_document_select(self->document, selection);
}

static void open_at(WgCanvas *self, WgVector point)
{
    const WgCard *card = wg_canvas_card_at(self, point, pixels(self, RIM_OUTSIDE), NULL);
    if (slip_at(self, point) != NULL)
        wg_canvas_edit_sticky(self);
    else if (card != NULL && card->map != NULL)
        gtk_widget_activate_action(GTK_WIDGET(self), "editor.look-inside", NULL);
    else if (card != NULL)
        gtk_widget_activate_action(GTK_WIDGET(self), "editor.fold-region", "s", card->region);
    else if (self->gesture.tool == WG_TOOL_BAND)
        wg_canvas_begin_map_at(self, point);
}

static void cancel(WgViewer *viewer)
{
    WgCanvas *self = WG_CANVAS(viewer);
    wg_canvas_clear_gesture(self);
    if (self->preview != NULL) {
        g_clear_pointer(&self->preview, wg_record_unref);
        wg_canvas_refresh(self);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void release(WgViewer *viewer, WgVector pixel, gboolean dragged, GdkModifierType state)
{
    WgCanvas *self = WG_CANVAS(viewer);
    const WgGesture *gesture = &self->gesture;
    if (!dragged && gesture->is_double)
        open_at(self, gesture->from);
    else if (!dragged && !(gesture->adds && gesture->tool == WG_TOOL_MOVE))
        select_at(self, gesture->from, gesture->adds, FALSE);
    else if (dragged && gesture->tool == WG_TOOL_MOVE)
        wg_canvas_finish_move(self);
    else if (dragged && gesture->tool == WG_TOOL_BAND)
        select_in_band(self);
    else if (dragged && gesture->tool == WG_TOOL_CONNECT)
        wg_canvas_finish_connect(self, (state & GDK_SHIFT_MASK) != 0);
    else if (dragged && gesture->tool == WG_TOOL_RETARGET)
        wg_canvas_finish_retarget(self);
    else if (dragged && wg_tool_is_for_doors(gesture->tool))
        wg_canvas_finish_door(self, (state & GDK_SHIFT_MASK) != 0);
    cancel(viewer);
}

void wg_canvas_paint_handle(WgCanvas *self, WgPen *pen, const WgPalette *palette, WgVector point)
{
    WgBox box = {point.x, point.y, pixels(self, 11), pixels(self, 11)};
    wg_pen_fill_box(pen, box, box.width / 2, palette->paper);
    wg_pen_stroke_box(pen, box, box.width / 2, (WgStroke){palette->accent, pixels(self, 2), FALSE});
}

static void paint_ring(WgCanvas *self, WgPen *pen, const WgPalette *palette, const WgCard *card)
{
    wg_pen_stroke_box(pen, wg_box_grow(wg_canvas_box_of(self, card), pixels(self, 1)),
                      WG_CARD_RADIUS, (WgStroke){palette->accent, pixels(self, 2.5), FALSE});
}

void wg_canvas_paint_gesture(WgCanvas *self, WgPen *pen, const WgPalette *palette)
{
    const WgGesture *gesture = &self->gesture;
    const WgLink *link = wg_canvas_get_handled_link(self);
    for (int end = 0; link != NULL && end < 2; end++)
        wg_canvas_paint_handle(self, pen, palette, end_of(self, link, end));
    if (gesture->tool == WG_TOOL_BAND && gesture->is_dragging)
        wg_pen_stroke_box(pen, wg_box_between(gesture->from, gesture->to), 0,
                          (WgStroke){palette->accent, pixels(self, 1.2), TRUE});

    wg_canvas_paint_door_gesture(self, pen, palette);
    gboolean connects = gesture->tool == WG_TOOL_CONNECT;
    const WgCard *origin = wg_scene_card(self->scene, connects ? gesture->map : gesture->other);
    if (origin != NULL && connects)
        paint_ring(self, pen, palette, origin);
    if (origin == NULL || !gesture->is_dragging)
        return;
    WgBox end = {gesture->to.x, gesture->to.y, 0, 0};
    const WgCard *target = wg_canvas_card_at(self, gesture->to, pixels(self, RIM_OUTSIDE), &end);
    if (target == origin)
        return;
    if (target != NULL && target->map != NULL)
        paint_ring(self, pen, palette, target);
    WgCurve curve = wg_curve_between(wg_canvas_box_of(self, origin), end, 0, 3);
    WgCurve shaft = wg_curve_shorten(&curve, 0, pixels(self, 9));
    wg_pen_stroke_curve(pen, &shaft, (WgStroke){palette->accent, pixels(self, 2), TRUE});
    wg_pen_arrowhead(pen, &curve, pixels(self, 12), palette->accent);
}

static const char *choose_menu(const WgSelection *selection)
{
    if (wg_selection_n_maps(selection) > 0)
        return "map-menu";
    if (wg_selection_n_portals(selection) > 0)
        return "portal-menu";
    return wg_selection_n_placed(selection) > 0 ? "sticky-menu" : "canvas-menu";
}

static void open_menu(WgViewer *viewer, WgVector pixel, gboolean by_keyboard)
{
    WgCanvas *self = WG_CANVAS(viewer);
    if (!by_keyboard)
        select_at(self, wg_viewer_from_pixels(viewer, pixel), FALSE, TRUE);
    const WgSelection *selection = wg_document_get_selection(self->document);
    WgBox bounds = wg_canvas_bound_selection(self);
    if (by_keyboard && bounds.width >= 0)
        pixel = wg_camera_to_pixels(wg_viewer_get_camera(viewer), wg_box_centre(bounds));
    self->spot = wg_viewer_from_pixels(viewer, pixel);
    self->has_spot = bounds.width < 0;
    wg_menu_show_at(wg_menu_get(choose_menu(selection)), GTK_WIDGET(self), pixel.x, pixel.y);
}

static char *describe(WgViewer *viewer, WgVector pixel)
{
    WgCanvas *self = WG_CANVAS(viewer);
    const WgWorld *world = self->scene->world;
    WgVector point = wg_viewer_from_pixels(viewer, pixel);
    const WgCard *card = wg_canvas_card_at(self, point, pixels(self, RIM_OUTSIDE), NULL);
    const WgSlip *slip = slip_at(self, point);
    if (slip != NULL)
        return slip->is_cut || pixels(self, WG_ZOOM_FOR_DETAIL) > 1
                   ? wg_describe_with_note(NULL, slip->sticky->text)
                   : NULL;
    const WgDoor *door = wg_canvas_door_at(self, point);
    if (door != NULL) {
        g_autofree char *way = wg_world_describe_portal(world, door->middle);
        return wg_describe_with_note(way, door->middle->note);
    }
    if (card != NULL && adds_doors(self->gesture.tool))
        return g_strdup(_("Drag to another map to add portals; with Shift, one way"));
    if (card != NULL && card->map != NULL && card->map->note != NULL) {
        g_autofree char *name = wg_map_describe(card->map);
        return wg_describe_with_note(name, card->map->note);
    }
    if (card != NULL && card->map != NULL && pixels(self, WG_ZOOM_FOR_DETAIL) <= 1 &&
        card->box.width < WG_WIDEST_CARD)
        return NULL;
    if (card != NULL)
        return card->map != NULL ? wg_world_describe_map(world, card->map->id)
                                 : g_strdup_printf(_("%s: double-click to unfold"), card->region);
    const WgLink *link = link_at(self, point);
    g_autoptr(GPtrArray) lines = wg_strings_new();
    g_autoptr(WgSelection) portals = wg_selection_new();
    for (guint i = 0; link != NULL && i < link->n_portals; i++)
        wg_selection_set_record(portals, link->portals[i], TRUE);
    g_autoptr(WgDoors) doors = link != NULL ? wg_doors_new_selected(world, portals) : NULL;
    for (guint i = 0; doors != NULL && i < doors->length; i++) {
        g_autofree char *way = wg_world_describe_door(world, &doors->doors[i]);
        g_ptr_array_add(lines, wg_describe_with_note(way, doors->doors[i].middle->note));
    }
    return link != NULL ? wg_strings_join(lines, "\n", MOST_DESCRIBED_PORTALS) : NULL;
}

void wg_canvas_class_init_input(WgViewerClass *klass)
{
    klass->press = press;
    klass->drag = drag;
    klass->release = release;
    klass->cancel = cancel;
    klass->hover = hover;
    klass->open_menu = open_menu;
    klass->describe = describe;
}
