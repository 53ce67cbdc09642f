#include "world/door-edits.h"

#include "world/edit.h"

void wg_selection_set_door(WgSelection *self, const WgDoor *door, gboolean selected)
{
    for (guint i = 0; i < door->n_portals; i++)
        wg_selection_set_portal(self, door->portals[i]->id, selected);
}

gboolean wg_selection_has_door(const WgSelection *self, const WgDoor *door)
{
    for (guint i = 0; i < door->n_portals; i++)
        if (wg_selection_has_portal(self, door->portals[i]->id))
            return TRUE;
    return FALSE;
}

WgPoint wg_door_find_landing(const WgDoor *door)
{
    WgPoint land = door->middle->land;
    for (guint i = 0; i < door->n_portals && !land.known; i++)
        land = door->portals[i]->land;
    return land;
}

/* Where `cell` goes when `from` goes to `to`. */
static WgPoint carry(WgPoint cell, WgPoint from, WgPoint to)
{
    if (!cell.known || !to.known)
        return to;
    return WG_POINT(CLAMP((gint64)cell.x + to.x - from.x, G_MININT32, G_MAXINT32),
                    CLAMP((gint64)cell.y + to.y - from.y, G_MININT32, G_MAXINT32));
}

void wg_edit_move_door(WgWorld *draft, const WgDoor *door, WgPoint cell)
{
    for (guint i = 0; i < door->n_portals; i++) {
        WgPortal *portal = wg_edit_portal(draft, door->portals[i]->id);
        WgArea *area = &portal->area;
        if (wg_area_is_known(*area)) {
            WgPoint corner = carry(WG_POINT(area->x, area->y), door->middle->at, cell);
            area->x = CLAMP(corner.x, -WG_FARTHEST_AREA, WG_FARTHEST_AREA);
            area->y = CLAMP(corner.y, -WG_FARTHEST_AREA, WG_FARTHEST_AREA);
        }
        portal->at = carry(portal->at, door->middle->at, cell);
        if (wg_area_is_known(*area))
            portal->at = wg_area_nearest_cell(*area, portal->at);
    }
}

void wg_edit_move_landings(WgWorld *draft, const WgDoor *door, WgPoint cell)
{
    WgPoint from = wg_door_find_landing(door);
    for (guint i = 0; i < door->n_portals; i++)
        wg_edit_portal(draft, door->portals[i]->id)->land =
            carry(door->portals[i]->land, from, cell);
}

void wg_edit_retarget_door(WgWorld *draft, const WgDoor *door, const char *to, WgPoint land)
{
    for (guint i = 0; i < door->n_portals; i++) {
        WgPortal *portal = wg_edit_portal(draft, door->portals[i]->id);
        wg_text_set(&portal->to, to);
        portal->land = land;
    }
}

static gboolean check_size(WgArea cells, GError **error)
{
    return wg_area_is_valid(cells) ||
           wg_fail(error, WG_ERROR_LIMIT, _("A door has a limit of %d cells a side"),
                   WG_MAX_AREA_SIDE);
}

static gboolean check_run(gint64 n_cells, GError **error)
{
    return n_cells <= WG_MAX_RUN ||
           wg_fail(error, WG_ERROR_LIMIT,
                   _("A door with a portal for each cell has a limit of %d cells"), WG_MAX_RUN);
}

static void resize_area(WgWorld *draft, const WgPortal *old, WgArea bounds)
{
    WgPortal *portal = wg_edit_portal(draft, old->id);
    gboolean was_centred = wg_point_equal(old->at, wg_area_centre(wg_portal_cells(old)));
    if (was_centred || !wg_area_holds(bounds, old->at))
        portal->at = wg_area_centre(bounds);
    portal->area = wg_area_count_cells(bounds) > 1 || old->seam ? bounds : WG_NO_AREA;
    if (old->seam && old->at.known && old->land.known)
        portal->land = carry(old->land, old->at, portal->at);
}

static int find_cell(const GArray *cells, WgPoint cell)
{
    for (guint i = 0; i < cells->len; i++)
        if (wg_point_equal(g_array_index(cells, WgPoint, i), cell))
            return (int)i;
    return -1;
}

static void add_cell(GArray *cells, WgPoint cell)
{
    if (find_cell(cells, cell) < 0)
        g_array_append_val(cells, cell);
}

static int sign(gint64 number)
{
    return (number > 0) - (number < 0);
}

static void add_line(GArray *cells, WgPoint from, WgPoint to)
{
    add_cell(cells, from);
    while (!wg_point_equal(from, to) && cells->len <= WG_MAX_RUN) {
        from = WG_POINT(from.x + sign(to.x - from.x), from.y + sign(to.y - from.y));
        add_cell(cells, from);
    }
}

/* From one end of a run to those sides of `after` that have moved outwards there. */
static void extend_end(GArray *cells, WgPoint end, WgPoint other_end, WgArea before, WgArea after)
{
    WgPoint old_last = wg_area_last_cell(before);
    WgPoint last = wg_area_last_cell(after);
    WgPoint from = wg_area_nearest_cell(after, end);
    WgPoint to = from;
    if (end.x >= other_end.x && last.x > old_last.x)
        to.x = last.x;
    else if (end.x <= other_end.x && after.x < before.x)
        to.x = after.x;
    if (end.y >= other_end.y && last.y > old_last.y)
        to.y = last.y;
    else if (end.y <= other_end.y && after.y < before.y)
        to.y = after.y;
    if (!wg_point_equal(from, to))
        add_line(cells, from, to);
}

static gboolean fills_bounds(const WgDoor *door)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(WgPoint));
    for (guint i = 0; i < door->n_portals; i++)
        add_cell(cells, door->portals[i]->at);
    return cells->len >= wg_area_count_cells(door->bounds);
}

/* It stops soon after the limit. */
static GArray *list_run_cells(const WgDoor *door, WgArea bounds)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(WgPoint));
    if (fills_bounds(door)) {
        for (int i = 0; i < MIN(wg_area_count_cells(bounds), WG_MAX_RUN + 1); i++)
            g_array_append_vals(
                cells, &WG_POINT(bounds.x + i % bounds.width, bounds.y + i / bounds.width), 1);
        return cells;
    }
    for (guint i = 0; i < door->n_portals; i++)
        if (wg_area_holds(bounds, door->portals[i]->at))
            add_cell(cells, door->portals[i]->at);
    WgPoint first = door->portals[0]->at;
    WgPoint last = door->portals[door->n_portals - 1]->at;
    extend_end(cells, first, last, door->bounds, bounds);
    extend_end(cells, last, first, door->bounds, bounds);
    if (cells->len == 0)
        add_cell(cells, wg_area_centre(bounds));
    return cells;
}

static const WgPortal *find_nearest(const WgDoor *door, WgPoint cell)
{
    const WgPortal *nearest = NULL;
    gint64 least = G_MAXINT64;
    for (guint i = 0; i < door->n_portals; i++) {
        WgPoint at = door->portals[i]->at;
        gint64 distance = ABS((gint64)at.x - cell.x) + ABS((gint64)at.y - cell.y);
        if (distance < least) {
            least = distance;
            nearest = door->portals[i];
        }
    }
    return nearest;
}

static void put_on_cell(WgPortal *portal, WgPoint cell)
{
    portal->area = WG_NO_AREA;
    portal->at = cell;
}

/* Portals that lose their cell take the new ones first, and so keep their ids and lines. */
static gboolean resize_run(WgWorld *draft, const WgDoor *door, WgArea bounds, WgSelection *resized,
                           GError **error)
{
    g_autoptr(GArray) cells = list_run_cells(door, bounds);
    if (!check_run(cells->len, error))
        return FALSE;
    g_autoptr(GArray) vacant = g_array_copy(cells);
    for (guint i = 0; i < door->n_portals; i++) {
        int index = find_cell(vacant, door->portals[i]->at);
        if (index >= 0)
            g_array_remove_index(vacant, (guint)index);
    }
    g_autoptr(WgSelection) spare = wg_selection_new();
    guint n_filled = 0;
    for (guint i = 0; i < door->n_portals; i++) {
        const WgPortal *portal = door->portals[i];
        gboolean stays = find_cell(cells, portal->at) >= 0;
        gboolean moves = !stays && n_filled < vacant->len;
        if (moves)
            put_on_cell(wg_edit_portal(draft, portal->id),
                        g_array_index(vacant, WgPoint, n_filled++));
        wg_selection_set_portal(stays || moves ? resized : spare, portal->id, TRUE);
    }
    for (; n_filled < vacant->len; n_filled++) {
        WgPoint cell = g_array_index(vacant, WgPoint, n_filled);
        WgPortal *portal = wg_record_copy(find_nearest(door, cell));
        put_on_cell(portal, cell);
        gint64 id = wg_edit_add_portal(draft, portal, error);
        if (id == 0)
            return FALSE;
        wg_selection_set_portal(resized, id, TRUE);
    }
    if (wg_selection_n_portals(spare) > 0)
        wg_edit_delete(draft, spare);
    return TRUE;
}

gboolean wg_edit_resize_door(WgWorld *draft, const WgDoor *door, WgArea bounds, WgDoorStyle style,
                             WgSelection *resized, GError **error)
{
    if (!check_size(bounds, error))
        return FALSE;
    gboolean is_area = wg_area_is_known(door->middle->area) || style == WG_DOORS_AS_AREAS;
    if (door->n_portals > 1 || !is_area)
        return resize_run(draft, door, bounds, resized, error);
    resize_area(draft, door->middle, bounds);
    wg_selection_set_door(resized, door, TRUE);
    return TRUE;
}

static gboolean add_part(WgWorld *draft, const WgNewDoor *door, WgArea part, WgSelection *added,
                         GError **error)
{
    WgPortal *portal = wg_record_copy(door->model);
    WgPoint centre = wg_area_centre(door->cells);
    portal->at = wg_area_centre(part);
    portal->area = wg_area_count_cells(part) > 1 ? part : WG_NO_AREA;
    int offset =
        door->cells.width >= door->cells.height ? portal->at.x - centre.x : portal->at.y - centre.y;
    portal->land = wg_door_site_find_landing(door->arrival, door->doorstep, offset);
    gint64 id = wg_edit_add_portal(draft, portal, error);
    wg_selection_set_portal(added, id, id != 0);
    return id != 0;
}

gboolean wg_edit_add_door(WgWorld *draft, const WgNewDoor *door, WgSelection *added, GError **error)
{
    WgArea cells = door->cells;
    gint64 n_cells = wg_area_count_cells(cells);
    if (n_cells > 1 && !check_size(cells, error))
        return FALSE;
    if (n_cells <= 1 || door->style == WG_DOORS_AS_AREAS)
        return add_part(draft, door, cells, added, error);
    if (!check_run(n_cells, error))
        return FALSE;
    for (int i = 0; i < n_cells; i++)
        if (!add_part(draft, door,
                      WG_AREA(cells.x + i % cells.width, cells.y + i / cells.width, 1, 1), added,
                      error))
            return FALSE;
    return TRUE;
}
