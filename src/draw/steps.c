/* A route's steps, in as many columns as fit. */
#include "draw/caption.h"
#include "world/weight-text.h"

#include <math.h>

#define ROW_HEIGHT 25
#define LINE_HEIGHT 21
#define MOST_LINES 4
#define SENTENCE_GAP 8
#define COLUMN_GAP 44
#define NUMBER_WIDTH 32
#define WEIGHT_WIDTH 56
#define MOST_STEPS 300
#define LEAST_ROWS 4
#define NARROWEST_WAY 130
#define WIDEST_WAY 330
#define WIDEST_PORTAL 220

typedef struct {
    guint n_steps; /* with the last walk */
    guint n_rows;  /* if fewer, the last says how many are left out */
    guint n_columns;
    guint n_down;
    double row_height;
    double way_width;
    double portal_width; /* 0 if there is no room for portals, nor then for ids */
    double width;
} Table;

static char *describe_way(const WgRoute *route, guint index, gboolean has_id)
{
    if (index == route->n_steps)
        return g_strdup_printf(_("Walk to %d, %d"), route->to_at.x, route->to_at.y);
    const char *id = route->steps[index].portal->to;
    g_autofree char *to = has_id ? wg_world_describe_map_briefly(route->world, id, 44)
                                 : wg_map_dup_short_title(wg_world_map(route->world, id));
    return g_strdup_printf("%s %s", wg_route_stops_at(route, index) ? "⚑" : "→", to);
}

static char *describe_portal(const WgRoute *route, guint index)
{
    return index < route->n_steps ? wg_portal_describe_briefly(route->steps[index].portal)
                                  : g_strdup("");
}

static void paint_row(const WgCaption *self, const Table *table, guint index)
{
    const WgRoute *route = self->figure->route;
    const WgPalette *palette = self->figure->palette;
    double size = fmin(13, table->row_height / 1.5);
    const WgLettering bold = {size, TRUE, 0};
    if (table->n_rows < table->n_steps && index + 1 == table->n_rows) {
        guint count = table->n_steps - index;
        g_autofree char *more =
            g_strdup_printf(ngettext("%u more step", "%u more steps", count), count);
        wg_pen_text(self->pen, more, (WgLettering){size, FALSE, table->width}, (WgVector){0, 0},
                    palette->faint_text);
        return;
    }
    g_autofree char *way = describe_way(route, index, table->portal_width > 0);
    g_autofree char *portal = describe_portal(route, index);
    WgDigits weight = wg_weight_show(
        route->world, index < route->n_steps ? route->steps[index].weight : route->last_walk);
    g_autofree char *number = g_strdup_printf("%u.", index + 1);
    double weight_left = table->width - wg_pen_measure(self->pen, weight.text, bold);
    wg_pen_text(self->pen, number, bold, (WgVector){0, 0},
                (int)index == self->figure->wall ? palette->danger : palette->accent);
    double room = table->portal_width > 0 ? WIDEST_WAY : weight_left - NUMBER_WIDTH - 8;
    wg_pen_text(self->pen, way, (WgLettering){size, FALSE, room}, (WgVector){NUMBER_WIDTH, 0},
                palette->text);
    if (table->portal_width > 0)
        wg_pen_text(self->pen, portal, (WgLettering){12, FALSE, WIDEST_PORTAL},
                    (WgVector){NUMBER_WIDTH + table->way_width, 0}, palette->faint_text);
    wg_pen_text(self->pen, weight.text, bold, (WgVector){weight_left, 0}, palette->text);
}

static void share_rows(Table *table, guint most_columns)
{
    table->n_columns = CLAMP(table->n_rows / LEAST_ROWS, 1, MAX(1, most_columns));
    table->n_down = (table->n_rows + table->n_columns - 1) / table->n_columns;
}

/* Where all that it could say does not fit, it has only names and weights, and then fewer rows. */
static Table lay_out(const WgCaption *self, double height)
{
    const WgRoute *route = self->figure->route;
    Table table = {route->n_steps + (route->reachable && route->to_at.known)};
    table.n_rows = MIN(MOST_STEPS, table.n_steps);
    table.row_height = ROW_HEIGHT;
    for (guint i = 0; i < table.n_rows; i++) {
        g_autofree char *way = describe_way(route, i, TRUE);
        g_autofree char *portal = describe_portal(route, i);
        table.way_width =
            fmax(table.way_width,
                 wg_pen_measure(self->pen, way, (WgLettering){13, FALSE, WIDEST_WAY}) + 14);
        table.portal_width =
            fmax(table.portal_width,
                 wg_pen_measure(self->pen, portal, (WgLettering){12, FALSE, WIDEST_PORTAL}) + 1);
    }
    table.width = NUMBER_WIDTH + table.way_width + table.portal_width + WEIGHT_WIDTH;
    share_rows(&table, (guint)((self->width + COLUMN_GAP) / (table.width + COLUMN_GAP)));
    if (table.width <= self->width && table.n_down * ROW_HEIGHT <= height * 0.7)
        return table;

    double narrowest = NUMBER_WIDTH + NARROWEST_WAY + COLUMN_GAP;
    guint most_columns = (guint)fmax(1, (self->width + COLUMN_GAP) / narrowest);
    table.portal_width = 0;
    table.row_height = 17;
    table.n_rows = MIN(table.n_rows, most_columns * (guint)fmax(0, fmin(height / 17, MOST_STEPS)));
    share_rows(&table, most_columns);
    if (table.n_down * table.row_height > height)
        table.n_columns = most_columns;
    table.n_down = (table.n_rows + table.n_columns - 1) / table.n_columns;
    table.width = fmin(WIDEST_WAY, (self->width + COLUMN_GAP) / table.n_columns - COLUMN_GAP);
    return table;
}

/* Returns the height that it takes. */
static double paint_sentence(const WgCaption *self, const char *text, WgLettering lettering,
                             double top, WgColour colour)
{
    lettering.most_width = self->width;
    guint most_lines = (guint)CLAMP(self->height / 4 / LINE_HEIGHT, 1, MOST_LINES);
    g_autoptr(GPtrArray) lines = wg_pen_wrap(self->pen, text, lettering, most_lines + 1);
    guint n_lines = MIN(lines->len, most_lines);
    for (guint i = 0; i < n_lines && !self->only_measures; i++) {
        /* The last is too long with the next, and so ends in an ellipsis. */
        const char *rest = i + 1 == most_lines && i + 1 < lines->len ? lines->pdata[i + 1] : NULL;
        g_autofree char *line = g_strjoin(" ", lines->pdata[i], rest, NULL);
        wg_pen_text(self->pen, line, lettering, (WgVector){0, top + (i + 0.6) * LINE_HEIGHT},
                    colour);
    }
    return n_lines * LINE_HEIGHT + SENTENCE_GAP;
}

double wg_caption_paint_steps(const WgCaption *self)
{
    const WgRoute *route = self->figure->route;
    const WgPalette *palette = self->figure->palette;
    g_autofree char *heading = wg_route_describe_briefly(route);
    double top = paint_sentence(self, heading, (WgLettering){14, TRUE}, 0, palette->text);
    if (self->figure->wall >= 0) {
        g_autofree char *wall = wg_route_describe_wall(route, self->figure->wall);
        top += paint_sentence(self, wall, (WgLettering){13, FALSE}, top, palette->danger);
    }
    Table table = lay_out(self, self->height - top);
    for (guint i = 0; i < table.n_rows && !self->only_measures; i++) {
        guint column = i / table.n_down;
        wg_pen_push(self->pen,
                    (WgVector){column * (table.width + COLUMN_GAP),
                               top + (i % table.n_down + 0.5) * table.row_height},
                    1);
        paint_row(self, &table, i);
        wg_pen_pop(self->pen);
    }
    return top + table.n_down * table.row_height;
}
