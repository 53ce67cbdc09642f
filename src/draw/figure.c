#include "draw/figure-kinds.h"

#define BLEED 40 /* for the outlines of regions */
#define MOST_MAPS_ROUND_A_ROUTE 100

void wg_figure_free(WgFigure *self)
{
    g_clear_pointer(&self->interior, wg_interior_free);
    g_clear_pointer(&self->strip, wg_strip_free);
    g_clear_pointer(&self->stubs, g_array_unref);
    g_clear_pointer(&self->scene, wg_scene_unref);
    g_clear_pointer(&self->atlas, wg_atlas_unref);
    g_clear_pointer(&self->trail, wg_trail_unref);
    g_clear_pointer(&self->route, wg_route_unref);
    g_clear_pointer(&self->marks, wg_marks_unref);
    g_ptr_array_unref(self->problems);
    wg_record_unref(self->view);
    wg_record_unref(self->world);
    g_free(self);
}

gboolean wg_view_check_names(const WgView *view, const WgWorld *world, GError **error)
{
    gboolean has_maps = view->maps != NULL && view->maps[0] != NULL;
    gboolean has_route = view->from != NULL && view->to != NULL;
    const char *ids[] = {view->from, view->to, view->around,
                         view->show == WG_SHOW_INSIDE && has_maps ? view->maps[0] : NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(ids); i++)
        if (ids[i] != NULL && wg_world_map(world, ids[i]) == NULL)
            return wg_fail(error, WG_ERROR_INVALID, _("Map %s no longer exists."), ids[i]);
    for (char **stop = view->via; has_route && stop != NULL && *stop != NULL; stop++)
        if (wg_world_map(world, *stop) == NULL)
            return wg_fail(error, WG_ERROR_INVALID, _("Map %s no longer exists."), *stop);
    if (view->profile != NULL && wg_list_find(world->profiles, view->profile) == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("No profile is named “%s”"), view->profile);
    if (view->style == WG_STYLE_STRIP)
        return has_route ||
               wg_fail(error, WG_ERROR_INVALID, _("A strip shows a route, and none is chosen."));
    if (view->show == WG_SHOW_ROUTE && !has_route)
        return wg_fail(error, WG_ERROR_INVALID, _("No route is chosen."));
    if ((view->show == WG_SHOW_MAPS || view->show == WG_SHOW_INSIDE) && !has_maps)
        return wg_fail(error, WG_ERROR_INVALID, _("No map is selected."));
    if (view->show == WG_SHOW_REGION && view->region == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("No region is chosen."));
    if (view->show == WG_SHOW_AREA && !(view->centre.known && view->size.known))
        return wg_fail(error, WG_ERROR_INVALID, _("A view of an area needs a centre and a size."));
    return TRUE;
}

static const WgFigureKind *choose_kind(const WgView *view)
{
    if (view->style == WG_STYLE_STRIP)
        return &wg_figure_of_strip;
    return view->show == WG_SHOW_INSIDE ? &wg_figure_of_interior : &wg_figure_of_scene;
}

static WgFigure *allocate(const WgWorld *world, const WgView *view)
{
    WgFigure *self = g_new(WgFigure, 1);
    *self = (WgFigure){.kind = choose_kind(view),
                       .world = wg_record_ref(world),
                       .view = wg_record_ref(view),
                       .palette = wg_palette(view->theme == WG_THEME_DARK),
                       .problems = wg_strings_new(),
                       .wall = -1};
    return self;
}

static gboolean find_route(WgFigure *self, const WgRouteContext *context, GError **error)
{
    const WgView *view = self->view;
    if (view->from == NULL || view->to == NULL)
        return TRUE;
    WgRouteEnds ends = {view->from, view->to, view->at, view->to_at, .via = view->via};
    self->route = wg_route_find(context, &ends, error);
    if (self->route != NULL && context->model != WG_MODEL_WALK)
        self->wall = wg_route_find_wall(self->route, context->walker, context->progress);
    return self->route != NULL;
}

static gboolean find_marks(WgFigure *self, const WgRouteContext *context, GError **error)
{
    const WgView *view = self->view;
    if (self->marks != NULL || self->kind != &wg_figure_of_scene ||
        view->colouring == WG_COLOUR_BY_REGION)
        return TRUE;
    self->marks = wg_marks_new(context, view, error);
    return self->marks != NULL;
}

WgRouteContext wg_view_adapt_context(const WgView *view, const WgRouteContext *context)
{
    WgRouteContext own = *context;
    own.model = view->model != WG_UNSET ? (WgModel)view->model : own.model;
    own.on_foot |= view->on_foot;
    own.profile =
        view->profile != NULL ? wg_list_find(own.world->profiles, view->profile) : own.profile;
    return own;
}

WgFigure *wg_figure_new(const WgRouteContext *context, const WgView *view, const WgMarks *marks,
                        GError **error)
{
    if (!wg_view_check_names(view, context->world, error))
        return NULL;
    WgRouteContext own = wg_view_adapt_context(view, context);
    g_autoptr(WgFigure) self = allocate(own.world, view);
    self->marks = marks != NULL ? wg_marks_ref(marks) : NULL;
    if (!find_route(self, &own, error) || !find_marks(self, &own, error))
        return NULL;
    return self->kind->stage(self, &own, error) ? g_steal_pointer(&self) : NULL;
}

WgFigure *wg_figure_new_for_region(const WgFigure *whole, const WgRouteContext *context,
                                   const char *region, GError **error)
{
    g_autoptr(WgView) view = wg_record_copy(whole->view);
    view->show = WG_SHOW_REGION;
    view->steps = FALSE;
    wg_text_set(&view->region, region);
    g_autoptr(WgFigure) self = allocate(whole->world, view);
    if (whole->route != NULL && whole->route->reachable) {
        self->route = wg_route_ref(whole->route);
        self->trail = whole->trail != NULL ? wg_trail_ref(whole->trail) : NULL;
    }
    self->atlas = whole->atlas != NULL ? wg_atlas_ref(whole->atlas) : NULL;
    self->marks = whole->marks != NULL ? wg_marks_ref(whole->marks) : NULL;
    return self->kind->stage(self, context, error) ? g_steal_pointer(&self) : NULL;
}

void wg_figure_frame(WgFigure *self, WgPen *pen, WgVector room)
{
    self->scale = 1;
    self->kind->frame(self, pen, room);
}

WgVector wg_figure_get_size(const WgFigure *self)
{
    return (WgVector){self->camera.width * self->scale, self->camera.height * self->scale};
}

void wg_figure_paint(const WgFigure *self, WgPen *pen)
{
    WgBox frame = wg_box_between((WgVector){0, 0}, wg_figure_get_size(self));
    wg_pen_push_clip(pen, wg_box_grow(frame, self->view->show == WG_SHOW_WORLD ? BLEED : 0));
    wg_pen_push(pen, (WgVector){0, 0}, self->scale);
    self->kind->paint(self, pen);
    wg_pen_pop(pen);
    wg_pen_pop(pen);
}

GArray *wg_figure_list_places(const WgFigure *self)
{
    GArray *places = g_array_new(FALSE, FALSE, sizeof(WgMapPlace));
    self->kind->list_places(self, places);
    for (guint i = 0; i < places->len; i++) {
        WgBox *box = &g_array_index(places, WgMapPlace, i).box;
        *box = wg_box_scale(*box, self->scale);
    }
    return places;
}

gboolean wg_view_frames_route(const WgView *view, const WgWorld *world)
{
    return view->from != NULL && !view->booklet && world->maps->length > MOST_MAPS_ROUND_A_ROUTE;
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
