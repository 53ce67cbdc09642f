/* A legend explains only what its figure shows. */
#include "draw/caption.h"

#include "draw/atlas-paint.h"
#include "draw/paint-card.h"
#include "draw/stubs.h"
#include "world/regions.h"

#include <math.h>

#define ROW_HEIGHT 26
#define SYMBOL_WIDTH 34
#define MOST_REGIONS 12 /* there are no more colours */

typedef struct {
    const WgCaption *caption;
    WgPen *pen;
    const WgPalette *palette;
    WgVector next;
    double bottom;
} Legend;

/* Writes `text` after a symbol of `width`, and says where that begins. FALSE if it is not to be
 * painted. */
static gboolean add_entry(Legend *self, const char *text, double width, WgVector *symbol)
{
    WgLettering lettering = {12.5, FALSE, fmin(520, self->caption->width - width - 7)};
    double whole = width + 7 + wg_pen_measure(self->pen, text, lettering);
    if (self->next.x > 0 && self->next.x + whole > self->caption->width)
        self->next = (WgVector){0, self->next.y + ROW_HEIGHT};
    if (self->next.y + ROW_HEIGHT / 2.0 > self->caption->height)
        return FALSE;
    self->bottom = self->next.y + ROW_HEIGHT / 2.0;
    *symbol = self->next;
    self->next.x += whole + 22;
    if (!self->caption->only_measures)
        wg_pen_text(self->pen, text, lettering,
                    (WgVector){symbol->x + (width > 0 ? width + 7 : 0), symbol->y},
                    self->palette->faint_text);
    return !self->caption->only_measures;
}

static void add_arrow(Legend *self, const char *text, WgStroke stroke, gboolean both_ways)
{
    WgVector at = {0};
    if (!add_entry(self, text, SYMBOL_WIDTH, &at))
        return;
    WgCurve curve = {{at, {at.x + 10, at.y}, {at.x + 20, at.y}, {at.x + SYMBOL_WIDTH, at.y}}};
    WgCurve back = wg_curve_reverse(&curve);
    WgCurve shaft = wg_curve_shorten(&curve, both_ways ? 6 : 0, 6);
    wg_pen_stroke_curve(self->pen, &shaft, stroke);
    wg_pen_arrowhead(self->pen, &curve, 6 + 1.6 * stroke.width, stroke.colour);
    if (both_ways)
        wg_pen_arrowhead(self->pen, &back, 6 + 1.6 * stroke.width, stroke.colour);
}

static void add_pill(Legend *self, const char *text, const char *sample, WgColour ground,
                     WgColour ink)
{
    const WgLettering lettering = {11, TRUE, 130};
    WgVector at = {0};
    double width = wg_pen_measure_pill(self->pen, sample, lettering, at).width;
    if (add_entry(self, text, width, &at))
        wg_pen_pill(self->pen, sample, lettering, (WgVector){at.x + width / 2, at.y}, ground, ink);
}

static void begin_row(Legend *self)
{
    if (self->next.x > 0)
        self->next = (WgVector){0, self->next.y + ROW_HEIGHT};
}

static gboolean shows_link(const WgFigure *figure, const WgLink *link)
{
    if (figure->view->show != WG_SHOW_ROUTE)
        return wg_box_overlaps(link->bounds, wg_camera_sees(&figure->camera));
    return wg_figure_shows_card(figure, link->cards[0]) &&
           wg_figure_shows_card(figure, link->cards[1]);
}

static void explain_links(Legend *self, const WgFigure *figure)
{
    const WgPalette *palette = self->palette;
    const WgScene *scene = figure->scene;
    gboolean has_labels = figure->camera.zoom >= WG_ZOOM_FOR_DETAIL;
    gboolean two_way = FALSE;
    gboolean one_way = FALSE;
    gboolean teleport = FALSE;
    gboolean parallel = FALSE;
    const WgPortal *gate = NULL;
    for (const WgLink *link = scene->links; link < scene->links + scene->n_links; link++) {
        if (!shows_link(figure, link))
            continue;
        two_way |= link->is_open[0] && link->is_open[1];
        one_way |= link->is_open[0] != link->is_open[1];
        teleport |= link->is_teleport;
        parallel |= MAX(link->n_each_way[0], link->n_each_way[1]) > 1;
        gate = gate != NULL ? gate : link->gate;
    }
    if (two_way)
        add_arrow(self, _("Both ways"), (WgStroke){palette->link, 1.4, FALSE}, TRUE);
    if (one_way)
        add_arrow(self, _("One way"), (WgStroke){palette->one_way_link, 1.4, FALSE}, FALSE);
    if (teleport)
        add_arrow(self, _("Teleport"), (WgStroke){palette->link, 1.4, TRUE}, FALSE);
    if (parallel && has_labels)
        add_pill(self, _("Parallel doors"), "×2", palette->pill, palette->faint_text);
    g_autofree char *needs = gate != NULL && has_labels ? wg_portal_describe_gate(gate) : NULL;
    if (needs != NULL)
        add_pill(self, _("Gate"), needs, wg_colour_mix(palette->paper, palette->gate, 0.18),
                 palette->gate);
}

static void add_line(Legend *self, const char *text, WgStroke stroke)
{
    WgVector at = {0};
    if (add_entry(self, text, SYMBOL_WIDTH, &at))
        wg_pen_stroke_line(self->pen, (WgVector[]){at, {at.x + SYMBOL_WIDTH, at.y}}, 2, stroke);
}

/* Tiles that touch have no line between them. */
static void explain_arcs(Legend *self, const WgFigure *figure)
{
    const WgScene *scene = figure->scene;
    gboolean border = FALSE;
    gboolean teleport = FALSE;
    gboolean gate = FALSE;
    for (const WgLink *link = scene->links; link < scene->links + scene->n_links; link++) {
        if (link->is_latent || !wg_box_overlaps(link->bounds, wg_camera_sees(&figure->camera)))
            continue;
        border |= !link->is_teleport && link->gate == NULL;
        teleport |= link->is_teleport;
        gate |= link->gate != NULL;
    }
    if (border)
        add_line(self, _("Door"), (WgStroke){self->palette->faint_text, 1, FALSE});
    if (teleport)
        add_line(self, _("Teleport"), (WgStroke){self->palette->faint_text, 1, TRUE});
    if (gate)
        add_line(self, _("Gate"), (WgStroke){self->palette->gate, 1, FALSE});
}

static void explain_stubs(Legend *self, const GArray *stubs)
{
    const char *sample = C_("legend", "Name");
    double width = wg_stub_measure_label(self->pen, sample).width;
    guint n_left_out = 0;
    for (guint i = 0; i < stubs->len; i++)
        n_left_out += g_array_index(stubs, WgStub, i).box.width < 0;
    g_autofree char *text =
        n_left_out == 0 ? g_strdup(_("Exit to another region"))
                        : g_strdup_printf(_("Exit to another region (no room for %u)"), n_left_out);
    WgVector at = {0};
    if (stubs->len > 0 && add_entry(self, text, width, &at))
        wg_stub_paint_label(self->pen, self->palette, sample, (WgVector){at.x + width / 2, at.y});
}

static void explain_cards(Legend *self, const WgFigure *figure)
{
    const WgScene *scene = figure->scene;
    const WgPalette *palette = self->palette;
    gboolean has_home = FALSE;
    gboolean has_folded = FALSE;
    for (const WgCard *card = scene->cards; card < scene->cards + scene->n_cards; card++) {
        has_home |= card->is_home && wg_figure_shows_card(figure, card);
        gboolean fits = figure->atlas == NULL || wg_tile_fits_count(card, figure->camera.zoom);
        has_folded |= card->n_folded > 0 && fits && wg_figure_shows_card(figure, card);
    }
    WgVector at = {0};
    gboolean has_badges = figure->atlas == NULL && figure->camera.zoom >= WG_ZOOM_FOR_NAMES;
    if (has_home && has_badges && add_entry(self, _("Home"), 19, &at))
        wg_paint_home_badge(self->pen, (WgVector){at.x + 9.5, at.y}, palette->one_way_link,
                            palette->paper);
    if (has_folded)
        add_pill(self, _("Maps behind this one’s doors"), "+5", palette->one_way_link,
                 palette->paper);
}

static void add_swatch(Legend *self, const char *text, WgColour colour)
{
    WgVector at = {0};
    if (add_entry(self, text, 12, &at))
        wg_pen_fill_box(self->pen, (WgBox){at.x + 6, at.y, 12, 12}, 3, colour);
}

static void explain_regions(Legend *self, const WgFigure *figure)
{
    const WgScene *scene = figure->scene;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) firsts = g_ptr_array_new();
    for (WgCard *card = scene->cards; card < scene->cards + scene->n_cards; card++)
        if (card->region != NULL && wg_figure_shows_card(figure, card) &&
            g_hash_table_add(seen, (char *)card->region))
            g_ptr_array_add(firsts, card);
    gboolean is_titled = figure->page_numbers != NULL;
    for (guint i = 0; !is_titled && firsts->len <= MOST_REGIONS && i < firsts->len; i++) {
        const WgCard *card = firsts->pdata[i];
        add_swatch(self, wg_world_region_title(scene->world, card->region),
                   wg_scene_region_colour(scene, card->region_number));
    }
}

static gboolean shows_map(const WgFigure *figure, const char *id)
{
    const WgCard *card = wg_scene_card(figure->scene, id);
    return card != NULL ? wg_figure_shows_card(figure, card)
                        : wg_world_map(figure->world, id) == NULL;
}

static gboolean shows_colour(const WgFigure *figure, WgColour colour)
{
    GHashTableIter iter;
    gpointer id = NULL;
    gpointer value = NULL;
    g_hash_table_iter_init(&iter, figure->marks->maps);
    while (g_hash_table_iter_next(&iter, &id, &value))
        if (((const WgMark *)value)->colour == colour && shows_map(figure, id))
            return TRUE;
    for (guint i = 0; i < figure->marks->portals->len; i++) {
        const WgMark *mark = figure->marks->portals->pdata[i];
        if (mark->colour == colour && shows_map(figure, mark->from) && shows_map(figure, mark->to))
            return TRUE;
    }
    return FALSE;
}

static void explain_marks(Legend *self, const WgFigure *figure)
{
    const char *const texts[] = {_("added"), _("changed"), _("removed")};
    const WgColour colours[] = {WG_ADDED_COLOUR, WG_CHANGED_COLOUR, WG_REMOVED_COLOUR};
    WgVector at = {0};
    add_entry(self, figure->marks->caption, 0, &at);
    for (gsize i = 0; figure->marks->earlier != NULL && i < G_N_ELEMENTS(texts); i++)
        if (shows_colour(figure, colours[i]))
            add_swatch(self, texts[i], colours[i]);
}

static gboolean shows_route(const WgFigure *figure)
{
    if (figure->scene == NULL)
        return figure->interior != NULL && figure->interior->walks->len > 0;
    g_autoptr(WgDrawnRoute) route = wg_figure_draw_route(figure, figure->camera.zoom);
    for (guint i = 0; i < route->legs->len; i++)
        if (wg_box_overlaps(wg_curve_bounds(&g_array_index(route->legs, WgLeg, i).curve),
                            wg_camera_sees(&figure->camera)))
            return TRUE;
    return FALSE;
}

static void explain_markers(Legend *self, const WgInterior *interior)
{
    const char *const texts[] = {[WG_MARKER_LANDING] = _("Landing"),
                                 [WG_MARKER_PORTAL] = _("Portal"),
                                 [WG_MARKER_START] = _("Start point")};
    WgVector at = {0};
    for (WgMarkerKind kind = 0;
         kind <= (interior->map->start.known ? WG_MARKER_START : WG_MARKER_PORTAL); kind++) {
        if (!add_entry(self, texts[kind], 16, &at))
            continue;
        wg_pen_push(self->pen, (WgVector){at.x + 8, at.y}, 1);
        wg_paint_marker_shape(self->pen, self->palette, kind, self->palette->text);
        wg_pen_pop(self->pen);
    }
    if (interior->grid != NULL && add_entry(self, _("Blocked"), 14, &at))
        wg_pen_fill_box(self->pen, (WgBox){at.x + 7, at.y, 14, 14}, 0, self->palette->wall);
}

double wg_caption_paint_legend(const WgCaption *self)
{
    const WgFigure *figure = self->figure;
    Legend legend = {self, self->pen, figure->palette, {0, ROW_HEIGHT / 2.0}};
    if (shows_route(figure))
        add_arrow(&legend, _("Route"), (WgStroke){figure->palette->accent, 3.6, FALSE}, FALSE);
    if (figure->scene != NULL) {
        (figure->atlas != NULL ? explain_arcs : explain_links)(&legend, figure);
        if (figure->stubs != NULL)
            explain_stubs(&legend, figure->stubs);
        explain_cards(&legend, figure);
        begin_row(&legend);
        (figure->marks != NULL ? explain_marks : explain_regions)(&legend, figure);
    } else if (figure->interior != NULL) {
        explain_markers(&legend, figure->interior);
    }
    return legend.bottom;
}
