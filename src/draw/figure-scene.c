/* The graph or the atlas, as a figure. */
#include "draw/figure-kinds.h"
#include "draw/paint-marks.h"
#include "draw/squeeze.h"
#include "draw/stubs.h"
#include "routes/groups.h"
#include "routes/spread.h"

#include <math.h>

#define MARGIN 36
#define PAGE_INSET 12
#define MOST_FRAMINGS 8
#define STOP_OVERHANG 40 /* how far an enlarged stop may reach beyond its card */
#define STUB_MARGIN 70
#define STUB_SPARSENESS 2.2 /* the room that is kept for stubs, against their own area */
#define MOST_MAGNIFICATION 1.35
#define WIDTH_FOR_PLAIN_CARDS 1100

/* The least zooms at which all of a card's words, and its name alone, are large enough for a page.
 */
#define ZOOM_FOR_PAGE_DETAIL 0.8
#define ZOOM_FOR_PAGE_NAMES 0.5

static const WgVector NATURAL_ROOM = {1400, 1000};

static gboolean shows_chosen_maps(const WgView *view)
{
    return view->show == WG_SHOW_MAPS || view->show == WG_SHOW_REGION;
}

static void init_filter(WgFilter *filter, const WgWorld *world, const WgView *view)
{
    if (!shows_chosen_maps(view)) {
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

/* `world` is the figure's, but perhaps with other places. */
static WgScene *make_scene(const WgFigure *self, const WgWorld *world)
{
    g_auto(WgFilter) filter;
    init_filter(&filter, self->world, self->view);
    const WgMap *home = wg_world_find_home(self->world);
    return wg_scene_new(world, &filter, self->route, home != NULL ? home->id : NULL);
}

/* Takes `squeezed`. FALSE if that is NULL. */
static gboolean rearrange(WgFigure *self, WgWorld *squeezed)
{
    if (squeezed == NULL)
        return FALSE;
    wg_scene_unref(self->scene);
    self->scene = make_scene(self, squeezed);
    wg_record_unref(squeezed);
    return TRUE;
}

/* Whether it shows a few of the world's maps, which need not lie as far apart as they do there. */
static gboolean is_excerpt(const WgFigure *self)
{
    return shows_chosen_maps(self->view) || (self->view->route_only && self->route != NULL);
}

static gboolean may_rearrange(const WgFigure *self)
{
    return self->view->show != WG_SHOW_AREA && !self->whole->is_gathered;
}

static gboolean stage(WgFigure *self, const WgRouteContext *context, GError **error)
{
    const WgView *view = self->view;
    self->whole = make_scene(self, self->world);
    if (self->whole->n_cards == 0 && view->show == WG_SHOW_REGION)
        return wg_fail(error, WG_ERROR_INVALID, _("No map is in the region “%s”."), view->region);
    if (self->whole->n_cards == 0 && view->show == WG_SHOW_MAPS)
        return wg_fail(error, WG_ERROR_INVALID, _("There are no such maps to show."));
    return TRUE;
}

static WgBox bound_drawn_route(const WgFigure *self, double zoom)
{
    g_autoptr(WgDrawnRoute) drawn_route = wg_drawn_route_new(self->scene, self->route, zoom, NULL);
    return drawn_route->bounds;
}

/* What must be in the frame. A route's stops grow as the camera draws back. */
static WgBox bound_subject(const WgFigure *self, double zoom)
{
    const WgView *view = self->view;
    if (view->show == WG_SHOW_AREA)
        return (WgBox){view->centre.x, view->centre.y, view->size.x, view->size.y};
    WgBox route = bound_drawn_route(self, zoom);
    if (view->show == WG_SHOW_ROUTE && route.width >= 0)
        return route;
    WgBox whole = wg_box_union(self->scene->bounds, route);
    return whole.width >= 0 ? whole : (WgBox){0, 0, 1, 1};
}

static double zoom_to_fit(WgBox box, WgVector room)
{
    return fmin(room.x / fmax(box.width, 1), room.y / fmax(box.height, 1));
}

static void frame_freely(WgFigure *self, WgPen *pen)
{
    WgSubject show = self->view->show;
    if (is_excerpt(self) && may_rearrange(self))
        rearrange(self, wg_squeeze_voids(self->scene));
    double zoom = 1;
    for (int round = 0; round < MOST_FRAMINGS && (show == WG_SHOW_AREA || show == WG_SHOW_ROUTE);
         round++) {
        double fitting = zoom_to_fit(bound_subject(self, zoom), NATURAL_ROOM);
        if (fitting >= zoom * (show == WG_SHOW_AREA ? 1 : 0.95))
            break;
        zoom = fitting;
    }
    WgBox box = bound_subject(self, zoom);
    double margin = show == WG_SHOW_AREA ? 0 : MARGIN * (show == WG_SHOW_ROUTE ? 2 : 1);
    self->camera = (WgCamera){wg_box_centre(box), zoom, ceil(box.width * zoom + 2 * margin),
                              ceil(box.height * zoom + 2 * margin)};
    if (self->stubs == NULL || self->stubs->len == 0)
        return;
    WgBox all = wg_box_grow(wg_stubs_place(self->stubs, self, pen, WG_BOX_EMPTY), MARGIN / 2.0);
    all = wg_box_union(all, wg_camera_box_to_pixels(&self->camera, wg_camera_sees(&self->camera)));
    wg_stubs_move(self->stubs, (WgVector){all.width / 2 - all.x, all.height / 2 - all.y});
    self->camera = (WgCamera){wg_camera_from_pixels(&self->camera, wg_box_centre(all)), zoom,
                              ceil(all.width), ceil(all.height)};
}

/* The camera's zoom for a figure that must be `fitting` times its size. Where the words of a level
 * of detail would be too small, the next simpler level is magnified instead. */
static double choose_zoom(const WgFigure *self, double fitting)
{
    gboolean has_plain_stops =
        self->route != NULL && self->route->n_steps >= WG_MOST_ENLARGED_STOPS;
    if (fitting >= ZOOM_FOR_PAGE_DETAIL)
        return fmin(fitting, 1);
    if (fitting >= ZOOM_FOR_PAGE_NAMES && !has_plain_stops)
        return fmin(fitting, WG_ZOOM_FOR_DETAIL * 0.99);
    return fmin(fitting, WG_ZOOM_FOR_NAMES * 0.99);
}

static void squeeze_to_fit(WgFigure *self, WgVector room)
{
    if (is_excerpt(self))
        rearrange(self, wg_squeeze_voids(self->scene));
    const double zooms[] = {ZOOM_FOR_PAGE_DETAIL * 1.01, ZOOM_FOR_PAGE_NAMES * 1.01};
    for (gsize i = 0; i < G_N_ELEMENTS(zooms); i++) {
        if (zoom_to_fit(bound_subject(self, zooms[i]), room) >= zooms[i])
            return;
        double spare = self->route != NULL && zooms[i] < WG_ZOOM_FOR_DETAIL ? STOP_OVERHANG : 0;
        WgVector size = {(room.x - 2 * spare) / zooms[i], (room.y - spare) / zooms[i]};
        if (rearrange(self, wg_squeeze_into(self->scene, size)))
            return;
    }
}

/* What is left for the maps when the stubs have a band round them. */
static WgVector leave_room_for_stubs(const WgFigure *self, WgPen *pen, WgVector room)
{
    double share = STUB_SPARSENESS * wg_stubs_measure(self->stubs, pen) / (room.x * room.y);
    double left = sqrt(1 - fmin(share, 0.7));
    double least = self->stubs != NULL && self->stubs->len > 0 ? STUB_MARGIN : 2 * PAGE_INSET;
    return (WgVector){fmin(room.x * left, room.x - least), fmin(room.y * left, room.y - least)};
}

static void frame_in_room(WgFigure *self, WgPen *pen, WgVector room)
{
    WgVector inner =
        self->view->show == WG_SHOW_AREA ? room : leave_room_for_stubs(self, pen, room);
    inner = (WgVector){fmax(inner.x, room.x / 2), fmax(inner.y, room.y / 2)};
    if (may_rearrange(self) && (self->view->show != WG_SHOW_ROUTE || is_excerpt(self)))
        squeeze_to_fit(self, inner);
    double fitting = MOST_MAGNIFICATION * fmax(1, room.x / WIDTH_FOR_PLAIN_CARDS);
    if (self->stubs != NULL)
        fitting /= MOST_MAGNIFICATION;
    WgBox box = WG_BOX_EMPTY;
    for (int round = 0; round < MOST_FRAMINGS; round++) {
        box = bound_subject(self, choose_zoom(self, fitting));
        if (zoom_to_fit(box, inner) >= fitting * 0.99)
            break;
        fitting = zoom_to_fit(box, inner);
    }
    double zoom = choose_zoom(self, fitting);
    self->scale = fitting / zoom;
    self->camera = (WgCamera){wg_box_centre(box), zoom, room.x / self->scale, room.y / self->scale};
    if (self->stubs != NULL)
        wg_stubs_place(self->stubs, self, pen,
                       wg_camera_box_to_pixels(&self->camera, wg_camera_sees(&self->camera)));
}

static void frame(WgFigure *self, WgPen *pen, WgVector room)
{
    g_clear_pointer(&self->scene, wg_scene_unref);
    self->scene = wg_scene_ref(self->whole);
    if (self->view->show == WG_SHOW_REGION && self->stubs == NULL)
        self->stubs = wg_stubs_new(self);
    if (room.x > 0)
        frame_in_room(self, pen, room);
    else
        frame_freely(self, pen);
}

static void paint(const WgFigure *self, WgPen *pen)
{
    const WgCamera *camera = &self->camera;
    g_autoptr(WgDrawnRoute) drawn_route =
        wg_drawn_route_new(self->scene, self->route, camera->zoom, NULL);
    WgPainting painting = {.pen = pen,
                           .palette = self->palette,
                           .camera = camera,
                           .scene = self->scene,
                           .marks = self->marks,
                           .omits_cut_cards = self->view->show == WG_SHOW_ROUTE};
    wg_stubs_paint_arrows(self, pen);
    wg_pen_push(pen, wg_camera_to_pixels(camera, (WgVector){0, 0}), camera->zoom);
    wg_paint_world(&painting, drawn_route->legs->len > 0);
    wg_paint_highlights(&painting, drawn_route, NULL);
    if (self->route != NULL && !self->route->reachable)
        wg_paint_culprits(&painting, drawn_route, self->route->culprits);
    wg_pen_pop(pen);
    wg_stubs_paint_labels(self, pen);
}

gboolean wg_figure_shows_card(const WgFigure *self, const WgCard *card)
{
    WgBox seen = wg_camera_sees(&self->camera);
    return self->view->show == WG_SHOW_ROUTE ? wg_box_holds(seen, card->box)
                                             : wg_box_overlaps(seen, card->box);
}

/* A folded region's card is said to be that of its first map. */
static void list_places(const WgFigure *self, GArray *places)
{
    const WgList *maps = self->world->maps;
    g_autoptr(WgDrawnRoute) route =
        wg_drawn_route_new(self->scene, self->route, self->camera.zoom, NULL);
    g_autoptr(GHashTable) firsts = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < maps->length; i++) {
        WgMap *map = maps->records[i];
        WgCard *card = (WgCard *)wg_scene_card(self->scene, map->id);
        const WgStop *stop = wg_drawn_route_stop(route, card);
        if (card == NULL || !wg_list_counts(maps, i) ||
            (stop == NULL && !wg_figure_shows_card(self, card)))
            continue;
        if (card->map == NULL && !g_hash_table_contains(firsts, card))
            g_hash_table_insert(firsts, card, map);
        const WgMap *owner = card->map != NULL ? card->map : g_hash_table_lookup(firsts, card);
        WgMapPlace place = {
            map, g_str_equal(owner->id, map->id) ? NULL : owner,
            wg_camera_box_to_pixels(&self->camera, stop != NULL ? stop->box : card->box)};
        g_array_append_val(places, place);
    }
}

const WgFigureKind wg_figure_of_scene = {stage, frame, paint, list_places};
