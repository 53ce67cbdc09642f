/* Doors in the atlas: pointing at them, dragging either end, and drawing new ones. */
#include "app/canvas/canvas-private.h"

#include "draw/atlas-paint.h"
#include "session/door-edits.h"

/* In pixels. */
#define DOOR_REACH 6
#define RIM_WIDTH 5

static double pixels(WgCanvas *self, double count)
{
    return count / wg_viewer_get_camera(WG_VIEWER(self))->zoom;
}

static gboolean shows_doors(WgCanvas *self, const WgCard *card)
{
    return card != NULL && card->tile != NULL &&
           card->box.width >= pixels(self, WG_PIXELS_FOR_DOORS);
}

const WgDoor *wg_canvas_door_at(WgCanvas *self, WgVector point)
{
    if (self->scene->atlas == NULL ||
        !shows_doors(self, wg_scene_card_at(self->scene, point, pixels(self, DOOR_REACH))))
        return NULL;
    const WgDoor *door = wg_scene_door_at(self->scene, point, pixels(self, DOOR_REACH));
    gboolean exists = door != NULL && wg_world_portal(wg_document_get_world(self->document),
                                                      door->middle->id) != NULL;
    return exists ? door : NULL;
}

/* The door whose landing has a handle: one that is selected alone. */
static const WgDoor *find_handled_door(WgCanvas *self, WgVector *landing)
{
    const WgSelection *selection = wg_document_get_selection(self->document);
    guint n_portals = wg_selection_n_portals(selection);
    if (self->scene->atlas == NULL || n_portals == 0)
        return NULL;
    g_autoptr(GPtrArray) portals = wg_selection_records(selection, self->scene->world->portals);
    const WgDoor *door = portals->len > 0 ? wg_doors_find(self->scene->atlas->doors,
                                                          ((const WgPortal *)portals->pdata[0])->id)
                                          : NULL;
    WgCurve curve;
    if (door == NULL || door->n_portals != n_portals ||
        !shows_doors(self, wg_scene_tile(self->scene, door->middle->to)) ||
        !wg_scene_trace_portal(self->scene, door->middle, &curve))
        return NULL;
    *landing = curve.points[3];
    return door;
}

gboolean wg_canvas_aim_at_doors(WgCanvas *self)
{
    WgGesture *gesture = &self->gesture;
    WgVector point = gesture->from;
    const WgCard *card = wg_scene_card_at(self->scene, point, 0);
    gboolean draws = wg_viewpoint_draws_doors(wg_session_get_viewpoint(self->session));
    WgVector landing;
    const WgDoor *handled = draws ? NULL : find_handled_door(self, &landing);
    const WgDoor *door = draws ? NULL : wg_canvas_door_at(self, point);
    if (handled != NULL && wg_vector_distance(landing, point) <= pixels(self, DOOR_REACH)) {
        gesture->tool = WG_TOOL_MOVE_LANDING;
        gesture->portal = handled->middle->id;
    } else if (door != NULL) {
        gesture->tool = WG_TOOL_MOVE_DOOR;
        gesture->portal = door->middle->id;
    } else if (card != NULL) {
        gboolean on_rim = shows_doors(self, card) &&
                          !wg_box_contains(wg_box_grow(card->box, -pixels(self, RIM_WIDTH)), point);
        gesture->tool = card->map != NULL && (draws || on_rim) ? WG_TOOL_DRAW_DOOR : WG_TOOL_MOVE;
        gesture->map = card->map != NULL ? g_strdup(card->map->id) : NULL;
    }
    return gesture->tool != WG_TOOL_NONE;
}

void wg_canvas_select_door(WgCanvas *self, const WgDoor *door, gboolean toggles)
{
    const WgSelection *before = wg_document_get_selection(self->document);
    g_autoptr(WgSelection) selection = toggles ? wg_selection_copy(before) : wg_selection_new();
    wg_selection_set_door(selection, door, !(toggles && wg_selection_has_door(before, door)));
    wg_document_select(self->document, selection);
}

/* The nearest that can be walked on. Unknown if the map has neither an outline nor other cells. */
static WgPoint find_cell(WgCanvas *self, const WgCard *card, WgVector point)
{
    const WgTerrain *terrain = card->tile->terrain;
    if (terrain->is_guessed && !wg_world_uses_cells(self->scene->world))
        return WG_NOWHERE;
    WgPoint cell = wg_card_find_cell(card, point);
    WgPoint snapped = terrain->grid != NULL ? wg_walk_snap(terrain->grid, cell) : cell;
    return snapped.known ? snapped : cell;
}

/* The tile that the gesture would end in, or NULL. A door cannot leave its own. */
static const WgCard *find_target(WgCanvas *self)
{
    const WgGesture *gesture = &self->gesture;
    const WgPortal *portal = wg_world_portal(self->scene->world, gesture->portal);
    if (gesture->tool == WG_TOOL_MOVE_DOOR)
        return portal != NULL ? wg_scene_tile(self->scene, portal->from) : NULL;
    const WgCard *card = wg_scene_card_at(self->scene, gesture->to, pixels(self, DOOR_REACH));
    return card != NULL && card->tile != NULL ? card : NULL;
}

static void finish_drawing(WgCanvas *self, gboolean one_way)
{
    const WgGesture *gesture = &self->gesture;
    const WgCard *origin = wg_scene_tile(self->scene, gesture->map);
    const WgCard *target = find_target(self);
    if (origin == NULL)
        return;
    WgAddition addition = {.from = gesture->map,
                           .at = find_cell(self, origin, gesture->from),
                           .width = 1,
                           .one_way = one_way};
    if (target == NULL) {
        wg_canvas_ask_for_map(self, &addition, gesture->to);
        return;
    }
    addition.to = target->map->id;
    *(one_way ? &addition.land : &addition.back) = find_cell(self, target, gesture->to);
    /* A slip of the hand along a rim is no door. */
    if (target == origin && !wg_viewpoint_draws_doors(wg_session_get_viewpoint(self->session)))
        return;
    g_autoptr(GError) error = NULL;
    if (!wg_addition_commit(&addition, self->document, &error))
        wg_document_tell(self->document, "%s", error->message);
}

void wg_canvas_finish_door(WgCanvas *self, gboolean one_way)
{
    const WgGesture *gesture = &self->gesture;
    if (!wg_box_contains(wg_camera_sees(wg_viewer_get_camera(WG_VIEWER(self))), gesture->to))
        return;
    if (gesture->tool == WG_TOOL_DRAW_DOOR) {
        finish_drawing(self, one_way);
        return;
    }
    const WgWorld *world = wg_document_get_world(self->document);
    const WgPortal *portal = wg_world_portal(world, gesture->portal);
    const WgCard *target = find_target(self);
    if (portal == NULL || target == NULL || wg_world_map(world, target->map->id) == NULL)
        return;
    g_autoptr(WgDoors) doors = wg_doors_new(world, portal->from);
    const WgDoor *door = wg_doors_find(doors, portal->id);
    g_autofree char *to = g_strdup(target->map->id);
    WgPoint cell = find_cell(self, target, gesture->to);
    wg_canvas_select_door(self, door, FALSE);
    if (gesture->tool == WG_TOOL_MOVE_DOOR)
        wg_document_move_door(self->document, door, cell);
    else if (g_str_equal(portal->to, to))
        wg_document_move_landings(self->document, door, cell);
    else
        wg_document_retarget_door(self->document, door, to, cell);
}

static void paint_cell(WgCanvas *self, WgPen *pen, const WgPalette *palette, WgVector point,
                       WgPoint cell)
{
    wg_canvas_paint_handle(self, pen, palette, point);
    if (!cell.known)
        return;
    g_autofree char *text = g_strdup_printf("%d, %d", cell.x, cell.y);
    wg_pen_push(pen, point, pixels(self, 1));
    wg_pen_pill(pen, text, (WgLettering){11, TRUE, 0}, (WgVector){0, -20}, palette->accent,
                palette->on_accent);
    wg_pen_pop(pen);
}

void wg_canvas_paint_door_gesture(WgCanvas *self, WgPen *pen, const WgPalette *palette)
{
    const WgGesture *gesture = &self->gesture;
    WgVector landing;
    if (find_handled_door(self, &landing) != NULL && !gesture->is_dragging)
        wg_canvas_paint_handle(self, pen, palette, landing);
    if (!wg_tool_is_for_doors(gesture->tool) ||
        (!gesture->is_dragging && gesture->tool != WG_TOOL_DRAW_DOOR))
        return;
    const WgCard *origin = wg_scene_card(self->scene, gesture->map);
    const WgCard *target = find_target(self);
    WgPoint cell = target != NULL ? find_cell(self, target, gesture->to) : WG_NOWHERE;
    WgVector end = cell.known ? wg_card_locate_cell(target, cell) : gesture->to;
    WgVector start = gesture->from;
    if (origin != NULL && origin->tile != NULL && find_cell(self, origin, start).known)
        start = wg_card_locate_cell(origin, find_cell(self, origin, start));
    if (gesture->is_dragging) {
        wg_pen_stroke_line(pen, (WgVector[]){start, end}, 2,
                           (WgStroke){palette->accent, pixels(self, 2), TRUE});
        wg_canvas_paint_handle(self, pen, palette, start);
    }
    paint_cell(self, pen, palette, end, cell);
}
