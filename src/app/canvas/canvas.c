#include "app/canvas/canvas-private.h"

#include "draw/atlas-scene.h"
#include "draw/paint-card.h"
#include "draw/paint-marks.h"

#include <math.h>

#define FRAME_MARGIN 48
#define MOST_FRAMINGS 6
#define READABLE_ZOOM 0.8
#define MOST_CARDS_ROUND_A_ROUTE 100

G_DEFINE_FINAL_TYPE(WgCanvas, wg_canvas, WG_TYPE_VIEWER)

static guint scene_changed_signal;

const WgScene *wg_canvas_get_scene(WgCanvas *self)
{
    return self->scene;
}

const WgDrawnRoute *wg_canvas_get_drawn_route(WgCanvas *self)
{
    double zoom = wg_viewer_get_camera(WG_VIEWER(self))->zoom;
    /* Among cards that can be read, a route has one shape at every zoom. */
    if (self->scene->atlas == NULL && zoom >= WG_ZOOM_FOR_NAMES)
        zoom = 1;
    if (self->drawn_route == NULL || self->drawn_route_zoom != zoom) {
        g_clear_pointer(&self->drawn_route, wg_drawn_route_unref);
        self->drawn_route = wg_drawn_route_new(self->scene, self->route, zoom, &self->shifts);
        self->drawn_route_zoom = zoom;
    }
    return self->drawn_route;
}

static void routing_changed_cb(WgCanvas *self)
{
    gboolean is_edit = self->scene->world != wg_canvas_get_world(self);
    if (is_edit) {
        g_clear_pointer(&self->preview, wg_record_unref);
        if (self->awaited_framing == NULL)
            wg_viewer_hold_still(WG_VIEWER(self));
    }
    if (is_edit || self->folding > 0 || self->scene->atlas != NULL || wg_canvas_is_filtered(self)) {
        wg_canvas_restage(self);
    } else {
        wg_job_cancel(&self->staging);
        wg_canvas_take_route(self);
        g_signal_emit(self, scene_changed_signal, 0);
    }
    if (self->awaited_framing != NULL && wg_routing_is_current(self->routing))
        wg_viewer_frame(WG_VIEWER(self), g_steal_pointer(&self->awaited_framing));
}

static void analyzer_changed_cb(WgCanvas *self)
{
    const WgAnalysis *analysis = wg_analyzer_get_analysis(self->analyzer);
    if (analysis == NULL)
        return;
    const char *home = analysis->home != NULL ? analysis->home->id : NULL;
    if (wg_badges_update(&self->badges, analysis->findings, analysis->context.world))
        wg_backdrop_invalidate(self->backdrop);
    if (g_strcmp0(self->home, home) != 0) {
        wg_text_set(&self->home, home);
        wg_canvas_refresh(self);
    }
}

/* Stops grow as the camera draws back, so their bounds and the zoom are settled in turn. */
static void frame_with_drawn_route(WgCanvas *self, WgCamera *camera, WgBox box, double margin)
{
    camera->zoom = 1;
    for (int round = 0; round < MOST_FRAMINGS; round++) {
        WgBox bounds = wg_box_union(box, wg_canvas_get_drawn_route(self)->bounds);
        WgCamera framed = *camera;
        wg_camera_frame(&framed, bounds.width >= 0 ? bounds : (WgBox){0, 0, 1, 1}, margin, 1);
        camera->centre = framed.centre;
        if (framed.zoom >= camera->zoom * 0.98 || round == MOST_FRAMINGS - 1)
            break;
        camera->zoom = framed.zoom;
    }
}

static void frame_scene(WgCanvas *self, WgCamera *camera)
{
    WgBox bounds = wg_box_union(self->scene->bounds, wg_canvas_get_stickies(self)->bounds);
    frame_with_drawn_route(
        self, camera, bounds,
        FRAME_MARGIN *
            (self->scene->atlas != NULL && self->scene->atlas->lack != NULL ? 1.25 : 0.7));
}

static void refold_and_frame(WgCanvas *self, WgCamera *camera)
{
    if (wg_canvas_choose_folding(self) == self->folding)
        return;
    wg_canvas_refresh(self);
    frame_scene(self, camera);
}

/* Folding changes what there is to fit. An atlas that fits only when folded is shown as large as
 * it can be without unfolding. */
static void fit(WgViewer *viewer, WgCamera *camera)
{
    WgCanvas *self = WG_CANVAS(viewer);
    frame_scene(self, camera);
    refold_and_frame(self, camera);
    if (self->scene->atlas == NULL)
        return;
    if (!self->folding)
        refold_and_frame(self, camera);
    if (self->folding)
        camera->zoom = MIN(camera->zoom, WG_ZOOM_FOR_BRANCHES * 0.99);
}

static const WgRoute *get_alternative(WgCanvas *self)
{
    return wg_alternatives_get_shown(wg_session_get_alternatives(self->session));
}

static WgBox bound_side_route(WgCanvas *self)
{
    const WgRoute *side = get_alternative(self);
    if (side == NULL)
        side = wg_colouring_get_former_route(self->colouring);
    WgBox bounds = WG_BOX_EMPTY;
    for (guint i = 0; side != NULL && i < side->n_steps; i++) {
        const WgCard *card = wg_scene_card(self->scene, side->steps[i].portal->to);
        if (card != NULL)
            bounds = wg_box_union(bounds, card->box);
    }
    return bounds;
}

static void frame_route(WgViewer *viewer, WgCamera *camera)
{
    if (WG_CANVAS(viewer)->route == NULL)
        fit(viewer, camera);
    else
        frame_with_drawn_route(WG_CANVAS(viewer), camera, bound_side_route(WG_CANVAS(viewer)),
                               FRAME_MARGIN);
}

static void frame_route_if_needed(WgViewer *viewer, WgCamera *camera)
{
    WgCanvas *self = WG_CANVAS(viewer);
    if (self->route != NULL &&
        ((self->scene->atlas == NULL && camera->zoom < WG_ZOOM_FOR_NAMES) ||
         !wg_box_holds(wg_camera_sees(camera), wg_canvas_get_drawn_route(self)->bounds)))
        frame_route(viewer, camera);
}

static void frame_once_found(WgCanvas *self, WgFraming framing)
{
    self->awaited_framing = wg_routing_is_current(self->routing) ? NULL : framing;
    if (self->awaited_framing == NULL)
        wg_viewer_frame(WG_VIEWER(self), framing);
}

static void filter_changed_cb(WgCanvas *self)
{
    wg_canvas_refresh(self);
    if (self->filter->route_only)
        frame_once_found(self, frame_route);
}

static void colouring_changed_cb(WgCanvas *self)
{
    const WgRoute *former = wg_colouring_get_former_route(self->colouring);
    if (former != NULL && former != self->framed_former)
        frame_once_found(self, frame_route);
    self->framed_former = former;
    if (wg_canvas_choose_folding(self) != self->folding)
        wg_canvas_restage(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* What the user asks to see is shown, even if a filter hid it. */
static WgBox uncover_selection(WgCanvas *self)
{
    wg_canvas_catch_up(self);
    const WgSelection *selection = wg_document_get_selection(self->document);
    WgBox bounds = wg_canvas_bound_selection(self);
    const WgMap *map = wg_document_get_selected_map(self->document);
    /* A map that was just added will have its tile in a moment. */
    if (bounds.width >= 0 || map == NULL ||
        (self->scene->atlas != NULL && wg_atlas_find(self->scene->atlas, map->id) == NULL))
        return bounds;
    wg_view_filter_show_around(wg_session_get_filter(self->session), map->id,
                               self->filter->around != NULL ? self->filter->n_steps : 0);
    return wg_scene_bound_selection(self->scene, selection);
}

static void show_box(WgCanvas *self, WgBox box, double most_zoom)
{
    WgCamera camera = *wg_viewer_get_camera(WG_VIEWER(self));
    wg_camera_frame(&camera, box, FRAME_MARGIN, most_zoom);
    if (box.width >= 0 && camera.width > 0)
        wg_viewer_look_at(WG_VIEWER(self), camera.centre, camera.zoom);
}

static void reveal_selection(WgCanvas *self)
{
    const WgCamera *camera = wg_viewer_get_camera(WG_VIEWER(self));
    WgBox bounds = uncover_selection(self);
    if (!wg_box_holds(wg_camera_sees(camera), bounds))
        show_box(self, bounds, camera->zoom);
}

/* The graph and the atlas are different planes, so the other begins at what matters. */
static void frame_new_style(WgCanvas *self)
{
    WgViewer *viewer = WG_VIEWER(self);
    WgCamera kept = self->kept_camera;
    self->kept_camera.zoom = 0;
    if (kept.zoom > 0 && self->scene->atlas != NULL)
        wg_viewer_look_at(viewer, kept.centre, kept.zoom);
    else if (self->route != NULL && self->scene->n_cards > MOST_CARDS_ROUND_A_ROUTE)
        wg_viewer_frame(viewer, frame_route);
    else
        wg_viewer_fit(viewer);
}

static void keeper_changed_cb(WgCanvas *self)
{
    gboolean is_atlas = wg_atlas_keeper_get_atlas(self->keeper) != NULL;
    if (is_atlas != (self->scene->atlas != NULL)) {
        wg_viewer_cancel_press(WG_VIEWER(self));
        wg_canvas_refresh(self);
        frame_new_style(self);
    } else if (is_atlas) {
        wg_canvas_restage(self);
    }
}

static void camera_changed_cb(WgCanvas *self)
{
    if (wg_canvas_choose_folding(self) != self->folding)
        wg_canvas_restage(self);
}

static void selection_changed_cb(WgCanvas *self)
{
    if (self->folding > 0)
        wg_canvas_restage(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void reveal_cb(WgCanvas *self, WgReveal what)
{
    switch (what) {
    case WG_REVEAL_ALL:
        wg_viewer_fit(WG_VIEWER(self));
        break;
    case WG_REVEAL_SELECTION:
        reveal_selection(self);
        break;
    case WG_REVEAL_SELECTION_CENTRED:
        show_box(self, uncover_selection(self),
                 fmax(wg_viewer_get_camera(WG_VIEWER(self))->zoom, READABLE_ZOOM));
        break;
    case WG_REVEAL_ROUTE:
        frame_once_found(self, frame_route);
        break;
    case WG_REVEAL_ROUTE_IF_HIDDEN:
        frame_once_found(self, frame_route_if_needed);
        break;
    }
}

WgBox wg_canvas_box_of(WgCanvas *self, const WgCard *card)
{
    const WgStop *stop = wg_drawn_route_stop(wg_canvas_get_drawn_route(self), card);
    return stop != NULL ? stop->box : card->box;
}

const WgCard *wg_canvas_card_at(WgCanvas *self, WgVector point, double reach, WgBox *box)
{
    const WgStop *stop = wg_drawn_route_stop_at(wg_canvas_get_drawn_route(self), point);
    const WgCard *card = stop != NULL ? stop->card : wg_scene_card_at(self->scene, point, reach);
    if (card != NULL && box != NULL)
        *box = stop != NULL ? stop->box : card->box;
    return card;
}

WgBox wg_canvas_locate_map(WgCanvas *self, const char *id)
{
    const WgCamera *camera = wg_viewer_get_camera(WG_VIEWER(self));
    const WgCard *card = wg_scene_card(self->scene, id);
    if (card == NULL)
        return WG_BOX_EMPTY;
    WgBox box = wg_canvas_box_of(self, card);
    WgVector centre = wg_camera_to_pixels(camera, wg_box_centre(box));
    return (WgBox){centre.x, centre.y, box.width * camera->zoom, box.height * camera->zoom};
}

static void paint_hint(const WgPainting *painting, const char *hint)
{
    WgLettering lettering = {15, FALSE, 0};
    double width = wg_pen_measure(painting->pen, hint, lettering);
    wg_pen_push(painting->pen, painting->camera->centre, 1 / painting->camera->zoom);
    wg_pen_text(painting->pen, hint, lettering, (WgVector){-width / 2, -60},
                painting->palette->faint_text);
    wg_pen_pop(painting->pen);
}

static void paint(WgViewer *viewer, cairo_t *cr, WgPen *pen)
{
    WgCanvas *self = WG_CANVAS(viewer);
    const WgCamera *camera = wg_viewer_get_camera(viewer);
    WgPalette outdated = *wg_palette(wg_is_dark());
    WgPainting painting = {pen,
                           wg_palette(wg_is_dark()),
                           camera,
                           self->scene,
                           wg_colouring_get_marks(self->colouring),
                           &self->badges,
                           .stickies = wg_canvas_get_stickies(self)};
    painting.route = self->scene->atlas == NULL ? wg_canvas_get_drawn_route(self) : NULL;
    wg_backdrop_update(self->backdrop, &painting, self->route != NULL && self->route->n_steps > 0);

    wg_pen_begin(pen, cr, camera);
    wg_backdrop_paint(self->backdrop, &painting);
    if (self->scene->world->maps->length == 0)
        paint_hint(&painting, _("Double-click here, or press N, to add the first map"));
    /* A route from an earlier world stays in view, in grey, until its successor is found. */
    outdated.accent = outdated.link;
    if (!wg_routing_is_current(self->routing))
        painting.palette = &outdated;
    wg_paint_highlights(&painting, wg_canvas_get_drawn_route(self),
                        wg_document_get_selection(self->document));
    if (self->route != NULL && !self->route->reachable)
        wg_paint_culprits(&painting, wg_canvas_get_drawn_route(self), self->route->culprits);
    if (wg_colouring_get_former_route(self->colouring) != NULL)
        wg_paint_former_route(&painting, wg_canvas_get_drawn_route(self),
                              wg_colouring_get_former_route(self->colouring));
    if (get_alternative(self) != NULL)
        wg_paint_alternative(&painting, wg_canvas_get_drawn_route(self), get_alternative(self));
    wg_paint_stickies(&painting, wg_document_get_selection(self->document));
    wg_canvas_paint_gesture(self, pen, wg_palette(wg_is_dark()));
    wg_pen_end(pen);
}

static void finalize(GObject *object)
{
    WgCanvas *self = WG_CANVAS(object);
    wg_job_cancel(&self->staging);
    wg_backdrop_free(self->backdrop);
    wg_shifts_clear(&self->shifts);
    g_clear_pointer(&self->drawn_route, wg_drawn_route_unref);
    g_clear_pointer(&self->route, wg_route_unref);
    g_clear_pointer(&self->preview, wg_record_unref);
    wg_canvas_clear_gesture(self);
    g_clear_pointer(&self->stickies, wg_stickies_unref);
    wg_scene_unref(self->scene);
    g_object_unref(self->session);
    wg_badges_clear(&self->badges);
    g_free(self->home);
    G_OBJECT_CLASS(wg_canvas_parent_class)->finalize(object);
}

static void wg_canvas_class_init(WgCanvasClass *klass)
{
    WgViewerClass *viewer_class = WG_VIEWER_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    viewer_class->least_zoom = 0.005;
    viewer_class->most_zoom = 3;
    viewer_class->paint = paint;
    viewer_class->fit = fit;
    wg_canvas_class_init_input(viewer_class);
    scene_changed_signal = g_signal_new("scene-changed", WG_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
}

static void wg_canvas_init(WgCanvas *self)
{
    self->backdrop = wg_backdrop_new(GTK_WIDGET(self));
    wg_widget_set_label(self, _("World canvas"));
}

WgCanvas *wg_canvas_new(WgSession *session)
{
    WgCanvas *self = g_object_new(WG_TYPE_CANVAS, NULL);
    WgViewFilter *filter = wg_session_get_filter(session);
    const WgCamera *camera = wg_viewpoint_get_camera(wg_session_get_viewpoint(session));
    self->session = g_object_ref(session);
    self->document = wg_session_get_document(session);
    self->routing = wg_session_get_routing(session);
    self->analyzer = wg_session_get_analyzer(session);
    self->colouring = wg_session_get_colouring(session);
    self->keeper = wg_session_get_atlas_keeper(session);
    self->filter = wg_view_filter_get(filter);
    wg_observe(self->colouring, "changed", G_CALLBACK(colouring_changed_cb), self);
    wg_observe(self->routing, "changed", G_CALLBACK(routing_changed_cb), self);
    wg_observe(self->analyzer, "changed", G_CALLBACK(analyzer_changed_cb), self);
    wg_observe(self->document, "selection-changed", G_CALLBACK(selection_changed_cb), self);
    wg_observe(self->keeper, "changed", G_CALLBACK(keeper_changed_cb), self);
    g_signal_connect(self, "camera-changed", G_CALLBACK(camera_changed_cb), NULL);
    wg_observe(filter, "changed", G_CALLBACK(filter_changed_cb), self);
    wg_observe(wg_session_get_alternatives(session), "changed", G_CALLBACK(gtk_widget_queue_draw),
               self);
    wg_observe(session, "reveal", G_CALLBACK(reveal_cb), self);
    wg_canvas_init_input(self);
    wg_canvas_refresh(self);
    analyzer_changed_cb(self);
    if (wg_viewpoint_get_style(wg_session_get_viewpoint(session)) == WG_STYLE_ATLAS &&
        self->scene->atlas == NULL)
        self->kept_camera = *camera;
    if (camera->zoom > 0 && self->kept_camera.zoom == 0)
        wg_viewer_look_at(WG_VIEWER(self), camera->centre, camera->zoom);
    else
        wg_viewer_fit(WG_VIEWER(self));
    return self;
}
