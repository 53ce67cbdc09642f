/* A new map, a new door with or without its return, or a new map and the doors to it, as one undo
 * step. */
#pragma once

#include "graphviz/box.h"
#include "session/door-edits.h"

typedef struct {
    gboolean adds_map;
    const char *name;
    WgVector position;
    WgPoint atlas_position; /* unknown to let the atlas choose */

    const char *from; /* NULL for no door */
    const char *to;   /* the id of the new map, if there is one */
    gboolean one_way;
    WgPortalKind kind;

    /* The door has `cells`, or else is `width` cells wide with `at` in its middle. */
    WgArea cells;
    WgPoint at;
    int width;
    WgDoorAxis axis;

    /* The return door stands beside `land`, or else on `back` with the landing beside it. */
    WgPoint land;
    WgPoint back;
} WgAddition;

/* Makes it in a draft of the document, and adds the new map, or else the portals, to `added`. */
gboolean wg_addition_apply(const WgAddition *self, WgDocument *document, WgWorld *draft,
                           WgSelection *added, GError **error);

/* Selects what it adds. */
gboolean wg_addition_commit(const WgAddition *self, WgDocument *document, GError **error);

/* An id for a map that is reached from `from`, which may be NULL: "D022" after "D021". */
char *wg_addition_propose_id(const WgWorld *world, const char *from);

/* Whether a new portal should be given cells; and whether the source could not hold it without. */
gboolean wg_world_uses_cells(const WgWorld *world);
gboolean wg_world_needs_cells(const WgWorld *world);
