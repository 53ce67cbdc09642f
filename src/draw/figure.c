#include "draw/figure.h"

#include "draw/paint-marks.h"
#include "routes/groups.h"
#include "routes/spread.h"

#include <math.h>

#define MARGIN 36
#define PAGE_WIDTH 1400.0
#define PAGE_HEIGHT 1000.0
#define INTERIOR_SIDE 860.0
#define INTERIOR_MARGIN 90
#define MOST_PIXELS_PER_CELL 28
#define MOST_FRAMINGS 8
#define MOST_MAPS_ROUND_A_ROUTE 100

void wg_figure_free(WgFigure *self)
{
    g_clear_pointer(&self->interior, wg_interior_free);
    g_clear_pointer(&self->scene, wg_scene_unref);
    g_clear_pointer(&self->route, wg_route_unref);
    g_clear_pointer(&self->marks, wg_marks_unref);
    wg_record_unref(self->world);
    g_free(self);
}

static gboolean check_names(const WgWorld *world, const WgView *view, GError **error)
{
    gboolean has_maps = view->maps != NULL && view->maps[0] != NULL;
    const char *ids[] = {view->from, view->to, view->around,
                         view->show == WG_SHOW_INSIDE && has_maps ? view->maps[0] : NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(ids); i++)
        if (ids[i] != NULL && wg_world_map(world, ids[i]) == NULL)
            return wg_fail(error, WG_ERROR_INVALID, _("Map %s no longer exists."), ids[i]);
    if (view->profile != NULL && wg_list_find(world->profiles, view->profile) == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("No profile is named “%s”"), view->profile);
    if (view->show == WG_SHOW_ROUTE && (view->from == NULL || view->to == NULL))
        return wg_fail(error, WG_ERROR_INVALID, _("No route is chosen."));
    if ((view->show == WG_SHOW_MAPS || view->show == WG_SHOW_INSIDE) && !has_maps)
        return wg_fail(error, WG_ERROR_INVALID, _("No map is selected."));
    if (view->show == WG_SHOW_REGION && view->region == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("No region is chosen."));
    if (view->show == WG_SHOW_AREA && !(view->centre.known && view->size.known))
        return wg_fail(error, WG_ERROR_INVALID, _("A view of an area needs a centre and a size."));
    return TRUE;
}

static void init_filter(WgFilter *filter, const WgWorld *world, const WgView *view)
{
    if (view->show != WG_SHOW_MAPS && view->show != WG_SHOW_REGION) {
        wg_filter_init(filter, view);
        return;
    }
    wg_filter_init(filter, &(WgView){.hide_teleports = view->hide_teleports});
    filter->only = view->show == WG_SHOW_REGION
                       ? wg_select_map_set(world, &(WgMapSet){.region = view->region})
                       : wg_selection_new();
    for (guint i = 0; view->show == WG_SHOW_MAPS && view->maps[i] != NULL; i++)
        wg_selection_set_map(filter->only, view->maps[i], TRUE);
}

static WgCamera frame(WgBox box, double zoom, double margin)
{
    return (WgCamera){wg_box_centre(box), zoom, ceil(box.width * zoom + 2 * margin),
                      ceil(box.height * zoom + 2 * margin)};
}

static double zoom_for_page(WgBox box)
{
    return fmin(1, fmin(PAGE_WIDTH / fmax(box.width, 1), PAGE_HEIGHT / fmax(box.height, 1)));
}

static WgBox bound_drawn_route(const WgFigure *self, double zoom)
{
    g_autoptr(WgDrawnRoute) drawn_route = wg_drawn_route_new(self->scene, self->route, zoom, NULL);
    return drawn_route->bounds;
}

/* A route is fitted to a page, on which its names stay readable. Its stops grow as the camera draws
 * back, so their bounds and the zoom are settled in turn. */
static WgCamera frame_route(const WgFigure *self, WgBox box)
{
    double zoom = 1;
    for (int round = 0; round < MOST_FRAMINGS; round++) {
        double fitting = zoom_for_page(wg_box_union(box, bound_drawn_route(self, zoom)));
        if (fitting >= zoom * 0.95)
            break;
        zoom = fitting;
    }
    return frame(wg_box_union(box, bound_drawn_route(self, zoom)), zoom, 2 * MARGIN);
}

static gboolean stage_world(WgFigure *self, const WgView *view, GError **error)
{
    g_auto(WgFilter) filter;
    init_filter(&filter, self->world, view);
    const WgMap *home = wg_world_find_home(self->world);
    self->scene = wg_scene_new(self->world, &filter, self->route, home != NULL ? home->id : NULL);
    if (self->scene->n_cards == 0 && view->show == WG_SHOW_REGION)
        return wg_fail(error, WG_ERROR_INVALID, _("No map is in the region “%s”."), view->region);
    if (self->scene->n_cards == 0 && filter.only != NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("There are no such maps to show."));
    WgBox area = {view->centre.x, view->centre.y, view->size.x, view->size.y};
    WgBox whole = wg_box_union(self->scene->bounds, bound_drawn_route(self, 1));
    self->omits_cut_cards = view->show == WG_SHOW_ROUTE;
    if (view->show == WG_SHOW_AREA)
        self->camera = frame(area, zoom_for_page(area), 0);
    else if (view->show == WG_SHOW_ROUTE && bound_drawn_route(self, 1).width >= 0)
        self->camera = frame_route(self, WG_BOX_EMPTY);
    else
        self->camera = frame(whole.width >= 0 ? whole : (WgBox){0, 0, 1, 1}, 1, MARGIN);
    return TRUE;
}

static gboolean stage_interior(WgFigure *self, const WgRouteContext *context, const char *id,
                               GError **error)
{
    self->interior = wg_interior_new(context, id, self->route, self->palette);
    if (!wg_progress_go_on(context->progress, error))
        return FALSE;
    WgBox box = self->interior->bounds;
    self->camera =
        frame(box, fmin(MOST_PIXELS_PER_CELL, INTERIOR_SIDE / fmax(1, fmax(box.width, box.height))),
              MARGIN);
    self->camera.width += 2 * INTERIOR_MARGIN;
    return TRUE;
}

WgFigure *wg_figure_new(const WgRouteContext *context, const WgView *view, GError **error)
{
    if (!check_names(context->world, view, error))
        return NULL;
    WgRouteContext own = *context;
    own.model = view->model != WG_UNSET ? (WgModel)view->model : own.model;
    own.profile =
        view->profile != NULL ? wg_list_find(own.world->profiles, view->profile) : own.profile;
    g_autoptr(WgFigure) self = g_new0(WgFigure, 1);
    self->world = wg_record_ref(own.world);
    self->wall = -1;
    self->palette = wg_palette(view->theme == WG_THEME_DARK);
    if (view->from != NULL && view->to != NULL) {
        self->route =
            wg_route_find(&own, &(WgRouteEnds){view->from, view->to, view->at, view->to_at}, error);
        if (self->route == NULL)
            return NULL;
        if (own.model != WG_MODEL_WALK)
            self->wall = wg_route_find_wall(self->route, own.walker, own.progress);
    }
    if (view->show == WG_SHOW_INSIDE)
        return stage_interior(self, &own, view->maps[0], error) ? g_steal_pointer(&self) : NULL;
    if (view->colouring != WG_COLOUR_BY_REGION) {
        self->marks = wg_marks_new(&own, view->colouring,
                                   view->colouring == WG_COLOUR_BY_DISTANCE ? view->colouring_map
                                                                            : view->colouring_tag,
                                   error);
        if (self->marks == NULL)
            return NULL;
    }
    return stage_world(self, view, error) ? g_steal_pointer(&self) : NULL;
}

static void paint_interior(const WgFigure *self, WgPen *pen)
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

static void paint_world(const WgFigure *self, WgPen *pen)
{
    const WgCamera *camera = &self->camera;
    g_autoptr(WgDrawnRoute) drawn_route =
        wg_drawn_route_new(self->scene, self->route, camera->zoom, NULL);
    WgPainting painting = {pen,  self->palette,        camera, self->scene, self->marks,
                           NULL, self->omits_cut_cards};
    wg_pen_push(pen, wg_camera_to_pixels(camera, (WgVector){0, 0}), camera->zoom);
    wg_paint_world(&painting, drawn_route->legs->len > 0);
    wg_paint_highlights(&painting, drawn_route, NULL);
    if (self->route != NULL && !self->route->reachable)
        wg_paint_culprits(&painting, drawn_route, self->route->culprits);
    wg_pen_pop(pen);
}

void wg_figure_paint(const WgFigure *self, WgPen *pen)
{
    const WgCamera *camera = &self->camera;
    wg_pen_push_clip(pen,
                     (WgBox){camera->width / 2, camera->height / 2, camera->width, camera->height});
    (self->scene != NULL ? paint_world : paint_interior)(self, pen);
    wg_pen_pop(pen);
}

gboolean wg_view_frames_route(const WgView *view, const WgWorld *world)
{
    return view->from != NULL && world->maps->length > MOST_MAPS_ROUND_A_ROUTE;
}

WgView *wg_view_new_trimmed(const WgView *view)
{
    WgView *copy = wg_record_copy(view);
    if (view->show != WG_SHOW_AREA)
        copy->centre = copy->size = WG_NOWHERE;
    if (view->show != WG_SHOW_REGION)
        wg_text_set(&copy->region, NULL);
    if (view->show != WG_SHOW_MAPS && view->show != WG_SHOW_INSIDE)
        g_clear_pointer(&copy->maps, g_strfreev);
    return copy;
}
