/* Painting the cells of a map. */
#include "app/canvas/interior-private.h"

#include "base/limits.h"
#include "world/edit.h"

#include <math.h>

/* What a stroke paints on: the project's cells, a copy of the file's, or new open ground. */
static WgGrid *dup_paintable_grid(WgInteriorView *self)
{
    const WgMap *map = wg_interior_view_get_map(self);
    const WgInterior *interior = self->interior;
    if (map->painted != NULL)
        return wg_grid_ref(map->painted);
    if (interior->map->painted != NULL || g_strcmp0(interior->map->grid, map->grid) != 0)
        return NULL;
    /* A painted grid is saved in a format that begins at 0,0. */
    if (interior->grid != NULL && !wg_point_equal(wg_grid_origin(interior->grid), WG_POINT(0, 0))) {
        wg_document_tell(self->document, _("Paint the walls of an infinite map in Tiled"));
        return NULL;
    }
    if (interior->grid != NULL)
        return wg_grid_ref(interior->grid);
    WgBox bounds = interior->bounds;
    double width = ceil(bounds.x + bounds.width / 2);
    double height = ceil((self->world->y_up ? -bounds.y : bounds.y) + bounds.height / 2);
    if (interior->problem != NULL)
        wg_document_tell(self->document, _("Remove the unreadable grid before painting a new one"));
    else if (fmax(width, height) > WG_MAX_GRID_SIDE)
        wg_document_tell(self->document, _("A grid has a limit of %d cells a side"),
                         WG_MAX_GRID_SIDE);
    else
        return wg_grid_new((int)width, (int)height, NULL);
    return NULL;
}

static void add_dab(const WgInteriorView *self, GArray *cells, WgPoint centre)
{
    int reach = (self->brush_size - 1) / 2;
    for (int y = -reach; y < self->brush_size - reach; y++)
        for (int x = -reach; x < self->brush_size - reach; x++)
            g_array_append_vals(cells, &WG_POINT((gint64)centre.x + x, (gint64)centre.y + y), 1);
}

void wg_interior_view_paint_to(WgInteriorView *self, WgPoint cell)
{
    g_autoptr(WgGrid) grid = dup_paintable_grid(self);
    if (grid == NULL) {
        self->last_dab = WG_NOWHERE;
        return;
    }
    WgPoint from = self->last_dab;
    double dx = (double)cell.x - from.x;
    double dy = (double)cell.y - from.y;
    int n_steps = (int)CLAMP(fmax(fabs(dx), fabs(dy)), 1, WG_MAX_GRID_SIDE);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(WgPoint));
    for (int i = 1; i <= n_steps; i++) {
        WgPoint dab = WG_POINT(round(from.x + dx * i / n_steps), round(from.y + dy * i / n_steps));
        add_dab(self, cells, dab);
        g_array_append_val(self->dabs, dab);
    }
    self->last_dab = cell;
    g_autoptr(WgGrid) painted = wg_grid_paint(grid, (const WgPoint *)(gpointer)cells->data,
                                              cells->len, self->tool == WG_INSIDE_CLEAR);
    if (painted == grid) {
        g_array_set_size(self->dabs, self->dabs->len - (guint)n_steps);
        return;
    }
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    g_autofree char *gesture = g_strdup_printf("stroke %u", self->n_strokes);
    WgMap *map = wg_edit_map(draft, self->map_id);
    wg_text_set(&map->grid, NULL);
    g_clear_pointer(&map->painted, wg_grid_unref);
    map->painted = g_steal_pointer(&painted);
    wg_interior_view_commit(self, draft,
                            self->tool == WG_INSIDE_CLEAR ? _("Cleared cells") : _("Blocked cells"),
                            gesture);
}

static WgBox box_of_dab(WgInteriorView *self, WgPoint centre)
{
    int reach = (self->brush_size - 1) / 2;
    int rest = self->brush_size - 1 - reach;
    return wg_box_grow(
        wg_box_between(wg_interior_view_locate(
                           self, WG_POINT((gint64)centre.x - reach, (gint64)centre.y - reach)),
                       wg_interior_view_locate(
                           self, WG_POINT((gint64)centre.x + rest, (gint64)centre.y + rest))),
        wg_viewer_get_camera(WG_VIEWER(self))->zoom / 2);
}

void wg_interior_view_paint_brush(WgInteriorView *self, WgPen *pen, const WgPalette *palette)
{
    for (guint i = 0; i < self->dabs->len; i++)
        wg_pen_fill_box(pen, box_of_dab(self, g_array_index(self->dabs, WgPoint, i)), 0,
                        self->tool == WG_INSIDE_CLEAR ? palette->ground : palette->wall);
    if (wg_interior_view_has_brush(self) && self->hovered.known)
        wg_pen_stroke_box(pen, box_of_dab(self, self->hovered), 0,
                          (WgStroke){palette->accent, 1.5, FALSE});
}
