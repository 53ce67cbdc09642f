/* What an atlas says in the room that its names leave. */
#include "draw/atlas-details.h"
#include "draw/paint-card.h"

#define WIDEST_LABEL 170
#define PIXELS_FOR_IDS 130
#define PIXELS_FOR_IDS_IN_A_PART 64 /* of a world, where many maps tend to share a name */
#define PIXELS_FOR_MARKS 38
#define PIXELS_FOR_DOOR_NAMES 330

/* Against the tile's lower edge: `side` is -1 for its left corner, and 1 for its right. */
static void write_pill(WgLabels *self, const WgCard *card, const char *text, int side,
                       WgColour ground, WgColour ink)
{
    WgPen *pen = self->painting->pen;
    WgBox tile = wg_labels_to_pixels(self, card->box);
    WgLettering lettering = {WG_LEAST_LABEL_SIZE, TRUE, WIDEST_LABEL};
    WgBox box = {0, 0, wg_pen_measure(pen, text, lettering) + 6, WG_LEAST_LABEL_SIZE + 3};
    double inset = fmin(INSET, tile.width / 30);
    box.x = tile.x + side * fmax(0, (tile.width - box.width) / 2 - inset);
    box.y = tile.y + (tile.height - box.height) / 2 - inset;
    if (!wg_labels_take(self, (WgBox){box.x, box.y, box.width, WG_LEAST_LABEL_SIZE * LINE_SHARE}))
        return;
    wg_pen_fill_box(pen, box, box.height / 2, ground);
    wg_pen_text(pen, text, lettering, (WgVector){box.x - box.width / 2 + 3, box.y}, ink);
}

gboolean wg_tile_fits_count(const WgCard *card, double zoom)
{
    gboolean is_landmark = card->tile == NULL || card->tile->is_landmark;
    return card->box.width * zoom >= (is_landmark ? PIXELS_FOR_COUNTS : PIXELS_FOR_MARKS);
}

void wg_atlas_badge_tile(WgLabels *self, const WgCard *card)
{
    const WgPainting *painting = self->painting;
    const WgPalette *palette = painting->palette;
    WgBox tile = wg_labels_to_pixels(self, card->box);
    const WgMark *mark = wg_marks_find(painting->marks, card->map);
    if (mark != NULL && mark->label != NULL && tile.width >= PIXELS_FOR_MARKS)
        write_pill(self, card, mark->label, -1, wg_colour_mix(mark->colour, palette->paper, 0.7),
                   palette->text);
    guint count = card->map != NULL ? card->n_folded : card->n_maps;
    g_autofree char *text = g_strdup_printf(card->map != NULL ? "+%u" : "%u", count);
    if (count > 0 && wg_tile_fits_count(card, painting->camera->zoom))
        write_pill(self, card, text, 1, wg_colour_mix(palette->one_way_link, palette->paper, 0.12),
                   palette->paper);

    const WgBadges *badges = card->map != NULL ? painting->badges : NULL;
    gboolean is_error = badges != NULL && wg_selection_has_map(badges->errors, card->map->id);
    gboolean is_warning = badges != NULL && wg_selection_has_map(badges->warnings, card->map->id);
    if (tile.width < (is_error ? PIXELS_FOR_COUNTS : PIXELS_FOR_NAMES) || !(is_error || is_warning))
        return;
    double scale = CLAMP(tile.width / 130, 0.5, 1);
    /* In the first free corner; a problem is never left out. */
    static const WgVector corners[] = {{1, -1}, {-1, 1}, {1, 1}, {-1, -1}, {0, 0}};
    WgBox box = {0, 0, 18 * scale, 18 * scale};
    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++) {
        box.x = tile.x + corners[i].x * (tile.width / 2 - 12 * scale);
        box.y = tile.y + corners[i].y * (tile.height / 2 - 12 * scale);
        if (wg_labels_take(self, box))
            break;
    }
    wg_pen_push(painting->pen, wg_box_centre(box), scale);
    wg_paint_problem_badge(painting->pen, palette, is_error, 0);
    wg_pen_pop(painting->pen);
}

void wg_atlas_write_id(WgLabels *self, const WgCard *card)
{
    const WgPainting *painting = self->painting;
    WgBox tile = wg_labels_to_pixels(self, card->box);
    double least = painting->scene->n_hidden > 0 ? PIXELS_FOR_IDS_IN_A_PART : PIXELS_FOR_IDS;
    if (card->map == NULL || card->map->name == NULL || tile.width < least)
        return;
    WgLettering lettering = letter(self, WG_LEAST_LABEL_SIZE, FALSE, tile.width * 0.8);
    double width = wg_pen_measure(painting->pen, card->map->id, lettering);
    WgVector left = {tile.x - tile.width / 2 + find_inset(tile),
                     tile.y + tile.height / 2 - find_inset(tile) - WG_LEAST_LABEL_SIZE / 2};
    if (wg_labels_take(
            self, (WgBox){left.x + width / 2, left.y, width, WG_LEAST_LABEL_SIZE * LINE_SHARE}))
        wg_pen_text(painting->pen, card->map->id, lettering, left, painting->palette->faint_text);
}

void wg_atlas_name_door(WgLabels *self, const WgDoor *door)
{
    static const WgVector sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const WgPainting *painting = self->painting;
    const WgScene *scene = painting->scene;
    const WgPortal *portal = door->middle;
    const WgCard *card = wg_scene_tile(scene, portal->from);
    if (card == NULL || wg_labels_to_pixels(self, card->box).width < PIXELS_FOR_DOOR_NAMES ||
        !wg_painting_sees(painting, card->box) || g_str_equal(portal->from, portal->to))
        return;
    const WgCard *other = wg_scene_tile(scene, portal->to);
    gboolean is_gated = wg_portal_is_gated(portal);
    gboolean is_plain = other != NULL && portal->kind == WG_PORTAL_BORDER &&
                        wg_box_overlaps(wg_box_grow(card->box, INSET), other->box);
    WgBox dot = wg_labels_to_pixels(self, wg_scene_locate_door(scene, door));
    if (dot.width < 0 || (is_plain && !is_gated) ||
        (scene->hides_teleports && portal->kind == WG_PORTAL_TELEPORT))
        return;
    const WgMap *target = wg_world_map(scene->world, portal->to);
    g_autofree char *text = is_gated ? wg_portal_describe_gate(portal)
                                     : g_strdup(target != NULL ? wg_map_title(target) : portal->to);
    WgLettering lettering = letter(self, WG_LEAST_LABEL_SIZE, is_gated, WIDEST_LABEL);
    double width = wg_pen_measure(painting->pen, text, lettering);
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
        WgBox box = {dot.x + sides[i].x * ((dot.width + width) / 2 + 8),
                     dot.y + sides[i].y * (dot.height / 2 + 13), width,
                     WG_LEAST_LABEL_SIZE * LINE_SHARE};
        if (!wg_box_holds(wg_labels_to_pixels(self, card->box), box) || !wg_labels_take(self, box))
            continue;
        wg_pen_text(painting->pen, text, lettering, (WgVector){box.x - width / 2, box.y},
                    is_gated ? painting->palette->gate : painting->palette->faint_text);
        return;
    }
}
