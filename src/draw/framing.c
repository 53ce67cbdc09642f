#include "draw/framing.h"

#include "draw/arrange.h"
#include "draw/atlas-scene.h"
#include "draw/outlines.h"
#include "draw/squeeze.h"
#include "draw/stickies.h"
#include "draw/stubs.h"

#include <math.h>

#define MARGIN 36
#define PAGE_INSET 12
#define MOST_FRAMINGS 8
#define STUB_MARGIN 70
#define STUB_MARGIN_BESIDE_TILES 170 /* which leave no gaps for them */
#define FEW_STUBS 12
#define STUB_SPARSENESS 2.2 /* the room that is kept for stubs, against their own area */
#define MOST_STRETCH 2.6
#define MOST_STRETCH_WITH_NAMES 1.5
#define MOST_MAGNIFICATION 1.35
#define WIDTH_FOR_PLAIN_CARDS 1100

/* The least zooms at which all of a card's words, and its name alone, are large enough for a page.
 */
#define ZOOM_FOR_PAGE_DETAIL 0.8
#define ZOOM_FOR_PAGE_NAMES 0.5

#define LEAST_ATLAS_ZOOM WG_ZOOM_FOR_BRANCHES
#define ZOOM_FOR_TILE_NAMES 0.125
#define MOST_ATLAS_ZOOM 0.9
#define ATLAS_SCALE 0.885 /* which makes its smallest words the least that a page has */

static const WgVector NATURAL_ROOM = {1400, 1000};

static void show(const WgFraming *self, const WgWorld *world, gboolean folds)
{
    WgScene *scene = self->make_scene(self->figure, world, folds);
    wg_scene_unref(self->figure->scene);
    self->figure->scene = scene;
}

/* Takes `squeezed`. FALSE if that is NULL. */
static gboolean rearrange(const WgFraming *self, WgWorld *squeezed, gboolean folds)
{
    if (squeezed == NULL)
        return FALSE;
    show(self, squeezed, folds);
    wg_record_unref(squeezed);
    return TRUE;
}

/* Of the maps that a comparison draws where they used to be. */
static WgBox bound_ghosts(const WgFigure *figure)
{
    const WgWorld *earlier = figure->marks != NULL ? figure->marks->earlier : NULL;
    WgBox bounds = WG_BOX_EMPTY;
    for (guint i = 0; earlier != NULL && figure->atlas == NULL && i < earlier->maps->length; i++) {
        const WgMap *map = earlier->maps->records[i];
        if (wg_world_map(figure->world, map->id) == NULL &&
            wg_world_position(earlier, map->id).known)
            bounds = wg_box_union(bounds, wg_card_box(earlier, map));
    }
    return bounds;
}

static gboolean may_rearrange(const WgFraming *self)
{
    WgSubject subject = self->figure->view->show;
    if ((self->figure->scene->is_gathered && !self->is_excerpt) ||
        bound_ghosts(self->figure).width >= 0)
        return FALSE;
    return subject != WG_SHOW_AREA && (subject != WG_SHOW_ROUTE || self->is_excerpt);
}

static void start_afresh(const WgFraming *self, gboolean folds)
{
    const WgFigure *figure = self->figure;
    show(self, figure->world, folds);
    if (!self->is_excerpt || !may_rearrange(self))
        return;
    rearrange(self,
              figure->atlas != NULL ? wg_squeeze_tiles(figure->scene)
                                    : wg_squeeze_voids(figure->scene, self->pen),
              folds);
}

/* What must be in the frame. A route's stops grow as the camera draws back. */
static WgBox bound_subject(const WgFraming *self, double zoom)
{
    const WgFigure *figure = self->figure;
    const WgView *view = figure->view;
    if (view->show == WG_SHOW_AREA)
        return (WgBox){view->centre.x, view->centre.y, view->size.x, view->size.y};
    g_autoptr(WgDrawnRoute) route = wg_figure_draw_route(figure, zoom);
    if (view->show == WG_SHOW_ROUTE && route->bounds.width >= 0)
        return route->bounds;
    g_autoptr(WgStickies) stickies = wg_figure_place_stickies(figure, self->pen, zoom);
    WgBox whole =
        wg_box_union(wg_box_union(figure->scene->bounds, route->bounds), stickies->bounds);
    if (!self->is_excerpt)
        whole = wg_box_union(whole, bound_ghosts(figure));
    return whole.width >= 0 ? whole : (WgBox){0, 0, 1, 1};
}

static WgBox add_outlines(const WgFigure *figure, WgBox box)
{
    if (figure->atlas != NULL || figure->view->show != WG_SHOW_WORLD)
        return box;
    const GArray *rings = wg_scene_get_outlines(figure->scene);
    for (guint i = 0; i < rings->len; i++)
        box = wg_box_union(box, g_array_index(rings, WgOutlineRing, i).bounds);
    return box;
}

static double zoom_to_fit(const WgFraming *self, double zoom, WgVector room)
{
    WgBox box = bound_subject(self, zoom);
    return fmin(room.x / fmax(box.width, 1), room.y / fmax(box.height, 1));
}

static double choose_free_zoom(const WgFraming *self)
{
    WgSubject subject = self->figure->view->show;
    double fitting = zoom_to_fit(self, 1, NATURAL_ROOM);
    if (subject == WG_SHOW_AREA)
        return fmin(1, fitting);
    if (self->figure->atlas != NULL)
        return CLAMP(fitting, subject == WG_SHOW_ROUTE ? ZOOM_FOR_TILE_NAMES : LEAST_ATLAS_ZOOM,
                     MOST_ATLAS_ZOOM);
    double zoom = 1;
    for (int round = 0; subject == WG_SHOW_ROUTE && round < MOST_FRAMINGS && fitting < zoom * 0.95;
         round++) {
        zoom = fitting;
        fitting = zoom_to_fit(self, zoom, NATURAL_ROOM);
    }
    return zoom;
}

static WgBox get_window(const WgCamera *camera)
{
    return wg_box_between((WgVector){0, 0}, (WgVector){camera->width, camera->height});
}

static void frame_freely(const WgFraming *self)
{
    WgFigure *figure = self->figure;
    WgSubject subject = figure->view->show;
    double zoom = choose_free_zoom(self);
    if (figure->atlas != NULL && zoom < WG_ZOOM_FOR_BRANCHES)
        start_afresh(self, TRUE);
    WgBox box = add_outlines(figure, bound_subject(self, zoom));
    double margin = subject == WG_SHOW_AREA ? 0 : MARGIN * (1 + (subject == WG_SHOW_ROUTE));
    WgCamera *camera = &figure->camera;
    *camera = (WgCamera){wg_box_centre(box), zoom, ceil(box.width * zoom + 2 * margin),
                         ceil(box.height * zoom + 2 * margin)};
    if (figure->stubs == NULL || figure->stubs->len == 0)
        return;
    WgBox all = wg_stubs_place(figure->stubs, figure, self->pen, WG_BOX_EMPTY);
    all = wg_box_union(wg_box_grow(all, MARGIN / 2.0), get_window(camera));
    wg_stubs_move(figure->stubs, (WgVector){all.width / 2 - all.x, all.height / 2 - all.y});
    *camera = (WgCamera){wg_camera_from_pixels(camera, wg_box_centre(all)), zoom, ceil(all.width),
                         ceil(all.height)};
}

/* The camera's zoom for a figure that must be `fitting` times its size. Where the words of a level
 * of detail would be too small, the next simpler level is magnified instead. */
static double choose_page_zoom(const WgFigure *figure, double fitting)
{
    if (figure->atlas != NULL)
        return fitting / (figure->stubs != NULL ? 1 : ATLAS_SCALE);
    if (fitting >= ZOOM_FOR_PAGE_DETAIL)
        return fmin(fitting, 1);
    if (fitting >= ZOOM_FOR_PAGE_NAMES)
        return fmin(fitting, WG_ZOOM_FOR_DETAIL * 0.99);
    return fmin(fitting, WG_ZOOM_FOR_NAMES * 0.99);
}

/* A whole world keeps the arrangement that its designer knows, as long as its names can be read. */
static void squeeze_cards(const WgFraming *self, WgVector room)
{
    double fitting = zoom_to_fit(self, ZOOM_FOR_PAGE_NAMES, room);
    if (!self->is_excerpt && fitting >= ZOOM_FOR_PAGE_NAMES * 1.01 &&
        fitting < ZOOM_FOR_PAGE_DETAIL) {
        const WgScene *scene = self->figure->scene;
        rearrange(self, wg_squeeze_to_shape(scene, self->pen, room, MOST_STRETCH_WITH_NAMES),
                  FALSE);
        return;
    }
    const double zooms[] = {ZOOM_FOR_PAGE_DETAIL * 1.01, ZOOM_FOR_PAGE_NAMES * 1.01};
    for (gsize i = 0; i < G_N_ELEMENTS(zooms); i++) {
        if (zoom_to_fit(self, zooms[i], room) >= zooms[i])
            return;
        WgVector size = {room.x / zooms[i], room.y / zooms[i]};
        if (rearrange(self, wg_squeeze_into(self->figure->scene, self->pen, size), FALSE))
            return;
    }
    rearrange(self, wg_squeeze_to_shape(self->figure->scene, self->pen, room, MOST_STRETCH), FALSE);
}

/* What is left for the maps when the stubs have a band round them. */
static WgVector find_inner_room(const WgFraming *self)
{
    const GArray *stubs = self->figure->stubs;
    WgVector room = self->room;
    if (self->figure->view->show == WG_SHOW_AREA)
        return room;
    double share = STUB_SPARSENESS * wg_stubs_measure(stubs, self->pen) / (room.x * room.y);
    double left = sqrt(1 - fmin(share, 0.7));
    double least = stubs != NULL && stubs->len > 0 ? STUB_MARGIN : 2 * PAGE_INSET;
    double beside =
        least == STUB_MARGIN && self->figure->atlas != NULL ? STUB_MARGIN_BESIDE_TILES : least;
    return (WgVector){fmax(room.x / 2, fmin(room.x * left, room.x - beside)),
                      fmax(room.y / 2, fmin(room.y * left, room.y - least))};
}

static void frame_in_room(const WgFraming *self)
{
    WgFigure *figure = self->figure;
    WgVector inner = find_inner_room(self);
    if (figure->atlas == NULL && may_rearrange(self))
        squeeze_cards(self, inner);
    double unfolded = self->is_excerpt ? ZOOM_FOR_TILE_NAMES : WG_ZOOM_FOR_BRANCHES * ATLAS_SCALE;
    if (figure->atlas != NULL && zoom_to_fit(self, 1, inner) < unfolded)
        start_afresh(self, TRUE);
    double fitting = fmax(1, self->room.x / WIDTH_FOR_PLAIN_CARDS);
    if (figure->atlas == NULL && (figure->stubs == NULL || figure->stubs->len <= FEW_STUBS))
        fitting *= MOST_MAGNIFICATION;
    for (int round = 0; round < MOST_FRAMINGS; round++) {
        double most = zoom_to_fit(self, choose_page_zoom(figure, fitting), inner);
        if (most >= fitting * 0.99)
            break;
        fitting = most;
    }
    WgBox box = bound_subject(self, choose_page_zoom(figure, fitting));
    WgBox land = add_outlines(figure, box);
    double whole = fmin(self->room.x / land.width, self->room.y / land.height);

    /* Outlines may reach into the margin rather than cost a level of detail. */
    double least = fitting >= ZOOM_FOR_PAGE_NAMES ? ZOOM_FOR_PAGE_NAMES : 0;
    least = fitting >= ZOOM_FOR_PAGE_DETAIL ? ZOOM_FOR_PAGE_DETAIL : least;
    fitting = CLAMP(whole, least, fitting);
    double zoom = choose_page_zoom(figure, fitting);
    figure->scale = fitting / zoom;
    figure->camera = (WgCamera){wg_box_centre(whole >= least ? land : box), zoom,
                                self->room.x / figure->scale, self->room.y / figure->scale};
    if (figure->stubs != NULL)
        wg_stubs_place(figure->stubs, figure, self->pen, get_window(&figure->camera));
}

void wg_frame_scene(const WgFraming *self)
{
    WgFigure *figure = self->figure;
    figure->is_on_page = self->room.x > 0;
    start_afresh(self, FALSE);
    if (figure->view->show == WG_SHOW_REGION && figure->stubs == NULL)
        figure->stubs = wg_stubs_new(figure);
    (self->room.x > 0 ? frame_in_room : frame_freely)(self);
    g_autoptr(WgWorld) placed = wg_record_ref(figure->scene->world);
    if (figure->atlas == NULL && !self->is_excerpt && !figure->scene->is_gathered &&
        figure->camera.zoom < WG_ZOOM_FOR_NAMES)
        show(self, placed, TRUE);
}
