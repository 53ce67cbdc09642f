/* The graph or the atlas, as a figure. */
#include "draw/atlas-scene.h"
#include "draw/figure-kinds.h"
#include "draw/framing.h"
#include "draw/paint-marks.h"
#include "draw/stickies.h"
#include "draw/stubs.h"
#include "routes/groups.h"
#include "routes/spread.h"
#include "world/regions.h"

#define MOST_LISTED_REGIONS 60
#define NOTE_LETTERS 10 /* in pixels, on a page */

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

/* The maps that a comparison marks, which must not fold away. */
static WgSelection *select_changed(const WgFigure *self)
{
    WgSelection *changed = wg_selection_new();
    const WgList *maps = self->world->maps;
    for (guint i = 0; self->marks != NULL && self->marks->earlier != NULL && i < maps->length; i++)
        if (wg_marks_find(self->marks, maps->records[i]) != NULL)
            wg_selection_set_record(changed, maps->records[i], TRUE);
    return changed;
}

static WgScene *make_scene(const WgFigure *self, const WgWorld *world, gboolean folds)
{
    g_auto(WgFilter) filter;
    init_filter(&filter, self->world, self->view);
    const WgMap *home = wg_world_find_home(self->world);
    const char *home_id = home != NULL ? home->id : NULL;
    WgFolding folding = {0};
    if (self->atlas == NULL && folds && self->marks == NULL)
        folding.most_maps = wg_folding_choose_size(world, self->camera.zoom);
    if (self->atlas == NULL)
        return wg_scene_new_folded(world, &filter, self->route, home_id, &folding);
    g_autoptr(WgSelection) changed = select_changed(self);
    WgAtlasStaging staging = {
        .atlas = self->atlas, .trail = self->trail, .folds = folds, .unfolded = changed};
    return wg_scene_new_for_atlas(world, &filter, &staging, home_id);
}

/* Suggested regions are in no file, so this may be the only place to learn their names. */
static gboolean refuse_region(const WgWorld *world, const char *region, GError **error)
{
    g_autoptr(GHashTable) numbers = wg_world_number_regions(world);
    guint n_names = MIN(g_hash_table_size(numbers), MOST_LISTED_REGIONS);
    if (n_names == 0)
        return wg_fail(error, WG_ERROR_INVALID, _("No map is in the region “%s”."), region);
    char *names[MOST_LISTED_REGIONS + 2] = {NULL};
    GHashTableIter iter;
    gpointer name = NULL;
    gpointer number = NULL;
    g_hash_table_iter_init(&iter, numbers);
    while (g_hash_table_iter_next(&iter, &name, &number))
        names[MIN(GPOINTER_TO_UINT(number) - 1, n_names)] = name;
    if (names[n_names] != NULL)
        names[n_names] = "…";
    g_autofree char *list = g_strjoinv(", ", names);
    return wg_fail(error, WG_ERROR_INVALID, _("No map is in the region “%s”. The regions are: %s"),
                   region, list);
}

static gboolean stage(WgFigure *self, const WgRouteContext *context, GError **error)
{
    const WgView *view = self->view;
    if (view->style == WG_STYLE_ATLAS && self->atlas == NULL) {
        self->atlas = wg_atlas_new(context, NULL, error);
        if (self->atlas == NULL)
            return FALSE;
        self->trail = self->route != NULL ? wg_trail_new(context, self->route) : NULL;
        if (self->atlas->lack != NULL)
            g_ptr_array_add(self->problems, g_strdup(self->atlas->lack));
        for (guint i = 0; i < self->atlas->problems->len; i++)
            g_ptr_array_add(self->problems, g_strdup(self->atlas->problems->pdata[i]));
    }
    self->scene = make_scene(self, self->world, FALSE);
    if (self->scene->n_cards == 0 && view->show == WG_SHOW_REGION)
        return refuse_region(self->world, view->region, error);
    if (self->scene->n_cards == 0 && view->show == WG_SHOW_MAPS)
        return wg_fail(error, WG_ERROR_INVALID, _("There are no such maps to show."));
    return wg_progress_go_on(context->progress, error);
}

static void frame(WgFigure *self, WgPen *pen, WgVector room)
{
    WgFraming framing = {.figure = self,
                         .pen = pen,
                         .room = room,
                         .is_excerpt = shows_chosen_maps(self->view) ||
                                       (self->view->route_only && self->route != NULL),
                         .make_scene = make_scene};
    wg_frame_scene(&framing);
}

WgDrawnRoute *wg_figure_draw_route(const WgFigure *self, double zoom)
{
    return wg_drawn_route_new(self->scene, self->route, zoom, NULL);
}

WgStickies *wg_figure_place_stickies(const WgFigure *self, WgPen *pen, double zoom)
{
    return wg_stickies_new_legible(self->scene, pen, self->is_on_page ? NOTE_LETTERS / zoom : 0);
}

static void paint(const WgFigure *self, WgPen *pen)
{
    const WgCamera *camera = &self->camera;
    g_autoptr(WgDrawnRoute) drawn_route = wg_figure_draw_route(self, camera->zoom);
    g_autoptr(WgStickies) stickies = wg_figure_place_stickies(self, pen, camera->zoom);
    WgPainting painting = {.pen = pen,
                           .palette = self->palette,
                           .camera = camera,
                           .scene = self->scene,
                           .marks = self->marks,
                           .route = drawn_route,
                           .stickies = stickies,
                           .omits_cut_cards = self->view->show == WG_SHOW_ROUTE};
    if (self->atlas == NULL)
        wg_stubs_paint_arrows(self, pen);
    wg_pen_push(pen, wg_camera_to_pixels(camera, (WgVector){0, 0}), camera->zoom);
    wg_paint_world(&painting, drawn_route->legs->len > 0);
    wg_paint_stickies(&painting, NULL);
    wg_paint_highlights(&painting, drawn_route, NULL);
    if (self->route != NULL && !self->route->reachable)
        wg_paint_culprits(&painting, drawn_route, self->route->culprits);
    wg_pen_pop(pen);
    if (self->atlas != NULL)
        wg_stubs_paint_arrows(self, pen);
    wg_stubs_paint_labels(self, pen);
}

gboolean wg_figure_shows_card(const WgFigure *self, const WgCard *card)
{
    WgBox seen = wg_camera_sees(&self->camera);
    gboolean omits_cut = self->view->show == WG_SHOW_ROUTE && self->atlas == NULL;
    return omits_cut ? wg_box_holds(seen, card->box) : wg_box_overlaps(seen, card->box);
}

/* A folded region's card is said to be that of its first map. */
static void list_places(const WgFigure *self, GArray *places)
{
    const WgList *maps = self->world->maps;
    g_autoptr(WgDrawnRoute) route = wg_figure_draw_route(self, self->camera.zoom);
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
