/* One route as a travel guide: a panel for each map that it crosses, in rows. */
#include "draw/figure-kinds.h"
#include "draw/icons.h"
#include "draw/trail.h"
#include "world/regions.h"
#include "world/weight-text.h"

#include <math.h>

#define MARGIN 32
#define TOP_INSET 4
#define NATURAL_WIDTH 200
#define NATURAL_COLUMNS 6
#define MOST_NATURAL_PANELS 600
#define LEAST_WIDTH 108
#define MOST_WIDTH 420
#define LEAST_TERRAIN 60
#define GAP_ACROSS 24
#define GAP_DOWN 18
#define HEADING_HEIGHT 26
#define LINE_HEIGHT 17
#define PIN_RADIUS 5

struct WgStrip {
    WgTrail *trail;
    GPtrArray *maps;      /* one for each visit */
    GHashTable *terrains; /* by map */
    gboolean has_terrain;
    gboolean has_gates;

    /* Set by framing. */
    guint n_panels;
    guint n_skipped; /* visits that the middle panel stands for, or 0 */
    guint n_columns;
    WgVector corner;
    WgVector terrain; /* its size; without height if there is no room for it */
};

void wg_strip_free(WgStrip *self)
{
    wg_trail_unref(self->trail);
    g_ptr_array_unref(self->maps);
    g_hash_table_unref(self->terrains);
    g_free(self);
}

static void add_visit(WgStrip *self, const WgRouteContext *context, const char *id)
{
    WgMap *map = (WgMap *)wg_world_map(context->world, id);
    g_ptr_array_add(self->maps, map);
    self->has_terrain |= map->size.known || map->image != NULL;
    self->has_terrain |= map->grid != NULL || map->painted != NULL;
    if (self->maps->len <= MOST_NATURAL_PANELS && !g_hash_table_contains(self->terrains, map))
        g_hash_table_insert(self->terrains, map, wg_terrain_new(context, map));
}

static gboolean stage(WgFigure *figure, const WgRouteContext *context, GError **error)
{
    const WgRoute *route = figure->route;
    WgStrip *self = figure->strip = g_new(WgStrip, 1);
    *self = (WgStrip){wg_trail_new(context, route), g_ptr_array_new(),
                      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)wg_terrain_unref)};
    add_visit(self, context, route->from->id);
    for (guint i = 0; i < route->n_steps; i++) {
        add_visit(self, context, route->steps[i].portal->to);
        self->has_terrain |= route->steps[i].portal->at.known;
        self->has_gates |= wg_portal_is_gated(route->steps[i].portal);
    }
    if (!route->reachable)
        add_visit(self, context, route->to->id);
    self->has_terrain &= self->maps->len <= MOST_NATURAL_PANELS;
    return wg_progress_go_on(context->progress, error);
}

static guint count_rows(guint n_panels, guint n_columns)
{
    return (n_panels + n_columns - 1) / n_columns;
}

/* All of a row but its terrain. */
static double measure_words(const WgStrip *self)
{
    return HEADING_HEIGHT + (2.3 + self->has_gates) * LINE_HEIGHT + GAP_DOWN;
}

static WgVector measure_whole(const WgStrip *self)
{
    guint n_rows = count_rows(self->n_panels, self->n_columns);
    return (WgVector){self->n_columns * (self->terrain.x + GAP_ACROSS) -
                          (n_rows > 1 ? 0 : GAP_ACROSS),
                      n_rows * (self->terrain.y + measure_words(self)) - GAP_DOWN};
}

static void keep_panels(WgStrip *self, guint most)
{
    self->n_panels = MIN(self->maps->len, MAX(most, 3));
    self->n_skipped = self->n_panels < self->maps->len ? self->maps->len - self->n_panels + 1 : 0;
}

/* The columns that give the largest terrain. If that is too small there is none, and then the
 * middle of the route goes. */
static void fit_panels(WgStrip *self, WgVector room)
{
    guint n_visits = self->maps->len;
    guint most_columns = (guint)fmax(1, room.x / (LEAST_WIDTH + GAP_ACROSS));
    double best = LEAST_TERRAIN;
    self->terrain.y = 0;
    for (guint n = 1; n <= MIN(most_columns, n_visits) && self->has_terrain; n++) {
        double width = room.x / n - GAP_ACROSS;
        double height = (room.y + GAP_DOWN) / count_rows(n_visits, n) - measure_words(self);
        double side = fmin(fmin(width, height), MOST_WIDTH);
        if (side < best)
            continue;
        best = side;
        self->n_columns = n;
        self->terrain = (WgVector){fmin(width, fmax(1.5 * side, NATURAL_WIDTH)), side};
    }
    keep_panels(self, n_visits);
    if (self->terrain.y > 0)
        return;
    guint n_rows = (guint)fmax(1, (room.y + GAP_DOWN) / measure_words(self));
    guint roomy = (guint)fmax(1, room.x / (NATURAL_WIDTH * 0.8 + GAP_ACROSS));
    self->n_columns = MIN(MAX(roomy, count_rows(n_visits, n_rows)), most_columns);
    self->terrain.x = room.x / self->n_columns - GAP_ACROSS;
    keep_panels(self, n_rows * self->n_columns);
}

static void frame(WgFigure *figure, WgPen *pen, WgVector room)
{
    WgStrip *self = figure->strip;
    if (room.x > 0) {
        fit_panels(self, (WgVector){room.x, room.y - TOP_INSET});
        self->corner = (WgVector){fmax(0, room.x - measure_whole(self).x) / 2, TOP_INSET};
        figure->camera = (WgCamera){.zoom = 1, .width = room.x, .height = room.y};
        return;
    }
    keep_panels(self, MOST_NATURAL_PANELS);
    guint most_columns = MAX(NATURAL_COLUMNS, (guint)sqrt(self->n_panels));
    self->n_columns = count_rows(self->n_panels, count_rows(self->n_panels, most_columns));
    self->terrain = (WgVector){NATURAL_WIDTH, self->has_terrain ? NATURAL_WIDTH : 0};
    self->corner = (WgVector){MARGIN, figure->view->title != NULL ? TOP_INSET : MARGIN};
    WgVector whole = measure_whole(self);
    figure->camera = (WgCamera){.zoom = 1,
                                .width = ceil(whole.x + 2 * MARGIN),
                                .height = ceil(self->corner.y + whole.y + MARGIN)};
}

static WgVector locate_panel(const WgStrip *self, guint panel)
{
    guint row = panel / self->n_columns;
    return (WgVector){self->corner.x + panel % self->n_columns * (self->terrain.x + GAP_ACROSS),
                      self->corner.y + row * (self->terrain.y + measure_words(self))};
}

static gboolean is_skipping_panel(const WgStrip *self, guint panel)
{
    return self->n_skipped > 0 && panel == self->n_panels / 2;
}

/* The first that it stands for. */
static guint find_visit(const WgStrip *self, guint panel)
{
    return self->n_skipped > 0 && panel > self->n_panels / 2 ? panel + self->n_skipped - 1 : panel;
}

/* One visit, drawn from the origin. */
typedef struct {
    const WgFigure *figure;
    const WgStrip *strip;
    WgPen *pen;
    guint visit;
    const WgMap *map;
    const WgStep *step; /* the one that leaves it, or NULL */
    WgColour tint;
} Panel;

static void paint_heading(const Panel *self)
{
    const WgPalette *palette = self->figure->palette;
    const WgLettering badge = {10.5, TRUE, 0};
    double y = HEADING_HEIGHT * 0.42;
    WgDigits number = wg_integer_format(self->visit + 1);
    double x = wg_pen_measure_pill(self->pen, number.text, badge, (WgVector){0, 0}).width;
    wg_pen_pill(self->pen, number.text, badge, (WgVector){x / 2, y}, palette->accent,
                palette->on_accent);
    if (self->map->icon != WG_ICON_NONE) {
        wg_paint_icon_badge(self->pen, self->map->icon, (WgVector){x + 13, y}, 18, self->tint);
        x += 22;
    }
    x += 6;
    const char *title = wg_map_title(self->map);
    double room = self->strip->terrain.x + GAP_ACROSS / 2.0 - x;
    WgLettering lettering = {14, TRUE, 0};
    if (wg_pen_measure(self->pen, title, lettering) > room)
        lettering = (WgLettering){11, TRUE, room};
    wg_pen_text(self->pen, title, lettering, (WgVector){x, y}, palette->text);
}

static void paint_pin(const Panel *self, WgVector centre, gboolean is_hollow)
{
    const WgPalette *palette = self->figure->palette;
    const double radii[] = {PIN_RADIUS + 1.5, PIN_RADIUS, PIN_RADIUS - 2.2};
    for (int i = 0; i < 2 + is_hollow; i++)
        wg_pen_fill_box(self->pen, (WgBox){centre.x, centre.y, 2 * radii[i], 2 * radii[i]},
                        radii[i], i == 1 ? palette->accent : palette->paper);
}

static void paint_terrain(const Panel *self)
{
    const WgStrip *strip = self->strip;
    const WgPalette *palette = self->figure->palette;
    const WgTerrain *terrain = g_hash_table_lookup(strip->terrains, self->map);
    WgBox frame = {strip->terrain.x / 2, HEADING_HEIGHT + strip->terrain.y / 2, strip->terrain.x,
                   strip->terrain.y};
    WgBox box = wg_terrain_fit(terrain, frame);
    wg_pen_fill_box(self->pen, frame, 0,
                    terrain->grid != NULL ? wg_terrain_colour(terrain, palette, self->tint)
                                          : wg_colour_mix(palette->paper, self->tint, 0.09));
    wg_terrain_paint(terrain, self->pen, palette, self->tint, box);
    if (self->visit >= strip->trail->n_walks)
        return;
    const WgTrailWalk *walk = &strip->trail->walks[self->visit];
    wg_trail_paint_walk(strip->trail, self->visit, terrain, self->pen, palette, box, 1);
    if (walk->from.known)
        paint_pin(self, wg_terrain_locate(terrain, box, walk->from), TRUE);
    if (walk->to.known)
        paint_pin(self,
                  wg_terrain_locate(terrain, box,
                                    g_array_index(walk->cells, WgPoint, walk->cells->len - 1)),
                  FALSE);
}

static char *describe_leaving(const Panel *self)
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
static void paint_weights(const Panel *self, double y)
{
    const WgPalette *palette = self->figure->palette;
    const WgRoute *route = self->figure->route;
    const WgLettering bold = {12, TRUE, 0};
    const WgLettering faint = {10.5, FALSE, 0};
    WgWeight own = self->step != NULL ? self->step->weight : route->last_walk;
    WgDigits sum = wg_weight_show(route->world, sum_up_to(route, self->visit));
    g_autofree char *added = g_strdup_printf("+%s", wg_weight_show(route->world, own).text);
    double x = self->strip->terrain.x - wg_pen_measure(self->pen, sum.text, bold);
    wg_pen_text(self->pen, sum.text, bold, (WgVector){x, y}, palette->accent);
    if (own > 0 && self->visit > 0) {
        x -= wg_pen_measure(self->pen, added, faint) + 6;
        wg_pen_text(self->pen, added, faint, (WgVector){x, y}, palette->faint_text);
    }
    if (self->map->name != NULL && x > 4 * faint.size)
        wg_pen_text(self->pen, self->map->id, (WgLettering){faint.size, FALSE, x - 6},
                    (WgVector){0, y}, palette->faint_text);
}

static void paint_footing(const Panel *self)
{
    const WgPalette *palette = self->figure->palette;
    const WgStrip *strip = self->strip;
    WgLettering lettering = {11, FALSE, strip->terrain.x + GAP_ACROSS / 2.0};
    double y = HEADING_HEIGHT + strip->terrain.y + 0.75 * LINE_HEIGHT;
    g_autofree char *leaving = describe_leaving(self);
    gboolean is_walled = (int)self->visit == self->figure->wall;
    paint_weights(self, y);
    wg_pen_text(self->pen, is_walled ? _("No way through") : leaving, lettering,
                (WgVector){0, y + LINE_HEIGHT}, is_walled ? palette->danger : palette->text);
    if (self->step == NULL || !wg_portal_is_gated(self->step->portal))
        return;
    g_autofree char *gate = wg_portal_describe_gate(self->step->portal);
    g_autofree char *needs = g_strdup_printf(_("Needs %s"), gate);
    lettering.bold = TRUE;
    wg_pen_text(self->pen, needs, lettering, (WgVector){0, y + 2 * LINE_HEIGHT}, palette->gate);
}

static void paint_arrow(const Panel *self)
{
    WgVector size = self->strip->terrain;
    WgColour colour = self->figure->palette->accent;
    double y = HEADING_HEIGHT + (size.y > 0 ? size.y / 2 : 0.75 * LINE_HEIGHT);
    WgCurve curve =
        wg_curve_between((WgBox){size.x, y, 0, 0}, (WgBox){size.x + GAP_ACROSS, y, 0, 0}, 0, 4);
    WgCurve shaft = wg_curve_shorten(&curve, 0, 6);
    wg_pen_stroke_curve(self->pen, &shaft, (WgStroke){colour, 2.2, FALSE});
    wg_pen_arrowhead(self->pen, &curve, 9, colour);
}

static void paint_panel(const Panel *self)
{
    paint_heading(self);
    if (self->strip->terrain.y > 0)
        paint_terrain(self);
    else
        wg_pen_fill_box(
            self->pen,
            (WgBox){self->strip->terrain.x / 2, HEADING_HEIGHT - 1, self->strip->terrain.x, 2}, 0,
            self->tint);
    if (self->figure->route->reachable)
        paint_footing(self);
}

static void paint_skipped(const Panel *self)
{
    guint count = self->strip->n_skipped;
    g_autofree char *text = g_strdup_printf(ngettext("%u more map", "%u more maps", count), count);
    wg_pen_text(self->pen, text, (WgLettering){12, FALSE, self->strip->terrain.x},
                (WgVector){0, HEADING_HEIGHT + 0.75 * LINE_HEIGHT},
                self->figure->palette->faint_text);
}

static void paint(const WgFigure *figure, WgPen *pen)
{
    const WgStrip *self = figure->strip;
    g_autoptr(WgGeography) geography = wg_geography_new(figure->world);
    for (guint i = 0; i < self->n_panels; i++) {
        guint visit = find_visit(self, i);
        const WgMap *map = self->maps->pdata[visit];
        Panel panel = {figure,
                       self,
                       pen,
                       visit,
                       map,
                       visit < figure->route->n_steps ? &figure->route->steps[visit] : NULL,
                       wg_world_map_colour(figure->world, map, wg_geography_colour_of(geography, figure->world, map))};
        wg_pen_push(pen, locate_panel(self, i), 1);
        (is_skipping_panel(self, i) ? paint_skipped : paint_panel)(&panel);
        if (panel.step != NULL)
            paint_arrow(&panel);
        wg_pen_pop(pen);
    }
}

static void list_places(const WgFigure *figure, GArray *places)
{
    const WgStrip *self = figure->strip;
    WgVector size = {self->terrain.x, self->terrain.y + measure_words(self) - GAP_DOWN};
    for (guint i = 0; i < self->n_panels; i++) {
        guint visit = find_visit(self, i);
        WgVector corner = locate_panel(self, i);
        WgMapPlace place = {
            .map = self->maps->pdata[visit],
            .box = wg_box_between(corner, (WgVector){corner.x + size.x, corner.y + size.y})};
        if (!is_skipping_panel(self, i))
            g_array_append_val(places, place);
        for (guint j = 0; is_skipping_panel(self, i) && j < self->n_skipped; j++) {
            place = (WgMapPlace){self->maps->pdata[visit + j], self->maps->pdata[visit - 1]};
            g_array_append_val(places, place);
        }
    }
}

const WgFigureKind wg_figure_of_strip = {stage, frame, paint, list_places};
