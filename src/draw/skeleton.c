#include "draw/skeleton.h"

#include "draw/sets.h"

#include <math.h>

#define FEWEST_RIGID_MAPS 4
#define LEAST_SHARE_OF_TRUE_EDGES 0.6
#define RING_PER_NEIGHBOUR 0.33 /* times the root of their number */
#define WIDENING 0.35           /* a gap widens once two rings and this fill a square */

static WgEdge edge_at(const GArray *edges, guint index)
{
    return g_array_index(edges, WgEdge, index);
}

gboolean wg_skeleton_is_rigid(const WgCompass *compass, guint map)
{
    return compass->group_sizes[compass->spots[map].group] >= FEWEST_RIGID_MAPS;
}

gboolean wg_skeleton_holds_both(const WgCompass *compass, guint a, guint b)
{
    return compass->spots[a].group == compass->spots[b].group && wg_skeleton_is_rigid(compass, a);
}

static double *measure_rings(const WgCompass *compass, const GArray *edges, guint n_maps)
{
    double *rings = g_new0(double, n_maps + 1);
    for (guint i = 0; i < edges->len; i++) {
        WgEdge edge = edge_at(edges, i);
        rings[edge.from] += !wg_skeleton_holds_both(compass, edge.from, edge.to);
        rings[edge.to] += !wg_skeleton_holds_both(compass, edge.from, edge.to);
    }
    for (guint i = 0; i < n_maps; i++)
        rings[i] = RING_PER_NEIGHBOUR * sqrt(fmax(0, rings[i] - 1.5));
    return rings;
}

static void widen_groups(WgCompass *compass, const double *rings, guint n_maps, gboolean down)
{
    /* Each group has a stretch of `gaps`, with the one after each of its lines. */
    g_autofree int *origins = g_new0(int, n_maps + 1);
    g_autofree int *gaps = g_new0(int, n_maps + 1);
    for (guint i = 0; i < n_maps; i++) {
        WgSpot spot = compass->spots[i];
        origins[spot.group] = MAX(origins[spot.group], down ? -spot.row : -spot.column);
    }
    for (guint i = 0, n_lines = 0; i < n_maps; n_lines += compass->group_sizes[i++])
        origins[i] += (int)n_lines;
    for (guint i = 0; i < compass->borders->len; i++) {
        const WgBorder *border = &g_array_index(compass->borders, WgBorder, i);
        int way = down ? border->dy : border->dx;
        if (way == 0 || !wg_skeleton_holds_both(compass, border->from, border->to))
            continue;
        WgSpot spot = compass->spots[way > 0 ? border->from : border->to];
        int *gap = &gaps[origins[spot.group] + (down ? spot.row : spot.column)];
        *gap = MAX(*gap, (int)(rings[border->from] + rings[border->to] + WIDENING));
    }
    for (guint i = 0, place = 0; i < n_maps; i++) {
        int extra = gaps[i];
        gaps[i] = (int)place;
        place += 1 + (guint)extra;
    }
    for (guint i = 0; i < n_maps; i++) {
        WgSpot *spot = &compass->spots[i];
        int *line = down ? &spot->row : &spot->column;
        *line = gaps[origins[spot->group] + *line] - gaps[origins[spot->group]];
    }
}

double *wg_skeleton_make_room(WgCompass *compass, const GArray *edges, guint n_maps)
{
    double *rings = measure_rings(compass, edges, n_maps);
    widen_groups(compass, rings, n_maps, FALSE);
    widen_groups(compass, rings, n_maps, TRUE);
    return rings;
}

static gboolean joins_adjacent_squares(const WgCompass *compass, WgEdge edge)
{
    WgSpot from = compass->spots[edge.from];
    WgSpot to = compass->spots[edge.to];
    return from.group == to.group && ABS(from.column - to.column) + ABS(from.row - to.row) == 1;
}

void wg_skeleton_loosen(WgCompass *compass, const GArray *edges, guint n_maps)
{
    g_autofree double *credits = g_new0(double, n_maps + 1); /* by group */
    for (guint i = 0; i < edges->len; i++) {
        WgEdge edge = edge_at(edges, i);
        if (wg_skeleton_holds_both(compass, edge.from, edge.to))
            credits[compass->spots[edge.from].group] +=
                joins_adjacent_squares(compass, edge) - LEAST_SHARE_OF_TRUE_EDGES;
    }
    for (guint i = 0; i < n_maps; i++) {
        if (credits[compass->spots[i].group] < 0) {
            compass->spots[i] = (WgSpot){.group = i};
            compass->group_sizes[i] = 1;
        }
    }
}

/* Per map, whether its land has a rigid group. */
static gboolean *find_anchored(const WgCompass *compass, WgSets *lands, guint n_maps)
{
    gboolean *is_anchored = g_new0(gboolean, n_maps + 1);
    for (guint i = 0; i < n_maps; i++)
        is_anchored[wg_sets_find(lands, i)] |= wg_skeleton_is_rigid(compass, i);
    for (guint i = 0; i < n_maps; i++)
        is_anchored[i] = is_anchored[wg_sets_find(lands, i)];
    return is_anchored;
}

GArray *wg_skeleton_choose_edges(const WgCompass *compass, const WgGeography *geography,
                                 const GArray *edges)
{
    GArray *chosen = g_array_new(FALSE, FALSE, sizeof(WgEdge));
    g_autoptr(GArray) doubtful = g_array_new(FALSE, FALSE, sizeof(WgEdge));
    g_autoptr(WgSets) lands = wg_sets_new(geography->n_maps);
    g_autoptr(GHashTable) borders = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < compass->borders->len; i++) {
        const WgBorder *border = &g_array_index(compass->borders, WgBorder, i);
        g_hash_table_add(borders, GUINT_TO_POINTER(border->from << 16 | border->to));
        g_hash_table_add(borders, GUINT_TO_POINTER(border->to << 16 | border->from));
    }
    for (guint i = 0; i < edges->len; i++) {
        WgEdge edge = edge_at(edges, i);
        gboolean is_foreign =
            geography->standings[edge.from].region != geography->standings[edge.to].region;
        gboolean is_sure = !is_foreign || g_hash_table_contains(
                                              borders, GUINT_TO_POINTER(edge.from << 16 | edge.to));
        g_array_append_val(is_sure ? chosen : doubtful, edge);
        if (is_sure)
            wg_sets_join(lands, edge.from, edge.to);
    }
    g_autofree gboolean *is_anchored = find_anchored(compass, lands, geography->n_maps);
    for (guint i = 0; i < doubtful->len; i++) {
        WgEdge edge = edge_at(doubtful, i);
        if (wg_sets_join(lands, edge.from, edge.to) || !is_anchored[edge.from] ||
            !is_anchored[edge.to])
            g_array_append_val(chosen, edge);
    }
    return chosen;
}
