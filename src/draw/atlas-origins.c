#include "draw/atlas-origins.h"

#include <math.h>

#define MOST_TILES_ACROSS_A_MAP 200
#define WIDEST_SHARED_MARGIN 0.5 /* of the smaller map */

static int compare_doubles(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double wg_find_median(GArray *values, double fallback)
{
    g_array_sort(values, compare_doubles);
    return values->len > 0 ? g_array_index(values, double, values->len / 2) : fallback;
}

/* How far two boxes reach into each other on each axis, in shares of the smaller. */
static WgVector measure_overlap(WgBox a, WgBox b)
{
    return (WgVector){((a.width + b.width) / 2 - fabs(a.x - b.x)) / fmin(a.width, b.width),
                      ((a.height + b.height) / 2 - fabs(a.y - b.y)) / fmin(a.height, b.height)};
}

static void part_on_axis(double *a_centre, double *a_size, double *b_centre, double *b_size)
{
    double cut = ((*a_size + *b_size) / 2 - fabs(*a_centre - *b_centre) + WG_SEAM) / 2;
    cut = fmin(cut, fmin(*a_size, *b_size) / 2);
    double way = *a_centre < *b_centre ? 1 : -1;
    *a_size -= cut;
    *b_size -= cut;
    *a_centre -= way * cut / 2;
    *b_centre += way * cut / 2;
}

/* Parts a map from the earlier ones. FALSE, with nothing changed, if it lies well over one. */
static gboolean share_margins(WgBox *boxes, const gboolean *placed, guint index)
{
    WgBox *box = &boxes[index];
    for (guint i = 0; i < index; i++) {
        WgVector overlap = measure_overlap(boxes[i], *box);
        if (placed[i] && fmin(overlap.x, overlap.y) > WIDEST_SHARED_MARGIN)
            return FALSE;
    }
    for (guint i = 0; i < index; i++) {
        WgBox *other = &boxes[i];
        if (!placed[i] || !wg_box_overlaps(*other, *box))
            continue;
        WgVector overlap = measure_overlap(*other, *box);
        if (overlap.x < overlap.y)
            part_on_axis(&other->x, &other->width, &box->x, &box->width);
        else
            part_on_axis(&other->y, &other->height, &box->y, &box->height);
    }
    return TRUE;
}

/* Of a cell, so that the usual map is a usual tile. */
static double choose_unit(const WgAtlas *self, const gboolean *placed)
{
    g_autoptr(GArray) widths = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < self->world->maps->length; i++) {
        double width = self->tiles[i].terrain->cells.width;
        if (placed[i])
            g_array_append_val(widths, width);
    }
    return WG_TILE_WIDTH / wg_find_median(widths, 1);
}

void wg_atlas_place_origins(WgAtlas *self, WgBox *boxes, gboolean *placed)
{
    const WgList *maps = self->world->maps;
    for (guint i = 0; i < maps->length; i++)
        placed[i] = ((const WgMap *)maps->records[i])->origin.known &&
                    !self->tiles[i].terrain->is_guessed && wg_list_counts(maps, i);
    double unit = choose_unit(self, placed);
    g_autoptr(WgRoom) room = wg_room_new(0, WG_TILE_WIDTH);
    for (guint i = 0; i < maps->length; i++) {
        WgPoint origin = ((const WgMap *)maps->records[i])->origin;
        WgArea cells = self->tiles[i].terrain->cells;
        WgBox ground = {((double)origin.x + cells.x + cells.width / 2.0) * unit,
                        ((double)origin.y + cells.y + cells.height / 2.0) * unit,
                        cells.width * unit, cells.height * unit};
        ground.y *= self->world->y_up ? -1 : 1;
        placed[i] &= fmax(ground.width, ground.height) < MOST_TILES_ACROSS_A_MAP * WG_TILE_WIDTH;
        if (!placed[i])
            continue;
        boxes[i] = wg_box_grow(ground, -fmin(WG_SEAM, unit / 2) / 2);
        placed[i] = wg_room_is_free(room, boxes[i]) || share_margins(boxes, placed, i);
        if (!placed[i])
            continue;
        wg_room_take(room, boxes[i]);
        self->tiles[i].ground = ground;
    }
    for (guint i = 0; i < maps->length; i++) {
        self->tiles[i].ground.x -= boxes[i].x;
        self->tiles[i].ground.y -= boxes[i].y;
    }
}
