/* The edits that gestures on the canvas end in. */
#include "app/canvas/add-form.h"
#include "app/canvas/canvas-private.h"
#include "draw/arrange.h"
#include "session/mark-edits.h"
#include "world/edit.h"

#define DROP_REACH 7

gboolean wg_canvas_can_move_cards(WgCanvas *self)
{
    if (self->scene->is_gathered)
        wg_document_tell(self->document,
                         _("These maps are drawn together. Choose Show All to move them."));
    return !self->scene->is_gathered;
}

void wg_canvas_move_in(const WgStickies *start, WgWorld *draft, const WgSelection *selection,
                       WgVector shift)
{
    if (start->scene->atlas != NULL)
        wg_atlas_move(start->scene->atlas, draft, selection, shift);
    else
        wg_edit_move(draft, selection, (int)shift.x, (int)shift.y);
    wg_stickies_move(start, draft, selection, shift);
}

/* Strides count from where the maps lay before the drag, which was in line with the others. */
static void drop_tiles(WgCanvas *self, WgWorld *draft, const WgSelection *selection)
{
    const WgGesture *gesture = &self->gesture;
    wg_field_copy(wg_record_type_find(&wg_world_type, "layout"), draft,
                  wg_document_get_world(self->document));
    wg_atlas_drop(self->scene->atlas, draft, selection,
                  (WgVector){gesture->to.x - gesture->from.x, gesture->to.y - gesture->from.y});
}

void wg_canvas_finish_move(WgCanvas *self)
{
    const WgSelection *selection = wg_document_get_selection(self->document);
    if (self->preview == NULL)
        return;
    g_autoptr(WgWorld) draft = wg_record_copy(self->preview);
    g_autofree char *what = wg_selection_describe_placed(selection);
    g_autofree char *description = g_strdup_printf(_("Moved %s"), what);
    g_clear_pointer(&self->preview, wg_record_unref);
    if (self->scene->atlas != NULL)
        drop_tiles(self, draft, selection);
    else
        wg_arrange_nudge(draft, selection);
    if (!wg_document_commit(self->document, draft, description))
        wg_canvas_refresh(self);
}

static const WgCard *card_at_drop(WgCanvas *self)
{
    return wg_canvas_card_at(self, self->gesture.to,
                             DROP_REACH / wg_viewer_get_camera(WG_VIEWER(self))->zoom, NULL);
}

static void added_cb(WgCanvas *self)
{
    wg_session_reveal(self->session, WG_REVEAL_SELECTION);
}

static void ask(WgCanvas *self, const WgAddition *addition, WgVector point)
{
    WgVector pixel = wg_camera_to_pixels(wg_viewer_get_camera(WG_VIEWER(self)), point);
    GtkWidget *form = wg_add_form_new(self->document, addition);
    wg_observe(form, "added", G_CALLBACK(added_cb), self);
    wg_popover_show_at(form, GTK_WIDGET(self), pixel.x, pixel.y);
}

void wg_canvas_finish_connect(WgCanvas *self, gboolean one_way)
{
    const WgGesture *gesture = &self->gesture;
    const WgCard *target = card_at_drop(self);
    const WgCamera *camera = wg_viewer_get_camera(WG_VIEWER(self));
    if (wg_world_map(self->scene->world, gesture->map) == NULL ||
        !wg_box_contains(wg_camera_sees(camera), gesture->to) ||
        (target != NULL && (target->map == NULL || g_str_equal(target->map->id, gesture->map))))
        return;
    WgAddition addition = {.from = gesture->map,
                           .to = target != NULL ? target->map->id : NULL,
                           .adds_map = target == NULL,
                           .position = gesture->to,
                           .one_way = one_way};
    g_autoptr(GError) error = NULL;
    if (addition.adds_map || wg_world_uses_cells(self->scene->world))
        ask(self, &addition, gesture->to);
    else if (!wg_addition_commit(&addition, self->document, &error))
        wg_document_tell(self->document, "%s", error->message);
}

void wg_canvas_finish_retarget(WgCanvas *self)
{
    const WgGesture *gesture = &self->gesture;
    const WgCard *target = card_at_drop(self);
    const WgLink *link = wg_canvas_get_handled_link(self);
    if (link == NULL || target == NULL || target->map == NULL || target == link->cards[0] ||
        target == link->cards[1])
        return;
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    guint n_moved = 0;
    for (guint i = 0; i < link->n_portals; i++) {
        if (!wg_selection_has_portal(wg_document_get_selection(self->document),
                                     link->portals[i]->id))
            continue;
        WgPortal *portal = wg_edit_portal(draft, link->portals[i]->id);
        wg_text_set(g_str_equal(portal->to, gesture->map) ? &portal->to : &portal->from,
                    target->map->id);
        n_moved++;
    }
    g_autofree char *name = wg_world_describe_map(draft, target->map->id);
    g_autofree char *description = g_strdup_printf(
        ngettext("Moved the end of %u portal to %s", "Moved the end of %u portals to %s", n_moved),
        n_moved, name);
    wg_document_commit(self->document, draft, description);
}

void wg_canvas_ask_for_map(WgCanvas *self, const WgAddition *addition, WgVector point)
{
    const WgScene *scene = self->scene;
    WgAddition placed = *addition;
    placed.adds_map = TRUE;
    placed.position = scene->atlas != NULL ? wg_scene_to_graph(scene, point) : point;
    if (scene->atlas != NULL)
        placed.atlas_position = wg_atlas_find_free_place(scene->atlas, scene->world, point);
    ask(self, &placed, point);
}

void wg_canvas_begin_map_at(WgCanvas *self, WgVector point)
{
    wg_canvas_ask_for_map(self, &(WgAddition){0}, point);
}

WgVector wg_canvas_take_spot(WgCanvas *self)
{
    WgViewer *viewer = WG_VIEWER(self);
    gboolean has_spot =
        self->has_spot && wg_box_contains(wg_camera_sees(wg_viewer_get_camera(viewer)), self->spot);
    self->has_spot = FALSE;
    return has_spot ? self->spot : wg_viewer_from_pixels(viewer, wg_viewer_get_pointer(viewer));
}

void wg_canvas_begin_map(WgCanvas *self)
{
    wg_canvas_begin_map_at(self, wg_canvas_take_spot(self));
}

void wg_canvas_begin_portal(WgCanvas *self)
{
    const WgMap *map = wg_document_get_selected_map(self->document);
    if (map == NULL)
        return;
    wg_session_reveal(self->session, WG_REVEAL_SELECTION);
    const WgCard *card = wg_scene_card(self->scene, map->id);
    WgBox box = card != NULL ? wg_canvas_box_of(self, card)
                             : wg_camera_sees(wg_viewer_get_camera(WG_VIEWER(self)));
    ask(self, &(WgAddition){.from = map->id}, (WgVector){box.x, box.y + box.height / 2});
}
