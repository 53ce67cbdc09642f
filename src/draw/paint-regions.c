/* The tinted land of each region, and its title. */
#include "draw/outlines.h"
#include "draw/paint-layers.h"
#include "world/regions.h"

#include <math.h>

#define DARK_BOOST 1.35
#define TITLE_SIZE 17
#define LEAST_TITLE_SIZE 12
#define WIDEST_TITLE 240
#define LEAST_PIXELS_FOR_A_TITLE 36
#define N_TITLE_PLACES 80
#define PIXELS_BETWEEN_POINTS 3

static WgColour find_tint(const WgPainting *self, int region_number)
{
    return self->marks != NULL ? self->palette->card_edge
                               : wg_scene_region_colour(self->scene, region_number);
}

WgColour wg_painting_title_ink(const WgPainting *self, int region_number)
{
    return wg_colour_mix(find_tint(self, region_number), self->palette->text, 0.6);
}

/* Without the points that would not show. */
static GArray *thin_out(const GArray *points, double least)
{
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(WgVector));
    for (guint i = 0; i < points->len; i++) {
        WgVector point = g_array_index(points, WgVector, i);
        if (i == 0 || i + 1 == points->len ||
            wg_vector_distance(g_array_index(kept, WgVector, kept->len - 1), point) >= least)
            g_array_append_val(kept, point);
    }
    return kept;
}

void wg_paint_outlines(const WgPainting *self, double fade)
{
    const GArray *rings = wg_scene_get_outlines(self->scene);
    double zoom = self->camera->zoom;
    double strength = (zoom < WG_ZOOM_FOR_NAMES ? 0.17 : 0.1) * (1 - fade);
    if (self->palette == wg_palette(TRUE))
        strength *= DARK_BOOST;
    for (guint i = 0; i < rings->len; i++) {
        const WgOutlineRing *ring = &g_array_index(rings, WgOutlineRing, i);
        if (!wg_painting_sees(self, ring->bounds))
            continue;
        WgColour tint = find_tint(self, ring->region);
        g_autoptr(GArray) line = thin_out(ring->points, PIXELS_BETWEEN_POINTS / zoom);
        const WgVector *points = (const WgVector *)line->data;
        wg_pen_fill_polygon(self->pen, points, line->len,
                            wg_colour_mix(self->palette->paper, tint, strength));
        wg_pen_stroke_line(self->pen, points, line->len,
                           (WgStroke){wg_colour_mix(self->palette->paper, tint, 0.45 * (1 - fade)),
                                      fmax(1.2, 1 / zoom), FALSE});
    }
}

static int compare_heights(gconstpointer first, gconstpointer second, gpointer middle)
{
    const WgVector *a = first;
    const WgVector *b = second;
    double difference =
        a->y - b->y + 0.4 * (fabs(a->x - *(double *)middle) - fabs(b->x - *(double *)middle));
    return (difference > 0) - (difference < 0);
}

/* Inside the outline and against it, as near the top as there is room; or else astride it. */
static WgBox place_title(WgLabels *labels, const WgOutlineRing *ring, WgBox label)
{
    double zoom = labels->painting->camera->zoom;
    g_autoptr(GArray) points = thin_out(ring->points, label.height / zoom);
    g_array_sort_with_data(points, compare_heights, (gpointer)&ring->bounds.x);
    static const double drops[] = {0.7, -0.7, 0};
    for (gsize pass = 0; pass < G_N_ELEMENTS(drops); pass++) {
        for (guint i = 0, n_tried = 0; i < points->len && n_tried < N_TITLE_PLACES; i++) {
            WgVector point = g_array_index(points, WgVector, i);
            label.x = point.x * zoom;
            label.y = point.y * zoom + drops[pass] * label.height;
            if (!wg_box_holds(labels->window, label))
                continue;
            n_tried++;
            gboolean is_inside = TRUE;
            for (int side = -1; side <= 1 && drops[pass] != 0; side++)
                is_inside &= wg_outline_ring_contains(
                    ring, (WgVector){(label.x + side * label.width / 2) / zoom, label.y / zoom});
            if (is_inside && wg_labels_take(labels, label))
                return label;
        }
    }
    return WG_BOX_EMPTY;
}

void wg_paint_region_titles(WgLabels *labels)
{
    const WgPainting *self = labels->painting;
    const WgGeography *geography = self->scene->geography;
    const GArray *rings = wg_scene_get_outlines(self->scene);
    if (geography->is_derived && self->camera->zoom < WG_ZOOM_FOR_NAMES)
        return;
    g_autofree gboolean *is_titled = g_new0(gboolean, geography->regions->len + 1);
    WgLettering lettering = wg_labels_letter(labels, TITLE_SIZE, WIDEST_TITLE);
    lettering.size = fmax(lettering.size, LEAST_TITLE_SIZE);
    for (guint i = 0; i < rings->len; i++) {
        const WgOutlineRing *ring = &g_array_index(rings, WgOutlineRing, i);
        if (is_titled[ring->region] || !wg_painting_sees(self, ring->bounds) ||
            ring->bounds.width * self->camera->zoom < LEAST_PIXELS_FOR_A_TITLE)
            continue;
        const char *title = wg_world_region_title(
            self->scene->world, wg_geography_region(geography, ring->region)->name);
        WgBox box = place_title(
            labels, ring,
            (WgBox){0, 0, wg_pen_measure(self->pen, title, lettering) + 4, 1.5 * lettering.size});
        is_titled[ring->region] = box.width >= 0;
        lettering.has_halo = TRUE;
        lettering.halo = wg_colour_mix(self->palette->paper, find_tint(self, ring->region), 0.1);
        if (box.width >= 0)
            wg_pen_text(self->pen, title, lettering, (WgVector){box.x - box.width / 2 + 2, box.y},
                        wg_painting_title_ink(self, ring->region));
    }
}
