/* A* among the corners of the obstacles. From each it looks only at the goal, and at the corners of
 * whatever is in the way of something that it looks at. */
#include "draw/detour.h"

#include "draw/curve.h"
#include "routes/key.h"

#include <math.h>

#define MOST_VISITS 600
#define EAGERNESS 1.3 /* for the goal, which gives up a little length for much speed */
#define TURN_COST 40
#define N_ROUNDING_PIECES 6

typedef struct {
    WgVector point;
    double length;
    guint before;
    gboolean is_visited;
} Node;

/* Four nodes for each obstacle, then the goal and the start. */
typedef struct {
    const GArray *obstacles;
    double clearance;
    Node *nodes;
    guint goal;
    guint *seen_from; /* per obstacle: the last node that looked at its corners, counted from 1 */
    WgQueue queue;
} Search;

/* The nearest to `a`, or -1. */
static int find_blocker(const Search *self, WgVector a, WgVector b)
{
    WgBox reach = wg_box_grow(wg_box_between(a, b), self->clearance);
    int nearest = -1;
    double least = INFINITY;
    for (guint i = 0; i < self->obstacles->len; i++) {
        WgBox box = g_array_index(self->obstacles, WgBox, i);
        if (!wg_box_overlaps(reach, box) ||
            !wg_segment_crosses(a, b, wg_box_grow(box, self->clearance)))
            continue;
        double distance = wg_vector_distance(a, wg_box_centre(box));
        if (distance < least) {
            least = distance;
            nearest = (int)i;
        }
    }
    return nearest;
}

static void reach(Search *self, guint from, guint to)
{
    Node *node = &self->nodes[to];
    double length = self->nodes[from].length + TURN_COST +
                    wg_vector_distance(self->nodes[from].point, node->point);
    if (length >= node->length)
        return;
    node->length = length;
    node->before = from;
    double left = wg_vector_distance(node->point, self->nodes[self->goal].point);
    wg_queue_push(&self->queue, (WgKey){(WgWeight)(length + EAGERNESS * left), to}, to);
}

static void visit(Search *self, guint from)
{
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(guint));
    g_array_append_val(targets, self->goal);
    self->nodes[from].is_visited = TRUE;
    for (guint i = 0; i < targets->len; i++) {
        guint to = g_array_index(targets, guint, i);
        if (self->nodes[to].is_visited)
            continue;
        int blocker = find_blocker(self, self->nodes[from].point, self->nodes[to].point);
        if (blocker < 0) {
            reach(self, from, to);
        } else if (self->seen_from[blocker] != from + 1) {
            self->seen_from[blocker] = from + 1;
            for (guint corner = 4 * (guint)blocker; corner < 4 * (guint)blocker + 4; corner++)
                g_array_append_val(targets, corner);
        }
    }
}

GArray *wg_detour_find(WgVector from, WgVector to, const GArray *obstacles, double clearance)
{
    guint goal = 4 * obstacles->len;
    g_autofree Node *nodes = g_new0(Node, goal + 2);
    g_autofree guint *seen_from = g_new0(guint, obstacles->len + 1);
    for (guint i = 0; i < goal; i++) {
        WgBox box = wg_box_grow(g_array_index(obstacles, WgBox, i / 4), clearance * 1.3);
        nodes[i] = (Node){
            {box.x + box.width * (i & 1 ? 0.5 : -0.5), box.y + box.height * (i & 2 ? 0.5 : -0.5)},
            INFINITY};
    }
    nodes[goal] = (Node){to, INFINITY};
    nodes[goal + 1] = (Node){from, 0};
    Search search = {obstacles, clearance, nodes, goal, seen_from};
    WgKey key;
    guint32 next = goal + 1;
    for (guint n_visits = 0; n_visits < MOST_VISITS && next != goal; n_visits++) {
        if (!nodes[next].is_visited)
            visit(&search, next);
        if (!wg_queue_pop(&search.queue, &key, &next))
            break;
    }
    wg_queue_clear(&search.queue);
    if (!isfinite(nodes[goal].length))
        return NULL;
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(WgVector));
    for (guint node = nodes[goal].before; node != goal + 1; node = nodes[node].before)
        g_array_prepend_val(corners, nodes[node].point);
    return corners;
}

static WgVector step_towards(WgVector from, WgVector to, double most)
{
    double share = fmin(0.5, most / fmax(wg_vector_distance(from, to), 1e-6));
    return (WgVector){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

GArray *wg_detour_round_off(const GArray *points, double radius)
{
    const WgVector *all = (const WgVector *)points->data;
    GArray *line = g_array_new(FALSE, FALSE, sizeof(WgVector));
    g_array_append_val(line, all[0]);
    for (guint i = 1; i + 1 < points->len; i++) {
        WgCurve turn = {{step_towards(all[i], all[i - 1], radius), all[i], all[i],
                         step_towards(all[i], all[i + 1], radius)}};
        for (int piece = 0; piece <= N_ROUNDING_PIECES; piece++) {
            WgVector point = wg_curve_at(&turn, (double)piece / N_ROUNDING_PIECES);
            g_array_append_val(line, point);
        }
    }
    g_array_append_val(line, all[points->len - 1]);
    return line;
}
