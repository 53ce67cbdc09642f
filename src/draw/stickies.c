#include "draw/stickies.h"

#include "draw/arrange.h"
#include "world/stickies.h"

#include <math.h>

#define LETTERING ((WgLettering){14, FALSE, 0})
#define LINE_HEIGHT 20.5
#define PADDING 11.0
#define WIDEST_LINE 170.0
#define NARROWEST_LINE 50.0
#define MOST_LINES 12
#define PASTE_OFFSET 20  /* so that a duplicate does not hide its original */
#define ATLAS_SCALE 2.75 /* tiles are that much larger than cards */
#define MOST_GROWTH 4
#define NEW_WIDTH 150
#define NEW_HEIGHT 60
#define NEW_GAP 16
#define FOLD 11.0
#define YELLOW 0xF6D32D
#define SMALLEST_LETTERS 5 /* in pixels */

static gboolean is_atlas(const WgScene *scene)
{
    return scene->atlas != NULL;
}

static double scale_in(const WgScene *scene)
{
    return is_atlas(scene) ? ATLAS_SCALE : 1;
}

/* NULL if no map has a place. */
static const WgMap *find_nearest_map(const WgWorld *world, WgPoint point)
{
    const WgMap *nearest = NULL;
    double least = G_MAXDOUBLE;
    for (guint i = 0; i < world->layout->length; i++) {
        const WgPlacement *placement = world->layout->records[i];
        double distance = hypot(placement->pos.x - point.x, placement->pos.y - point.y);
        if (distance < least && wg_world_map(world, placement->map) != NULL) {
            least = distance;
            nearest = wg_world_map(world, placement->map);
        }
    }
    return nearest;
}

/* NULL if no map has a card. */
static const WgCard *find_nearest_card(const WgScene *scene, WgVector point)
{
    const WgCard *nearest = NULL;
    double least = G_MAXDOUBLE;
    for (const WgCard *card = scene->cards; card < scene->cards + scene->n_cards; card++) {
        double distance = wg_vector_distance(wg_box_centre(card->box), point);
        if (card->map != NULL && distance < least) {
            least = distance;
            nearest = card;
        }
    }
    return nearest;
}

static double carry_along_axis(double offset, double from_side, double to_side, double scale)
{
    if (2 * fabs(offset) < from_side)
        return offset * to_side / from_side;
    return copysign(to_side / 2 + (fabs(offset) - from_side / 2) * scale, offset);
}

/* The point that is `scale` times as far from the rim of `to` as this one is from that of `from`.
 */
static WgVector carry(WgVector point, WgBox from, WgBox to, double scale)
{
    return (WgVector){to.x + carry_along_axis(point.x - from.x, from.width, to.width, scale),
                      to.y + carry_along_axis(point.y - from.y, from.height, to.height, scale)};
}

/* FALSE if the scene does not show it. */
static gboolean place(WgSlip *slip, const WgScene *scene)
{
    const WgWorld *world = scene->world;
    const WgSticky *sticky = slip->sticky;
    const WgMap *tie = wg_world_map(world, sticky->map);
    WgPoint position = wg_sticky_locate(world, sticky);
    WgVector centre = {position.x, position.y};
    gboolean needs_map = is_atlas(scene) || scene->n_hidden > 0;
    const WgMap *map = tie == NULL && needs_map ? find_nearest_map(world, position) : tie;
    const WgCard *card = map != NULL ? wg_scene_card(scene, map->id) : NULL;
    if (map != NULL && (card == NULL || (tie != NULL && card->map != tie)))
        return FALSE;
    slip->card = tie != NULL ? card : NULL;
    if (is_atlas(scene) && sticky->atlas.known) {
        WgVector origin = tie != NULL ? wg_box_centre(card->box) : (WgVector){0, 0};
        centre = (WgVector){origin.x + sticky->atlas.x, origin.y + sticky->atlas.y};
    } else if (card != NULL && card->map == map) {
        centre = carry(centre, wg_card_box(world, map), card->box, scale_in(scene));
    }
    slip->box = (WgBox){centre.x, centre.y, 0, 0};
    return TRUE;
}

static void write_on(WgSlip *slip, WgPen *pen, double scale)
{
    const char *text = slip->sticky->text != NULL ? slip->sticky->text : "";
    WgLettering lettering = LETTERING;
    lettering.most_width = WIDEST_LINE;
    slip->lines = wg_pen_wrap(pen, text, lettering, MOST_LINES + 1);
    slip->is_cut = slip->lines->len > MOST_LINES;
    if (slip->is_cut) {
        g_ptr_array_set_size(slip->lines, MOST_LINES - 1);
        g_ptr_array_add(slip->lines, g_strdup("…"));
    }
    double width = NARROWEST_LINE;
    for (guint i = 0; i < slip->lines->len; i++)
        width = fmax(width, wg_pen_measure(pen, slip->lines->pdata[i], LETTERING));
    slip->box.width = (ceil(width) + 2 * PADDING) * scale;
    slip->box.height = (slip->lines->len * LINE_HEIGHT + 2 * PADDING) * scale;
}

WgStickies *wg_stickies_new(const WgScene *scene, WgPen *pen)
{
    const WgList *list = scene->world->stickies;
    WgStickies *self = g_atomic_rc_box_new(WgStickies);
    *self = (WgStickies){wg_scene_ref(scene), g_new0(WgSlip, list->length + 1), 0, scale_in(scene),
                         WG_BOX_EMPTY};
    for (guint i = 0; i < list->length; i++) {
        WgSlip slip = {.sticky = list->records[i]};
        if (!wg_list_counts(list, i) || !place(&slip, scene))
            continue;
        write_on(&slip, pen, scale_in(scene));
        self->bounds = wg_box_union(self->bounds, slip.box);
        self->slips[self->n_slips++] = slip;
    }
    return self;
}

WgStickies *wg_stickies_new_legible(const WgScene *scene, WgPen *pen, double letter_size)
{
    WgStickies *self = wg_stickies_new(scene, pen);
    double growth = letter_size / (LETTERING.size * self->scale);
    if (growth <= 1 || self->n_slips == 0)
        return self;
    self->scale *= growth;
    self->bounds = WG_BOX_EMPTY;
    while (growth > MOST_GROWTH && self->n_slips > 0)
        g_ptr_array_unref(self->slips[--self->n_slips].lines);
    g_autoptr(WgRoom) room = wg_room_new(letter_size / 2, 2 * letter_size);
    for (guint i = 0; i < scene->n_cards; i++)
        wg_room_take(room, scene->cards[i].box);
    for (WgSlip *slip = self->slips; slip < self->slips + self->n_slips; slip++) {
        slip->box.width *= growth;
        slip->box.height *= growth;
        slip->box = wg_room_take_near(room, slip->box);
        self->bounds = wg_box_union(self->bounds, slip->box);
    }
    return self;
}

WgStickies *wg_stickies_ref(const WgStickies *self)
{
    return g_atomic_rc_box_acquire((WgStickies *)self);
}

static void clear(gpointer data)
{
    WgStickies *self = data;
    for (guint i = 0; i < self->n_slips; i++)
        g_ptr_array_unref(self->slips[i].lines);
    g_free(self->slips);
    wg_scene_unref(self->scene);
}

void wg_stickies_unref(WgStickies *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

static WgVector find_room(const WgStickies *self, WgBox wanted, gboolean avoids_cards)
{
    g_autoptr(WgRoom) room = wg_room_new(NEW_GAP, WG_CARD_HEIGHT);
    for (guint i = 0; avoids_cards && i < self->scene->n_cards; i++)
        wg_room_take(room, self->scene->cards[i].box);
    for (guint i = 0; i < self->n_slips; i++)
        wg_room_take(room, self->slips[i].box);
    return wg_box_centre(wg_room_take_near(room, wanted));
}

WgVector wg_stickies_find_place(const WgStickies *self, const WgCard *card)
{
    WgBox above = {card->box.x, card->box.y, NEW_WIDTH * self->scale, NEW_HEIGHT * self->scale};
    above.y -= (card->box.height + above.height) / 2;
    WgVector clear = find_room(self, above, TRUE);
    if (!is_atlas(self->scene) || wg_box_contains(wg_box_grow(card->box, above.width), clear))
        return clear;
    return find_room(self, above, FALSE);
}

const WgSlip *wg_stickies_at(const WgStickies *self, WgVector point)
{
    for (guint i = self->n_slips; i-- > 0;)
        if (wg_box_contains(self->slips[i].box, point))
            return &self->slips[i];
    return NULL;
}

WgBox wg_stickies_bound_selection(const WgStickies *self, const WgSelection *selection)
{
    WgBox bounds = WG_BOX_EMPTY;
    for (guint i = 0; i < self->n_slips; i++)
        if (wg_selection_has_record(selection, self->slips[i].sticky))
            bounds = wg_box_union(bounds, self->slips[i].box);
    return bounds;
}

static WgPoint measure_from(WgBox origin, WgVector point)
{
    return wg_position_clamp(WG_POINT(round(point.x - origin.x), round(point.y - origin.y)));
}

static WgVector carry_to_graph(const WgScene *scene, const WgCard *card, WgVector point)
{
    if (card == NULL || card->map == NULL)
        return point;
    return carry(point, card->box, wg_card_box(scene->world, card->map), 1 / scale_in(scene));
}

WgVector wg_scene_to_graph(const WgScene *scene, WgVector point)
{
    if (!is_atlas(scene) && !scene->is_gathered)
        return point;
    return carry_to_graph(scene, find_nearest_card(scene, point), point);
}

void wg_sticky_put(WgSticky *self, const WgScene *scene, WgVector centre)
{
    const WgCard *tie = wg_scene_card(scene, self->map);
    if (is_atlas(scene))
        self->atlas = measure_from(tie != NULL ? tie->box : (WgBox){0}, centre);
    if (is_atlas(scene) && self->pos.known)
        return;
    centre = tie != NULL ? carry_to_graph(scene, tie, centre) : wg_scene_to_graph(scene, centre);
    WgPoint origin = wg_world_position(scene->world, self->map);
    self->pos = measure_from((WgBox){origin.x, origin.y, 0, 0}, centre);
}

void wg_stickies_move(const WgStickies *self, WgWorld *draft, const WgSelection *selection,
                      WgVector shift)
{
    for (const WgSlip *slip = self->slips; slip < self->slips + self->n_slips; slip++) {
        const WgSticky *present = wg_list_find(draft->stickies, slip->sticky->id);
        if (present == NULL || !wg_selection_has_record(selection, present) ||
            (present->map != NULL && wg_selection_has_map(selection, present->map)))
            continue;
        WgSticky *moved = wg_record_copy(present);
        wg_sticky_put(moved, self->scene, (WgVector){slip->box.x + shift.x, slip->box.y + shift.y});
        wg_list_put(&draft->stickies, moved);
    }
}

void wg_arrange_pasted(WgWorld *draft, const WgSelection *pasted, WgVector target)
{
    g_autoptr(GPtrArray) maps = wg_selection_records(pasted, draft->maps);
    g_autoptr(GPtrArray) notes = wg_selection_records(pasted, draft->stickies);
    const char *leader = maps->len > 0 ? ((const WgMap *)maps->pdata[0])->id : NULL;
    WgPoint from = wg_world_position(draft, leader);
    wg_arrange_block(draft, pasted, target);
    WgPoint to = wg_world_position(draft, leader);
    if (leader == NULL && notes->len > 0) {
        from = wg_sticky_locate(draft, notes->pdata[0]);
        to = WG_POINT(target.x + PASTE_OFFSET, target.y + PASTE_OFFSET);
    }
    for (guint i = 0; i < notes->len; i++) {
        WgSticky *moved = wg_record_copy(notes->pdata[i]);
        WgPoint place = wg_sticky_locate(draft, moved);
        moved->pos = wg_position_clamp(WG_POINT(place.x + to.x - from.x, place.y + to.y - from.y));
        moved->atlas = WG_NOWHERE;
        wg_list_put(&draft->stickies, moved);
    }
}

static WgColour colour_of(const WgSlip *slip)
{
    WgColour colour = YELLOW;
    wg_colour_parse(slip->sticky->colour, &colour);
    return colour;
}

static void paint_thread(const WgPainting *painting, const WgSlip *slip)
{
    WgColour colour = wg_colour_mix(colour_of(slip), painting->palette->text, 0.35);
    double scale = fmax(scale_in(painting->scene), wg_painting_line_scale(painting));
    WgCurve curve = wg_curve_between(slip->box, slip->card->box, 0, 0);
    WgVector end = curve.points[3];
    wg_pen_stroke_curve(painting->pen, &curve, (WgStroke){colour, 1.3 * scale, FALSE});
    wg_pen_fill_box(painting->pen, (WgBox){end.x, end.y, 6 * scale, 6 * scale}, 3 * scale, colour);
}

/* The paper is pale in both themes, as real ones are, but dimmer in the dark. */
static void paint_slip(const WgPainting *painting, const WgSlip *slip, double scale)
{
    WgPen *pen = painting->pen;
    WgColour pale = wg_colour_mix(colour_of(slip), 0xFFFFFF, 0.66);
    WgColour paper = wg_colour_mix(pale, painting->palette->paper, 0.12);
    WgColour edge = wg_colour_mix(wg_colour_mix(paper, colour_of(slip), 0.6), 0, 0.16);
    WgColour ink = wg_colour_ink_on(paper);
    double right = slip->box.width / scale / 2;
    double bottom = slip->box.height / scale / 2;
    WgVector fold[] = {
        {right, bottom - FOLD}, {right - FOLD, bottom}, {right - FOLD, bottom - FOLD}};
    WgVector outline[] = {{-right, -bottom}, {right, -bottom}, fold[0],
                          fold[1],           {-right, bottom}, {-right, -bottom}};
    wg_pen_push(pen, wg_box_centre(slip->box), scale);
    wg_pen_fill_polygon(pen, outline, G_N_ELEMENTS(outline), paper);
    wg_pen_stroke_line(pen, outline, G_N_ELEMENTS(outline), (WgStroke){edge, 1, FALSE});
    wg_pen_fill_polygon(pen, fold, G_N_ELEMENTS(fold), edge);
    for (guint i = 0; i < slip->lines->len; i++) {
        const char *line = slip->lines->pdata[i];
        WgVector left = {PADDING - right, PADDING - bottom + (i + 0.5) * LINE_HEIGHT};
        double width = wg_pen_measure(pen, line, LETTERING);
        if (LETTERING.size * scale * painting->camera->zoom >= SMALLEST_LETTERS)
            wg_pen_text(pen, line, LETTERING, left, ink);
        else
            wg_pen_fill_box(pen, (WgBox){left.x + width / 2, left.y, width, 6}, 0, edge);
    }
    wg_pen_pop(pen);
}

void wg_paint_stickies(const WgPainting *painting, const WgSelection *selection)
{
    const WgStickies *stickies = painting->stickies;
    WgBox seen = wg_camera_sees(painting->camera);
    double pixel = 1 / painting->camera->zoom;
    for (const WgSlip *slip = stickies->slips; slip < stickies->slips + stickies->n_slips; slip++) {
        WgBox whole = slip->card != NULL ? wg_box_union(slip->box, slip->card->box) : slip->box;
        if (!(painting->omits_cut_cards ? wg_box_holds : wg_box_overlaps)(seen, whole))
            continue;
        if (slip->card != NULL && !wg_box_overlaps(slip->box, slip->card->box))
            paint_thread(painting, slip);
        paint_slip(painting, slip, stickies->scale);
        if (wg_selection_has_record(selection, slip->sticky))
            wg_pen_stroke_box(painting->pen, wg_box_grow(slip->box, 3 * pixel), 3 * pixel,
                              (WgStroke){painting->palette->accent, 2.5 * pixel, FALSE});
    }
}
