/* One route as a travel guide: a panel for each map that it crosses, in rows. */
#include "draw/figure-kinds.h"
#include "draw/strip-panel.h"
#include "world/regions.h"

#include <math.h>

#define MARGIN 32
#define TOP_INSET 4
#define NATURAL_WIDTH 200
#define NATURAL_COLUMNS 6
#define MOST_NATURAL_PANELS 600
#define LEAST_WIDTH 108
#define MOST_WIDTH 420
#define LEAST_TERRAIN 60
#define GAP_DOWN 18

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

static void add_visit(WgFigure *figure, const WgRouteContext *context, const char *id)
{
    WgStrip *self = figure->strip;
    WgMap *map = (WgMap *)wg_world_map(context->world, id);
    g_ptr_array_add(self->maps, map);
    self->has_terrain |= map->size.known || map->image != NULL;
    self->has_terrain |= map->grid != NULL || map->painted != NULL;
    if (self->maps->len > MOST_NATURAL_PANELS || g_hash_table_contains(self->terrains, map))
        return;
    WgTerrain *terrain = wg_terrain_new(context, map);
    g_hash_table_insert(self->terrains, map, terrain);
    if (terrain->problem != NULL)
        g_ptr_array_add(figure->problems, g_strdup(terrain->problem));
}

static gboolean stage(WgFigure *figure, const WgRouteContext *context, GError **error)
{
    const WgRoute *route = figure->route;
    WgStrip *self = figure->strip = g_new(WgStrip, 1);
    *self = (WgStrip){wg_trail_new(context, route), g_ptr_array_new(),
                      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)wg_terrain_unref)};
    add_visit(figure, context, route->from->id);
    for (guint i = 0; i < route->n_steps; i++) {
        add_visit(figure, context, route->steps[i].portal->to);
        self->has_terrain |= route->steps[i].portal->at.known;
        self->has_gates |= wg_portal_is_gated(route->steps[i].portal);
    }
    if (!route->reachable)
        add_visit(figure, context, route->to->id);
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
    return WG_STRIP_HEADING + (2.3 + self->has_gates) * WG_STRIP_LINE + GAP_DOWN;
}

static WgVector measure_whole(const WgStrip *self)
{
    guint n_rows = count_rows(self->n_panels, self->n_columns);
    return (WgVector){self->n_columns * (self->terrain.x + WG_STRIP_GAP) -
                          (n_rows > 1 ? 0 : WG_STRIP_GAP),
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
    guint most_columns = (guint)fmax(1, room.x / (LEAST_WIDTH + WG_STRIP_GAP));
    double best = LEAST_TERRAIN;
    self->terrain.y = 0;
    for (guint n = 1; n <= MIN(most_columns, n_visits) && self->has_terrain; n++) {
        double width = room.x / n - WG_STRIP_GAP;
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
    guint roomy = (guint)fmax(1, room.x / (NATURAL_WIDTH * 0.8 + WG_STRIP_GAP));
    self->n_columns = MIN(MAX(roomy, count_rows(n_visits, n_rows)), most_columns);
    self->terrain.x = room.x / self->n_columns - WG_STRIP_GAP;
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
    return (WgVector){self->corner.x + panel % self->n_columns * (self->terrain.x + WG_STRIP_GAP),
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

static void paint(const WgFigure *figure, WgPen *pen)
{
    const WgStrip *self = figure->strip;
    g_autoptr(WgGeography) geography = wg_geography_new(figure->world);
    for (guint i = 0; i < self->n_panels; i++) {
        guint visit = find_visit(self, i);
        const WgMap *map = self->maps->pdata[visit];
        WgStripPanel panel = {
            .figure = figure,
            .pen = pen,
            .trail = self->trail,
            .visit = visit,
            .map = map,
            .step = visit < figure->route->n_steps ? &figure->route->steps[visit] : NULL,
            .terrain = g_hash_table_lookup(self->terrains, map),
            .size = self->terrain,
            .tint = wg_world_map_colour(figure->world, map,
                                        wg_geography_colour_of(geography, figure->world, map)),
        };
        wg_pen_push(pen, locate_panel(self, i), 1);
        if (is_skipping_panel(self, i))
            wg_strip_paint_skipped(&panel, self->n_skipped);
        else
            wg_strip_paint_panel(&panel);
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
