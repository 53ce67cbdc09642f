#include "routes/walk.h"

#include <string.h>

#define CELLS_BETWEEN_CHECKS 0xFFFF
#define ANY_DIRECTION 8

/* A cell's state. Queued and settled cells stay WALKABLE, for the rule on cutting corners. */
enum {
    WALKABLE = 1 << 0,
    SETTLED = 1 << 1,
    STEPPED_TO = 1 << 2, /* queued by a straight step */
    SLANTED_TO = 1 << 3, /* queued by a diagonal step */
    TARGET = 1 << 4,     /* floods only */
    DIRECTION_SHIFT = 5, /* the top bits keep the step that reached the cell */
};

typedef struct {
    WgWeight distance;
    guint32 cell;
    guint32 direction; /* of the step that reached the cell, or ANY_DIRECTION */
} Visit;

/* First in, first out. */
typedef struct {
    Visit *visits;
    gsize capacity; /* a power of two */
    gsize head;
    gsize tail;
} Line;

struct WgGround {
    WgPoint origin;
    int width;
    int height;
    int stride; /* a blocked rim all round spares the bounds checks */
    gsize n_cells;
    int n_directions;
    int offsets[8]; /* straight ones first; diagonal i lies between straight i and i + 1 */
    guint8 *blank;
    guint8 *cells;
    guint8 *fences; /* a bit for each straight direction that is closed; NULL on most grids */
    Line straight;
    Line diagonal;
    const WgProgress *progress;
};

static guint32 cell_of(const WgGround *self, WgPoint point)
{
    return (guint32)((point.y - self->origin.y + 1) * self->stride + point.x - self->origin.x + 1);
}

static WgPoint point_of(const WgGround *self, guint32 cell)
{
    return WG_POINT(self->origin.x + (int)cell % self->stride - 1,
                    self->origin.y + (int)cell / self->stride - 1);
}

static WgPoint start_of_row(const WgGround *self, int row)
{
    return WG_POINT(self->origin.x, self->origin.y + row);
}

WgGround *wg_ground_new(const WgGrid *grid, int moves, const WgProgress *progress)
{
    WgGround *self = g_new0(WgGround, 1);
    self->origin = wg_grid_origin(grid);
    self->width = wg_grid_size(grid).x;
    self->height = wg_grid_size(grid).y;
    self->stride = self->width + 2;
    self->n_cells = (gsize)self->stride * (gsize)(self->height + 2);
    self->n_directions = moves;
    self->progress = progress;
    const int straight[] = {1, self->stride, -1, -self->stride};
    for (int i = 0; i < 4; i++) {
        self->offsets[i] = straight[i];
        self->offsets[4 + i] = straight[i] + straight[(i + 1) % 4];
    }
    self->blank = g_malloc0(self->n_cells);
    self->cells = g_malloc(self->n_cells);
    for (int y = 0; y < self->height; y++)
        wg_grid_unpack_row(grid, y, self->blank + cell_of(self, start_of_row(self, y)));
    const guint8 *fences = wg_grid_get_fences(grid);
    self->fences = fences != NULL ? g_malloc0(self->n_cells) : NULL;
    for (int y = 0; fences != NULL && y < self->height; y++)
        memcpy(self->fences + cell_of(self, start_of_row(self, y)),
               fences + (gsize)y * (gsize)self->width, (gsize)self->width);
    return self;
}

void wg_ground_free(WgGround *self)
{
    g_free(self->blank);
    g_free(self->cells);
    g_free(self->fences);
    g_free(self->straight.visits);
    g_free(self->diagonal.visits);
    g_free(self);
}

static void grow_line(Line *line)
{
    gsize capacity = MAX(1024, line->capacity * 2);
    Visit *visits = g_new(Visit, capacity);
    for (gsize i = line->head; i < line->tail; i++)
        visits[i & (capacity - 1)] = line->visits[i & (line->capacity - 1)];
    g_free(line->visits);
    line->visits = visits;
    line->capacity = capacity;
}

static inline void join_line(Line *line, Visit visit)
{
    if (line->tail - line->head == line->capacity)
        grow_line(line);
    line->visits[line->tail++ & (line->capacity - 1)] = visit;
}

static inline const Visit *front_of(const Line *line)
{
    return line->head < line->tail ? &line->visits[line->head & (line->capacity - 1)] : NULL;
}

/* With two step lengths, each line stays sorted, so Dijkstra needs no heap. */
static inline gboolean take_nearest(WgGround *self, Visit *visit)
{
    const Visit *straight = front_of(&self->straight);
    const Visit *diagonal = front_of(&self->diagonal);
    if (diagonal != NULL && (straight == NULL || diagonal->distance < straight->distance)) {
        *visit = *diagonal;
        self->diagonal.head++;
    } else if (straight != NULL) {
        *visit = *straight;
        self->straight.head++;
    }
    return straight != NULL || diagonal != NULL;
}

static inline gboolean can_step(const WgGround *self, const guint8 *here, int direction)
{
    if ((here[self->offsets[direction]] & (WALKABLE | SETTLED)) != WALKABLE)
        return FALSE;
    return direction < 4 || (here[self->offsets[direction - 4]] &
                             here[self->offsets[(direction - 3) % 4]] & WALKABLE) != 0;
}

/* A diagonal needs both ways round its corner, as it needs both cells beside it. */
static inline gboolean is_fenced(const WgGround *self, guint32 cell, int direction)
{
    if (self->fences == NULL)
        return FALSE;
    if (direction < 4)
        return self->fences[cell] >> direction & 1;
    int ahead = 1 << (direction - 4) | 1 << (direction - 3) % 4;
    return (self->fences[cell] & ahead) != 0 ||
           (self->fences[cell + (guint32)self->offsets[direction]] & (WG_ALL_SIDES ^ ahead)) != 0;
}

/* The first step of a kind to reach a cell is the shortest of that kind, and a straight one beats
 * all later diagonals too. */
static inline void queue_straight(WgGround *self, Visit from, guint32 direction)
{
    guint32 cell = from.cell + (guint32)self->offsets[direction];
    if ((self->cells[cell] & (WALKABLE | SETTLED | STEPPED_TO)) == WALKABLE) {
        self->cells[cell] |= STEPPED_TO;
        join_line(&self->straight, (Visit){from.distance + WG_STRAIGHT_STEP, cell, direction});
    }
}

static inline void queue_diagonal(WgGround *self, Visit from, guint32 direction)
{
    guint32 cell = from.cell + (guint32)self->offsets[direction];
    if (!(self->cells[cell] & (STEPPED_TO | SLANTED_TO)) &&
        can_step(self, self->cells + from.cell, (int)direction)) {
        self->cells[cell] |= SLANTED_TO;
        join_line(&self->diagonal, (Visit){from.distance + WG_DIAGONAL_STEP, cell, direction});
    }
}

/* After a straight step: whether a wall has just ended on that side. */
static inline gboolean passes_corner(const WgGround *self, Visit visit, guint32 side)
{
    const guint8 *beside = self->cells + visit.cell + self->offsets[side];
    return (*beside & ~beside[-self->offsets[visit.direction]] & WALKABLE) != 0;
}

/* Some shortest path to every cell takes its diagonals as early as it can, and turns only round a
 * corner. Following just those leaves most cells with one neighbour to look at, not eight. */
static inline void queue_neighbours(WgGround *self, Visit visit)
{
    guint32 ahead = visit.direction;
    if (ahead == ANY_DIRECTION || self->n_directions == 4 || self->fences != NULL) {
        for (int i = 0; i < 4; i++)
            if (!is_fenced(self, visit.cell, i))
                queue_straight(self, visit, (guint32)i);
        for (int i = 4; i < self->n_directions; i++)
            if (!is_fenced(self, visit.cell, i))
                queue_diagonal(self, visit, (guint32)i);
    } else if (ahead >= 4) {
        queue_straight(self, visit, ahead - 4);
        queue_straight(self, visit, (ahead - 3) % 4);
        queue_diagonal(self, visit, ahead);
    } else {
        guint32 right = (ahead + 1) % 4;
        guint32 left = (ahead + 3) % 4;
        queue_straight(self, visit, ahead);
        if (passes_corner(self, visit, right)) {
            queue_straight(self, visit, right);
            queue_diagonal(self, visit, 4 + ahead);
        }
        if (passes_corner(self, visit, left)) {
            queue_straight(self, visit, left);
            queue_diagonal(self, visit, 4 + left);
        }
    }
}

static void start_search(WgGround *self)
{
    memcpy(self->cells, self->blank, self->n_cells);
    self->straight.head = self->straight.tail = 0;
    self->diagonal.head = self->diagonal.tail = 0;
}

static gboolean should_stop(const WgGround *self, guint *n_visits)
{
    return (++*n_visits & CELLS_BETWEEN_CHECKS) == 0 && !wg_progress_go_on(self->progress, NULL);
}

/* A walk between an area and a cell outside it need never pass the area's rim. */
static void visit_rim(WgGround *self, WgArea area, void (*visit)(WgGround *self, guint32 cell))
{
    for (int y = 0; y < area.height; y++) {
        int step = y == 0 || y == area.height - 1 ? 1 : MAX(1, area.width - 1);
        for (int x = 0; x < area.width; x += step) {
            guint32 cell = cell_of(self, WG_POINT(area.x + x, area.y + y));
            if (self->cells[cell] & WALKABLE)
                visit(self, cell);
        }
    }
}

static void mark_target(WgGround *self, guint32 cell)
{
    self->cells[cell] |= TARGET;
}

static void queue_start(WgGround *self, guint32 cell)
{
    join_line(&self->straight, (Visit){0, cell, ANY_DIRECTION});
}

/* Gives `distance` to the targets that touch `reached` and have none yet. Returns how many. */
static guint reach(WgArea reached, WgWeight distance, const WgArea *targets, guint n_targets,
                   WgWeight *distances)
{
    guint count = 0;
    for (guint i = 0; i < n_targets; i++) {
        if (distances[i] == WG_BLOCKED &&
            wg_area_is_known(wg_area_intersect(reached, targets[i]))) {
            distances[i] = distance;
            count++;
        }
    }
    return count;
}

/* Returns the last cell that it came to. */
static guint32 flood(WgGround *self, WgArea from, const WgArea *targets, guint n_targets,
                     WgWeight *distances)
{
    start_search(self);
    for (guint i = 0; i < n_targets; i++) {
        visit_rim(self, targets[i], mark_target);
        distances[i] = WG_BLOCKED;
    }
    guint n_left = n_targets - reach(from, 0, targets, n_targets, distances);
    guint n_visits = 0;
    Visit visit = {0, cell_of(self, WG_POINT(from.x, from.y))};
    visit_rim(self, from, queue_start);
    while (n_left > 0 && take_nearest(self, &visit) && !should_stop(self, &n_visits)) {
        guint8 state = self->cells[visit.cell];
        if (state & SETTLED)
            continue;
        self->cells[visit.cell] |= (guint8)(SETTLED | visit.direction << DIRECTION_SHIFT);
        if (state & TARGET)
            n_left -= reach(wg_area_of_cell(point_of(self, visit.cell)), visit.distance, targets,
                            n_targets, distances);
        queue_neighbours(self, visit);
    }
    return visit.cell;
}

void wg_ground_flood(WgGround *self, WgArea from, const WgArea *targets, guint n_targets,
                     WgWeight *distances)
{
    flood(self, from, targets, n_targets, distances);
}

WgPoint wg_ground_find_entry(WgGround *self, WgPoint from, WgArea goal)
{
    WgWeight distance = WG_BLOCKED;
    guint32 last = flood(self, wg_area_of_cell(from), &goal, 1, &distance);
    return distance != WG_BLOCKED ? point_of(self, last) : WG_NOWHERE;
}

static GArray *trace_back(const WgGround *self, guint32 start, guint32 goal)
{
    GArray *path = g_array_new(FALSE, FALSE, sizeof(WgPoint));
    for (guint32 cell = goal;;
         cell -= (guint32)self->offsets[self->cells[cell] >> DIRECTION_SHIFT]) {
        WgPoint point = point_of(self, cell);
        g_array_append_val(path, point);
        if (cell == start)
            break;
    }
    WgPoint *points = (WgPoint *)(gpointer)path->data;
    for (guint i = 0; i < path->len / 2; i++) {
        WgPoint swapped = points[i];
        points[i] = points[path->len - 1 - i];
        points[path->len - 1 - i] = swapped;
    }
    return path;
}

GArray *wg_ground_trace_flood(const WgGround *self, WgPoint from, WgPoint to)
{
    return trace_back(self, cell_of(self, from), cell_of(self, to));
}

/* Among equal estimates, cells near the straight line go first, so that a path looks natural. */
static WgKey estimate(const WgGround *self, WgPoint from, WgPoint to, guint32 cell, WgWeight walked)
{
    WgPoint here = point_of(self, cell);
    int aside = (here.x - from.x) * (to.y - from.y) - (here.y - from.y) * (to.x - from.x);
    return (WgKey){walked + wg_walk_open(here, to, self->n_directions), (guint32)ABS(aside)};
}

GArray *wg_ground_find_path(WgGround *self, WgPoint from, WgPoint to, WgWeight *distance)
{
    g_auto(WgQueue) queue = {NULL, 0, 0};
    WgKey key = WG_KEY_ZERO;
    guint32 item = 0; /* the cell times 8, plus the direction of the step to it */
    guint n_visits = 0;
    start_search(self);
    wg_queue_push(&queue, estimate(self, from, to, cell_of(self, from), 0),
                  cell_of(self, from) * 8);
    while (wg_queue_pop(&queue, &key, &item) && !should_stop(self, &n_visits)) {
        guint32 cell = item / 8;
        if (self->cells[cell] & SETTLED)
            continue;
        self->cells[cell] |= (guint8)(SETTLED | item % 8 << DIRECTION_SHIFT);
        WgWeight walked = key.weight - wg_walk_open(point_of(self, cell), to, self->n_directions);
        if (cell == cell_of(self, to)) {
            *distance = walked;
            return trace_back(self, cell_of(self, from), cell);
        }
        for (int i = 0; i < self->n_directions; i++) {
            guint32 next = cell + (guint32)self->offsets[i];
            WgWeight step = i < 4 ? WG_STRAIGHT_STEP : WG_DIAGONAL_STEP;
            if (can_step(self, self->cells + cell, i) && !is_fenced(self, cell, i))
                wg_queue_push(&queue, estimate(self, from, to, next, walked + step),
                              next * 8 + (guint32)i);
        }
    }
    *distance = WG_BLOCKED;
    return NULL;
}

/* Straight steps are enough: a diagonal is allowed only where two of them would do. */
static void fill_area(WgGround *self, guint32 seed, guint8 label)
{
    Visit visit = {0, 0};
    self->cells[seed] = label;
    join_line(&self->straight, (Visit){.cell = seed});
    while (take_nearest(self, &visit)) {
        for (int i = 0; i < 4; i++) {
            guint32 next = visit.cell + (guint32)self->offsets[i];
            if (self->cells[next] == WALKABLE && !is_fenced(self, visit.cell, i)) {
                self->cells[next] = label;
                join_line(&self->straight, (Visit){.cell = next});
            }
        }
    }
}

guint8 *wg_ground_label_areas(WgGround *self, const WgPoint *seeds, guint n_seeds)
{
    start_search(self);
    guint n_areas = 0;
    for (guint i = 0; i < n_seeds; i++)
        if (seeds[i].known && self->cells[cell_of(self, seeds[i])] == WALKABLE)
            fill_area(self, cell_of(self, seeds[i]), (guint8)(2 + n_areas++ % 254));

    guint8 *labels = g_malloc((gsize)self->width * (gsize)self->height);
    for (int y = 0; y < self->height; y++)
        memcpy(labels + (gsize)y * (gsize)self->width,
               self->cells + cell_of(self, start_of_row(self, y)), (gsize)self->width);
    return labels;
}
