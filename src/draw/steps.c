/* A route's steps, in as many columns as fit. */
#include "draw/caption.h"

#include <math.h>

#define ROW_HEIGHT 25
#define HEADING_HEIGHT 32
#define COLUMN_GAP 44
#define NUMBER_WIDTH 32
#define WEIGHT_WIDTH 64
#define MOST_STEPS 300
#define LEAST_ROWS 4

static const WgLettering PLAIN = {13, FALSE, 330};
static const WgLettering FAINT = {12, FALSE, 220};

static char *describe_way(const WgRoute *route, guint index)
{
    if (index == route->n_steps)
        return g_strdup_printf(_("Walk to %d, %d"), route->to_at.x, route->to_at.y);
    g_autofree char *to =
        wg_world_describe_map_briefly(route->world, route->steps[index].portal->to, 44);
    return g_strdup_printf("→ %s", to);
}

static char *describe_portal(const WgRoute *route, guint index)
{
    return index < route->n_steps ? wg_portal_describe_briefly(route->steps[index].portal)
                                  : g_strdup("");
}

static void paint_row(const WgCaption *self, guint index, double way_width, double width)
{
    const WgRoute *route = self->figure->route;
    const WgPalette *palette = self->figure->palette;
    const WgLettering bold = {13, TRUE, 0};
    g_autofree char *way = describe_way(route, index);
    g_autofree char *portal = describe_portal(route, index);
    WgDigits weight =
        wg_weight_format(index < route->n_steps ? route->steps[index].weight : route->last_walk);
    g_autofree char *number = g_strdup_printf("%u.", index + 1);
    wg_pen_text(self->pen, number, bold, (WgVector){0, 0},
                (int)index == self->figure->wall ? palette->danger : palette->accent);
    wg_pen_text(self->pen, way, PLAIN, (WgVector){NUMBER_WIDTH, 0}, palette->text);
    wg_pen_text(self->pen, portal, FAINT, (WgVector){NUMBER_WIDTH + way_width, 0},
                palette->faint_text);
    wg_pen_text(self->pen, weight.text, bold,
                (WgVector){width - wg_pen_measure(self->pen, weight.text, bold), 0}, palette->text);
}

double wg_caption_paint_steps(const WgCaption *self)
{
    const WgRoute *route = self->figure->route;
    if (route == NULL)
        return 0;
    g_autofree char *heading = wg_route_describe(route);
    guint n_rows = MIN(MOST_STEPS, route->n_steps + (route->reachable && route->to_at.known));
    double way_width = 0;
    double portal_width = 0;
    for (guint i = 0; i < n_rows; i++) {
        g_autofree char *way = describe_way(route, i);
        g_autofree char *portal = describe_portal(route, i);
        way_width = fmax(way_width, wg_pen_measure(self->pen, way, PLAIN) + 14);
        portal_width = fmax(portal_width, wg_pen_measure(self->pen, portal, FAINT));
    }
    double width = NUMBER_WIDTH + way_width + portal_width + WEIGHT_WIDTH;
    guint n_columns = MAX(1, (guint)((self->width + COLUMN_GAP) / (width + COLUMN_GAP)));
    n_columns = CLAMP(n_rows / LEAST_ROWS, 1, n_columns);
    guint n_down = (n_rows + n_columns - 1) / n_columns;
    if (!self->only_measures)
        wg_pen_text(self->pen, heading, (WgLettering){14, TRUE, self->width}, (WgVector){0, 13},
                    self->figure->palette->text);
    for (guint i = 0; i < n_rows && !self->only_measures; i++) {
        guint column = i / n_down;
        wg_pen_push(self->pen,
                    (WgVector){column * (width + COLUMN_GAP),
                               HEADING_HEIGHT + (i % n_down + 0.5) * ROW_HEIGHT},
                    1);
        paint_row(self, i, way_width, width);
        wg_pen_pop(self->pen);
    }
    double height = HEADING_HEIGHT + n_down * ROW_HEIGHT;
    if (self->figure->wall < 0)
        return height;
    g_autofree char *wall = wg_route_describe_wall(route, self->figure->wall);
    if (!self->only_measures)
        wg_pen_text(self->pen, wall, (WgLettering){13, FALSE, self->width},
                    (WgVector){0, height + ROW_HEIGHT / 2.0}, self->figure->palette->danger);
    return height + ROW_HEIGHT;
}
