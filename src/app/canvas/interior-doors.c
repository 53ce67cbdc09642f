/* Drawing a door inside a map, and pointing at where a door lands. */
#include "app/canvas/interior-private.h"

#include "app/canvas/add-form.h"
#include "world/edit.h"

struct WgAim {
    WgAddition addition;
    char *from;
    char *to;
    gint64 retargeted; /* a portal of the door that is led elsewhere; 0 for a new door */
};

void wg_aim_free(WgAim *self)
{
    g_free(self->from);
    g_free(self->to);
    g_free(self);
}

void wg_interior_view_stop_aiming(WgInteriorView *self)
{
    if (self->aim == NULL)
        return;
    g_clear_pointer(&self->aim, wg_aim_free);
    wg_interior_view_preview(self, NULL);
    g_signal_emit_by_name(self, "changed");
}

char *wg_interior_view_dup_request(WgInteriorView *self)
{
    if (self->aim == NULL)
        return NULL;
    g_autofree char *from = wg_world_describe_map(self->world, self->aim->from);
    return g_strdup_printf(_("Click where the door from %s lands"), from);
}

void wg_interior_view_preview_landing(WgInteriorView *self, WgPoint cell)
{
    WgAim *aim = self->aim;
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    g_autoptr(WgSelection) added = wg_selection_new();
    g_autoptr(WgDoors) doors = wg_doors_new(draft, aim->from);
    const WgDoor *door = wg_doors_find(doors, aim->retargeted);
    aim->addition.land = cell;
    if (door != NULL)
        wg_edit_retarget_door(draft, door, aim->to, cell);
    gboolean is_shown = aim->retargeted != 0 ||
                        wg_addition_apply(&aim->addition, self->document, draft, added, NULL);
    wg_interior_view_preview(self, cell.known && is_shown ? draft : NULL);
}

void wg_interior_view_land(WgInteriorView *self, WgPoint cell)
{
    g_autofree char *from = g_strdup(self->aim->from);
    g_autofree char *to = g_strdup(self->aim->to);
    g_autoptr(WgDoors) doors = wg_doors_new(wg_document_get_world(self->document), from);
    const WgDoor *door = wg_doors_find(doors, self->aim->retargeted);
    gboolean is_new = self->aim->retargeted == 0;
    WgAddition addition = self->aim->addition;
    addition.from = from;
    addition.to = to;
    addition.land = cell;
    wg_interior_view_stop_aiming(self);

    g_autoptr(GError) error = NULL;
    if (door != NULL)
        wg_document_retarget_door(self->document, door, to, cell);
    else if (!is_new)
        wg_document_tell(self->document, _("That door no longer exists"));
    else if (!wg_addition_commit(&addition, self->document, &error))
        wg_document_tell(self->document, "%s", error->message);
}

static void answered_cb(WgInteriorView *self, const WgAddition *addition)
{
    WgAim *aim = g_new(WgAim, 1);
    *aim = (WgAim){.addition = *addition,
                   .from = g_strdup(addition->from),
                   .to = g_strdup(addition->to),
                   .retargeted = self->asked_for};
    aim->addition.name = NULL;
    aim->addition.from = aim->from;
    aim->addition.to = aim->to;
    wg_viewpoint_look_inside(self->viewpoint, aim->to);
    wg_interior_view_stop_aiming(self);
    self->aim = aim;
    g_signal_emit_by_name(self, "changed");
}

static void closed_cb(WgInteriorView *self)
{
    self->outline = WG_NO_AREA;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void ask(WgInteriorView *self, GtkWidget *form, WgArea cells)
{
    WgBox box = wg_interior_box_of(self->world, wg_viewer_get_camera(WG_VIEWER(self)), cells);
    wg_observe(form, "answered", G_CALLBACK(answered_cb), self);
    wg_observe(form, "closed", G_CALLBACK(closed_cb), self);
    wg_popover_show_at(form, GTK_WIDGET(self), box.x, box.y + box.height / 2);
}

void wg_interior_view_begin_door(WgInteriorView *self, WgArea cells)
{
    WgAddition addition = {.from = self->map_id, .cells = cells};
    self->asked_for = 0;
    self->outline = cells;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    ask(self, wg_add_form_new_asking(self->document, &addition, WG_ASK_DOOR), cells);
}

void wg_interior_view_begin_retarget(WgInteriorView *self, const WgMarker *marker)
{
    WgAddition addition = {.from = marker->portal->from};
    self->asked_for = marker->portal->id;
    ask(self, wg_add_form_new_asking(self->document, &addition, WG_ASK_TARGET),
        wg_area_of_cell(marker->cell));
}
