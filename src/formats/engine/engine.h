/* What the readers of game engines' projects share. */
#pragma once

#include "formats/core/format.h"

/* For a format's `find_root`. The outermost folder at or above `path` that has one of `markers`,
 * and from which the way to `path` matches the regular expression `entries`, which ignores case and
 * must match all of it. NULL if there is none. */
char *wg_engine_find_root(WgFileSet *files, const char *path, const char *const *markers,
                          const char *entries);

/* For an input that was said to be of this format and lacks `marker`. Returns FALSE. */
gboolean wg_engine_fail_as_foreign(const WgReading *reading, const char *marker, GError **error);

/* The path of a file that a project names. NULL unless it is inside `root`, with no link on the
 * way.
 */
char *wg_engine_resolve(const char *root, const char *name);

/* The bytes of a plain file. The error cites a line, so that as a warning it becomes a finding. */
GBytes *wg_engine_read_file(WgFileSet *files, const char *path, GError **error);

/* Takes the error of a damaged file as a warning. FALSE, with `error` set, if it is past a limit.
 * `cause` is taken. */
gboolean wg_engine_skip_file(WgReading *reading, GError *cause, GError **error);

/* A transfer that makes no portal, because its target cannot be told. `place` is what the designer
 * finds it by in the engine's editor, and `cause` a sentence without a full stop. */
void wg_engine_report_unresolved(WgReading *reading, WgOrigin origin, const char *place,
                                 const char *cause);

/* These two take the record. `place`, such as an event's name, is shown with the portal, after its
 * file and line; it is not translated. */
gboolean wg_engine_add_map(WgReading *reading, WgMap *map, WgOrigin origin, GError **error);
gboolean wg_engine_add_portal(WgReading *reading, WgPortal *portal, WgOrigin origin,
                              const char *place, GError **error);

/* Gives a map a grid that is inside a file of the source, to be read when a route needs it by the
 * function that grids/grid-file.c has for `format`. That is given `detail`, which may be any text.
 */
void wg_engine_attach_grid(WgReading *reading, WgMap *map, const char *path, const char *detail);

/* Where two maps meet. */
typedef struct {
    const char *from;
    const char *to;
    WgArea cells;            /* one row or column of `from` */
    WgPoint land;            /* across from the first of them */
    const WgGrid *from_grid; /* these two are NULL for open ground */
    const WgGrid *to_grid;
} WgEdge;

/* Adds a seam for each run of the edge's cells that are open on both sides. */
gboolean wg_engine_add_seams(WgReading *reading, const WgEdge *edge, WgOrigin origin,
                             const char *place, GError **error);

/* Call it last. A world with grids starts under `walk`. One with no maps fails, and one with no
 * portals says that `sought`, a translated plural noun, was looked for. */
gboolean wg_engine_finish(WgReading *reading, const char *sought, GError **error);

/* For a capacity: a map whole, and a portal's two maps and two cells. */
WgMap *wg_engine_hold_map(const WgCapacity *capacity, const WgMap *map);
WgPortal *wg_engine_hold_portal(const WgCapacity *capacity, const WgPortal *portal);

/* For its rules: a cell or a landing that an edit has put outside its map. NULL if there is none.
 */
const char *wg_engine_find_cell_fault(const WgWorld *world, const WgPortal *held,
                                      const WgPortal *present);

/* For `update`: the portal of `after` that the file's portal number `index` has become; NULL if it
 * has gone, or to another map. wg_engine_is_added() is true of all the others. */
const WgPortal *wg_engine_find_kept(const WgRevision *revision, guint index);
gboolean wg_engine_is_added(const WgRevision *revision, const WgPortal *portal);
