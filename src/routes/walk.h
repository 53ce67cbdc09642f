/* Walking inside one map. `moves` is 8, or 4 to forbid diagonals. */
#pragma once

#include "base/progress.h"
#include "routes/key.h"
#include "world/area.h"
#include "world/grid.h"

#define WG_STRAIGHT_STEP G_GINT64_CONSTANT(1000)
#define WG_DIAGONAL_STEP G_GINT64_CONSTANT(1414)

/* The distance over open ground; 0 if either point is unknown. */
WgWeight wg_walk_open(WgPoint from, WgPoint to, int moves);

/* The nearest walkable cell at most 5 away on each axis, or an unknown point. Real doors and
 * ferrymen stand on blocked cells. */
WgPoint wg_walk_snap(const WgGrid *grid, WgPoint point);

/* The walkable cell of `area` that is nearest to `point`, or an unknown point. A NULL `grid` is
 * open ground. */
WgPoint wg_walk_snap_into(const WgGrid *grid, WgPoint point, WgArea area);

/* Where a walk to a portal may end: the part of `area` on the grid if any of that is walkable, else
 * `point` snapped, else no area. */
WgArea wg_walk_find_goal(const WgGrid *grid, WgPoint point, WgArea area);

/* A grid unpacked for searching, and the memory that searches need. One thread at a time. */
typedef struct WgGround WgGround;

/* Once `progress` is cancelled, searches stop early and their results mean nothing. */
WgGround *wg_ground_new(const WgGrid *grid, int moves, const WgProgress *progress);
void wg_ground_free(WgGround *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgGround, wg_ground_free)

/* One flood gives the distance, or WG_BLOCKED, to every target. All are as from
 * wg_walk_find_goal(), and either `from` or each target is one cell. */
void wg_ground_flood(WgGround *self, WgArea from, const WgArea *targets, guint n_targets,
                     WgWeight *distances);

/* After a flood from the one cell `from`: the WgPoints of a shortest path to a target cell that it
 * reached, both ends included. */
GArray *wg_ground_trace_flood(const WgGround *self, WgPoint from, WgPoint to);

/* The cell of `goal` at which a shortest walk from a walkable cell ends, or an unknown point. */
WgPoint wg_ground_find_entry(WgGround *self, WgPoint from, WgArea goal);

/* A* between two walkable cells. Returns the WgPoints of a shortest path, both ends included, or
 * NULL if there is none. */
GArray *wg_ground_find_path(WgGround *self, WgPoint from, WgPoint to, WgWeight *distance);

/* A byte per cell, row by row: 0 if it is blocked, and otherwise the same value in cells that can
 * reach each other. The areas of `seeds` are numbered from 2 in their order, starting again after
 * 255; areas without a seed are 1. */
guint8 *wg_ground_label_areas(WgGround *self, const WgPoint *seeds, guint n_seeds);
