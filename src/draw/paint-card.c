#include "draw/paint-card.h"

#include "draw/arrange.h"
#include "draw/icons.h"
#include "world/regions.h"

#include <math.h>
#include <string.h>

#define TEXT_INSET 19
#define ICON_SIZE 26
#define BADGE_SIZE 12
#define DISABLED_FADE 0.45

/* One card, drawn about the origin. */
typedef struct {
    WgPen *pen;
    const WgPalette *palette;
    const WgCard *card;
    WgBox box;
    double fade;
    WgColour colour;
    const char *title;
    WgIcon icon;
    double inset; /* of the text */
} Brush;

const char *wg_card_title(const WgCard *card)
{
    return card->map != NULL ? wg_map_title(card->map) : card->region;
}

WgColour wg_card_colour(const WgPainting *self, const WgCard *card)
{
    const WgMark *mark = wg_marks_find(self->marks, card->map);
    if (mark != NULL)
        return mark->colour;
    return self->marks != NULL ? self->palette->card_edge : card->tint;
}

static WgColour faded(const Brush *self, WgColour colour)
{
    return wg_colour_mix(colour, self->palette->paper, self->fade);
}

static void paint_title(const Brush *self, double size, double y, double room)
{
    const char *title = self->title;
    WgLettering lettering = {size, TRUE, 0};
    if (wg_pen_measure(self->pen, title, lettering) > room)
        lettering = (WgLettering){size * 0.88, TRUE, room};
    wg_pen_text(self->pen, title, lettering, (WgVector){self->inset - self->box.width / 2, y},
                faded(self, self->palette->text));
}

/* For a card that is too small for more. A name takes two lines rather than lose its end. */
static void paint_name_alone(const Brush *self, gboolean may_wrap)
{
    const WgMap *map = self->card->map;
    g_autofree char *name = map != NULL ? wg_map_dup_short_title(map) : g_strdup(self->title);
    WgLettering lettering = {WG_FAR_TITLE_SIZE, TRUE, 0};
    double room = self->box.width - self->inset - 4;
    WgVector left = {self->inset - self->box.width / 2, 0};
    if (wg_pen_measure(self->pen, name, lettering) > room)
        lettering.size *= 0.88;
    gboolean wraps = may_wrap && wg_pen_measure(self->pen, name, lettering) > room;
    lettering.most_width = room;
    const char *rest = name;
    if (wraps) {
        g_autoptr(GPtrArray) lines = wg_pen_wrap(self->pen, name, lettering, 1);
        char *first = lines->pdata[0];
        char *joint = strrchr(first, '_');
        if (joint != NULL && joint > first)
            joint[1] = '\0';
        left.y = 0.73 * lettering.size; /* a page drops Chinese lines that are closer */
        wg_pen_text(self->pen, first, lettering, (WgVector){left.x, -left.y},
                    faded(self, self->palette->text));
        rest += strlen(first);
        rest += strspn(rest, " ");
    }
    wg_pen_text(self->pen, rest, lettering, left, faded(self, self->palette->text));
}

/* A turning arrow and a count, against the right edge. Returns the width that it takes. */
static double paint_loops(const Brush *self, double y)
{
    WgDigits count = wg_integer_format(self->card->n_loops);
    WgLettering lettering = {11, FALSE, 0};
    WgColour colour = faded(self, self->palette->faint_text);
    double width = wg_pen_measure(self->pen, count.text, lettering);
    double x = self->box.width / 2 - 8 - width;
    wg_pen_text(self->pen, count.text, lettering, (WgVector){x, y}, colour);
    WgCurve loop = wg_curve_loop((WgBox){x - 8, y + 5, 0, 0}, 10);
    wg_pen_stroke_curve(self->pen, &loop, (WgStroke){colour, 1.1, FALSE});
    wg_pen_arrowhead(self->pen, &loop, 4.5, colour);
    return width + 18;
}

static void paint_text(const Brush *self)
{
    const WgCard *card = self->card;
    double room = self->box.width - self->inset - 7;
    g_autofree char *subtitle = NULL;
    if (card->map == NULL)
        subtitle = g_strdup_printf(ngettext("%u map", "%u maps", card->n_maps), card->n_maps);
    else if (!card->map->enabled)
        subtitle = g_strdup_printf(_("%s · disabled"), card->map->id);
    else if (card->map->name != NULL)
        subtitle = g_strdup(card->map->id);

    paint_title(self, 14, subtitle != NULL || card->n_loops > 0 ? -8 : 0, room);
    if (card->n_loops > 0)
        room -= paint_loops(self, 11);
    if (subtitle != NULL)
        wg_pen_text(self->pen, subtitle, (WgLettering){11.5, FALSE, room},
                    (WgVector){self->inset - self->box.width / 2, 11},
                    faded(self, self->palette->faint_text));
}

void wg_paint_home_badge(WgPen *pen, WgVector centre, WgColour ground, WgColour ink)
{
    static const WgVector house[] = {{0, -6},     {6, 0},    {4, 0},  {4, 5},  {1.3, 5}, {1.3, 1.5},
                                     {-1.3, 1.5}, {-1.3, 5}, {-4, 5}, {-4, 0}, {-6, 0}};
    wg_pen_push(pen, centre, 1);
    wg_pen_fill_box(pen, (WgBox){0, 0, 19, 19}, 9.5, ground);
    wg_pen_fill_polygon(pen, house, G_N_ELEMENTS(house), ink);
    wg_pen_pop(pen);
}

void wg_paint_problem_badge(WgPen *pen, const WgPalette *palette, gboolean is_error, double fade)
{
    static const WgVector triangle[] = {{0, -10}, {10.5, 8}, {-10.5, 8}};
    WgColour ink = is_error ? 0xFFFFFF : 0x241F31;
    WgColour ground = wg_colour_mix(is_error ? 0xE01B24 : 0xF5C211, palette->paper, fade);
    if (is_error)
        wg_pen_fill_box(pen, (WgBox){0, 1, 18, 18}, 9, ground);
    else
        wg_pen_fill_polygon(pen, triangle, G_N_ELEMENTS(triangle), ground);
    wg_pen_fill_box(pen, (WgBox){0, -0.5, 2.2, 6.5}, 1, ink);
    wg_pen_fill_box(pen, (WgBox){0, 5.2, 2.4, 2.4}, 1.2, ink);
}

static void paint_problem_badge(const Brush *self, gboolean is_error)
{
    wg_pen_push(self->pen, (WgVector){self->box.width / 2 - 2, self->box.height / 2 - 2}, 1);
    wg_paint_problem_badge(self->pen, self->palette, is_error, self->fade);
    wg_pen_pop(self->pen);
}

/* What the map gives, and whether it ends the game, on the card's upper edge. */
static void paint_gifts(const Brush *self, const WgWorld *world)
{
    g_autofree char *text = wg_world_describe_gifts(world, self->card->map);
    if (text == NULL)
        return;
    WgLettering lettering = {10, TRUE, self->box.width - 30};
    WgVector centre = {0, -self->box.height / 2 - 1};
    centre.x =
        (self->box.width - wg_pen_measure_pill(self->pen, text, lettering, centre).width) / 2;
    wg_pen_pill(self->pen, text, lettering, centre,
                faded(self, wg_colour_mix(self->palette->gate, self->palette->paper, 0.75)),
                faded(self, self->palette->text));
}

static gboolean mark_names_gifts(const WgMarks *marks, const WgMap *map)
{
    return marks != NULL && marks->progression != NULL && wg_marks_find(marks, map) != NULL;
}

static void paint_badges(const Brush *self, const WgPainting *painting)
{
    const WgMap *map = self->card->map;
    const WgBadges *badges = map != NULL ? painting->badges : NULL;
    if (self->card->is_home)
        wg_paint_home_badge(self->pen,
                            (WgVector){2 - self->box.width / 2, 1 - self->box.height / 2},
                            faded(self, self->palette->one_way_link), self->palette->paper);
    if (map != NULL && painting->camera->zoom >= WG_ZOOM_FOR_DETAIL &&
        !mark_names_gifts(painting->marks, map))
        paint_gifts(self, painting->scene->world);
    if (badges != NULL && (wg_selection_has_map(badges->errors, map->id) ||
                           wg_selection_has_map(badges->warnings, map->id)))
        paint_problem_badge(self, wg_selection_has_map(badges->errors, map->id));
}

static void paint_body(const Brush *self, WgColour ground, WgStroke edge)
{
    WgBox box = self->box;
    edge.dashed = self->card->map != NULL && !self->card->map->enabled;
    if (self->card->map == NULL) {
        WgBox under = {5, 5, box.width, box.height};
        wg_pen_fill_box(self->pen, under, WG_CARD_RADIUS, ground);
        wg_pen_stroke_box(self->pen, under, WG_CARD_RADIUS, edge);
    }
    wg_pen_fill_box(self->pen, box, WG_CARD_RADIUS, ground);
    wg_pen_stroke_box(self->pen, box, WG_CARD_RADIUS, edge);
    if (self->icon != WG_ICON_NONE)
        wg_paint_icon_badge(self->pen, self->icon, (WgVector){20 - box.width / 2, 0}, ICON_SIZE,
                            faded(self, self->colour));
    else
        wg_pen_fill_box(self->pen, (WgBox){9 - box.width / 2, 0, 4, box.height - 16}, 2,
                        faded(self, self->colour));
}

static Brush begin_card(const WgPainting *painting, const WgCard *card, double fade)
{
    if (card->map != NULL && !card->map->enabled)
        fade += (1 - fade) * DISABLED_FADE;
    WgIcon icon = card->map != NULL ? card->map->icon : WG_ICON_NONE;
    return (Brush){
        .pen = painting->pen,
        .palette = painting->palette,
        .card = card,
        .box = {0, 0, card->box.width / card->scale, card->box.height / card->scale},
        .fade = fade,
        .colour = wg_card_colour(painting, card),
        .title = card->map != NULL ? wg_map_title(card->map)
                                   : wg_world_region_title(painting->scene->world, card->region),
        .icon = icon,
        .inset = TEXT_INSET + (icon != WG_ICON_NONE ? WG_CARD_ICON_WIDTH : 0),
    };
}

void wg_paint_card(const WgPainting *self, const WgCard *card, double fade)
{
    Brush brush = begin_card(self, card, fade);
    double tint =
        card->map == NULL || (card->map->colour != NULL && self->marks == NULL) ? 0.14 : 0;
    if (wg_marks_find(self->marks, card->map) != NULL)
        tint = 0.3;

    double zoom = self->camera->zoom * card->scale;
    wg_pen_push(self->pen, wg_box_centre(card->box), card->scale);
    paint_body(&brush, faded(&brush, wg_colour_mix(self->palette->card, brush.colour, tint)),
               (WgStroke){faded(&brush, self->palette->card_edge), fmax(1, 0.9 / zoom), FALSE});
    if (zoom >= WG_ZOOM_FOR_DETAIL)
        paint_text(&brush);
    else
        paint_name_alone(&brush, TRUE);
    paint_badges(&brush, self);
    wg_pen_pop(self->pen);
}

void wg_paint_stop(const WgPainting *self, const WgStop *stop)
{
    const WgPalette *palette = self->palette;
    Brush brush = begin_card(self, stop->card, 0);
    if (stop->is_dot) {
        wg_pen_fill_box(self->pen, stop->box, stop->box.width / 2, palette->accent);
        return;
    }
    double scale = stop->scale * stop->card->scale;
    brush.box = (WgBox){0, 0, stop->box.width / scale, stop->box.height / scale};
    wg_pen_push(self->pen, wg_box_centre(stop->box), scale);
    paint_body(&brush, wg_colour_mix(palette->card, palette->accent, 0.11),
               (WgStroke){palette->accent, 2, FALSE});
    gboolean is_small = self->camera->zoom * stop->scale < WG_ZOOM_FOR_DETAIL;
    if (is_small)
        paint_name_alone(&brush, stop->scale == 1);
    else
        paint_text(&brush);
    paint_badges(&brush, self);
    WgVector corner = {brush.box.width / 2 - 3, 1 - brush.box.height / 2};
    WgLettering lettering = {is_small ? 1.5 * BADGE_SIZE : BADGE_SIZE, TRUE, 0};
    corner.y -= is_small ? BADGE_SIZE : 0;
    if (stop->flag > 0) {
        WgVector middle = {0, corner.y - (is_small ? 0 : BADGE_SIZE / 2.0)};
        wg_paint_stop_flag(self, stop->flag, lettering, middle);
    }
    if (stop->is_goal) {
        /* Translators: one letter, on the badge of the map where a route ends. */
        wg_pen_pill(self->pen, C_("badge", "B"), lettering, corner, palette->accent,
                    palette->on_accent);
        corner.x -= 2 * lettering.size;
    }
    if (stop->is_start)
        /* Translators: one letter, on the badge of the map where a route begins. */
        wg_pen_pill(self->pen, C_("badge", "A"), lettering, corner, palette->accent,
                    palette->on_accent);
    wg_pen_pop(self->pen);
}
