#include "draw/chart.h"

#include "draw/archipelago.h"
#include "draw/lattice.h"

#include <math.h>

#define SQUARE 144.0 /* for Graphviz, which is given no cards but discs in a grid of squares */
#define NODE_SIDE (0.55 * SQUARE)
#define MOST_MAPS_FOR_NEATO 700
#define MOST_MAPS_WITH_WIDE_ROWS 40
#define COLUMN_GAP 64
#define ROW_PITCH 170
#define WIDE_COLUMN_GAP 120
#define WIDE_ROW_PITCH 220
#define N_DIFFUSIONS 200

/* In squares. */
#define LINK_LENGTH 0.75
#define MEAN_LENGTH 0.95
#define RING_PER_DEAD_END 0.3 /* times the root of their number */

static WgEdge edge_at(const GArray *edges, guint index)
{
    return g_array_index(edges, WgEdge, index);
}

/* The groups in their own shapes, each beside those that it has portals with. */
static void start_from_compass(const WgCompass *compass, const WgNeighbours *neighbours,
                               WgBox *nodes, const WgProgress *progress)
{
    guint n_maps = neighbours->n_maps;
    g_autofree WgIsland *islands = g_new0(WgIsland, n_maps + 1);
    g_autofree guint *island_of = g_new0(guint, n_maps + 1);
    for (guint i = 0; i < n_maps; i++)
        islands[i] = (WgIsland){.maps = g_array_new(FALSE, FALSE, sizeof(guint)),
                                .rank = (int)compass->group_sizes[i]};
    for (guint i = 0; i < n_maps; i++) {
        WgSpot spot = compass->spots[i];
        island_of[i] = spot.group;
        g_array_append_val(islands[spot.group].maps, i);
        nodes[i] = (WgBox){spot.column * SQUARE, spot.row * SQUARE, SQUARE - 1, SQUARE - 1};
    }
    wg_archipelago_settle(
        &(WgArchipelago){islands, island_of, neighbours, compass->borders, {SQUARE, SQUARE}}, nodes,
        progress);
    for (guint i = 0; i < n_maps; i++)
        g_array_unref(islands[i].maps);
}

/* A town's houses stand in a ring round it, and its roads lead out past them. */
static double *choose_lengths(const WgCompass *compass, const WgNeighbours *neighbours,
                              const GArray *edges)
{
    g_autofree double *rings = g_new0(double, neighbours->n_maps + 1);
    for (guint map = 0; map < neighbours->n_maps; map++) {
        for (guint i = neighbours->starts[map]; i < neighbours->starts[map + 1]; i++)
            rings[map] += wg_neighbours_count(neighbours, neighbours->all[i].map) == 1;
        rings[map] = RING_PER_DEAD_END * sqrt(rings[map]);
    }
    double *lengths = g_new0(double, edges->len + 1);
    for (guint i = 0; i < edges->len; i++) {
        WgEdge edge = edge_at(edges, i);
        guint group = compass->spots[edge.from].group;
        double both = rings[edge.from] + rings[edge.to];
        double length = fmax(LINK_LENGTH, LINK_LENGTH / 2 + both);
        if (MIN(wg_neighbours_count(neighbours, edge.from),
                wg_neighbours_count(neighbours, edge.to)) == 1)
            length = fmax(LINK_LENGTH, both);
        if (group == compass->spots[edge.to].group &&
            compass->group_sizes[group] >= WG_FEWEST_RIGID_MAPS)
            length = 1;
        lengths[i] = length * SQUARE;
    }
    return lengths;
}

/* sfdp has its own scale, and no idea of north. */
static void turn_north(const WgCompass *compass, const GArray *edges, WgVector *places, guint n_maps)
{
    double length = 0;
    for (guint i = 0; i < edges->len; i++)
        length += wg_vector_distance(places[edge_at(edges, i).from], places[edge_at(edges, i).to]);
    double scale = length > 0 ? MEAN_LENGTH * edges->len / length : 1;
    WgVector turns[2] = {{1e-9, 0}, {0, 0}}; /* as it is, and mirrored */
    for (guint i = 0; i < compass->borders->len; i++) {
        WgBorder border = g_array_index(compass->borders, WgBorder, i);
        WgVector way = {places[border.to].x - places[border.from].x,
                        places[border.to].y - places[border.from].y};
        for (int mirrors = 0; mirrors < 2; mirrors++, way.y = -way.y) {
            turns[mirrors].x += way.x * border.dx + way.y * border.dy;
            turns[mirrors].y += way.x * border.dy - way.y * border.dx;
        }
    }
    gboolean mirrors = hypot(turns[1].x, turns[1].y) > hypot(turns[0].x, turns[0].y);
    double angle = atan2(turns[mirrors].y, turns[mirrors].x);
    for (guint i = 0; i < n_maps; i++) {
        WgVector place = {places[i].x * scale, places[i].y * (mirrors ? -scale : scale)};
        places[i] = (WgVector){place.x * cos(angle) - place.y * sin(angle),
                               place.x * sin(angle) + place.y * cos(angle)};
    }
}

static gboolean is_rigid(const WgCompass *compass, guint map)
{
    return compass->group_sizes[compass->spots[map].group] >= WG_FEWEST_RIGID_MAPS;
}

/* Each rigid group gets its true shape back. It and all other maps then move, little by little, to
 * keep the edges between them as Graphviz had them. */
static void straighten(const WgCompass *compass, const GArray *edges, WgVector *places, guint n_maps)
{
    g_autofree WgVector *before = g_memdup2(places, n_maps * sizeof(WgVector));
    g_autofree WgVector *pulls = g_new0(WgVector, n_maps + 1); /* these two are per body */
    g_autofree double *counts = g_new0(double, n_maps + 1);
    g_autofree guint *bodies = g_new0(guint, n_maps + 1);
    for (guint i = 0; i < n_maps; i++) {
        WgSpot spot = compass->spots[i];
        bodies[i] = is_rigid(compass, i) ? spot.group : i;
        places[i] = (WgVector){spot.column, spot.row};
        pulls[bodies[i]].x += before[i].x - places[i].x;
        pulls[bodies[i]].y += before[i].y - places[i].y;
        counts[bodies[i]]++;
    }
    for (int round = 0; round <= N_DIFFUSIONS; round++) {
        for (guint i = 0; i < n_maps; i++) {
            places[i].x += pulls[bodies[i]].x / counts[bodies[i]];
            places[i].y += pulls[bodies[i]].y / counts[bodies[i]];
        }
        for (guint i = 0; i < n_maps; i++) {
            pulls[i] = (WgVector){0, 0};
            counts[i] = 1;
        }
        for (guint i = 0; i < 2 * edges->len; i++) {
            WgEdge edge = edge_at(edges, i / 2);
            guint map = i % 2 == 0 ? edge.from : edge.to;
            guint other = i % 2 == 0 ? edge.to : edge.from;
            if (bodies[map] == bodies[other])
                continue;
            pulls[bodies[map]].x += places[other].x - before[other].x - places[map].x + before[map].x;
            pulls[bodies[map]].y += places[other].y - before[other].y - places[map].y + before[map].y;
            counts[bodies[map]]++;
        }
    }
}

static gboolean ask_graphviz(const WgRouteContext *context, const WgCompass *compass,
                             const GArray *edges, WgVector *places, GError **error)
{
    guint n_maps = context->world->maps->length;
    gboolean is_large = n_maps > MOST_MAPS_FOR_NEATO;
    g_autoptr(WgNeighbours) neighbours = wg_neighbours_new(context->world);
    g_autofree WgBox *nodes = g_new0(WgBox, n_maps + 1);
    g_autofree gboolean *pinned = g_new0(gboolean, n_maps + 1);
    g_autofree double *lengths = choose_lengths(compass, neighbours, edges);
    if (!is_large)
        start_from_compass(compass, neighbours, nodes, context->progress);
    for (guint i = 0; i < n_maps; i++)
        nodes[i].width = nodes[i].height = NODE_SIDE;
    WgLayout layout = {.engine = is_large ? WG_ENGINE_SFDP : WG_ENGINE_NEATO,
                       .boxes = nodes,
                       .pinned = pinned,
                       .n_boxes = n_maps,
                       .edges = edges,
                       .patience = WG_LAYOUT_PATIENCE,
                       .lengths = lengths};
    if (!wg_layout_run(&layout, context->progress != NULL ? context->progress->cancellable : NULL,
                       error))
        return FALSE;
    for (guint i = 0; i < n_maps; i++)
        places[i] = (WgVector){nodes[i].x / SQUARE, nodes[i].y / SQUARE};
    if (is_large)
        turn_north(compass, edges, places, n_maps);
    return TRUE;
}

/* A small world has room for the labels of its links. */
static WgVector choose_pitch(const WgBox *boxes, guint n_maps)
{
    double widest = 0;
    for (guint i = 0; i < n_maps; i++)
        widest = fmax(widest, boxes[i].width);
    if (n_maps <= MOST_MAPS_WITH_WIDE_ROWS)
        return (WgVector){widest + WIDE_COLUMN_GAP, WIDE_ROW_PITCH};
    return (WgVector){widest + COLUMN_GAP, ROW_PITCH};
}

gboolean wg_chart_lay_out(const WgRouteContext *context, const GArray *edges, WgBox *boxes,
                          GError **error)
{
    guint n_maps = context->world->maps->length;
    g_autoptr(WgCompass) compass =
        wg_compass_new(context->world, context->walker, context->progress);
    g_autofree WgVector *places = g_new0(WgVector, n_maps + 1);
    if (!ask_graphviz(context, compass, edges, places, error))
        return FALSE;
    straighten(compass, edges, places, n_maps);
    g_autoptr(WgGeography) geography = wg_geography_new(context->world);
    wg_lattice_settle(&(WgLattice){compass, geography, edges, choose_pitch(boxes, n_maps)}, places);
    for (guint i = 0; i < n_maps; i++) {
        boxes[i].x = places[i].x;
        boxes[i].y = places[i].y;
    }
    return TRUE;
}
