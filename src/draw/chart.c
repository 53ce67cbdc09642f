#include "draw/chart.h"

#include "draw/archipelago.h"
#include "draw/lattice.h"
#include "draw/sets.h"
#include "draw/skeleton.h"

#include <math.h>

#define SQUARE 144.0 /* for Graphviz, which is given no cards but discs in a grid of squares */
#define NODE_SIDE (0.55 * SQUARE)
#define MOST_MAPS_FOR_NEATO 700
#define MOST_MAPS_WITH_WIDE_ROWS 40
#define COLUMN_GAP 64
#define ROW_PITCH 170
#define WIDE_COLUMN_GAP 120
#define WIDE_ROW_PITCH 220
#define BORDER_WEIGHT 4
#define N_DIFFUSIONS 200

/* In squares. */
#define LINK_LENGTH 0.75
#define MEAN_LENGTH 0.95

#define SEA 150 /* round land that only teleports lead to */

static WgEdge edge_at(const GArray *edges, guint index)
{
    return g_array_index(edges, WgEdge, index);
}

/* Moves each set of boxes, as a whole, beside those that it has portals with. */
static void settle_sets(WgSets *sets, const WgCompass *compass, const WgNeighbours *neighbours,
                        WgVector stride, double sea, WgBox *boxes, const WgProgress *progress)
{
    guint n_maps = neighbours->n_maps;
    g_autofree WgIsland *islands = g_new0(WgIsland, n_maps + 1);
    g_autofree guint *island_of = g_new0(guint, n_maps + 1);
    for (guint i = 0; i < n_maps; i++)
        islands[i] = (WgIsland){g_array_new(FALSE, FALSE, sizeof(guint)),
                                sets->sizes[i] > 1 ? sea : sea / 3, (int)sets->sizes[i]};
    for (guint i = 0; i < n_maps; i++) {
        island_of[i] = wg_sets_find(sets, i);
        g_array_append_val(islands[island_of[i]].maps, i);
    }
    wg_archipelago_settle(
        &(WgArchipelago){islands, island_of, neighbours, compass->borders, stride}, boxes,
        progress);
    for (guint i = 0; i < n_maps; i++)
        g_array_unref(islands[i].maps);
}

static void start_from_compass(const WgCompass *compass, const WgNeighbours *neighbours,
                               WgBox *nodes, const WgProgress *progress)
{
    g_autoptr(WgSets) groups = wg_sets_new(neighbours->n_maps);
    for (guint i = 0; i < neighbours->n_maps; i++) {
        WgSpot spot = compass->spots[i];
        wg_sets_join(groups, i, spot.group);
        nodes[i] = (WgBox){spot.column * SQUARE, spot.row * SQUARE, SQUARE - 1, SQUARE - 1};
    }
    settle_sets(groups, compass, neighbours, (WgVector){SQUARE, SQUARE}, 0, nodes, progress);
}

/* A town's houses stand in a ring round it, and its roads lead out past them. */
static double *choose_lengths(const WgCompass *compass, const WgNeighbours *neighbours,
                              const GArray *edges, const double *rings)
{
    double *lengths = g_new0(double, edges->len + 1);
    for (guint i = 0; i < edges->len; i++) {
        WgEdge edge = edge_at(edges, i);
        WgSpot from = compass->spots[edge.from];
        WgSpot to = compass->spots[edge.to];
        gboolean is_dead_end = MIN(wg_neighbours_count(neighbours, edge.from),
                                   wg_neighbours_count(neighbours, edge.to)) == 1;
        double length = rings[edge.from] + rings[edge.to] + (is_dead_end ? 0 : LINK_LENGTH / 2);
        if (wg_skeleton_holds_both(compass, edge.from, edge.to))
            length = hypot(to.column - from.column, to.row - from.row);
        lengths[i] = fmax(LINK_LENGTH, length) * SQUARE;
    }
    return lengths;
}

/* sfdp has its own scale, and no idea of north. */
static void turn_north(const WgCompass *compass, const GArray *edges, WgVector *places,
                       guint n_maps)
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

/* It pulls `from` to where `to` lies that way from it. */
typedef struct {
    guint from;
    guint to;
    WgVector way;
    double weight;
} Spring;

static void add_springs(GArray *springs, const WgCompass *compass, Spring spring)
{
    Spring both[] = {spring,
                     {spring.to, spring.from, {-spring.way.x, -spring.way.y}, spring.weight}};
    if (!wg_skeleton_holds_both(compass, spring.from, spring.to))
        g_array_append_vals(springs, both, 2);
}

static GArray *list_springs(const WgCompass *compass, const GArray *edges, const WgVector *places)
{
    GArray *springs = g_array_new(FALSE, FALSE, sizeof(Spring));
    for (guint i = 0; i < edges->len; i++) {
        WgEdge edge = edge_at(edges, i);
        WgVector way = {places[edge.to].x - places[edge.from].x,
                        places[edge.to].y - places[edge.from].y};
        add_springs(springs, compass, (Spring){edge.from, edge.to, way, 1});
    }
    for (guint i = 0; i < compass->borders->len; i++) {
        WgBorder border = g_array_index(compass->borders, WgBorder, i);
        if (wg_skeleton_is_rigid(compass, border.from) && wg_skeleton_is_rigid(compass, border.to))
            add_springs(springs, compass,
                        (Spring){border.from, border.to, {border.dx, border.dy}, BORDER_WEIGHT});
    }
    return springs;
}

/* Each rigid group gets its true shape back. It and all other maps then move, little by little, to
 * keep the edges between them as Graphviz had them, or as a border says. */
static void straighten(const WgCompass *compass, const GArray *edges, WgVector *places,
                       guint n_maps)
{
    g_autoptr(GArray) springs = list_springs(compass, edges, places);
    g_autofree WgVector *pulls = g_new0(WgVector, n_maps + 1); /* these two are per body */
    g_autofree double *counts = g_new0(double, n_maps + 1);
    g_autofree guint *bodies = g_new0(guint, n_maps + 1);
    for (guint i = 0; i < n_maps; i++) {
        WgSpot spot = compass->spots[i];
        bodies[i] = wg_skeleton_is_rigid(compass, i) ? spot.group : i;
        pulls[bodies[i]].x += places[i].x - spot.column;
        pulls[bodies[i]].y += places[i].y - spot.row;
        places[i] = (WgVector){spot.column, spot.row};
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
        for (guint i = 0; i < springs->len; i++) {
            const Spring *spring = &g_array_index(springs, Spring, i);
            guint body = bodies[spring->from];
            pulls[body].x +=
                spring->weight * (places[spring->to].x - places[spring->from].x - spring->way.x);
            pulls[body].y +=
                spring->weight * (places[spring->to].y - places[spring->from].y - spring->way.y);
            counts[body] += 1.2 * spring->weight;
        }
    }
}

static gboolean ask_graphviz(const WgRouteContext *context, const WgCompass *compass,
                             const WgNeighbours *neighbours, const GArray *edges,
                             const double *rings, WgVector *places, GError **error)
{
    guint n_maps = context->world->maps->length;
    gboolean is_large = n_maps > MOST_MAPS_FOR_NEATO;
    g_autofree WgBox *nodes = g_new0(WgBox, n_maps + 1);
    g_autofree gboolean *pinned = g_new0(gboolean, n_maps + 1);
    g_autofree double *lengths = choose_lengths(compass, neighbours, edges, rings);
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
    return (WgVector){widest + COLUMN_GAP,
                      fmax(ROW_PITCH, 2 * round(0.37 * (widest + COLUMN_GAP)))};
}

gboolean wg_chart_lay_out(const WgRouteContext *context, const GArray *ties, WgBox *boxes,
                          GError **error)
{
    guint n_maps = context->world->maps->length;
    g_autoptr(WgCompass) compass =
        wg_compass_new(context->world, context->walker, context->progress);
    g_autofree WgVector *places = g_new0(WgVector, n_maps + 1);
    g_autoptr(WgGeography) geography = wg_geography_new(context->world);
    wg_skeleton_loosen(compass, ties, n_maps);
    g_autoptr(GArray) edges = wg_skeleton_choose_edges(compass, geography, ties);
    g_autofree double *rings = wg_skeleton_make_room(compass, edges, n_maps);
    if (!ask_graphviz(context, compass, geography->neighbours, edges, rings, places, error))
        return FALSE;
    straighten(compass, edges, places, n_maps);
    WgVector pitch = choose_pitch(boxes, n_maps);
    wg_lattice_settle(&(WgLattice){compass, geography, edges, pitch}, places);
    for (guint i = 0; i < n_maps; i++) {
        boxes[i].x = places[i].x;
        boxes[i].y = places[i].y;
    }
    g_autoptr(WgSets) lands = wg_sets_new(n_maps);
    for (guint i = 0; i < edges->len; i++)
        wg_sets_join(lands, edge_at(edges, i).from, edge_at(edges, i).to);
    settle_sets(lands, compass, geography->neighbours, (WgVector){pitch.x / 2, pitch.y / 2}, SEA,
                boxes, context->progress);
    return wg_progress_go_on(context->progress, error);
}
