/* Finding the markers inside a map, and what can be done with one. */
#include "app/canvas/interior-private.h"

#include "world/edit.h"

#include <math.h>

#define MARKER_REACH 11 /* pixels */

static const WgMarker *marker_at_index(WgInteriorView *self, guint index)
{
    return &g_array_index(self->markers, WgMarker, index);
}

static gboolean is_selected(WgInteriorView *self, const WgMarker *marker)
{
    return marker->door != NULL &&
           wg_selection_has_door(wg_document_get_selection(self->document), marker->door);
}

static gboolean covers(const WgMarker *marker, WgPoint cell)
{
    for (guint i = 0; marker->kind == WG_MARKER_PORTAL && i < marker->door->n_portals; i++)
        if (wg_area_holds(wg_portal_cells(marker->door->portals[i]), cell))
            return TRUE;
    return FALSE;
}

const WgMarker *wg_interior_view_find_marker(WgInteriorView *self, WgVector pixel)
{
    WgPoint cell = wg_interior_view_cell_at(self, pixel);
    double least = MARKER_REACH;
    const WgMarker *found = NULL;
    for (guint i = 0; i < self->markers->len && self->interior != NULL; i++) {
        const WgMarker *marker = marker_at_index(self, i);
        double distance = wg_vector_distance(wg_interior_view_locate(self, marker->cell), pixel);
        if (covers(marker, cell))
            distance = fmin(distance, MARKER_REACH / 2.0);
        distance -= is_selected(self, marker);
        if (distance <= least) {
            least = distance;
            found = marker;
        }
    }
    return found;
}

const WgMarker *wg_interior_view_find_selected(WgInteriorView *self)
{
    for (guint i = self->markers->len; i-- > 0;)
        if (is_selected(self, marker_at_index(self, i)))
            return marker_at_index(self, i);
    return NULL;
}

void wg_interior_view_select(WgInteriorView *self, const WgMarker *marker)
{
    if (marker != NULL && marker->door != NULL)
        wg_document_select_door(self->document, marker->portal);
    else
        wg_document_select_record(self->document, wg_interior_view_get_map(self));
}

void wg_interior_view_follow(WgInteriorView *self, const WgMarker *marker)
{
    if (marker == NULL || marker->door == NULL)
        return;
    g_autofree char *id =
        g_strdup(marker->kind == WG_MARKER_PORTAL ? marker->portal->to : marker->portal->from);
    if (wg_world_map(self->world, id) != NULL)
        wg_viewpoint_look_inside(self->viewpoint, id);
}

void wg_interior_view_place(WgInteriorView *self, const WgMarker *marker, WgPoint cell)
{
    G_GNUC_UNUSED g_autoptr(GArray) kept = g_array_ref(self->markers);
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    if (marker->kind == WG_MARKER_PORTAL) {
        wg_document_move_door(self->document, marker->door, cell);
    } else if (marker->kind == WG_MARKER_LANDING) {
        wg_document_move_landings(self->document, marker->door, cell);
    } else if (marker->kind == WG_MARKER_START) {
        wg_edit_map(draft, self->map_id)->start = cell;
        wg_interior_view_commit(self, draft, _("Placed the start point"), NULL);
    } else {
        draft->model = WG_MODEL_WALK;
        wg_document_commit(self->document, draft, _("Chose the walking model"));
        (marker->kind == WG_MARKER_ROUTE_START ? wg_routing_set_from : wg_routing_set_to)(
            self->routing, self->map_id, cell);
    }
}

void wg_interior_view_resize(WgInteriorView *self, const WgDoor *door, WgArea bounds)
{
    G_GNUC_UNUSED g_autoptr(GArray) kept = g_array_ref(self->markers);
    g_autoptr(GError) error = NULL;
    if (!wg_document_resize_door(self->document, door, bounds, &error))
        wg_document_tell(self->document, "%s", error->message);
}
