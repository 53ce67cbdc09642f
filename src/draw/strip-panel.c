#include "draw/strip-panel.h"

#include "draw/icons.h"
#include "world/weight-text.h"

#define PIN_RADIUS 5

static void paint_heading(const WgStripPanel *self)
{
    const WgPalette *palette = self->figure->palette;
    const WgLettering badge = {10.5, TRUE, 0};
    double y = WG_STRIP_HEADING * 0.42;
    WgDigits number = wg_integer_format(self->visit + 1);
    double x = wg_pen_measure_pill(self->pen, number.text, badge, (WgVector){0, 0}).width;
    wg_pen_pill(self->pen, number.text, badge, (WgVector){x / 2, y}, palette->accent,
                palette->on_accent);
    if (self->map->icon != WG_ICON_NONE) {
        wg_paint_icon_badge(self->pen, self->map->icon, (WgVector){x + 13, y}, 18, self->tint);
        x += 22;
    }
    x += 6;
    g_autofree char *title = wg_map_dup_short_title(self->map);
    double room = self->size.x + WG_STRIP_GAP / 2.0 - x;
    WgLettering lettering = {14, TRUE, 0};
    if (wg_pen_measure(self->pen, title, lettering) > room)
        lettering = (WgLettering){11, TRUE, room};
    wg_pen_text(self->pen, title, lettering, (WgVector){x, y}, palette->text);
}

static void paint_pin(const WgStripPanel *self, WgVector centre, gboolean is_hollow)
{
    const WgPalette *palette = self->figure->palette;
    const double radii[] = {PIN_RADIUS + 1.5, PIN_RADIUS, PIN_RADIUS - 2.2};
    for (int i = 0; i < 2 + is_hollow; i++)
        wg_pen_fill_box(self->pen, (WgBox){centre.x, centre.y, 2 * radii[i], 2 * radii[i]},
                        radii[i], i == 1 ? palette->accent : palette->paper);
}

static void paint_terrain(const WgStripPanel *self)
{
    const WgPalette *palette = self->figure->palette;
    const WgTerrain *terrain = self->terrain;
    WgBox frame = {self->size.x / 2, WG_STRIP_HEADING + self->size.y / 2, self->size.x,
                   self->size.y};
    WgBox box = wg_terrain_fit(terrain, frame);
    wg_pen_fill_box(self->pen, frame, 0,
                    terrain->grid != NULL ? wg_terrain_colour(terrain, palette, self->tint)
                                          : wg_colour_mix(palette->paper, self->tint, 0.09));
    wg_terrain_paint(terrain, self->pen, palette, self->tint, box);
    if (self->visit >= self->trail->n_walks)
        return;
    const WgTrailWalk *walk = &self->trail->walks[self->visit];
    wg_trail_paint_walk(self->trail, self->visit, terrain, self->pen, palette, box, 1);
    if (walk->from.known)
        paint_pin(self, wg_terrain_locate(terrain, box, walk->from), TRUE);
    if (walk->to.known)
        paint_pin(self,
                  wg_terrain_locate(terrain, box,
                                    g_array_index(walk->cells, WgPoint, walk->cells->len - 1)),
                  FALSE);
}

static char *describe_leaving(const WgStripPanel *self)
{
    const WgRoute *route = self->figure->route;
    if (self->step == NULL)
        return route->to_at.known
                   ? g_strdup_printf(_("Walk to %d, %d"), route->to_at.x, route->to_at.y)
                   : g_strdup(_("The route ends"));
    const WgPortal *portal = self->step->portal;
    const char *kind = portal->kind == WG_PORTAL_TELEPORT ? _("Teleport") : C_("strip", "Exit");
    const char *name = portal->name != NULL ? portal->name : kind;
    /* Translators: a door's name, and its cell. */
    return portal->at.known ? g_strdup_printf(_("%s at %d, %d"), name, portal->at.x, portal->at.y)
                            : g_strdup(name);
}

static WgWeight sum_up_to(const WgRoute *route, guint visit)
{
    WgWeight sum = 0;
    for (guint i = 0; i <= visit && i < route->n_steps; i++)
        sum += route->steps[i].weight;
    return visit < route->n_steps ? sum : route->weight;
}

/* The map's id if it has a name too, and the weight so far. */
static void paint_weights(const WgStripPanel *self, double y)
{
    const WgPalette *palette = self->figure->palette;
    const WgRoute *route = self->figure->route;
    const WgLettering bold = {12, TRUE, 0};
    const WgLettering faint = {10.5, FALSE, 0};
    WgWeight own = self->step != NULL ? self->step->weight : route->last_walk;
    WgDigits sum = wg_weight_show(route->world, sum_up_to(route, self->visit));
    g_autofree char *added = g_strdup_printf("+%s", wg_weight_show(route->world, own).text);
    double x = self->size.x - wg_pen_measure(self->pen, sum.text, bold);
    wg_pen_text(self->pen, sum.text, bold, (WgVector){x, y}, palette->accent);
    if (own > 0 && self->visit > 0) {
        x -= wg_pen_measure(self->pen, added, faint) + 6;
        wg_pen_text(self->pen, added, faint, (WgVector){x, y}, palette->faint_text);
    }
    if (self->map->name != NULL && x > 4 * faint.size)
        wg_pen_text(self->pen, self->map->id, (WgLettering){faint.size, FALSE, x - 6},
                    (WgVector){0, y}, palette->faint_text);
}

static void paint_footing(const WgStripPanel *self)
{
    const WgPalette *palette = self->figure->palette;
    WgLettering lettering = {11, FALSE, self->size.x + WG_STRIP_GAP / 2.0};
    double y = WG_STRIP_HEADING + self->size.y + 0.75 * WG_STRIP_LINE;
    g_autofree char *leaving = describe_leaving(self);
    gboolean is_walled = (int)self->visit == self->figure->wall;
    paint_weights(self, y);
    wg_pen_text(self->pen, is_walled ? _("No way through") : leaving, lettering,
                (WgVector){0, y + WG_STRIP_LINE}, is_walled ? palette->danger : palette->text);
    if (self->step == NULL || !wg_portal_is_gated(self->step->portal))
        return;
    g_autofree char *gate = wg_portal_describe_gate(self->step->portal);
    g_autofree char *needs = g_strdup_printf(_("Needs %s"), gate);
    lettering.bold = TRUE;
    wg_pen_text(self->pen, needs, lettering, (WgVector){0, y + 2 * WG_STRIP_LINE}, palette->gate);
}

static void paint_arrow(const WgStripPanel *self)
{
    WgVector size = self->size;
    WgColour colour = self->figure->palette->accent;
    double y = WG_STRIP_HEADING + (size.y > 0 ? size.y / 2 : 0.75 * WG_STRIP_LINE);
    WgCurve curve =
        wg_curve_between((WgBox){size.x, y, 0, 0}, (WgBox){size.x + WG_STRIP_GAP, y, 0, 0}, 0, 4);
    WgCurve shaft = wg_curve_shorten(&curve, 0, 6);
    wg_pen_stroke_curve(self->pen, &shaft, (WgStroke){colour, 2.2, FALSE});
    wg_pen_arrowhead(self->pen, &curve, 9, colour);
}

void wg_strip_paint_panel(const WgStripPanel *self)
{
    paint_heading(self);
    if (self->size.y > 0)
        paint_terrain(self);
    else
        wg_pen_fill_box(self->pen, (WgBox){self->size.x / 2, WG_STRIP_HEADING - 1, self->size.x, 2},
                        0, self->tint);
    if (self->figure->route->reachable)
        paint_footing(self);
    if (self->step != NULL)
        paint_arrow(self);
}

void wg_strip_paint_skipped(const WgStripPanel *self, guint count)
{
    g_autofree char *text = g_strdup_printf(ngettext("%u more map", "%u more maps", count), count);
    wg_pen_text(self->pen, text, (WgLettering){12, FALSE, self->size.x},
                (WgVector){0, WG_STRIP_HEADING + 0.75 * WG_STRIP_LINE},
                self->figure->palette->faint_text);
    paint_arrow(self);
}
