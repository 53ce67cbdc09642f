/* The tiles of an atlas, and the doors and lines between them. */
#include "draw/atlas-paint.h"

#include "draw/paint-card.h"
#include "draw/paint-marks.h"

#include <math.h>

#define LAND 0x5FA865
#define DIMMED_FADE 0.12
#define DISABLED_FADE 0.7
#define LEAST_PIXELS_FOR_SEAMS 9

static double pixels(const WgPainting *self, double count)
{
    return count / self->camera->zoom;
}

static void paint_cross(const WgPainting *self, WgBox box)
{
    WgStroke stroke = {self->palette->faint_text, pixels(self, 1), FALSE};
    for (int way = -1; way <= 1; way += 2) {
        WgVector ends[] = {{box.x - box.width / 2, box.y - way * box.height / 2},
                           {box.x + box.width / 2, box.y + way * box.height / 2}};
        wg_pen_stroke_line(self->pen, ends, 2, stroke);
    }
}

/* Grey says that a map has no region, which is no news if none has. */
static WgColour choose_tint(const WgPainting *self, const WgCard *card)
{
    gboolean is_plain = self->marks == NULL && self->scene->geography->regions->len == 0 &&
                        card->map != NULL && card->map->colour == NULL;
    return is_plain ? LAND : wg_card_colour(self, card);
}

static void paint_tile(const WgPainting *self, const WgCard *card, double fade)
{
    const WgPalette *palette = self->palette;
    gboolean is_disabled = card->map != NULL && !card->map->enabled;
    WgColour tint = wg_colour_mix(is_disabled ? palette->link : choose_tint(self, card),
                                  palette->paper, is_disabled ? DISABLED_FADE : fade);
    if (card->tile == NULL) {
        wg_pen_fill_box(self->pen, card->box, card->box.width / 10,
                        wg_colour_mix(tint, palette->paper, 0.55));
        return;
    }
    const WgTerrain *terrain = card->tile->terrain;
    WgBox ground = wg_tile_get_ground(card->tile, card->box);
    if (ground.width * ground.height < card->box.width * card->box.height)
        wg_pen_fill_box(self->pen, card->box, 0, wg_terrain_colour(terrain, palette, tint));
    gboolean is_cut = card->tile->ground.width > 0;
    if (is_cut)
        wg_pen_push_clip(self->pen, card->box);
    wg_terrain_paint(terrain, self->pen, palette, tint, ground);
    if (is_cut)
        wg_pen_pop(self->pen);
    /* An image has its own colours, so a frame tells what the tint would. */
    double frame = fmin(pixels(self, 4), card->box.width / 8);
    if (terrain->thumbnail != NULL && wg_marks_find(self->marks, card->map) != NULL)
        wg_pen_stroke_box(self->pen, wg_box_grow(card->box, -frame / 2), 0,
                          (WgStroke){tint, frame, FALSE});
    if (is_disabled)
        paint_cross(self, card->box);
}

static void paint_link(const WgPainting *self, const WgLink *link)
{
    const WgPalette *palette = self->palette;
    gboolean is_open = link->is_open[0] || link->is_open[1];
    double width = CLAMP(self->camera->zoom * 3.5, 0.6, 1.3);
    WgColour colour = link->gate != NULL ? palette->gate : palette->faint_text;
    colour = wg_colour_mix(colour, palette->paper, is_open ? 0.3 : 0.7);
    wg_pen_stroke_curve(self->pen, &link->curve,
                        (WgStroke){colour, pixels(self, width), link->is_teleport});
    if (link->is_open[0] == link->is_open[1] || WG_TILE_WIDTH < pixels(self, WG_PIXELS_FOR_DOORS))
        return;
    WgCurve way = link->is_open[0] ? link->curve : wg_curve_reverse(&link->curve);
    wg_pen_arrowhead(self->pen, &way, pixels(self, 8), colour);
}

static void paint_links(const WgPainting *self)
{
    const WgScene *scene = self->scene;
    for (const WgLink *link = scene->links; link < scene->links + scene->n_links; link++)
        if (!link->is_latent && wg_painting_sees(self, link->bounds))
            paint_link(self, link);
}

void wg_paint_door(const WgPainting *self, WgBox box, double size, WgColour colour)
{
    double radius = pixels(self, size / 2);
    double rim = radius + pixels(self, 1);
    wg_pen_fill_box(self->pen, wg_box_grow(box, rim), rim, self->palette->paper);
    wg_pen_fill_box(self->pen, wg_box_grow(box, radius), radius, colour);
}

static void paint_doors(const WgPainting *self)
{
    const WgPalette *palette = self->palette;
    const WgDoors *doors = self->scene->atlas->doors;
    for (const WgDoor *door = doors->doors; door < doors->doors + doors->length; door++) {
        const WgPortal *portal = door->middle;
        const WgCard *card = wg_scene_tile(self->scene, portal->from);
        if (card == NULL || card->box.width < pixels(self, WG_PIXELS_FOR_DOORS) ||
            (self->scene->hides_teleports && portal->kind == WG_PORTAL_TELEPORT))
            continue;
        WgBox box = wg_scene_locate_door(self->scene, door);
        if (box.width < 0 || !wg_painting_sees(self, box))
            continue;
        WgColour colour = wg_portal_is_gated(portal) ? palette->gate : palette->faint_text;
        double size = CLAMP(card->box.width * self->camera->zoom / 40, 3, 8);
        if (box.width + box.height > 0)
            size /= 2;
        colour = wg_colour_mix(colour, palette->paper, portal->enabled ? 0 : DISABLED_FADE);
        wg_paint_door(self, box, size, colour);
        if (portal->kind == WG_PORTAL_TELEPORT)
            wg_pen_fill_box(self->pen, wg_box_grow(box, pixels(self, size / 5)),
                            pixels(self, size / 5), palette->paper);
    }
}

void wg_paint_atlas(const WgPainting *self, gboolean dimmed)
{
    const WgScene *scene = self->scene;
    const WgCard *end = scene->cards + scene->n_cards;
    /* From afar no door shows for a line to start from, and they would only hatch the land. */
    gboolean links_go_under = WG_TILE_WIDTH < pixels(self, WG_PIXELS_FOR_DOORS);
    if (links_go_under)
        paint_links(self);
    for (const WgCard *card = scene->cards; card < end; card++)
        if (wg_painting_sees(self, card->box))
            paint_tile(self, card,
                       dimmed && !card->is_on_route && self->marks == NULL ? DIMMED_FADE : 0);
    WgStroke seam = {self->palette->paper, pixels(self, CLAMP(self->camera->zoom * 9, 0.8, 2))};
    for (const WgCard *card = scene->cards; card < end; card++)
        if (card->box.width >= pixels(self, LEAST_PIXELS_FOR_SEAMS) &&
            wg_painting_sees(self, card->box))
            wg_pen_stroke_box(self->pen, card->box, 0, seam);
    if (!links_go_under)
        paint_links(self);
    paint_doors(self);
    if (self->marks != NULL)
        wg_paint_marks(self);
    wg_paint_atlas_labels(self, FALSE);
}
