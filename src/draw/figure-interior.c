/* The inside of one map, as a figure. */
#include "draw/figure-kinds.h"

#include <math.h>

#define MARGIN 36
#define NATURAL_SIDE 860.0
#define CAPTION_MARGIN 90
#define MOST_PIXELS_PER_CELL 28

static gboolean stage(WgFigure *self, const WgRouteContext *context, GError **error)
{
    self->interior = wg_interior_new(context, self->view->maps[0], self->route, self->palette);
    return wg_progress_go_on(context->progress, error);
}

static void frame(WgFigure *self, WgPen *pen, WgVector room)
{
    WgBox box = self->interior->bounds;
    if (room.x > 0) {
        self->camera = (WgCamera){.width = room.x, .height = room.y};
        wg_camera_frame(&self->camera, box, MARGIN, 2 * MOST_PIXELS_PER_CELL);
        return;
    }
    double zoom = fmin(MOST_PIXELS_PER_CELL, NATURAL_SIDE / fmax(1, fmax(box.width, box.height)));
    self->camera = (WgCamera){wg_box_centre(box), zoom,
                              ceil(box.width * zoom + 2 * MARGIN) + 2 * CAPTION_MARGIN,
                              ceil(box.height * zoom + 2 * MARGIN)};
}

static void paint(const WgFigure *self, WgPen *pen)
{
    const WgRoute *route = self->route;
    WgInteriorPainting painting = {pen, self->palette, &self->camera, self->world};
    WgRouteEnds ends = route != NULL
                           ? (WgRouteEnds){route->from->id, route->to->id, route->at, route->to_at}
                           : (WgRouteEnds){0};
    g_autoptr(GArray) markers = wg_interior_list_markers(self->world, self->interior->map, &ends);
    wg_interior_paint_ground(&painting, self->interior);
    wg_interior_paint_walks(&painting, self->interior);
    wg_interior_paint_markers(&painting, markers, route, NULL);
}

static void list_places(const WgFigure *self, GArray *places)
{
    WgMapPlace place = {.map = self->interior->map,
                        .box = wg_camera_box_to_pixels(&self->camera, self->interior->bounds)};
    g_array_append_val(places, place);
}

const WgFigureKind wg_figure_of_interior = {stage, frame, paint, list_places};
