/* What the arrow keys do on the canvas. */
#include "app/canvas/canvas-private.h"

#include "draw/arrange.h"
#include "session/mark-edits.h"

#include <math.h>

#define STRIDE 20

typedef struct {
    WgVector from;
    WgVector direction;
    gboolean looks_behind;
    double least;
} Search;

/* Than all before it. What lies straight ahead is favoured. */
static gboolean is_nearer(Search *search, WgBox box)
{
    WgVector way = {box.x - search->from.x, box.y - search->from.y};
    double ahead = way.x * search->direction.x + way.y * search->direction.y;
    double aside = way.x * search->direction.y - way.y * search->direction.x;
    double distance = fabs(ahead) + 2 * fabs(aside);
    if ((ahead <= 1 && !search->looks_behind) || distance >= search->least)
        return FALSE;
    search->least = distance;
    return TRUE;
}

/* The nearest card or note that lies that way from the selection. */
static void select_neighbour(WgCanvas *self, WgVector direction)
{
    WgBox bounds = wg_canvas_bound_selection(self);
    WgVector from =
        bounds.width >= 0 ? wg_box_centre(bounds) : wg_viewer_get_camera(WG_VIEWER(self))->centre;
    const WgCard *best = NULL;
    Search search = {from, direction, bounds.width < 0, G_MAXDOUBLE};
    for (guint i = 0; i < self->scene->n_cards; i++)
        if (is_nearer(&search, self->scene->cards[i].box))
            best = &self->scene->cards[i];
    const WgStickies *stickies = wg_canvas_get_stickies(self);
    const WgSticky *sticky = NULL;
    for (guint i = 0; i < stickies->n_slips; i++)
        if (is_nearer(&search, stickies->slips[i].box))
            sticky = stickies->slips[i].sticky;
    if (sticky != NULL)
        wg_document_select_record(self->document, sticky);
    if (sticky != NULL || best == NULL)
        return;
    g_autoptr(WgSelection) selection = wg_selection_new();
    wg_scene_select_card(self->scene, best, selection, TRUE);
    wg_document_select(self->document, selection);
}

static void stride(WgCanvas *self, WgVector direction, double length)
{
    const WgSelection *selection = wg_document_get_selection(self->document);
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    g_autofree char *gesture = g_strdup_printf("stride %u", self->n_strides);
    g_autofree char *what = wg_selection_describe_placed(selection);
    g_autofree char *description = g_strdup_printf(_("Moved %s"), what);
    if (!wg_canvas_can_move_cards(self))
        return;
    if (self->scene->atlas != NULL)
        wg_atlas_stride(self->scene->atlas, draft, selection, direction, length > STRIDE);
    else
        wg_arrange_stride(draft, selection, WG_POINT(direction.x * length, direction.y * length));
    wg_stickies_move(wg_canvas_get_stickies(self), draft, selection,
                     (WgVector){direction.x * length, direction.y * length});
    wg_document_commit_gesture(self->document, draft, description, gesture);
}

static gboolean key_pressed_cb(WgCanvas *self, guint key, guint code, GdkModifierType state)
{
    WgVector direction;
    if (!gtk_widget_is_focus(GTK_WIDGET(self)) || !wg_key_get_direction(key, &direction)) {
        self->n_strides += key != GDK_KEY_Shift_L && key != GDK_KEY_Shift_R;
        return FALSE;
    }
    if (state & GDK_ALT_MASK)
        select_neighbour(self, direction);
    else if (!(state & GDK_CONTROL_MASK) &&
             wg_selection_n_placed(wg_document_get_selection(self->document)) > 0)
        stride(self, direction, state & GDK_SHIFT_MASK ? STRIDE * 5 : STRIDE);
    else
        return FALSE;
    wg_session_reveal(self->session, WG_REVEAL_SELECTION);
    return TRUE;
}

static void end_strides(WgCanvas *self)
{
    self->n_strides++;
}

void wg_canvas_init_input(WgCanvas *self)
{
    wg_widget_on_key(GTK_WIDGET(self), GTK_PHASE_CAPTURE, G_CALLBACK(key_pressed_cb), self);
    wg_observe(self->document, "selection-changed", G_CALLBACK(end_strides), self);
}
