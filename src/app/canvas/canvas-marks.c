/* Sticky notes on the canvas, and lining up what is selected. */
#include "app/canvas/canvas-private.h"
#include "app/forms/form.h"
#include "draw/arrange.h"
#include "session/mark-edits.h"
#include "world/stickies.h"

#include <math.h>

#define LEAST_GAP 8

const WgStickies *wg_canvas_get_stickies(WgCanvas *self)
{
    if (self->stickies != NULL && self->stickies->scene == self->scene)
        return self->stickies;
    g_clear_pointer(&self->stickies, wg_stickies_unref);
    self->stickies = wg_stickies_new(self->scene, wg_viewer_get_pen(WG_VIEWER(self)));
    return self->stickies;
}

WgBox wg_canvas_bound_selection(WgCanvas *self)
{
    const WgSelection *selection = wg_document_get_selection(self->document);
    return wg_box_union(wg_scene_bound_selection(self->scene, selection),
                        wg_stickies_bound_selection(wg_canvas_get_stickies(self), selection));
}

static gboolean sticky_entered_cb(gpointer owner, WgForm *form, gconstpointer original,
                                  gpointer sticky, GError **error)
{
    if (((const WgSticky *)sticky)->text == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("Type the note's text."));
    wg_document_put_sticky(WG_CANVAS(owner)->document, original, sticky);
    return TRUE;
}

static void ask(WgCanvas *self, const WgSticky *sticky, const char *accept_label)
{
    WgForm *form = wg_form_new(self->document, sticky);
    wg_form_add_field(form, "text", _("Shift+Enter begins a new line"));
    wg_form_add_field(form, "map", _("No map"));
    wg_form_add_field(form, "colour", _("Yellow"));
    wg_form_ask(form, self, _("Sticky Note"), accept_label, sticky_entered_cb);
}

/* What the cards take up, but for those in `moving`. */
static WgRoom *inspect_room(WgCanvas *self, const WgSelection *moving, double gap)
{
    WgRoom *room = wg_room_new(gap, WG_CARD_HEIGHT);
    for (guint i = 0; i < self->scene->n_cards; i++) {
        const WgCard *card = &self->scene->cards[i];
        if (card->map == NULL || !wg_selection_has_record(moving, card->map))
            wg_room_take(room, card->box);
    }
    return room;
}

void wg_canvas_begin_sticky(WgCanvas *self)
{
    wg_canvas_catch_up(self);
    const WgMap *map = wg_document_get_selected_map(self->document);
    const WgCard *card = map != NULL ? wg_scene_card(self->scene, map->id) : NULL;
    g_autoptr(WgSticky) sticky = wg_sticky_new(NULL);
    WgVector centre = wg_canvas_take_spot(self);
    if (card != NULL) {
        wg_text_set(&sticky->map, map->id);
        centre = wg_stickies_find_place(wg_canvas_get_stickies(self), card);
    }
    wg_sticky_put(sticky, self->scene, centre);
    ask(self, sticky, _("Add"));
}

void wg_canvas_edit_sticky(WgCanvas *self)
{
    g_autoptr(GPtrArray) selected = wg_selection_records(
        wg_document_get_selection(self->document), wg_document_get_world(self->document)->stickies);
    if (selected->len > 0)
        ask(self, selected->pdata[0], _("Apply"));
}

static void move_record(WgCanvas *self, WgWorld *draft, gconstpointer record, WgVector shift)
{
    g_autoptr(WgSelection) one = wg_selection_new();
    wg_selection_set_record(one, record, TRUE);
    if (shift.x != 0 || shift.y != 0)
        wg_canvas_move_in(wg_canvas_get_stickies(self), draft, one, shift);
}

void wg_canvas_align(WgCanvas *self, WgAlignment how)
{
    wg_canvas_catch_up(self);
    if (!wg_canvas_can_move_cards(self))
        return;
    const WgSelection *selection = wg_document_get_selection(self->document);
    const WgStickies *stickies = wg_canvas_get_stickies(self);
    g_autoptr(GPtrArray) records = g_ptr_array_new();
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(WgBox));
    for (guint i = 0; i < self->scene->n_cards; i++) {
        const WgCard *card = &self->scene->cards[i];
        if (card->map == NULL || !wg_selection_has_record(selection, card->map))
            continue;
        g_ptr_array_add(records, (gpointer)card->map);
        g_array_append_val(boxes, card->box);
    }
    for (const WgSlip *slip = stickies->slips; slip < stickies->slips + stickies->n_slips; slip++) {
        gboolean is_carried =
            slip->card != NULL && wg_selection_has_record(selection, slip->card->map);
        if (is_carried || !wg_selection_has_record(selection, slip->sticky))
            continue;
        g_ptr_array_add(records, (gpointer)slip->sticky);
        g_array_append_val(boxes, slip->box);
    }
    g_autofree WgBox *aligned = g_memdup2(boxes->data, boxes->len * sizeof(WgBox));
    g_autoptr(WgRoom) room =
        inspect_room(self, selection, self->scene->atlas != NULL ? 0 : LEAST_GAP);
    wg_align(aligned, boxes->len, how, room);

    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    for (guint i = 0; i < boxes->len; i++) {
        WgBox before = g_array_index(boxes, WgBox, i);
        move_record(self, draft, records->pdata[i],
                    (WgVector){round(aligned[i].x - before.x), round(aligned[i].y - before.y)});
    }
    g_autofree char *what = wg_selection_describe_placed(selection);
    g_autofree char *description =
        g_strdup_printf(how >= WG_SPACE_ACROSS ? _("Spaced %s evenly") : _("Aligned %s"), what);
    wg_document_commit(self->document, draft, description);
}
